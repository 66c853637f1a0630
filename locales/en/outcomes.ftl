### How an attempt, a training or a campaign ended, and the ways on.

outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **{ NAME($seat) }’s level { $level } task goes on the pile:** { $task }
outcome-face-down = { NAME($seat) }’s level { $level } task goes back face down: { $task }
outcome-round-given-up = 💥 **The crew gave up this round.**
outcome-detour = The crew’s place is still mission { $place }.
outcome-table-closed = This table is closed.

outcome-next-mission = Next mission
outcome-next-round = Next round
outcome-new-training = New training
outcome-try-again = Try again
outcome-play-again = Play again
outcome-same-tasks = Same tasks
outcome-back-to-place = Back to mission { $place }
outcome-move-place = Move the crew to { $next }
outcome-debrief = Debrief
outcome-logbook = Logbook
outcome-change-seats = Change seats

finale-campaign = 🏆 { TEXT($crew) } reached the end of { game-name }!
finale-campaign-figures =
    The logbook holds { $missions ->
        [one] { $missions } mission
       *[other] { $missions } missions
    } won, in { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }. Well done, all of you.
finale-training = 🎓 Training complete!
finale-training-figures =
    { TEXT($crew) } put all { $tasks } tasks on the pile in { $rounds } rounds, with **{ $score ->
        [0] no failed round
        [one] { $score } failed round
       *[other] { $score } failed rounds
    }**.
finale-crew-best =
    { $standing ->
        [first] It is the crew’s first training with this many players.
        [better] 🏅 That beats the crew’s best of { $best }!
        [equal] That equals the crew’s best of { $best }.
       *[worse] Still to beat: the crew’s best of { $best }.
    }
finale-server-best =
    { $standing ->
        [first] It is the server’s first with this many players.
        [better] 🏅 That beats the server’s best of { $best }!
        [equal] That equals the server’s best of { $best }.
       *[worse] Still to beat: the server’s best of { $best }.
    }
finale-assisted = It had help from an AI, winnable deals or Undo, so it is compared only with others that had.
finale-no-crew = The crew
