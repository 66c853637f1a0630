play-lead =
    { WHO($seat) ->
        [dummy] Du bist dran: Spiel für den Dummy aus.
       *[other] Du bist dran: Spiel eine Karte aus.
    }
play-follow =
    { WHO($seat) ->
        [dummy] Du bist dran: Bediene { SUIT($suit) } für den Dummy.
       *[other] Du bist dran: Bediene { SUIT($suit) }.
    }
play-any =
    { WHO($seat) ->
        [dummy] Du bist dran: freie Wahl für den Dummy.
       *[other] Du bist dran: Spiel eine beliebige Karte.
    }
play-send =
    { WHO($seat) ->
        [dummy] Schieb eine Karte des Dummys zu { WHO($to) ->
                [you] dir
               *[other] { NAME($to) }
            }.
       *[other] Schieb eine Farbkarte zu { NAME($to) }.
    }
play-held = Das Ausspiel wartet auf dich: { radio } oder weiter.
play-shuffling = Ich mische, bis eine Verteilung sicher lösbar ist…
play-waiting =
    { $phase ->
        [tokens] Warten auf **{ NAMES($seats) }**: Marker festlegen.
        [poll] Warten auf **{ NAMES($seats) }**: dem { commander.dat } antworten.
        [volunteer] Warten auf **{ NAMES($seats) }**: melden oder ablehnen.
        [name] Warten auf **{ NAMES($seats) }**: jemanden wählen.
        [draft] Warten auf **{ NAMES($seats) }**: Aufgabe nehmen.
        [claim] Warten auf **{ NAMES($seats) }**: Aufgaben verteilen.
        [announce] Warten auf **{ NAMES($seats) }**: ansagen oder passen.
        [predict] Warten auf **{ NAMES($seats) }**: Stiche vorhersagen.
        [ready] Warten auf **{ NAMES($seats) }**: bereit melden.
        [steer] Warten auf **{ NAMES($seats) }**: Richtung wählen.
        [distress] Warten auf **{ NAMES($seats) }**: Karte schieben.
       *[other] Warten auf **{ NAMES($seats) }**.
    }
play-waiting-lead = Warten auf das Ausspiel von **{ NAME($seat) }**.
play-waiting-dummy = Warten auf **{ NAME($seat) }** (für den Dummy).
play-waiting-floor = Alle haben gepasst, also muss jetzt **{ NAMES($seats, type: "or") }** eine Aufgabe ansagen.
play-paused = { radio }pause für **{ NAMES($seats) }**.
play-pause-ends = ⏸️ Die Pause endet { $time }.

play-where = { TEXT($crew) } in { $channel }
play-as-of = Stand: { $time }
play-refused = ⚠️ **{ $reason }**
play-warning = ⚠️ { $warning }
play-secret-prediction = 🔒 Deine geheime Vorhersage: { $tricks }. Bisher gewonnen: { $won }.
play-dummy-prediction = 🔒 Geheime Vorhersage des Dummys: { $tricks }. Bisher gewonnen: { $won }.
play-held-task =
    { $known ->
        [true] 👁️ { $task }
       *[false] 🔒 { $task }
    }
    .level = **Stufe { $level }** { play-held-task }
play-seat-gone = Du hast an diesem Tisch keinen Platz mehr.
play-in-lobby = Am Tisch in { $channel } läuft die Platzwahl. Deine Hand kommt beim Start.
play-start = Start
play-radio = { CAPITAL(radio) }
play-pause = Pause
play-resume = Weiter
play-more = Mehr
play-back = Zurück

radio-ask-now = 📡 Welche Karte zeigst du der Crew jetzt?
radio-ask-later = 📡 Welche Karte zeigst du vor dem nächsten Stich?
radio-ask-from = 📡 Welche Karte zeigst du vor Stich { $trick }?
radio-ask-unmarked = Die Crew sieht die Karte, aber nicht ihre Markierung.
radio-ask-any = 📡 Jede davon lässt sich vormerken. Gezeigt wird sie nur, wenn sie dann deine höchste, niedrigste oder einzige ihrer Farbe ist.
radio-card =
    { $mark ->
        [highest] { $rank } höchste
        [lowest] { $rank } tiefste
       *[only] { $rank } einzige
    }
radio-other-card = Andere Karte
radio-disarm = Doch nichts zeigen

board-my-hand = Meine Hand
board-invitation = { TEXT($crew) }: Drückt zum Spielen **{ board-my-hand }**.
board-asleep = 💤 Keine Erinnerungen mehr, bis jemand einen Button drückt.
board-open-seat = 🪑 Ein Platz ist frei. Wer einsteigt, bekommt dessen Hand und Aufgaben.
board-join = Mitspielen
board-add-ai = KI dazu
board-link = Zum Brett
board-closed = Dieser Tisch ist geschlossen. `/play` öffnet einen neuen.
board-title = { game-name } · { $title }
board-training = Training

text-table-on-offer = Zur Wahl
text-table-difficulty = Schwierigkeit { $difficulty }
text-table-levels = Stufen { LIST($levels, type: "commas") }
text-table-stacks = Karten des Dummys

notice-occasion =
    { $about ->
        [turn] Du bist dran
        [nudge] Deine Crew stupst dich an: Du bist dran
        [own-seat] Deine Crew stimmt über deinen Platz ab: Mach deinen Zug, um ihn zu behalten
        [stall] Jemand meldet sich nicht mehr
        [start] Die anderen sind da und warten, dass du startest
        [vote] Deine Crew stimmt ab
        [ending] { CAPITAL(attempt.nom) } ist vorbei
        [seat] Der Tisch wartet, bis ein freier Platz besetzt ist
       *[deal] Deine Karten sind da
    }
notice-headline =
    { $urgency ->
        [reminder] Erinnerung: { notice-occasion } ({ TEXT($crew) }, { $title }).
        [last] Letzte Erinnerung: { notice-occasion } ({ TEXT($crew) }, { $title }).
       *[first] { notice-occasion } ({ TEXT($crew) }, { $title }).
    }
notice-too-long = Drück „{ board-my-hand }“, um den Tisch und deine Karten zu sehen.

play-folded = Deine Hand, Stand { $time }. „Neu laden“ zeigt den Tisch.
play-replaced = Deine Hand ist jetzt in einer anderen Ansicht.
play-landing = { CARD($card) } wird gespielt…
play-undo = Rückgängig
