topic-basics =
    { $game ->
        [academy]
            - Ihr gewinnt oder verliert gemeinsam und dürft nicht über eure Karten reden.
            - In jeder Runde spielt die Crew für die Aufgabe einer Person, etwa „Gewinne Blau 3“.
            - In einen Stich legen alle eine Karte, wenn sie können in der ausgespielten Farbe.
            - Die höchste Karte dieser Farbe gewinnt ihn, außer es liegt { trump.a } darin. Wer gewinnt, spielt neu aus.
            - Wer die Aufgabe hat, muss sie erfüllen und genau so viele Stiche gewinnen, wie ihre Stufe angibt.
       *[other]
            - Ihr gewinnt oder verliert gemeinsam und dürft nicht über eure Karten reden.
            - Eine Mission verteilt Aufgaben, etwa „Ana muss Blau 3 gewinnen“.
            - In einen Stich legen alle eine Karte, wenn sie können in der ausgespielten Farbe.
            - Die höchste Karte dieser Farbe gewinnt ihn, außer es liegt { trump.a } darin. Wer gewinnt, spielt neu aus.
            - Sorgt dafür, dass jede Aufgabenkarte bei der richtigen Person landet.
    }
    Öffne einen Tisch mit `/play`. Mehr findest du mit `/rules topic:`.
    .title = So wird gespielt
    .synonyms = Grundlagen, Regeln, Spielregeln, Anleitung, Hilfe, Start, neu, Anfänger, lernen, Überblick, Einführung, Ziel, Spiel, spielt
topic-tricks = Wer ausspielt, wählt eine beliebige Karte. Alle anderen müssen diese Farbe bedienen, wenn sie können, und dürfen sonst alles spielen. Die höchste Karte der ausgespielten Farbe gewinnt den Stich, außer es liegt { trump.a } darin. Wer gewinnt, spielt zum nächsten aus. Nur der laufende und der vorige Stich dürfen angesehen werden. Es gibt keinen Stichzwang: Jede Karte der Farbe genügt.
    .title = Stiche und Bedienen
    .synonyms = Stichspiel, bekennen, zugeben, Farbzwang, Bedienpflicht, Farbe, ausspielen, anspielen, abwerfen, blank, voriger
topic-trumps = Die vier { trump.plural } sind eine eigene Farbe und schlagen alle anderen. Du darfst { trump.a } spielen, wenn du ausspielst, wenn { trump.a } ausgespielt wurde oder wenn du nicht bedienen kannst. Wer die 4 hat, ist { commander } und spielt zuerst aus. Fallen mehrere in einem Stich, gewinnt die höchste Zahl.
    .title = { trump.plural }, die Trümpfe
    .synonyms =
        { $game ->
            [planet-nine] stechen, trumpfen, schwarz
           *[other] Uboot, Rakete, stechen, trumpfen, schwarz
        }
topic-commander =
    { $game ->
        [academy] Wer U-Boot 4 bekommt, ist in dieser Runde Kapitän, und alle erfahren es. Der Kapitän sagt als Letzter an und spielt zum ersten Stich aus.
       *[other] Wer { CAPITAL(trump) } 4 bekommt, ist in diesem Versuch { commander }, und alle erfahren es. Der { commander } nimmt die erste Aufgabe, spielt zum ersten Stich aus und trifft die Entscheidungen, die die Mission verlangt.
    }
    .title = Der { commander }
    .synonyms = Kommandant, Commander, Captain, Startspieler, Krone, wer beginnt, fängt an, kommt raus
topic-tasks = Eine Kartenaufgabe ist erfüllt, wenn die zuständige Person den Stich mit dieser Karte darin gewinnt, egal wer sie gespielt hat. Gewinnt ihn jemand anderes, ist der Versuch verloren. Die Aufgaben werden reihum genommen, der { commander } beginnt.
    .title = Aufgaben
    .synonyms = Auftrag, Aufträge, Auftragskarte, wählen, nehmen, verteilen, erfüllen
topic-difficulty = Es werden Aufgaben gezogen, bis ihre Schwierigkeiten zusammen die der Mission ergeben. Eine Zahl meint immer eine Farbkarte, und „mit einer …“ nennt die Karte, die den Stich gewinnt. Gibt es weniger Aufgaben als Plätze, darfst du passen, wenn nach dir genug Leute für den Rest kommen.
    .title = Deep-Sea-Aufgaben und Schwierigkeit
    .synonyms = Punkte, Schwierigkeitsgrad, aussetzen, passen, freies Spiel
