### The rules, a topic at a time, in our own words. `.synonyms` are never shown: they are what else people call it.

topic-basics =
    { $game ->
        [academy]
            - You win or lose together, and may not talk about your cards.
            - In each round the crew plays for one player’s task, such as “Win Blue 3”.
            - In a trick, each seat plays one card, of the colour led if it can.
            - The highest card of that colour wins them all, unless a { trump } was played. The winner leads next.
            - The task’s owner must do it, and win exactly as many tricks as its level.
       *[other]
            - You win or lose together, and may not talk about your cards.
            - A mission gives out tasks, such as “Ana must win Blue 3”.
            - In a trick, each seat plays one card, of the colour led if it can.
            - The highest card of that colour wins them all, unless a { trump } was played. The winner leads next.
            - See that every task card ends up with its owner.
    }
    Open a table with `/play`. For more, try `/rules topic:`.
    .title = How to play
    .synonyms = basics, rules, help, start, new, beginner, learn, overview, introduction, tutorial, goal, objective
topic-tricks = The leader plays any card. Everyone else must play that colour if they hold it, and otherwise may play anything. The highest card of the colour led wins the trick, unless a { trump } was played. The winner leads the next. Only this trick and the last one may be looked at. You never have to win a trick: any card of the colour will do.
    .title = Tricks and following suit
    .synonyms = trick-taking, follow, colour, color, lead, discard, void, previous, past
topic-trumps = The four { trump }s are a suit of their own, and beat every colour. You may play one when you lead, when a { trump } was led, or when you cannot follow the colour. Whoever holds the 4 is the { commander }, and leads first. If several fall in one trick, the highest wins it.
    .title = { CAPITAL(trump) }s, the trumps
    .synonyms =
        { $game ->
            [planet-nine] ruff, black
           *[other] sub, rocket, ruff, black
        }
topic-commander =
    { $game ->
        [academy] Whoever is dealt Submarine 4 is the captain for that round, and everyone is told. The captain is the last to announce a task, and leads the first trick.
       *[other] Whoever is dealt { CAPITAL(trump) } 4 is the { commander } for that attempt, and everyone is told. The { commander } takes the first task, leads the first trick, and makes any choice that the mission calls for.
    }
    .title = The { commander }
    .synonyms = commander, leader, crown, who starts, goes first, leads
topic-tasks = A card task is done when its owner wins the trick that holds that card, whoever played it. If anyone else wins it, the attempt is lost. Tasks are taken in turn, { commander } first.
    .title = Tasks
    .synonyms = draft, pick, target, owner, complete
topic-difficulty = Tasks are drawn until their difficulties add up to the mission’s. A number always means a colour card, and “with” or “using” names the card that wins the trick. With fewer tasks than seats you may pass, if enough seats follow you to take the rest.
    .title = Deep Sea tasks and difficulty
    .synonyms = points, skip, one-off
topic-predictions = Whoever takes task 90 or 91 says at once how many tricks they will win, and must win exactly that many. For task 90 the crew is told the number. For task 91 only its owner sees it.
    .title = Predictions
    .synonyms = predict, guess, bid
topic-tokens = ① to ⑤: the task must be completed in that place, counting all tasks. › to ››››: these go in that order, and other tasks may come anywhere. Ω: the last task completed. Tasks won in one trick count in whichever order suits.
    .title = Order tokens
    .synonyms = omega, Ω, arrows, chevrons, numbers, numbered, 1, 2, 3, 4, 5, sequence, symbols, markers, icons, on a task
topic-radio =
    { $game ->
        [academy] Between tricks, anyone may spend one of the crew’s shared tokens to show a colour card as their highest, lowest or only one of its colour. You may spend several, while any are left, and each round begins with them all.
       *[other] Once an attempt, between tricks, you may show a colour card as your highest, lowest or only one of its colour. You have one token, so there is no second call until the next deal.
    } A { trump } can never be shown.
    Press **{ CAPITAL(radio) }**, then the card. Choose it at any time: in mid-trick it is armed, and shown as the trick ends. **Pause** makes the next lead wait for you.
    .title =
        { $game ->
            [academy] Shared sonar
           *[other] { CAPITAL(radio) }
        }
    .synonyms =
        { $game ->
            [planet-nine] show, highest, lowest, communicate, communication, call, signal, reveal, hint, clue, twice, again
           *[other] tokens, radio, show, highest, lowest, communicate, communication, call, signal, reveal, hint, clue, twice, again
        }
