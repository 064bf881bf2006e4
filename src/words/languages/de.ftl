### German. Model-written, from en.ftl.

## The app

app-name = Pegs & Pits
app-title = Pegs & Pits: CuAnt, Mancala und Oware
page-title = { $title } · Pegs & Pits
unofficial = CuAnt™ und Culica® gehören Culica Ltd. Diese App ist nicht offiziell.
no-account = Kein Konto, kein Tracking: Deine Spiele bleiben nur auf diesem Gerät.
notices = Hinweise
not-saving = Nicht gespeichert: Speicher voll oder gesperrt. Spiel ruhig weiter.
make-room = Platz schaffen
was-removed = Dieses Spiel wurde entfernt und wird nicht gespeichert.
    .save = Wieder speichern
stored-damaged = Einige Daten waren beschädigt. Sie wurden beiseitegelegt, nicht gelöscht.
stored-newer = Einige Daten sind aus einer neueren Version. Sie wurden beiseitegelegt, nicht gelöscht.
update-ready = Eine neue Version ist da.
update = Jetzt laden
later = Später
ready-offline = Jetzt auch offline spielbar
fetching = Das Spiel wird aufgebaut…
    .stalled = Das dauert länger als sonst. Prüfe die Verbindung.
not-fetched = Diese Seite lässt sich nicht laden
    .advice = Prüfe die Verbindung. Deine Spiele sind sicher.
    .replaced = Diese Seite gehört zu einer älteren Version. Lade neu, dann kommt die neue. Deine Spiele sind sicher.
install = Installieren
install-on-ios = Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“.
    .copy = Spiele kopieren
    .copied =
        { $done ->
            [yes] Kopiert.
           *[no] Das Kopieren ging nicht. Exportiere sie in den Einstellungen und importiere die Datei in der App.
        }
    .open =
        { $games ->
            [yes] Öffne die App und tippe auf „Spiele holen“.
           *[no] Öffne die App vom Home-Bildschirm.
        }

## The loading and crash screens. boot.js reads these itself, so each is one line of plain text.

shell-needs = Die Spiele brauchen mindestens Safari 16.4, Chrome 108 oder Firefox 121.
shell-trouble = Etwas ist schiefgegangen
shell-too-old = Dieser Browser ist zu alt.
shell-no-wasm = Die Spiele brauchen WebAssembly. Das fehlt in diesem Browser oder ist ausgeschaltet.
shell-not-loaded = Die Spiele lassen sich nicht laden. Prüfe die Verbindung. Was gespeichert ist, bleibt sicher.
shell-crashed = Die App ist abgestürzt, aber dein Spiel ist noch da. Lade neu, dann geht es weiter.
shell-reload = Neu laden

## Small words

ok = OK
open = Öffnen
close = Schließen
cancel = Abbrechen
keep = Übernehmen
remove = Entfernen
start = Los geht’s
play = Spielen
    .replay = Abspielen
next = Weiter
skip = Auslassen
back = Davor
forward = Danach
home = Startseite
menu = Menü
options = Optionen
rules = Regeln
link = Link
result = Ergebnis
fewer = Weniger { $what }
more = Mehr { $what }
and = { $first } und { $last }
or = { $first } oder { $last }
then = { $before }, dann { $next }
sentence = { $words }.
thinking = Moment…
try-again = Noch einmal
game-over = Das Spiel ist aus.

## Dates

weekday =
    { $day ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }
weekdays-short = Mo Di Mi Do Fr Sa So
month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
day-and-month = { $day }. { $month }
whole-day = { $weekday }, { $date }
month-and-year = { $month } { $year }
bad-date = ein Datum ist ein echter Tag ab 1970, geschrieben wie 2027-01-31

## The home page

learn-game = { $game } lernen
play-game = { $game } spielen
play-a-friend = Zu zweit spielen
today = Heute
carry-on = Weiterspielen
see-all = Alle { $count } zeigen
today-puzzle =
    { $solved ->
        [yes] ✓ { $game } gelöst
       *[no] { $game } noch offen
    }
today-streak =
    { $count ->
        [0] Noch keine Serie
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
best-streak = Rekord: { $count }
open-a-link = Link öffnen
broken-link = Dieser Link lässt sich nicht öffnen
    .advice = Bei dir hat sich nichts geändert. Lass dir den Link neu schicken oder füge ihn hier ein.

## Daily puzzles

daily-puzzle = Tagesrätsel
daily-puzzles = Tagesrätsel
puzzles = Rätsel
puzzle-for = Rätsel für { $day }
next-puzzle = Nächstes Rätsel
puzzle-open =
    { $solved ->
        [yes] { $game } noch mal
       *[no] { $game } lösen
    }
puzzle-solved =
    { $helped ->
        [yes] Mit Hilfe gelöst
       *[no] Gelöst
    }
puzzle = Rätsel
more-puzzles = Mehr Rätsel
your-rating = Deine Wertung: { $rating }
rating-changed =
    Deine Wertung: { $rating } ({ $up ->
        [yes] +
       *[no] −
    }{ $change })
progress-of = Dein Fortschritt bei { $game }
chart = Von { $first } am { $from } auf { $last } am { $to }
chart-rating = Rätselwertung
    .empty = Probier dafür ein Rätsel. Nur der erste Versuch zählt, ein Tipp gilt als Fehler.
chart-accuracy = Genauigkeit, von 100
    .empty = Öffne dafür den Rückblick auf ein beendetes Spiel.
puzzle-failed = Das Rätsel ließ sich nicht erstellen. Lade die Seite neu.
daily-heading =
    { $today ->
        [yes] Heute, { $day }
       *[no] { $day }
    }
daily-too-early = Die Rätsel für diesen Tag gibt es noch nicht. Das sind die von heute.
daily-level = Stufe { $level } von 7
past-days = Frühere Tage
earlier-month = Voriger Monat
later-month = Nächster Monat
day-solved = { $month }, { $count } gelöst

## Saved games and scores

games-and-scores = Spiele und Ergebnisse
no-games = Noch keine Spiele. Hier findest du später alle deine Spiele und Ergebnisse.
pick-a-game = Spiel aussuchen
figure-games =
    { $count ->
        [one] Spiel beendet
       *[other] Spiele beendet
    }
figure-puzzles =
    { $count ->
        [one] Rätsel gelöst
       *[other] Rätsel gelöst
    }
figure-streak =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
in-progress-count = Angefangen ({ $count })
finished-count = Beendet ({ $count })
show-more = Mehr zeigen
game-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
with-help = Mit Hilfe
kept-apart = Extra gespeichert
    .why = Extra gespeichert: andere Züge
awaited-move = Du bist dran
awaited-friend = Warten auf Antwort
clear-out = Aufräumen…
remove-warning =
    { $count ->
        [one] Dieses Spiel entfernen?
       *[other] Spiele entfernen?
    }
    .about = Du kannst das rückgängig machen, bis du die Seite schließt oder neu lädst.
    .agree = Ja, entfernen
remove-extent = Welche?
    .all = Alle { $count }
    .older =
        { $count ->
            [one] Alle außer dem neuesten
           *[other] Alle außer den { $count } neuesten
        }
keep-scores =
    { $count ->
        [one] Ergebnis behalten
       *[other] Ergebnisse behalten
    }
removed-games =
    { $count ->
        [one] Spiel entfernt.
       *[other] { $count } Spiele entfernt.
    } { $scores ->
        [yes] Deine Ergebnisse bleiben.
       *[no] {""}
    }
kept-scores =
    { $count ->
        [one] { $count } entferntes Spiel zählt noch mit.
       *[other] { $count } entfernte Spiele zählen noch mit.
    }
    .forget = Diese Ergebnisse löschen
removed-scores =
    { $count ->
        [one] { $count } Ergebnis gelöscht.
       *[other] { $count } Ergebnisse gelöscht.
    }
scores-of = { $game }: { $rules }
histogram = Spiele nach Punkten. { $bars }
histogram-bar =
    { $score }: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
histogram-legend =
    { $helped ->
        [yes] Spiele nach Punkten. Gestreift: mit Hilfe.
       *[no] Spiele nach Punkten.
    }
record-of = Bilanz bei { $game }
record-against = Gegen
record-won = Siege
record-drawn = Remis
record-lost = Verloren
rivals = { $first } gegen { $second }
rival =
    { $name }{ $uneven ->
        [yes] , ungleicher Start
       *[no] {""}
    }{ $helped ->
        [yes] , mit Hilfe
       *[no] {""}
    }

## Settings and the backup

settings = Einstellungen
settings-playing = Beim Spielen
setting-coach = Coach: zeigt Chancen und Gefahren (zählt als Hilfe)
setting-sound = Ton und Vibration
setting-keys = Buchstaben und Zahlen als Tastenkürzel
setting-theme = Aussehen
theme =
    { $theme ->
        [light] Hell
        [dark] Dunkel
       *[system] System
    }
setting-language = Sprache
    .browser = Wie im Browser
language-not-fetched = Diese Sprache lässt sich nicht laden. Prüfe die Verbindung.
language-after-update = Diese Sprache kommt mit der neuen Version. Tippe auf „{ update }“.
backup = Sicherung
    .about = Deine Spiele, Ergebnisse und Einstellungen in einer Datei. Ein Import fügt nur hinzu und entfernt nichts.
    .aside =
        Ungelesen beiseitegelegt: { $count ->
            [one] { $count } Eintrag
           *[other] { $count } Einträge
        }. Ein Export enthält auch das.
export = Exportieren
export-saving = Deine Sicherung wird gespeichert.
export-refused = Der Browser hat die Datei nicht gespeichert.
import = Importieren
protect = Browser bitten, meine Spiele zu behalten
    .answer =
        { $granted ->
            [yes] Der Browser behält deine Spiele, auch wenn der Platz knapp wird.
           *[no] Wird der Platz knapp, kann der Browser deine Spiele löschen. Exportiere sie ab und zu.
        }
keep-safe = Spiele sichern
    .why =
        { $ios ->
            [yes] Safari löscht deine Spiele, wenn du eine Woche wegbleibst. Sichere sie oder installiere die App.
           *[no] Dieser Browser kann deine Spiele löschen. Eine Sicherung schützt sie.
        }
fetch-games = Spiele holen
    .why = Hast du schon im Browser gespielt? Hol deine Spiele hierher.
    .none = Es sind keine Spiele kopiert. Tippe im Browser auf „Installieren“, dann auf „Spiele kopieren“. Oder importiere eine Sicherung.
import-nothing-new =
    { $kept ->
        [yes] Aus dieser Sicherung wurde nichts übernommen.
       *[no] Alles aus dieser Sicherung ist schon da.
    }
import-left-out =
    { $count ->
        [one] Für das älteste Spiel war kein Platz. War es beendet, zählt sein Ergebnis.
       *[other] Für die { $count } ältesten Spiele war kein Platz. Die Ergebnisse der beendeten zählen.
    }
import-kind = In der Sicherung
    .games = Spiele
    .scores = Ergebnisse entfernter Spiele
    .puzzles = Gelöste Rätsel
    .settings = Einstellungen
    .others = Lektionen und der Rest
import-column = Geholt: neu oder besser als deins. Bleibt: Du behältst deins, etwa ein Spiel mit mehr Zügen, eine bessere Lösung oder deine Einstellung. Doppelt: schon da.
    .taken = Geholt
    .kept = Bleibt
    .skipped = Doppelt
import-settings = Einstellungen der Sicherung nutzen
import-done =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } und { $others ->
        [one] { $others } anderer Eintrag
       *[other] { $others } andere Einträge
    } importiert.
