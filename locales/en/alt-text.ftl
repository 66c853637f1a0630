### Alt text: what a picture shows, for those who hear it. Each clause is given its full stop by `alt-sentence`.

alt-sentence = { $clause }.
alt-more = The rest does not fit here.
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject } ({ LIST($notes, type: "commas") })
alt-card = { CARD($card) }
alt-play = { NAME($seat) } { CARD($card) }

## The table

alt-waiting = Waiting for { NAMES($seats) }
alt-trick = { $caption }: { LIST($plays, type: "commas") }
alt-seats = Seats: { LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = On offer: { LIST($tasks, type: "commas") }
alt-tasks = For { NAME($seat) }: { LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] done
       *[failed] failed
    }
alt-calls = Shown: { LIST($calls, type: "commas") }
alt-radio-unused = { CAPITAL(radio) } unused: { NAMES($seats) }
alt-stacks = The dummy’s stacks: { LIST($stacks, type: "commas") }
alt-covering = on another
alt-face-down = face down
alt-levels = Levels left for { NAME($seat) }: { LIST($levels, type: "commas") }

## The logbook

alt-next-mission = Next: mission { $mission }
alt-missions-won = Missions won (attempts): { LIST($missions, type: "commas") }
alt-missions-tried = Not won yet (attempts): { LIST($missions, type: "commas") }
alt-missions-distress = Distress signal: { LIST($missions, type: "commas") }
alt-level = level { $level } { $state }
alt-training = { NAME($seat) }: { LIST($levels, type: "commas") }
