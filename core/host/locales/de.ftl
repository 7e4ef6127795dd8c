## Who plays, and whose turn it is

computer = Computer (Stufe { $level })
adaptive-computer = Computer { $step }/{ $steps }
former-player = Ehemaliger Spieler
program = { $name } (Programm)
programs = Programme
animals = Otter Reiher Dachs Luchs Marder Amsel Walross Gecko Panda Fink Wisent Koala
waiting = Warten auf einen Gegner
your-turn = Du bist am Zug
their-turn = { $name } ist am Zug

## Endings

end-resigned = { $winner } gewinnt: { $loser } hat aufgegeben.
end-time = { $winner } gewinnt: { $loser } hat die Zeit überschritten.
end-time-up = Die Zeit ist um.
end-left = { $winner } gewinnt: { $loser } ist gegangen.
end-no-show = { $winner } gewinnt: { $loser } hat nicht rechtzeitig den ersten Zug gemacht.
end-gave-up = { $name } hat aufgegeben.
end-gave-up-with = { $name } hat aufgegeben und erzielt { $score } Punkte.
end-agreed = Unentschieden durch Einigung.
end-aborted = Die Partie wurde abgebrochen.
end-declined = Die Einladung wurde abgelehnt.
end-expired = Die Partie ist abgelaufen, bevor sie gespielt wurde.
end-voided = Die Partie wurde annulliert und zählt nicht.

## What a client sent in vain

slip-unreadable = { $name } hat „{ $sent }“ gesendet; das ist kein Zug.
slip-off-board = { $name } hat „{ $sent }“ gesendet; das liegt außerhalb des Bretts.
slip-taken = { $name } hat „{ $sent }“ gesendet; das Feld ist schon besetzt.
slip-out-of-turn = { $name } hat „{ $sent }“ gesendet, ohne am Zug zu sein.
slip-unfinished = { $name } hat „{ $sent }“ gesendet, aber kein NUL und kein Zeilenende als Abschluss.
slip-too-much = { $name } hat zu viel gesendet und wurde getrennt. Zuletzt kam „{ $sent }“.

## Refusals, by code

error-unauthenticated = Du bist nicht angemeldet, oder dein Token gilt nicht mehr.
error-banned = Dieser Spieler ist hier gesperrt.
error-not_operator = Das ist für die Person, die den Server betreibt. Der Befehl „parlor operator“ gibt einen Link hierher aus.
error-managed = In einer Klasse ist das Sache der Lehrkraft.
error-members_only = Hier können nur Mitglieder der Gemeinschaft spielen, die das eingerichtet hat.
error-kept_out = Die Leitung hat dich hier vom Spielen ausgeschlossen.
error-name_locked = Die Person, die den Server betreibt, hat deinen Namen gesperrt.
error-outside_home = Schülerinnen und Schüler spielen nur in ihrer Klasse.
error-game_off = Dieses Spiel ist in deiner Gruppe gerade ausgeschaltet.
error-hints_off = Tipps sind in deiner Gruppe gerade ausgeschaltet.
error-analysis_off = Die Analyse ist in deiner Gruppe gerade ausgeschaltet.
error-sole_organiser = Eine Gruppe hätte dann keine Leitung mehr. Nimm erst jemanden in die Leitung auf, oder lösche die Gruppe.
error-not_allowed = Das darfst du nicht.
error-not_seated = Du spielst in dieser Partie nicht mit.
error-seat_reserved = Der Platz ist für jemand anderen reserviert.
error-not_started = Die Partie beginnt, sobald der andere Platz besetzt ist.
error-not_your_turn = Du bist nicht am Zug.
error-daily_private = Diese Partie sieht nur, wer sie spielt, bis ihr Tag oder ihr Wettlauf vorbei ist.
error-not_found = Diese Partie gibt es nicht.
error-no_such_player = Diesen Spieler gibt es nicht.
error-no_such_circle = Diese Gruppe gibt es nicht.
error-bad_link = Dieser Anmeldelink wurde schon benutzt oder ist abgelaufen.
error-wrong_key = Diesen Schlüssel hat hier niemand. Prüfe jedes Zeichen. Ein Schlüssel gilt nicht mehr, sobald ein neuer erstellt wird.
error-not_a_key = Ein Schlüssel hat { $length } Buchstaben und Ziffern, dieser hat { $found }.
error-no_such_device = Dieses Gerät gibt es nicht.
error-match_over = Diese Partie ist zu Ende.
error-stale_step = Dieser Zug galt einer anderen Stellung als der jetzigen.
error-match_full = Alle Plätze sind besetzt.
error-match_too_long = Diese Partie hat ihre größte Länge erreicht und kann nur noch aufgegeben werden.
error-not_possible = Das geht in dieser Partie gerade nicht.
error-no_offer = Dieses Angebot gilt nicht mehr.
error-unknown_game = Dieses Spiel gibt es hier nicht. Es gibt: { $known }.
error-bad_opponent = Der Gegner muss invite, open, local, bot:1 bis bot:5, bot:adaptive oder player: mit der ID eines anderen Spielers sein.
error-no_computer = Dieses Spiel hat keinen Computergegner.
error-no_daily = Dieses Spiel hat keine Tagespartie.
error-bad_seat = Der Platz muss 0, 1 oder random sein.
error-bad_clock = Eine Uhr hat 1 bis { $base } Sekunden Grundzeit und 0 bis { $increment } Sekunden Zuschlag.
error-bad_names = Zwei Personen an einem Gerät brauchen zwei Namen.
error-bad_title = Ein Name oder Titel braucht 1 bis { $max } Zeichen.
error-bad_name = Ein Name braucht 1 bis { $max } Zeichen.
name-reserved = Diesen Namen verwendet Parlor selbst. Wähle einen anderen.
name-overloaded = Ein Buchstabe kann höchstens { $max } Akzente tragen.
error-too_many_matches = Du hast { $max } offene Partien mit anderen. Beende erst eine oder gib eine auf.
error-busy = Der Computer ist ausgelastet. Versuche es gleich noch einmal.
error-internal = Auf dem Server ist etwas schiefgegangen.
error-store_damaged = Dieser Teil der Datenbank ist beschädigt. Sag es der Person, die den Server betreibt.
error-store_unavailable = Die Datenbank ist nicht erreichbar oder nicht beschreibbar. Versuche es noch einmal.

## Analysis

error-no_such_position = So viele Züge hat die Partie nicht.
error-own_ranked_match = Das würde dir in einer Partie helfen, die zählt. Spiel sie erst zu Ende: { $link }
error-study_too_long = Eine Stellung hat höchstens { $max } Züge.
at-move = Zug { $number }: { $why }
