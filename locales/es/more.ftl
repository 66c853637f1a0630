more-mission =
    { $game ->
        [academy] ¿Qué pide esta ronda?
       *[other] ¿Qué pide esta misión?
    }
more-past-tricks = Bazas anteriores
more-past-rounds = Rondas anteriores
more-refresh = Actualizar
more-leaving = Salir o parar
leaving-leave = **Dejar la mesa.** Tu asiento queda libre, con su mano, para otra persona o una IA.
    .between = **Dejar la mesa.** Los demás vuelven a elegir asientos.
    .label = Salir
leaving-give-up = **Rendirse en { attempt.este }.** Todos los presentes deben aceptar, y cuenta como derrota.
    .label = Rendirse
leaving-close = **Cerrar la mesa.** Hace falta mayoría, o Gestionar canales. Si ya se jugó una carta, cuenta como rendirse.
    .between = **Cerrar la mesa.** Lo decide el anfitrión, o la mayoría. La tripulación conserva su progreso, y `/play` lo retoma.
    .label = Cerrar mesa
leaving-open-seat = Liberar el asiento de alguien ausente
    .option = Hace falta la mayoría de los demás
motion-tally =
    🗳️ { NAME($seat) } propone { $motion ->
        [give-up] rendirse en { attempt.este }
        [close] cerrar esta mesa
        [cover] que una IA supla a { NAME($target) }
       *[open-seat] liberar el asiento de { NAME($target) }
    }: { $ayes } de { $needed } a favor.
motion-passes = Con estos votos, se aprueba { $time }.
motion-fails = Con estos votos, caduca { $time }.
motion-untold = Antes se avisa a { NAME($target) }, y se le da tiempo para jugar.
motion-agree = A favor
motion-refuse = En contra
motion-withdraw = Retirar
past-none = Aún ninguna.
past-trick = **{ $number }** { NAME($leader) } abrió: { $cards } → { NAME($winner) }
past-round = **{ $number }** { $won ->
        [true] ✅
       *[false] ❌
    } { NAME($seat) }, nivel { $level }: { $task }
past-round-given-up = **{ $number }** ❌ Abandonada antes de elegir tarea
past-rounds-earlier =
    { $rounds ->
        [one] Tras { $rounds } ronda anterior:
       *[other] Tras { $rounds } rondas anteriores:
    }
past-discarded = 🗑️ Reemplazada por ser imposible en el nivel { $level }: { $task }
