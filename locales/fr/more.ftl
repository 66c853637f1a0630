more-mission =
    { $game ->
        [academy] Que demande cette manche ?
       *[other] Que demande cette mission ?
    }
more-past-tricks = Plis passés
more-past-rounds = Manches passées
more-refresh = Actualiser
more-leaving = Quitter ou arrêter

leaving-leave = **Quitter la table.** Ta place reste libre, avec sa main, pour un ami ou une IA.
    .between = **Quitter la table.** Les autres reviennent au choix des places.
    .label = Quitter
leaving-give-up = **Abandonner cette { attempt }.** Il faut l’accord de tous les présents, et elle compte comme un échec.
    .label = Abandonner
leaving-close = **Fermer la table.** Il faut une majorité, ou la permission Gérer les salons. Dès qu’une carte est jouée, cela vaut abandon.
    .between = **Fermer la table.** Il faut l’hôte, ou une majorité. L’équipage garde sa progression, et `/play` la reprend.
    .label = Fermer la table
leaving-open-seat = Libérer la place d’une personne absente
    .option = Il faut la majorité des autres

motion-tally =
    { $motion ->
        [give-up] 🗳️ { NAME($seat) } propose d’abandonner cette { attempt } : { $ayes } voix sur { $needed }.
        [close] 🗳️ { NAME($seat) } propose de fermer cette table : { $ayes } voix sur { $needed }.
        [cover] 🗳️ { NAME($seat) } propose qu’une IA remplace { NAME($target) } : { $ayes } voix sur { $needed }.
       *[open-seat] 🗳️ { NAME($seat) } propose de libérer la place qu’occupe { NAME($target) } : { $ayes } voix sur { $needed }.
    }
motion-passes = En l’état des votes, ce sera adopté { $time }.
motion-fails = En l’état des votes, la proposition expire { $time }.
motion-untold = On prévient d’abord { NAME($target) }, qui aura le temps de jouer.
motion-agree = Pour
motion-refuse = Contre
motion-withdraw = Retirer

past-none = Rien pour l’instant.
past-trick = **{ $number }** { NAME($leader) } entame : { $cards } → { NAME($winner) }
past-round =
    { $won ->
        [true] **{ $number }** ✅ { NAME($seat) }, niveau { $level } : { $task }
       *[false] **{ $number }** ❌ { NAME($seat) }, niveau { $level } : { $task }
    }
past-round-given-up = **{ $number }** ❌ Abandon avant le choix d’une tâche
past-rounds-earlier = Après { $rounds } { $rounds ->
        [one] manche précédente
       *[other] manches précédentes
    } :
past-discarded = 🗑️ Impossible au niveau { $level }, donc remplacée : { $task }
