### What is under More: votes, leaving, and the past.

more-mission =
    { $game ->
        [academy] What does this round need?
       *[other] What does this mission need?
    }
more-past-tricks = Past tricks
more-past-rounds = Past rounds
more-refresh = Refresh
more-leaving = Leave or stop

leaving-leave = **Leave the table.** Your seat stays open, with its hand, for a friend or an AI.
    .between = **Leave the table.** The others go back to choosing seats.
    .label = Leave
leaving-give-up = **Give up this { attempt }.** Everyone who is here must agree, and it counts as a failed { attempt }.
    .label = Give up
leaving-close = **Close the table.** It takes a majority, or Manage Channels. Once a card is played, it counts as giving up.
    .between = **Close the table.** It takes the host, or a majority. The crew keeps its progress, and `/play` takes it up again.
    .label = Close table
leaving-open-seat = Open the seat of someone who is away
    .option = It takes a majority of the others

motion-tally =
    { $motion ->
        [give-up] 🗳️ { NAME($seat) } proposes giving up this { attempt }: { $ayes } of { $needed } agree.
        [close] 🗳️ { NAME($seat) } proposes closing this table: { $ayes } of { $needed } agree.
        [cover] 🗳️ { NAME($seat) } proposes that an AI cover for { NAME($target) }: { $ayes } of { $needed } agree.
       *[open-seat] 🗳️ { NAME($seat) } proposes opening { NAME($target) }’s seat: { $ayes } of { $needed } agree.
    }
motion-passes = As the votes stand, it passes { $time }.
motion-fails = As the votes stand, it lapses { $time }.
motion-untold = { NAME($target) } is told first, and given time to move.
motion-agree = Agree
motion-refuse = Refuse
motion-withdraw = Withdraw

past-none = None yet.
past-trick = **{ $number }** { NAME($leader) } led { $cards } → { NAME($winner) }
past-round =
    { $won ->
        [true] **{ $number }** ✅ { NAME($seat) }, level { $level }: { $task }
       *[false] **{ $number }** ❌ { NAME($seat) }, level { $level }: { $task }
    }
past-round-given-up = **{ $number }** ❌ Given up before a task was chosen
past-rounds-earlier =
    { $rounds ->
        [one] After { $rounds } earlier round:
       *[other] After { $rounds } earlier rounds:
    }
past-discarded = 🗑️ Impossible at level { $level }, so replaced: { $task }
