topic-basics =
    { $game ->
        [academy]
            - On gagne ou on perd ensemble, sans avoir le droit de parler de ses cartes.
            - À chaque manche, l’équipage joue pour la tâche d’un joueur, comme « Gagner le 3 bleu ».
            - Dans un pli, chacun joue une carte, de la couleur demandée si possible.
            - La plus haute de cette couleur les ramasse toutes, sauf si quelqu’un a joué { trump.un }. Le gagnant entame le pli suivant.
            - Le responsable de la tâche doit l’accomplir, et gagner exactement autant de plis que son niveau.
       *[other]
            - On gagne ou on perd ensemble, sans avoir le droit de parler de ses cartes.
            - Une mission distribue des tâches, comme « Ana doit gagner le 3 bleu ».
            - Dans un pli, chacun joue une carte, de la couleur demandée si possible.
            - La plus haute de cette couleur les ramasse toutes, sauf si quelqu’un a joué { trump.un }. Le gagnant entame le pli suivant.
            - Chaque carte de tâche doit finir chez son responsable.
    }
    Ouvre une table avec `/play`. Pour en savoir plus, essaie `/rules topic:`.
    .title = Comment jouer
    .synonyms = bases, règles, aide, commencer, débuter, débutant, apprendre, résumé, introduction, tutoriel, tuto, but, objectif
topic-tricks = Qui entame joue la carte de son choix. Les autres doivent fournir cette couleur s’ils en ont, et sinon jouent ce qu’ils veulent. La plus haute carte de la couleur demandée gagne le pli, sauf si quelqu’un a joué { trump.un }. Le gagnant entame le suivant. On ne peut regarder que le pli en cours et le précédent. Tu n’as jamais à monter : n’importe quelle carte de la couleur convient.
    .title = Les plis : fournir la couleur
    .synonyms = levée, suivre, entame, l’entame, ouvrir, défausser, défausse, pisser, chicane, monter, obligé, précédent, passés
topic-trumps = Les quatre { trump }s forment une famille à part, qui bat toutes les couleurs. Tu peux en jouer pour entamer, sur une entame à l’atout, ou quand tu ne peux pas fournir. Qui a le 4 est { commander }, et entame en premier. Si plusieurs atouts tombent dans un pli, le plus haut le gagne.
    .title = Les { trump }s, ou atouts
    .synonyms =
        { $game ->
            [planet-nine] couper, coupe, surcouper, l’atout, noir
           *[other] sousmarin, fusée, couper, coupe, surcouper, l’atout, noir
        }
topic-commander =
    { $game ->
        [academy] Qui reçoit le sous-marin 4 est capitaine pour la manche, et tout le monde le sait. Le capitaine annonce en dernier, et entame le premier pli.
       *[other] Qui reçoit { trump.le } 4 est { commander } pour la tentative, et tout le monde le sait. Le { commander } prend la première tâche, entame le premier pli et fait les choix que demande la mission.
    }
    .title = Le { commander }
    .synonyms = commandant, chef, couronne, qui commence, premier joueur
topic-tasks = Une tâche de carte est accomplie quand son responsable gagne le pli qui contient cette carte, peu importe qui l’a jouée. Si quelqu’un d’autre le gagne, la tentative est perdue. Les tâches se prennent à tour de rôle, en commençant par le { commander }.
    .title = Les tâches
    .synonyms = draft, choisir, prendre, contrat, objectif, responsable, accomplir
topic-difficulty = On tire des tâches jusqu’à ce que la somme de leurs difficultés atteigne celle de la mission. Un chiffre désigne toujours une carte de couleur, et « en jouant » indique la carte qui gagne le pli. S’il y a moins de tâches que de joueurs, tu peux passer, à condition qu’il reste assez de joueurs après toi pour prendre le reste.
    .title = Tâches et difficulté de Deep Sea
    .synonyms = points, passer, partie libre