topic-talking = You may not say, show or hint at what is in your hand, in chat or by voice. The { radio } is the only way to tell the crew about a card. Anything that everyone can see may be talked about, and once the cards are played, so may the rest.
    .title = What you may say
    .synonyms = talk, tell, speak, discuss, chat, voice, cheat, allowed
topic-dead-zone = A shown card must still be your highest, lowest or only one of its colour, but the crew is not told which.
    .title = Dead zone and currents
    .synonyms = deadzone, murky, unmarked, reception
topic-rapture = In rapture the crew shares its tokens, two fewer than it has seats, and anyone may use several. In terrain missions a card is drawn before the deal: 1 to 3 is the usual sonar, 4 to 6 currents, 7 to 9 rapture.
    .title = Rapture and terrain
    .synonyms = narcosis, deep, unfamiliar, shared
topic-distress = In the ready check, anyone may ask for everyone to pass one colour card left, or right. One no stops it; left against right, the { commander } decides. The logbook then counts one more attempt for the mission, however often you use it.
    .title = The distress signal
    .synonyms = sos, mayday, pass, swap, trade, exchange
topic-choosing = Some missions ask each player one question, all at once. Answer from your own hand and say nothing more. The { commander } then names a seat. When tasks are handed out one by one, no seat may end with two more than another.
    .title = Questions and the { commander }’s choice
    .synonyms = choosing, decision, distribution, poll, sick, feel, yes, no
topic-volunteers = From the { commander }’s left, each player says yes or no, once. The first yes takes every task; where two are wanted, the first two share them. If too few say yes, the { commander } must.
    .title = Volunteers
    .synonyms = willing, takes all
topic-hand-over = With five players, from mission 25 on, one task may change hands before trick 1. Propose it in the ready check; anyone may object.
    .title = Handing over a task
    .synonyms = handover, give, transfer, five, 5 players
topic-dummy = The dummy is a third seat with seven stacks, each a face-up card on a face-down one (⁺). The { commander } takes its tasks and plays its cards, without discussion. It follows suit among its face-up cards, and has no { radio }.
    .title = Two players and the dummy
    .synonyms = 2 players, 2p, jarvis, tonoja, duo, couple, pair, partner, wife, husband, third hand
topic-challenge = A harder game for three in Planet Nine, without the green cards and Rocket 1: ten tricks. Turn it on with `/table options`.
    .title = The challenge for three
    .synonyms = 3 players, variant, hard mode
topic-campaign = Planet Nine has 50 missions and Deep Sea has 32, each with its own way to win; after those, Deep Sea goes on with ever harder tasks. A lost mission is dealt again, with every { radio } token back, and the logbook counts the attempts. `/play` opens your crew’s next mission, or any that you name.
    .title = Missions and the campaign
    .synonyms = many, length, long, story, progress, score, retry, lose, lost, logbook

## The Academy

topic-academy = Each player holds four secret tasks, of levels 1 to 4. After each deal you may announce one, if its level is above any announced so far; the highest is played. Its owner must do it and win exactly as many tricks as its level. A failed task goes back to its owner. Finish them all with as few failures as you can. The sonar tokens are shared.
    .title = Deep Sea Academy
    .synonyms = training, rounds, pile, score
topic-levels = A task’s level is the number of tricks that its owner must win: no more, and no fewer. Once they have that many, they must lose every other trick. The round ends as soon as the task cannot succeed. A task that is done goes on the pile, and one that fails goes back face down for a later round.
    .title = Levels and the trick rule
    .synonyms = exactly, too many, too few, task fails, failure, lost
