## Why a board cannot be kept in a channel

no-bot-member = This server has my commands but not me, so I cannot keep a board here. Someone with Manage Server can [invite me]({ $invite }).
not-in-thread = I am not in this private thread. Mention { $bot } in a message here to add me, then try again.

## /server check

command-server = The bot on this server
command-server-check = Try everything that a game needs in this channel
check-needs-manager = Only someone with Manage Server can run this check.
check-test-message = This is a test from /server check. It will be gone in a moment.
check-thread-name = Server check

check-title = { $failures ->
    [0] This channel is ready for a game
    [one] One thing needs a look
   *[other] { $failures } things need a look
}
check-line = **{ $check }:** { $advice }
check-name =
    .post = Posting
    .edit = Editing
    .picture = Pictures
    .emoji = Card emoji
    .thread = Threads
    .dm = DMs
    .database = Database
    .tidy = Tidying up
check-summary = For a bug report:

check-fine = Fine.
check-needs-post = Not tried, since I could not post.
check-no-threads = Not tried, since no thread can be opened here.
check-allow = Allow me { TEXTS($names) } in this channel.
check-refused = Discord refused (code { $code }). Look at my role, this channel’s permissions and AutoMod.
check-rate-limited = Discord is rate limiting me. Try again in { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}.
check-no-answer = Discord did not answer. Try again; if it lasts, my host should look at the network and any proxy.
check-not-drawn = I could not draw one. Try again; if it lasts, my host should look at the log.
check-uploads-refused = Discord refuses uploads here (code { $code }), so tables are shown as text. The server’s owner can ask Discord’s support why.
check-no-emoji = They are not uploaded, so plain ones stand in. Try again in a few minutes; if it lasts, my host should look at the log.
check-dms-closed = Yours are closed, so I will mention you in the channel. To get them, allow DMs in this server’s Privacy Settings.
check-dms-refused = Discord refuses them (code { $code }), so I will mention players in the channel. My host should look for a notice in the Developer Portal.
check-not-written = I could not write to it, so moves cannot be saved. My host should run `crew doctor`.
check-left-behind = I could not remove all that I made. It is safe to delete my test message or thread.
