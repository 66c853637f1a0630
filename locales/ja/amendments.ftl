amendment-rename = { $by }がクルー名を**{ TEXT($from) }**から**{ TEXT($to) }**に変えました。
amendment-disband = { $by }が**{ TEXT($crew) }**を解散しました。
amendment-leave = { $by }が**{ TEXT($crew) }**を抜けました。
amendment-remove =
    { $isYou ->
        [true] { $by }があなたを**{ TEXT($crew) }**から外しました。
       *[false] { $by }が{ TEXT($member) }を**{ TEXT($crew) }**から外しました。
    }
amendment-strike = { $by }が**{ TEXT($crew) }**の日誌から{ game-name }のミッション{ $mission }を抹消しました。
amendment-enter =
    { $missions ->
        [0] { $by }が**{ TEXT($crew) }**を{ game-name }のミッション{ $mission }以降に進めました。
        [1] { $by }が**{ TEXT($crew) }**の日誌に{ game-name }のミッション{ $mission }を記入しました。
       *[other] { $by }が**{ TEXT($crew) }**の日誌に{ $missions }件のミッションを記入しました。
    }{ $replaced ->
        [0] { "" }
       *[other] { $replaced }件のミッションの記録が上書きされました。
    }
amendment-undo =
    { $of ->
        [rename] { $by }が**{ TEXT($crew) }**の名前を元に戻しました。
        [disband] { $by }が**{ TEXT($crew) }**とその日誌を復元しました。
        [leave] { $by }が**{ TEXT($crew) }**に戻りました。
        [remove] { $isYou ->
            [true] { $by }があなたを**{ TEXT($crew) }**に戻しました。
           *[false] { $by }が{ TEXT($member) }を**{ TEXT($crew) }**に戻しました。
        }
        [strike] { $by }が、抹消されたミッションを**{ TEXT($crew) }**の日誌に戻しました。
       *[enter] { $by }が**{ TEXT($crew) }**の日誌への手入力を取り消しました。
    }
    .label = 元に戻す
    .numbered = { $number }番を戻す
amendment-announced = メンバーに通知されます。{ $days }日間は、どのメンバーも`/logbook undo`で元に戻せます。
amendments-undoable = 変更は{ $days }日間、メンバーかモデレーターが`/logbook undo`で元に戻せます。
amendments-more = これより前の変更もあります。
amendments-title = 過去{ $days }日間の変更
amendments-none = ここで元に戻せる変更は、過去{ $days }日間にありません。

undo-too-late = もう元に戻せません。変更の保存期間は{ $days }日です。
undo-not-yours = 元に戻せるのは、{ TEXT($name) }のメンバーかモデレーターだけです。
undo-done-already = すでに元に戻されています。
undo-later-first = その後また変更されたミッションがあります。先に /logbook undo でそちらを戻してください。
undo-disbanding-first = { TEXT($name) }はその後解散しました。先に /logbook undo で解散を取り消してください。
too-many-amendments = クルーと日誌の変更が、1日の上限の{ $max }回に達しました。
crew-changed = 他の人がクルーを変更した直後のため、何もしていません。確認してからやり直してください。
