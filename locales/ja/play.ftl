play-lead =
    { WHO($seat) ->
        [dummy] あなたの番（ダミー）：リードしてください。
       *[other] あなたの番：リードしてください。
    }
play-follow =
    { WHO($seat) ->
        [dummy] あなたの番（ダミー）：{ SUIT($suit) }をフォロー。
       *[other] あなたの番：{ SUIT($suit) }をフォロー。
    }
play-any =
    { WHO($seat) ->
        [dummy] あなたの番（ダミー）：どれでも出せます。
       *[other] あなたの番：どれでも出せます。
    }
play-send =
    { WHO($seat) ->
        [dummy] ダミーのカードを{ WHO($to) ->
                [you] 自分
               *[other] { NAME($to) }
            }に1枚渡してください。
       *[other] 色カードを{ NAME($to) }に1枚渡してください。
    }
play-held = リードを止めています。{ radio }を使うか、再開してください。
play-shuffling = 成功可能な配札になるまでシャッフル中…
play-waiting =
    { $phase ->
        [tokens] **{ NAMES($seats) }**のトークン配置を待っています。
        [poll] **{ NAMES($seats) }**の{ commander }への回答を待っています。
        [volunteer] **{ NAMES($seats) }**の立候補か辞退を待っています。
        [name] **{ NAMES($seats) }**の指名を待っています。
        [draft] **{ NAMES($seats) }**のタスク選択を待っています。
        [claim] **{ NAMES($seats) }**のタスク分担を待っています。
        [announce] **{ NAMES($seats) }**の宣言かパスを待っています。
        [predict] **{ NAMES($seats) }**の予想を待っています。
        [ready] **{ NAMES($seats) }**の準備完了を待っています。
        [steer] **{ NAMES($seats) }**が渡す向きを決めています。
        [distress] **{ NAMES($seats) }**が渡すカードを選んでいます。
       *[other] **{ NAMES($seats) }**を待っています。
    }
play-waiting-lead = **{ NAME($seat) }**のリードを待っています。
play-waiting-dummy = ダミーを操作する**{ NAME($seat) }**を待っています。
play-waiting-floor = 全員がパスしたので、**{ NAMES($seats, join: "か") }**がタスクを宣言する必要があります。
play-paused = **{ NAMES($seats) }**の{ radio }のため一時停止中です。
play-pause-ends = ⏸️ 一時停止は{ $time }に解除されます。

play-where = { TEXT($crew) }（{ $channel }）
play-as-of = 更新：{ $time }
play-refused = ⚠️ **{ $reason }**
play-warning = ⚠️ { $warning }
play-secret-prediction = 🔒 あなたの秘密の予想：{ $tricks }。獲得済み：{ $won }。
play-dummy-prediction = 🔒 ダミーの秘密の予想：{ $tricks }。獲得済み：{ $won }。
play-held-task =
    { $known ->
        [true] 👁️ { $task }
       *[false] 🔒 { $task }
    }
    .level = **レベル{ $level }** { play-held-task }
play-seat-gone = この卓にあなたの席はもうありません。
play-in-lobby = { $channel }の卓は参加者を募集中です。始まると手札が届きます。
play-start = 開始
play-radio = { radio }
play-pause = 一時停止
play-resume = 再開
play-more = その他
play-back = 戻る

radio-ask-now = 📡 いま見せるカードをタップしてください。
radio-ask-later = 📡 次のリード前に見せるカードをタップ。
radio-ask-from = 📡 第{ $trick }トリック前に見せるカードをタップ。
radio-ask-unmarked = クルーにはカードだけが見え、印は見えません。
radio-ask-any = 📡 どれでも予約できます。見せる時点で、その色の最大・最小・唯一のどれかであれば公開されます。
radio-card =
    { $mark ->
        [highest] { $rank } 最大
        [lowest] { $rank } 最小
       *[only] { $rank } 唯一
    }
radio-other-card = 他のカード
radio-disarm = 見せるのをやめる

board-my-hand = 手札
board-invitation = { TEXT($crew) }：**{ board-my-hand }**ボタンからプレイできます。
board-asleep = 💤 誰かがボタンを押すまで、リマインダーは送りません。
board-open-seat = 🪑 空席があります。参加した人が手札とタスクを引き継ぎます。
board-join = 参加
board-add-ai = AIを追加
board-link = ボードへ
board-closed = この卓は閉じられました。`/play`で新しい卓を立てられます。
board-title = { game-name } · { $title }
board-training = 訓練

text-table-on-offer = 候補
text-table-difficulty = 難易度{ $difficulty }
text-table-levels = レベル{ LIST($levels, type: "commas") }
text-table-stacks = ダミーのカード

notice-occasion =
    { $about ->
        [turn] あなたの番です
        [nudge] クルーから催促です。あなたの番です
        [own-seat] あなたの席について投票中です。操作すれば席を保てます
        [stall] 応答のない人がいます
        [start] 参加者があなたの開始を待っています
        [vote] クルーが投票中です
        [ending] { attempt }が終わりました
        [seat] 空席が埋まるのを待っています
       *[deal] カードが配られました
    }
notice-headline =
    { $urgency ->
        [reminder] リマインダー：{ notice-occasion }（{ TEXT($crew) }、{ $title }）。
        [last] 最後のリマインダー：{ notice-occasion }（{ TEXT($crew) }、{ $title }）。
       *[first] { notice-occasion }（{ TEXT($crew) }、{ $title }）。
    }
notice-too-long = 「{ board-my-hand }」を押すと、場と自分のカードを見られます。

play-folded = { $time }の手札です。「更新」で場を表示します。
play-replaced = 手札は別のパネルに移りました。
play-landing = { CARD($card) }を出しています…
play-undo = 待った