topic-predictions = Wer Aufgabe 90 oder 91 nimmt, sagt sofort die eigene Stichzahl vorher und muss genau so viele gewinnen. Bei Aufgabe 90 erfährt die Crew die Zahl. Bei Aufgabe 91 sieht sie nur, wer die Aufgabe hat.
    .title = Vorhersagen
    .synonyms = voraussagen, Prognose, schätzen, raten, Gebot
topic-tokens = ① bis ⑤: Die Aufgabe muss an dieser Stelle erfüllt werden, alle Aufgaben mitgezählt. › bis ››››: Diese kommen in dieser Reihenfolge, andere dürfen überall dazwischen. Ω: die zuletzt erfüllte Aufgabe. Aufgaben aus demselben Stich zählen in der Reihenfolge, die passt.
    .title = Marker für die Reihenfolge
    .synonyms = Omega, Ω, Pfeile, Nummern, Zahlen, 1, 2, 3, 4, 5, Plättchen, Auftragsplättchen, Chips, Symbole, Token
topic-radio =
    { $game ->
        [academy] Zwischen zwei Stichen darfst du einen der gemeinsamen Marker ausgeben, um eine Farbkarte als deine höchste, niedrigste oder einzige dieser Farbe zu zeigen. Du darfst mehrere ausgeben, solange welche da sind, und jede Runde beginnt mit allen.
       *[other] Einmal pro Versuch darfst du zwischen zwei Stichen eine Farbkarte als deine höchste, niedrigste oder einzige dieser Farbe zeigen. Du hast einen Marker, also geht es erst nach dem nächsten Geben wieder.
    } { CAPITAL(trump.a) } darf nie gezeigt werden.
    Drück **{ CAPITAL(radio) }** und dann die Karte. Das geht jederzeit: Mitten im Stich wird sie vorgemerkt und an dessen Ende gezeigt. Mit **Pause** wartet das nächste Ausspiel auf dich.
    .title =
        { $game ->
            [academy] Gemeinsames Sonar
           *[other] { CAPITAL(radio) }
        }
    .synonyms =
        { $game ->
            [planet-nine] funken, Funkspruch, Funkplättchen, zeigen, höchste, niedrigste, tiefste, kommunizieren, Kommunikation, Signal, Hinweis, zweimal
           *[other] Marker, Funk, Sonarplättchen, zeigen, höchste, niedrigste, tiefste, kommunizieren, Kommunikation, Signal, Hinweis, zweimal
        }
topic-talking = Du darfst nicht sagen, zeigen oder andeuten, was du auf der Hand hast, weder im Chat noch per Sprache. Nur per { radio } erfährt die Crew etwas über eine Karte. Über alles, was alle sehen, dürft ihr reden, und sind die Karten gespielt, auch über den Rest.
    .title = Was du sagen darfst
    .synonyms = reden, sprechen, verraten, absprechen, diskutieren, Chat, Voice, schummeln, erlaubt
topic-dead-zone = Eine gezeigte Karte muss weiterhin deine höchste, niedrigste oder einzige ihrer Farbe sein, aber die Crew erfährt nicht, was davon.
    .title = Funkloch und Strömung
    .synonyms = unmarkiert, Markierung, Empfang, gestört
topic-rapture = Im Tiefenrausch teilt sich die Crew ihre Marker, zwei weniger, als sie Plätze hat, und alle dürfen mehrere nutzen. In Geländemissionen wird vor dem Geben eine Karte gezogen: 1 bis 3 heißt normales Sonar, 4 bis 6 Strömung, 7 bis 9 Tiefenrausch.
    .title = Tiefenrausch und Gelände
    .synonyms = Rausch, Terrain, unbekannt, gemeinsam, geteilt
topic-distress = Bei der Abfrage vor Stich 1 kann jede Person vorschlagen, dass alle eine Farbkarte nach links oder rechts schieben. Ein Nein verhindert es; steht links gegen rechts, entscheidet der { commander }. Das Logbuch zählt dann für die Mission einen Versuch mehr, egal wie oft ihr den Notruf nutzt.
    .title = Der Notruf
    .synonyms = Notsignal, SOS, Mayday, schieben, weitergeben, tauschen, Kartentausch
topic-choosing = Manche Missionen stellen allen gleichzeitig eine Frage. Antworte nach deiner Hand und sag sonst nichts. Dann bestimmt der { commander } eine Person. Werden Aufgaben einzeln verteilt, darf am Ende niemand zwei mehr haben als jemand anderes.
    .title = Fragen und Wahl durch den { commander.dat }
    .synonyms = bestimmen, Entscheidung, Verteilung, Umfrage, krank, Befinden, ja, nein