topic-predictions = Qui prend la tâche 90 ou 91 prédit aussitôt son nombre de plis, et doit en gagner exactement autant. Pour la tâche 90, l’équipage connaît ce nombre. Pour la 91, seul son responsable le voit.
    .title = Les prédictions
    .synonyms = prédire, pronostic, pari, parier, deviner
topic-tokens = ① à ⑤ : la tâche doit être accomplie à ce rang, en comptant toutes les tâches. › à ›››› : celles-ci vont dans cet ordre, et les autres n’importe quand. Ω : la dernière tâche accomplie. Les tâches gagnées dans un même pli comptent dans l’ordre le plus favorable.
    .title = Les jetons d’ordre
    .synonyms = ordre, oméga, Ω, flèches, chevrons, numéros, chiffres, 1, 2, 3, 4, 5, séquence, symboles, marqueurs, tuiles, icônes
topic-radio =
    { $game ->
        [academy] Entre deux plis, chacun peut dépenser un jeton commun pour montrer une carte de couleur comme sa plus haute, sa plus basse ou sa seule de cette couleur. Tu peux en dépenser plusieurs tant qu’il en reste, et ils reviennent tous à chaque manche.
       *[other] Une fois par tentative, entre deux plis, tu peux montrer une carte de couleur comme ta plus haute, ta plus basse ou ta seule de cette couleur. Tu n’as qu’un jeton : pas de second appel avant la prochaine donne.
    } On ne montre jamais de { trump }.
    Appuie sur **{ CAPITAL(radio) }**, puis sur la carte. Choisis-la quand tu veux : en plein pli, elle attend, et sera montrée à la fin du pli. Avec **Pause**, la prochaine entame t’attend.
    .title =
        { $game ->
            [academy] Le sonar commun
           *[other] { CAPITAL(radio.le) }
        }
    .synonyms =
        { $game ->
            [planet-nine] montrer, haute, basse, forte, faible, communiquer, communication, appel, signaler, révéler, indice, deux fois, encore
           *[other] jetons, radio, montrer, haute, basse, forte, faible, communiquer, communication, appel, signaler, révéler, indice, deux fois, encore
        }
topic-talking = Tu ne dois ni dire, ni montrer, ni laisser deviner ce que tu as en main, à l’écrit comme en vocal. { CAPITAL(radio.le) } est le seul moyen de renseigner l’équipage sur une carte. On peut parler de tout ce que chacun voit et, une fois les cartes jouées, du reste aussi.
    .title = Ce qu’on a le droit de dire
    .synonyms = parler, discuter, chat, vocal, voix, tricher, autorisé, permis, interdit
topic-dead-zone = Une carte montrée doit toujours être ta plus haute, ta plus basse ou ta seule de sa couleur, mais l’équipage ne sait pas laquelle des trois.
    .title = Zone blanche et courants
    .synonyms = zone morte, brouillage, interférences, sans marque, réception
topic-rapture = En narcose, l’équipage se partage ses jetons, deux de moins que de joueurs, et chacun peut en utiliser plusieurs. Dans les missions à terrain, on tire une carte avant la donne : de 1 à 3, sonar normal ; de 4 à 6, courants ; de 7 à 9, narcose.
    .title = Narcose et terrain
    .synonyms = ivresse, profondeurs, inconnu, communs, partagés
topic-distress = Avant le pli 1, chacun peut demander que tout le monde passe une carte de couleur à gauche, ou à droite. Un seul non l’empêche ; entre gauche et droite, le { commander } tranche. Le journal compte alors une tentative de plus pour la mission, quel que soit le nombre de fois où le signal sert.
    .title = Le signal de détresse
    .synonyms = sos, mayday, secours, passer, échanger, échange
topic-choosing = Certaines missions posent une question à tous les joueurs en même temps. Réponds d’après ta main, sans rien ajouter. Le { commander } désigne ensuite un joueur. Quand les tâches sont attribuées une à une, personne ne doit finir avec deux tâches de plus qu’un autre.
    .title = Questions et choix du { commander }
    .synonyms = désigner, décision, distribution, répartition, sondage, malade, oui, non
