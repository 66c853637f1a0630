briefing-sentence = { $line }.
briefing-paragraph = { $before } { $next }
briefing-academy = Cumpram uma tarefa, com um número de vazas exatamente igual ao nível dela
briefing-difficulty = Cumpram tarefas com dificuldade total { $difficulty }
briefing-tasks =
    { $count ->
        [1] Cumpram { $count } tarefa
       *[other] Cumpram { $count } tarefas
    }
briefing-arrows = Cumpram { $count } tarefas, { $tokens } delas na ordem das setas
briefing-all-numbered = Cumpram { $count } tarefas na ordem dos números
briefing-numbered = Cumpram { $count } tarefas, as { $tokens } primeiras na ordem dos números
briefing-first = Cumpram { $count } tarefas, começando pela marcada com 1
briefing-omega = Cumpram { $count } tarefas, terminando pela marcada com Ω
briefing-first-and-omega = Cumpram { $count } tarefas, começando pela marcada com 1 e terminando pela marcada com Ω
briefing-swap = O { commander } pode trocar duas fichas de lugar
briefing-shift = O { commander } pode mover uma ficha para uma tarefa sem ficha
briefing-locate = A pessoa escolhida é a que está à esquerda de quem receber o { CARD($card) }
briefing-commander-none = O { commander } não pega tarefas
briefing-commander-hardest = O { commander } pega primeiro a tarefa mais difícil
briefing-one-volunteer = Um voluntário fica com todas
briefing-two-volunteers = Dois voluntários as dividem
briefing-claim = Dividam como quiserem
briefing-one-by-one = O { commander } as distribui uma a uma
briefing-silence = O { commander } escolhe alguém para ficar sem { radio }
briefing-choose = O { commander } escolhe outra pessoa
briefing-roles = O { commander } distribui dois papéis
briefing-keep-or-give = O { commander } fica com todas, ou dá todas a quem aceitar; se der, o { radio } só funciona antes da vaza 1
briefing-agree = A tripulação combina quem fica com todas
briefing-unseen = O { commander } dá todas, sem vê-las, a outra pessoa
briefing-twist-draw = Após a vaza 1, cada um puxa uma carta de quem está à sua direita
briefing-twist-last-in-last-trick = A tarefa Ω tem que ser ganha na última vaza
briefing-twist-terrain = O terreno define as regras do { radio }
briefing-no-radio = Sem { radio }
briefing-no-marks = O { radio } mostra uma carta, mas não se é a maior, a menor ou a única
briefing-radio-from = O { radio } só é liberado logo antes da vaza { $trick }
briefing-radio-until = { CAPITAL(radio) } só antes da vaza { $trick }
briefing-radio-shared =
    { $count ->
        [1] A tripulação compartilha { $count } ficha de { radio }
       *[other] A tripulação compartilha { $count } fichas de { radio }
    }