topic-announcing = From the captain’s left, each player announces one of their tasks or passes. Only its level is told, and it must be above any so far; a level 4 ends the asking. The highest is turned up and played. If everyone passes, someone must still announce. Try the hard ones early, while you have others to fall back on.
    .title = Announcing a task
    .synonyms = choose, pick, bid, planning

## Playing here

topic-advice =
    - Go for a task when you hold its card and it is high, or when you hold the high cards of its colour.
    - Before you play, ask who needs this trick. If it is not you, stay under their card.
    - When a task’s owner is sure to win a trick, give them their card, on another colour too if you cannot follow.
    - Run out of a colour early: then you can discard on it, or win it with a { trump }.
    - Keep a low card to give the lead away, and count the high cards that have gone.
    - Use the { radio } for what changes someone’s play, such as a task card that is your only one of its colour. Early is better than late.
    - Some deals cannot be won. **Debrief** says whether yours could, and where it turned.
    .title = Advice on playing well
    .synonyms = tips, strategy, tactics, better, good, win more, improve, mistakes, stuck, keep losing
topic-screen =
    Your screen has the table as a picture, a line that says what to do, and your hand. **My hand** on the board opens it.
    - One tap plays a card.
    - Once a card is led, one tap chooses yours ahead of your turn, and another takes it back.
    - To show a card, press **{ CAPITAL(radio) }**, then the card.
    - **Pause** makes the next lead wait for you. With no other person at the table, **Undo** is in its place.
    - **More** has the rest: help, past tricks, table options, votes and leaving.
    .title = Your screen and its buttons
    .synonyms = panel, where, hand, controls, undo, take back, click, misclick, tap, wrong, accident, ahead, premove, before turn, pause, more, leave, quit
topic-slow-games = When you are away you get one DM for your turn, and can play from it. `/turns` lists the tables that wait for you, and `/settings` has quiet hours. When someone keeps the table waiting for a day (two minutes at a live pace), the others can nudge them, or vote to let an AI cover until they are back.
    .title = Playing over days
    .synonyms = slow games, async, asynchronous, notifications, notices, DMs, messages, mute, spam, ping, reminders, night, quiet, afk, away, time zone, pace, nudge, stall, cover

topic-tables = Whoever opens a table is its host: they start it, set its options, and can free a seat or lock the table. If they leave or go quiet, someone else takes over. `/play` in a channel that has a table opens a thread, and `/tables` lists them all. Giving up and closing are votes, under **{ play-more }**.
    .title = Hosts and tables
    .synonyms = host, kick, remove, invite, lock, troll, thread, forum, vote, moderator, lobby

### /rules, and the help for a mission. The rules are in our own words.

## How a question is read. Each is a list, parted by commas.

help-search =
    .filler-words = a, about, an, and, are, at, be, can, could, did, do, does, explain, for, get, happens, has, have, how, i, if, im, in, is, it, its, just, me, mean, means, my, of, on, or, our, please, should, that, the, there, this, to, us, we, what, whats, when, which, why, with, work, works, you, your
    .numbers = one, two, three, four, five, six, seven, eight, nine, ten
    .endings = ing, ed, e, s
    .mission = mission, m, lvl
    .task = task, t
    .planet-nine = planet nine, planet 9, planetnine, p 9, pn
    .deep-sea = deep sea, deepsea, ds
    .academy = deep sea academy, academy

## Missions and tasks

help-mission = { game-name } mission { $mission }
    .suggestion = { help-mission }: { $briefing }
    .need = - { $need }.
help-task = Deep Sea task { $task }
    .label = Task { $task }
    .suggestion = Task { $task }: { $text }
    .text = { $text }.
    .with-seats = With { $seats } seats: { $text }.
    .not-captain = It is never the captain’s own.
    .difficulty = Difficulty with 3, 4 or 5 seats: { LIST($difficulties, type: "commas") }.
    .numbers = A number means a colour card, never a submarine. A card left unplayed is won by nobody.