topic-volunteers = En partant de la gauche du { commander }, chacun dit oui ou non, une seule fois. Le premier oui prend toutes les tâches ; s’il en faut deux, les deux premiers se les partagent. S’il manque des oui, c’est au { commander } de s’en charger.
    .title = Les volontaires
    .synonyms = se proposer, tout prendre
topic-hand-over = À cinq joueurs, dès la mission 25, une tâche peut changer de mains avant le pli 1. Propose-le au moment de commencer ; chacun peut s’y opposer.
    .title = Céder une tâche
    .synonyms = donner, transférer, cinq, 5 joueurs
topic-dummy = Le fantôme est un troisième joueur doté de sept piles, chacune faite d’une carte visible sur une carte cachée (⁺). Le { commander } prend les tâches et joue les cartes pour lui, sans concertation. Le fantôme fournit parmi ses cartes visibles, et n’a pas de { radio }.
    .title = À deux joueurs : le fantôme
    .synonyms = 2 joueurs, 2j, jarvis, tonoja, mort, duo, couple, partenaire, femme, mari, joueur virtuel, troisième main
topic-challenge = Une partie de Planet Nine plus dure à trois, sans les cartes vertes ni la fusée 1 : dix plis. Active-la avec `/table options`.
    .title = Le défi à trois
    .synonyms = 3 joueurs, variante, mode difficile, challenge
topic-campaign = Planet Nine compte 50 missions et Deep Sea 32, chacune avec sa façon de gagner ; Deep Sea continue ensuite avec des tâches toujours plus dures. Une mission perdue se rejoue avec une nouvelle donne, tous les jetons { radio } reviennent, et le journal compte les tentatives. `/play` ouvre la prochaine mission de ton équipage, ou celle que tu indiques.
    .title = Les missions et la campagne
    .synonyms = nombre, durée, histoire, progression, score, recommencer, réessayer, perdre, perdu, journal de bord

topic-academy = Chacun a quatre tâches secrètes, de niveaux 1 à 4. Après chaque donne, tu peux en annoncer une, si son niveau dépasse ceux déjà annoncés ; on joue la plus haute. Son responsable doit l’accomplir et gagner exactement autant de plis que son niveau. Une tâche ratée retourne à son responsable. Il faut toutes les réussir, avec le moins d’échecs possible. Les jetons sonar sont communs.
    .title = Deep Sea Academy
    .synonyms = académie, entraînement, manches, pile, score
topic-levels = Le niveau d’une tâche est le nombre de plis que son responsable doit gagner : ni plus, ni moins. Ce nombre atteint, il doit perdre tous les autres plis. La manche s’arrête dès que la tâche ne peut plus réussir. Une tâche accomplie va sur la pile ; une tâche ratée est reprise face cachée pour une autre manche.
    .title = Les niveaux et la règle des plis
    .synonyms = exactement, trop, pas assez, tâche ratée, échec, perdu
topic-announcing = En partant de la gauche du capitaine, chacun annonce une de ses tâches ou passe. On n’en dit que le niveau, qui doit dépasser les précédents ; un niveau 4 clôt les annonces. La plus haute est retournée et jouée. Si tout le monde passe, quelqu’un doit quand même annoncer. Tente tôt les plus dures, tant qu’il t’en reste d’autres.
    .title = Annoncer une tâche
    .synonyms = annonce, choisir, enchère, enchérir, planifier

topic-advice =
    - Prends une tâche si tu as sa carte et qu’elle est haute, ou si tu as les grosses cartes de sa couleur.
    - Avant de jouer, demande-toi qui a besoin de ce pli. Si ce n’est pas toi, reste sous sa carte.
    - Quand le responsable d’une tâche est sûr de gagner un pli, donne-lui sa carte, même sur une autre couleur si tu ne peux pas fournir.
    - Vide tôt une couleur : tu pourras ensuite t’y défausser, ou couper avec { trump.un }.
    - Garde une petite carte pour rendre la main, et compte les grosses cartes tombées.
    - Utilise { radio.le } pour ce qui change le jeu de quelqu’un, comme une carte de tâche seule de sa couleur. Mieux vaut tôt que tard.
    - Certaines donnes sont impossibles. **Bilan** dit si la tienne était gagnable, et où elle a basculé.
    .title = Conseils pour bien jouer
    .synonyms = astuces, stratégie, tactique, mieux, progresser, s’améliorer, erreurs, bloqué, on perd toujours
