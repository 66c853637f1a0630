briefing-sentence = { $line }.
briefing-paragraph = { $before } { $next }

briefing-academy = Accomplir une tâche, en faisant exactement autant de plis que son niveau
briefing-difficulty = Accomplir des tâches d’une difficulté totale de { $difficulty }
briefing-tasks = Accomplir { $count } { $count ->
        [one] tâche
       *[other] tâches
    }
briefing-arrows = Accomplir { $count } tâches, dont { $tokens } dans l’ordre de leurs flèches
briefing-all-numbered = Accomplir { $count } tâches dans l’ordre de leurs numéros
briefing-numbered = Accomplir { $count } tâches, les { $tokens } premières dans l’ordre de leurs numéros
briefing-first = Accomplir { $count } tâches, celle marquée 1 en premier
briefing-omega = Accomplir { $count } tâches, celle marquée Ω en dernier
briefing-first-and-omega = Accomplir { $count } tâches, celle marquée 1 en premier et celle marquée Ω en dernier

briefing-swap = Le { commander } peut échanger deux jetons
briefing-shift = Le { commander } peut déplacer un jeton vers une tâche qui n’en a pas
briefing-locate = Le joueur à gauche de celui qui reçoit { CARD($card, form: "le") } est désigné
briefing-commander-none = Le { commander } ne prend aucune tâche
briefing-commander-hardest = Le { commander } prend d’abord la tâche la plus difficile
briefing-one-volunteer = Un volontaire les prend toutes
briefing-two-volunteers = Deux volontaires se les partagent
briefing-claim = L’équipage les répartit librement
briefing-one-by-one = Le { commander } les attribue une à une
briefing-silence = Le { commander } désigne un joueur qui sera sans { radio }
briefing-choose = Le { commander } désigne un autre joueur
briefing-roles = Le { commander } attribue deux rôles
briefing-keep-or-give = Le { commander } les garde toutes, ou les donne toutes à un volontaire ; s’il les donne, { radio.le } ne sert qu’avant le pli 1
briefing-agree = L’équipage choisit ensemble le joueur qui les prend toutes
briefing-unseen = Le { commander } les donne toutes, face cachée, à un autre joueur

briefing-twist-draw = Après le pli 1, chacun tire une carte chez son voisin de droite
briefing-twist-last-in-last-trick = La tâche Ω doit être accomplie au dernier pli
briefing-twist-terrain = Le terrain décide comment fonctionne { radio.le }

briefing-no-radio = Pas de { radio }
briefing-no-marks = { CAPITAL(radio.le) } montre une carte, sans dire si c’est la plus haute, la plus basse ou la seule
briefing-radio-from = Pas de { radio } jusqu’au moment d’entamer le pli { $trick }
briefing-radio-until = { CAPITAL(radio) } seulement avant le pli { $trick }
briefing-radio-shared = L’équipage se partage { $count } { $count ->
        [one] jeton
       *[other] jetons
    } { radio }