import-refused = { $why } Nichts wurde geändert.
import-too-large = Diese Datei hat über { $megabytes } MB. Das ist zu groß für eine Sicherung.
import-unreadable = Diese Datei lässt sich nicht lesen.
import-not-text = Diese Datei ist keine Sicherung von Pegs & Pits: Sie ist kein Text.
import-newer = Diese Sicherung ist aus einer neueren Version. Aktualisiere erst die App.
import-broken =
    Das ist keine vollständige Sicherung von Pegs & Pits: In Zeile { $line } bei Zeichen { $column } { $how ->
        [cut-short] bricht die Datei ab
        [value] fehlt ein Wert, oder er hat den falschen Typ
       *[syntax] steht kein gültiges JSON
    }.
import-foreign = Das ist keine vollständige Sicherung von Pegs & Pits: „app“ oder „version“ stimmt nicht.
import-bad-name = Das ist keine vollständige Sicherung von Pegs & Pits: Ein Name in „notes“ oder „aside“ ist beschädigt.
import-bad-score = Das ist keine vollständige Sicherung von Pegs & Pits: Ein Eintrag in „scores“ ist beschädigt.
import-bad-game = Spiel { $number } der Sicherung ist beschädigt. { $why }
import-bad-id = Seine ID oder sein Raum ist zu lang oder besteht nicht nur aus Buchstaben und Ziffern.
import-full = Der Speicher ist voll oder gesperrt. Vielleicht hilft es, ein paar Spiele zu entfernen.

## Links. A word in quotation marks is a key, and is never translated.

link-too-long = Dieser Link ist zu lang: Erlaubt sind { $most } Zeichen.
link-no-game = In diesem Link steckt kein Spiel: Es fehlt ein Teil wie #/mancala.
link-unknown-game = Hier gibt es kein Spiel namens „{ $game }“.
link-repeated = „{ $key }“ kommt zweimal vor, mit verschiedenen Werten.
link-bad-value = „{ $key }“ darf nicht „{ $found }“ sein. Erwartet: { $expected }.
link-long-name = „{ $key }“ ist zu lang. { $why }
link-late-resignation = „resigned“ kann nicht stimmen: Nach diesen Zügen war das Spiel schon aus.
link-unreadable-move = Zug { $number } in „moves“ lautet „{ $found }“, aber ein Zug ist { $form }.
link-numbering = In „moves“ steht { $found }. Das kann die Nummer einer Mulde sein oder einzelne Ziffern. Ergänze „numbering“: twelve, wenn Nord die Mulden 7 bis 12 hat, thirteen bei 8 bis 13, oder own, wenn jede Ziffer ein Zug ist.
link-no-such-pit = Zug { $number } in „moves“ ist { $found }, aber { $name } ist dran und hat bei diesem „numbering“ die Mulden { $first } bis { $last }.
input-utf-16 = Das sieht aus wie UTF-16 ohne Byte Order Mark. Speichere es als UTF-8.
input-many-links = Darin steht mehr als ein Link. Gib jedem eine eigene Zeile.
export-other-game = OGN enthält nur Partien Oware.
link-illegal-move = Zug { $number } in „moves“ geht nicht. { $why }
expected-one-of = einer der Werte { $names }
expected-number = eine Zahl von { $least } bis { $most }
expected-date = ein Datum wie 2027-01-31
expected-place = eine Variante und eine Anzahl ihrer Züge, etwa 0.4
link-side-line = Variante { $number } in „lines“ lässt sich nicht spielen.
expected-token = 1 bis 24 Buchstaben und Ziffern
expected-secret = die 32 Buchstaben und Ziffern einer Einladung
expected-counts = Anzahlen wie { $example }
long-name = Ein Name darf höchstens { $most } Zeichen haben.

## Any table

undo = Zurück
    .removal = Rückgängig
redo = Vor
hint = Tipp
hint-failed = Der Tipp hat nicht geklappt. Lade die Seite neu.
moves = Züge
no-moves = Noch keine Züge.
start-position = Anfang
pause = Pause
latest = Aktuell
looking-back = Früherer Stand: { $status }
play-from-here = Ab hier
new-game = Neues Spiel
replay-from-start = Von vorn abspielen
review-this-game = Rückblick aufs Spiel
say-position = Stellung ansagen
how-to-play = So geht’s
refused-looking-back = Du siehst einen früheren Zug. Mit „Aktuell“ spielst du weiter.
refused-your-turn = Du bist dran.
refused-computers-turn = Moment, der Computer ist dran.
refused-friends-turn = Dein Mitspieler ist dran.
refused-not-now = Das geht gerade nicht.
refused-too-long = Ein Spiel hat höchstens { $most } Züge. Gib auf oder beginne ein neues.
help-warning = Mit Hilfe spielen?
    .about =
        { $stake ->
           *[clean-score] Bei diesem Spiel steht dann „mit Hilfe“. Es zählt getrennt von deinen Spielen ohne Hilfe.
            [rating] Dieses Rätsel zählt dann als nicht gelöst, und deine Wertung sinkt ein wenig.
        }
    .keep = Nein, ohne Hilfe
    .agree =
        { $help ->
            [hint] Ja, Tipp geben
            [undo] Ja, Zug zurück
            [rewind] Ja, ab hier spielen
            [review] Ja, zum Rückblick
            [play-on] Ja, weiterspielen
           *[analysis] Ja, zur Analyse
        }
result-aside = Spiel ansehen
result-helped = Du hattest Hilfe, darum zählt das getrennt.
played-on = Das Spiel hat schon sein Ergebnis. Dies ist ein neues, mit Hilfe.
    .mark = Neues Spiel, mit Hilfe
    .result = Das erste Ende gilt weiter. Dieses zählt als neues Spiel mit Hilfe.
see-where-lost = Wo ging es schief?

## Keys

keys = Tasten
key-undo = U
key-redo = R
key-hint = H
key-say = P
key-new = N
key-share = S
key-swap = X
key-ant = A
key-numbers = 1 bis { $last }
key-escape = Esc
key-backspace = Rücktaste
key-step = , und .
    .does = Den Zug davor oder danach ansehen
key-ends = Pos1 und Ende
    .does = Den Anfang oder den letzten Zug ansehen
key-list = ?
    .does = Diese Liste
key-plan = L
    .does = Einen Plan machen oder stecken
key-turn-cube = Umschalt + Pfeile
    .does = Den Würfel drehen

## Sharing

share = Teilen
share-what = Was willst du teilen?
share-link = Link teilen
copy-link = Link kopieren
shared-sent = Gesendet.
shared-copied = Kopiert. Füge es in eine Nachricht ein.
shared-failed = Kopiere es aus dem Feld.
qr = QR-Code des Links
qr-too-long = Der Link ist zu lang für einen QR-Code.
share-position = Diese Stellung
    .about = Wer den Link öffnet, kann ab hier spielen.
    .message = Was würdest du hier bei { $game } spielen?
share-replay = Ganzes Spiel
    .about = Spielt das ganze Spiel von vorn ab.
    .message = Schau dir diese Partie { $game } an.
share-turn = Mein Zug
    .about = Dein Zug steht jetzt fest. Dein Mitspieler öffnet den Link, zieht und schickt einen zurück.
    .message =
        { $over ->
            [yes] Unsere Partie { $game } ist aus.
           *[no] Du bist dran bei { $game }!
        }

## Rules pages and lessons

