alt-sentence = { $clause }。
alt-more = 以下は省略します。
alt-list = { LIST($items, type: "commas") }
alt-noted = { $subject }（{ LIST($notes, type: "commas") }）
alt-card = { CARD($card) }
alt-play = { NAME($seat) }が{ CARD($card) }

alt-waiting = { NAMES($seats) }を待っています
alt-trick = { $caption }：{ LIST($plays, type: "commas") }
alt-seats = 席：{ LIST($seats, type: "commas") }
alt-commander = { commander }
alt-on-offer = 候補：{ LIST($tasks, type: "commas") }
alt-tasks = { NAME($seat) }のタスク：{ LIST($tasks, type: "commas") }
alt-status =
    { $status ->
        [met] 達成
       *[failed] 失敗
    }
alt-calls = 公開中：{ LIST($calls, type: "commas") }
alt-radio-unused = { radio }未使用：{ NAMES($seats) }
alt-stacks = ダミーの山：{ LIST($stacks, type: "commas") }
alt-covering = 下にもう1枚
alt-face-down = 裏向き
alt-levels = { NAME($seat) }の残りレベル：{ LIST($levels, type: "commas") }

alt-next-mission = 次：ミッション{ $mission }
alt-missions-won = 成功したミッション（挑戦回数）：{ LIST($missions, type: "commas") }
alt-missions-tried = 未成功（挑戦回数）：{ LIST($missions, type: "commas") }
alt-missions-distress = 救難信号：{ LIST($missions, type: "commas") }
alt-level = レベル{ $level } { $state }
alt-training = { NAME($seat) }：{ LIST($levels, type: "commas") }
