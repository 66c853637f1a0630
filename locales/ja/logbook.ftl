logbook-title = { TEXT($crew) } · { game-name }
logbook-names =
    { $more ->
        [0] { TEXTS($names) }
       *[other] { TEXTS($names, type: "commas") }、ほか{ $more }人
    }
logbook-page = { $page }/{ $pages }ページ
logbook-previous = 前へ
logbook-next = 次へ
logbook-crews =
    { $more ->
        [0] このサーバーのクルー：{ TEXTS($names, type: "commas") }
       *[other] このサーバーのクルー：{ TEXTS($names, type: "commas") }、ほか{ $more }組（crew オプションで検索できます）
    }
logbook-no-crews = このサーバーにはまだクルーがありません。
logbook-no-crew = ここではまだクルーに入っていません。`/play`で作れます。
logbook-tag =
    .ai = AIあり
    .covered = AIの代打ちあり
    .guest = ゲストあり
    .challenge = 3人用チャレンジ
    .all-tricks = 全トリック公開
    .all-tokens = トークン5個
    .winnable = 成功可能な配札
    .assisted = 待った・ヒントあり
    .by-hand = 手入力

logbook-mission = ミッション{ $mission }
logbook-attempts = 挑戦{ $attempts }回
logbook-distress = 🆘 救難信号
logbook-missions-won = **{ $won }/{ $all }ミッション**成功
logbook-distress-signals = 救難信号{ $count }回
logbook-complete = 🏆 全クリア
logbook-next-mission = 次：ミッション{ $mission }
logbook-first-try = 🎯 一発成功 { $won }/{ $of }
logbook-streak = 🔥 { $streak }連続
logbook-hardest = 🧗 最難関：ミッション{ $mission }、{ logbook-attempts }
logbook-one-offs = 単発ゲーム：{ $played }回中{ $won }回成功

logbook-failed-rounds = 失敗{ $failed }ラウンド
logbook-training = **{ $players }人で訓練中：** 残りタスク{ $left }個 · ここまで{ logbook-failed-rounds }
logbook-no-training = 進行中の訓練はありません。`/play game:academy`で始められます。
logbook-best = { $players }人のベスト：**{ $crew }**（サーバー記録：{ $server }）
    .assisted = { $players }人の補助ありベスト：{ $crew }（サーバー記録：{ $server }）
logbook-players = { $players }人

logbook-entered =
    { $won ->
        [true] **{ TEXT($crew) }**の{ game-name }、ミッション{ $mission }を手入力しました：{ logbook-entered.attempts }で成功。
       *[false] **{ TEXT($crew) }**の{ game-name }、ミッション{ $mission }を手入力しました：{ logbook-entered.attempts }で未成功。
    }次のミッションは{ $next }です。
    .attempts =
        { $distress ->
            [true] { logbook-attempts }（救難信号でさらに＋1）
           *[false] { logbook-attempts }
        }
logbook-entered-through = **{ TEXT($crew) }**の{ game-name }、ミッション{ $mission }までをすべて成功にしました。次のミッションは{ $next }です。
logbook-earlier-won = それより前のミッションもすべて成功にしました。
logbook-struck-out = **{ TEXT($crew) }**の{ game-name }、ミッション{ $mission }を抹消しました。次のミッションは{ $next }です。
logbook-new-crew = 新しいクルーです。仲間を入れるには、このクルーで`/play`を使い、「参加」を押してもらってから「{ lobby-continue-together }」を押します。
logbook-exported = **{ TEXT($crew) }**の、3つのゲームすべての挑戦記録です。
logbook-renamed = クルー名を**{ TEXT($crew) }**に変えました。
logbook-disband = 解散
    .question = **{ TEXT($crew) }**とその日誌を削除します。他のメンバーも使えなくなります。全員に通知され、{ $days }日間は元に戻せます。
    .done = **{ TEXT($crew) }**を解散し、日誌を削除しました。
logbook-left = **{ TEXT($crew) }**を抜けました。その卓でメンバーに迎えてもらえば戻れます。
    .last = **{ TEXT($crew) }**を抜けました。メンバーがいなくなったため、{ $days }日後に日誌ごと削除されます。
logbook-removed = { TEXT($member) }を**{ TEXT($crew) }**から外しました。