how-to-play-game = So geht { $game }
learn-by-playing = Spielend lernen
lesson-of = { $game } lernen · { $step } von { $steps }
lesson-passed = Super! { $praise }
lesson-failed = Nicht ganz.
rule-aim = Das Ziel
    .cuant = Eine Ameise läuft über einen Würfel und legt eine Spur aus Steckern. Sie startet auf zwei grauen. Jeder neue Stecker bringt einen Punkt. Schaffst du alle 37, gewinnst du.
    .mancala = Dir gehören die { $pits } hellen Mulden und das große Haus an ihrem Ende. Bring mehr Steine ins Haus als dein Gegner. Eine Münze bestimmt, wer anfängt.
rule-end = Das Ende
    .cuant = Die Spur darf sich nie kreuzen. Passt kein Stecker deiner Hand mehr, ist das Spiel aus. Hier träfe ein dritter roter auf den ersten Stecker.
    .mancala =
        Sobald eine Reihe leer ist, endet das Spiel. { $leftovers ->
           *[owner] Beide nehmen, was noch in der eigenen Reihe liegt.
            [finisher] Wer die leere Reihe hat, nimmt alles, was noch liegt.
            [nobody] Die übrigen Steine zählen für niemanden.
        } Das vollere Haus gewinnt.

## Reviews

review = Rückblick
review-failed = Der Rückblick hängt. Lade die Seite neu.
back-to =
    { $page ->
       *[game] Zum Spiel
        [review] Zum Rückblick
        [puzzle] Zum Rätsel
    }
accuracy = Genauigkeit
percent = { $percent } %
moves-played = Gespielte Züge
try-from-here = Neu ab hier

## Games for two

you = Du
computer = Computer
your-friend = Mitspieler
side =
    { $side ->
       *[south] Süd
        [north] Nord
    }
opponent = Spielart
two-players = Zu zweit
by-message = Per Nachricht
    .about = Ihr zieht abwechselnd und schickt euch dazu einen Link.
by-message-with = Per Nachricht gegen { $name }
computer-level = Computer ({ $level })
level-legend = Stufe
level =
    { $level ->
        [beginner] Anfänger
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [master] Meister
    }
    .about =
        { $level ->
            [beginner] Lernt noch und patzt oft.
           *[easy] Fängt gern, plant aber nicht.
            [medium] Denkt ein paar Züge voraus.
            [hard] Übersieht fast nichts.
            [master] Gibt alles und spielt gegen Ende perfekt.
        }
    .animal =
        { $level ->
           *[beginner] Küken
            [easy] Hase
            [medium] Fuchs
            [hard] Bär
            [master] Eule
        }
computer-failed =
    { $retries ->
        [yes] Der Computer denkt nicht weiter. Neuer Versuch…
       *[no] Der Computer kann nicht denken. Schließ mal andere Tabs.
    }
name-south = Name für Süd (freiwillig)
name-north = Name für Nord (freiwillig)
name-own = Dein Name (freiwillig)
name-friend = Wer spielt mit? (freiwillig)
same-names = Gebt euch zwei verschiedene Namen.
your-name = Dein Name
    .ask = Wie heißt du?
who-are-you = Wer bist du?
name-and-side = Mein Name, meine Seite
wrong-side = Falsche Seite?
your-side = Deine Seite
    .about = Hast du hier deinen eigenen Link geöffnet? Dann wähle die Seite, die du bisher gespielt hast.
side-choice =
    { $name } ({ $starts ->
        [yes] fing an
       *[no] zog danach
    })
face-to-face = Gegenüber sitzen, das Gerät liegt zwischen euch
allow-hints = Tipps erlauben
touch-move = Berührt, geführt
    .choice = Berührt, geführt: ohne Vorschau, Tipp und Zurück
    .about = Berührst du eine Mulde, musst du sie spielen.
even-it-up = Ausgleich und mehr
who-starts = Wer fängt an?
    .coin = Münze werfen
who-moves-now = Wer ist jetzt dran?
flip-and-start = Münze werfen und los
coin-flipped =
    Die Münze ist gefallen. { $state }{ $here ->
        [yes] : Tippe auf eine helle Mulde
       *[no] {""}
    }.
play-on = Weiterspielen
play-on-with = Mit jemand anderem weiterspielen
whose-turn =
    { $you ->
        [yes] Du bist dran
       *[no] { $name } ist dran
    }
invite-friend = Jemanden einladen
send-turn = Zug senden
send-again = Erneut senden
send-result = Ergebnis senden
turn-sent = Gesendet. Öffne die Antwort, sobald sie kommt.
turn-copied = Link kopiert. Schick ihn deinem Mitspieler als Nachricht.
arrival-elsewhere = Du hast an einem anderen Gerät gespielt. { $status }.
arrival-older = Dieser Link zum Spiel ist älter. „Aktuell“ zeigt den neuen Stand.
arrival-differs = Der Link hat andere Züge als dein Spiel und wird extra gespeichert. Dein Spiel ist auf der Startseite.
resign = Aufgeben
resign-warning = Wirklich aufgeben?
    .about = Dann gewinnt die andere Seite.
    .keep = Weiterspielen
resign-who =
    { $you ->
        [yes] Ich gebe auf
       *[no] { $name } gibt auf
    }
resigned =
    { $you ->
        [yes] Du hast aufgegeben
       *[no] { $name } hat aufgegeben
    }
match-score =
    { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {""}
       *[other] , Remis { $draws }
    }
match = Match
    .open = Offen
    .best-of = Best of { $games }
    .next =
        { $won ->
            [yes] Neues Match
           *[no] Nächstes Spiel
        }
carry-on-match = Match fortsetzen: { $score }
games-won =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
rematch = Revanche
try-level = Probier „{ $level }“
result-wins =
    { $you ->
        [yes] Du gewinnst!
       *[no] { $name } gewinnt
    }
result-draw = Unentschieden
result-match = Match: { $score }
result-match-won =
    { $you ->
        [yes] Du gewinnst das Match!
       *[no] { $name } gewinnt das Match!
    } { $score }
result-first-win = Dein erster Sieg auf Stufe „{ $level }“!
result-record = Stufe „{ $level }“: { $won } gewonnen, { $lost } verloren
result-uneven = Stufe „{ $level }“, ungleicher Start: { $won } gewonnen, { $lost } verloren

## Live play

live = Live
    .about = Du schickst nur einen Link, dann kommen die Züge von selbst.
live-with = Live gegen { $name }
go-live = Live weiterspielen
invite = Einladen
share-invitation = Einladung
    .about =
        { $race ->
            [yes] Bis zu 32 scannen den Code oder öffnen den Link und spielen mit dem gleichen Beutel.
           *[no] Code scannen oder Link öffnen: Wer zuerst zieht, spielt gegen dich.
        }
    .label = Schick das zum Einladen
    .message = Komm, spiel { $game } mit mir!
share-watching = Zusehen
    .about = Wer diesen Link öffnet, kann zusehen und sonst nichts.
    .message = Sieh uns bei { $game } zu!
which-game = Spiel
on-one-device = Zu zweit an diesem Gerät
someone = Jemand
send-as-link = Als Link senden
live-connecting = Verbinden…
live-down = Keine Verbindung. Neuer Versuch…
live-refused = Der Server lehnt ab, mit Code { $code }.
    .password = Der Server will ein anderes Passwort.
    .forbidden = Der Server lässt diesen Raum nicht zu.
    .full = Der Server ist voll und hebt nichts auf.
    .too-long = Dieses Spiel ist dem Server zu lang.
live-awaited = Dein Mitspieler ist noch nicht da.
live-empty = Noch nichts von der Person, die den Link geschickt hat.
live-left = Dein Zug wartet hier, bis { $name } wieder da ist.
live-behind = Dein Mitspieler hat schon mehr Züge von dir. Warst du an einem anderen Gerät?
    .catch-up = Züge holen
live-differs = Dein Mitspieler hat andere Züge als du.
live-company =
    { $company ->
        [here] Live · { $name } ist da
        [awaited] Live · Warten auf Mitspieler
       *[away] Live · { $name } ist weg
    }
live-title =
    { $news ->
        [turn] ● Du bist dran · { $title }
        [over] ● Spiel vorbei · { $title }
        [rematch] ● Revanche? · { $title }
       *[none] { $title }
    }
rematch-offered = { $name } will eine Revanche!
rematch-asked = Revanche angeboten. { $name } muss noch antworten…
react = Sag etwas
reaction =
    { $reaction ->
        [hello] Hallo!
       *[good-move] Guter Zug!
        [wow] Wow!
        [oops] Hoppla!
        [thanks] Danke!
        [good-game] Gut gespielt!
    }
    .from = { $name }:
watching =
    Du siehst zu · { $count ->
        [0] Beide sind weg
        [one] Eine Seite ist weg
       *[other] Beide sind da
    }
watch-mine = Das ist mein Spiel
    .about = Um hier weiterzuspielen, muss dein anderes Gerät zustimmen. Ist es weg, kann das dein Gegenüber tun.
    .keep = Nur zusehen
    .side = Ich bin { $name }
    .asked = Warte auf ein Ja. Dein Code ist { $code }.
seat-request = Anfrage
    .about =
        { $own ->
            [yes] Ein Gerät mit dem Code { $code } will an deiner Stelle spielen. Sag nur Ja, wenn du den Code darauf siehst.
           *[no] Ein Gerät mit dem Code { $code } will als { $name } spielen. Sag nur Ja, wenn { $name } dir den Code genannt hat.
        }
    .allow = Platz übergeben
    .refuse = Nein
