ai-only-card = { CARD($card, form: "start") } est la seule carte jouable.
ai-all-alike = Toutes les cartes jouables reviennent au même.
ai-all-lose = Aucune carte ne peut sauver ce pli.
ai-others-lose = Toute autre carte que { CARD($card, form: "le") } fait échouer la tentative dès ce pli.
ai-rival-loses = { CARD($rival, form: "start") } fait à coup sûr échouer la tentative dès ce pli, mais pas { CARD($card, form: "le") }.
ai-wins-now = Après { CARD($card, form: "le") }, l’équipage peut gagner dès ce pli, où que soient les autres cartes.
ai-needs =
    { WHO($seat) ->
        [you] Tu as besoin { CARD($task, form: "du") }
       *[other] { NAME($seat) } a besoin { CARD($task, form: "du") }
    }
ai-sure-own-card =
    { WHO($seat) ->
        [you] { ai-needs }, et tu peux gagner le pli avec cette carte.
       *[other] { ai-needs }, et peut gagner le pli avec cette carte.
    }
ai-sure-takes = { ai-needs }, et { CARD($card, form: "le") } prend cette carte.
ai-sure-winning =
    { WHO($seat) ->
        [you] { ai-needs }, et tu tiens ce pli.
       *[other] { ai-needs }, et tient ce pli.
    }
ai-sure-shown =
    { WHO($seat) ->
        [you] { ai-needs }, et tu as montré { CARD($shown, form: "le") }.
       *[other] { ai-needs }, et a montré { CARD($shown, form: "le") }.
    }
ai-sure-overtakes =
    { WHO($seat) ->
        [you] { ai-needs }, et tu as forcément de quoi prendre.
       *[other] { ai-needs }, et a forcément de quoi prendre.
    }
ai-sure-goal =
    { WHO($seat) ->
        [you] Après { CARD($card, form: "le") }, ce pli peut te donner ce qu’il faut pour ta tâche.
       *[other] Après { CARD($card, form: "le") }, ce pli peut donner à { NAME($seat) } ce qu’il faut pour sa tâche.
    }

ai-tries-own = { ai-needs }, et { CARD($card, form: "le") } a de bonnes chances de gagner ce pli.
ai-offers-task =
    { WHO($seat) ->
        [you] { ai-needs }, et tu as de bonnes chances de gagner ce pli.
       *[other] { ai-needs }, et a de bonnes chances de gagner ce pli.
    }
ai-leaves-trick =
    { WHO($seat) ->
        [you] { ai-needs }, et { CARD($card, form: "le") } te laisse le pli.
       *[other] { ai-needs }, et { CARD($card, form: "le") } lui laisse le pli.
    }
ai-keeps-task-back =
    { WHO($seat) ->
        [you] { ai-needs }, mais tu ne peux pas compter sur ce pli : la carte attendra.
       *[other] { ai-needs }, mais ne peut pas compter sur ce pli : la carte attendra.
    }
ai-rival-risks-task =
    { WHO($seat) ->
        [you] { CARD($rival, form: "start") } pourrait te coûter ta tâche dès ce pli.
       *[other] { CARD($rival, form: "start") } pourrait coûter sa tâche à { NAME($seat) } dès ce pli.
    }
ai-rival-risks-mission = { CARD($rival, form: "start") } pourrait enfreindre la règle de la mission dès ce pli.
ai-helps-goal =
    { WHO($seat) ->
        [you] Avec { CARD($card, form: "le") }, ce pli compterait pour ta tâche.
       *[other] Avec { CARD($card, form: "le") }, ce pli aiderait { NAME($seat) } dans sa tâche.
    }
ai-saves-tricks =
    { WHO($seat) ->
        [you]
            { $count ->
                [0] Tu n’as plus droit à aucun pli, et { CARD($card, form: "le") } ne gagne pas celui-ci.
                [one] Tu n’as plus droit qu’à un pli, et { CARD($card, form: "le") } ne le gaspille pas.
               *[other] Tu n’as plus droit qu’à { $count } plis, et { CARD($card, form: "le") } n’en gaspille aucun.
            }
       *[other]
            { $count ->
                [0] { NAME($seat) } n’a plus droit à aucun pli, et { CARD($card, form: "le") } ne gagne pas celui-ci.
                [one] { NAME($seat) } n’a plus droit qu’à un pli, et { CARD($card, form: "le") } ne le gaspille pas.
               *[other] { NAME($seat) } n’a plus droit qu’à { $count } plis, et { CARD($card, form: "le") } n’en gaspille aucun.
            }
    }
ai-draws-out = { ai-needs }, et entamer { CARD($card, form: "du") } peut faire tomber cette carte.
ai-leads-low =
    { WHO($seat) ->
        [you] { ai-needs }, et une petite entame dans sa couleur te permet de gagner.
       *[other] { ai-needs }, et une petite entame dans cette couleur lui permet de gagner.
    }
ai-empties-colour =
    { WHO($seat) ->
        [you] { CARD($card, form: "start") } vide sa couleur dans cette main, ce qui permettra de défausser { CARD($task, form: "le") } sur ton pli.
       *[other] { CARD($card, form: "start") } vide sa couleur dans cette main, ce qui permettra de défausser { CARD($task, form: "le") } pour { NAME($seat) }.
    }
ai-keeps-needed =
    { WHO($seat) ->
        [you] { CARD($card, form: "start") } permet de garder { CARD($rival, form: "le") }, qui peut servir à ta tâche.
       *[other] { CARD($card, form: "start") } permet de garder { CARD($rival, form: "le") }, qui peut aider { NAME($seat) } dans sa tâche.
    }
ai-keeps-trump = { CARD($card, form: "start") } permet de garder { CARD($rival, form: "le") } pour un pli qui en a besoin.
ai-best-odds = Sur l’ensemble des répartitions possibles des cartes cachées, { CARD($card, form: "le") } offre les meilleures chances.

ai-more-layouts = Sur { $layouts } répartitions possibles des cartes cachées, { CARD($card, form: "le") } permet encore de gagner dans { $better } cas, et { CARD($rival, form: "le") } dans { $played }.
ai-fair-guess = Sur { $layouts } répartitions possibles des cartes cachées, { CARD($card, form: "le") } permet encore de gagner dans { $played } cas, et aucune des cartes gagnantes ne fait beaucoup mieux.
