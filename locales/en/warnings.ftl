### What has gone wrong in showing a table.

warning-dms-closed = Your DMs are closed to me, so I will mention you in the channel instead.
warning-not-notified = I could not tell you of your turn, by DM or in the channel. `/turns` lists what waits.
warning-dm-pictures-refused = Discord refused my picture in your DM, so the table is in text here.
warning-uploads-refused = Discord refuses uploads here, so the table is in text.
warning-may-not-attach = I lack Attach Files in this channel, so the table is in text.
warning-board-gone = The table’s channel is gone. Play on here, or use `/table move` elsewhere.
warning-board-forbidden = I need View Channel and Send Messages for the board. Or use `/table move`.
warning-board-locked = The table’s thread is locked. Unlock it, or use `/table move` elsewhere.
warning-board-refused = Discord refuses the board. `/server check` says why, or use `/table move`.
file-refused = Discord refused the file. Ask an admin to try `/server check`.