race = Rennen
    .welcome = Ein Rennen mit gleichem Beutel: Wer mehr steckt, gewinnt.
    .again = Neues Rennen
    .choice = Live-Rennen mit anderen, ohne Tipp und Zurück
    .join = Wieder mitmachen
    .begun = Das nächste Rennen läuft schon.
racers = Die anderen
racer =
    { $over ->
        [yes] fertig
       *[no]
            { $here ->
                [yes] spielt
               *[no] weg
            }
    }
race-alone = Noch ist sonst niemand da.
race-full = Das Rennen ist voll. Deine Punkte zählen nicht mit.
race-goes-on =
    { $count ->
        [one] Jemand ist noch im Rennen…
       *[other] { $count } sind noch im Rennen…
    }
race-place = Bisher Platz { $place } von { $count }.
race-won =
    { $shared ->
        [yes] Ihr teilt euch Platz 1!
       *[no] Du gewinnst das Rennen!
    }
race-placed =
    Du bist auf Platz { $place }. { $name } hat { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
compare = Spuren vergleichen
    .racing = Noch im Rennen
    .shared =
        { $whole ->
            [yes] Genau die gleiche Spur wie deine
           *[no]
                { $count ->
                    [0] Ab dem ersten Stecker anders
                    [one] Der erste Stecker wie bei dir
                   *[other] Die ersten { $count } Stecker wie bei dir
                }
        }
    .left = Ist gegangen
wall = Rangliste an die Wand werfen
    .join = Scannen und mitmachen
    .over = Alle hier sind fertig.
    .standings = Rangliste
    .ready = Bereit: { $names }

## The board

board = Brett
pit = Mulde { $pit }
piece =
    { $seeds ->
       *[no] Stein
        [yes] Samen
    }
piece-plural =
    { $seeds ->
       *[no] Steine
        [yes] Samen
    }
piece-title =
    { $seeds ->
       *[no] Steine
        [yes] Samen
    }
stones =
    { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece-plural }
    }
whose-pit =
    { $you ->
        [yes] Deine Mulde { $pit }
       *[no] Mulde { $pit } von { $name }
    }
whose-home =
    { $you ->
        [yes] Dein Haus
       *[no] Haus von { $name }
    }
row-read-out =
    { $you ->
        [yes] Deine Mulden
       *[no] Mulden von { $name }
    }: { $pits }. Haus: { $home }.
setting-speed = Tempo beim Säen
speed =
    { $speed ->
        [slow] Langsam
       *[normal] Normal
        [fast] Schnell
        [instant] Sofort
    }

## Mancala, and any game on the wooden board

mancala = Mancala
    .about = Säe Steine rund ums Holzbrett und bring die meisten in dein Haus.
    .puzzle = Du beginnst, und nur ein Zug gewinnt.
mancala-rules =
    { $rules ->
       *[printed] Maple Landmark
        [kalah] Kalah
        [empty-capture] Leerfang
        [avalanche] Lawine
        [mangala] Mangala
    }
    .about =
        { $rules ->
           *[printed] So spielen wir hier meist. Ein Stein, der fängt, bleibt liegen.
            [kalah] Ein Stein, der fängt, kommt mit seinem Fang ins Haus. Bei GamePigeon heißt das „Capture“.
            [empty-capture] Wie Kalah, aber der Stein kommt auch ohne Fang ins Haus.
            [avalanche] Ohne Fangen. Landest du auf Steinen, säst du mit ihnen weiter, wie bei „Avalanche“ in GamePigeon.
            [mangala] Das Spiel aus der Türkei. Mach drüben gerade Zahlen und leere deine Reihe zuerst.
        }
house-rules = Hausregeln
house-edit = Hausregeln…
house-name = Gib ihnen einen Namen, um sie zu behalten
house-use = So spielen
house-forget = Vergessen
house-share = Regeln teilen
    .about = Wer den Link öffnet, sieht diese Regeln und kann danach spielen.
    .message = So spielen wir Mancala.
house-pits = { $pits } Mulden
house-difference =
    { $choice ->
       *[direction-clockwise] Im Uhrzeigersinn
        [lifted-skipped] Startmulde wird ausgelassen
        [lifted-sown] Startmulde wird besät
        [lifted-first] Der erste Stein bleibt
        [relay-1] Weitersäen
        [relay-0] Kein Weitersäen
        [capture-none] Kein Fang gegenüber
        [capture-facing] Der Fänger bleibt liegen
        [capture-both] Der Fänger kommt mit
        [capture-always] Ein einzelner Stein kommt immer mit
        [evens-1] Gerade Zahlen werden gefangen
        [evens-0] Gerade Zahlen bleiben
        [leftovers-owner] Rest an den Besitzer
        [leftovers-finisher] Rest an die leere Reihe
        [leftovers-nobody] Rest an niemanden
    }
pits-a-side = Mulden pro Seite
    .what = Mulden
ask-direction = Wie herum laufen die Steine?
    .answer =
        { $direction ->
           *[anticlockwise] Gegen die Uhr
            [clockwise] Wie die Uhr
        }
ask-lifted = Bekommt die Mulde, die du geleert hast, einen Stein?
    .answer =
        { $lifted ->
           *[skipped] Nie
            [sown] Wenn ich ganz herum komme
            [first] Ja, den ersten
        }
ask-capture = Dein letzter Stein fällt in eine leere Mulde von dir. Was nimmst du?
    .answer =
        { $capture ->
           *[none] Nichts
            [facing] Die Steine gegenüber
            [both] Die und meinen Stein
            [always] Meinen, auch ohne Fang
        }
ask-relay = Dein letzter Stein fällt auf andere Steine. Was dann?
    .answer =
        { $relay ->
           *[no] Mein Zug endet
            [yes] Ich nehme sie und säe weiter
        }
ask-evens = Dein letzter Stein macht drüben eine gerade Zahl. Nimmst du sie?
    .answer =
        { $evens ->
           *[no] Nein
            [yes] Ja
        }
ask-leftovers = Eine Seite ist leer. Wer bekommt die übrigen Steine?
    .answer =
        { $leftovers ->
           *[owner] Ihr Besitzer
            [finisher] Wer die leere Seite hat
            [nobody] Niemand
        }
first-turn-wins =
    Mit diesen Regeln kann, { $starts ->
       *[yes] wer anfängt
        [no] wer danach dran ist
    }, schon im ersten Zug über die Hälfte der Steine holen.
stones-a-pit = { piece-plural } pro Mulde
    .what = { piece-plural }
head-start = Vorsprung
    .none = Niemand
    .stones = Steine zu Beginn im Haus
    .what = Steine Vorsprung
    .about = Eine Seite hat zu Beginn schon Steine im Haus.
head-start-no-room = Für so viele ist kein Platz, also gibt es keinen Vorsprung.
random-board = Zufallsbrett
    .about = Die Steine liegen bunt verteilt, aber auf beiden Seiten gleich.
pie-rule = Tauschregel: Wer nicht anfängt, darf die Seiten tauschen
    .name = Tauschregel
    .about = Nach dem ersten Zug darf der Gegner die Seiten tauschen, statt zu ziehen. Ein zu guter Anfang lohnt sich also nicht.
swap-sides = Seiten tauschen
the-swap = Tausch
no-swap = Tauschen geht jetzt nicht.
pit-is-empty = Mulde { $pit } ist leer.
other-row = Das ist die andere Reihe. { $state }.
must-feed = Mulde { $pit } reicht nicht bis zur leeren Reihe, die du füttern musst.
needs-feeding =
    { $you ->
       *[no] Die Reihe von { $name }
        [yes] Deine Reihe
    } ist leer und braucht Futter.
was-fed =
    { $you ->
       *[no] Die leere Reihe von { $name }
        [yes] Deine leere Reihe
    } brauchte Futter.
remark-spared = Eine ganze Reihe zu nehmen ist verboten, also gibt es keinen Fang.
remark-enough = Ein Haus hat { $count } erreicht.
remark-unfed = Füttern ist nicht möglich.
remark-repeated = Dieselbe Stellung gab es schon einmal.
only-looked = { $preview }. Zum Spielen: Mulde antippen.
played =
    { $you ->
        [yes] Du spielst Mulde { $pits }{ $captured ->
            [0] {"."}
           *[other] {" "}und fängst { $captured }!
        }
       *[no] { $name } spielt Mulde { $pits }{ $captured ->
            [0] {"."}
           *[other] {" "}und fängt { $captured }!
        }
    }
swapped =
    { $you ->
        [yes] Du tauschst
       *[no] { $name } tauscht
    } die Seiten.
may-swap =
    { $you ->
        [yes] Du darfst
       *[no] { $name } darf
    } die Seiten tauschen oder ziehen.
extra-turn = Extrazug!
takes-the-rest =
    { $you ->
        [yes] Du bekommst
       *[no] { $name } bekommt
    } { $count ->
        [one] den letzten { piece }
       *[other] die letzten { $count } { piece-plural }
    }.
wins-to =
    { $you ->
        [yes] Du gewinnst
       *[no] { $name } gewinnt
    } { $won } zu { $lost }
draw-each = Unentschieden, je { $each }
stones-on-their-way =
    { $you ->
        [yes] Deine { piece-plural } wandern…
       *[no] Die { piece-plural } von { $name } wandern…
    }
ends-in-pit =
    Endet in { $you ->
        [yes] deiner Mulde { $pit }
       *[no] Mulde { $pit } von { $name }
    }. { $gain }
ends-in-home =
    Endet { $you ->
        [yes] in deinem Haus
       *[no] im Haus von { $name }
    }. { $gain }
