alt-sentence = { $clause }.
alt-more = La suite ne tient pas ici.
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject } ({ LIST($notes, type: "commas") })
alt-card = { CARD($card) }
alt-play = { NAME($seat) } { CARD($card) }

alt-waiting = On attend { NAMES($seats) }
alt-trick = { $caption } : { LIST($plays, type: "commas") }
alt-seats = Joueurs : { LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = À prendre : { LIST($tasks, type: "commas") }
alt-tasks = Pour { NAME($seat) } : { LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] réussite
       *[failed] échec
    }
alt-calls = Cartes montrées : { LIST($calls, type: "commas") }
alt-radio-unused = { CAPITAL(radio) } encore disponible : { NAMES($seats) }
alt-stacks = Piles du fantôme : { LIST($stacks, type: "commas") }
alt-covering = sur une autre carte
alt-face-down = face cachée
alt-levels = Niveaux restants pour { NAME($seat) } : { LIST($levels, type: "commas") }

alt-next-mission = À suivre : mission { $mission }
alt-missions-won = Missions réussies (tentatives) : { LIST($missions, type: "commas") }
alt-missions-tried = Pas encore réussies (tentatives) : { LIST($missions, type: "commas") }
alt-missions-distress = Signal de détresse : { LIST($missions, type: "commas") }
alt-level = niveau { $level } { $state }
alt-training = { NAME($seat) } : { LIST($levels, type: "commas") }
