## Who plays, and whose turn it is

computer = Computer (level { $level })
adaptive-computer = Computer { $step }/{ $steps }
former-player = Former player
program = { $name } (program)
programs = Programs
animals = Otter Heron Badger Lynx Marten Robin Walrus Gecko Panda Finch Bison Koala
waiting = Waiting for an opponent
your-turn = Your turn
their-turn = { $name } to move

## Endings

end-resigned = { $winner } wins: { $loser } resigned.
end-time = { $winner } wins: { $loser } ran out of time.
end-time-up = Time is up.
end-left = { $winner } wins: { $loser } left.
end-no-show = { $winner } wins: { $loser } made no first move in time.
end-gave-up = { $name } gave up.
end-gave-up-with = { $name } gave up, and scores { $score }.
end-agreed = A draw by agreement.
end-aborted = The match was called off.
end-declined = The invitation was declined.
end-expired = The match expired before it was played.
end-voided = The match was voided, and counts for nothing.

## What a client sent in vain

slip-unreadable = { $name } sent “{ $sent }”, which is not a move.
slip-off-board = { $name } sent “{ $sent }”, which is off the board.
slip-taken = { $name } sent “{ $sent }”, which is already taken.
slip-out-of-turn = { $name } sent “{ $sent }” out of turn.
slip-unfinished = { $name } sent “{ $sent }” without the NUL or line end that ends a message.
slip-too-much = { $name } sent too much and was disconnected. The last was “{ $sent }”.

## Refusals, by code

error-unauthenticated = You are not signed in, or your token is no longer valid.
error-banned = This player is banned here.
error-not_operator = This is for whoever runs the server. The command “parlor operator” prints a link that leads here.
error-managed = In a class, that is up to the teacher.
error-members_only = Only members of the community that set this up can play here.
error-kept_out = The organisers here have barred you from playing.
error-name_locked = Whoever runs this server has locked your name.
error-outside_home = Pupils play only within their class.
error-game_off = This game is switched off in your group for now.
error-hints_off = Hints are switched off in your group for now.
error-analysis_off = Analysis is switched off in your group for now.
error-sole_organiser = A group would be left with no organiser. Add another, or delete the group first.
error-not_allowed = You may not do that.
error-not_seated = You have no seat in this match.
error-seat_reserved = The seat is reserved for someone else.
error-not_started = The match starts when the other seat is taken.
error-not_your_turn = It is not your turn.
error-daily_private = Only its player can see this match until its day or its race is over.
error-not_found = There is no such match.
error-no_such_player = There is no such player.
error-no_such_circle = There is no such group.
error-bad_link = This sign-in link has been used or has expired.
error-wrong_key = No player here has that key. Check each letter. A key stops working when a new one is made.
error-not_a_key = A key has { $length } letters and digits, and this has { $found }.
error-no_such_device = There is no such device.
error-match_over = This match is over.
error-stale_step = That move was made against another position than the present one.
error-match_full = Every seat is taken.
error-match_too_long = This match has reached its greatest length and can only be given up.
error-not_possible = That is not possible in this match now.
error-no_offer = That offer no longer stands.
error-unknown_game = There is no such game here. There are: { $known }.
error-bad_opponent = The opponent must be invite, open, local, bot:1 to bot:5, bot:adaptive, or player: and another player's id.
error-no_computer = This game has no computer player.
error-no_daily = This game has no match of the day.
error-bad_seat = The seat must be 0, 1 or random.
error-bad_clock = A clock has a base of 1 to { $base } seconds and an increment of 0 to { $increment }.
error-bad_names = Two people at one device need two names.
error-bad_title = A name or a title needs 1 to { $max } characters.
error-bad_name = A name needs 1 to { $max } characters.
name-reserved = Parlor uses that name itself. Choose another.
name-overloaded = A letter can carry at most { $max } accents.
error-too_many_matches = You have { $max } unfinished matches with other people. Finish or give up one first.
error-busy = The computer is busy. Try again in a moment.
error-internal = Something went wrong on the server.
error-store_damaged = That part of the database is damaged. Tell whoever runs this server.
error-store_unavailable = The database cannot be reached or written. Try again.

## Analysis

error-no_such_position = The match has not that many moves.
error-own_ranked_match = This would help in a match of yours that counts. Finish it first: { $link }
error-study_too_long = A position has at most { $max } moves.
at-move = Move { $number }: { $why }