gain-and-end = +{ $count }, Spielende
gain-and-turn = +{ $count }, Extrazug
gain-by-capture = +{ $count }, Fang
result-margin =
    { $count ->
        [0] Je { $won } { piece-plural }
        [one] { $won } zu { $lost }, ein { piece } mehr
       *[other] { $won } zu { $lost }, { $count } { piece-plural } mehr
    }
result-swept = Mit den übrigen Samen der Reihen: { $won } zu { $lost }.
result-best-capture = Dein bester Zug hat { $count } gefangen!
result-extra-turns =
    { $count ->
       *[other] Du hast { $count } Extrazüge geschafft!
        [one] Du hast einen Extrazug geschafft!
    }
result-solved = Gelöst!
result-majority = Du hast mehr als die Hälfte der Steine.
daily-solved = Gelöst! Du hast mehr als die Hälfte der Steine.
daily-start = Du bist dran. Nur ein Zug gewinnt. Welcher?
daily-right = Bisher richtig!
daily-slipped = Der Sieg ist weg. Geh zurück und schau noch mal.
sowing-key-numbers = Diese Mulde spielen
sowing-key-escape = Das Säen überspringen

## The wooden board's links

sowing-move-form = eine eigene Mulde, als Zahl oder Buchstabe, oder x für den Tausch der Seiten
link-board-and-stones = Gib „board“ oder „stones“ an, nicht beides.
link-bad-board = „board“ stimmt nicht. { $why }
board-length = Ein Brett braucht { $needed } Zahlen, ohne die Häuser { $pits }. Dieses hat { $count }.
board-not-a-number = „{ $found }“ ist keine Anzahl von Steinen.
board-too-many = Auf ein Brett passen höchstens { $most } Steine.

## The coach at the wooden board

sowing-hint = Tipp: { $choice }. { $why }.
guide =
    { $rule ->
       *[sow] Tippe auf eine helle Mulde. Ihre { piece-plural } fallen einzeln.
        [feed] Die andere Reihe ist leer, du musst sie füttern.
        [capture] Diese Mulde fängt! Folge den Pfeilen.
        [extra-turn] Diese endet in deinem Haus: Du darfst noch mal!
        [relay] Diese endet auf einem Haufen und sät ihn weiter.
    }
why-only-move = Das ist der einzige Zug
why-wins = Das bringt sofort den Sieg
why-extra-turn = Das gibt einen Extrazug
why-captures = Das fängt { $count }
why-blocks-capture = Das verhindert einen { $count }er-Fang
why-keeps-row = Das spart { piece-plural }, so wird die Reihe noch nicht leer
why-threatens = So droht ein { $count }er-Fang
why-sets-up = Das bereitet einen Extrazug vor
why-blocks-extra-turn = Das verhindert einen Extrazug
why-looks-ahead = Das zahlt sich später aus
why-swap = Die andere Seite steht besser
why-level = So bringt ein Tausch am wenigsten
proved-draw = Bewiesen: Bestes Spiel endet remis.
proved-win =
    Bewiesen: { $you ->
        [yes] Du gewinnst
       *[no] { $name } gewinnt
    } bei bestem Spiel um { stones }.
proved-winner = Bewiesen: { $name } gewinnt, um etwa { stones }.
estimated-draw = Geschätzt: etwa gleichauf.
estimated-lead =
    Geschätzt: { $you ->
        [yes] Du liegst
       *[no] { $name } liegt
    } etwa { stones } vorn.
coach-legend = + du kannst fangen · ! Gefahr
    .extra-turn = ↻ Extrazug
mark-extra-turn = gibt einen Extrazug
mark-capture = fängt { $count }
mark-threat = hier droht ein { $count }er-Fang
mark-tried = schon probiert
mark-hint = Tipp
mark-played = Gewählt
mark-better = Besser
review-sound =
    Zug { $number }: { $you ->
        [yes] Du wählst
       *[no] { $name } wählt
    } { $choice }.
review-costly = Zug { $number }: { $you ->
        [yes] Du wählst
       *[no] { $name } wählt
    } { $choice }. { $fall }.
review-fall = Vorher { $before }, danach { $after }
review-proved =
    { $sign ->
        [ahead] { $count } vorn
        [behind] { $count } hinten
       *[level] Remis
    }
review-estimated =
    { $sign ->
        [ahead] etwa { $count } vorn
        [behind] etwa { $count } hinten
       *[level] etwa gleich
    }
review-better =
    { $pit ->
        [x] Tauschen
       *[other] Mulde { $pit }
    } { $proven ->
        [yes] war
       *[no] war wohl
    } besser: { $why }.
better-no-swap = Diese Seite stand besser
within-turns =
    { $turns ->
        [1] sofort
       *[other] in { $turns } Runden
    }
extra-turn-count =
    { $count ->
        [one] einen Extrazug
       *[other] { $count } Extrazüge
    }
better-safer =
    { $better ->
        [0] Sonst fängt der Gegner { within-turns } { stones }
       *[other] So fängt der Gegner { within-turns } nur { $better } statt { $played }
    }
better-captures =
    { $played ->
        [0] Das fängt { within-turns } { stones }
       *[other] Das fängt { within-turns } { $better } statt { $played }
    }
better-run =
    { $played ->
        [0] Das bringt { within-turns } { $run }
       *[other] Das bringt { within-turns } { $run } statt { $played }
    }
better-tempo =
    { $better ->
        [0] Sonst bekommt der Gegner { within-turns } { $run }
       *[other] Sonst bekommt der Gegner { within-turns } { $run } statt { $better }
    }
better-plays-on = Sonst läuft die Reihe leer, und der Gegner räumt { stones } ab
better-sweeps =
    { $played ->
        [0] Das räumt zum Schluss { stones } ab
       *[other] Das räumt zum Schluss { $better } ab statt { $played }
    }
better-leaves =
    { $better ->
        [0] Sonst räumt der Gegner zum Schluss { stones } ab
       *[other] So räumt der Gegner zum Schluss nur { $better } ab statt { $played }
    }
review-show =
    { $better ->
        [yes] Besserer Weg
       *[no] Warum?
    }
review-line =
    { $better ->
        [yes] Der bessere Weg
       *[no] Das kann folgen
    }: { $line }
graded-move =
    { $number }. { $choice } { $grade ->
        [slip] ?! ungenau
        [mistake] ? Fehler
       *[blunder] ?? Patzer
    }
review-moment = Zug { $number }: { $before } → { $after }
review-working = Jeder Zug wird geprüft…
review-nothing-costly = Kein teurer Fehler gefunden.
review-legend =
    Höher ist besser für { $you ->
        [yes] dich
       *[no] { $name }
    }. Hohle Punkte sind geschätzt.

## The analysis board

mancala-ladder = Finde den einen Zug, der gewinnt. { $solved } von { $total } gelöst.
    .next = Rätsel lösen
practise-mistakes = Aus Fehlern lernen
    .title = Deine Fehler
    .none = Öffne den Rückblick auf ein Spiel, dann werden deine Fehler hier zu Rätseln.
puzzle-task =
    { $wins ->
        [yes] Du bist dran. Nur eine Mulde gewinnt. Welche?
       *[no] Du bist dran. Finde den besten Zug.
    }
puzzle-go-on = Richtig! Wieder gewinnt nur eine Mulde.
puzzle-right =
    { $helped ->
        [yes] Mit Hilfe gelöst. { $choice } ist richtig
       *[no] Gelöst! { $choice } ist richtig
    }: { $why }.
puzzle-wins-by = Bei bestem Spiel gewinnst du um { stones }.
puzzle-wrong =
    { $known ->
        [win] Damit ist der Sieg weg.
        [best] Es gibt einen besseren Zug.
       *[guess] Ein anderer Zug scheint besser.
    }
refuted = So fängt der Gegner { stones }.
    .run = So bekommt der Gegner { $run }.
    .sweep = So räumt der Gegner zum Schluss { stones } ab.
refuted-missed = Das verpasst einen Fang.
    .run = Das verpasst einen Extrazug.
    .sweep = So bleiben zu wenige Steine für den Schluss.
chart-margin = Vorsprung am Ende, in Steinen
    .empty = Beende ein Spiel gegen den Computer oder per Nachricht.

analysis = Analyse
analysis-board = Analysebrett
analyse = Analyse
analyse-position = Stellung analysieren
analysis-failed = Die Analyse hängt. Lade die Seite neu.
analysis-best = Am besten: { $choice }.
analysis-line = Beste Variante
analysis-legend = Die Zahl an einer Mulde zeigt den Vorsprung oder Rückstand am Ende ({ piece-plural }), wenn sie gespielt wird. ≈ heißt geschätzt.
analysis-proved = Alle Werte sind bewiesen.
analysis-working =
    Suche { $depth ->
        [one] { $depth } Zug
       *[other] { $depth } Züge
    } tief…
analysis-stopped = Stopp bei Tiefe { $depth }. ≈ heißt geschätzt.
look-deeper = Tiefer suchen
share-analysis = Öffnet das Analysebrett mit allen Varianten.
side-line-start = oder { $name }
    .after = oder { $name }, nach { $choice }
side-line-count =
    { $count ->
        [one] 1 Variante
       *[other] { $count } Varianten
    }
studies = Studien
study-save =
    { $saved ->
        [yes] Gespeichert
       *[no] Studie speichern
    }
study-saved =
    { $kept ->
        [yes] Gespeichert. Sie steht bei deinen Partien.
       *[no] Kein Platz auf diesem Gerät. Teile den Link, um sie zu behalten.
    }
