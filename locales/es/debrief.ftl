replay-byline =
    { $kind ->
        [line] Cómo ganar
       *[replay] Análisis
    }
replay-trick = Baza { $trick }
replay-hands = Las manos
alt-hand = { NAME($seat) } tiene { CARDS($cards, type: "commas") }
debrief-won = **Se podía ganar, y se ganó.**
debrief-busy = **No pude saber** si se podía ganar: el analizador está ocupado. Vuelve a preguntar en un momento.
debrief-no-task =
    { $game ->
        [academy] La ronda terminó antes de elegir una tarea.
       *[other] El intento terminó antes de que hubiera algo que ganar.
    }
debrief-winnable =
    { $game ->
        [academy] **Sí, esta tarea se podía cumplir con estas manos.**
       *[other] **Sí, se podía ganar con las tareas así asignadas.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **No: esta tarea no se podía cumplir con estas manos**, se jugara como se jugara.
       *[other] **No: con las tareas así asignadas no se podía ganar**, se jugara como se jugara.
    }
debrief-unknown =
    { $game ->
        [academy] **No pude saber** a tiempo si esta tarea se podía cumplir con estas manos.
       *[other] **No pude saber** a tiempo si se podía ganar con las tareas así asignadas.
    }
debrief-undrafted = La tripulación se rindió antes de asignar las tareas.
debrief-turning =
    Se torció en la baza { $trick }, cuando { WHO($seat) ->
        [you] jugaste
        [dummy] el autómata jugó
       *[other] { NAME($seat) } jugó
    } el { CARD($played) }. Con el { CARD($better) } aún se podía ganar.
debrief-avoidable = Desde ese asiento se podía ver venir.
debrief-fair = Aun así, desde ese asiento era una apuesta razonable.
debrief-turning-gave-up = Aún se podía ganar cuando la tripulación se rindió, en la baza { $trick }.
debrief-turning-unknown = No pude saber a tiempo dónde se torció.
debrief-other-draft = Con otras decisiones antes de la primera baza se podía ganar: mira cómo.
debrief-other-draft-unknown = No pude saber si con otras decisiones se podía ganar.
debrief-no-other-draft = Con estas manos, ninguna otra asignación de tareas habría ganado.
debrief-caveat = Esto mira todas las manos a la vez, cosa que nadie podía hacer. La mejor carta a posteriori pudo ser una apuesta a ciegas en la mesa.
debrief-record = El registro de esta partida, que pueden leer `crew referee` y `crew solve`.
debrief-step =
    { $kind ->
        [line] Cómo ganar
       *[replay] Repetición
    }: baza { $trick } de { $tricks }
debrief-button =
    .ask-again = Reintentar
    .line = Cómo ganar
    .replay = Repetición
    .practice = Jugar desde aquí
    .record = Registro
    .previous = Anterior
    .next = Siguiente
    .back = Volver al análisis

ai-needs =
    { WHO($seat) ->
        [you] Necesitas el { CARD($task) }
       *[other] { NAME($seat) } necesita el { CARD($task) }
    }
ai-can =
    { WHO($seat) ->
        [you] puedes
       *[other] puede
    }
ai-to-them =
    { WHO($seat) ->
        [you] te
       *[other] le
    }

ai-only-card = El { CARD($card) } es la única carta que se puede jugar.
ai-all-alike = Da lo mismo cuál de las cartas posibles se juegue.
ai-all-lose = Ninguna carta puede salvar esta baza.
ai-others-lose = Con cualquier carta que no sea el { CARD($card) } se pierde el intento en esta baza.
ai-rival-loses = Con el { CARD($rival) } se pierde seguro el intento en esta baza, y con el { CARD($card) } no.
ai-wins-now = Tras el { CARD($card) }, la tripulación puede ganar con esta baza, estén donde estén las demás cartas.
ai-sure-own-card = { ai-needs }, y { ai-can } ganar la baza con él.
ai-sure-takes = { ai-needs }, y el { CARD($card) } se lo lleva.
ai-sure-winning =
    { ai-needs }, y { WHO($seat) ->
        [you] vas
       *[other] va
    } ganando esta baza.
ai-sure-shown =
    { ai-needs }, y { WHO($seat) ->
        [you] mostraste
       *[other] mostró
    } el { CARD($shown) }.
ai-sure-overtakes =
    { ai-needs }, y por fuerza { WHO($seat) ->
        [you] tienes
       *[other] tiene
    } una carta que se lo lleva.
ai-sure-goal = Tras el { CARD($card) }, esta baza puede dar lo que hace falta para { whose-task }.
ai-tries-own = { ai-needs }, y es probable que el { CARD($card) } gane esta baza.
ai-offers-task = { ai-needs }, y probablemente { ai-can } ganar esta baza.
ai-leaves-trick = { ai-needs }, y el { CARD($card) } { ai-to-them } deja la baza.
ai-keeps-task-back = { ai-needs }, pero no { ai-can } contar con esta baza, así que se reserva.
ai-rival-risks-task = El { CARD($rival) } podría arruinar { whose-task } en esta baza.
ai-rival-risks-mission = El { CARD($rival) } podría romper la regla de la misión en esta baza.
ai-helps-goal = Con el { CARD($card) }, esta baza contaría para { whose-task }.
ai-saves-tricks =
    { WHO($seat) ->
        [you]
            { $count ->
                [0] No puedes ganar más bazas, y el { CARD($card) } no gana esta.
                [one] Solo puedes ganar una baza más, y el { CARD($card) } no la gasta.
               *[other] Solo puedes ganar { $count } bazas más, y el { CARD($card) } no gasta ninguna.
            }
       *[other]
            { $count ->
                [0] { NAME($seat) } no puede ganar más bazas, y el { CARD($card) } no gana esta.
                [one] { NAME($seat) } solo puede ganar una baza más, y el { CARD($card) } no la gasta.
               *[other] { NAME($seat) } solo puede ganar { $count } bazas más, y el { CARD($card) } no gasta ninguna.
            }
    }
ai-draws-out = { ai-needs }, y abrir con el { CARD($card) } puede hacerlo caer.
ai-leads-low = { ai-needs }, y abrir con una carta baja de su color { ai-to-them } permite ganar.
ai-empties-colour =
    El { CARD($card) } es la última carta de su color en la mano, así que luego se podrá descartar el { CARD($task) } para { WHO($seat) ->
        [you] ti
       *[other] { NAME($seat) }
    }.
ai-keeps-needed = Jugar el { CARD($card) } reserva el { CARD($rival) }, que puede hacer falta para { whose-task }.
ai-keeps-trump = Jugar el { CARD($card) } reserva el { CARD($rival) } para una baza que lo necesite.
ai-best-odds = Según cómo pueden estar las cartas ocultas, el { CARD($card) } da más posibilidades.
ai-more-layouts = De { $layouts } formas en que podrían estar las cartas ocultas, el { CARD($card) } permite ganar en { $better }, y el { CARD($rival) } en { $played }.
ai-fair-guess = De { $layouts } formas en que podrían estar las cartas ocultas, el { CARD($card) } permite ganar en { $played }, y ninguna carta que habría ganado lo mejora mucho.
