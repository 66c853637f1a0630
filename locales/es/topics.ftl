topic-basics =
    { $game ->
        [academy]
            - Se gana o se pierde en equipo, y no puedes hablar de tus cartas.
            - En cada ronda se juega la tarea de una persona, como «Gana el 3 azul».
            - En una baza, cada cual juega una carta, del color de salida si puede.
            - La más alta de ese color se las lleva, salvo que haya un { trump }. Quien gana abre la siguiente.
            - Quien tiene la tarea debe cumplirla y ganar exactamente tantas bazas como su nivel.
       *[other]
            - Se gana o se pierde en equipo, y no puedes hablar de tus cartas.
            - Cada misión reparte tareas, como «Ana debe ganar el 3 azul».
            - En una baza, cada cual juega una carta, del color de salida si puede.
            - La más alta de ese color se las lleva, salvo que haya un { trump }. Quien gana abre la siguiente.
            - Procura que cada carta de tarea acabe con su responsable.
    }
    Abre una mesa con `/play`. Para saber más, prueba `/rules topic:`.
    .title = Cómo se juega
    .synonyms = básico, reglas, ayuda, empezar, jugar, principiante, aprender, resumen, introducción, tutorial, objetivo
topic-tricks = Quien abre juega cualquier carta. Los demás deben jugar ese color si lo tienen; si no, pueden jugar lo que quieran. La carta más alta del color de salida gana la baza, salvo que haya un { trump }. Quien gana abre la siguiente. Solo se pueden ver esta baza y la anterior. No es obligatorio ganar una baza: vale cualquier carta del color.
    .title = Las bazas y seguir el color
    .synonyms = asistir, servir, palo, pinta, salir, abrir, descartar, renuncio, anterior, montar
topic-trumps = Los cuatro { trump }s son un palo propio, y ganan a todos los colores. Puedes jugar uno al abrir, cuando se abrió con un { trump }, o cuando no puedes seguir el color. Quien tiene el 4 es el { commander }, y abre la primera baza. Si caen varios en una baza, gana el más alto.
    .title = { CAPITAL(trump) }s: los triunfos
    .synonyms =
        { $game ->
            [planet-nine] fallar, cortar, negro
           *[other] cohete, fallar, cortar, negro
        }
topic-commander =
    { $game ->
        [academy] Quien recibe el Submarino 4 es el capitán de esa ronda, y todos lo saben. El capitán anuncia tarea en último lugar, y abre la primera baza.
       *[other] Quien recibe el { CAPITAL(trump) } 4 es el { commander } de ese intento, y todos lo saben. El { commander } toma la primera tarea, abre la primera baza y decide lo que pida la misión.
    }
    .title = El { commander }
    .synonyms = comandante, capitana, líder, corona, quién empieza, quién sale
topic-tasks = Una tarea de carta se cumple cuando su responsable gana la baza que contiene esa carta, la juegue quien la juegue. Si la gana otra persona, se pierde el intento. Las tareas se toman por turnos, empezando por el { commander }.
    .title = Las tareas
    .synonyms = elegir, escoger, objetivo, responsable, cumplir, completar
topic-difficulty = Se roban tareas hasta que sus dificultades sumen la de la misión. Un número siempre se refiere a una carta de color, y «usando» indica la carta que gana la baza. Con menos tareas que asientos puedes pasar, si detrás de ti quedan suficientes para tomar el resto.
    .title = Tareas y dificultad en Deep Sea
    .synonyms = puntos, saltar, partida suelta
topic-predictions = Quien toma la tarea 90 o la 91 dice en el acto cuántas bazas ganará, y debe ganar exactamente esas. En la 90, la tripulación conoce el número. En la 91 solo lo ve su responsable.
    .title = Las predicciones
    .synonyms = predecir, adivinar, apostar, apuesta
topic-tokens = ① a ⑤: la tarea debe cumplirse en ese puesto, contando todas las tareas. › a ››››: van en ese orden, y las demás pueden ir en cualquier momento. Ω: la última tarea en cumplirse. Las tareas ganadas en una misma baza cuentan en el orden que convenga.
    .title = Las fichas de orden
    .synonyms = omega, Ω, flechas, números, numeradas, 1, 2, 3, 4, 5, secuencia, símbolos, marcadores, iconos
topic-radio =
    { $game ->
        [academy] Entre bazas, cualquiera puede gastar una ficha común para mostrar una carta de color como la más alta, la más baja o la única que tiene de ese color. Puedes gastar varias mientras queden, y cada ronda empieza con todas.
       *[other] Una vez por intento, entre bazas, puedes mostrar una carta de color como la más alta, la más baja o la única que tienes de ese color. Tienes una ficha, así que no puedes repetir hasta el próximo reparto.
    } Nunca se puede mostrar un { trump }.
    Pulsa **{ CAPITAL(radio) }** y luego la carta. Elígela cuando quieras: en plena baza queda preparada, y se muestra cuando esta termina. **Pausa** hace que la próxima baza te espere.
    .title =
        { $game ->
            [academy] Sonar compartido
           *[other] { CAPITAL(radio) }
        }
    .synonyms =
        { $game ->
            [planet-nine] mostrar, enseñar, alta, baja, mayor, menor, comunicar, comunicación, revelar, pista, dos veces
           *[other] fichas, radio, mostrar, enseñar, alta, baja, mayor, menor, comunicar, comunicación, revelar, pista, dos veces
        }
