logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
       *[other] { TEXTS($names, type: "commas") } e mais { $more }
    }
logbook-page = Página { $page } de { $pages }
logbook-previous = Anterior
logbook-next = Próxima
logbook-crews =
    { $more ->
        [0] Tripulações deste servidor: { TEXTS($names, type: "commas") }
       *[other] Tripulações deste servidor: { TEXTS($names, type: "commas") }, e mais { $more } que a opção crew encontra
    }
logbook-no-crews = Este servidor ainda não tem tripulações.
logbook-no-crew = Você ainda não tem tripulação aqui: `/play` cria uma.
logbook-tag =
    .ai = com IA
    .covered = uma IA substituiu alguém
    .guest = com visitante
    .challenge = desafio para três
    .all-tricks = todas as vazas à mostra
    .all-tokens = cinco fichas
    .winnable = mãos vencíveis
    .assisted = com Desfazer ou dicas
    .by-hand = anotada à mão
logbook-mission = Missão { $mission }
logbook-attempts =
    { $attempts ->
        [1] { $attempts } tentativa
       *[other] { $attempts } tentativas
    }
logbook-distress = 🆘 socorro
logbook-missions-won = **{ $won } de { $all } missões** vencidas
logbook-distress-signals =
    { $count ->
        [1] { $count } sinal de socorro
       *[other] { $count } sinais de socorro
    }
logbook-complete = 🏆 concluída
logbook-next-mission = próxima: missão { $mission }
logbook-first-try = 🎯 { $won } de { $of } na primeira tentativa
logbook-streak = 🔥 { $streak } em sequência
logbook-hardest = 🧗 mais difícil: missão { $mission }, { logbook-attempts }
logbook-one-offs = Partidas avulsas vencidas: { $won } de { $played }
logbook-failed-rounds =
    { $failed ->
        [1] { $failed } rodada perdida
       *[other] { $failed } rodadas perdidas
    }
logbook-training =
    { $left ->
        [1] **Em andamento, para { $players } jogadores:** falta { $left } tarefa · { logbook-failed-rounds } até agora
       *[other] **Em andamento, para { $players } jogadores:** faltam { $left } tarefas · { logbook-failed-rounds } até agora
    }
logbook-no-training = Nenhum treinamento em andamento. Comece um com `/play game:academy`.
logbook-best = Recorde para { $players } jogadores: **{ $crew }** (do servidor: { $server })
    .assisted = Recorde com ajuda, para { $players } jogadores: { $crew } (do servidor: { $server })
logbook-players = { $players } jogadores
logbook-entered =
    { $won ->
        [true] **{ TEXT($crew) }**: a missão { $mission } de { game-name } foi anotada à mão, vencida em { logbook-entered.attempts }.
       *[false] **{ TEXT($crew) }**: a missão { $mission } de { game-name } foi anotada à mão, ainda em aberto após { logbook-entered.attempts }.
    } A próxima missão é a { $next }.
    .attempts =
        { $distress ->
            [true] { logbook-attempts }, mais uma pelo sinal de socorro
           *[false] { logbook-attempts }
        }
logbook-entered-through = **{ TEXT($crew) }**, { game-name }: todas as missões até a { $mission } foram marcadas como vencidas. A próxima missão é a { $next }.
logbook-earlier-won = Todas as missões anteriores foram marcadas como vencidas.
logbook-struck-out = **{ TEXT($crew) }**: a missão { $mission } de { game-name } foi riscada. A próxima missão é a { $next }.
logbook-new-crew = Essa tripulação é nova. Para trazer os outros, use `/play` com ela na opção crew, peça que toquem em Entrar, e toque em Continuar juntos.
logbook-exported = Todas as tentativas de **{ TEXT($crew) }**, nos três jogos.
logbook-renamed = A tripulação agora se chama **{ TEXT($crew) }**.
logbook-disband = Dissolver
    .question = Isso apaga **{ TEXT($crew) }** e seu diário, para todos os membros. Eles são avisados, e podem desfazer em até { $days } dias.
    .done = A tripulação **{ TEXT($crew) }** foi dissolvida, e seu diário, apagado.
logbook-left = Você saiu de **{ TEXT($crew) }**. Um membro pode readmitir você na mesa dela.
    .last = Você saiu de **{ TEXT($crew) }**. Ela ficou sem membros, então some com o diário em { $days } dias.
logbook-removed = { TEXT($member) } não é mais membro de **{ TEXT($crew) }**.