topic-screen =
    Ton écran montre la table en image, une ligne qui dit quoi faire, et ta main. **Ma main**, sur le plateau, l’ouvre.
    - Un appui joue une carte.
    - Après l’entame, un appui choisit ta carte avant ton tour, et un autre la reprend.
    - Pour montrer une carte, appuie sur **{ CAPITAL(radio) }**, puis sur la carte.
    - Avec **Pause**, la prochaine entame t’attend. Sans autre humain à table, **Annuler** prend sa place.
    - **Plus** contient le reste : aide, plis passés, options de table, votes et départ.
    .title = Ton écran et ses boutons
    .synonyms = panneau, interface, main, commandes, annuler, reprendre, clic, cliquer, missclick, appui, erreur, trompé, avance, d’avance, avant mon tour, pause, quitter, partir
topic-slow-games = En ton absence, tu reçois un MP quand vient ton tour, et tu peux y jouer directement. `/turns` liste les tables qui t’attendent, et `/settings` propose des heures calmes. Quand quelqu’un fait attendre la table un jour (deux minutes en direct), les autres peuvent le relancer, ou voter pour qu’une IA le remplace jusqu’à son retour.
    .title = Jouer sur plusieurs jours
    .synonyms = partie lente, asynchrone, tour par tour, notifications, notifs, MP, DM, messages, sourdine, spam, ping, rappels, nuit, calme, afk, absent, fuseau horaire, rythme, relancer, remplacer, inactif
topic-tables = Qui ouvre une table en est l’hôte : il la lance, règle ses options, et peut libérer une place ou réserver la table aux invités. S’il part ou ne répond plus, quelqu’un prend le relais. Dans un salon qui a déjà une table, `/play` ouvre un fil, et `/tables` les liste toutes. L’abandon et la fermeture se votent, dans **{ play-more }**.
    .title = Hôtes et tables
    .synonyms = l’hôte, kick, exclure, virer, inviter, verrouiller, troll, fil, forum, vote, modérateur, lobby, salle d’attente

help-search =
    .filler-words = a, ai, au, aux, c, ça, ce, ces, cest, cette, combien, comment, d, dans, de, des, dire, dois, doit, du, dun, dune, elle, en, est, et, être, explique, faire, fait, faut, fonctionne, il, j, jai, je, l, la, le, les, ma, marche, me, mes, mon, n, ne, nos, notre, nous, on, ou, par, peut, peux, pour, pourquoi, puis, qu, quand, que, quel, quelle, quest, qui, quil, quoi, quon, quun, quune, se, sert, si, signifie, sont, stp, sur, svp, ta, tes, ton, tu, un, une, veut, y
    .numbers = un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
    .endings = er, ez, e, s, x
    .mission = mission, m
    .task = tâche, t
    .planet-nine = planet nine, planet 9, planetnine, planète 9, planète neuf, neuvième planète, p 9, pn
    .deep-sea = deep sea, deepsea, mission sous-marine, ds
    .academy = deep sea academy, academy, académie, l’académie

help-mission = { game-name }, mission { $mission }
    .suggestion = { help-mission } : { $briefing }
    .need = - { $need }.
help-task = Deep Sea, tâche { $task }
    .label = Tâche { $task }
    .suggestion = Tâche { $task } : { $text }
    .text = { $text }.
    .with-seats = À { $seats } joueurs : { $text }.
    .not-captain = Elle ne revient jamais au capitaine.
    .difficulty = Difficulté à 3, 4 ou 5 joueurs : { LIST($difficulties, type: "commas") }.
    .numbers = Un chiffre désigne une carte de couleur, jamais un sous-marin. Une carte non jouée n’est gagnée par personne.