study-name = Name der Studie
save = Speichern
study-export = Als OGN exportieren
study-promote = Zur Hauptlinie machen
study-cut = Ab diesem Zug löschen
    .done = Gelöscht. Im Menü holst du es zurück.
study-uncut = Gelöschtes zurückholen
study-full = Mehr passt nicht in einen Link. Lösche eine Variante, dann ist Platz.
set-up = Aufbauen
editor = Stellung aufbauen
editor-status = Tippe auf eine Mulde oder gib ihre Zahl ein. Zusammen { stones }.
editor-add = Dazulegen
editor-clear = Leeren
editor-paste = Einfügen
editor-field = Oder füge Partie, Brett oder Link ein
    .about = Züge: die gespielten Mulden nacheinander, etwa 3 6 2 5. Ein Brett: Mulden 1 bis { $pits } und Haus von Süd, dann von Nord.
    .oware = OGN, Züge wie 1. F f 2. B e oder ein Brett aus Aualé oder PlayStrategy.
editor-file = Datei öffnen
editor-games = Das sind { $count } Partien. Wähle eine aus der Liste.
editor-bad-game = Partie { $number } lässt sich nicht öffnen. { $why }
editor-slip = { $why } Wenn das kein Versehen ist, lässt es sich so lesen:
editor-stones = { piece-plural } pro Mulde am Anfang
editor-readings = Das lässt sich verschieden lesen. Wähle, wie.
editor-other-game = Dieser Link führt zu keiner Partie Mancala oder Oware.
editor-reading = Züge, mit Mulden { $first } bis { $last }
    .board = Ein Brett, jedes Haus nach seiner Reihe
    .homes-last = Ein Brett, beide Häuser zuletzt
editor-starter = Wer zieht zuerst?
editor-over = Auf diesem Brett ist das Spiel schon aus.
record-move = Zug { $number }, „{ $found }“: { $why }
    .unreadable = Das ist kein Zug.
    .mixed = Das mischt zwei Schreibweisen.
    .out-of-turn = Die andere Seite ist dran.
    .captures = Er fängt { $count }.
    .landing = Sein letzter Samen fällt woandershin.
    .numbered = Seine Nummer müsste { $expected } sein.
record-goes-on = Hier endet die Partie. Die Aufzeichnung hat noch { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }: { $moves }
record-ambiguous = Das lässt sich verschieden lesen. Schreib die Züge als Buchstaben oder ende ein Brett mit -S oder -N.
record-too-large = Das ist größer als { $megabytes } MB.
record-not-text = Diese Datei lässt sich nicht als Text lesen. Speichere sie als UTF-8.
record-empty = Darin steht keine Partie.
record-too-long = Das sind mehr Züge, als in einen Link passen.
record-unclosed = „{ $found }“ wird nie geschlossen.
record-repeated-tag = „{ $found }“ steht zweimal da, und verschieden.
record-variant = Das ist eine Partie „{ $found }“, nicht Oware Abapa.
record-board = „{ $found }“ ist kein Brett. Dazu gehören 12 Mulden, 2 Häuser und S oder N für die Seite am Zug.
record-row = Eine Reihe braucht 6 Mulden, und eine hat { $count }.

## Mancala's rules page

rules-shown = Hier gelten die Regeln „{ $rules }“.
rule-sow = Säen
    .says =
        Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln { $direction ->
           *[anticlockwise] gegen den Uhrzeigersinn
            [clockwise] im Uhrzeigersinn
        }. Dein Haus bekommt einen, das andere nicht.{ $lifted ->
           *[other] {""}
            [first] {" "}Der erste kommt zurück in dieselbe Mulde, außer er ist der einzige.
        }
rule-lap = Ganz herum
    .says =
        { $lifted ->
           *[other] Kommst du ganz herum, bekommt auch die Startmulde einen.
            [skipped] Kommst du ganz herum, lass die Startmulde aus.
        }
rule-evens = Gerade Zahlen
    .says = Macht dein letzter Stein in einer Mulde der anderen Reihe eine gerade Zahl, nimm diese Mulde.
rule-relay = Weitersäen
    .says =
        Fällt dein letzter Stein in eine Mulde mit Steinen, egal auf welcher Seite, nimm alle und säe weiter.{ $evens ->
           *[no] {""}
            [yes] {" "}Eine gerade Zahl in der anderen Reihe wird stattdessen gefangen.
        }
rule-extra-turn = Extrazug
    .says = Fällt dein letzter Stein in dein Haus, ziehst du noch mal.
rule-capture = Fangen
    .says =
        Fällt dein letzter Stein in eine leere Mulde deiner Reihe, kommen die Steine gegenüber in dein Haus. { $capture ->
           *[facing] Dein eigener Stein bleibt liegen.
            [both] Dein eigener Stein kommt mit. Ohne Fang bleibt er liegen.
            [always] Dein eigener Stein kommt auch ins Haus, sogar ohne Fang.
        }
picture-from = Start
picture-last = Letzter
picture-take = Fang
picture-lift = Nehmen
picture-again = Nochmal!
picture-yours = Deins
picture-theirs = Gegner
rule-sets = Spielregeln zur Wahl
four-tips = Vier Tricks
tip-watch = Augen auf
    .about = Achte auf Extrazüge und Fänge und auf Züge, die sie verhindern.
tip-prepare = Vorbereiten
    .about = Fülle Mulden so, dass sie nächstes Mal genau bis ins Haus reichen.
tip-threaten = Drohen
    .about = Zwing den Gegner, einem Fang auszuweichen.
tip-last = Steine sparen
    .about = Behalte Steine in deiner Reihe, bis die meisten in deinem Haus sind.

## Mancala's lessons

lesson-sowing = Säen
    .task = Leerst du eine deiner Mulden, wandern ihre Steine einzeln ums Brett. Spiel Mulde 6 neben deinem Haus.
    .praise = Ein Stein fiel in dein Haus. Wer am Ende mehr im Haus hat, gewinnt.
    .retry = So geht Säen! Spiel jetzt Mulde 6 neben deinem Haus.
lesson-extra-turn = Der Extrazug
    .task = Fällt dein letzter Stein in dein Haus, darfst du noch mal. Welche Mulde passt?
    .praise = Vier Steine, vier Schritte bis ins Haus. Extrazug!
    .retry = Zähl die Schritte bis ins Haus. Genau so viele Steine braucht die Mulde.
lesson-capture = Fangen
    .task = Fällt dein letzter Stein in eine leere Mulde deiner Reihe, fängst du die Steine gegenüber. Fang sieben!
    .praise = Sieben Steine kommen ins Haus. Der Stein, der sie fing, bleibt liegen.
    .retry = Deine Mulde 4 ist leer. Welcher Zug endet genau dort?
lesson-lap = Einmal ganz herum
    .task = Viele Steine reichen ums ganze Brett. Spiel die Mulde mit 13 Steinen. Was wird ausgelassen?
    .praise = Ausgelassen wurden das andere Haus und die Startmulde. Die bleibt immer leer.
    .retry = Spiel die vollste Mulde, die mit 13 Steinen.
lesson-end = Das Ende
    .task = Ist eine Reihe leer, endet das Spiel. Spiel deinen letzten Stein.
    .praise = Beide nehmen den Rest aus der eigenen Reihe. Du gewinnst 25 zu 23!
    .retry = Spiel deinen letzten Stein.
lesson-watch = Trick A: Beide Reihen im Blick
    .task = Gleich fängt der Gegner vier deiner Steine. Finde den Zug, der das verhindert.
    .praise = Du hast sie in Sicherheit gebracht. Nur dieser Zug gewinnt.
    .retry = Der einzelne Stein bei deinem Haus würde gegenüber von deiner Mulde 5 landen. Räum sie leer!
lesson-prepare = Trick B: Extrazüge vorbereiten
    .task = Noch gibt keine Mulde einen Extrazug. Welcher Zug bereitet einen vor?
    .praise = Mulde 4 hat jetzt drei Steine, für drei Schritte ins Haus. Nur dieser Zug gewinnt.
    .retry = Von Mulde 4 sind es drei Schritte ins Haus. Wie bekommt sie noch einen Stein?
lesson-threaten = Trick C: Drohen
    .task = Finde den Zug, mit dem du drohst, nächstes Mal drei Steine zu fangen.
    .praise = Mulde 5 zielt jetzt auf deine leere Mulde 6. Der Gegner muss aufpassen. Nur dieser Zug gewinnt.
    .retry = Zum Fangen brauchst du eine leere Mulde. Leere die, auf die dein einzelner Stein zielt.
lesson-last = Trick D: Steine sparen
    .task = Wird deine Reihe jetzt leer, behält der Gegner viele Steine. Verzichte auf den Extrazug und spar deine Steine.
    .praise = Mit drei einzelnen Steinen hast du die meisten kleinen Züge. Nur dieser Zug gewinnt.
    .retry = Behalte alle drei Steine in deiner Reihe, jeden in seiner Mulde.
lesson-mangala-first = Der erste Stein bleibt
    .task = Bei Mangala kommt der erste Stein zurück in seine Mulde. Fällt der letzte in dein Haus, darfst du noch mal. Welche Mulde passt?
    .praise = Einer blieb, drei gingen zum Haus. Ein einzelner Stein rückt nur vor.
    .retry = Ein Stein bleibt liegen. Such eine Mulde drei Schritte vor dem Haus.
