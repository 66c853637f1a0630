more-mission =
    { $game ->
        [academy] Was verlangt diese Runde?
       *[other] Was verlangt diese Mission?
    }
more-past-tricks = Frühere Stiche
more-past-rounds = Frühere Runden
more-refresh = Neu laden
more-leaving = Aufhören

leaving-leave = **Den Tisch verlassen.** Dein Platz bleibt samt Hand frei für jemand anderen oder eine KI.
    .between = **Den Tisch verlassen.** Die anderen kehren zur Platzwahl zurück.
    .label = Verlassen
leaving-give-up = **{ CAPITAL(attempt.acc) } aufgeben.** Alle Anwesenden müssen zustimmen, und es zählt als verloren.
    .label = Aufgeben
leaving-close = **Den Tisch schließen.** Dafür braucht es eine Mehrheit oder „Kanäle verwalten“. Ist schon eine Karte gespielt, zählt es als Aufgeben.
    .between = **Den Tisch schließen.** Dafür braucht es den Host oder eine Mehrheit. Die Crew behält ihren Stand, und mit `/play` geht es dort weiter.
    .label = Tisch schließen
leaving-open-seat = Platz einer abwesenden Person freigeben
    .option = Braucht die Mehrheit der anderen

motion-tally =
    { $motion ->
        [give-up] 🗳️ { NAME($seat) } schlägt vor, { attempt.acc } aufzugeben: { $ayes } von { $needed } dafür.
        [close] 🗳️ { NAME($seat) } schlägt vor, den Tisch zu schließen: { $ayes } von { $needed } dafür.
        [cover] 🗳️ { NAME($seat) } schlägt vor, dass eine KI { NAME($target) } vertritt: { $ayes } von { $needed } dafür.
       *[open-seat] 🗳️ { NAME($seat) } schlägt vor, den Platz von { NAME($target) } freizugeben: { $ayes } von { $needed } dafür.
    }
motion-passes = Bleibt es dabei, ist der Vorschlag { $time } angenommen.
motion-fails = Bleibt es dabei, verfällt der Vorschlag { $time }.
motion-untold = { NAME($target) } wird erst informiert und bekommt Zeit für den Zug.
motion-agree = Dafür
motion-refuse = Dagegen
motion-withdraw = Zurückziehen

past-none = Noch keine.
past-trick = **{ $number }** { NAME($leader) } eröffnete: { $cards } → { NAME($winner) }
past-round =
    { $won ->
        [true] **{ $number }** ✅ { NAME($seat) }, Stufe { $level }: { $task }
       *[false] **{ $number }** ❌ { NAME($seat) }, Stufe { $level }: { $task }
    }
past-round-given-up = **{ $number }** ❌ Aufgegeben, bevor eine Aufgabe gewählt war
past-rounds-earlier =
    { $rounds ->
        [one] Nach { $rounds } früheren Runde:
       *[other] Nach { $rounds } früheren Runden:
    }
past-discarded = 🗑️ Auf Stufe { $level } unmöglich, daher ersetzt: { $task }
