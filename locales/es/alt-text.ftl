alt-sentence = { $clause }.
alt-more = El resto no cabe aquí.
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject } ({ LIST($notes, type: "commas") })
alt-card = { CARD($card) }
alt-play = { NAME($seat) } { CARD($card) }
alt-waiting = Esperando a { NAMES($seats) }
alt-trick = { $caption }: { LIST($plays, type: "commas") }
alt-seats = Asientos: { LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = Disponibles: { LIST($tasks, type: "commas") }
alt-tasks = Para { NAME($seat) }: { LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] cumplida
       *[failed] fallida
    }
alt-calls = A la vista: { LIST($calls, type: "commas") }
alt-radio-unused = { CAPITAL(radio) } sin usar: { NAMES($seats) }
alt-stacks = Montones del autómata: { LIST($stacks, type: "commas") }
alt-covering = sobre otra
alt-face-down = boca abajo
alt-levels = Niveles que le quedan a { NAME($seat) }: { LIST($levels, type: "commas") }
alt-next-mission = Siguiente: misión { $mission }
alt-missions-won = Misiones ganadas (intentos): { LIST($missions, type: "commas") }
alt-missions-tried = Aún sin ganar (intentos): { LIST($missions, type: "commas") }
alt-missions-distress = Señal de socorro: { LIST($missions, type: "commas") }
alt-level = nivel { $level } { $state }
alt-training = { NAME($seat) }: { LIST($levels, type: "commas") }