lesson-mangala-evens = Gerade Zahlen
    .task = Macht dein letzter Stein drüben eine gerade Zahl, nimmst du die Mulde. Fang sechs!
    .praise = Fünf und einer sind sechs, also gehören alle dir.
    .retry = Welche Mulde endet auf den fünf Steinen drüben?
lesson-mangala-capture = Die leere Mulde
    .task = Fällt dein letzter Stein in eine leere Mulde von dir, nimmst du ihn und die gegenüber. Fang sieben!
    .praise = Sechs kommen ins Haus, und der Fänger auch.
    .retry = Deine Mulde 4 ist leer. Denk dran: Der erste Stein bleibt.
lesson-mangala-end = Zuerst fertig
    .task = Wer seine Reihe zuerst leert, bekommt alle übrigen Steine. Spiel deinen letzten Stein.
    .praise = Die sieben Steine gehören dir. Du gewinnst 26 zu 22!
    .retry = Spiel deinen letzten Stein.

## Oware

oware = Oware
    .about = Auch Ayo oder Awalé genannt. Fang Zweier und Dreier.
oware-aim = Dir gehören die sechs hellen Mulden. In jeder liegen zu Beginn vier Samen. Fang mehr als dein Gegner: 25 reichen.
oware-sow = Nimm alle Samen aus einer deiner Mulden und verteile sie einzeln gegen den Uhrzeigersinn. Keiner fällt in ein Haus. Kommst du ganz herum, lass die Startmulde aus.
oware-capture = Fällt dein letzter Samen in die andere Reihe und liegen dort dann 2 oder 3, fängst du sie. Das gilt auch für die Mulden direkt davor, solange jede in dieser Reihe liegt und 2 oder 3 hat.
oware-slam = Nicht zu gierig
    .says = Ein Zug, der alle Samen der anderen Reihe fangen würde, heißt Grand Slam. Du darfst ihn spielen, aber er fängt nichts.
oware-feed = Leere Reihe füttern
    .says = Ist die andere Reihe leer, musst du eine Mulde spielen, die bis dorthin reicht.
oware-end = Das Spiel endet, wenn ein Haus 25 oder mehr hat, wenn jemand dran ist und nicht ziehen kann oder wenn sich eine Stellung wiederholt. Dann nehmen beide ihre eigene Reihe, und das vollere Haus gewinnt.
oware-names = Andere Namen
    .list = Ayo, Awalé, Wari, Ouril, Warri, Awari
    .about = In Westafrika und der Karibik hat es viele Namen. Hier gelten die Turnierregeln, genannt Abapa.

## Oware's lessons

lesson-oware-sowing = Säen
    .task = Leerst du eine deiner Mulden, wandern ihre Samen einzeln ums Brett. Spiel Mulde 6 neben deinem Haus.
    .praise = Kein Samen fiel in dein Haus. Bei Oware kommen nur gefangene hinein.
    .retry = So geht Säen! Spiel jetzt Mulde 6 neben deinem Haus.
lesson-oware-capture = Zweier und Dreier
    .task = Liegen drüben mit deinem letzten Samen 2 oder 3, fängst du sie. Fang zwei!
    .praise = Mit deinem letzten Samen sind es zwei. Beide sind deine.
    .retry = Welcher Zug endet drüben bei dem einzelnen Samen?
lesson-oware-chain = Mehrere auf einmal
    .task = Du fängst auch die Zweier und Dreier direkt vor deinem letzten Samen. Fang sieben!
    .praise = Zwei, drei und zwei: drei Mulden in einem Zug.
    .retry = Dein Zug muss drüben in Mulde 3 enden.
lesson-oware-slam = Nicht zu gierig
    .task = Wer die ganze Reihe fangen will, bekommt nichts. Finde den Zug, der wirklich fängt.
    .praise = Du hast zwei, und der Gegner kann noch ziehen.
    .retry = Ziel auf den einzelnen Samen und lass die andere Mulde in Ruhe.
lesson-oware-feed = Füttern
    .task = Die andere Reihe ist leer, du musst ihr einen Samen geben. Welche Mulde reicht hin?
    .praise = Jetzt geht es weiter. Könntest du nicht füttern, wäre das Spiel aus.
    .retry = Zähl die Schritte bis nach drüben.
lesson-oware-end = Das Ende
    .task = Hat ein Haus 25, endet das Spiel. Du hast 23. Hol dir den Sieg!
    .praise = Beide nehmen den Rest aus der eigenen Reihe. Du gewinnst 28 zu 20!
    .retry = Mach drüben in Mulde 3 einen Zweier.

## The cube

cube = Der Würfel
cube-unfolded = Der Würfel, aufgeklappt
cube-far-side = Rückseite
find-ant = Zur Ameise
show-map = Karte
show-cube = Würfel
setting-flat = Flacher, aufgeklappter Würfel
setting-map = Karte neben dem 3D-Würfel

## CuAnt

cuant = CuAnt
    .about = Lenke eine Ameise mit bunten Steckern um den Würfel.
    .puzzle = Dieser Beutel geht auf. Schaff alle 37 Stecker!
cuant-rules =
    { $rules ->
        [classic] Klassisch
        [loose] Locker
        [walk] Zufallsweg
       *[house] Hausregeln
    }
    .about =
        { $rules ->
            [classic] Rot geht nach links, Gelb geradeaus, Grün nach rechts, Blau überallhin.
            [loose] Rot und Grün dürfen auch geradeaus. Das ist leichter.
            [walk] Reines Glück, Stecker für Stecker. Wer festsitzt, verliert.
           *[house] Wähle Richtungen, Beutel und Hand selbst.
        }
colour =
    { $colour ->
        [red] Rot
        [yellow] Gelb
        [green] Grün
       *[blue] Blau
    }
    .title =
        { $colour ->
            [red] Rot
            [yellow] Gelb
            [green] Grün
           *[blue] Blau
        }
turn =
    { $turn ->
        [left] links
       *[straight] geradeaus
        [right] rechts
    }
    .place =
        { $turn ->
            [left] links
           *[straight] vorn
            [right] rechts
        }
any-way = überallhin
step = { $colour } { $turn }
step-blocked = { $step }, besetzt
so-many = { $count }× { $colour }
no-pegs = nichts
pegs = { $count } Stecker
score = Punkte
score-of = von { $total }
score-out-of = { $score } von { $total }
bag = Beutel
your-hand = Deine Hand: { $pegs }
hand-number = Hand { $number }
player = Spieler { $player }
player-count = { $count } Spieler
best-none = Noch kein Rekord
best-clean = Rekord { $clean }
best-helped = Rekord { $helped } mit Hilfe
best-both = Rekord { $clean } ({ $helped } mit Hilfe)
choose-a-peg = Tippe unten auf einen Stecker. Die Ameise folgt.
guide-colour = { $colour }: { $ways }. Probier es aus!
guide-blocked = Spiel erst einen anderen Stecker.
which-way = Wohin soll { $colour }? Wähle einen Pfeil.
peg-went =
    { $colour } { $turn } gesteckt{ $edge ->
        [yes] , über die Kante
       *[no] {""}
    }.
players-turn = Spieler { $player } ist dran.
in-hand = Hand: { $pegs }.
you-drew = Gezogen: { $pegs }.
pegs-to-go = Noch { pegs }.
beside =
    { $turn ->
        [left] Links
       *[straight] Vorn
        [right] Rechts
    }: { $free ->
        [yes] frei
       *[no] besetzt
    }{ $edge ->
        [yes] , über die Kante
       *[no] {""}
    }.
cuant-read-out = Punkte: { $score } von { $total }. Die Ameise steht auf { $slot }. { $around } Hand: { $hand }. Beutel: { $bag }.
not-in-hand = { $colour } ist nicht auf der Hand.
wrong-way = { $colour } { $turn } ist nicht erlaubt.
way-taken = { $colour } { $turn } geht nicht: Das Loch ist besetzt.
no-peg-goes = Für { $turn } hast du keinen Stecker.
slot-taken = Das Loch ist besetzt.
cannot-go =
    { $colour } geht nicht: { $count ->
        [one] Das Loch { $places } ist
       *[other] Die Löcher { $places } sind
    } besetzt.
place-them-all = Steck sie alle!
let-it-run =
    { $running ->
        [yes] Anhalten
       *[no] Laufen lassen
    }
cuant-key-arrows = Links, geradeaus oder rechts stecken
cuant-key-numbers = Diesen Stecker der Hand wählen

## CuAnt's plan and coach

plan = Plan
plan-back = Schritt zurück
plan-drop = Plan löschen
plan-place = Stecken
plan-blank = Probier deine Hand aus. Es zählt erst, wenn du „Stecken“ drückst.
plan-so-far = Plan: { $steps }.
plan-whole = Die ganze Hand passt! Steck sie oder geh zurück.
plan-walls-in = Die Hand passt, sperrt aber die Ameise ein. Schritt zurück?
plan-stuck = So bleibt für { pegs } kein Platz. Lieber zurück?
plan-goes-on = Weiter: { $steps }.
peg-in-plan = { $colour } ist schon ganz im Plan.
cuant-hint = Tipp: { $steps }.
hint-no-order = Die ganze Hand passt auf keinen Fall.
hint-is-blind = Tipps sehen nicht in den Beutel.
warning = Vorsicht! Nach „{ $step }“ { $trouble }. Sicher? Dann spiel es noch mal.
warning-strands = ist für { pegs } deiner Hand kein Platz
warning-cramped =
    hat die Ameise { $room ->
        [one] { $room } freies Loch
       *[other] { $room } freie Löcher
    } für { $pegs } Stecker

## CuAnt's endings and challenges

