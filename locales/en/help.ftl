### /rules, and the help for a mission. The rules are in our own words.

## How a question is read. Each is a list, parted by commas.

help-search =
    .filler-words = a, about, an, and, are, at, be, can, could, did, do, does, explain, for, get, happens, has, have, how, i, if, im, in, is, it, its, just, me, mean, means, my, of, on, or, our, please, should, that, the, there, this, to, us, we, what, whats, when, which, why, with, work, works, you, your
    .numbers = one, two, three, four, five, six, seven, eight, nine, ten
    .endings = ing, ed, e, s
    .mission = mission, m, lvl
    .task = task, t
    .planet-nine = planet nine, planet 9, planetnine, p 9, pn
    .deep-sea = deep sea, deepsea, ds
    .academy = deep sea academy, academy

## Missions and tasks

help-mission = { game-name } mission { $mission }
    .suggestion = { help-mission }: { $briefing }
    .need = - { $need }.
help-task = Deep Sea task { $task }
    .label = Task { $task }
    .suggestion = Task { $task }: { $text }
    .text = { $text }.
    .with-seats = With { $seats } seats: { $text }.
    .not-captain = It is never the captain’s own.
    .difficulty = Difficulty with 3, 4 or 5 seats: { LIST($difficulties, type: "commas") }.
    .numbers = A number means a colour card, never a submarine. A card left unplayed is won by nobody.
