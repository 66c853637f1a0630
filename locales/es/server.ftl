no-bot-member = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo mantener un tablero. Alguien con Gestionar servidor puede [invitarme]({ $invite }).
not-in-thread = No estoy en este hilo privado. Menciona aquí a { $bot } para añadirme, y vuelve a intentarlo.
command-server = El bot en este servidor
command-server-check = Prueba todo lo que necesita una partida en este canal
check-needs-manager = Solo alguien con Gestionar servidor puede hacer esta prueba.
check-test-message = Es una prueba de /server check. Desaparecerá en un momento.
check-thread-name = Prueba del servidor
check-title =
    { $failures ->
        [0] Este canal está listo para jugar
        [one] Hay una cosa que revisar
       *[other] Hay { $failures } cosas que revisar
    }
check-line = **{ $check }:** { $advice }
check-name =
    .post = Publicar
    .edit = Editar
    .picture = Imágenes
    .emoji = Emojis de cartas
    .thread = Hilos
    .dm = MD
    .database = Base de datos
    .tidy = Limpieza
check-summary = Para informar de un error:
check-fine = Bien.
check-needs-post = Sin probar, porque no pude publicar.
check-no-threads = Sin probar, porque aquí no se pueden abrir hilos.
check-allow = Permíteme { TEXTS($names) } en este canal.
check-refused = Discord lo rechazó (código { $code }). Revisa mi rol, los permisos del canal y AutoMod.
check-rate-limited =
    Discord me está limitando. Prueba de nuevo en { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }.
check-no-answer = Discord no respondió. Prueba de nuevo; si sigue así, quien me aloja debería revisar la red y el proxy, si lo hay.
check-not-drawn = No pude dibujar una. Prueba de nuevo; si sigue así, quien me aloja debería revisar el registro.
check-uploads-refused = Discord no deja subir archivos aquí (código { $code }), así que las mesas se muestran como texto. Quien posee el servidor puede preguntar el motivo al soporte de Discord.
check-no-emoji = No están subidos, así que uso unos sencillos. Prueba en unos minutos; si sigue así, quien me aloja debería revisar el registro.
check-dms-closed = Los tuyos están cerrados, así que te mencionaré en el canal. Para recibirlos, permite los MD en los ajustes de privacidad de este servidor.
check-dms-refused = Discord los rechaza (código { $code }), así que usaré menciones en el canal. Quien me aloja debería buscar un aviso en el Developer Portal.
check-not-written = No pude escribir en ella, así que no se pueden guardar jugadas. Quien me aloja debería ejecutar `crew doctor`.
check-left-behind = No pude quitar todo lo que creé. Puedes borrar sin problema mi mensaje o hilo de prueba.
