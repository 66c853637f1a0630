replay-byline =
    { $kind ->
        [line] Ein Siegweg
       *[replay] Analyse
    }
replay-trick = Stich { $trick }
replay-hands = Die Hände
alt-hand = { NAME($seat) } hat { CARDS($cards, type: "commas") }

debrief-won = **Es war zu gewinnen, und ihr habt gewonnen.**
debrief-busy = **Ich kann nicht sagen**, ob es zu gewinnen war: Der Solver ist beschäftigt. Frag gleich noch einmal.
debrief-no-task =
    { $game ->
        [academy] Die Runde endete, bevor eine Aufgabe gewählt war.
       *[other] Der Versuch endete, bevor es etwas zu gewinnen gab.
    }
debrief-winnable =
    { $game ->
        [academy] **Ja, diese Aufgabe war mit diesen Händen zu schaffen.**
       *[other] **Ja, mit dieser Aufgabenwahl war es zu gewinnen.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **Nein, diese Aufgabe war mit diesen Händen nicht zu schaffen**, egal wie ihr gespielt hättet.
       *[other] **Nein, mit dieser Aufgabenwahl war es nicht zu gewinnen**, egal wie ihr gespielt hättet.
    }
debrief-unknown =
    { $game ->
        [academy] **Ich konnte nicht rechtzeitig klären**, ob diese Aufgabe mit diesen Händen zu schaffen war.
       *[other] **Ich konnte nicht rechtzeitig klären**, ob es mit dieser Aufgabenwahl zu gewinnen war.
    }
debrief-undrafted = Die Crew hat aufgegeben, bevor die Aufgaben verteilt waren.
debrief-turning =
    { WHO($seat) ->
        [you] Gekippt ist es in Stich { $trick }, als du { CARD($played) } gespielt hast. Mit { CARD($better) } wäre es noch gegangen.
        [dummy] Gekippt ist es in Stich { $trick }, als der Dummy { CARD($played) } gespielt hat. Mit { CARD($better) } wäre es noch gegangen.
       *[other] Gekippt ist es in Stich { $trick }, als { NAME($seat) } { CARD($played) } gespielt hat. Mit { CARD($better) } wäre es noch gegangen.
    }
debrief-avoidable = Das war von diesem Platz aus zu erkennen.
debrief-fair = Von diesem Platz aus war es aber eine vernünftige Wahl.
debrief-turning-gave-up = Es war noch zu gewinnen, als die Crew in Stich { $trick } aufgab.
debrief-turning-unknown = Ich konnte nicht rechtzeitig klären, wo es gekippt ist.
debrief-other-draft = Mit anderen Entscheidungen vor dem ersten Ausspiel war es zu gewinnen: siehe Siegweg.
debrief-other-draft-unknown = Ich konnte nicht klären, ob es mit anderen Entscheidungen zu gewinnen war.
debrief-no-other-draft = Mit diesen Händen hätte auch keine andere Aufgabenwahl gewonnen.
debrief-caveat = Hier liegen alle Hände offen, anders als im Spiel. Die im Rückblick beste Karte war am Tisch vielleicht reines Raten.
debrief-record = Das Protokoll dieses Spiels, lesbar mit `crew referee` und `crew solve`.

debrief-step =
    { $kind ->
        [line] Ein Siegweg: Stich { $trick } von { $tricks }
       *[replay] Verlauf: Stich { $trick } von { $tricks }
    }
debrief-button =
    .ask-again = Neu fragen
    .line = Siegweg
    .replay = Verlauf
    .practice = Ab hier üben
    .record = Protokoll
    .previous = Zurück
    .next = Weiter
    .back = Zur Analyse
