map-score = Vencidas: { $won }/{ $missions }
map-attempts = { $attempts }×
map-key =
    .won = vencida
    .tried = ainda não
    .next = próxima
    .distress = SOS
    .attempts = 2× = 2 tentativas
map-training-score =
    { $failures ->
        [1] { $done } de { $tasks } feitas · { $failures } derrota
       *[other] { $done } de { $tasks } feitas · { $failures } derrotas
    }
map-level-state =
    { $isDone ->
        [true] feito
       *[false] falta
    }
map-level-failures =
    { $failures ->
        [1] { $failures } falha
       *[other] { $failures } falhas
    }
