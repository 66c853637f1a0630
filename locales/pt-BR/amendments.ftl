amendment-rename = { $by } mudou o nome da tripulação **{ TEXT($from) }** para **{ TEXT($to) }**.
amendment-disband = { $by } dissolveu **{ TEXT($crew) }**.
amendment-leave = { $by } saiu de **{ TEXT($crew) }**.
amendment-remove =
    { $isYou ->
        [true] { $by } removeu você de **{ TEXT($crew) }**.
       *[false] { $by } removeu { TEXT($member) } de **{ TEXT($crew) }**.
    }
amendment-strike = { $by } riscou a missão { $mission } de { game-name } do diário de **{ TEXT($crew) }**.
amendment-enter =
    { $missions ->
        [0] { $by } avançou **{ TEXT($crew) }** para a missão { $mission } de { game-name } ou além.
        [1] { $by } anotou a missão { $mission } de { game-name } no diário de **{ TEXT($crew) }**.
       *[other] { $by } anotou { $missions } missões no diário de **{ TEXT($crew) }**.
    }{ $replaced ->
        [0] { "" }
        [1] { " " }Isso substituiu o registro de uma missão.
       *[other] { " " }Isso substituiu o registro de { $replaced } missões.
    }
amendment-undo =
    { $of ->
        [rename] { $by } devolveu a **{ TEXT($crew) }** o nome antigo.
        [disband] { $by } restaurou **{ TEXT($crew) }** e seu diário.
        [leave] { $by } voltou para **{ TEXT($crew) }**.
        [remove] { $isYou ->
            [true] { $by } trouxe você de volta para **{ TEXT($crew) }**.
           *[false] { $by } trouxe { TEXT($member) } de volta para **{ TEXT($crew) }**.
        }
        [strike] { $by } devolveu uma missão riscada ao diário de **{ TEXT($crew) }**.
       *[enter] { $by } desfez o que foi anotado à mão no diário de **{ TEXT($crew) }**.
    }
    .label = Desfazer
    .numbered = Desfazer { $number }
amendment-announced = Os membros são avisados. Qualquer um pode desfazer em até { $days } dias, com `/logbook undo`.
amendments-undoable = Um membro ou moderador pode desfazer uma mudança em até { $days } dias, com `/logbook undo`.
amendments-more = Também houve mudanças anteriores.
amendments-title = Mudanças dos últimos { $days } dias
amendments-none = Você não tem mudanças dos últimos { $days } dias para desfazer aqui.
undo-too-late = Não dá mais para desfazer: uma mudança fica guardada por { $days } dias.
undo-not-yours = Só um membro de { TEXT($name) }, ou um moderador, pode desfazer isso.
undo-done-already = Isso já foi desfeito.
undo-later-first = Uma dessas missões mudou de novo depois. Desfaça isso primeiro, com /logbook undo.
undo-disbanding-first = A tripulação { TEXT($name) } foi dissolvida depois. Desfaça isso primeiro, com /logbook undo.
too-many-amendments = Você fez { $max } mudanças em tripulações e diários em um dia, que é o limite.
crew-changed = Outra pessoa acabou de alterar a tripulação, então nada foi feito. Confira e tente de novo.
