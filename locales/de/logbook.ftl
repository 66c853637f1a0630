logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
       *[other] { TEXTS($names, type: "commas") } und { $more } weitere
    }
logbook-page = Seite { $page } von { $pages }
logbook-previous = Zurück
logbook-next = Weiter
logbook-crews =
    { $more ->
        [0] Crews auf diesem Server: { TEXTS($names, type: "commas") }
       *[other] Crews auf diesem Server: { TEXTS($names, type: "commas") } und { $more } weitere, zu finden mit der Option crew
    }
logbook-no-crews = Auf diesem Server gibt es noch keine Crews.
logbook-no-crew = Du bist hier noch in keiner Crew: `/play` gründet eine.
logbook-tag =
    .ai = mit KI
    .covered = KI als Vertretung
    .guest = mit Gast
    .challenge = Challenge zu dritt
    .all-tricks = alle Stiche sichtbar
    .all-tokens = fünf Marker
    .winnable = lösbare Verteilungen
    .assisted = mit Rückgängig oder Tipps
    .by-hand = von Hand eingetragen

logbook-mission = Mission { $mission }
logbook-attempts =
    { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuche
    }
    .dat =
        { $attempts ->
            [one] { $attempts } Versuch
           *[other] { $attempts } Versuchen
        }
logbook-distress = 🆘 Notruf
logbook-missions-won = **{ $won } von { $all } Missionen** gewonnen
logbook-distress-signals =
    { $count ->
        [one] { $count } Notruf
       *[other] { $count } Notrufe
    }
logbook-complete = 🏆 abgeschlossen
logbook-next-mission = als Nächstes: Mission { $mission }
logbook-first-try = 🎯 { $won } von { $of } auf Anhieb gewonnen
logbook-streak = 🔥 { $streak } in Folge
logbook-hardest = 🧗 am schwersten: Mission { $mission }, { logbook-attempts }
logbook-one-offs = Freie Spiele: { $won } von { $played } gewonnen

logbook-failed-rounds =
    { $failed ->
        [one] { $failed } verlorene Runde
       *[other] { $failed } verlorene Runden
    }
logbook-training =
    { $left ->
        [one] **Läuft, für { $players } Personen:** noch { $left } Aufgabe · bisher { logbook-failed-rounds }
       *[other] **Läuft, für { $players } Personen:** noch { $left } Aufgaben · bisher { logbook-failed-rounds }
    }
logbook-no-training = Es läuft kein Training. Beginne eines mit `/play game:academy`.
logbook-best = Rekord für { $players } Personen: **{ $crew }** (Server: { $server })
    .assisted = Rekord mit Hilfe, für { $players } Personen: { $crew } (Server: { $server })
logbook-players = { $players } Personen

logbook-entered =
    { $won ->
        [true] **{ TEXT($crew) }**, { game-name }: Mission { $mission } ist von Hand eingetragen, gewonnen in { logbook-entered.attempts }.
       *[false] **{ TEXT($crew) }**, { game-name }: Mission { $mission } ist von Hand eingetragen, noch offen nach { logbook-entered.attempts }.
    } Weiter geht es mit Mission { $next }.
    .attempts =
        { $distress ->
            [true] { logbook-attempts.dat }, plus einem für den Notruf
           *[false] { logbook-attempts.dat }
        }
logbook-entered-through = **{ TEXT($crew) }**, { game-name }: Alle Missionen bis { $mission } gelten als gewonnen. Weiter geht es mit Mission { $next }.
logbook-earlier-won = Alle früheren Missionen gelten als gewonnen.
logbook-struck-out = **{ TEXT($crew) }**, { game-name }: Mission { $mission } ist gestrichen. Weiter geht es mit Mission { $next }.
logbook-new-crew = Das ist eine neue Crew. Um die anderen aufzunehmen, nutze `/play` mit dieser Crew, lass sie „Mitspielen“ drücken und drück „Gemeinsam weiter“.
logbook-exported = Alle Versuche der Crew **{ TEXT($crew) }**, in allen drei Spielen.
logbook-renamed = Die Crew heißt jetzt **{ TEXT($crew) }**.
logbook-disband = Auflösen
    .question = Das löscht **{ TEXT($crew) }** samt Logbuch, für alle Mitglieder. Sie werden informiert und können es { $days } Tage lang rückgängig machen.
    .done = Die Crew **{ TEXT($crew) }** ist aufgelöst und ihr Logbuch gelöscht.
logbook-left = Du hast die Crew **{ TEXT($crew) }** verlassen. Ein Mitglied kann dich an ihrem Tisch wieder aufnehmen.
    .last = Du hast die Crew **{ TEXT($crew) }** verlassen. Sie hat keine Mitglieder mehr und wird in { $days } Tagen samt Logbuch gelöscht.
logbook-removed = { TEXT($member) } ist nicht mehr Mitglied der Crew **{ TEXT($crew) }**.
