map-score = { $won } de { $missions } ganadas
map-attempts = { $attempts }×
map-key =
    .won = ganada
    .tried = aún no
    .next = próxima
    .distress = socorro
    .attempts = 2× = 2 intentos
map-training-score =
    { $done } de { $tasks } hechas · { $failures } { $failures ->
        [one] ronda fallida
       *[other] rondas fallidas
    }
map-level-state =
    { $isDone ->
        [true] hecho
       *[false] falta
    }
map-level-failures =
    { $failures } { $failures ->
        [one] fallo
       *[other] fallos
    }
