briefing-sentence = { $line }.
briefing-paragraph = { $before } { $next }

briefing-academy = Erfüllt eine Aufgabe, mit genau so vielen Stichen, wie ihre Stufe angibt
briefing-difficulty = Erfüllt Aufgaben mit der Gesamtschwierigkeit { $difficulty }
briefing-tasks =
    { $count ->
        [one] Erfüllt { $count } Aufgabe
       *[other] Erfüllt { $count } Aufgaben
    }
briefing-arrows = Erfüllt { $count } Aufgaben, { $tokens } davon in der Reihenfolge ihrer Pfeile
briefing-all-numbered = Erfüllt { $count } Aufgaben in der Reihenfolge ihrer Nummern
briefing-numbered = Erfüllt { $count } Aufgaben, die ersten { $tokens } in der Reihenfolge ihrer Nummern
briefing-first = Erfüllt { $count } Aufgaben, zuerst die mit Marker 1
briefing-omega = Erfüllt { $count } Aufgaben, zuletzt die mit Marker Ω
briefing-first-and-omega = Erfüllt { $count } Aufgaben, zuerst die mit Marker 1 und zuletzt die mit Ω

briefing-swap = Der { commander } darf zwei Marker tauschen
briefing-shift = Der { commander } darf einen Marker auf eine Aufgabe ohne Marker legen
briefing-locate = Gewählt ist, wer links von der Person mit { CARD($card) } sitzt
briefing-commander-none = Der { commander } nimmt keine Aufgabe
briefing-commander-hardest = Der { commander } nimmt zuerst die schwerste Aufgabe
briefing-one-volunteer = Eine Person nimmt freiwillig alle
briefing-two-volunteers = Zwei Freiwillige teilen sie sich
briefing-claim = Verteilt sie, wie ihr wollt
briefing-one-by-one = Der { commander } verteilt sie einzeln
briefing-silence = Der { commander } bestimmt, wer ohne { radio } spielt
briefing-choose = Der { commander } wählt eine andere Person
briefing-roles = Der { commander } vergibt zwei Rollen
briefing-keep-or-give = Der { commander } behält alle oder gibt alle an jemanden ab, der sie will; bei Abgabe geht { radio } nur vor Stich 1
briefing-agree = Die Crew einigt sich, wer alle nimmt
briefing-unseen = Der { commander } gibt alle ungesehen einer anderen Person

briefing-twist-draw = Nach Stich 1 ziehen alle eine Karte von der Person rechts
briefing-twist-last-in-last-trick = Die Ω-Aufgabe muss im letzten Stich erfüllt werden
briefing-twist-terrain = Das Gelände bestimmt die { radio }regeln

briefing-no-radio = Kein { radio }
briefing-no-marks = { CAPITAL(radio.the) } zeigt eine Karte, aber nicht, ob sie die höchste, niedrigste oder einzige ist
briefing-radio-from = Kein { radio } bis direkt vor Stich { $trick }
briefing-radio-until = { CAPITAL(radio) } nur vor Stich { $trick }
briefing-radio-shared = Die Crew teilt sich { $count } { radio }marker
