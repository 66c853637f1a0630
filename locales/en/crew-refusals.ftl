### Why a request about a crew or its logbook is refused.

crew-gone = That crew is gone.
logbook-private = A logbook can be read by its crew, and in the crew’s server.
no-crew-yet = You are in no crew here yet. Start one with /play, or name another’s.
crew-unknown = This server has no crew called { TEXT($name) }. /logbook show lists them.
    .nearly = This server has no crew called { TEXT($name) }. Did you mean { TEXT($nearly) }?
crew-name-unchanged = The crew is called { TEXT($name) } already.
crew-name-taken = The name { TEXT($name) } is taken: each crew in a server needs its own.
attempts-out-of-range = Give 1 to { $max } attempts, or 0 to strike the mission out.
crew-already-gone = That crew is already gone.
crew-in-mid-attempt = { TEXT($name) } is in mid-attempt. Close its table first.
members-only = Only the members of { TEXT($name) } may change its logbook.
too-many-crews = This server has reached its limit of { $max } crews. Play as one of them, or disband one.
bad-crew-name = A crew’s name needs 1 to { $max } characters.
crew-not-yours = You are not a member of { TEXT($name) }.
only-members-move = Only a member of { TEXT($name) } can move its place.
no-member-seated = No member of { TEXT($name) } has a seat. Wait for one, or change the crew.
no-guests = Everyone that this button was for is a member already, or has left.
guest-not-here = Someone who was handed a seat can join the crew once they have pressed something.
member-unknown = { TEXT($name) } has no such member. Pick one from the option’s list.
member-twice = Two members of { TEXT($name) } have that name. Pick one from the option’s list.
through-strikes-nothing = Missions are struck out one at a time: leave through out.
bad-players = Name at most { $max } players, parted by commas, in up to { $length } characters each.
mention-of-no-member = Only a member of the crew can be mentioned. Type anyone else’s name.
too-many-entries = This logbook has reached its limit of { $max } entries by hand.
