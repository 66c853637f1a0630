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
