## Starting

running-at = Parlor läuft unter { $url }
tcpcom-at = tcpcom-Clients verbinden sich mit { $address }
open-to-network = Alle in diesem Netz erreichen Parlor unter { $url }
other-addresses = Falls nicht, starte Parlor neu mit { $flags }
or = oder
only-this-computer = Nur dieser Computer kann sich verbinden. Mit --lan kommt auch das lokale Netz herein.
only-this-computer-without = Nur dieser Computer kann sich verbinden. Für das lokale Netz schließe dieses Fenster und starte { $launcher }.
pupils-set = In ihren tcpcom-Clients setzen die Schüler:
kept-in = Die Partien liegen in { $file }
how-to-stop = Lass dieses Fenster offen, solange gespielt wird. Strg+C beendet Parlor.
enter-closes = Die Eingabetaste schließt dieses Fenster.
cannot-listen = { $address } lässt sich nicht öffnen (wähle mit --listen eine andere Adresse)
cannot-listen-for-tcpcom = { $address } lässt sich nicht öffnen (wähle mit --tcpcom PORT einen anderen Port)
no-network = --lan braucht ein Netz, und dieser Computer hat in keinem eine IPv4-Adresse
cannot-open = { $file } lässt sich nicht öffnen

## The frame of --help

heading-usage = Aufruf
heading-commands = Befehle
heading-arguments = Argumente
heading-options = Optionen
heading-common = Allgemeine Optionen
heading-discord = Discord (mit DISCORD_TOKEN oder Token-Datei)
note-variable = Variable
note-default = Vorgabe
note-values = mögliche Werte
flag-help = Hilfe zeigen
flag-version = Version zeigen

## Commands, by their whole names

parlor = Ein Spielzimmer für Browser, Terminal, Discord und TCP. Ohne Befehl startet es den Server und öffnet den Browser.
parlor-help = Diese Hilfe zeigen, oder die eines Befehls
parlor-serve = Die Spiele anbieten
parlor-play = In diesem Terminal spielen, ohne Server
parlor-join = Von diesem Terminal aus auf einem Server spielen oder zusehen
parlor-matches = Die Partien auflisten, die in diesem Terminal gespielt wurden
parlor-resume = Eine gespeicherte Partie fortsetzen
parlor-gomoku = Werkzeuge für Stellungen und Partien in Gomoku und Renju
parlor-gomoku-analyse = In einer Stellung die besten Züge suchen
parlor-gomoku-bench = Das Tempo der Engine auf diesem Computer messen
parlor-gomoku-convert = Eine Partie (SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin oder pos) in einem anderen Format ausgeben
parlor-gomoku-forbidden = Die Punkte auflisten, die Renju für Schwarz verbietet
parlor-gomoku-puzzles = Aufgaben mit bewiesenem Gewinn erzeugen, aus Partien des Computers gegen sich selbst
parlor-matchsticks = Streichholzrätsel lösen, zählen und erzeugen, und Arbeitsblätter drucken
parlor-matchsticks-solve = Alle Lösungen eines Rätsels auflisten
parlor-matchsticks-count = Die falschen Gleichungen a±b=c zählen, die sich lösen lassen
parlor-matchsticks-generate = Rätsel einer Stufe erzeugen, oder eine Sammlung in der Form QA.json
parlor-matchsticks-sheet = Ein Arbeitsblatt mit Lösungen schreiben, als HTML-Seite zum Drucken
parlor-matchsticks-check = Die Einträge einer QA.json-Sammlung nennen, denen der Löser widerspricht
parlor-matchsticks-play = Eine Runde mit Rätseln aus einer QA.json-Sammlung spielen
parlor-dungeon = Die Balance des Verlieses messen
parlor-dungeon-simulate = Einen simulierten Spieler viele Läufe versuchen lassen, und die ohne Niederlage zählen
parlor-players = Spieler finden, umbenennen, verbannen oder nach dem Verlust ihres Geräts anmelden
parlor-players-list = IDs und Namen der neuesten 100 Spieler auflisten
parlor-players-rename = Einem Spieler einen anderen Namen geben, den er nicht ändern kann
parlor-players-ban = Einen Spieler aussperren, seine Partien aufgeben und seinen Namen verbergen
parlor-players-unban = Einen verbannten Spieler wieder hereinlassen
parlor-players-link = Einen Link ausgeben, der ein Gerät als den Spieler anmeldet, einmal und binnen eines Tages
parlor-operator = Einen Link zur Serververwaltung ausgeben, für Spieler und Gruppen im Browser
parlor-db = Eine SQLite-Datei sichern, prüfen oder nach PostgreSQL kopieren
parlor-db-backup = Die SQLite-Datei von --db in eine neue Datei kopieren, auch während ein Server sie nutzt
parlor-db-check = In der SQLite-Datei von --db nach Schäden suchen und sagen, welche Partien noch lesbar sind. Ändert nichts
parlor-db-copy = Die SQLite-Datei von --db, die niemand nutzen darf, in eine PostgreSQL-Datenbank ohne Spieler kopieren

