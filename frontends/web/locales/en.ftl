## Every page

language = Language
leaderboards = Leaderboards
analysis = Analysis
your-name = Your name
needs-scripts = Parlor needs JavaScript to play.
to-lobby = To the lobby
cancel = Cancel
link = Link
copy = Copy
js-copied = Copied.
js-renamed = You are now { $name }.
js-unreachable = The server cannot be reached.

## The lobby

welcome = What shall we play?
play = Play
play-daily = Today's challenge
play-computer = Play the computer
invite-friend = Invite a friend
quick-pairing = Quick pairing
more-options = More options
more-options-for-two = Options, clocks, two at one device
your-matches = Your matches
open-seats = Open seats
no-open-seats = Nobody is waiting. Quick pairing opens a seat for anyone.
to-watch = Being played
daily = Daily
entry-invited = Invites you
entry-waiting = Waiting
entry-your-turn = Your turn
entry-their-turn = Their turn
entry-watch = Watch
entry-draw = Draw
entry-void = Called off
entry-over = Over
entry-won = Won
entry-lost = Lost
js-via-browser = Browser
js-via-terminal = Terminal
js-via-discord = Discord
js-via-tcpcom = tcpcom
js-via-api = Program

## A new match

opponent = Opponent
vs-computer = The computer
vs-friend = A friend, by link
vs-anyone = Anyone
vs-local = Two at this device
computer-level = The computer's level
level = Level { $number }
player-number = Player { $number }
who-starts = First move
starts-random = By chance
starts-me = Mine
starts-other = My opponent's
clock = Clock (minutes + seconds a move)
no-clock = None
friendly = Friendly (changes no rating)
start = Start

## At the table

reconnecting = The connection is lost. Reconnecting…
send-link = Send this link to your opponent.
only-here = It works only on this computer. For others, start Parlor with --lan.
sound = Sound on my turn
moves = Moves
step-first = To the start
step-back = One move back
step-on = One move on
step-last = To the end
js-join = Take the seat
js-board = Board
js-mark-x = X
js-mark-o = O
js-mark-black = black
js-mark-white = white
js-mark-red = red
js-mark-yellow = yellow
js-tap-again = Tap { $move } again to play it.
js-played = { $name } played { $move }.
js-empty-seat = Empty seat
js-you = you
js-connected = connected
js-away = away
js-ranked = Ranked
js-unranked = Unranked
js-earlier = After move { $number }
js-hint = Hint
js-hint-is = Try { $move }.
js-undo = Undo
js-takeback = Ask to take back
js-draw = Offer a draw
js-abort = Call off
js-resign = Resign
js-give-up = Give up
js-resign-sure = Give this match up?
js-rematch = Rematch
js-again = Play again
js-to-rematch = To the next match
js-to-lobby = Lobby
js-accept = Accept
js-decline = Decline
js-withdraw = Withdraw
js-declined = Your offer was declined.
js-offers-draw = { $name } offers a draw.
js-offers-takeback = { $name } asks to take a move back, which unranks the match.
js-offers-rematch = { $name } offers a rematch.
js-claim = Claim the match
js-claim-in = { $name } has left. You can claim the match in { $other }.
js-has-left = { $name } has left.

## Review and analysis

review = Review
review-progress = Positions judged
open-analysis = Analyse this position
download-as = Save { $format }
js-graph = Who stood better: { $name } above the middle, { $other } below it
js-remark-losing = Move { $number }: { $name } lost the game with { $move }. Better was { $other }.
js-remark-missed_win = Move { $number }: { $name } played { $move } and missed a forced win with { $other }.
js-no-remarks = No single move decided this match.
best-lines = Best lines for the side to move
js-thinking = Thinking…
js-to-match = To the match
js-wins-in = Wins in { $number }
js-loses-in = Loses in { $number }
play-on = Play on from here
copy-link = Copy link
clear-board = Clear the board
set-up = Rules and set-up
one-side = Keep placing stones of the same colour
paste-position = Paste a position
load = Load
open-file = Open a file

## Players and leaderboards

ratings = Ratings
ratings-explained = Wins, draws, losses and rating. A question mark means few games; such a rating ranks lower until it settles.
today = Today
daily-explained = The day ends at midnight UTC. Anyone can make a second player, so these lists rest on trust.
nobody-yet = Nobody yet.
wins-draws-losses = Wins / draws / losses
public-matches = Public matches
no-matches = No matches here.
no-ratings = No ranked match against another person yet.
against-computer = Against the computer
against-computer-explained = Wins, draws and losses. A win or a draw with a hint or an undo is not counted.
older = Older matches
account = Account
sign-in-device = Sign in on another device
link-explained = Open this link on the other device within ten minutes. It works once, and whoever has it becomes you.
download-matches = Download my matches
js-sign-out = Sign out
js-sign-out-sure = There is no password. To come back as this player you need a link from another device, or from whoever runs this server.
js-delete = Delete my account
js-delete-sure = Your name and ratings are erased for good, and your running matches given up.
sign-in = Sign in
sign-in-as = Sign in as { $name }?
sign-in-replaces = This browser will no longer be { $name }.

## Refusals, by code

error-malformed = The request cannot be read: { $cause }
error-too_large = That is too large. The limit is { $kb } KiB.
error-no_such_page = There is no such page.
error-wrong_method = This address does not take that HTTP method.
error-too_slow = The request took too long.
error-too_fast = Too many requests. Wait a moment.
error-too_many_sockets = Too many open connections. Close some tabs.
error-foreign_origin = This request did not come from one of Parlor's own pages.
error-no_records = This game has no such record format.

## The signpost for a room

signpost = Join on this network
signpost-code = QR code of this address
signpost-tcpcom = In your tcpcom client, set:

## Sticks

js-sticks-next = Next puzzle
js-sticks-replay = Show it again
js-sticks-share = Share this puzzle
js-sticks-type = Or type the answer
js-sticks-check = Check
js-sticks-tip-drag = Drag a stick, or tap it and then an empty place.
js-sticks-tip-chosen = Now choose an empty place.
js-sticks-tip-turn = Double-click or double-tap the stick to turn it.
js-sticks-tip-locked = That stick is locked until a moved one is back in its place.
js-sticks-tip-fixed = That stick stays where it is in this puzzle.
js-sticks-keys = Arrow keys move · Enter picks up and puts down · R turns · Delete lays aside · Backspace puts back · Escape lets go
js-sticks-aside = on the table
js-sticks-empty = empty
js-sticks-free = stick
js-sticks-moved = stick from { $move }
js-sticks-locked = locked stick
js-sticks-fixed = fixed stick

## Worksheets

sheet = Worksheet
sheet-paper = Paper
sheet-seed = Sheet number (seed)
sheet-bad-seed = A sheet's number is a whole number, such as 42.
sheet-apply = Make the sheet
sheet-shuffle = Other puzzles
sheet-print = Print
