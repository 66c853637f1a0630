more-mission =
    { $game ->
        [academy] O que esta rodada pede?
       *[other] O que esta missão pede?
    }
more-past-tricks = Vazas anteriores
more-past-rounds = Rodadas anteriores
more-refresh = Atualizar
more-leaving = Sair ou parar
leaving-leave = **Sair da mesa.** Seu lugar fica vago, com a mão, para um amigo ou uma IA.
    .between = **Sair da mesa.** Os outros voltam à escolha de lugares.
    .label = Sair
leaving-give-up = **Desistir desta { attempt }.** Todos os presentes têm que concordar, e conta como { attempt } perdida.
    .label = Desistir
leaving-close = **Fechar a mesa.** Exige maioria, ou Gerenciar canais. Se já foi jogada uma carta, conta como desistência.
    .between = **Fechar a mesa.** Exige o anfitrião, ou maioria. A tripulação mantém o progresso, e `/play` o retoma.
    .label = Fechar mesa
leaving-open-seat = Liberar o lugar de alguém ausente
    .option = Exige a maioria dos outros
motion-tally =
    { $motion ->
        [give-up] 🗳️ { NAME($seat) } propõe desistir desta { attempt }: { $ayes } de { $needed } a favor.
        [close] 🗳️ { NAME($seat) } propõe fechar esta mesa: { $ayes } de { $needed } a favor.
        [cover] 🗳️ { NAME($seat) } propõe que uma IA substitua { NAME($target) }: { $ayes } de { $needed } a favor.
       *[open-seat] 🗳️ { NAME($seat) } propõe liberar o lugar de { NAME($target) }: { $ayes } de { $needed } a favor.
    }
motion-passes = Com os votos atuais, a proposta passa { $time }.
motion-fails = Com os votos atuais, a proposta expira { $time }.
motion-untold = Antes, { NAME($target) } recebe um aviso e tempo para jogar.
motion-agree = Concordar
motion-refuse = Recusar
motion-withdraw = Retirar
past-none = Nenhuma ainda.
past-trick = **{ $number }** { NAME($leader) } abriu { $cards } → { NAME($winner) }
past-round =
    { $won ->
        [true] **{ $number }** ✅ { NAME($seat) }, nível { $level }: { $task }
       *[false] **{ $number }** ❌ { NAME($seat) }, nível { $level }: { $task }
    }
past-round-given-up = **{ $number }** ❌ Desistência antes da escolha de uma tarefa
past-rounds-earlier =
    { $rounds ->
        [1] Após { $rounds } rodada anterior:
       *[other] Após { $rounds } rodadas anteriores:
    }
past-discarded = 🗑️ Impossível no nível { $level }, por isso substituída: { $task }
