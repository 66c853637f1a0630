### After an ending: every hand, and whether the deal could have been won.

## In the picture

replay-byline =
    { $kind ->
        [line] A winning line
       *[replay] Debrief
    }
replay-trick = Trick { $trick }
replay-hands = The hands
alt-hand = { NAME($seat) } holds { CARDS($cards, type: "commas") }

## The verdict

debrief-won = **It could be won, and you won it.**
debrief-busy = **I could not tell** whether it could be won: the solver is busy. Ask again in a moment.
debrief-no-task =
    { $game ->
        [academy] The round ended before a task was chosen.
       *[other] The attempt ended before there was anything to win.
    }
debrief-winnable =
    { $game ->
        [academy] **Yes, this task could be won with these hands.**
       *[other] **Yes, it could be won as drafted.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **No: this task could not be won with these hands**, however the cards were played.
       *[other] **No: as drafted, it could not be won**, however the cards were played.
    }
debrief-unknown =
    { $game ->
        [academy] **I could not tell** in time whether this task could be won with these hands.
       *[other] **I could not tell** in time whether it could be won as drafted.
    }
debrief-undrafted = The crew gave up before the tasks were shared out.
debrief-turning =
    { WHO($seat) ->
        [you] It turned in trick { $trick }, when you played { CARD($played) }. { CARD($better) } would have kept it alive.
        [dummy] It turned in trick { $trick }, when the dummy played { CARD($played) }. { CARD($better) } would have kept it alive.
       *[other] It turned in trick { $trick }, when { NAME($seat) } played { CARD($played) }. { CARD($better) } would have kept it alive.
    }
debrief-avoidable = That could be seen from the seat at the time.
debrief-fair = From that seat, though, it was a fair guess.
debrief-turning-gave-up = It could still be won when the crew gave up, in trick { $trick }.
debrief-turning-unknown = I could not tell in time where it turned.
debrief-other-draft = Other choices before the first lead could have won: see the winning line.
debrief-other-draft-unknown = I could not tell whether other choices could have won.
debrief-no-other-draft = No other draft could have won these hands.
debrief-caveat = This looks at every hand at once, which no player could. The best card in hindsight may have been a wild guess at the table.
debrief-record = This game’s record, which `crew referee` and `crew solve` can read.

## Stepping through the tricks

debrief-step =
    { $kind ->
        [line] A winning line: trick { $trick } of { $tricks }
       *[replay] Replay: trick { $trick } of { $tricks }
    }

debrief-button =
    .ask-again = Ask again
    .line = Winning line
    .replay = Replay
    .practice = Replay from here
    .record = Record
    .previous = Previous
    .next = Next
    .back = Back to the debrief
