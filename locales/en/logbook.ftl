### /logbook. Facts that stand side by side are parted by a dot.

logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
       *[other] { TEXTS($names, type: "commas") } and { $more } more
    }
logbook-page = Page { $page } of { $pages }
logbook-previous = Previous
logbook-next = Next
logbook-crews =
    { $more ->
        [0] Crews in this server: { TEXTS($names, type: "commas") }
       *[other] Crews in this server: { TEXTS($names, type: "commas") }, and { $more } more that the crew option finds
    }
logbook-no-crews = This server has no crews yet.
logbook-no-crew = You are in no crew here yet: `/play` starts one.
logbook-tag =
    .ai = with AI
    .covered = an AI covered
    .guest = with a guest
    .challenge = challenge for three
    .all-tricks = all tricks on show
    .all-tokens = five tokens
    .winnable = winnable deals
    .assisted = with Undo or hints
    .by-hand = entered by hand

## A campaign

logbook-mission = Mission { $mission }
logbook-attempts =
    { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }
logbook-distress = 🆘 distress
logbook-missions-won = **{ $won } of { $all } missions** won
logbook-distress-signals =
    { $count ->
        [one] { $count } distress signal
       *[other] { $count } distress signals
    }
logbook-complete = 🏆 complete
logbook-next-mission = next: mission { $mission }
logbook-first-try = 🎯 { $won } of { $of } won at the first try
logbook-streak = 🔥 { $streak } in a row
logbook-hardest = 🧗 hardest: mission { $mission }, { logbook-attempts }
logbook-one-offs = One-off games: { $won } won of { $played }

## The Academy

logbook-failed-rounds =
    { $failed ->
        [one] { $failed } failed round
       *[other] { $failed } failed rounds
    }
logbook-training =
    { $left ->
        [one] **Under way, for { $players } players:** { $left } task left · { logbook-failed-rounds } so far
       *[other] **Under way, for { $players } players:** { $left } tasks left · { logbook-failed-rounds } so far
    }
logbook-no-training = No training is under way. Begin one with `/play game:academy`.
logbook-best = Best score for { $players } players: **{ $crew }** (the server’s: { $server })
    .assisted = Best with help, for { $players } players: { $crew } (the server’s: { $server })
logbook-players = { $players } players

## What its subcommands answer

logbook-entered =
    { $won ->
        [true] **{ TEXT($crew) }**, { game-name } mission { $mission } is entered by hand: won in { logbook-entered.attempts }.
       *[false] **{ TEXT($crew) }**, { game-name } mission { $mission } is entered by hand: still open after { logbook-entered.attempts }.
    } The next mission is { $next }.
    .attempts =
        { $distress ->
            [true] { logbook-attempts }, plus one for the distress signal
           *[false] { logbook-attempts }
        }
logbook-entered-through = **{ TEXT($crew) }**, { game-name }: every mission up to { $mission } is marked as won. The next mission is { $next }.
logbook-earlier-won = Every earlier mission is marked as won.
logbook-struck-out = **{ TEXT($crew) }**, { game-name } mission { $mission } is struck out. The next mission is { $next }.
logbook-new-crew = That is a new crew. To bring the others in, use `/play` with it as the crew, have them press Join, and press Continue together.
logbook-exported = Every attempt of **{ TEXT($crew) }**, in all three games.
logbook-renamed = The crew is now called **{ TEXT($crew) }**.
logbook-disband = Disband
    .question = This deletes **{ TEXT($crew) }** and its logbook, for all its members. They are told, and can undo it for { $days } days.
    .done = **{ TEXT($crew) }** is disbanded, and its logbook is deleted.
logbook-left = You have left **{ TEXT($crew) }**. A member can take you back in at its table.
    .last = You have left **{ TEXT($crew) }**. It has no members now, so it and its logbook go in { $days } days.
logbook-removed = { TEXT($member) } is no longer a member of **{ TEXT($crew) }**.
