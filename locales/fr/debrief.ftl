replay-byline =
    { $kind ->
        [line] Ligne gagnante
       *[replay] Bilan
    }
replay-trick = Pli { $trick }
replay-hands = Les mains
alt-hand = { NAME($seat) } a en main { CARDS($cards, type: "commas") }

debrief-won = **C’était gagnable, et vous avez gagné.**
debrief-busy = **Je ne peux pas dire** si c’était gagnable : le solveur est occupé. Redemande dans un instant.
debrief-no-task =
    { $game ->
        [academy] La manche s’est terminée avant le choix d’une tâche.
       *[other] La tentative s’est terminée avant qu’il y ait quoi que ce soit à gagner.
    }
debrief-winnable =
    { $game ->
        [academy] **Oui, cette tâche était faisable avec ces mains.**
       *[other] **Oui, c’était gagnable avec ce partage des tâches.**
    }
debrief-unwinnable =
    { $game ->
        [academy] **Non : cette tâche était impossible avec ces mains**, quelle que soit la façon de jouer.
       *[other] **Non : c’était impossible avec ce partage des tâches**, quelle que soit la façon de jouer.
    }
debrief-unknown =
    { $game ->
        [academy] **Je n’ai pas pu dire** à temps si cette tâche était faisable avec ces mains.
       *[other] **Je n’ai pas pu dire** à temps si c’était gagnable avec ce partage des tâches.
    }
debrief-undrafted = L’équipage a abandonné avant le partage des tâches.
debrief-turning =
    { WHO($seat) ->
        [you] Tout a basculé au pli { $trick }, quand tu as joué { CARD($played, form: "le") }. Avec { CARD($better, form: "le") }, c’était encore gagnable.
        [dummy] Tout a basculé au pli { $trick }, quand le fantôme a joué { CARD($played, form: "le") }. Avec { CARD($better, form: "le") }, c’était encore gagnable.
       *[other] Tout a basculé au pli { $trick }, quand { NAME($seat) } a joué { CARD($played, form: "le") }. Avec { CARD($better, form: "le") }, c’était encore gagnable.
    }
debrief-avoidable = De cette place, on pouvait le voir sur le moment.
debrief-fair = De cette place, c’était pourtant un choix raisonnable.
debrief-turning-gave-up = C’était encore gagnable quand l’équipage a abandonné, au pli { $trick }.
debrief-turning-unknown = Je n’ai pas pu dire à temps où tout a basculé.
debrief-other-draft = D’autres choix avant la première entame permettaient de gagner : regarde la ligne gagnante.
debrief-other-draft-unknown = Je n’ai pas pu dire si d’autres choix permettaient de gagner.
debrief-no-other-draft = Aucun autre partage ne permettait de gagner avec ces mains.
debrief-caveat = Cette analyse voit toutes les mains, ce qu’aucun joueur ne pouvait faire. La meilleure carte après coup était peut-être un pari fou sur le moment.
debrief-record = Le relevé de cette partie, lisible par `crew referee` et `crew solve`.

debrief-step =
    { $kind ->
        [line] Ligne gagnante : pli { $trick } sur { $tricks }
       *[replay] Partie jouée : pli { $trick } sur { $tricks }
    }

debrief-button =
    .ask-again = Redemander
    .line = Ligne gagnante
    .replay = Revoir
    .practice = Rejouer d’ici
    .record = Relevé
    .previous = Précédent
    .next = Suivant
    .back = Retour au bilan
