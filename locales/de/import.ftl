import-title = In die Crew { TEXT($name) } importieren?
    .new = In die neue Crew { TEXT($name) } importieren?
    .unnamed = In eine neue Crew importieren?
import-game =
    { $missions ->
        [one] { game-name }: **{ $missions } Mission**, { $won } gewonnen
       *[other] { game-name }: **{ $missions } Missionen**, { $won } gewonnen
    }
import-replaces =
    { $missions ->
        [one] ⚠️ Für eine davon werden die Einträge im Logbuch ersetzt.
       *[other] ⚠️ Für { $missions } davon werden die Einträge im Logbuch ersetzt.
    }
import-distress = Ein Notruf zählt einen Versuch mehr, als in der Tabelle steht.
import-skipped =
    { $rows ->
        [one] Eine Zeile entfällt: Sie hat kein gültiges Kampagnenergebnis.
       *[other] { $rows } Zeilen entfallen: Sie haben kein gültiges Kampagnenergebnis.
    }
import-ignored = Nicht gelesene Spalten: { TEXTS($headings, type: "commas") }.
import-nothing-yet = Geschrieben wird erst, wenn du zustimmst.
import-confirm = Importieren
import-done =
    { $missions ->
        [one] Die Mission aus der Tabelle steht im Logbuch der Crew **{ TEXT($crew) }**.
       *[other] Die { $missions } Missionen aus der Tabelle stehen im Logbuch der Crew **{ TEXT($crew) }**.
    }
    .nothing = Das Logbuch der Crew **{ TEXT($crew) }** stimmt schon mit der Tabelle überein.
import-next = In { game-name } geht es mit Mission { $next } weiter.

draft-cancel = Abbrechen
    .done = Es wurde nichts eingetragen.
draft-gone = Das ist schon beantwortet oder älter als ein Tag. Sende den Befehl noch einmal, wenn du es noch willst.
draft-nearly = Keine Crew heißt **{ TEXT($name) }**. Meinst du **{ TEXT($nearly) }**?
    .others = Keine Crew heißt **{ TEXT($name) }**. Meinst du **{ TEXT($nearly) }**? Nur ihre Mitglieder dürfen ihr Logbuch ändern.
    .yes = Ja, { TEXT($name) }
    .no = Neue Crew: { TEXT($name) }

attachment-too-large = Die Datei ist zu groß: Das Limit ist { $kilobytes } KB.
attachment-elsewhere = Die Datei liegt nicht auf Discords eigenen Servern und wurde daher nicht geladen.
attachment-lost = Discord hat die Datei nicht herausgegeben. Bitte häng sie noch einmal an.
sheet-not-csv = Das ist das eigene Format eines Tabellenprogramms. Speichere die Datei als CSV und häng diese an.
sheet-no-headings = Keine der ersten { $rows } Zeilen hat die Überschrift „mission“. Die Datei muss CSV sein, mit Überschriften wie mission, attempts, distress, date und players.
sheet-too-long = Die Tabelle hat mehr als die erlaubten { $max } Zeilen.
sheet-empty = Die Tabelle hat Überschriften, aber keine gespielte Mission.
sheet-open-quote = Zeile { $row }: Ein Anführungszeichen wird geöffnet und nie geschlossen.
sheet-column-twice = Zeile { $row }: Die Überschrift „{ TEXT($heading) }“ wiederholt eine frühere Spalte. Lösch eine davon oder benenne sie um.
sheet-extra-cells = Zeile { $row } hat mehr Zellen, als es Überschriften gibt. Setz Zellen mit Kommas in Anführungszeichen.
sheet-row = Zeile { $row }: { $cause }
    .dates = Zeile { $row }: { $cause } Oder sende den Befehl noch einmal mit der Option dates.
cell-mission = „{ TEXT($text) }“ ist keine Missionsnummer.
cell-mission-twice = Mission { $mission } hat schon eine Zeile. Behalte eine oder ergänze eine Spalte „won“.
cell-attempts = „{ TEXT($text) }“ ist keine Zahl von Versuchen von 1 bis { $max }.
cell-no-attempts = Die Mission hat 0 Versuche, wurde aber gespielt.
cell-distress = „{ TEXT($text) }“ sagt nicht, ob der Notruf genutzt wurde. Schreib yes oder no.
cell-outcome = „{ TEXT($text) }“ sagt nicht, ob die Mission gewonnen wurde. Schreib won oder lost.
cell-game = „{ TEXT($text) }“ ist kein Spiel. Schreib Planet Nine oder Deep Sea.
cell-encoding = Ein Name enthält ein unlesbares Zeichen. Speichere die Datei als „CSV UTF-8“.
cell-other-crew = Sie gehört zu einer anderen Crew als die erste Zeile. Importiere jede Crew einzeln.
date-unreadable = „{ TEXT($text) }“ ist kein lesbares Datum. Schreib es als Jahr-Monat-Tag, etwa 2024-03-25.
date-ambiguous = Bei „{ TEXT($text) }“ kann der Tag oder der Monat vorn stehen. Schreib es als Jahr-Monat-Tag, etwa 2024-03-25.
date-in-other-order = Bei „{ TEXT($text) }“ stehen Tag und Monat andersherum als beim Rest.
date-out-of-range = „{ TEXT($text) }“ liegt in der Zukunft oder vor { TEXT($year) }.
