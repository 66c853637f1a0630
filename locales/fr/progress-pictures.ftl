map-score = { $won } sur { $missions }
map-attempts = { $attempts }×
map-key =
    .won = réussie
    .tried = tentée
    .next = à suivre
    .distress = SOS
    .attempts = 2× = 2 essais
map-training-score = { $done } sur { $tasks } · { $failures } { $failures ->
        [one] manche ratée
       *[other] manches ratées
    }
map-level-state =
    { $isDone ->
        [true] fait
       *[false] à faire
    }
map-level-failures = { $failures } { $failures ->
        [one] échec
       *[other] échecs
    }