## Flags of several commands

flag-db = Eine SQLite-Datei oder eine postgres://-URL [Vorgabe: parlor.db in deinem Datenordner]
flag-lang = en, de, ko, ja, zh-Hant oder zh-Hans [Vorgabe: die Sprache deines Systems]
flag-json = Ausgabe als { $form }
flag-think-ms = Wie lange der Computer höchstens über einen Zug nachdenkt, in Millisekunden
flag-public-url = Die Adresse, unter der Spieler den Server erreichen, für Links
flag-plain = Einen Zug je Zeile lesen und jede Stellung ausgeben, wie außerhalb eines Terminals
flag-set = Eine Option des Spiels, etwa size=19. Darf mehrmals vorkommen
flag-seat = 0 zieht zuerst, 1 danach; oder random
flag-clock = Minuten je Spieler, plus Sekunden für jeden Zug, etwa 5+3
flag-seed = Macht Rätsel, Verliese und die Wahl des Computers wiederholbar
flag-daily = Deine eine Tagespartie, in einem Spiel, das eine hat
flag-puzzle-seed = Derselbe Seed mit denselben Optionen ergibt dieselben Aufgaben [Vorgabe: ein neuer]
flag-puzzle-count = Wie viele, bis 10000

## serve

serve-listen = Wo der Server lauscht; Port 0 wählt einen freien [Vorgabe: 127.0.0.1:8080]
serve-lan = Das lokale Netz hereinlassen und die Adresse dieses Computers darin zeigen
serve-games = Nur diese Spiele anbieten
serve-trusted-proxy = X-Forwarded-For von dieser Adresse oder diesem Netz glauben
serve-metrics-token = /metrics von anderen Computern lesen lassen, mit diesem Bearer-Token
serve-no-rate-limit = Die Raten und Obergrenzen je Client aufheben, für Lasttests
serve-tcpcom = Auch die Clients von TigerJythons Tic-Tac-Toe annehmen, an HOST:PORT oder an einem Port der Adresse von --listen [ohne Angabe 5000]
serve-tcpcom-opponent = Gegen wen sie spielen: open (wer den Platz nimmt), pair (gegeneinander), tournament (das neueste gelistete Turnier) oder bot:1 bis bot:5
serve-log = Wie viel protokolliert wird: error, warn, info oder debug
serve-log-format = Die Form des Protokolls
serve-discord-token-file = Eine Datei mit dem Token des Bots
serve-discord-prefix = Womit getippte Befehle beginnen
serve-discord-remind-after = Wie lange ein Spieler brauchen darf, bis er erinnert wird; 0 erinnert nie
serve-discord-challenge-lasts = Wie lange eine Herausforderung oder ein offener Platz wartet
serve-discord-api = Die Adresse von Discords API oder eines Ersatzes

## play, join, matches and resume

play-game = Etwa tictactoe oder gomoku [Vorgabe: ein Menü der Spiele und gespeicherten Partien]
play-vs = local für zwei an dieser Tastatur, bot:1 bis bot:5 oder bot:adaptive für den Computer, tcpcom://HOST:PORT für den Server eines Schülers
play-name = Dein Name, der gemerkt wird. Zwei an einer Tastatur geben ihn zweimal an
join-address = Der Link einer Partie oder eines Turniers, die Adresse eines Servers, ein Anmeldelink oder die Adresse auf einer Schülerkarte
join-watch = Nur zusehen, auch wenn ein Platz frei oder die Anmeldung offen ist
join-name = Dein Name auf diesem Server, der gemerkt wird; für Schüler der auf der Karte
join-code = Als Schüler der Klasse mit diesem Code anmelden. Du wirst nach Name und PIN gefragt
join-player-file = Wo deine Spieler liegen. Mit einer anderen Datei bist du ein anderer Spieler [Vorgabe: players.json in deinem Datenordner]
join-game = Auf dem Server eine Partie dieses Spiels beginnen [Vorgabe: ein Menü der Spiele und offenen Partien]
join-vs = invite für den, der den Link bekommt, open für alle, bot:1 bis bot:5, bot:adaptive, local oder player:ID
matches-json = Ein Array von Ansichten ausgeben, wie die HTTP-API sie liefert
matches-all = Jede Partie der Datenbank, auch die nicht in diesem Terminal gespielten
resume-id = Wie `parlor matches` sie nennt [Vorgabe: die neueste, die nicht vorbei ist]

