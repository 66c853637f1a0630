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
export-compressed = Le fichier était trop lourd pour Discord, il est donc compressé avec gzip. Il faut le décompresser avant de l’ouvrir.
logbook-renamed = L’équipage s’appelle maintenant **{ TEXT($crew) }**.
logbook-disband = Dissoudre
    .question = Cela supprime l’équipage **{ TEXT($crew) }** et son journal, pour tous ses membres. Ils sont prévenus, et peuvent l’annuler pendant { $days } jours.
    .done = L’équipage **{ TEXT($crew) }** est dissous, et son journal supprimé.
logbook-left = Tu as quitté l’équipage **{ TEXT($crew) }**. Un membre peut t’y reprendre, à sa table.
    .last = Tu as quitté l’équipage **{ TEXT($crew) }**. Désormais sans membre, il disparaîtra avec son journal dans { $days } jours.
logbook-removed = { TEXT($member) } n’est plus membre de l’équipage **{ TEXT($crew) }**.
logbook-removed-alone = Cette personne peut l’annuler elle-même. Si un autre membre ou un modérateur la retire ensuite, elle ne le pourra plus.

amendment-rename = { $by } a renommé l’équipage **{ TEXT($from) }** en **{ TEXT($to) }**.
amendment-disband = { $by } a dissous l’équipage **{ TEXT($crew) }**.
amendment-leave = { $by } a quitté l’équipage **{ TEXT($crew) }**.
amendment-remove =
    { $isYou ->
        [true] { $by } a retiré ton nom de l’équipage **{ TEXT($crew) }**.
       *[false] { $by } a retiré { TEXT($member) } de l’équipage **{ TEXT($crew) }**.
    }
amendment-strike = { $by } a rayé la mission { $mission } de { game-name } du journal de l’équipage **{ TEXT($crew) }**.
amendment-enter =
    { $missions ->
        [0] { $by } a fait avancer l’équipage **{ TEXT($crew) }** à la mission { $mission } de { game-name }, ou au-delà.
        [one] { $by } a inscrit la mission { $mission } de { game-name } au journal de l’équipage **{ TEXT($crew) }**.
       *[other] { $by } a inscrit { $missions } missions au journal de l’équipage **{ TEXT($crew) }**.
    }{ $replaced ->
        [0] { "" }
        [one] { " " }Cela remplace ce qui y figurait pour une mission.
       *[other] { " " }Cela remplace ce qui y figurait pour { $replaced } missions.
    }
amendment-undo =
    { $of ->
        [rename] { $by } a rendu son nom à l’équipage **{ TEXT($crew) }**.
        [disband] { $by } a rétabli l’équipage **{ TEXT($crew) }** et son journal.
        [leave] { $by } est de retour dans l’équipage **{ TEXT($crew) }**.
        [remove] { $isYou ->
            [true] { $by } t’a rendu ta place dans l’équipage **{ TEXT($crew) }**.
           *[false] { $by } a réintégré { TEXT($member) } dans l’équipage **{ TEXT($crew) }**.
        }
        [strike] { $by } a rétabli une mission rayée dans le journal de l’équipage **{ TEXT($crew) }**.
       *[enter] { $by } a annulé une saisie manuelle dans le journal de l’équipage **{ TEXT($crew) }**.
    }
    .label = Annuler
    .numbered = Annuler { $number }
amendment-announced = Les membres sont prévenus. Chacun peut l’annuler pendant { $days } jours, avec `/logbook undo`.
amendments-undoable = Un membre ou un modérateur peut annuler une modification pendant { $days } jours, avec `/logbook undo`.
amendments-more = Il y a eu d’autres modifications avant.
amendments-title = Modifications des { $days } derniers jours
amendments-none = Tu n’as ici aucune modification des { $days } derniers jours à annuler.

undo-too-late = Il est trop tard pour annuler : une modification est gardée { $days } jours.
undo-not-yours = Seul un membre de l’équipage { TEXT($name) }, ou un modérateur, peut annuler cela.
undo-done-already = C’est déjà annulé.
undo-later-first = L’une de ces missions a été modifiée depuis. Annule d’abord cela, avec /logbook undo.
undo-disbanding-first = L’équipage { TEXT($name) } a été dissous depuis. Annule d’abord cela, avec /logbook undo.
too-many-amendments = Tu as fait { $max } modifications d’équipages et de journaux en un jour : c’est la limite.
crew-changed = Quelqu’un vient de modifier l’équipage, donc rien n’a été fait. Jette un œil, puis réessaie.

import-title = Importer dans l’équipage { TEXT($name) } ?
    .new = Importer dans un nouvel équipage, { TEXT($name) } ?
    .unnamed = Importer dans un nouvel équipage ?
