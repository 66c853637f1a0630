briefing-sentence = { $line }.
briefing-paragraph = { $before } { $next }
briefing-academy = Cumplir una tarea, con exactamente tantas bazas como su nivel
briefing-difficulty = Cumplir tareas con una dificultad total de { $difficulty }
briefing-tasks =
    { $count ->
        [one] Cumplir { $count } tarea
       *[other] Cumplir { $count } tareas
    }
briefing-arrows = Cumplir { $count } tareas, { $tokens } de ellas en el orden de sus flechas
briefing-all-numbered = Cumplir { $count } tareas en el orden de sus números
briefing-numbered = Cumplir { $count } tareas, las { $tokens } primeras en el orden de sus números
briefing-first = Cumplir { $count } tareas, empezando por la marcada con 1
briefing-omega = Cumplir { $count } tareas, terminando por la marcada con Ω
briefing-first-and-omega = Cumplir { $count } tareas, empezando por la marcada con 1 y terminando por la marcada con Ω
briefing-swap = El { commander } puede intercambiar dos fichas
briefing-shift = El { commander } puede mover una ficha a una tarea que no tenga
briefing-locate = La persona elegida es la de la izquierda de quien reciba el { CARD($card) }
briefing-commander-none = El { commander } no toma ninguna tarea
briefing-commander-hardest = El { commander } toma primero la tarea más difícil
briefing-one-volunteer = Una persona voluntaria las toma todas
briefing-two-volunteers = Dos personas voluntarias se las reparten
briefing-claim = Se reparten libremente
briefing-one-by-one = El { commander } las asigna de una en una
briefing-silence = El { commander } elige quién se queda sin { radio }
briefing-choose = El { commander } elige a otra persona
briefing-roles = El { commander } asigna dos papeles
briefing-keep-or-give = El { commander } se las queda todas, o se las da todas a alguien que quiera; si las da, { radio.el } solo funciona antes de la baza 1
briefing-agree = La tripulación acuerda quién las toma todas
briefing-unseen = El { commander } se las da todas, sin verlas, a otra persona
briefing-twist-draw = Tras la baza 1, cada cual roba una carta a quien tiene a su derecha
briefing-twist-last-in-last-trick = La tarea Ω debe ganarse en la última baza
briefing-twist-terrain = El terreno decide cómo funciona { radio.el }
briefing-no-radio = Sin { radio }
briefing-no-marks = { CAPITAL(radio.el) } muestra una carta, pero no si es la más alta, la más baja o la única
briefing-radio-from = Sin { radio } hasta justo antes de la baza { $trick }
briefing-radio-until = { CAPITAL(radio) } solo antes de la baza { $trick }
briefing-radio-shared =
    La tripulación comparte { $count } { $count ->
        [one] ficha
       *[other] fichas
    } de { radio }