topic-talking = No puedes decir, mostrar ni insinuar lo que tienes en la mano, ni por chat ni por voz. { CAPITAL(radio.el) } es la única forma de informar de una carta. Se puede hablar de todo lo que está a la vista de todos y, una vez jugadas las cartas, también del resto.
    .title = Qué se puede decir
    .synonyms = hablar, contar, comentar, chat, voz, trampa, señas, permitido
topic-dead-zone = La carta mostrada debe seguir siendo la más alta, la más baja o la única que tienes de su color, pero la tripulación no sabe cuál de las tres.
    .title = Zona muerta y corrientes
    .synonyms = sin cobertura, interferencias, sin marca, recepción
topic-rapture = Con narcosis, la tripulación comparte sus fichas, dos menos que asientos, y cualquiera puede usar varias. En las misiones con terreno se roba una carta antes de repartir: de 1 a 3, sonar normal; de 4 a 6, corrientes; de 7 a 9, narcosis.
    .title = Narcosis y terreno
    .synonyms = borrachera, éxtasis, profundidades, desconocido, compartidas
topic-distress = Al confirmar antes de la baza 1, cualquiera puede pedir que todos pasen una carta de color a la izquierda, o a la derecha. Basta un no para impedirlo; entre izquierda y derecha decide el { commander }. La bitácora suma entonces un intento a la misión, se use las veces que se use.
    .title = La señal de socorro
    .synonyms = sos, auxilio, emergencia, pasar, cambiar, intercambiar
topic-choosing = Algunas misiones hacen una pregunta a todos a la vez. Responde según tu mano y no digas nada más. Luego el { commander } elige a alguien. Cuando las tareas se asignan de una en una, nadie puede acabar con dos más que otra persona.
    .title = Las preguntas y la elección del { commander }
    .synonyms = elegir, decisión, distribución, consulta, enfermo, sí, no
topic-volunteers = Desde la izquierda del { commander }, cada cual dice sí o no, una sola vez. El primer sí toma todas las tareas; si hacen falta dos, los dos primeros se las reparten. Si faltan síes, le toca al { commander }.
    .title = Voluntarios
    .synonyms = ofrecerse, voluntaria, toma todas
topic-hand-over = Con cinco personas, desde la misión 25, una tarea puede cambiar de manos antes de la baza 1. Proponlo al confirmar; cualquiera puede oponerse.
    .title = Ceder una tarea
    .synonyms = dar, traspasar, transferir, cinco, 5 jugadores
topic-dummy = El autómata es un tercer asiento con siete montones, cada uno con una carta boca arriba sobre otra boca abajo (⁺). El { commander } toma tareas y juega por él, sin consultar. El autómata sigue el color con sus cartas boca arriba, y no tiene { radio }.
    .title = Dos jugadores y el autómata
    .synonyms = 2 jugadores, 2p, jarvis, tonoja, dúo, pareja, muerto, fantasma, dummy, tercera mano
topic-challenge = Una partida más difícil para tres en Planet Nine, sin las cartas verdes ni el Cohete 1: diez bazas. Actívala con `/table options`.
    .title = El reto para tres
    .synonyms = 3 jugadores, variante, desafío, modo difícil
topic-campaign = Planet Nine tiene 50 misiones y Deep Sea 32, cada una con su forma de ganar; después, Deep Sea sigue con tareas cada vez más difíciles. Una misión perdida se reparte de nuevo, con todas las fichas de { radio }, y la bitácora cuenta los intentos. `/play` abre la siguiente misión de tu tripulación, o la que indiques.
    .title = Las misiones y la campaña
    .synonyms = cuántas, duración, historia, progreso, puntuación, reintentar, perder, bitácora, diario

topic-academy = Cada persona tiene cuatro tareas secretas, de niveles 1 a 4. Tras cada reparto puedes anunciar una, si su nivel supera a los ya anunciados; se juega la más alta. Su responsable debe cumplirla y ganar exactamente tantas bazas como su nivel. Una tarea fallida vuelve a su responsable. Hay que cumplirlas todas con el mínimo de fallos. Las fichas de sonar son comunes.
    .title = Deep Sea Academy
    .synonyms = academia, entrenamiento, rondas, pila, puntuación
topic-levels = El nivel de una tarea es el número de bazas que debe ganar su responsable: ni más ni menos. Cuando las tiene, debe perder todas las demás. La ronda termina en cuanto la tarea es imposible. La tarea cumplida va a la pila, y la fallida vuelve boca abajo para otra ronda.
    .title = Los niveles y la regla de las bazas
    .synonyms = nivel, exactamente, demasiadas, pocas, tarea fallida, fracaso
