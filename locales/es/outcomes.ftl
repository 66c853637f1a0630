outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **La tarea de nivel { $level } de { NAME($seat) } va a la pila:** { $task }
outcome-face-down = La tarea de nivel { $level } de { NAME($seat) } vuelve boca abajo: { $task }
outcome-round-given-up = 💥 **La tripulación se rindió en esta ronda.**
outcome-detour = La tripulación sigue en la misión { $place }.
outcome-table-closed = Esta mesa está cerrada.
outcome-next-mission = Siguiente misión
outcome-next-round = Siguiente ronda
outcome-new-training = Entrenar de nuevo
outcome-try-again = Reintentar
outcome-play-again = Jugar otra vez
outcome-same-tasks = Mismas tareas
outcome-back-to-place = Volver a la misión { $place }
outcome-move-place = Seguir desde la { $next }
outcome-debrief = Análisis
outcome-logbook = Bitácora
outcome-change-seats = Cambiar asientos
finale-campaign = 🏆 { TEXT($crew) }: ¡campaña de { game-name } completada!
finale-campaign-figures =
    La bitácora registra { $missions } { $missions ->
        [one] misión ganada
       *[other] misiones ganadas
    }, en { logbook-attempts }. ¡Gran trabajo, equipo!
finale-training = 🎓 ¡Entrenamiento completado!
finale-training-figures =
    { TEXT($crew) }: las { $tasks } tareas a la pila en { $rounds } rondas, **{ $score ->
        [0] sin ninguna ronda fallida
        [one] con { $score } ronda fallida
       *[other] con { $score } rondas fallidas
    }**.
finale-crew-best =
    { $standing ->
        [first] Es el primer entrenamiento de la tripulación con este número de personas.
        [better] 🏅 ¡Mejora el récord de la tripulación, que era { $best }!
        [equal] Iguala el récord de la tripulación: { $best }.
       *[worse] Queda por batir el récord de la tripulación: { $best }.
    }
finale-server-best =
    { $standing ->
        [first] Es el primero del servidor con este número de personas.
        [better] 🏅 ¡Mejora el récord del servidor, que era { $best }!
        [equal] Iguala el récord del servidor: { $best }.
       *[worse] Queda por batir el récord del servidor: { $best }.
    }
finale-assisted = Hubo ayuda de una IA, de repartos ganables o de Deshacer, así que solo se compara con otros con ayuda.
finale-no-crew = La tripulación
