alt-sentence = { $clause }.
alt-more = Der Rest passt hier nicht hin.
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject } ({ LIST($notes, type: "commas") })
alt-card = { CARD($card) }
alt-play = { NAME($seat) } { CARD($card) }

alt-waiting = Warten auf { NAMES($seats) }
alt-trick = { $caption }: { LIST($plays, type: "commas") }
alt-seats = Plätze: { LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = Zur Wahl: { LIST($tasks, type: "commas") }
alt-tasks = Für { NAME($seat) }: { LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] erfüllt
       *[failed] gescheitert
    }
alt-calls = Gezeigt: { LIST($calls, type: "commas") }
alt-radio-unused = { CAPITAL(radio) } ungenutzt: { NAMES($seats) }
alt-stacks = Stapel des Dummys: { LIST($stacks, type: "commas") }
alt-covering = auf einer weiteren
alt-face-down = verdeckt
alt-levels = Offene Stufen von { NAME($seat) }: { LIST($levels, type: "commas") }

alt-next-mission = Als Nächstes: Mission { $mission }
alt-missions-won = Gewonnene Missionen (Versuche): { LIST($missions, type: "commas") }
alt-missions-tried = Noch nicht gewonnen (Versuche): { LIST($missions, type: "commas") }
alt-missions-distress = Notruf: { LIST($missions, type: "commas") }
alt-level = Stufe { $level } { $state }
alt-training = { NAME($seat) }: { LIST($levels, type: "commas") }
