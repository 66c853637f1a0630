outcome-won = 🎉 **{ $reason }**
outcome-lost = 💥 **{ $reason }**
outcome-on-pile = 🎉 **{ NAME($seat) }のレベル{ $level }のタスクを達成：** { $task }
outcome-face-down = { NAME($seat) }のレベル{ $level }のタスクは裏向きに戻ります：{ $task }
outcome-round-given-up = 💥 **このラウンドは投了しました。**
outcome-detour = クルーの進行位置はミッション{ $place }のままです。
outcome-table-closed = この卓は閉じられました。

outcome-next-mission = 次のミッション
outcome-next-round = 次のラウンド
outcome-new-training = 新しい訓練
outcome-try-again = 再挑戦
outcome-play-again = もう一度
outcome-same-tasks = 同じタスクで
outcome-back-to-place = ミッション{ $place }に戻る
outcome-move-place = 進行位置を{ $next }へ
outcome-debrief = 感想戦
outcome-logbook = 日誌
outcome-change-seats = 席を変更

finale-campaign = 🏆 { TEXT($crew) }が{ game-name }を最後までクリアしました！
finale-campaign-figures = 日誌の記録は、成功{ $missions }ミッション、挑戦{ $attempts }回。皆さん、お見事でした。
finale-training = 🎓 訓練修了！
finale-training-figures =
    { TEXT($crew) }は{ $rounds }ラウンドで全{ $tasks }タスクを達成しました。**{ $score ->
        [0] 失敗なし
       *[other] 失敗{ $score }ラウンド
    }**です。
finale-crew-best =
    { $standing ->
        [first] この人数では、クルー初の訓練です。
        [better] 🏅 クルー記録（失敗{ $best }回）を更新しました！
        [equal] クルー記録（失敗{ $best }回）に並びました。
       *[worse] 次の目標は、クルー記録（失敗{ $best }回）です。
    }
finale-server-best =
    { $standing ->
        [first] この人数では、サーバー初の記録です。
        [better] 🏅 サーバー記録（失敗{ $best }回）を更新しました！
        [equal] サーバー記録（失敗{ $best }回）に並びました。
       *[worse] 次の目標は、サーバー記録（失敗{ $best }回）です。
    }
finale-assisted = AI、成功可能な配札、「待った」のいずれかを使ったため、補助ありの記録とだけ比べます。
finale-no-crew = クルー
