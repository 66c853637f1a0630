outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **A tarefa de nível { $level } de { NAME($seat) } vai para a pilha:** { $task }
outcome-face-down = A tarefa de nível { $level } de { NAME($seat) } volta a ficar oculta: { $task }
outcome-round-given-up = 💥 **A tripulação desistiu desta rodada.**
outcome-detour = A tripulação continua na missão { $place }.
outcome-table-closed = Esta mesa está fechada.
outcome-next-mission = Próxima missão
outcome-next-round = Próxima rodada
outcome-new-training = Novo treinamento
outcome-try-again = Tentar de novo
outcome-play-again = Jogar de novo
outcome-same-tasks = Mesmas tarefas
outcome-back-to-place = Voltar à missão { $place }
outcome-move-place = Levar a tripulação à { $next }
outcome-debrief = Análise
outcome-logbook = Diário
outcome-change-seats = Mudar lugares
finale-campaign = 🏆 { TEXT($crew) }: campanha de { game-name } concluída!
finale-campaign-figures =
    O diário registra { $missions ->
        [1] { $missions } missão vencida
       *[other] { $missions } missões vencidas
    }, em { logbook-attempts }. Parabéns a todos.
finale-training = 🎓 Treinamento concluído!
finale-training-figures =
    { TEXT($crew) }: todas as { $tasks } tarefas na pilha em { $rounds } rodadas, **{ $score ->
        [0] sem perder nenhuma
        [1] com { $score } rodada perdida
       *[other] com { $score } rodadas perdidas
    }**.
finale-crew-best =
    { $standing ->
        [first] É o primeiro treinamento da tripulação com esse número de jogadores.
        [better] 🏅 Isso bate o recorde da tripulação, que era { $best }!
        [equal] Isso iguala o recorde da tripulação, que é { $best }.
       *[worse] Falta bater o recorde da tripulação, que é { $best }.
    }
finale-server-best =
    { $standing ->
        [first] É o primeiro do servidor com esse número de jogadores.
        [better] 🏅 Isso bate o recorde do servidor, que era { $best }!
        [equal] Isso iguala o recorde do servidor, que é { $best }.
       *[worse] Falta bater o recorde do servidor, que é { $best }.
    }
finale-assisted = Teve ajuda de IA, de mãos vencíveis ou do Desfazer, então só é comparado com outros que também tiveram.
finale-no-crew = A tripulação
