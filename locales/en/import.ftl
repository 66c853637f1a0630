### /logbook import, and results that wait for a yes.

import-title = Import into { TEXT($name) }?
    .new = Import into a new crew, { TEXT($name) }?
    .unnamed = Import into a new crew?
import-game =
    { $missions ->
        [one] { game-name }: **{ $missions } mission**, { $won } won
       *[other] { game-name }: **{ $missions } missions**, { $won } won
    }
import-replaces =
    { $missions ->
        [one] ⚠️ It replaces what the logbook has for one of them.
       *[other] ⚠️ It replaces what the logbook has for { $missions } of them.
    }
import-distress = A distress signal adds one to the sheet’s attempts.
import-skipped =
    { $rows ->
        [one] One row is left out: it has no campaign result that stands.
       *[other] { $rows } rows are left out: they have no campaign result that stands.
    }
import-ignored = Columns that are not read: { TEXTS($headings, type: "commas") }.
import-nothing-yet = Nothing is written until you say so.
import-confirm = Import
import-done =
    { $missions ->
        [one] **{ TEXT($crew) }** has the sheet’s mission in its logbook.
       *[other] **{ TEXT($crew) }** has the sheet’s { $missions } missions in its logbook.
    }
    .nothing = The logbook of **{ TEXT($crew) }** agrees with the sheet already.
import-next = In { game-name }, the next mission is { $next }.

draft-cancel = Cancel
    .done = Nothing was entered.
draft-gone = That has been answered already, or is over a day old. Send the command again if you still want it.
draft-nearly = There is no crew called **{ TEXT($name) }**. Did you mean **{ TEXT($nearly) }**?
    .others = There is no crew called **{ TEXT($name) }**. Did you mean **{ TEXT($nearly) }**? Only its members may change its logbook.
    .yes = Yes, { TEXT($name) }
    .no = New crew: { TEXT($name) }

## Why a file is refused

attachment-too-large = That file is too large: the limit is { $kilobytes } KB.
attachment-elsewhere = That file is not on Discord’s own servers, so it was not fetched.
attachment-lost = Discord did not hand over that file. Please attach it again.
sheet-not-csv = That is a spreadsheet’s own file. Save or download it as CSV, and attach that.
sheet-no-headings = None of the first { $rows } rows has a heading “mission”. The file must be CSV, with headings such as mission, attempts, distress, date and players.
sheet-too-long = That sheet has over { $max } rows, which is the limit.
sheet-empty = That sheet has headings, but no mission that was played.
sheet-open-quote = Row { $row }: a quotation mark is opened and never closed.
sheet-column-twice = Row { $row }: the heading “{ TEXT($heading) }” repeats an earlier column. Delete or rename one of them.
sheet-extra-cells = Row { $row } has more cells than there are headings. Put a cell that holds commas in quotation marks.
sheet-row = Row { $row }: { $cause }
    .dates = Row { $row }: { $cause } Or send the command again with its dates option.
cell-mission = “{ TEXT($text) }” is not a mission’s number.
cell-mission-twice = Mission { $mission } has a row already. Keep one, or add a column “won”.
cell-attempts = “{ TEXT($text) }” is not a number of attempts from 1 to { $max }.
cell-no-attempts = It has 0 attempts, but was played.
cell-distress = “{ TEXT($text) }” does not say whether the distress signal was used. Write yes or no.
cell-outcome = “{ TEXT($text) }” does not say whether the mission was won. Write won or lost.
cell-game = “{ TEXT($text) }” is not a game. Write Planet Nine or Deep Sea.
cell-encoding = A name has a letter that cannot be read. Save the file as “CSV UTF-8”.
cell-other-crew = It is another crew’s than the first row. Import one crew at a time.
date-unreadable = “{ TEXT($text) }” is not a date that can be read. Write it as year-month-day, like 2024-03-25.
date-ambiguous = “{ TEXT($text) }” could have the day or the month first. Write it as year-month-day, like 2024-03-25.
date-in-other-order = “{ TEXT($text) }” has its day and month the other way round from the rest.
date-out-of-range = “{ TEXT($text) }” is in the future, or before { TEXT($year) }.
