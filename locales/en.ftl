## Starting

running-at = Parlor is running at { $url }
tcpcom-at = tcpcom clients connect at { $address }
open-to-network = Everyone on this network can open { $url }
other-addresses = If they cannot, start again with { $flags }
or = or
only-this-computer = Only this computer can connect. Add --lan to let the local network in.
only-this-computer-without = Only this computer can connect. To let the local network in, close this window and start { $launcher }.
pupils-set = In their tcpcom clients, pupils set:
kept-in = Matches are kept in { $file }
how-to-stop = Leave this window open while people play. Ctrl+C stops Parlor.
enter-closes = Press Enter to close this window.
cannot-listen = cannot listen on { $address } (choose another address with --listen)
cannot-listen-for-tcpcom = cannot listen on { $address } (choose another port with --tcpcom PORT)
no-network = --lan needs a network, and this computer has no IPv4 address on one
cannot-open = cannot open { $file }

## The frame of --help

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-common = Common options
heading-discord = Discord (with DISCORD_TOKEN or a token file)
note-variable = env
note-default = default
note-values = possible values
flag-help = Print help
flag-version = Print version

## Commands, by their whole names

parlor = A games room for browsers, terminals, Discord and TCP. With no command, it serves and opens the browser.
parlor-help = Print this message, or the help of a command
parlor-serve = Host the games
parlor-play = Play in this terminal, with no server
parlor-join = Play or watch on a server, from this terminal
parlor-matches = List the matches that were played in this terminal
parlor-resume = Go on with a saved match
parlor-gomoku = Tools for gomoku and renju positions and records
parlor-gomoku-analyse = Search a position for the best moves
parlor-gomoku-bench = Measure the engine's speed on this machine
parlor-gomoku-convert = Print a record (SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin or pos) in another format
parlor-gomoku-forbidden = List the points that renju forbids Black
parlor-gomoku-puzzles = Make puzzles with a proven win, from games of the computer against itself
parlor-matchsticks = Solve, count and make matchstick puzzles, and print worksheets
parlor-matchsticks-solve = List every answer to a puzzle
parlor-matchsticks-count = Count the false equations a±b=c that can be solved
parlor-matchsticks-generate = Make puzzles of one level, or a set in the QA.json form
parlor-matchsticks-sheet = Write a worksheet with its key, as an HTML page to print
parlor-matchsticks-check = Name the entries of a QA.json set that the solver contradicts
parlor-matchsticks-play = Play a round of puzzles from a QA.json set
parlor-dungeon = Measure the dungeon's balance
parlor-dungeon-simulate = Let a simulated player try many runs, and count those cleared without a defeat
parlor-players = Find, rename or ban a player, or sign one in who lost their device
parlor-players-list = List the ids and names of the newest 100 players
parlor-players-rename = Give a player another name, which they cannot change
parlor-players-ban = Lock a player out, give up their matches and hide their name
parlor-players-unban = Let a banned player in again
parlor-players-link = Print a link that signs one device in as the player, once, within a day
parlor-operator = Print a link to the operator's page, which manages players and groups in a browser
parlor-db = Back up or check a SQLite file, or copy it into PostgreSQL
parlor-db-backup = Copy the SQLite file of --db into a new file, also while a server uses it
parlor-db-check = Look for damage in the SQLite file of --db, and say which matches can still be read. It changes nothing
parlor-db-copy = Copy the SQLite file of --db, which nothing may be using, into a PostgreSQL database with no players yet

## Flags of several commands

