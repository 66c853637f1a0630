alt-sentence = { $clause }.
alt-more = O resto não cabe aqui.
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject } ({ LIST($notes, type: "commas") })
alt-card = { CARD($card) }
alt-play = { NAME($seat) } { CARD($card) }
alt-waiting = Esperando { NAMES($seats) }
alt-trick = { $caption }: { LIST($plays, type: "commas") }
alt-seats = Lugares: { LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = Em oferta: { LIST($tasks, type: "commas") }
alt-tasks = Para { NAME($seat) }: { LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] cumprida
       *[failed] falhou
    }
alt-calls = À mostra: { LIST($calls, type: "commas") }
alt-radio-unused = { CAPITAL(radio) } não usado: { NAMES($seats) }
alt-stacks = Montes do fantasma: { LIST($stacks, type: "commas") }
alt-covering = sobre outra
alt-face-down = virada para baixo
alt-levels = Níveis que restam para { NAME($seat) }: { LIST($levels, type: "commas") }
alt-next-mission = Próxima: missão { $mission }
alt-missions-won = Missões vencidas (tentativas): { LIST($missions, type: "commas") }
alt-missions-tried = Ainda não vencidas (tentativas): { LIST($missions, type: "commas") }
alt-missions-distress = Sinal de socorro: { LIST($missions, type: "commas") }
alt-level = nível { $level } { $state }
alt-training = { NAME($seat) }: { LIST($levels, type: "commas") }
