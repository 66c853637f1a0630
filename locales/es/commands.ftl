command-play = Abre una mesa de The Crew en este canal, o juega en solitario
    .solo = Juega en solitario con tripulantes de IA, en una pantalla que solo ves tú
    .game = Qué juego (por defecto: el último de tu tripulación)
    .mission = Cualquier misión (por defecto: la siguiente de tu tripulación)
    .crew = Una de tus tripulaciones, o un nombre para una nueva
    .difficulty = Una partida suelta de Deep Sea, de 1 a 30
command-learn = Aprende a jugar, en seis lecciones cortas que solo ves tú
    .lesson = Qué lección (por defecto: la que te toca)
command-daily = Juega el reparto de hoy, igual para todos
command-help = Qué hace este bot y por dónde empezar
command-hand = Muestra tu mano, solo a ti
command-tables = Muestra las mesas del servidor, primero las que tienen asientos libres
command-turns = Muestra las mesas que te esperan, en todos los servidores
command-privacy = Consulta, exporta o borra lo que el bot guarda sobre ti
command-rules = Busca una regla, una misión o una tarea
    .topic = Una regla, una misión o una tarea: empieza a escribir
    .mission = Una misión, por su número
    .task = Una tarea de Deep Sea, por su número
    .game = De qué juego (por defecto: el de esta mesa o, si no, Planet Nine)
command-settings = Consulta o cambia tus avisos, horas de silencio y respuestas fijas
    .notices = Cómo avisarte de que te toca
    .quiet-hours = Cuándo no enviarte nada, como 22-7, u off
    .time-zone = Para tus horas de silencio
    .distress = Tu respuesta fija a la señal de socorro
    .always-ready = Confirmar por ti antes de la baza 1
    .select-then-play = Jugar cada carta con dos toques, para evitar errores
    .language = El idioma de tu mano, tus avisos y las respuestas privadas

command-table = La mesa de este canal
command-table-show = Trae el tablero al final del canal
command-table-join = Ocupa un asiento libre, o recupera el tuyo de una IA
command-table-leave = Deja tu asiento
command-table-give-up = Propón a la tripulación rendirse en este intento
command-table-close = Cierra la mesa; en pleno intento, por votación o con Gestionar canales
command-table-hand-over = Ofrece tu asiento y tu mano a otra persona
    .player = Quién te releva
command-table-open-seat = Propón a la tripulación liberar el asiento de alguien ausente
    .player = Quién está ausente
command-table-move = Trae tu mesa a este canal
    .table = Cuál, si estás en varias
command-table-options = Cambia las opciones de esta mesa
    .challenge = Planet Nine para tres, sin el verde ni el Cohete 1
    .all-tricks = Permite que todos vean todas las bazas anteriores
    .all-tokens = Cinco fichas de sonar en la Academia, en vez de una por persona
    .winnable-deals = Reparte solo manos que se puedan ganar
    .pictures = Dibuja el tablero como imagen, o usa solo texto
    .remind-hours = Horas entre recordatorios (por defecto: 24; 0 es nunca)
    .language = El idioma del tablero (por defecto: el del servidor)

command-logbook = El historial de una tripulación
    .crew = Qué tripulación (por defecto: la última con la que jugaste)
command-logbook-show = Muestra las misiones y totales de una tripulación, y las tripulaciones del servidor
    .game = Qué juego (por defecto: el último que jugó)
command-logbook-record = Anota o corrige una misión jugada con cartas de verdad
    .mission = La misión
    .attempts = Repartos jugados (por defecto: 1). 0 tacha la misión
    .distress = Se usó la señal de socorro, que suma un intento
    .won = Se completó (por defecto: sí)
    .crew = Qué tripulación, o un nombre para una nueva
    .game = Qué campaña (por defecto: la última que jugó)
    .through = También se ganaron todas las misiones anteriores
    .date = Cuándo se jugó, como 2024-03-25 (por defecto: hoy)
    .players = Quiénes jugaron, separados por comas (por defecto: los miembros de la tripulación)
command-logbook-import = Importa una campaña de una hoja de cálculo (CSV). Pregunta antes de escribir
    .file = Una exportación, o una hoja con las columnas mission, attempts, distress, date, players
    .dates = Cómo leer una fecha como 03/04/2024 (por defecto: según las demás fechas de la hoja)
    .day-first = Primero el día
    .month-first = Primero el mes
command-logbook-leave = Deja una tripulación
command-logbook-remove = Saca a un miembro de tu tripulación. Se le avisa
    .player = Qué miembro
command-logbook-undo = Deshaz un cambio en una tripulación o su bitácora
    .crew = Solo de esta tripulación (por defecto: de todas las tuyas)
command-logbook-export = Descarga todos los intentos como hoja de cálculo (CSV)
command-logbook-rename = Cambia el nombre de tu tripulación
    .name = El nuevo nombre
command-logbook-disband = Borra tu tripulación y su bitácora

suggest-mission = { $mission } · { $briefing }
suggest-next-mission = { $mission } (siguiente) · { $briefing }
suggest-table = { $table }, en { $channel }
    .crew = { TEXT($name) }
    .lobby = Sala
    .channel = { TEXT($name) }
    .lost-channel = un hilo archivado o un canal borrado

confirm-left = Dejaste la mesa.
confirm-left-seat-open = Dejaste la mesa. Tu asiento queda libre para otra persona o una IA. Hasta que lo ocupe una persona, `/table join` te lo devuelve.
confirm-left-closed = Saliste y la mesa se cerró. La bitácora se conserva.
confirm-voting = La tripulación lo votará, en el tablero y en sus paneles.
confirm-given-up = Se abandonó { attempt.el }.
confirm-closed = La mesa está cerrada. La bitácora se conserva.
confirm-seat-free = El asiento está libre.
confirm-handed-over = **{ TEXT($name) }** ocupa ahora tu asiento.
confirm-moved = La mesa se trasladó a { $channel }.
confirm-options = { $options } { options-timing }
confirm-reposted = El tablero ya baja al final del canal. { $options }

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
