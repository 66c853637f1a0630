replay-byline =
    { $kind ->
        [line] Cómo ganar
       *[replay] Análisis
    }
replay-trick = Baza { $trick }
replay-hands = Las manos
alt-hand = { NAME($seat) } tiene { CARDS($cards, type: "commas") }
debrief-won = **Se podía ganar, y se ganó.**
debrief-busy = **No pude saber** si se podía ganar: el analizador está ocupado. Vuelve a preguntar en un momento.
debrief-no-task =
    { $game ->
        [academy] La ronda terminó antes de elegir una tarea.
       *[other] El intento terminó antes de que hubiera algo que ganar.
    }
debrief-winnable =
    { $game ->
        [academy] **Sí, esta tarea se podía cumplir con estas manos.**
       *[other] **Sí, se podía ganar con las tareas así asignadas.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **No: esta tarea no se podía cumplir con estas manos**, se jugara como se jugara.
       *[other] **No: con las tareas así asignadas no se podía ganar**, se jugara como se jugara.
    }
debrief-unknown =
    { $game ->
        [academy] **No pude saber** a tiempo si esta tarea se podía cumplir con estas manos.
       *[other] **No pude saber** a tiempo si se podía ganar con las tareas así asignadas.
    }
debrief-undrafted = La tripulación se rindió antes de asignar las tareas.
debrief-turning =
    Se torció en la baza { $trick }, cuando { WHO($seat) ->
        [you] jugaste
        [dummy] el autómata jugó
       *[other] { NAME($seat) } jugó
    } el { CARD($played) }. Con el { CARD($better) } aún se podía ganar.
debrief-avoidable = Desde ese asiento se podía ver venir.
debrief-fair = Aun así, desde ese asiento era una apuesta razonable.
debrief-turning-gave-up = Aún se podía ganar cuando la tripulación se rindió, en la baza { $trick }.
debrief-turning-unknown = No pude saber a tiempo dónde se torció.
debrief-other-draft = Con otras decisiones antes de la primera baza se podía ganar: mira cómo.
debrief-other-draft-unknown = No pude saber si con otras decisiones se podía ganar.
debrief-no-other-draft = Con estas manos, ninguna otra asignación de tareas habría ganado.
debrief-caveat = Esto mira todas las manos a la vez, cosa que nadie podía hacer. La mejor carta a posteriori pudo ser una apuesta a ciegas en la mesa.
debrief-record = El registro de esta partida, que pueden leer `crew referee` y `crew solve`.
debrief-step =
    { $kind ->
        [line] Cómo ganar
       *[replay] Repetición
    }: baza { $trick } de { $tricks }
debrief-button =
    .ask-again = Reintentar
    .line = Cómo ganar
    .replay = Repetición
    .practice = Jugar desde aquí
    .record = Registro
    .previous = Anterior
    .next = Siguiente
    .back = Volver al análisis
