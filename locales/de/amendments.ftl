amendment-rename = { $by } hat die Crew **{ TEXT($from) }** in **{ TEXT($to) }** umbenannt.
amendment-disband = { $by } hat **{ TEXT($crew) }** aufgelöst.
amendment-leave = { $by } hat **{ TEXT($crew) }** verlassen.
amendment-remove =
    { $isYou ->
        [true] { $by } hat dich aus der Crew **{ TEXT($crew) }** entfernt.
       *[false] { $by } hat { TEXT($member) } aus der Crew **{ TEXT($crew) }** entfernt.
    }
amendment-strike = { $by } hat Mission { $mission } von { game-name } aus dem Logbuch der Crew **{ TEXT($crew) }** gestrichen.
amendment-enter =
    { $missions ->
        [0] { $by } hat **{ TEXT($crew) }** in { game-name } auf Mission { $mission } oder weiter vorgerückt.
        [one] { $by } hat Mission { $mission } von { game-name } ins Logbuch der Crew **{ TEXT($crew) }** eingetragen.
       *[other] { $by } hat { $missions } Missionen ins Logbuch der Crew **{ TEXT($crew) }** eingetragen.
    }{ $replaced ->
        [0] { "" }
        [one] { " " }Das hat die Einträge einer Mission ersetzt.
       *[other] { " " }Das hat die Einträge von { $replaced } Missionen ersetzt.
    }
amendment-undo =
    { $of ->
        [rename] { $by } hat der Crew **{ TEXT($crew) }** ihren Namen zurückgegeben.
        [disband] { $by } hat **{ TEXT($crew) }** samt Logbuch zurückgeholt.
        [leave] { $by } ist zurück in der Crew **{ TEXT($crew) }**.
        [remove] { $isYou ->
            [true] { $by } hat dich wieder in die Crew **{ TEXT($crew) }** aufgenommen.
           *[false] { $by } hat { TEXT($member) } wieder in die Crew **{ TEXT($crew) }** aufgenommen.
        }
        [strike] { $by } hat eine gestrichene Mission ins Logbuch der Crew **{ TEXT($crew) }** zurückgeholt.
       *[enter] { $by } hat zurückgenommen, was von Hand ins Logbuch der Crew **{ TEXT($crew) }** eingetragen war.
    }
    .label = Rückgängig
    .numbered = { $number } rückgängig
amendment-announced = Die Mitglieder werden informiert. Jedes kann es { $days } Tage lang mit `/logbook undo` rückgängig machen.
amendments-undoable = Mitglieder und Moderatoren können eine Änderung { $days } Tage lang mit `/logbook undo` rückgängig machen.
amendments-more = Davor gab es weitere Änderungen.
amendments-title = Änderungen der letzten { $days } Tage
amendments-none = Aus den letzten { $days } Tagen kannst du hier nichts rückgängig machen.

undo-too-late = Das lässt sich nicht mehr rückgängig machen: Änderungen werden { $days } Tage aufbewahrt.
undo-not-yours = Nur Mitglieder der Crew { TEXT($name) } und Moderatoren können das rückgängig machen.
undo-done-already = Das wurde schon rückgängig gemacht.
undo-later-first = Eine dieser Missionen wurde seitdem wieder geändert. Mach zuerst das mit /logbook undo rückgängig.
undo-disbanding-first = Die Crew { TEXT($name) } wurde seitdem aufgelöst. Mach zuerst das mit /logbook undo rückgängig.
too-many-amendments = Du hast an einem Tag { $max } Änderungen an Crews und Logbüchern gemacht. Mehr geht nicht.
crew-changed = Jemand anderes hat die Crew gerade geändert, daher ist nichts passiert. Schau nach und versuch es noch einmal.
