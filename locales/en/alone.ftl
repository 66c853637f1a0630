### Playing alone, on a private table.

alone-not-yours = That is somebody else’s own game. Use `/play solo:true` for one of yours.
alone-seats-fixed = This game is yours alone. For a table with friends, use `/play` in a server.
alone-finish-first = This attempt is under way. Finish it first, or give it up under More.
alone-invite = For a table with friends, someone with Manage Server can [add me here]({ $invite }).
alone-not-started = Your crewmates are ready when you are.
alone-leaving = Give up…
alone-give-up = **Give up this { attempt }.** It counts as failed. To go on later instead, just leave: it waits for you.

## Hint

advice-button = Hint
advice-not-alone = There are hints only for someone who plays alone, and none in a scored daily deal.
advice-not-now = There is a hint only when it is your turn to play a card.
advice-busy = I am too busy to think just now. Press Hint again in a moment.
advice-card =
    { $sure ->
        [true] 💡 **Play { CARD($card) }.** { $reason }
       *[false] 💡 **My guess is { CARD($card) }.** { $reason }
    }
advice-clue =
    { $sure ->
        [true] 💡 { $clue } Press Hint again for the card.
       *[false] 💡 This is a guess. { $clue } Press Hint again for the card.
    }
    .no-matter = Nothing hangs on this choice.
    .danger = A wrong card could lose it in this very trick. Work out who would win it.
    .finish = The crew can finish with this trick.
    .trump = Keep your { trump } for a trick that needs it.
    .duck = Tricks are counted, and this is not one to win.
    .odds = No task hangs on this trick, so it comes down to the odds.
    .task =
        { WHO($seat) ->
            [you] This trick can serve your own task.
           *[other] This trick can serve { NAME($seat) }’s task.
        }
    .wait =
        { WHO($seat) ->
            [you] You cannot count on this trick, so keep your task card out of it.
           *[other] { NAME($seat) } cannot count on this trick, so keep their task card out of it.
        }
    .keep =
        { WHO($seat) ->
            [you] Keep the card that your task may need later.
           *[other] Keep the card that { NAME($seat) }’s task may need later.
        }
    .lead =
        { WHO($seat) ->
            [you] Lead the colour of your task, so that you can win it.
           *[other] Lead the colour of { NAME($seat) }’s task, so that they can win it.
        }
    .empty =
        { WHO($seat) ->
            [you] Run out of a colour now, and a task card can be discarded to you later.
           *[other] Run out of a colour now, and a task card can be discarded to { NAME($seat) } later.
        }

## Replay from here

puzzle-practice = Practice
replay-about = Practice from the turning card, in the seat that played it. It moves no campaign.
replay-missing = That attempt has no such card to go back to.
