no-bot-member = このサーバーにはコマンドだけがあり、ボット本体がいないため、ボードを置けません。「サーバー管理」権限のある人が[ボットを招待]({ $invite })できます。
not-in-thread = ボットはこのプライベートスレッドに入っていません。ここで{ $bot }をメンションして追加してから、やり直してください。

command-server = このサーバーでのボット
command-server-check = ゲームに必要な機能をこのチャンネルで試します
check-needs-manager = このチェックには「サーバー管理」権限が必要です。
check-test-message = /server check のテストです。すぐに消えます。
check-thread-name = サーバーチェック

check-title =
    { $failures ->
        [0] このチャンネルで遊べます
       *[other] 確認が必要な項目が{ $failures }件あります
    }
check-line = **{ $check }：** { $advice }
check-name =
    .post = 投稿
    .edit = 編集
    .picture = 画像
    .emoji = カードの絵文字
    .thread = スレッド
    .dm = DM
    .database = データベース
    .tidy = 後片付け
check-summary = 不具合報告用：

check-fine = 問題ありません。
check-needs-post = 投稿できなかったため、試していません。
check-no-threads = ここではスレッドを作れないため、試していません。
check-allow = このチャンネルで、ボットに{ TEXTS($names) }を許可してください。
check-refused = Discordに拒否されました（コード{ $code }）。ボットのロール、チャンネルの権限、AutoModを確認してください。
check-rate-limited = Discordのレート制限中です。{ $seconds }秒後にやり直してください。
check-no-answer = Discordから応答がありません。やり直しても続く場合は、運営者がネットワークとプロキシを確認してください。
check-not-drawn = 画像を描けませんでした。やり直しても続く場合は、運営者がログを確認してください。
check-uploads-refused = ここではDiscordがアップロードを拒否するため（コード{ $code }）、卓はテキストで表示します。理由はサーバーのオーナーからDiscordのサポートに問い合わせられます。
check-no-emoji = 未アップロードのため、標準の絵文字で代用します。数分後にやり直しても続く場合は、運営者がログを確認してください。
check-dms-closed = あなたのDMが閉じているため、チャンネルでメンションします。DMで受け取るには、このサーバーのプライバシー設定でDMを許可してください。
check-dms-refused = DiscordがDMを拒否するため（コード{ $code }）、チャンネルでメンションします。運営者はDeveloper Portalの通知を確認してください。
check-not-written = 書き込めないため、プレイ内容を保存できません。運営者は`crew doctor`を実行してください。
check-left-behind = 作ったものを消しきれませんでした。テスト用のメッセージやスレッドは削除してかまいません。
