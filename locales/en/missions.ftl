### What a mission asks. Each line is a sentence without its full stop.

briefing-sentence = { $line }.
briefing-paragraph = { $before } { $next }

briefing-academy = Complete one task, with exactly as many tricks as its level
briefing-difficulty = Complete tasks with a total difficulty of { $difficulty }
briefing-tasks =
    { $count ->
        [one] Complete { $count } task
       *[other] Complete { $count } tasks
    }
briefing-arrows = Complete { $count } tasks, { $tokens } of them in the order of their arrows
briefing-all-numbered = Complete { $count } tasks in the order of their numbers
briefing-numbered = Complete { $count } tasks, the first { $tokens } in the order of their numbers
briefing-first = Complete { $count } tasks, with the one marked 1 first
briefing-omega = Complete { $count } tasks, with the one marked Ω last
briefing-first-and-omega = Complete { $count } tasks, with the one marked 1 first and the one marked Ω last

briefing-swap = The { commander } may swap two tokens
briefing-shift = The { commander } may move one token to a task without one
briefing-locate = The seat to the left of whoever is dealt { CARD($card) } is chosen
briefing-commander-none = The { commander } takes no task
briefing-commander-hardest = The { commander } takes the hardest task first
briefing-one-volunteer = One volunteer takes them all
briefing-two-volunteers = Two volunteers share them
briefing-claim = Share them as you like
briefing-one-by-one = The { commander } hands them out one by one
briefing-silence = The { commander } chooses a player to have no { radio }
briefing-choose = The { commander } chooses another seat
briefing-roles = The { commander } gives out two roles
briefing-keep-or-give = The { commander } keeps them all, or gives them all to a willing seat; if given, { radio } works only before trick 1
briefing-agree = The crew agrees on one seat to take them all
briefing-unseen = The { commander } gives them all, unseen, to another seat

briefing-twist-draw = After trick 1, everyone draws a card from the seat on their right
briefing-twist-last-in-last-trick = The Ω task must be won in the last trick
briefing-twist-terrain = The terrain sets the { radio } rules

briefing-no-radio = No { radio }
briefing-no-marks = The { radio } shows a card, but not whether it is highest, lowest or only
briefing-radio-from = No { radio } until just before trick { $trick }
briefing-radio-until = { CAPITAL(radio) } only before trick { $trick }
briefing-radio-shared =
    { $count ->
        [one] The crew shares { $count } { radio } token
       *[other] The crew shares { $count } { radio } tokens
    }
