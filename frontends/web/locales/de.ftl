## Every page

language = Sprache
leaderboards = Bestenlisten
analysis = Analyse
your-name = Dein Name
needs-scripts = Zum Spielen braucht Parlor JavaScript.
to-lobby = Zur Lobby
cancel = Abbrechen
link = Link
copy = Kopieren
js-copied = Kopiert.
js-renamed = Du heißt jetzt { $name }.
js-unreachable = Der Server ist nicht erreichbar.

## The lobby

welcome = Was spielen wir?
play = Spielen
play-daily = Aufgabe des Tages
play-computer = Gegen den Computer
invite-friend = Jemanden einladen
quick-pairing = Gegner finden
more-options = Mehr Optionen
more-options-for-two = Optionen, Uhr, zu zweit an einem Gerät
your-matches = Deine Partien
open-seats = Freie Plätze
no-open-seats = Niemand wartet. „Gegner finden“ bietet allen einen Platz an.
to-watch = Laufende Partien
daily = Tagespartie
entry-invited = Lädt dich ein
entry-waiting = Wartet
entry-your-turn = Dein Zug
entry-their-turn = Gegner zieht
entry-watch = Zusehen
entry-draw = Remis
entry-void = Abgebrochen
entry-over = Beendet
entry-won = Gewonnen
entry-lost = Verloren
js-via-browser = Browser
js-via-terminal = Terminal
js-via-discord = Discord
js-via-tcpcom = tcpcom
js-via-api = Programm

## A new match

opponent = Gegner
vs-computer = Der Computer
vs-friend = Jemand per Link
vs-anyone = Wer gerade da ist
vs-local = Zu zweit an diesem Gerät
computer-level = Stufe des Computers
level = Stufe { $number }
player-number = Spieler { $number }
who-starts = Erster Zug
starts-random = Zufällig
starts-me = Ich
starts-other = Mein Gegner
clock = Uhr (Minuten + Sekunden je Zug)
no-clock = Keine
friendly = Freundschaftspartie (ohne Wertung)
start = Los

## At the table

reconnecting = Die Verbindung ist weg. Sie wird neu aufgebaut …
send-link = Schick diesen Link an deinen Gegner.
only-here = Er funktioniert nur auf diesem Computer. Starte Parlor für andere mit --lan.
sound = Ton, wenn ich am Zug bin
moves = Züge
step-first = Zum Anfang
step-back = Einen Zug zurück
step-on = Einen Zug vor
step-last = Zum Ende
js-join = Platz nehmen
js-board = Spielbrett
js-mark-x = X
js-mark-o = O
js-mark-black = schwarz
js-mark-white = weiß
js-mark-red = rot
js-mark-yellow = gelb
js-tap-again = Tippe noch einmal auf { $move }, um dort zu setzen.
js-played = { $name } spielt { $move }.
js-empty-seat = Freier Platz
js-you = du
js-connected = verbunden
js-away = nicht da
js-ranked = Gewertet
js-unranked = Ungewertet
js-earlier = Nach Zug { $number }
js-hint = Tipp
js-hint-is = Versuch es mit { $move }.
js-undo = Rückgängig
js-takeback = Um Rücknahme bitten
js-draw = Remis anbieten
js-abort = Partie abbrechen
js-resign = Aufgeben
js-give-up = Aufgeben
js-resign-sure = Diese Partie aufgeben?
js-rematch = Revanche
js-again = Noch einmal
js-to-rematch = Zur nächsten Partie
js-to-lobby = Lobby
js-accept = Annehmen
js-decline = Ablehnen
js-withdraw = Zurückziehen
js-declined = Dein Angebot wurde abgelehnt.
js-offers-draw = { $name } bietet Remis an.
js-offers-takeback = { $name } möchte einen Zug zurücknehmen; die Partie ist dann ungewertet.
js-offers-rematch = { $name } bietet eine Revanche an.
js-claim = Partie beanspruchen
js-claim-in = { $name } ist nicht mehr da. In { $other } kannst du die Partie beanspruchen.
js-has-left = { $name } ist nicht mehr da.

## Review and analysis

