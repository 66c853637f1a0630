outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **Die Stufe-{ $level }-Aufgabe von { NAME($seat) } kommt auf die Ablage:** { $task }
outcome-face-down = Die Stufe-{ $level }-Aufgabe von { NAME($seat) } wird wieder verdeckt: { $task }
outcome-round-given-up = 💥 **Die Crew hat diese Runde aufgegeben.**
outcome-detour = Die Crew steht weiter bei Mission { $place }.
outcome-table-closed = Dieser Tisch ist geschlossen.

outcome-next-mission = Nächste Mission
outcome-next-round = Nächste Runde
outcome-new-training = Neues Training
outcome-try-again = Neuer Versuch
outcome-play-again = Noch einmal
outcome-same-tasks = Gleiche Aufgaben
outcome-back-to-place = Zurück zu Mission { $place }
outcome-move-place = Crew auf { $next } setzen
outcome-debrief = Analyse
outcome-logbook = Logbuch
outcome-change-seats = Plätze ändern

finale-campaign = 🏆 { TEXT($crew) }: { game-name } ist durchgespielt!
finale-campaign-figures =
    Im Logbuch { $missions ->
        [one] steht { $missions } gewonnene Mission
       *[other] stehen { $missions } gewonnene Missionen
    }, in { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuchen
    }. Gut gemacht, ihr alle.
finale-training = 🎓 Training geschafft!
finale-training-figures =
    { TEXT($crew) }: alle { $tasks } Aufgaben in { $rounds } Runden abgelegt, **{ $score ->
        [0] ohne verlorene Runde
        [one] mit { $score } verlorenen Runde
       *[other] mit { $score } verlorenen Runden
    }**.
finale-crew-best =
    { $standing ->
        [first] Es ist das erste Training der Crew mit dieser Spielerzahl.
        [better] 🏅 Das schlägt den Crew-Rekord von { $best }!
        [equal] Das stellt den Crew-Rekord von { $best } ein.
       *[worse] Noch zu schlagen: der Crew-Rekord von { $best }.
    }
finale-server-best =
    { $standing ->
        [first] Es ist das erste auf dem Server mit dieser Spielerzahl.
        [better] 🏅 Das schlägt den Server-Rekord von { $best }!
        [equal] Das stellt den Server-Rekord von { $best } ein.
       *[worse] Noch zu schlagen: der Server-Rekord von { $best }.
    }
finale-assisted = KI, lösbare Verteilungen oder Rückgängig haben geholfen, daher wird es nur mit ebensolchen verglichen.
finale-no-crew = Die Crew
