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
