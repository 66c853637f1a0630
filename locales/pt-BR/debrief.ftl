replay-byline =
    { $kind ->
        [line] Como vencer
       *[replay] Análise
    }
replay-trick = Vaza { $trick }
replay-hands = As mãos
alt-hand = { NAME($seat) } tem { CARDS($cards, type: "commas") }
debrief-won = **Dava para vencer, e vocês venceram.**
debrief-busy = **Não consegui saber** se dava para vencer: o solucionador está ocupado. Pergunte de novo daqui a pouco.
debrief-no-task =
    { $game ->
        [academy] A rodada acabou antes da escolha de uma tarefa.
       *[other] A tentativa acabou antes de haver algo a cumprir.
    }
debrief-winnable =
    { $game ->
        [academy] **Sim, dava para cumprir esta tarefa com estas mãos.**
       *[other] **Sim, dava para vencer com essa divisão de tarefas.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **Não: era impossível cumprir esta tarefa com estas mãos**, quaisquer que fossem as jogadas.
       *[other] **Não: com essa divisão de tarefas, era impossível vencer**, quaisquer que fossem as jogadas.
    }
debrief-unknown =
    { $game ->
        [academy] **Não consegui saber** a tempo se dava para cumprir esta tarefa com estas mãos.
       *[other] **Não consegui saber** a tempo se dava para vencer com essa divisão de tarefas.
    }
debrief-undrafted = A tripulação desistiu antes de dividir as tarefas.
debrief-turning =
    { WHO($seat) ->
        [you] O jogo virou na vaza { $trick }, quando você jogou o { CARD($played) }. O { CARD($better) } teria mantido a chance.
        [dummy] O jogo virou na vaza { $trick }, quando o fantasma jogou o { CARD($played) }. O { CARD($better) } teria mantido a chance.
       *[other] O jogo virou na vaza { $trick }, quando { NAME($seat) } jogou o { CARD($played) }. O { CARD($better) } teria mantido a chance.
    }
debrief-avoidable = Quem jogou tinha como perceber na hora.
debrief-fair = Mas, para quem jogou, era um palpite razoável.
debrief-turning-gave-up = Ainda dava para vencer quando a tripulação desistiu, na vaza { $trick }.
debrief-turning-unknown = Não consegui saber a tempo onde o jogo virou.
debrief-other-draft = Outras escolhas antes da primeira vaza poderiam ter vencido: veja como.
debrief-other-draft-unknown = Não consegui saber se outras escolhas poderiam ter vencido.
debrief-no-other-draft = Nenhuma outra divisão de tarefas venceria com estas mãos.
debrief-caveat = Esta análise vê todas as mãos de uma vez, o que ninguém podia fazer. A melhor carta, vista agora, talvez fosse um chute na mesa.
debrief-record = O registro desta partida, que `crew referee` e `crew solve` podem ler.
debrief-step =
    { $kind ->
        [line] Como vencer: vaza { $trick } de { $tricks }
       *[replay] Replay: vaza { $trick } de { $tricks }
    }
debrief-button =
    .ask-again = Tentar de novo
    .line = Como vencer
    .replay = Replay
    .practice = Jogar daqui
    .record = Registro
    .previous = Anterior
    .next = Próxima
    .back = Voltar à análise