## gomoku

gomoku-source = Züge wie h8i9j10, ein Link mit Zügen, eine Partiedatei, die ID einer gespeicherten Partie, oder - für die Standardeingabe
gomoku-size = Die Seitenlänge des Bretts, wo die Eingabe sie nicht nennt
gomoku-game = Aus einer Datei mit mehreren Partien nur diese nehmen, ab 1
gomoku-moves = Nach so vielen Zügen aufhören
gomoku-charset = Der Zeichensatz der Datei, etwa gbk oder shift_jis [Vorgabe: was die Datei nennt, sonst UTF-8; bei RenLib der übliche deiner Sprache]
gomoku-threads = Threads für die Suche
analyse-rule = Die Regel [Vorgabe: die der Partie, sonst freestyle]
analyse-time = Bedenkzeit in Millisekunden. Mit einem Beweis hört sie früher auf
analyse-lines = Wie viele der besten Züge verfolgt werden
bench-nodes = Knoten je Stellung
convert-to = Das Format der Ausgabe. sgf behält alles, und lib ist das von RenLib
convert-all-lines = Mit pos oder json jede Variante eines Baums ausgeben, nicht nur die Hauptvariante
convert-to-charset = Der Zeichensatz einer RenLib-Datei [Vorgabe: --charset, sonst der übliche deiner Sprache]
convert-rule = Die Regel, wo die Eingabe sie nicht nennt. Sie entscheidet, wer eine Partie ohne Ergebnis gewonnen hat
puzzles-rule = Die Regel
puzzles-level = Von 1, Gewinn mit zwei Vierern, bis 5, ein langer Angriff mit Dreiern [Vorgabe: von jeder gleich viele]

## matchsticks

sticks-moves = Genau so viele Hölzer, 1 bis 3
sticks-task = Was mit den Hölzern geschieht
sticks-movable-equals = = darf ein Holz abgeben oder bekommen
sticks-times-divide = × (zwei gekreuzte Hölzer) und ÷ (ein schräges Holz) erlauben
sticks-level = Wie schwer die Rätsel sind, 1 bis 5
sticks-one-answer = Nur Rätsel mit einer einzigen Lösung
solve-equation = Etwa 6+4=4, mit höchstens 24 Zeichen
count-max = Das Größte von a, b und c, bis 999
generate-max = Die größte Zahl in Rätsel oder Lösung, bis 999 [Vorgabe: 99, mit --all 9]
generate-all = Jedes lösbare a±b=c mit Zahlen bis --max (höchstens 99), gleich welcher Stufe
generate-qa = Eine Sammlung in der Form QA.json ausgeben
set-file = Ein JSON-Objekt aus Antworten, jede mit der Liste ihrer Fragen
set-count = Wie viele Rätsel gezogen werden, bis 20
set-link = Statt hier zu spielen, einen Link ausgeben, der die Runde auf dem Server dieser Adresse beginnt
sheet-count = Wie viele Rätsel, bis 60; zehn füllen die erste Seite
sheet-max = Die größte Zahl in Rätsel oder Lösung, 5 bis 999
sheet-paper = Das Papierformat
sheet-output = Die HTML-Datei, die geschrieben wird [Vorgabe: Standardausgabe]
sheet-force = Diese Datei ersetzen, falls es sie gibt

## dungeon

simulate-class = Die Klasse des Helden
simulate-policy = Die Spielweise: irgendein erlaubter Zug, nur der Grundangriff, eine Runde voraus, wie ein Anfänger oder mit Plan
simulate-runs = Wie viele neue Helden aufbrechen
simulate-difficulty = Wie stark die Monster sind
simulate-forbid = Dem Spieler etwas nehmen, um zu sehen, was es wert ist; darf mehrmals vorkommen
simulate-build = Diese Fähigkeiten in dieser Folge lernen, gleich welche angeboten werden, etwa roar,verdict
simulate-seed = Der Seed des ersten Laufs; jeder weitere nimmt den nächsten

## players, operator and db

players-part = Nur die, deren Name dies enthält
players-id = Wie `parlor players list` sie ausgibt
players-name = Der neue Name
players-unlock = Der Spieler darf ihn ändern
operator-public-url = Die Adresse, unter der du den Server erreichst
backup-file = Eine Datei, die es noch nicht gibt
copy-url = Eine postgres://-URL. Das Passwort darf stattdessen in PGPASSWORD stehen
