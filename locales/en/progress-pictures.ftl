### The logbook's pictures: a campaign's map, and a training's levels.

map-score = { $won } of { $missions } won
map-attempts = { $attempts }×
map-key =
    .won = won
    .tried = not yet
    .next = next
    .distress = distress
    .attempts = 2× = 2 attempts
map-training-score =
    { $failures ->
        [one] { $done } of { $tasks } done · { $failures } failed round
       *[other] { $done } of { $tasks } done · { $failures } failed rounds
    }
map-level-state =
    { $isDone ->
        [true] done
       *[false] to do
    }
map-level-failures = { $failures } failed
