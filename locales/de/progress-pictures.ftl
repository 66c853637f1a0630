map-score = { $won }/{ $missions } gewonnen
map-attempts = { $attempts }×
map-key =
    .won = Sieg
    .tried = offen
    .next = folgt
    .distress = Notruf
    .attempts = 2× = 2 Versuche
map-training-score =
    { $failures ->
        [one] { $done }/{ $tasks } erfüllt · { $failures } Runde verloren
       *[other] { $done }/{ $tasks } erfüllt · { $failures } Runden verloren
    }
map-level-state =
    { $isDone ->
        [true] fertig
       *[false] offen
    }
map-level-failures = { $failures }× verloren
