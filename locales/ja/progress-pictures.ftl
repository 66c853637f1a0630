map-score = { $won }/{ $missions }成功
map-attempts = { $attempts }回
map-key =
    .won = 成功
    .tried = 未成功
    .next = 次
    .distress = 救難信号
    .attempts = 2回＝挑戦回数
map-training-score = { $done }/{ $tasks }達成 · 失敗{ $failures }ラウンド
map-level-state =
    { $isDone ->
        [true] 達成
       *[false] 未達成
    }
map-level-failures = 失敗{ $failures }回
