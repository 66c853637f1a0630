no-bot-member = Dieser Server hat meine Befehle, aber nicht mich, daher kann ich hier kein Brett führen. Jemand mit „Server verwalten“ kann [mich einladen]({ $invite }).
not-in-thread = Ich bin nicht in diesem privaten Thread. Erwähne hier { $bot }, um mich hinzuzufügen, und versuch es dann noch einmal.

command-server = Der Bot auf diesem Server
command-server-check = Testet alles, was ein Spiel in diesem Kanal braucht
check-needs-manager = Diesen Test kann nur starten, wer „Server verwalten“ darf.
check-test-message = Dies ist ein Test von /server check. Er verschwindet gleich wieder.
check-thread-name = Servertest

check-title = { $failures ->
    [0] Dieser Kanal ist bereit für ein Spiel
    [one] Ein Punkt ist zu prüfen
   *[other] { $failures } Punkte sind zu prüfen
}
check-line = **{ $check }:** { $advice }
check-name =
    .post = Senden
    .edit = Bearbeiten
    .picture = Bilder
    .emoji = Karten-Emojis
    .thread = Threads
    .dm = DMs
    .database = Datenbank
    .tidy = Aufräumen
check-summary = Für einen Fehlerbericht:

check-fine = In Ordnung.
check-needs-post = Nicht getestet, da ich nichts senden konnte.
check-no-threads = Nicht getestet, da sich hier kein Thread öffnen lässt.
check-allow = Erlaube mir in diesem Kanal { TEXTS($names) }.
check-refused = Discord hat abgelehnt (Code { $code }). Prüfe meine Rolle, die Berechtigungen des Kanals und AutoMod.
check-rate-limited = Discord bremst mich gerade. Versuch es in { $seconds ->
    [one] einer Sekunde
   *[other] { $seconds } Sekunden
} wieder.
check-no-answer = Discord hat nicht geantwortet. Versuch es noch einmal; bleibt es so, sollte mein Betreiber Netzwerk und Proxy prüfen.
check-not-drawn = Ich konnte keines zeichnen. Versuch es noch einmal; bleibt es so, sollte mein Betreiber ins Log schauen.
check-uploads-refused = Discord lehnt hier Uploads ab (Code { $code }), daher erscheinen Tische als Text. Wem der Server gehört, kann den Discord-Support nach dem Grund fragen.
check-no-emoji = Sie sind nicht hochgeladen, daher springen einfache ein. Versuch es in ein paar Minuten wieder; bleibt es so, sollte mein Betreiber ins Log schauen.
check-dms-closed = Deine sind gesperrt, daher erwähne ich dich im Kanal. Um DMs zu bekommen, erlaube sie in den Privatsphäre-Einstellungen dieses Servers.
check-dms-refused = Discord lehnt sie ab (Code { $code }), daher erwähne ich alle im Kanal. Mein Betreiber sollte im Developer Portal nach einem Hinweis suchen.
check-not-written = Ich konnte nicht hineinschreiben, Züge lassen sich also nicht speichern. Mein Betreiber sollte `crew doctor` ausführen.
check-left-behind = Ich konnte nicht alles wieder entfernen. Meine Testnachricht und mein Test-Thread können gelöscht werden.
