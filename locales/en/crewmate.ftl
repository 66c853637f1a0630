### Why the AI chooses a card. `$card` is that card, and `$task` a card that `$seat` must win.

## What holds wherever the hidden cards lie

ai-only-card = { CARD($card) } is the only card that may be played.
ai-all-alike = The cards that may be played all come to the same thing.
ai-all-lose = No card can save this trick.
ai-others-lose = Any card but { CARD($card) } loses the attempt in this trick.
ai-rival-loses = { CARD($rival) } is sure to lose the attempt in this trick, and { CARD($card) } is not.
ai-wins-now = After { CARD($card) }, the crew can win with this trick, wherever the other cards lie.
ai-sure-own-card =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and can win the trick with it.
       *[other] { NAME($seat) } needs { CARD($task) }, and can win the trick with it.
    }
ai-sure-takes =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and { CARD($card) } takes it.
       *[other] { NAME($seat) } needs { CARD($task) }, and { CARD($card) } takes it.
    }
ai-sure-winning =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and are winning this trick.
       *[other] { NAME($seat) } needs { CARD($task) }, and is winning this trick.
    }
ai-sure-shown =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and have shown { CARD($shown) }.
       *[other] { NAME($seat) } needs { CARD($task) }, and has shown { CARD($shown) }.
    }
ai-sure-overtakes =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and must have a card that takes it.
       *[other] { NAME($seat) } needs { CARD($task) }, and must have a card that takes it.
    }
ai-sure-goal =
    { WHO($seat) ->
        [you] After { CARD($card) }, this trick can give you what your task needs.
       *[other] After { CARD($card) }, this trick can give { NAME($seat) } what their task needs.
    }

## Guesses

ai-tries-own =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and { CARD($card) } may well win this trick.
       *[other] { NAME($seat) } needs { CARD($task) }, and { CARD($card) } may well win this trick.
    }
ai-offers-task =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and may well win this trick.
       *[other] { NAME($seat) } needs { CARD($task) }, and may well win this trick.
    }
ai-leaves-trick =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and { CARD($card) } leaves the trick to you.
       *[other] { NAME($seat) } needs { CARD($task) }, and { CARD($card) } leaves the trick to them.
    }
ai-keeps-task-back =
    { WHO($seat) ->
        [you] You need { CARD($task) }, but cannot count on this trick, so it is kept back.
       *[other] { NAME($seat) } needs { CARD($task) }, but cannot count on this trick, so it is kept back.
    }
ai-rival-risks-task =
    { WHO($seat) ->
        [you] { CARD($rival) } could cost you your task in this trick.
       *[other] { CARD($rival) } could cost { NAME($seat) } their task in this trick.
    }
ai-rival-risks-mission = { CARD($rival) } could break the mission’s own rule in this trick.
ai-helps-goal =
    { WHO($seat) ->
        [you] With { CARD($card) } in it, this trick would count toward your task.
       *[other] With { CARD($card) } in it, this trick would count toward { NAME($seat) }’s task.
    }
ai-saves-tricks =
    { WHO($seat) ->
        [you]
            { $count ->
                [0] You may win no more tricks, and { CARD($card) } does not win this one.
                [one] You may win only one more trick, and { CARD($card) } does not use it up.
               *[other] You may win only { $count } more tricks, and { CARD($card) } does not use one up.
            }
       *[other]
            { $count ->
                [0] { NAME($seat) } may win no more tricks, and { CARD($card) } does not win this one.
                [one] { NAME($seat) } may win only one more trick, and { CARD($card) } does not use it up.
               *[other] { NAME($seat) } may win only { $count } more tricks, and { CARD($card) } does not use one up.
            }
    }
ai-draws-out =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and leading { CARD($card) } may draw it out.
       *[other] { NAME($seat) } needs { CARD($task) }, and leading { CARD($card) } may draw it out.
    }
ai-leads-low =
    { WHO($seat) ->
        [you] You need { CARD($task) }, and a low lead of its colour lets you win.
       *[other] { NAME($seat) } needs { CARD($task) }, and a low lead of its colour lets them win.
    }
ai-empties-colour =
    { WHO($seat) ->
        [you] { CARD($card) } is the hand’s last of its colour, so { CARD($task) } can be discarded to you later.
       *[other] { CARD($card) } is the hand’s last of its colour, so { CARD($task) } can be discarded to { NAME($seat) } later.
    }
ai-keeps-needed =
    { WHO($seat) ->
        [you] { CARD($card) } saves { CARD($rival) }, which your task may need.
       *[other] { CARD($card) } saves { CARD($rival) }, which { NAME($seat) }’s task may need.
    }
ai-keeps-trump = { CARD($card) } saves { CARD($rival) } for a trick that needs it.
ai-best-odds = Over the ways that the hidden cards may lie, { CARD($card) } gives the best chance.

## The turning card, judged on sampled layouts of the hidden cards

ai-more-layouts = Of { $layouts } ways that the hidden cards might lie, { CARD($card) } leaves a win in { $better }, and { CARD($rival) } in { $played }.
ai-fair-guess = Of { $layouts } ways that the hidden cards might lie, { CARD($card) } leaves a win in { $played }, and no card that would have won does much better.
