replay-byline =
    { $kind ->
        [line] 勝ち筋
       *[replay] 感想戦
    }
replay-trick = 第{ $trick }トリック
replay-hands = 全員の手札
alt-hand = { NAME($seat) }の手札は{ CARDS($cards, type: "commas") }

debrief-won = **成功できる配札で、見事に成功しました。**
debrief-busy = 解析が混み合っていて、成功可能だったかは**わかりませんでした**。少し待ってからもう一度どうぞ。
debrief-no-task =
    { $game ->
        [academy] タスクが決まる前にラウンドが終わりました。
       *[other] 目標が決まる前に挑戦が終わりました。
    }
debrief-winnable =
    { $game ->
        [academy] **この手札なら、このタスクは達成可能でした。**
       *[other] **このタスク分担で、成功する道はありました。**
    }
debrief-unwinnable =
    { $game ->
        [academy] どう出しても、**この手札ではこのタスクは達成不可能でした**。
       *[other] どう出しても、**このタスク分担では成功は不可能でした**。
    }
debrief-unknown =
    { $game ->
        [academy] この手札でこのタスクが達成可能だったかは、時間内には**わかりませんでした**。
       *[other] このタスク分担で成功可能だったかは、時間内には**わかりませんでした**。
    }
debrief-undrafted = タスクを分担する前に投了しました。
debrief-turning =
    { WHO($seat) ->
        [you] 分かれ目は第{ $trick }トリック、あなたの{ CARD($played) }でした。{ CARD($better) }なら勝ち筋が残りました。
        [dummy] 分かれ目は第{ $trick }トリック、ダミーの{ CARD($played) }でした。{ CARD($better) }なら勝ち筋が残りました。
       *[other] 分かれ目は第{ $trick }トリック、{ NAME($seat) }の{ CARD($played) }でした。{ CARD($better) }なら勝ち筋が残りました。
    }
debrief-avoidable = その時点で、その席からも読めたことです。
debrief-fair = ただ、その席から見れば妥当な判断でした。
debrief-turning-gave-up = 第{ $trick }トリックで投了した時点では、まだ勝ち筋がありました。
debrief-turning-unknown = 分かれ目は時間内にはわかりませんでした。
debrief-other-draft = 最初のリード前の選択が違えば、成功する道がありました。勝ち筋をご覧ください。
debrief-other-draft-unknown = 他の選択なら成功可能だったかはわかりませんでした。
debrief-no-other-draft = この手札では、どう分担しても成功は不可能でした。
debrief-caveat = これは全員の手札を見た解析で、プレイ中には誰にもできません。後から見た最善手も、その場では当てずっぽうだったかもしれません。
debrief-record = このゲームの棋譜です。`crew referee`と`crew solve`で読めます。

debrief-step =
    { $kind ->
        [line] 勝ち筋：トリック{ $trick }/{ $tricks }
       *[replay] リプレイ：トリック{ $trick }/{ $tricks }
    }
debrief-button =
    .ask-again = 再解析
    .line = 勝ち筋
    .replay = リプレイ
    .practice = ここから練習
    .record = 棋譜
    .previous = 前へ
    .next = 次へ
    .back = 感想戦に戻る
