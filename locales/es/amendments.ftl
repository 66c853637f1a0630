amendment-rename = { $by } cambió el nombre de la tripulación **{ TEXT($from) }** a **{ TEXT($to) }**.
amendment-disband = { $by } disolvió **{ TEXT($crew) }**.
amendment-leave = { $by } dejó **{ TEXT($crew) }**.
amendment-remove =
    { $isYou ->
        [true] { $by } te sacó de **{ TEXT($crew) }**.
       *[false] { $by } sacó a { TEXT($member) } de **{ TEXT($crew) }**.
    }
amendment-strike = { $by } tachó la misión { $mission } de { game-name } en la bitácora de **{ TEXT($crew) }**.
amendment-enter =
    { $missions ->
        [0] { $by } adelantó a **{ TEXT($crew) }** hasta la misión { $mission } de { game-name } o más allá.
        [one] { $by } anotó la misión { $mission } de { game-name } en la bitácora de **{ TEXT($crew) }**.
       *[other] { $by } anotó { $missions } misiones en la bitácora de **{ TEXT($crew) }**.
    }{ $replaced ->
        [0] { "" }
        [one] { " " }Eso reemplazó lo anotado en una misión.
       *[other] { " " }Eso reemplazó lo anotado en { $replaced } misiones.
    }
amendment-undo =
    { $of ->
        [rename] { $by } le devolvió su nombre a **{ TEXT($crew) }**.
        [disband] { $by } recuperó **{ TEXT($crew) }** y su bitácora.
        [leave] { $by } volvió a **{ TEXT($crew) }**.
        [remove]
            { $isYou ->
                [true] { $by } te readmitió en **{ TEXT($crew) }**.
               *[false] { $by } readmitió a { TEXT($member) } en **{ TEXT($crew) }**.
            }
        [strike] { $by } recuperó una misión tachada en la bitácora de **{ TEXT($crew) }**.
       *[enter] { $by } retiró lo anotado a mano en la bitácora de **{ TEXT($crew) }**.
    }
    .label = Deshacer
    .numbered = Deshacer { $number }
amendment-announced = Se avisa a los miembros. Cualquiera puede deshacerlo durante { $days } días, con `/logbook undo`.
amendments-undoable = Un miembro o un moderador puede deshacer un cambio durante { $days } días, con `/logbook undo`.
amendments-more = También hubo cambios anteriores.
amendments-title = Cambios de los últimos { $days } días
amendments-none = Aquí no tienes cambios de los últimos { $days } días que deshacer.
undo-too-late = Ya no se puede deshacer: los cambios se guardan { $days } días.
undo-not-yours = Solo un miembro de { TEXT($name) }, o un moderador, puede deshacer eso.
undo-done-already = Eso ya se deshizo.
undo-later-first = Una de esas misiones volvió a cambiar después. Deshaz eso primero, con /logbook undo.
undo-disbanding-first = La tripulación { TEXT($name) } se disolvió después. Deshaz eso primero, con /logbook undo.
too-many-amendments = Llevas { $max } cambios en tripulaciones y bitácoras en un día, que es el límite.
crew-changed = Alguien acaba de cambiar la tripulación, así que no se hizo nada. Revísala y vuelve a intentarlo.