topic-volunteers = Links vom { commander.dat } beginnend sagen alle einmal Ja oder Nein. Das erste Ja nimmt alle Aufgaben; werden zwei gesucht, teilen die ersten beiden sie unter sich auf. Sagen zu wenige Ja, muss der { commander } ran.
    .title = Freiwillige
    .synonyms = melden, nimmt alle
topic-hand-over = Zu fünft darf ab Mission 25 vor Stich 1 eine Aufgabe abgegeben werden. Schlag es bei der Abfrage vor Stich 1 vor; alle dürfen widersprechen.
    .title = Eine Aufgabe abgeben
    .synonyms = übergeben, Übergabe, übertragen, zu fünft, 5 Spieler
topic-dummy = Der Dummy ist ein dritter Platz mit sieben Stapeln, je eine offene Karte auf einer verdeckten (⁺). Der { commander } nimmt die Aufgaben des Dummys und spielt dessen Karten, ohne Absprache. Der Dummy bedient mit seinen offenen Karten und hat { radio.none }.
    .title = Zu zweit mit dem Dummy
    .synonyms = 2 Spieler, Jarvis, Tonoja, Strohmann, Duo, Paar, Partner, Partnerin, dritte Hand
topic-challenge = Ein schwereres Planet Nine zu dritt, ohne die grünen Karten und Rakete 1: zehn Stiche. Schalte es mit `/table options` ein.
    .title = Die Challenge zu dritt
    .synonyms = 3 Spieler, Herausforderung, Variante, schwer
topic-campaign = Planet Nine hat 50 Missionen und Deep Sea 32, jede mit eigenem Ziel; danach geht Deep Sea mit immer schwereren Aufgaben weiter. Eine verlorene Mission wird neu gegeben, alle { radio }marker kommen zurück, und das Logbuch zählt die Versuche. `/play` öffnet die nächste Mission deiner Crew oder jede, die du nennst.
    .title = Missionen und Kampagne
    .synonyms = viele, Länge, Dauer, Geschichte, Fortschritt, Wertung, wiederholen, verlieren, verloren, Logbuch

topic-academy = Alle haben vier geheime Aufgaben der Stufen 1 bis 4. Nach jedem Geben darfst du eine ansagen, wenn ihre Stufe über allen bisherigen liegt; die höchste wird gespielt. Wer sie hat, muss sie erfüllen und genau so viele Stiche gewinnen, wie ihre Stufe angibt. Eine gescheiterte Aufgabe geht zurück. Erfüllt alle mit möglichst wenigen Fehlschlägen. Die Sonarmarker gehören allen gemeinsam.
    .title = Deep Sea Academy
    .synonyms = Training, Runden, Ablage, Wertung
topic-levels = Die Stufe einer Aufgabe ist die Zahl der Stiche, die du mit ihr gewinnen musst: nicht mehr und nicht weniger. Hast du so viele, musst du alle weiteren verlieren. Die Runde endet, sobald die Aufgabe nicht mehr gelingen kann. Eine erfüllte Aufgabe kommt auf die Ablage, eine gescheiterte wird für eine spätere Runde wieder verdeckt.
    .title = Stufen und Stichzahl
    .synonyms = Level, genau, zu viele, zu wenige, scheitern, Fehlschlag, verloren
topic-announcing = Links vom Kapitän beginnend sagen alle eine ihrer Aufgaben an oder passen. Genannt wird nur die Stufe, und sie muss über allen bisherigen liegen; Stufe 4 beendet das Ansagen. Die höchste wird aufgedeckt und gespielt. Passen alle, muss trotzdem jemand ansagen. Versucht die schweren früh, solange ihr auf andere ausweichen könnt.
    .title = Eine Aufgabe ansagen
    .synonyms = Ansage, ankündigen, wählen, bieten, reizen, Planung

topic-advice =
    - Nimm eine Aufgabe, wenn du ihre Karte hast und sie hoch ist, oder wenn du die hohen Karten ihrer Farbe hast.
    - Frag dich vor jedem Zug, wer diesen Stich braucht. Bist du es nicht, bleib drunter.
    - Hat jemand den Stich sicher, leg die passende Aufgabenkarte hinein, auch auf eine andere Farbe, wenn du nicht bedienen kannst.
    - Spiel dich früh in einer Farbe frei: Dann kannst du darauf abwerfen oder mit { trump.dat } stechen.
    - Behalte eine niedrige Karte, um das Ausspiel abzugeben, und zähl die hohen Karten mit.
    - Zeig per { radio }, was das Spiel der anderen ändert, etwa eine Aufgabenkarte, die deine einzige ihrer Farbe ist. Früh ist besser als spät.
    - Manche Verteilungen sind nicht zu gewinnen. Die **Analyse** sagt, ob eure zu gewinnen war und wo sie gekippt ist.
    .title = Tipps für gutes Spiel
    .synonyms = Strategie, Taktik, Tricks, Rat, besser, öfter gewinnen, Fehler, hängen fest, verlieren ständig
