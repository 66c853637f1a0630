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
