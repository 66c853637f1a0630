outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **{ NAME($seat) } met sa tâche de niveau { $level } sur la pile :** { $task }
outcome-face-down = { NAME($seat) } reprend sa tâche de niveau { $level }, face cachée : { $task }
outcome-round-given-up = 💥 **L’équipage a abandonné cette manche.**
outcome-detour = L’équipage en est toujours à la mission { $place }.
outcome-table-closed = Cette table est fermée.

outcome-next-mission = Mission suivante
outcome-next-round = Manche suivante
outcome-new-training = Nouvel entraînement
outcome-try-again = Réessayer
outcome-play-again = Rejouer
outcome-same-tasks = Mêmes tâches
outcome-back-to-place = Retour à la mission { $place }
outcome-move-place = Placer l’équipage en { $next }
outcome-debrief = Bilan
outcome-logbook = Journal
outcome-change-seats = Changer les places

finale-campaign = 🏆 L’équipage { TEXT($crew) } a terminé { game-name } !
finale-campaign-figures = Le journal compte { $missions } { $missions ->
        [one] mission réussie
       *[other] missions réussies
    }, en { $attempts } { $attempts ->
        [one] tentative
       *[other] tentatives
    }. Bravo à tout le monde.
finale-training = 🎓 Entraînement terminé !
finale-training-figures =
    L’équipage { TEXT($crew) } a mis ses { $tasks } tâches sur la pile en { $rounds } manches, **{ $score ->
        [0] sans aucun échec
        [one] dont { $score } ratée
       *[other] dont { $score } ratées
    }**.
finale-crew-best =
    { $standing ->
        [first] C’est le premier entraînement de l’équipage à ce nombre de joueurs.
        [better] 🏅 Le record de l’équipage ({ $best }) est battu !
        [equal] Le record de l’équipage ({ $best }) est égalé.
       *[worse] Reste à battre : le record de l’équipage ({ $best }).
    }
finale-server-best =
    { $standing ->
        [first] C’est le premier du serveur à ce nombre de joueurs.
        [better] 🏅 Le record du serveur ({ $best }) est battu !
        [equal] Le record du serveur ({ $best }) est égalé.
       *[worse] Reste à battre : le record du serveur ({ $best }).
    }
finale-assisted = Joué avec une IA, des donnes gagnables ou des annulations, il n’est comparé qu’aux autres entraînements aidés.
finale-no-crew = sans nom