topic-screen =
    Deine Ansicht zeigt den Tisch als Bild, eine Zeile, was zu tun ist, und deine Hand. **Meine Hand** am Brett öffnet sie.
    - Einmal Tippen spielt eine Karte.
    - Ist ausgespielt, merkt ein Tippen deine Karte vor, bevor du dran bist, und ein zweites nimmt sie zurück.
    - Um eine Karte zu zeigen, drück **{ CAPITAL(radio) }** und dann die Karte.
    - Mit **Pause** wartet das nächste Ausspiel auf dich. Sitzt kein anderer Mensch am Tisch, steht dort **Rückgängig**.
    - Unter **Mehr** ist der Rest: Hilfe, frühere Stiche, Tischoptionen, Abstimmungen und Aufhören.
    .title = Deine Ansicht und ihre Buttons
    .synonyms = Bildschirm, wo, Hand, Knöpfe, Steuerung, rückgängig, zurücknehmen, klicken, verklickt, vertippt, falsch, Versehen, vormerken, Pause, verlassen, aufhören
topic-slow-games = Bist du weg, bekommst du eine DM, wenn du dran bist, und kannst darin spielen. `/turns` zeigt die Tische, die auf dich warten, und in `/settings` gibt es eine Ruhezeit. Lässt jemand den Tisch einen Tag warten (live zwei Minuten), können die anderen die Person anstupsen oder per Abstimmung bis zur Rückkehr von einer KI vertreten lassen.
    .title = Über mehrere Tage spielen
    .synonyms = langsam, asynchron, Benachrichtigungen, DMs, Nachrichten, stumm, Spam, Ping, Erinnerungen, Nacht, Ruhezeit, afk, abwesend, Zeitzone, Tempo, anstupsen, Vertretung
topic-tables = Wer einen Tisch öffnet, ist Host: startet ihn, stellt die Optionen ein und kann Plätze freigeben oder den Tisch sperren. Geht der Host oder meldet sich nicht mehr, übernimmt jemand anderes. `/play` in einem Kanal mit Tisch öffnet einen Thread, und `/tables` zeigt alle Tische. Über Aufgeben und Schließen wird unter **{ play-more }** abgestimmt.
    .title = Hosts und Tische
    .synonyms = Gastgeber, kicken, rauswerfen, entfernen, einladen, sperren, Troll, Thread, Forum, Abstimmung, Moderator, Lobby

help-search =
    .filler-words = aber, als, am, an, auf, bedeutet, bei, beim, bin, bitte, da, darf, das, dass, dem, den, denn, der, des, die, du, ein, eine, einem, einen, einer, erkläre, es, funktioniert, funktionieren, für, geht, gibt, habe, haben, hat, heißt, ich, im, in, ist, kann, können, man, mein, meine, meinen, mich, mir, mit, muss, oder, passiert, sich, sind, soll, und, uns, von, wann, warum, was, welche, wenn, werden, wie, wir, wird, zu, zum, zur
    .numbers = eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn
    .endings = ung, en, er, e, n, s
    .mission = mission, m, level
    .task = aufgabe, auftrag, task, a
    .planet-nine = planet nine, planet neun, planet 9, 9. planet, neunter planet, p 9, pn
    .deep-sea = deep sea, deepsea, tiefsee, ds
    .academy = deep sea academy, tiefsee akademie, academy, akademie

help-mission = { game-name }, Mission { $mission }
    .suggestion = { help-mission }: { $briefing }
    .need = - { $need }.
help-task = Deep-Sea-Aufgabe { $task }
    .label = Aufgabe { $task }
    .suggestion = Aufgabe { $task }: { $text }
    .text = { $text }.
    .with-seats = Bei { $seats } Plätzen: { $text }.
    .not-captain = Sie geht nie an den Kapitän.
    .difficulty = Schwierigkeit bei 3, 4 oder 5 Plätzen: { LIST($difficulties, type: "commas") }.
    .numbers = Eine Zahl meint eine Farbkarte, nie ein U-Boot. Eine nicht gespielte Karte gewinnt niemand.
