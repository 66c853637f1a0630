more-mission =
    { $game ->
        [academy] このラウンドの条件
       *[other] ミッションの条件
    }
more-past-tricks = 過去のトリック
more-past-rounds = 過去のラウンド
more-refresh = 更新
more-leaving = 退席・中止

leaving-leave = **卓を離れます。** 席は手札ごと、友達やAIのために空けておきます。
    .between = **卓を離れます。** 他の人は席決めに戻ります。
    .label = 退席
leaving-give-up = **この{ attempt }を投了します。** 在席している全員の賛成が必要で、失敗として数えます。
    .label = 投了
leaving-close = **卓を閉じます。** 過半数の賛成か「チャンネルの管理」権限が必要です。カードが出た後は投了扱いになります。
    .between = **卓を閉じます。** ホスト以外は過半数の賛成が必要です。進行は保存され、`/play`で再開できます。
    .label = 卓を閉じる
leaving-open-seat = 不在の人の席を空ける
    .option = 他の人の過半数の賛成が必要です

motion-tally =
    { $motion ->
        [give-up] 🗳️ { NAME($seat) }がこの{ attempt }の投了を提案：賛成{ $ayes }/{ $needed }。
        [close] 🗳️ { NAME($seat) }が卓を閉じることを提案：賛成{ $ayes }/{ $needed }。
        [cover] 🗳️ { NAME($seat) }が、AIによる{ NAME($target) }の代打ちを提案：賛成{ $ayes }/{ $needed }。
       *[open-seat] 🗳️ { NAME($seat) }が、{ NAME($target) }の席を空けることを提案：賛成{ $ayes }/{ $needed }。
    }
motion-passes = このままなら{ $time }に可決されます。
motion-fails = このままなら{ $time }に失効します。
motion-untold = 先に{ NAME($target) }に知らせ、操作する時間を設けます。
motion-agree = 賛成
motion-refuse = 反対
motion-withdraw = 取り下げ

past-none = まだありません。
past-trick = **{ $number }** { NAME($leader) }のリード { $cards } → { NAME($winner) }
past-round =
    { $won ->
        [true] **{ $number }** ✅ { NAME($seat) }、レベル{ $level }：{ $task }
       *[false] **{ $number }** ❌ { NAME($seat) }、レベル{ $level }：{ $task }
    }
past-round-given-up = **{ $number }** ❌ タスク決定前に投了
past-rounds-earlier = これより前に{ $rounds }ラウンド：
past-discarded = 🗑️ レベル{ $level }では不可能なため交換：{ $task }
