ai-only-card = O { CARD($card) } é a única carta que pode ser jogada.
ai-all-alike = As cartas que podem ser jogadas dão todas no mesmo.
ai-all-lose = Nenhuma carta salva esta vaza.
ai-others-lose = Qualquer carta que não seja o { CARD($card) } perde a tentativa nesta vaza.
ai-rival-loses = O { CARD($rival) } com certeza perde a tentativa nesta vaza, e o { CARD($card) }, não.
ai-wins-now = Depois do { CARD($card) }, a tripulação pode vencer nesta vaza, onde quer que estejam as outras cartas.
ai-sure-own-card = { ai-needs }, e pode ganhar a vaza com ele.
ai-needs =
    { WHO($seat) ->
        [you] Você precisa do { CARD($task) }
       *[other] { NAME($seat) } precisa do { CARD($task) }
    }
ai-sure-takes = { ai-needs }, e o { CARD($card) } o leva.
ai-sure-winning = { ai-needs }, e está ganhando esta vaza.
ai-sure-shown = { ai-needs }, e mostrou o { CARD($shown) }.
ai-sure-overtakes = { ai-needs }, e com certeza tem uma carta que o leva.
ai-sure-goal =
    { WHO($seat) ->
        [you] Depois do { CARD($card) }, esta vaza pode dar o que a sua tarefa pede.
       *[other] Depois do { CARD($card) }, esta vaza pode dar o que a tarefa de { NAME($seat) } pede.
    }
ai-tries-own = { ai-needs }, e o { CARD($card) } tem boa chance de ganhar esta vaza.
ai-offers-task = { ai-needs }, e tem boa chance de ganhar esta vaza.
ai-leaves-trick = { ai-needs }, e o { CARD($card) } não lhe tira a vaza.
ai-keeps-task-back = { ai-needs }, mas não pode contar com esta vaza, então a carta fica guardada.
ai-rival-risks-task =
    { WHO($seat) ->
        [you] O { CARD($rival) } poderia custar a sua tarefa nesta vaza.
       *[other] O { CARD($rival) } poderia custar a tarefa de { NAME($seat) } nesta vaza.
    }
ai-rival-risks-mission = O { CARD($rival) } poderia quebrar a regra da missão nesta vaza.
ai-helps-goal =
    { WHO($seat) ->
        [you] Com o { CARD($card) }, esta vaza contaria para a sua tarefa.
       *[other] Com o { CARD($card) }, esta vaza contaria para a tarefa de { NAME($seat) }.
    }
ai-saves-tricks =
    { WHO($seat) ->
        [you] Você { ai-may-win }
       *[other] { NAME($seat) } { ai-may-win }
    }
ai-may-win =
    { $count ->
        [0] não pode ganhar mais nenhuma vaza, e o { CARD($card) } não ganha esta.
        [1] só pode ganhar mais uma vaza, e o { CARD($card) } não a gasta.
       *[other] só pode ganhar mais { $count } vazas, e o { CARD($card) } não gasta nenhuma.
    }
ai-draws-out = { ai-needs }, e abrir com o { CARD($card) } pode fazê-lo sair.
ai-leads-low = { ai-needs }, e abrir com uma carta baixa dessa cor lhe permite ganhar.
ai-empties-colour =
    { WHO($seat) ->
        [you] O { CARD($card) } é a última carta dessa cor na mão, então o { CARD($task) } pode ser descartado para você depois.
       *[other] O { CARD($card) } é a última carta dessa cor na mão, então o { CARD($task) } pode ser descartado para { NAME($seat) } depois.
    }
ai-keeps-needed =
    { WHO($seat) ->
        [you] O { CARD($card) } poupa o { CARD($rival) }, de que a sua tarefa pode precisar.
       *[other] O { CARD($card) } poupa o { CARD($rival) }, de que a tarefa de { NAME($seat) } pode precisar.
    }
ai-keeps-trump = O { CARD($card) } poupa o { CARD($rival) } para uma vaza que precise dele.
ai-best-odds = Entre as distribuições possíveis das cartas ocultas, o { CARD($card) } dá a melhor chance.
ai-more-layouts = De { $layouts } distribuições possíveis das cartas ocultas, o { CARD($card) } permite vencer em { $better }, e o { CARD($rival) }, em { $played }.
ai-fair-guess = De { $layouts } distribuições possíveis das cartas ocultas, o { CARD($card) } permite vencer em { $played }, e nenhuma carta que teria vencido se sai muito melhor.
