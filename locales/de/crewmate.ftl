ai-only-card = { CARD($card) } ist die einzige erlaubte Karte.
ai-all-alike = Alle erlaubten Karten laufen aufs Gleiche hinaus.
ai-all-lose = Keine Karte kann diesen Stich retten.
ai-others-lose = Mit jeder Karte außer { CARD($card) } ist der Versuch in diesem Stich verloren.
ai-rival-loses = Mit { CARD($rival) } ist der Versuch in diesem Stich sicher verloren, mit { CARD($card) } nicht.
ai-wins-now = Nach { CARD($card) } kann die Crew mit diesem Stich gewinnen, egal wie die anderen Karten sitzen.
ai-sure-own-card =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und kannst damit den Stich gewinnen.
       *[other] { NAME($seat) } braucht { CARD($task) } und kann damit den Stich gewinnen.
    }
ai-sure-takes =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) }, und { CARD($card) } holt die Karte.
       *[other] { NAME($seat) } braucht { CARD($task) }, und { CARD($card) } holt die Karte.
    }
ai-sure-winning =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und liegst in diesem Stich vorn.
       *[other] { NAME($seat) } braucht { CARD($task) } und liegt in diesem Stich vorn.
    }
ai-sure-shown =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und hast { CARD($shown) } gezeigt.
       *[other] { NAME($seat) } braucht { CARD($task) } und hat { CARD($shown) } gezeigt.
    }
ai-sure-overtakes =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und hast sicher eine Karte, die sie holt.
       *[other] { NAME($seat) } braucht { CARD($task) } und hat sicher eine Karte, die sie holt.
    }
ai-sure-goal =
    { WHO($seat) ->
        [you] Nach { CARD($card) } kann dir dieser Stich bringen, was deine Aufgabe braucht.
       *[other] Nach { CARD($card) } kann dieser Stich bringen, was die Aufgabe von { NAME($seat) } braucht.
    }
ai-tries-own =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) }, und { CARD($card) } hat gute Chancen auf diesen Stich.
       *[other] { NAME($seat) } braucht { CARD($task) }, und { CARD($card) } hat gute Chancen auf diesen Stich.
    }
ai-offers-task =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und hast gute Chancen auf diesen Stich.
       *[other] { NAME($seat) } braucht { CARD($task) } und hat gute Chancen auf diesen Stich.
    }
ai-leaves-trick =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) }, und { CARD($card) } überlässt dir den Stich.
       *[other] { NAME($seat) } braucht { CARD($task) }, und { CARD($card) } macht den Stich nicht streitig.
    }
ai-keeps-task-back =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) }, doch dieser Stich ist unsicher, also bleibt die Karte auf der Hand.
       *[other] { NAME($seat) } braucht { CARD($task) }, doch dieser Stich ist unsicher, also bleibt die Karte auf der Hand.
    }
ai-rival-risks-task =
    { WHO($seat) ->
        [you] { CARD($rival) } könnte dich in diesem Stich deine Aufgabe kosten.
       *[other] { CARD($rival) } könnte { NAME($seat) } in diesem Stich die Aufgabe kosten.
    }
ai-rival-risks-mission = { CARD($rival) } könnte in diesem Stich die Sonderregel der Mission brechen.
ai-helps-goal =
    { WHO($seat) ->
        [you] Mit { CARD($card) } darin würde dieser Stich für deine Aufgabe zählen.
       *[other] Mit { CARD($card) } darin würde dieser Stich für die Aufgabe von { NAME($seat) } zählen.
    }
ai-draws-out =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) }, und { CARD($card) } auszuspielen kann die Karte herauslocken.
       *[other] { NAME($seat) } braucht { CARD($task) }, und { CARD($card) } auszuspielen kann die Karte herauslocken.
    }
ai-leads-low =
    { WHO($seat) ->
        [you] Du brauchst { CARD($task) } und kannst gewinnen, wenn die Farbe niedrig ausgespielt wird.
       *[other] { NAME($seat) } braucht { CARD($task) } und kann gewinnen, wenn die Farbe niedrig ausgespielt wird.
    }
ai-empties-colour =
    { WHO($seat) ->
        [you] { CARD($card) } ist die letzte Handkarte dieser Farbe, also lässt sich { CARD($task) } später für dich abwerfen.
       *[other] { CARD($card) } ist die letzte Handkarte dieser Farbe, also lässt sich { CARD($task) } später für { NAME($seat) } abwerfen.
    }
ai-keeps-needed =
    { WHO($seat) ->
        [you] { CARD($card) } schont { CARD($rival) }: Die Karte kann für deine Aufgabe nötig sein.
       *[other] { CARD($card) } schont { CARD($rival) }: Die Karte kann für die Aufgabe von { NAME($seat) } nötig sein.
    }
ai-saves-tricks =
    { WHO($seat) ->
        [you]
            { $count ->
                [0] Du darfst keinen Stich mehr gewinnen, und { CARD($card) } gewinnt diesen nicht.
                [one] Du darfst nur noch einen Stich gewinnen, und { CARD($card) } verbraucht ihn nicht.
               *[other] Du darfst nur noch { $count } Stiche gewinnen, und { CARD($card) } verbraucht keinen davon.
            }
       *[other]
            { $count ->
                [0] { NAME($seat) } darf keinen Stich mehr gewinnen, und { CARD($card) } gewinnt diesen nicht.
                [one] { NAME($seat) } darf nur noch einen Stich gewinnen, und { CARD($card) } verbraucht ihn nicht.
               *[other] { NAME($seat) } darf nur noch { $count } Stiche gewinnen, und { CARD($card) } verbraucht keinen davon.
            }
    }
ai-keeps-trump = { CARD($card) } schont { CARD($rival) } für einen Stich, der Trumpf braucht.
ai-best-odds = Über alle möglichen Lagen der verdeckten Karten bietet { CARD($card) } die beste Chance.

ai-more-layouts = Von { $layouts } denkbaren Kartenlagen bleibt der Sieg mit { CARD($card) } in { $better } möglich, mit { CARD($rival) } in { $played }.
ai-fair-guess = Von { $layouts } denkbaren Kartenlagen bleibt der Sieg mit { CARD($card) } in { $played } möglich, und keine Karte, die gewonnen hätte, ist viel besser.