cuant-won =
    { $players ->
        [1] Du gewinnst!
       *[other] Alle gewinnen!
    }
bag-is-empty = Der Beutel ist leer: { pegs } geschafft.
stuck-after =
    Schluss nach { $count ->
        [one] { $count } Stecker
       *[other] { $count } Steckern
    }.
medal =
    { $medal ->
       *[bronze] Bronze!
        [silver] Silber!
        [gold] Gold!
    }
    .next =
        Noch { $count } bis { $medal ->
           *[bronze] Bronze
            [silver] Silber
            [gold] Gold
            [cup] zum Pokal
        }.
player-loses = Spieler { $player } sitzt fest und verliert.
walled-in = Die Ameise ist ringsum eingesperrt.
new-high-score = Neuer Rekord!
new-bag = Neuer Beutel
same-bag = Gleicher Beutel
send-score = Punkte senden
summary-won = Gewonnen
summary-player-lost = Spieler { $player } hat verloren
score-to-beat =
    Zu schlagen: { $beat }{ $helped ->
        [yes] {" "}(mit Hilfe)
       *[no] {""}
    }
challenge-beaten =
    { $helped ->
        [yes] Du gewinnst das Duell, mit Hilfe.
       *[no] Du gewinnst das Duell!
    }
challenge-matched = Gleichstand im Duell!
challenge-lost = Das hat nicht gereicht.
challenge-scores =
    Du { $score }, dein Mitspieler { $beat }{ $helped ->
        [yes] {" "}mit Hilfe
       *[no] {""}
    }.
challenge-answered =
    Dein Mitspieler hat { $beat }{ $helped ->
        [yes] {" "}mit Hilfe
       *[no] {""}
    } geschafft, du { $yours }.
share-challenge = Duell
    .about = Der gleiche Beutel und deine Punkte als Ziel, ohne deine Züge.
    .message =
        { $score ->
            [0] Probier diesen Beutel bei CuAnt!
           *[other]
                Ich habe bei CuAnt { $score } geschafft{ $helped ->
                    [yes] , mit Hilfe
                   *[no] {""}
                }. Schaffst du mehr?
        }

## A new game of CuAnt

players = Spieler
    .what = Spieler
starting-pegs = Startstecker
start-usual = Wie immer
start-same = Wie zuletzt
start-on-cube = Am Würfel
start-first = Tippe auf ein Loch für den ersten Startstecker.
start-second = Tippe jetzt auf ein Loch daneben. Dort steht die Ameise.
keep-start = Diesen Start nehmen
deal-winnable = Nur Beutel, die aufgehen
no-winnable-bag = Für diese Regeln fand sich kein Beutel, der aufgeht.
deal-failed = Die Suche nach einem Beutel startet nicht. Lade die Seite neu.
hand-size = Stecker pro Hand
    .what = Stecker pro Hand
pegs-of-colour = Stecker in { $colour }
may-go = { $colour } { $turn } erlauben
bad-bag-size = In den Beutel gehören 1 bis { $most } Stecker, nicht { $count }.
bad-hand-size = Eine Hand kann nicht { pegs } haben.
house-colour = { $count }× { $colour } ({ $ways })
house-summary = { $colours }; { $hand } pro Hand

## CuAnt's links

cuant-move-form = eine Farbe (r, y, g oder b) und dann eine Richtung (l, s oder r)
expected-ways = einer oder mehrere der Buchstaben l, s und r
expected-start = zwei benachbarte Löcher wie F8F5
link-pegs = „pegs“ muss zusammen 1 bis { $most } ergeben.
link-deal = „deal“ ist beschädigt, abgeschnitten oder für andere Regeln. Lass dir den Link neu schicken.
link-bag-letters = „bag“ darf nur die Buchstaben r, y, g und b enthalten.
link-bag-and-deal = „bag“ und „deal“ passen nicht zusammen: Gib nur eins an.
link-no-order = Die Reihenfolge der Stecker fehlt: Gib „bag“ oder „deal“ an.
link-contents = „{ $key }“ enthält { $found } rote, gelbe, grüne und blaue Stecker, braucht aber { $wanted }.

## CuAnt's review

cuant-ladder = Bau die Spur mit den gezeigten Steckern fertig. { $solved } von { $total } gelöst.
    .next = Level { $number } spielen
level-number = Level { $number }
chapter =
    { $number ->
       *[1] Der Hügel
        [2] Die Wiese
        [3] Der Garten
        [4] Der Teich
        [5] Die Obstwiese
        [6] Der Wald
        [7] Die Höhle
        [8] Der Berg
        [9] Der Gipfel
    }
to-come =
    { $any ->
        [yes] Danach
       *[no] Nur diese eine Hand
    }
level-task = Bring alle unter: noch { pegs }.
level-stuck = Sackgasse! Noch { pegs } übrig.
level-no-way = So passen nicht mehr alle. Nimm ein, zwei Stecker zurück.
level-solved = Gelöst! Alle Stecker passen.
chart-score = Punkte bei „Klassisch“
    .empty = Spiel dafür eine Partie zu Ende.

review-looking = Der Beutel wird geprüft…
review-winnable = Dieser Beutel geht auf: Alle { $total } Stecker passen.
review-unwinnable = Dieser Beutel geht nicht auf. Mehr als { $best } war nicht drin.
review-at-least = Dieser Beutel reicht für mindestens { $best }, vielleicht für mehr.
review-nothing-lost = Keiner deiner Züge hat das verspielt.
review-lost-at =
    { $win ->
        [yes] Der Sieg
       *[no] Diese Chance
    } { $proven ->
        [yes] ging
       *[no] ging wohl
    } bei Stecker { $number } verloren: { $step }.
review-bad-luck = Wohl Pech: Ein klar besserer Zug war nicht zu sehen.
review-bad-choice =
    { $certain ->
        [yes] Ein Fehler: { $step } war besser, und das war zu sehen.
       *[no] Wohl ein Fehler: { $step } sah besser aus, auch ohne Blick in den Beutel.
    }
review-here = { pegs } geschafft. Hand: { $pegs }.
review-possible =
    { $proven ->
        [yes] Noch möglich: { $score }.
       *[no] Noch möglich: mindestens { $score }.
    }
trail-mine = Meine Spur
trail-winning = Spur zum Sieg
trail-best = Beste Spur
peg-number = Stecker { $number }
try-from-peg = Noch mal ab Stecker { $number }

## CuAnt's rules page

rule-colours = Farben lenken
    .says = Jeder Stecker kommt in ein freies Loch neben der Ameise. Seine Farbe sagt, in welches. Im Beutel sind 8 rote, 8 gelbe, 8 grüne und 13 blaue.
colour-goes = { $colour }: { $ways }
rule-hand = Deine Hand
    .says = Zieh vier Stecker und spiel sie in beliebiger Reihenfolge. Neue ziehst du erst, wenn alle vier stecken. Blasse Stecker zeigen, wohin du kannst. Mit „Plan“ probierst du eine ganze Hand erst aus.
rule-edge = Über die Kante
    .says = Die Spur führt auch über Kanten. Nach jedem Stecker dreht sich der Würfel: Die Ameise schaut nach oben, und ihr Links ist dein Links.
other-ways = Andere Spielarten

## CuAnt's lessons. $flat is whether the cube is shown unfolded.

lesson-yellow-red = Gelb, dann Rot
    .task = Stecker lenken die Ameise. Gelb geht geradeaus, Rot von ihr aus nach links. Spiel Gelb, dann Rot.
    .praise = Geradeaus, dann links. Jeder Stecker bringt dir einen Punkt.
    .retry = Das war zuerst Rot. Fang mit Gelb an.
lesson-green-blue = Grün und Blau
    .task = Grün geht nach rechts. Blau geht, wohin du willst. Spiel Grün, dann Blau nach links.
    .praise = Blau hilft dir aus der Klemme. Oft lohnt es sich, es aufzuheben.
    .retry = Spiel zuerst Grün. Tippe dann auf den blauen Pfeil nach links.
lesson-edge = Über die Kante
    .task = Die Ameise kann über jede Kante laufen. Spiel alle drei gelben Stecker.
    .praise = Die Spur kann über alle sechs Seiten führen.
    .retry = Spiel alle drei gelben Stecker.
lesson-turning = Der Würfel dreht sich
    .task = Nach jedem Stecker dreht sich der Würfel: Die Ameise schaut nach oben, ihr Links ist dein Links. Spiel drei Stecker und sieh zu.
    .praise =
        { $flat ->
            [yes] Die Karte dreht sich mit. Die Seite mit der Ameise bleibt mittig.
           *[no] Zieh am Würfel, um dich umzusehen. „Zur Ameise“ dreht ihn zurück.
        }
    .retry = Spiel alle drei Stecker.
lesson-order = Eins nach dem andern
    .task = Du ziehst erst neu, wenn deine Hand leer ist. In welcher Reihenfolge passen alle vier? Mit „Plan“ kannst du es testen.
    .praise = Dreimal links hintereinander hätte die Spur getroffen. Plane erst die ganze Hand.
    .retry = Dreimal links hintereinander trifft die Spur. Steck Grün zwischen zwei rote.
lesson-room = Lass dir Platz
    .task = Es kommen drei blaue Stecker, einzeln. Ein Weg ist eine Sackgasse. Erst schauen, dann stecken!
    .praise = Lauf ins Freie, dann kann der ganze Beutel passen. Jetzt kannst du CuAnt!
    .retry = Die Ameise hat sich eingesperrt: Dort waren nur zwei Löcher frei.
