### Changes made by hand to a crew, as they are announced, listed and undone.

amendment-rename = { $by } renamed the crew **{ TEXT($from) }** to **{ TEXT($to) }**.
amendment-disband = { $by } disbanded **{ TEXT($crew) }**.
amendment-leave = { $by } left **{ TEXT($crew) }**.
amendment-remove =
    { $isYou ->
        [true] { $by } removed you from **{ TEXT($crew) }**.
       *[false] { $by } removed { TEXT($member) } from **{ TEXT($crew) }**.
    }
amendment-strike = { $by } struck { game-name } mission { $mission } out of the logbook of **{ TEXT($crew) }**.
amendment-enter =
    { $missions ->
        [0] { $by } moved **{ TEXT($crew) }** on to { game-name } mission { $mission } or beyond.
        [one] { $by } entered { game-name } mission { $mission } in the logbook of **{ TEXT($crew) }**.
       *[other] { $by } entered { $missions } missions in the logbook of **{ TEXT($crew) }**.
    }{ $replaced ->
        [0] { "" }
        [one] { " " }That replaced what it had for one mission.
       *[other] { " " }That replaced what it had for { $replaced } missions.
    }
amendment-undo =
    { $of ->
        [rename] { $by } gave **{ TEXT($crew) }** its name back.
        [disband] { $by } brought back **{ TEXT($crew) }** and its logbook.
        [leave] { $by } is back in **{ TEXT($crew) }**.
        [remove] { $isYou ->
            [true] { $by } took you back into **{ TEXT($crew) }**.
           *[false] { $by } took { TEXT($member) } back into **{ TEXT($crew) }**.
        }
        [strike] { $by } put a struck-out mission back in the logbook of **{ TEXT($crew) }**.
       *[enter] { $by } took back what was entered by hand in the logbook of **{ TEXT($crew) }**.
    }
    .label = Undo
    .numbered = Undo { $number }
amendment-announced = The members are told. Any of them can undo it for { $days } days, with `/logbook undo`.
amendments-undoable = A member or a moderator can undo a change for { $days } days, with `/logbook undo`.
amendments-more = There were earlier changes too.
amendments-title = Changes of the last { $days } days
amendments-none = You have no change from the last { $days } days to undo here.

undo-too-late = That can no longer be undone: a change is kept for { $days } days.
undo-not-yours = Only a member of { TEXT($name) }, or a moderator, can undo that.
undo-done-already = That has been undone already.
undo-later-first = One of those missions has been changed again since. Undo that first, with /logbook undo.
undo-disbanding-first = { TEXT($name) } has been disbanded since. Undo that first, with /logbook undo.
too-many-amendments = You have made { $max } changes to crews and logbooks in a day, which is the limit.
crew-changed = The crew has just been changed by someone else, so nothing was done. Have a look, and try again.
