import-title = ¿Importar a { TEXT($name) }?
    .new = ¿Importar a una tripulación nueva, { TEXT($name) }?
    .unnamed = ¿Importar a una tripulación nueva?
import-game =
    { game-name }: **{ $missions } { $missions ->
        [one] misión
       *[other] misiones
    }**, { $won } { $won ->
        [one] ganada
       *[other] ganadas
    }
import-replaces =
    ⚠️ Reemplaza lo que la bitácora tiene de { $missions ->
        [one] una
       *[other] { $missions }
    } de ellas.
import-distress = La señal de socorro suma uno a los intentos de la hoja.
import-skipped =
    { $rows ->
        [one] Se omite una fila: no tiene un resultado de campaña válido.
       *[other] Se omiten { $rows } filas: no tienen un resultado de campaña válido.
    }
import-ignored = Columnas que no se leen: { TEXTS($headings, type: "commas") }.
import-nothing-yet = No se escribe nada hasta que lo confirmes.
import-confirm = Importar
import-done =
    La bitácora de **{ TEXT($crew) }** ya tiene { $missions ->
        [one] la misión
       *[other] las { $missions } misiones
    } de la hoja.
    .nothing = La bitácora de **{ TEXT($crew) }** ya coincide con la hoja.
import-next = En { game-name }, la siguiente misión es la { $next }.
draft-cancel = Cancelar
    .done = No se anotó nada.
draft-gone = Eso ya se respondió, o tiene más de un día. Si aún lo quieres, repite el comando.
draft-nearly = No hay ninguna tripulación llamada **{ TEXT($name) }**. ¿Querías decir **{ TEXT($nearly) }**?
    .others = No hay ninguna tripulación llamada **{ TEXT($name) }**. ¿Querías decir **{ TEXT($nearly) }**? Solo sus miembros pueden cambiar su bitácora.
    .yes = Sí, { TEXT($name) }
    .no = Crear: { TEXT($name) }
attachment-too-large = El archivo es demasiado grande: el límite es de { $kilobytes } KB.
attachment-elsewhere = El archivo no está en los servidores de Discord, así que no se descargó.
attachment-lost = Discord no entregó el archivo. Vuelve a adjuntarlo.
sheet-not-csv = Ese archivo tiene el formato propio de una hoja de cálculo. Guárdalo o descárgalo como CSV, y adjunta ese.
sheet-no-headings = Ninguna de las primeras { $rows } filas tiene el encabezado «mission». El archivo debe ser CSV, con encabezados como mission, attempts, distress, date y players.
sheet-too-long = La hoja tiene más de { $max } filas, que es el límite.
sheet-empty = La hoja tiene encabezados, pero ninguna misión jugada.
sheet-open-quote = Fila { $row }: se abren unas comillas que no se cierran.
sheet-column-twice = Fila { $row }: el encabezado «{ TEXT($heading) }» repite una columna anterior. Borra o renombra una de las dos.
sheet-extra-cells = La fila { $row } tiene más celdas que encabezados. Pon entre comillas las celdas que lleven comas.
sheet-row = Fila { $row }: { $cause }
    .dates = Fila { $row }: { $cause } O repite el comando con la opción dates.
cell-mission = «{ TEXT($text) }» no es un número de misión.
cell-mission-twice = La misión { $mission } ya tiene una fila. Deja solo una, o añade una columna «won».
cell-attempts = «{ TEXT($text) }» no es un número de intentos de 1 a { $max }.
cell-no-attempts = Tiene 0 intentos, pero se jugó.
cell-distress = «{ TEXT($text) }» no indica si se usó la señal de socorro. Escribe yes o no.
cell-outcome = «{ TEXT($text) }» no indica si se ganó la misión. Escribe won o lost.
cell-game = «{ TEXT($text) }» no es un juego. Escribe Planet Nine o Deep Sea.
cell-encoding = Un nombre tiene una letra ilegible. Guarda el archivo como «CSV UTF-8».
cell-other-crew = No es de la misma tripulación que la primera fila. Importa una tripulación cada vez.
date-unreadable = «{ TEXT($text) }» no se entiende como fecha. Escríbela como año-mes-día: 2024-03-25.
date-ambiguous = En «{ TEXT($text) }» podría ir primero el día o el mes. Escríbela como año-mes-día: 2024-03-25.
date-in-other-order = «{ TEXT($text) }» tiene el día y el mes al revés que las demás.
date-out-of-range = «{ TEXT($text) }» es una fecha futura, o anterior a { TEXT($year) }.