import-game = { game-name } : **{ $missions } { $missions ->
        [one] mission
       *[other] missions
    }**, { $won } { $won ->
        [one] réussie
       *[other] réussies
    }
import-replaces =
    { $missions ->
        [one] ⚠️ Cela remplace ce que le journal contient pour l’une d’elles.
       *[other] ⚠️ Cela remplace ce que le journal contient pour { $missions } d’entre elles.
    }
import-distress = Un signal de détresse ajoute une tentative à celles de la feuille.
import-skipped =
    { $rows ->
        [one] Une ligne est ignorée : elle n’a aucun résultat de campagne valable.
       *[other] { $rows } lignes sont ignorées : elles n’ont aucun résultat de campagne valable.
    }
import-ignored = Colonnes non lues : { TEXTS($headings, type: "commas") }.
import-nothing-yet = Rien n’est écrit sans ton accord.
import-confirm = Importer
import-done =
    { $missions ->
        [one] La mission de la feuille est au journal de l’équipage **{ TEXT($crew) }**.
       *[other] Les { $missions } missions de la feuille sont au journal de l’équipage **{ TEXT($crew) }**.
    }
    .nothing = Le journal de l’équipage **{ TEXT($crew) }** correspond déjà à la feuille.
import-next = Dans { game-name }, la prochaine mission est la { $next }.

draft-cancel = Annuler
    .done = Rien n’a été inscrit.
draft-gone = Cette demande a déjà reçu une réponse, ou date de plus d’un jour. Renvoie la commande si besoin.
draft-nearly = Aucun équipage ne s’appelle **{ TEXT($name) }**. Voulais-tu dire **{ TEXT($nearly) }** ?
    .others = Aucun équipage ne s’appelle **{ TEXT($name) }**. Voulais-tu dire **{ TEXT($nearly) }** ? Seuls ses membres peuvent modifier son journal.
    .yes = Oui, { TEXT($name) }
    .no = Nouvel équipage : { TEXT($name) }

attachment-too-large = Ce fichier est trop gros : la limite est de { $kilobytes } Ko.
attachment-elsewhere = Ce fichier n’est pas hébergé chez Discord, donc il n’a pas été récupéré.
attachment-lost = Discord n’a pas transmis ce fichier. Joins-le de nouveau.
sheet-not-csv = Ce fichier est au format du tableur. Enregistre-le ou télécharge-le en CSV, puis joins celui-là.
sheet-no-headings = Aucune des { $rows } premières lignes n’a d’en-tête « mission ». Il faut un fichier CSV, avec des en-têtes comme mission, attempts, distress, date et players.
sheet-too-long = Cette feuille dépasse la limite de { $max } lignes.
sheet-empty = Cette feuille a des en-têtes, mais aucune mission jouée.
sheet-open-quote = Ligne { $row } : un guillemet est ouvert et jamais fermé.
sheet-column-twice = Ligne { $row } : l’en-tête « { TEXT($heading) } » répète une colonne précédente. Supprime ou renomme l’une des deux.
sheet-extra-cells = La ligne { $row } a plus de cellules que d’en-têtes. Mets entre guillemets toute cellule qui contient des virgules.
sheet-row = Ligne { $row } : { $cause }
    .dates = Ligne { $row } : { $cause } Ou renvoie la commande avec son option dates.
cell-mission = « { TEXT($text) } » n’est pas un numéro de mission.
cell-mission-twice = La mission { $mission } a déjà une ligne. N’en garde qu’une, ou ajoute une colonne « won ».
cell-attempts = « { TEXT($text) } » n’est pas un nombre de tentatives de 1 à { $max }.
cell-no-attempts = La mission a 0 tentative, mais a été jouée.
cell-distress = « { TEXT($text) } » ne dit pas si le signal de détresse a servi. Écris yes ou no.
cell-outcome = « { TEXT($text) } » ne dit pas si la mission est réussie. Écris won ou lost.
cell-game = « { TEXT($text) } » n’est pas un jeu. Écris Planet Nine ou Deep Sea.
cell-encoding = Un nom contient une lettre illisible. Enregistre le fichier en « CSV UTF-8 ».
cell-other-crew = L’équipage n’est pas celui de la première ligne. Importe un équipage à la fois.
date-unreadable = « { TEXT($text) } » n’est pas une date lisible. Écris année-mois-jour, comme 2024-03-25.
date-ambiguous = « { TEXT($text) } » peut commencer par le jour ou par le mois. Écris année-mois-jour, comme 2024-03-25.
date-in-other-order = « { TEXT($text) } » a le jour et le mois inversés par rapport aux autres dates.
date-out-of-range = « { TEXT($text) } » est dans le futur, ou avant { TEXT($year) }.
