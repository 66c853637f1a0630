logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
       *[other] { TEXTS($names, type: "commas") } y { $more } más
    }
logbook-page = Página { $page } de { $pages }
logbook-previous = Anterior
logbook-next = Siguiente
logbook-crews =
    Tripulaciones del servidor: { TEXTS($names, type: "commas") }{ $more ->
        [0] { "" }
       *[other] , y { $more } más en la opción crew
    }
logbook-no-crews = Este servidor aún no tiene tripulaciones.
logbook-no-crew = Aquí aún no tienes tripulación: `/play` crea una.
logbook-tag =
    .ai = con IA
    .covered = suplió una IA
    .guest = con visita
    .challenge = reto para tres
    .all-tricks = todas las bazas a la vista
    .all-tokens = cinco fichas
    .winnable = repartos ganables
    .assisted = con Deshacer o pistas
    .by-hand = anotada a mano
logbook-mission = Misión { $mission }
logbook-attempts =
    { $attempts ->
        [one] { $attempts } intento
       *[other] { $attempts } intentos
    }
logbook-distress = 🆘 socorro
logbook-missions-won = **{ $won } de { $all } misiones** ganadas
logbook-distress-signals =
    { $count ->
        [one] { $count } señal de socorro
       *[other] { $count } señales de socorro
    }
logbook-complete = 🏆 completa
logbook-next-mission = siguiente: misión { $mission }
logbook-first-try = 🎯 { $won } de { $of } al primer intento
logbook-streak = 🔥 racha de { $streak }
logbook-hardest = 🧗 la más difícil: misión { $mission }, { logbook-attempts }
logbook-one-offs = Partidas sueltas ganadas: { $won } de { $played }
logbook-failed-rounds =
    { $failed ->
        [one] { $failed } ronda fallida
       *[other] { $failed } rondas fallidas
    }
logbook-training = **En curso, para { $players } personas:** { $left ->
        [one] queda { $left } tarea
       *[other] quedan { $left } tareas
    } · { logbook-failed-rounds } por ahora
logbook-no-training = No hay ningún entrenamiento en curso. Empieza uno con `/play game:academy`.
logbook-best = Récord con { $players } personas: **{ $crew }** (el del servidor: { $server })
    .assisted = Récord con ayuda, con { $players } personas: { $crew } (el del servidor: { $server })
logbook-players = { $players } personas
logbook-entered = **{ TEXT($crew) }**: la misión { $mission } de { game-name } queda anotada a mano, { $won ->
        [true] ganada en
       *[false] aún pendiente tras
    } { logbook-entered.attempts }. La siguiente misión es la { $next }.
    .attempts =
        { $distress ->
            [true] { logbook-attempts }, más uno por la señal de socorro
           *[false] { logbook-attempts }
        }
logbook-entered-through = **{ TEXT($crew) }**, { game-name }: todas las misiones hasta la { $mission } constan como ganadas. La siguiente es la { $next }.
logbook-earlier-won = Todas las misiones anteriores constan como ganadas.
logbook-struck-out = **{ TEXT($crew) }**: la misión { $mission } de { game-name } queda tachada. La siguiente misión es la { $next }.
logbook-new-crew = Es una tripulación nueva. Para sumar a los demás, usa `/play` con ella, pídeles que pulsen Unirse y pulsa Seguir juntos.
logbook-exported = Todos los intentos de **{ TEXT($crew) }**, en los tres juegos.
logbook-renamed = La tripulación se llama ahora **{ TEXT($crew) }**.
logbook-disband = Disolver
    .question = Esto borra **{ TEXT($crew) }** y su bitácora, para todos sus miembros. Se les avisa, y pueden deshacerlo durante { $days } días.
    .done = La tripulación **{ TEXT($crew) }** se disolvió, y su bitácora se borró.
logbook-left = Dejaste **{ TEXT($crew) }**. Un miembro puede readmitirte en su mesa.
    .last = Dejaste **{ TEXT($crew) }**. Ya no tiene miembros, así que se borrará con su bitácora en { $days } días.
logbook-removed = { TEXT($member) } ya no es miembro de **{ TEXT($crew) }**.
