### Playing alone, on a private table.

alone-not-yours = That is somebody else’s own game. Use `/play solo:true` for one of yours.
alone-seats-fixed = This game is yours alone. For a table with friends, use `/play` in a server.
alone-finish-first = This attempt is under way. Finish it first, or give it up under More.
alone-invite = For a table with friends, someone with Manage Server can [add me here]({ $invite }).
alone-not-started = Your crewmates are ready when you are.
alone-leaving = Give up…
alone-give-up = **Give up this { attempt }.** It counts as failed. To go on later instead, just leave: it waits for you.