flag-db = A SQLite file or a postgres:// URL [default: parlor.db in your data folder]
flag-lang = en, de, ko, ja, zh-Hant or zh-Hans [default: your locale's]
flag-json = Print { $form }
flag-think-ms = The longest that the computer thinks about a move, in milliseconds
flag-public-url = The address at which players reach the server, for links
flag-plain = Read a move a line and print each position, as is done off a terminal
flag-set = One of the game's options, such as size=19. May be given several times
flag-seat = 0 moves first, 1 second; or random
flag-clock = Minutes for each player, plus seconds added with each move, such as 5+3
flag-seed = Makes puzzles, dungeons and the computer's choices repeatable
flag-daily = Your one match of the day, in a game that has one
flag-puzzle-seed = The same seed and flags give the same puzzles [default: a new one]
flag-puzzle-count = How many, up to 10000

## serve

serve-listen = Where to listen; port 0 picks a free one [default: 127.0.0.1:8080]
serve-lan = Let the local network in, and show this computer's address on it
serve-games = Offer only these games
serve-trusted-proxy = Believe X-Forwarded-For from this address or network
serve-metrics-token = Let /metrics be read from other machines, with this as a bearer token
serve-no-rate-limit = Lift the rates and the caps for each client, for load tests
serve-tcpcom = Also accept the clients of TigerJython's tic-tac-toe, at HOST:PORT or on a port of the --listen address [5000 if none is given]
serve-tcpcom-opponent = Whom they play: open (whoever takes the seat), pair (each other), tournament (the newest listed one), or bot:1 to bot:5
serve-log = How much to log: error, warn, info or debug
serve-log-format = How to write the log
serve-discord-token-file = A file that holds the bot's token
serve-discord-prefix = What typed commands begin with
serve-discord-remind-after = How long a player may take before they are pinged; 0 never pings
serve-discord-challenge-lasts = How long a challenge or an open seat waits
serve-discord-api = The address of Discord's API, or of a stand-in

## play, join, matches and resume

play-game = Such as tictactoe or gomoku [default: a menu of games and saved matches]
play-vs = local for two at this keyboard, bot:1 to bot:5 or bot:adaptive for the computer, or tcpcom://HOST:PORT for a pupil's server
play-name = Your name, which is kept. Two at one keyboard give it twice
join-address = A match's or a tournament's link, a server's own address, a sign-in link, or the address on a pupil's card
join-watch = Only watch, even if a seat is empty or entries are open
join-name = Your name on this server, which is kept; for a pupil, the one on your card
join-code = Sign in as a pupil of the class with this code. You are asked for your name and PIN
join-player-file = Where your players are kept. Another file makes you another player [default: players.json in your data folder]
join-game = Start a match of this game on the server [default: a menu of games and open matches]
join-vs = invite for whoever gets the link, open for anyone, bot:1 to bot:5, bot:adaptive, local or player:ID
matches-json = Print an array of views, as the HTTP API gives them
matches-all = Every match in the database, also those that were not played in this terminal
resume-id = As `parlor matches` lists it [default: the newest that is not over]

## gomoku

gomoku-source = Moves such as h8i9j10, a link that holds them, a record file, the id of a saved match, or - for standard input
gomoku-size = The side of the board, where the input does not state it
gomoku-game = Take only this game of a file that holds several, from 1
gomoku-moves = Stop after this many moves
gomoku-charset = The charset of the file's text, such as gbk or shift_jis [default: what the file states, or else UTF-8; for RenLib, the usual one of your language]
gomoku-threads = Threads to search on
analyse-rule = The rule to play by [default: the record's, or else freestyle]
analyse-time = Milliseconds to think. It stops sooner once it has a proof
analyse-lines = How many of the best moves to follow
bench-nodes = Nodes to search in each position
convert-to = The format to print. sgf keeps everything, and lib is RenLib's
convert-all-lines = With pos or json, print every line of a tree, and not only the main one
convert-to-charset = The charset of a RenLib file's text [default: --charset, or else the usual one of your language]
convert-rule = The rule, where the input does not state it. It decides who won a game with no stated result
puzzles-rule = The rule to play by
puzzles-level = From 1, a win by two fours, to 5, a long attack by threes [default: as many of each]

## matchsticks

sticks-moves = Exactly this many sticks, 1 to 3
sticks-task = What is done with the sticks
sticks-movable-equals = Let = give or take a stick
sticks-times-divide = Allow × (two crossed sticks) and ÷ (one slanted stick)
sticks-level = How hard the puzzles are, 1 to 5
sticks-one-answer = Only puzzles with a single answer
solve-equation = Such as 6+4=4, of at most 24 characters
count-max = The largest of a, b and c, up to 999
generate-max = The largest number in a puzzle or answer, up to 999 [default: 99, or 9 with --all]
generate-all = Every solvable a±b=c with numbers up to --max (at most 99), whatever its level
generate-qa = Print a set in the QA.json form
set-file = A JSON object of answers, each with a list of its questions
set-count = How many puzzles are drawn, up to 20
set-link = Print a link that starts the round on the server at this address, in place of playing here
sheet-count = How many puzzles, up to 60; ten fill the first page
sheet-max = The largest number in a puzzle or answer, 5 to 999
sheet-paper = The size of the paper
sheet-output = The HTML file to write [default: standard output]
sheet-force = Replace that file if it exists

## dungeon

simulate-class = The hero's class
simulate-policy = How to play: any legal move, only the basic attack, one round ahead, as a beginner, or by planning
simulate-runs = How many fresh heroes set out
simulate-difficulty = How strong the monsters are
simulate-forbid = Take something away from the player, to see what it is worth; may be repeated
simulate-build = Learn these skills in this order, whichever are on offer, such as roar,verdict
simulate-seed = The first run's seed; each further run takes the next

## players, operator and db

players-part = Only those whose name holds this
players-id = As `parlor players list` prints it
players-name = The new name
players-unlock = Let them change it
operator-public-url = The address at which you reach the server
backup-file = A file that does not exist yet
copy-url = A postgres:// URL. The password may be in PGPASSWORD instead
