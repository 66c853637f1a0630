logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
        [one] { TEXTS($names, type: "commas") } et { $more } autre
       *[other] { TEXTS($names, type: "commas") } et { $more } autres
    }
logbook-page = Page { $page } sur { $pages }
logbook-previous = Précédent
logbook-next = Suivant
logbook-crews =
    { $more ->
        [0] Équipages du serveur : { TEXTS($names, type: "commas") }
       *[other] Équipages du serveur : { TEXTS($names, type: "commas") }, et { $more } de plus à trouver avec l’option crew
    }
logbook-no-crews = Ce serveur n’a pas encore d’équipage.
logbook-no-crew = Tu n’as pas encore d’équipage ici : `/play` en fonde un.
logbook-tag =
    .ai = avec IA
    .covered = remplacement par une IA
    .guest = avec un renfort
    .challenge = défi à trois
    .all-tricks = tous les plis visibles
    .all-tokens = cinq jetons
    .winnable = donnes gagnables
    .assisted = avec annulations ou indices
    .by-hand = saisie manuelle

logbook-mission = Mission { $mission }
logbook-attempts = { $attempts } { $attempts ->
        [one] tentative
       *[other] tentatives
    }
logbook-distress = 🆘 détresse
logbook-missions-won = **{ $won } { $won ->
        [one] mission réussie
       *[other] missions réussies
    } sur { $all }**
logbook-distress-signals = { $count } { $count ->
        [one] signal
       *[other] signaux
    } de détresse
logbook-complete = 🏆 campagne terminée
logbook-next-mission = à suivre : mission { $mission }
logbook-first-try = 🎯 { $won } sur { $of } du premier coup
logbook-streak = 🔥 { $streak } de suite
logbook-hardest = 🧗 la plus dure : mission { $mission }, { logbook-attempts }
logbook-one-offs = Parties libres : { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    } sur { $played }

logbook-failed-rounds = { $failed } { $failed ->
        [one] manche ratée
       *[other] manches ratées
    }
logbook-training = **En cours, à { $players } joueurs :** encore { $left } { $left ->
        [one] tâche
       *[other] tâches
    } · { logbook-failed-rounds } jusqu’ici
logbook-no-training = Aucun entraînement en cours. Lances-en un avec `/play game:academy`.
logbook-best = Record à { $players } joueurs : **{ $crew }** (celui du serveur : { $server })
    .assisted = Record avec aide, à { $players } joueurs : { $crew } (celui du serveur : { $server })
logbook-players = { $players } joueurs

logbook-entered =
    { $won ->
        [true] **{ TEXT($crew) }**, la mission { $mission } de { game-name } est inscrite à la main : réussie en { logbook-entered.attempts }.
       *[false] **{ TEXT($crew) }**, la mission { $mission } de { game-name } est inscrite à la main : pas encore réussie après { logbook-entered.attempts }.
    } La prochaine mission est la { $next }.
    .attempts =
        { $distress ->
            [true] { logbook-attempts }, plus une pour le signal de détresse
           *[false] { logbook-attempts }
        }
logbook-entered-through = **{ TEXT($crew) }**, { game-name } : toutes les missions jusqu’à la { $mission } sont notées réussies. La prochaine est la { $next }.
logbook-earlier-won = Toutes les missions précédentes sont notées réussies.
logbook-struck-out = **{ TEXT($crew) }**, la mission { $mission } de { game-name } est rayée. La prochaine est la { $next }.
logbook-new-crew = C’est un nouvel équipage. Pour y faire entrer les autres, fais `/play` avec cet équipage, laisse-les appuyer sur Rejoindre, puis appuie sur Continuer ensemble.
logbook-exported = Toutes les tentatives de l’équipage **{ TEXT($crew) }**, dans les trois jeux.
logbook-renamed = L’équipage s’appelle maintenant **{ TEXT($crew) }**.
logbook-disband = Dissoudre
    .question = Cela supprime l’équipage **{ TEXT($crew) }** et son journal, pour tous ses membres. Ils sont prévenus, et peuvent l’annuler pendant { $days } jours.
    .done = L’équipage **{ TEXT($crew) }** est dissous, et son journal supprimé.
logbook-left = Tu as quitté l’équipage **{ TEXT($crew) }**. Un membre peut t’y reprendre, à sa table.
    .last = Tu as quitté l’équipage **{ TEXT($crew) }**. Désormais sans membre, il disparaîtra avec son journal dans { $days } jours.
logbook-removed = { TEXT($member) } n’est plus membre de l’équipage **{ TEXT($crew) }**.