review = Rückblick
review-progress = Bewertete Stellungen
open-analysis = Diese Stellung analysieren
download-as = { $format } speichern
js-graph = Wer besser stand: { $name } über der Mitte, { $other } darunter
js-remark-losing = Zug { $number }: Mit { $move } verlor { $name } die Partie. Besser war { $other }.
js-remark-missed_win = Zug { $number }: { $name } spielte { $move } und verpasste den sicheren Sieg mit { $other }.
js-no-remarks = Kein einzelner Zug hat diese Partie entschieden.
best-lines = Beste Varianten für die Seite am Zug
js-thinking = Denkt nach …
js-to-match = Zur Partie
js-wins-in = Sieg in { $number }
js-loses-in = Verlust in { $number }
play-on = Von hier weiterspielen
copy-link = Link kopieren
clear-board = Brett leeren
set-up = Regeln und Aufbau
one-side = Weiter Steine derselben Farbe setzen
paste-position = Stellung einfügen
load = Laden
open-file = Datei öffnen

## Players and leaderboards

ratings = Wertungen
ratings-explained = Siege, Remis, Niederlagen und Wertung. Ein Fragezeichen heißt: wenige Partien. So eine Wertung steht weiter unten, bis sie sich festigt.
today = Heute
daily-explained = Der Tag endet um Mitternacht UTC. Jeder kann einen zweiten Spieler anlegen, also beruhen diese Listen auf Vertrauen.
nobody-yet = Noch niemand.
wins-draws-losses = Siege / Remis / Niederlagen
public-matches = Öffentliche Partien
no-matches = Keine Partien.
no-ratings = Noch keine gewertete Partie gegen einen Menschen.
against-computer = Gegen den Computer
against-computer-explained = Siege, Remis und Niederlagen. Siege und Remis mit Tipp oder Zugrücknahme zählen nicht.
older = Ältere Partien
account = Konto
sign-in-device = Auf einem anderen Gerät anmelden
link-explained = Öffne diesen Link binnen zehn Minuten auf dem anderen Gerät. Er gilt einmal, und wer ihn hat, wird zu dir.
download-matches = Meine Partien herunterladen
js-sign-out = Abmelden
js-sign-out-sure = Es gibt kein Passwort. Um als dieser Spieler zurückzukommen, brauchst du einen Link von einem anderen Gerät oder von der Person, die den Server betreibt.
js-delete = Mein Konto löschen
js-delete-sure = Dein Name und deine Wertungen werden endgültig gelöscht und deine laufenden Partien aufgegeben.
sign-in = Anmelden
sign-in-as = Als { $name } anmelden?
sign-in-replaces = Dieser Browser ist dann nicht mehr { $name }.

## Refusals, by code

error-malformed = Die Anfrage ist nicht lesbar: { $cause }
error-too_large = Das ist zu groß. Die Grenze liegt bei { $kb } KiB.
error-no_such_page = Diese Seite gibt es nicht.
error-wrong_method = Diese Adresse nimmt diese HTTP-Methode nicht an.
error-too_slow = Die Anfrage hat zu lange gedauert.
error-too_fast = Zu viele Anfragen. Warte einen Moment.
error-too_many_sockets = Zu viele offene Verbindungen. Schließe einige Tabs.
error-foreign_origin = Diese Anfrage kam nicht von einer Seite von Parlor.
error-no_records = Dieses Spiel hat kein solches Dateiformat.

## The signpost for a room

signpost = In diesem Netz mitspielen
signpost-code = QR-Code dieser Adresse
signpost-tcpcom = Setze in deinem tcpcom-Client:

## Sticks

js-sticks-next = Nächstes Rätsel
js-sticks-replay = Noch einmal zeigen
js-sticks-share = Rätsel teilen
js-sticks-type = Oder die Lösung tippen
js-sticks-check = Prüfen
js-sticks-tip-drag = Ziehe ein Holz, oder tippe es an und dann einen freien Platz.
js-sticks-tip-chosen = Wähle jetzt einen freien Platz.
js-sticks-tip-turn = Ein Doppelklick oder Doppeltipp dreht das Holz.
js-sticks-tip-locked = Dieses Holz ist gesperrt, bis ein bewegtes wieder an seinem Platz liegt.
js-sticks-tip-fixed = Dieses Holz bleibt in diesem Rätsel liegen.
js-sticks-keys = Pfeiltasten bewegen · Eingabe nimmt auf und legt ab · R dreht · Entf legt beiseite · Rücktaste legt zurück · Esc lässt los
js-sticks-aside = auf dem Tisch
js-sticks-empty = frei
js-sticks-free = Holz
js-sticks-moved = Holz von { $move }
js-sticks-locked = gesperrtes Holz
js-sticks-fixed = festes Holz

## Worksheets

sheet = Arbeitsblatt
sheet-paper = Papier
sheet-seed = Blattnummer (Seed)
sheet-bad-seed = Eine Blattnummer ist eine ganze Zahl, etwa 42.
sheet-apply = Blatt erstellen
sheet-shuffle = Andere Rätsel
sheet-print = Drucken