topic-announcing = Desde la izquierda del capitán, cada cual anuncia una de sus tareas o pasa. Solo se dice el nivel, que debe superar a los anteriores; un nivel 4 cierra los anuncios. La más alta se descubre y se juega. Si todos pasan, alguien debe anunciar igualmente. Prueba pronto las difíciles, mientras te queden otras de reserva.
    .title = Anunciar una tarea
    .synonyms = elegir, cantar, pujar, subasta, planificar

topic-advice =
    - Elige una tarea si tienes su carta y es alta, o si tienes las cartas altas de su color.
    - Antes de jugar, piensa quién necesita esta baza. Si no eres tú, juega por debajo de su carta.
    - Cuando quien tiene una tarea gana seguro la baza, dale su carta, también sobre otro color si no tienes el de salida.
    - Quédate pronto sin un color: así podrás descartar en él, o ganarlo con un { trump }.
    - Guarda una carta baja para ceder la salida, y cuenta las altas que ya cayeron.
    - Usa { radio.el } para lo que cambie la jugada de alguien, como una carta de tarea que es tu única de ese color. Mejor pronto que tarde.
    - Hay repartos imposibles. **Análisis** dice si el tuyo se podía ganar, y dónde se torció.
    .title = Consejos para jugar bien
    .synonyms = trucos, estrategia, táctica, mejor, ganar más, mejorar, errores, siempre perdemos
topic-screen =
    Tu pantalla tiene la imagen de la mesa, una línea que dice qué hacer, y tu mano. Se abre con **Mi mano**, en el tablero.
    - Un toque juega una carta.
    - Abierta la baza, un toque deja lista tu carta antes de tu turno, y otro la retira.
    - Para mostrar una carta, pulsa **{ CAPITAL(radio) }** y luego la carta.
    - **Pausa** hace que la próxima baza te espere. Si no hay más personas en la mesa, en su lugar está **Deshacer**.
    - **Más** tiene el resto: ayuda, bazas anteriores, opciones de mesa, votaciones y salir.
    .title = Tu pantalla y sus botones
    .synonyms = panel, dónde, mano, controles, deshacer, retirar, clic, toque, equivocado, sin querer, por adelantado, pausa, salir, abandonar
topic-slow-games = Si no estás, recibes un MD cuando te toca, y puedes jugar desde él. `/turns` muestra las mesas que te esperan, y `/settings` tiene horas de silencio. Si alguien hace esperar a la mesa un día (dos minutos en vivo), los demás pueden darle un toque, o votar que una IA juegue en su lugar hasta que vuelva.
    .title = Jugar a lo largo de varios días
    .synonyms = partidas lentas, asíncrono, notificaciones, avisos, MD, mensajes, silenciar, spam, recordatorios, noche, silencio, afk, ausente, zona horaria, ritmo, suplir
topic-tables = Quien abre una mesa es su anfitrión: la empieza, elige sus opciones, y puede liberar un asiento o exigir invitación. Si se va o no responde, otra persona toma el relevo. `/play` en un canal con mesa abre un hilo, y `/tables` las muestra todas. Rendirse y cerrar se votan, en **{ play-more }**.
    .title = Anfitriones y mesas
    .synonyms = host, organizar, echar, expulsar, invitar, bloquear, troll, hilo, foro, votar, moderador, sala

help-search =
    .filler-words = a, al, como, cómo, con, cual, cuál, cuando, cuándo, de, debo, del, el, en, es, esta, este, esto, explica, favor, funciona, funcionan, hace, hacer, hay, la, las, le, lo, los, me, mi, mis, nos, o, para, por, puede, puedo, que, qué, se, si, significa, sobre, son, su, sus, te, tengo, tu, tus, un, una, y, yo
    .numbers = uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
    .endings = ando, iendo, ar, er, ir, es, as, os, a, e, o, s
    .mission = misión, mision, mission, m
    .task = tarea, task, t
    .planet-nine = planet nine, planet 9, planetnine, planeta nueve, planeta 9, noveno planeta, p 9, pn
    .deep-sea = deep sea, deepsea, mar profundo, ds
    .academy = deep sea academy, academy, academia

help-mission = Misión { $mission } de { game-name }
    .suggestion = { help-mission }: { $briefing }
    .need = - { $need }.
help-task = Tarea { $task } de Deep Sea
    .label = Tarea { $task }
    .suggestion = Tarea { $task }: { $text }
    .text = { $text }.
    .with-seats = Con { $seats } asientos: { $text }.
    .not-captain = Nunca puede ser del capitán.
    .difficulty = Dificultad con 3, 4 o 5 asientos: { LIST($difficulties, type: "commas") }.
    .numbers = Un número se refiere a una carta de color, nunca a un submarino. La carta que queda sin jugar no la gana nadie.
