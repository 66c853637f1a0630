no-bot-member = Ce serveur a mes commandes, mais pas moi : je ne peux pas y tenir de plateau. Quelqu’un qui peut Gérer le serveur peut [m’inviter]({ $invite }).
not-in-thread = Je ne suis pas dans ce fil privé. Mentionne { $bot } ici pour m’y ajouter, puis réessaie.

command-server = Le bot sur ce serveur
command-server-check = Tester dans ce salon tout ce qu’il faut pour une partie
check-needs-manager = Il faut la permission Gérer le serveur pour lancer ce test.
check-test-message = Ceci est un test de /server check. Il disparaîtra dans un instant.
check-thread-name = Test du serveur

check-title = { $failures ->
    [0] Ce salon est prêt pour une partie
    [one] Un point à vérifier
   *[other] { $failures } points à vérifier
}
check-line = **{ $check } :** { $advice }
check-name =
    .post = Envoi
    .edit = Modification
    .picture = Images
    .emoji = Émojis des cartes
    .thread = Fils
    .dm = MP
    .database = Base de données
    .tidy = Nettoyage
check-summary = Pour un rapport de bug :

check-fine = Tout va bien.
check-needs-post = Non testé, car je n’ai rien pu envoyer.
check-no-threads = Non testé, car on ne peut pas ouvrir de fil ici.
check-allow = Accorde-moi { TEXTS($names) } dans ce salon.
check-refused = Discord a refusé (code { $code }). Vérifie mon rôle, les permissions de ce salon et AutoMod.
check-rate-limited = Discord limite mes requêtes. Réessaie dans { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
check-no-answer = Discord n’a pas répondu. Réessaie ; si cela dure, mon hébergeur devrait vérifier le réseau et un éventuel proxy.
check-not-drawn = Je n’ai pas pu en dessiner. Réessaie ; si cela dure, mon hébergeur devrait regarder les logs.
check-uploads-refused = Discord refuse les fichiers ici (code { $code }) : les tables s’affichent en texte. Le propriétaire du serveur peut demander pourquoi à l’assistance de Discord.
check-no-emoji = Ils ne sont pas téléversés : des émojis ordinaires les remplacent. Réessaie dans quelques minutes ; si cela dure, mon hébergeur devrait regarder les logs.
check-dms-closed = Les tiens sont fermés : je te mentionnerai dans le salon. Pour les recevoir, autorise les MP dans les paramètres de confidentialité de ce serveur.
check-dms-refused = Discord les refuse (code { $code }) : je mentionnerai les joueurs dans le salon. Mon hébergeur devrait chercher un avis dans le portail des développeurs.
check-not-written = Je n’ai pas pu y écrire : les coups ne peuvent pas être enregistrés. Mon hébergeur devrait lancer `crew doctor`.
check-left-behind = Je n’ai pas pu retirer tout ce que j’ai créé. Tu peux supprimer sans risque mon message ou mon fil de test.
