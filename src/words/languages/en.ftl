### Everything that the app says, in words for a child of eight.
###
### A message about a player has $name, and $you, which is "yes" when that player is the reader.
### Any other true-or-false argument is "yes" or "no" too.

## The app

app-name = Pegs & Pits
app-title = Pegs & Pits: CuAnt, Mancala and Oware
page-title = { $title } · Pegs & Pits
unofficial = CuAnt™ and Culica® belong to Culica Ltd. This app is unofficial.
no-account = No account, no tracking: your games are kept only on this device.
notices = Notices
not-saving = Not saving: storage is full or blocked. You can play on.
make-room = Make room
was-removed = This game was removed, so it is not saved.
    .save = Save it again
stored-damaged = Some saved data was damaged. It has been set aside, not deleted.
stored-newer = Some saved data is from a newer version. It has been set aside, not deleted.
update-ready = A new version is ready.
update = Update
later = Later
ready-offline = Ready to play offline
fetching = Setting the table…
    .stalled = This is taking longer than it should. Check your connection.
not-fetched = This page could not be loaded
    .advice = Check your connection. Your saved games are safe.
    .replaced = This page belongs to an older version. Reload to get the new one. Your saved games are safe.
install = Install
install-on-ios = Tap Share, then “Add to Home Screen”.
    .copy = Copy my games
    .copied =
        { $done ->
            [yes] Copied.
           *[no] They could not be copied. Export them in Settings, and import that file in the app.
        }
    .open =
        { $games ->
            [yes] Open the app, and tap “Fetch my games”.
           *[no] Open the app from your Home Screen.
        }

## The loading and crash screens. boot.js reads these itself, so each is one line of plain text.

shell-needs = The games need Safari 16.4, Chrome 108 or Firefox 121, or anything later.
shell-trouble = Something went wrong
shell-too-old = This browser is too old.
shell-no-wasm = The games need WebAssembly, which this browser lacks or has switched off.
shell-not-loaded = The games could not be loaded. Check your connection. Your saved games are safe.
shell-crashed = The app has stopped, but your game is kept. Reload to carry on.
shell-reload = Reload

## Small words

ok = OK
open = Open
close = Close
cancel = Cancel
keep = Keep
remove = Remove
start = Start
play = Play
    .replay = Play
next = Next
skip = Skip
back = Back
forward = Forward
home = Home
menu = Menu
options = Options
rules = Rules
link = Link
result = Result
fewer = Fewer { $what }
more = More { $what }
and = { $first } and { $last }
or = { $first } or { $last }
then = { $before }, then { $next }
sentence = { $words }.
thinking = Thinking…
try-again = Try again
game-over = The game is over.

## Dates

weekday =
    { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
weekdays-short = Mo Tu We Th Fr Sa Su
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
day-and-month = { $day } { $month }
whole-day = { $weekday } { $date }
month-and-year = { $month } { $year }
bad-date = a date is a real day from 1970 on, written like 2027-01-31

## The home page

learn-game = Learn { $game }
play-game = Play { $game }
play-a-friend = Play a friend
today = Today
carry-on = Carry on
see-all = See all { $count }
today-puzzle =
    { $solved ->
        [yes] ✓ { $game } solved
       *[no] { $game } to solve
    }
today-streak =
    { $count ->
        [0] No streak yet
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
best-streak = Best: { $count }
open-a-link = Open a link
broken-link = This link can't be opened
    .advice = Nothing of yours has changed. Ask for the link again, or paste it here.

## Daily puzzles

daily-puzzle = Daily puzzle
daily-puzzles = Daily puzzles
puzzles = Puzzles
puzzle-for = Puzzle for { $day }
next-puzzle = Next puzzle
puzzle-open =
    { $solved ->
        [yes] Replay { $game }
       *[no] Solve { $game }
    }
puzzle-solved =
    { $helped ->
        [yes] Solved with help
       *[no] Solved
    }
puzzle = Puzzle
more-puzzles = More puzzles
your-rating = Your rating: { $rating }
rating-changed =
    Your rating: { $rating } ({ $up ->
        [yes] +
       *[no] −
    }{ $change })
progress-of = Your { $game } progress
chart = From { $first } on { $from } to { $last } on { $to }
chart-rating = Puzzle rating
    .empty = Try a puzzle to get one. Only the first try counts, and a hint is a miss.
chart-accuracy = Accuracy, out of 100
    .empty = Review a game that you have finished to see it.
puzzle-failed = The puzzle could not be made. Try reloading the page.
daily-heading =
    { $today ->
        [yes] Today, { $day }
       *[no] { $day }
    }
daily-too-early = That day's puzzles are not out yet. These are today's.
daily-level = Level { $level } of 7
past-days = Past days
earlier-month = Earlier month
later-month = Later month
day-solved = { $month }, { $count } solved

## Saved games and scores

games-and-scores = Games and scores
no-games = No games yet. Your scores and every game that you play will be kept here.
pick-a-game = Pick a game
figure-games =
    { $count ->
        [one] game finished
       *[other] games finished
    }
figure-puzzles =
    { $count ->
        [one] puzzle solved
       *[other] puzzles solved
    }
figure-streak =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
in-progress-count = In progress ({ $count })
finished-count = Finished ({ $count })
show-more = Show more
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
with-help = With help
kept-apart = Kept apart
    .why = Kept apart: its moves differ
awaited-move = Your move
awaited-friend = Waiting for your friend
clear-out = Remove many…
remove-warning =
    { $count ->
        [one] Remove this game?
       *[other] Remove games?
    }
    .about = Undo works until you close or reload the page.
    .agree = Really remove
remove-extent = Which ones
    .all = All { $count }
    .older = All but the latest { $count }
keep-scores =
    { $count ->
        [one] Keep its score
       *[other] Keep their scores
    }
removed-games =
    { $count ->
        [one] Game removed.
       *[other] { $count } games removed.
    } { $scores ->
        [yes] Your scores stay as they were.
       *[no] {""}
    }
kept-scores =
    { $count ->
        [one] { $count } removed game still counts.
       *[other] { $count } removed games still count.
    }
    .forget = Forget those scores
removed-scores =
    { $count ->
        [one] { $count } score forgotten.
       *[other] { $count } scores forgotten.
    }
scores-of = { $game }: { $rules }
histogram = Games by score. { $bars }
histogram-bar =
    { $score }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
histogram-legend =
    { $helped ->
        [yes] Games by score. Striped ones had help.
       *[no] Games by score.
    }
record-of = { $game } record
record-against = Against
record-won = Won
record-drawn = Drawn
record-lost = Lost
rivals = { $first } against { $second }
rival =
    { $name }{ $uneven ->
        [yes] , uneven start
       *[no] {""}
    }{ $helped ->
        [yes] , with help
       *[no] {""}
    }

## Settings and the backup

settings = Settings
settings-playing = Playing
setting-coach = Coach: point out chances and dangers (counts as help)
setting-sound = Sound and vibration
setting-keys = Letter and number keys as shortcuts
setting-theme = Look
theme =
    { $theme ->
        [light] Light
        [dark] Dark
       *[system] System
    }
setting-language = Language
    .browser = As the browser
language-not-fetched = That language could not be loaded. Check your connection.
language-after-update = That language comes with the new version. Press { update }.
backup = Backup
    .about = Your games, scores and settings as one file. Importing adds to what is here, and removes nothing.
    .aside =
        Set aside, unread: { $count ->
            [one] { $count } item
           *[other] { $count } items
        }. An export includes all of it.
export = Export
export-saving = Your backup is being saved.
export-refused = This browser would not save the file.
import = Import
protect = Ask the browser to keep my games
    .answer =
        { $granted ->
            [yes] The browser will keep your games, even when it is short of room.
           *[no] The browser may clear your games when it is short of room. Export them now and then.
        }
keep-safe = Keep my games safe
    .why =
        { $ios ->
            [yes] Safari clears your games if you stay away for a week. Save a backup, or install the app.
           *[no] This browser may clear your games. A backup keeps them safe.
        }
fetch-games = Fetch my games
    .why = Have you played in the browser before? Bring your games here.
    .none = No games have been copied. In the browser, tap Install and then “Copy my games”. Or import a backup.
import-nothing-new =
    { $kept ->
        [yes] Nothing was taken from that backup.
       *[no] Everything in that backup is here already.
    }
import-left-out =
    { $count ->
        [one] There was no room for its oldest game. If it was finished, its score counts.
       *[other] There was no room for its { $count } oldest games. The scores of the finished ones count.
    }
import-kind = In the backup
    .games = Games
    .scores = Scores of removed games
    .puzzles = Solved puzzles
    .settings = Settings
    .others = Lessons and the rest
import-column = Taken: new, or better than yours. Kept: yours stays, as a game that is further on, a better solve or your own setting. Skipped: here already.
    .taken = Taken
    .kept = Kept
    .skipped = Skipped
import-settings = Use the backup's settings
import-done =
    Imported { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $others ->
        [one] { $others } other item
       *[other] { $others } other items
    }.
import-refused = { $why } Nothing was changed.
import-too-large = That file is over { $megabytes } MB, which is too large for a backup.
import-unreadable = That file could not be read.
import-not-text = That file is not a Pegs & Pits backup: it is not text.
import-newer = That backup is from a newer version. Update the app first.
import-broken =
    That file is not a whole Pegs & Pits backup: { $how ->
        [cut-short] it is cut short
        [value] a value is missing or of the wrong kind
       *[syntax] it stops being JSON
    } at line { $line }, character { $column }.
import-foreign = That file is not a whole Pegs & Pits backup: its “app” or “version” is wrong.
import-bad-name = That file is not a whole Pegs & Pits backup: a name in “notes” or “aside” is damaged.
import-bad-score = That file is not a whole Pegs & Pits backup: one of its “scores” is damaged.
import-bad-game = Game { $number } of the backup is damaged. { $why }
import-bad-id = Its id or its room is too long, or not made of letters and digits.
import-full = This device's storage is full or blocked. Removing some games may make room.

## Links. A word in quotation marks is a key, and is never translated.

link-too-long = This link is too long: the limit is { $most } characters.
link-no-game = There is no game in this link: it needs a part such as #/mancala.
link-unknown-game = There is no game called “{ $game }” here.
link-repeated = “{ $key }” is given twice, with different values.
link-bad-value = “{ $key }” must be { $expected }, not “{ $found }”.
link-long-name = “{ $key }” is too long. { $why }
link-late-resignation = “resigned” can't be right: the moves had already ended the game.
link-unreadable-move = Move { $number } of “moves” is “{ $found }”, but a move is { $form }.
link-numbering = “moves” has { $found } in it, which could be a pit's number or single digits. Add “numbering”: twelve if North's pits are 7 to 12, thirteen if they are 8 to 13, or own if each digit is a move.
link-no-such-pit = Move { $number } of “moves” is { $found }, but { $name } is to move, whose pits are { $first } to { $last } in this “numbering”.
input-utf-16 = This looks like UTF-16 with no byte-order mark. Save it as UTF-8.
input-many-links = This holds more than one link. Give each its own line.
export-other-game = OGN holds only games of Oware.
link-illegal-move = Move { $number } of “moves” can't be played. { $why }
expected-one-of = one of { $names }
expected-number = a number from { $least } to { $most }
expected-date = a date such as 2027-01-31
expected-place = a line and a number of its moves, such as 0.4
link-side-line = Side line { $number } in “lines” can't be played.
expected-token = 1 to 24 letters and digits
expected-secret = the 32 letters and digits of an invitation
expected-counts = counts such as { $example }
long-name = A name can have at most { $most } characters.

## Any table

undo = Undo
    .removal = Undo
redo = Redo
hint = Hint
hint-failed = No hint could be worked out. Try reloading the page.
moves = Moves
no-moves = No moves yet.
start-position = Start
pause = Pause
latest = Latest
looking-back = Looking back: { $status }
play-from-here = Play from here
new-game = New game
replay-from-start = Replay from the start
review-this-game = Review this game
say-position = Say the position
how-to-play = How to play
refused-looking-back = You are looking at an earlier move. Tap “Latest” to play on.
refused-your-turn = It's your turn.
refused-computers-turn = Wait a moment: it's the computer's turn.
refused-friends-turn = It's your friend's turn.
refused-not-now = That can't be done now.
refused-too-long = A game can have at most { $most } moves. Resign, or start a new one.
help-warning = Play with help?
    .about =
        { $stake ->
           *[clean-score] This game will be marked “with help”, and its score kept apart from your clean ones.
            [rating] This puzzle will count as missed, and your rating will go down a little.
        }
    .keep = No, carry on
    .agree =
        { $help ->
            [hint] Yes, give a hint
            [undo] Yes, undo
            [rewind] Yes, play from here
            [review] Yes, review
            [play-on] Yes, play on
           *[analysis] Yes, analyse
        }
result-aside = See the table
result-helped = You had help, so this is not a clean score.
played-on = That game has its result. This is a new one, with help.
    .mark = New game, with help
    .result = The first ending stands. This one counts as a new game with help.
see-where-lost = See where it was lost

## Keys

keys = Keys
key-undo = U
key-redo = R
key-hint = H
key-say = P
key-new = N
key-share = S
key-swap = X
key-ant = A
key-numbers = 1 to { $last }
key-escape = Esc
key-backspace = Backspace
key-step = , and .
    .does = Look one move back or forward
key-ends = Home and End
    .does = Look at the start or the latest move
key-list = ?
    .does = This list
key-plan = L
    .does = Lay out a plan, or place it
key-turn-cube = Shift + arrows
    .does = Turn the cube

## Sharing

share = Share
share-what = What to share
share-link = Share link
copy-link = Copy link
shared-sent = Sent.
shared-copied = Copied. Paste it into a message.
shared-failed = Copy it from the box.
qr = QR code of the link
qr-too-long = This link is too long for a QR code.
share-position = This position
    .about = Whoever opens it can play on from here.
    .message = What would you play in this game of { $game }?
share-replay = Replay
    .about = Plays the whole game through from the start.
    .message = Watch this game of { $game }.
share-turn = My turn
    .about = Your turn is final now. Your friend opens this link, moves, and sends one back.
    .message =
        { $over ->
            [yes] Our { $game } game is over.
           *[no] Your move at { $game }!
        }

## Rules pages and lessons

how-to-play-game = How to play { $game }
learn-by-playing = Learn by playing
lesson-of = Learn { $game } · { $step } of { $steps }
lesson-passed = Well done! { $praise }
lesson-failed = Not quite.
rule-aim = The aim
    .cuant = An ant walks over a cube and leaves a trail of pegs. It starts on two grey pegs. Every peg that you add scores a point. Place all 37 to win.
    .mancala = You own the { $pits } lit pits, and the big home at their end. Get more stones home than the other player. A coin picks who starts.
rule-end = The end
    .cuant = The trail can never cross itself. When no peg in your hand can go, the game is over. Here, a third red would hit the first peg.
    .mancala =
        As soon as either row is empty, the game ends. { $leftovers ->
           *[owner] Each player takes what is left in their own row.
            [finisher] Whoever has the empty row takes all that is left.
            [nobody] The stones that are left count for no one.
        } The fuller home wins.

## Reviews

review = Review
review-failed = The review stopped. Try reloading the page.
back-to =
    { $page ->
       *[game] Back to game
        [review] Back to review
        [puzzle] Back to puzzle
    }
accuracy = Accuracy
percent = { $percent }%
moves-played = Moves played
try-from-here = Try again from here

## Games for two

you = You
computer = Computer
your-friend = Your friend
side =
    { $side ->
       *[south] South
        [north] North
    }
opponent = Play
two-players = Two players
by-message = By message
    .about = You take turns by sending each other a link.
by-message-with = By message with { $name }
computer-level = { $level } computer
level-legend = Level
level =
    { $level ->
        [beginner] Beginner
       *[easy] Easy
        [medium] Medium
        [hard] Hard
        [master] Master
    }
    .about =
        { $level ->
            [beginner] Still learning, and often slips.
           *[easy] Spots captures, but doesn't plan.
            [medium] Thinks a few moves ahead.
            [hard] Rarely misses a thing.
            [master] Plays its very best, and is perfect near the end.
        }
    .animal =
        { $level ->
           *[beginner] Chick
            [easy] Bunny
            [medium] Fox
            [hard] Bear
            [master] Owl
        }
computer-failed =
    { $retries ->
        [yes] The computer has stopped thinking. Trying again…
       *[no] The computer can't think. Closing other tabs may help.
    }
name-south = South's name (optional)
name-north = North's name (optional)
name-own = Your name (optional)
name-friend = Friend's name (optional)
same-names = Give the two players different names.
your-name = Your name
    .ask = What's your name?
who-are-you = Who are you?
name-and-side = My name and side
wrong-side = Wrong side?
your-side = Your side
    .about = If you opened your own link on this device, choose the side that you have been playing.
side-choice =
    { $name } ({ $starts ->
        [yes] started
       *[no] went second
    })
face-to-face = Face to face, with the screen lying between you
allow-hints = Allow hints
touch-move = Touch-move
    .choice = Touch-move: no preview, hint or undo
    .about = A pit that you touch must be played.
even-it-up = Even it up, and more
who-starts = Who starts
    .coin = Flip a coin
who-moves-now = Who moves now
flip-and-start = Flip the coin and start
coin-flipped =
    The coin is flipped. { $state }{ $here ->
        [yes] : tap a pit in the lit row
       *[no] {""}
    }.
play-on = Play on
play-on-with = Play on with someone else
whose-turn =
    { $you ->
        [yes] Your turn
       *[no] { $name }'s turn
    }
invite-friend = Invite your friend
send-turn = Send your turn
send-again = Send again
send-result = Send the result
turn-sent = Sent. Open your friend's answer when it comes.
turn-copied = Link copied. Paste it into a message to your friend.
arrival-elsewhere = You played on at another device. { $status }.
arrival-older = This is an older link of this game. Tap “Latest” to catch up.
arrival-differs = This link's moves differ from your saved game, so it is kept apart. Your game is on the home page.
resign = Resign
resign-warning = Give up this game?
    .about = It counts as a win for the other player.
    .keep = Keep playing
resign-who =
    { $you ->
        [yes] I resign
       *[no] { $name } resigns
    }
resigned =
    { $you ->
        [yes] You resigned
       *[no] { $name } resigned
    }
match-score =
    { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {""}
       *[other] , drawn { $draws }
    }
match = Match
    .open = Open
    .best-of = Best of { $games }
    .next =
        { $won ->
            [yes] New match
           *[no] Next game
        }
carry-on-match = Carry on the match: { $score }
games-won =
    { $count ->
        [one] { $count } game won
       *[other] { $count } games won
    }
rematch = Rematch
try-level = Try { $level }
result-wins =
    { $you ->
        [yes] You win!
       *[no] { $name } wins
    }
result-draw = A draw
result-match = Match: { $score }
result-match-won =
    { $you ->
        [yes] You win the match!
       *[no] { $name } wins the match!
    } { $score }
result-first-win = Your first win against { $level }!
result-record = Against { $level }: { $won } won, { $lost } lost
result-uneven = Against { $level } from an uneven start: { $won } won, { $lost } lost

## Live play

live = Live
    .about = Send your friend one link, and the moves arrive by themselves.
live-with = Live with { $name }
go-live = Carry on live
invite = Invite
share-invitation = Invitation
    .about =
        { $race ->
            [yes] Up to 32 can scan this or open the link, and race on one bag.
           *[no] Your friend scans this, or opens the link. The first to move plays you.
        }
    .label = Send this to a friend
    .message = Come and play { $game } with me!
share-watching = Watching
    .about = Whoever opens this link can watch, and do nothing else.
    .message = Watch our game of { $game }!
which-game = Game
on-one-device = Both on this device
someone = Someone
send-as-link = Send as a link
live-connecting = Connecting…
live-down = No connection. Trying again…
live-refused = The relay refuses, with code { $code }.
    .password = The relay wants another password.
    .forbidden = The relay does not let this room in.
    .full = The relay is full, so nothing waits there.
    .too-long = This game is too long for the relay.
live-awaited = Waiting for your friend to join.
live-empty = No word yet from whoever sent this link.
live-left = Your move will be here when { $name } comes back.
live-behind = Your friend's game has more moves of yours. Did you play on another device?
    .catch-up = Catch up
live-differs = Your friend's game has other moves than yours.
live-company =
    { $company ->
        [here] Live · { $name } is here
        [awaited] Live · Waiting for your friend
       *[away] Live · { $name } is away
    }
live-title =
    { $news ->
        [turn] ● Your turn · { $title }
        [over] ● Game over · { $title }
        [rematch] ● Rematch? · { $title }
       *[none] { $title }
    }
rematch-offered = { $name } wants a rematch!
rematch-asked = Rematch offered. Waiting for an answer from { $name }…
react = Say something
reaction =
    { $reaction ->
        [hello] Hello!
       *[good-move] Good move!
        [wow] Wow!
        [oops] Oops!
        [thanks] Thank you!
        [good-game] Good game!
    }
    .from = { $name }:
watching =
    Watching · { $count ->
        [0] The players are away
        [one] One player is away
       *[other] Both players are here
    }
watch-mine = This is my game
    .about = To play on here, you need a yes from your other device. If that is lost, your friend can say yes.
    .keep = Just watching
    .side = I am { $name }
    .asked = Waiting for a yes. Your code is { $code }.
seat-request = Request
    .about =
        { $own ->
            [yes] A device with the code { $code } asks to play in your place. Say yes only if you can see that code on it.
           *[no] A device with the code { $code } asks to play as { $name }. Say yes only if { $name } has told you that code.
        }
    .allow = Hand the seat over
    .refuse = No
race = Race
    .welcome = This is a race on one bag: the most pegs win.
    .again = Next race
    .choice = Race friends live, with no hints or undo
    .join = Join the next race
    .begun = The next race has begun.
racers = The other players
racer =
    { $over ->
        [yes] finished
       *[no]
            { $here ->
                [yes] playing
               *[no] away
            }
    }
race-alone = No one else has joined yet.
race-full = This race is full, so your score is not in it.
race-goes-on =
    { $count ->
        [one] One player is still racing…
       *[other] { $count } players are still racing…
    }
race-place = Place { $place } of { $count } so far.
race-won =
    { $shared ->
        [yes] You share first place!
       *[no] You win the race!
    }
race-placed =
    { $place ->
        [2] You come second.
        [3] You come third.
       *[other] You come number { $place }.
    } { $name } scored { $points }.
compare = Compare trails
    .racing = Still racing
    .shared =
        { $whole ->
            [yes] The very same trail as yours
           *[no]
                { $count ->
                    [0] Left yours at the first peg
                    [one] The same first peg as yours
                   *[other] The same first { $count } pegs as yours
                }
        }
    .left = Has left
wall = Show the standings on a wall
    .join = Scan to join
    .over = Everyone here has finished.
    .standings = Standings
    .ready = Ready: { $names }

## The board

board = Board
pit = pit { $pit }
piece =
    { $seeds ->
       *[no] stone
        [yes] seed
    }
piece-plural =
    { $seeds ->
       *[no] stones
        [yes] seeds
    }
piece-title =
    { $seeds ->
       *[no] Stones
        [yes] Seeds
    }
stones =
    { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece-plural }
    }
whose-pit =
    { $you ->
        [yes] Your pit { $pit }
       *[no] { $name }'s pit { $pit }
    }
whose-home =
    { $you ->
        [yes] Your home
       *[no] { $name }'s home
    }
row-read-out =
    { $you ->
        [yes] Your
       *[no] { $name }'s
    } pits: { $pits }. Home: { $home }.
setting-speed = Sowing speed
speed =
    { $speed ->
        [slow] Slow
       *[normal] Normal
        [fast] Fast
        [instant] Instant
    }

## Mancala, and any game on the wooden board

mancala = Mancala
    .about = Sow stones round a wooden board, and bring the most of them home.
    .puzzle = You move first, and only one move wins.
mancala-rules =
    { $rules ->
       *[printed] Maple Landmark
        [kalah] Kalah
        [empty-capture] Empty capture
        [avalanche] Avalanche
        [mangala] Mangala
    }
    .about =
        { $rules ->
           *[printed] The usual rules here. A stone that captures stays in its pit.
            [kalah] A capturing stone goes home with the stones that it takes. This is GamePigeon's “Capture”.
            [empty-capture] Like Kalah, but the stone goes home even if it takes nothing.
            [avalanche] No captures. Land on stones, pick them up and keep sowing, as in GamePigeon's “Avalanche”.
            [mangala] Turkey's game. Make even numbers on the other side, and be first to empty your row.
        }
house-rules = House rules
house-edit = House rules…
house-name = Name your rules, to keep them
house-use = Use these rules
house-forget = Forget them
house-share = Share them
    .about = Whoever opens it sees these rules, and can play by them.
    .message = This is how we play Mancala.
house-pits = { $pits } pits
house-difference =
    { $choice ->
       *[direction-clockwise] Clockwise
        [lifted-skipped] A lap skips its own pit
        [lifted-sown] A lap sows its own pit
        [lifted-first] The first stone stays
        [relay-1] Sow on
        [relay-0] No sowing on
        [capture-none] No capture across
        [capture-facing] The capturing stone stays
        [capture-both] The capturing stone goes home
        [capture-always] A lone stone always goes home
        [evens-1] Even numbers are taken
        [evens-0] Even numbers stay
        [leftovers-owner] Leftovers to their owner
        [leftovers-finisher] Leftovers to the finisher
        [leftovers-nobody] Leftovers to no one
    }
pits-a-side = Pits on each side
    .what = pits
ask-direction = Which way do the stones go?
    .answer =
        { $direction ->
           *[anticlockwise] Anticlockwise
            [clockwise] Clockwise
        }
ask-lifted = Does the pit that you emptied get a stone?
    .answer =
        { $lifted ->
           *[skipped] Never
            [sown] If you go right round
            [first] Yes, the first stone
        }
ask-capture = Your last stone falls in an empty pit of yours. What do you take?
    .answer =
        { $capture ->
           *[none] Nothing
            [facing] The stones across
            [both] Those and my stone
            [always] My stone, even with none across
        }
ask-relay = Your last stone falls on other stones. What then?
    .answer =
        { $relay ->
           *[no] My move ends
            [yes] I pick them up and go on
        }
ask-evens = Your last stone makes an even number on the other side. Do you take them?
    .answer =
        { $evens ->
           *[no] No
            [yes] Yes
        }
ask-leftovers = One side is empty. Who gets the stones that are left?
    .answer =
        { $leftovers ->
           *[owner] Their owner
            [finisher] Whoever has the empty side
            [nobody] No one
        }
first-turn-wins =
    With these rules, { $starts ->
       *[yes] whoever starts
        [no] whoever goes second
    } can take over half of the stones in their first turn.
stones-a-pit = { piece-title } in each pit
    .what = { piece-plural }
head-start = Head start
    .none = No one
    .stones = Stones at home to begin with
    .what = head start stones
    .about = One player begins with some stones already at home.
head-start-no-room = The board has no room for so many, so there is no head start.
random-board = Random board
    .about = The stones start in uneven heaps, the same for both players.
pie-rule = Pie rule: the second player may swap sides
    .name = Pie rule
    .about = After the first turn, the other player may swap sides instead of moving. So it doesn't pay to start too well.
swap-sides = Swap sides
the-swap = the swap
no-swap = A swap is not on offer.
pit-is-empty = Pit { $pit } is empty.
other-row = That pit is in the other row. { $state }.
must-feed = Pit { $pit } doesn't reach the empty row, which you must feed.
needs-feeding =
    { $you ->
       *[no] { $name }'s row
        [yes] Your row
    } is empty, and must be fed.
was-fed =
    { $you ->
       *[no] { $name }'s
        [yes] Your
    } empty row had to be fed.
remark-spared = Taking a whole row is not allowed, so nothing is captured.
remark-enough = A home has reached { $count }.
remark-unfed = The empty row can't be fed.
remark-repeated = The same position has come round again.
only-looked = { $preview }. Tap the pit to play it.
played =
    { $you ->
        [yes] You
       *[no] { $name }
    } played pit { $pits }{ $captured ->
        [0] {"."}
       *[other] {" "}and captured { $captured }!
    }
swapped =
    { $you ->
        [yes] You
       *[no] { $name }
    } swapped sides.
may-swap =
    { $you ->
        [yes] You
       *[no] { $name }
    } may swap sides, or play on.
extra-turn = Extra turn!
takes-the-rest =
    { $you ->
        [yes] You take
       *[no] { $name } takes
    } the last { $count ->
        [one] { piece }
       *[other] { $count } { piece-plural }
    } home.
wins-to =
    { $you ->
        [yes] You win
       *[no] { $name } wins
    } { $won } to { $lost }
draw-each = A draw, { $each } each
stones-on-their-way =
    { $you ->
        [yes] Your
       *[no] { $name }'s
    } { piece-plural } are on their way…
ends-in-pit =
    Ends in { $you ->
        [yes] your
       *[no] { $name }'s
    } pit { $pit }. { $gain }
ends-in-home =
    Ends in { $you ->
        [yes] your
       *[no] { $name }'s
    } home. { $gain }
gain-and-end = +{ $count }, game ends
gain-and-turn = +{ $count }, extra turn
gain-by-capture = +{ $count }, capture
result-margin =
    { $count ->
        [0] { $won } { piece-plural } each
        [one] { $won } to { $lost }, by one { piece }
       *[other] { $won } to { $lost }, by { $count } { piece-plural }
    }
result-swept = With the seeds left in the rows: { $won } to { $lost }.
result-best-capture = Your best move captured { $count }!
result-extra-turns =
    { $count ->
       *[other] You earned { $count } extra turns!
        [one] You earned an extra turn!
    }
result-solved = Solved!
result-majority = You have more than half of the stones.
daily-solved = Solved! You have more than half of the stones.
daily-start = Your turn. Only one move wins: find it!
daily-right = Right so far!
daily-slipped = The win has slipped away: undo, and look again.
sowing-key-numbers = Play that pit
sowing-key-escape = Skip the sowing

## The wooden board's links

sowing-move-form = one of the mover's pits, by its number or letter, or x for the pie rule's swap
link-board-and-stones = Give “board” or “stones”, not both.
link-bad-board = “board” is wrong. { $why }
board-length = A board needs { $needed } numbers, or { $pits } without the homes, and this has { $count }.
board-not-a-number = “{ $found }” is not a number of stones.
board-too-many = A board holds at most { $most } stones in all.

## The coach at the wooden board

sowing-hint = Try { $choice }: { $why }.
guide =
    { $rule ->
       *[sow] Tap a lit pit. Its { piece-plural } drop one by one.
        [feed] Their row is empty, so you must feed it.
        [capture] This pit captures! Follow the arrows.
        [extra-turn] This one ends in your home, so you go again!
        [relay] This one ends on a heap, and sows it on.
    }
why-only-move = it's the only move
why-wins = it ends the game with a win
why-extra-turn = it earns an extra turn
why-captures = it captures { $count }
why-blocks-capture = it blocks a capture of { $count }
why-keeps-row = it keeps { piece-plural } back, so you don't empty your row yet
why-threatens = it threatens a capture of { $count }
why-sets-up = it sets up an extra turn
why-blocks-extra-turn = it blocks an extra turn
why-looks-ahead = it comes out best further on
why-swap = the other side is the better one
why-level = it leaves the least to gain by a swap
proved-draw = Proved: best play is a draw.
proved-win =
    Proved: { $you ->
        [yes] You win
       *[no] { $name } wins
    } by { stones } with best play.
proved-winner = Proved: { $name } wins, by about { stones }.
estimated-draw = Estimate: about level.
estimated-lead =
    Estimate: { $you ->
        [yes] You lead
       *[no] { $name } leads
    } by about { stones }.
coach-legend = + you can take · ! they can take
    .extra-turn = ↻ extra turn
mark-extra-turn = earns an extra turn
mark-capture = captures { $count }
mark-threat = in danger of a capture of { $count }
mark-tried = tried before
mark-hint = try this
mark-played = Played
mark-better = Better
review-sound = Move { $number }: { $name } played { $choice }.
review-costly = Move { $number }: { $name } played { $choice }, and went { $fall }.
review-fall = from { $before } to { $after }
review-proved =
    { $sign ->
        [ahead] winning by { $count }
        [behind] losing by { $count }
       *[level] a draw
    }
review-estimated =
    { $sign ->
        [ahead] about { $count } ahead
        [behind] about { $count } behind
       *[level] about level
    }
review-better =
    { $pit ->
        [x] The swap
       *[other] Pit { $pit }
    } { $proven ->
        [yes] was
       *[no] looks
    } better: { $why }.
better-no-swap = this side was the better one
within-turns =
    { $turns ->
        [1] at once
       *[other] within { $turns } turns
    }
extra-turn-count =
    { $count ->
        [one] an extra turn
       *[other] { $count } extra turns
    }
better-safer =
    { $better ->
        [0] it doesn't let { stones } be captured { within-turns }
       *[other] it lets only { $better } be captured { within-turns }, not { $played }
    }
better-captures =
    { $played ->
        [0] it captures { stones } { within-turns }
       *[other] it captures { $better } { within-turns }, not { $played }
    }
better-run =
    { $played ->
        [0] it earns { $run } { within-turns }
       *[other] it earns { $run } { within-turns }, not { $played }
    }
better-tempo =
    { $better ->
        [0] it doesn't give away { $run } { within-turns }
       *[other] it gives away { $better }, not { $run }, { within-turns }
    }
better-plays-on = it doesn't run the row dry, with { stones } left for the other side
better-sweeps =
    { $played ->
        [0] it sweeps up { stones } at the end
       *[other] it sweeps up { $better } at the end, not { $played }
    }
better-leaves =
    { $better ->
        [0] it doesn't leave the other side { stones } to sweep up
       *[other] it leaves the other side { $better } to sweep up, not { $played }
    }
review-show =
    { $better ->
        [yes] Better line
       *[no] Show why
    }
review-line =
    { $better ->
        [yes] The better line
       *[no] What it allows
    }: { $line }
graded-move =
    { $number }. { $choice } { $grade ->
        [slip] ?! slip
        [mistake] ? mistake
       *[blunder] ?? blunder
    }
review-moment = Move { $number }: { $before } → { $after }
review-working = Looking at every move…
review-nothing-costly = No costly move was found.
review-legend =
    Higher is better for { $you ->
        [yes] you
       *[no] { $name }
    }. Hollow dots are estimates.

## The analysis board

mancala-ladder = Find the one move that wins. { $solved } of { $total } solved.
    .next = Solve a puzzle
practise-mistakes = Practise my mistakes
    .title = Your mistakes
    .none = Review one of your games, and its mistakes become puzzles here.
puzzle-task =
    { $wins ->
        [yes] Your turn. Only one pit wins. Which?
       *[no] Your turn. Find the best move.
    }
puzzle-go-on = Right so far! Again only one pit wins.
puzzle-right =
    { $helped ->
        [yes] Solved with help. It was { $choice }
       *[no] Solved! You found { $choice }
    }: { $why }.
puzzle-wins-by = With best play you win by { stones }.
puzzle-wrong =
    { $known ->
        [win] That lets the win slip away.
        [best] There is a better move.
       *[guess] Another move looks better.
    }
refuted = It lets { stones } be captured.
    .run = It gives away { $run }.
    .sweep = It leaves the other side { stones } to sweep up.
refuted-missed = It misses a capture.
    .run = It misses an extra turn.
    .sweep = It keeps too few stones for the end.
chart-margin = Stones ahead at the end
    .empty = Finish a game against the computer or by message.

analysis = Analysis
analysis-board = Analysis board
analyse = Analyse
analyse-position = Analyse this position
analysis-failed = The analysis stopped. Try reloading the page.
analysis-best = Best: { $choice }.
analysis-line = Best line
analysis-legend = The number on a pit is how many { piece-plural } ahead or behind its player will end after playing it. ≈ marks an estimate.
analysis-proved = Every pit is proved.
analysis-working = Looking { $depth } moves deep…
analysis-stopped = Stopped { $depth } moves deep. ≈ is an estimate.
look-deeper = Look deeper
share-analysis = Opens on the analysis board, with every side line.
side-line-start = or { $name }
    .after = or { $name }, after { $choice }
side-line-count =
    { $count ->
        [one] 1 side line
       *[other] { $count } side lines
    }
studies = Studies
study-save =
    { $saved ->
        [yes] Saved
       *[no] Save this study
    }
study-saved =
    { $kept ->
        [yes] Saved. It is listed with your games.
       *[no] This device has no room for it. Share its link to keep it.
    }
study-name = Name of the study
save = Save
study-export = Export as OGN
study-promote = Make this the main line
study-cut = Delete from this move
    .done = Deleted. The menu can undo it.
study-uncut = Undo the delete
study-full = This study is as long as a link can be. Delete a line to make room.
set-up = Set up
editor = Set up a position
editor-status = Tap a pit, or type its count. { stones } in all.
editor-add = Add
editor-clear = Clear
editor-paste = Paste
editor-field = Or paste a game, a board or a link
    .about = Moves are pits in the order played, such as 3 6 2 5. A board is South's pits 1 to { $pits } and home, then North's.
    .oware = OGN, moves such as 1. F f 2. B e, or a board from Aualé or PlayStrategy.
editor-file = Open a file
editor-games = There are { $count } games. Choose one from the list.
editor-bad-game = Game { $number } can't be opened. { $why }
editor-slip = { $why } If that is no slip, it can be read like this:
editor-stones = { piece-title } a pit at the start
editor-readings = That can be read in more than one way. Choose one.
editor-other-game = That link is not to a game of Mancala or Oware.
editor-reading = Moves, with pits { $first } to { $last }
    .board = A board, with each home after its row
    .homes-last = A board, with both homes last
editor-starter = Who moves first
editor-over = On this board the game is already over.
record-move = Move { $number }, “{ $found }”: { $why }
    .unreadable = That is not a move.
    .mixed = It mixes two notations.
    .out-of-turn = It is the other side's turn.
    .captures = It captures { $count }.
    .landing = Its last seed falls elsewhere.
    .numbered = Its number should be { $expected }.
record-goes-on = The game ends here. The record goes on with { $count ->
        [one] 1 more move
       *[other] { $count } more moves
    }: { $moves }
record-ambiguous = That can be read in more than one way. Write the moves as letters, or end a board with -S or -N.
record-too-large = That is larger than { $megabytes } MB.
record-not-text = That file can't be read as text. Save it as UTF-8.
record-empty = There is no game in that.
record-too-long = That has more moves than a link can hold.
record-unclosed = “{ $found }” is never closed.
record-repeated-tag = “{ $found }” is given twice, and differently.
record-variant = That is a game of “{ $found }”, and not of Oware Abapa.
record-board = “{ $found }” is no board. One has 12 pits, 2 homes, and S or N for who moves.
record-row = A row needs 6 pits, and one has { $count }.

## Mancala's rules page

rules-shown = These are the “{ $rules }” rules.
rule-sow = Sow
    .says =
        Lift all the stones from one of your pits, and drop them one by one, { $direction ->
           *[anticlockwise] anticlockwise
            [clockwise] clockwise
        }. Your home gets one; the other home doesn't.{ $lifted ->
           *[other] {""}
            [first] {" "}The first goes back into the same pit, unless it is the only one.
        }
rule-lap = All the way round
    .says =
        { $lifted ->
           *[other] If you go right round, the pit that you started from gets one too.
            [skipped] If you go right round, skip the pit that you started from.
        }
rule-evens = Even numbers
    .says = If your last stone makes an even number in a pit of the other row, take that pit.
rule-relay = Sow on
    .says =
        If your last stone falls in a pit that already has stones, on either side, lift them all and sow on.{ $evens ->
           *[no] {""}
            [yes] {" "}An even number in the other row is taken instead.
        }
rule-extra-turn = Extra turn
    .says = If your last stone falls in your home, move again.
rule-capture = Capture
    .says =
        If your last stone falls in an empty pit of yours, take the stones across from it home. { $capture ->
           *[facing] Your own stone stays where it fell.
            [both] Your own stone goes with them. With nothing to take, it stays.
            [always] Your own stone goes home too, even with nothing to take.
        }
picture-from = From
picture-last = Last
picture-take = Take
picture-lift = Lift
picture-again = Again!
picture-yours = Yours
picture-theirs = Theirs
rule-sets = Rule sets
four-tips = Four tips
tip-watch = Watch both rows
    .about = Look for extra turns and captures, and for moves that block them.
tip-prepare = Prepare
    .about = Set up pits that will land in your home next time.
tip-threaten = Threaten
    .about = Make the other player dodge a capture.
tip-last = Don't run dry
    .about = Keep stones in your row until your home holds most of them.

## Mancala's lessons

lesson-sowing = Sowing
    .task = Lift a pit of yours, and its stones drop one by one round the board. Play pit 6, next to your home.
    .praise = One stone fell in your home. Whoever ends with more stones at home wins.
    .retry = That is sowing! Now try pit 6, next to your home.
lesson-extra-turn = The extra turn
    .task = If your last stone falls in your home, you go again. Which pit does that?
    .praise = Four stones, four steps from home. Extra turn!
    .retry = Count the steps to your home. You need a pit with just that many stones.
lesson-capture = The capture
    .task = If your last stone falls in an empty pit of yours, you take the stones across from it. Capture seven!
    .praise = Seven stones go home. The stone that caught them stays in its pit.
    .retry = Your pit 4 is empty. Which pit's last stone falls there?
lesson-lap = All the way round
    .task = A big pit goes right round the board. Play the pit with 13 stones, and watch what it skips.
    .praise = It skipped the other home, and the pit that it came from. That pit always ends empty.
    .retry = Play the biggest pit, the one with 13 stones.
lesson-end = The end
    .task = When either row is empty, the game ends. Play your last stone.
    .praise = Each player takes what is left in their own row. You win, 25 to 23!
    .retry = Play your last stone.
lesson-watch = Tip A: watch both rows
    .task = The other player is about to capture four of your stones. Find the move that stops it.
    .praise = You moved them out of danger. It is the only move that wins.
    .retry = Their single stone by your home would land across from your pit 5. Get those stones away.
lesson-prepare = Tip B: prepare extra turns
    .task = No pit gives you an extra turn yet. Find the move that sets one up.
    .praise = Pit 4 now holds three stones, three steps from home. It is the only move that wins.
    .retry = Pit 4 is three steps from home. How can you give it one more stone?
lesson-threaten = Tip C: make threats
    .task = Find the move that threatens to capture three stones on your next turn.
    .praise = Pit 5 now aims at your empty pit 6, and they must watch out. It is the only move that wins.
    .retry = A capture needs an empty pit. Empty the one that your single stone would land in.
lesson-last = Tip D: don't run dry
    .task = If your row empties now, the other player keeps a big pile. Skip the extra turn, and make your stones last.
    .praise = Three single stones give you the most small moves. It is the only move that wins.
    .retry = Keep all three stones in your row, each in a pit of its own.
lesson-mangala-first = The first stone stays
    .task = In Mangala, the first stone goes back into its own pit. A last stone in your home is an extra turn. Which pit earns one?
    .praise = One stone stayed, and three walked home. A single stone just moves on.
    .retry = One stone stays behind. So look for a pit three steps from home.
lesson-mangala-evens = Even numbers
    .task = If your last stone makes an even number in the other row, you take that pit. Capture six!
    .praise = Five and one make six, so they are all yours.
    .retry = Which pit's last stone falls on their five?
lesson-mangala-capture = The empty pit
    .task = If your last stone falls in an empty pit of yours, you take it and the stones across. Capture seven!
    .praise = Six stones go home, and so does the one that caught them.
    .retry = Your pit 4 is empty. Remember that the first stone stays.
lesson-mangala-end = Finish first
    .task = Whoever empties their row first takes all the stones that are left. Play your last stone.
    .praise = Their seven stones are yours. You win, 26 to 22!
    .retry = Play your last stone.

## Oware

oware = Oware
    .about = Also called Ayo or Awalé. Capture twos and threes.
oware-aim = You own the six lit pits. Each pit starts with four seeds. Capture more than the other player: 25 are enough.
oware-sow = Lift all the seeds from one of your pits, and drop them one by one, anticlockwise. None falls in a home. If you go right round, skip the pit that you started from.
oware-capture = If your last seed falls in the other row and makes 2 or 3 there, take them. Take the pits just before it too, as long as each is in that row and holds 2 or 3.
oware-slam = Don't be greedy
    .says = A move that would take every seed of the other row is called a grand slam. You may play it, but it captures nothing.
oware-feed = Feed an empty row
    .says = If the other row is empty, you must play a pit that reaches it.
oware-end = The game ends when a home holds 25 or more, when the player to move has no move, or when a position comes round again. Each player then takes their own row, and the fuller home wins.
oware-names = Other names
    .list = Ayo, Awalé, Wari, Ouril, Warri, Awari
    .about = It has many names in West Africa and the Caribbean. These are the tournament rules, called Abapa.

## Oware's lessons

lesson-oware-sowing = Sowing
    .task = Lift a pit of yours, and its seeds drop one by one round the board. Play pit 6, next to your home.
    .praise = No seed fell in your home. In Oware, only captured seeds go there.
    .retry = That is sowing! Now try pit 6, next to your home.
lesson-oware-capture = Twos and threes
    .task = If your last seed makes 2 or 3 in the other row, you take them. Capture two!
    .praise = Your last seed made two, so both are yours.
    .retry = Which pit's last seed falls beside their single seed?
lesson-oware-chain = Several at once
    .task = You also take the twos and threes just before your last seed. Capture seven!
    .praise = Two, three and two: three pits in one move.
    .retry = Your last seed must fall in their pit 3.
lesson-oware-slam = Don't be greedy
    .task = A move that would take their whole row takes nothing. Find the move that does capture.
    .praise = You took two, and left them something to play.
    .retry = Aim at their single seed, and leave the other pit alone.
lesson-oware-feed = Feeding
    .task = Their row is empty, so you must give them a seed. Play the pit that reaches it.
    .praise = Now they can play on. If you could not feed them, the game would end.
    .retry = Count the steps to their row.
lesson-oware-end = The end
    .task = The game ends when a home holds 25. You have 23. Finish it!
    .praise = Your home holds 25, more than half of the seeds. You win!
    .retry = Make a two in their pit 3.

## The cube

cube = The cube
cube-unfolded = The cube, unfolded
cube-far-side = far side
find-ant = Find the ant
show-map = Show map
show-cube = Show cube
setting-flat = Flat, unfolded cube
setting-map = Map beside the 3D cube

## CuAnt

cuant = CuAnt
    .about = Steer an ant round a cube with coloured pegs.
    .puzzle = This bag can be won. Place all 37 pegs.
cuant-rules =
    { $rules ->
        [classic] Classic
        [loose] Loose
        [walk] Random walk
       *[house] House rules
    }
    .about =
        { $rules ->
            [classic] Red goes left, yellow straight, green right and blue any way.
            [loose] Red and green may go straight too. A gentler game.
            [walk] Pure luck, one peg at a time. Whoever can't go loses.
           *[house] Choose the ways, the bag and the hand yourself.
        }
colour =
    { $colour ->
        [red] red
        [yellow] yellow
        [green] green
       *[blue] blue
    }
    .title =
        { $colour ->
            [red] Red
            [yellow] Yellow
            [green] Green
           *[blue] Blue
        }
turn =
    { $turn ->
        [left] left
       *[straight] straight
        [right] right
    }
    .place =
        { $turn ->
            [left] on the left
           *[straight] ahead
            [right] on the right
        }
any-way = any way
step = { $colour } { $turn }
step-blocked = { $step }, blocked
so-many = { $count } { $colour }
no-pegs = nothing
pegs =
    { $count ->
        [one] { $count } peg
       *[other] { $count } pegs
    }
score = Score
score-of = of { $total }
score-out-of = { $score } of { $total }
bag = Bag
your-hand = Your hand: { $pegs }
hand-number = Hand { $number }
player = Player { $player }
player-count = { $count } players
best-none = No best yet
best-clean = Best { $clean }
best-helped = Best { $helped } with help
best-both = Best { $clean } ({ $helped } with help)
choose-a-peg = Tap a peg below, and the ant goes that way.
guide-colour = { $colour } goes { $ways }. Try it!
guide-blocked = Play another peg first.
which-way = Which way should { $colour } go? Choose an arrow.
peg-went =
    { $colour } went { $turn }{ $edge ->
        [yes] , over the edge
       *[no] {""}
    }.
players-turn = Player { $player }'s turn.
in-hand = In hand: { $pegs }.
you-drew = You drew { $pegs }.
pegs-to-go = { pegs } to go.
beside =
    { $turn ->
        [left] Left
       *[straight] Ahead
        [right] Right
    }: { $free ->
        [yes] free
       *[no] taken
    }{ $edge ->
        [yes] , over the edge
       *[no] {""}
    }.
cuant-read-out = Score { $score } of { $total }. The ant is on { $slot }. { $around } Hand: { $hand }. Bag: { $bag }.
not-in-hand = There is no { $colour } peg in the hand.
wrong-way = A { $colour } peg can't go { $turn }.
way-taken = The { $colour } peg can't go { $turn }: that slot is taken.
no-peg-goes = No peg in your hand goes { $turn }.
slot-taken = That slot is taken.
cannot-go =
    { $colour } can't go: { $count ->
        [one] the slot { $places } is
       *[other] the slots { $places } are
    } taken.
place-them-all = Place them all
let-it-run =
    { $running ->
        [yes] Stop
       *[no] Let it run
    }
cuant-key-arrows = Place a peg left, straight on or right
cuant-key-numbers = Choose that peg of the hand

## CuAnt's plan and coach

plan = Plan
plan-back = Step back
plan-drop = Drop the plan
plan-place = Place
plan-blank = Try your hand out. Nothing counts until you press Place.
plan-so-far = Plan: { $steps }.
plan-whole = The whole hand fits! Place it, or step back.
plan-walls-in = The hand fits, but it walls the ant in. Step back?
plan-stuck = That leaves { pegs } with nowhere to go. Step back?
plan-goes-on = Next: { $steps }.
peg-in-plan = Every { $colour } peg of your hand is in the plan.
cuant-hint = Try { $steps }.
hint-no-order = No order places the whole hand.
hint-is-blind = Hints can't see into the bag.
warning = Careful! After { $step }, { $trouble }. Play it again if you're sure.
warning-strands = { pegs } of your hand can't be placed
warning-cramped =
    the ant has { $room ->
        [one] { $room } free slot
       *[other] { $room } free slots
    } for { $pegs ->
        [one] { $pegs } peg
       *[other] { $pegs } pegs
    }

## CuAnt's endings and challenges

cuant-won =
    { $players ->
        [1] You win!
       *[other] Everyone wins!
    }
bag-is-empty = The bag is empty: { pegs } placed.
stuck-after = Stuck after { pegs }.
medal =
    { $medal ->
       *[bronze] Bronze medal!
        [silver] Silver medal!
        [gold] Gold medal!
    }
    .next =
        { $count } more for { $medal ->
           *[bronze] bronze
            [silver] silver
            [gold] gold
            [cup] the cup
        }.
player-loses = Player { $player } can't go, and loses.
walled-in = The ant is walled in on every side.
new-high-score = A new high score!
new-bag = New bag
same-bag = Same bag
send-score = Send your score
summary-won = Won
summary-player-lost = Player { $player } lost
score-to-beat =
    Score to beat: { $beat }{ $helped ->
        [yes] {" "}(helped)
       *[no] {""}
    }
challenge-beaten =
    { $helped ->
        [yes] You beat the challenge, with help.
       *[no] You beat the challenge!
    }
challenge-matched = You matched the challenge!
challenge-lost = The challenge stands.
challenge-scores =
    You { $score }, your friend { $beat }{ $helped ->
        [yes] {" "}with help
       *[no] {""}
    }.
challenge-answered =
    Your friend scored { $beat }{ $helped ->
        [yes] {" "}with help
       *[no] {""}
    }, against your { $yours }.
share-challenge = Challenge
    .about = The same bag and your score to beat, without your moves.
    .message =
        { $score ->
            [0] Try this bag of CuAnt!
           *[other]
                I scored { $score } at CuAnt{ $helped ->
                    [yes] , with help
                   *[no] {""}
                }. Can you beat that?
        }

## A new game of CuAnt

players = Players
    .what = players
starting-pegs = Starting pegs
start-usual = Usual
start-same = The same again
start-on-cube = Tap the cube
start-first = Tap any slot for the first starting peg.
start-second = Now tap a slot beside it. The ant will stand there.
keep-start = Keep this start
deal-winnable = Deal a bag that can be won
no-winnable-bag = No bag that can be won was found for these rules.
deal-failed = The search for a bag could not be started. Try reloading the page.
hand-size = Pegs in a hand
    .what = pegs in a hand
pegs-of-colour = { $colour } pegs
may-go = { $colour } may go { $turn }
bad-bag-size = The bag must hold 1 to { $most } pegs, not { $count }.
bad-hand-size = A hand can't have { pegs }.
house-colour = { $count } { $colour } ({ $ways })
house-summary = { $colours }; hand of { $hand }

## CuAnt's links

cuant-move-form = a colour (r, y, g or b) and then a way (l, s or r)
expected-ways = one or more of l, s and r
expected-start = two neighbouring slots such as F8F5
link-pegs = “pegs” must come to between 1 and { $most } in all.
link-deal = “deal” is damaged, cut short or for other rules. Ask for the link again.
link-bag-letters = “bag” may hold only the letters r, y, g and b.
link-bag-and-deal = “bag” and “deal” disagree: give one.
link-no-order = The order of the pegs is missing: give “bag” or “deal”.
link-contents = “{ $key }” holds { $found } red, yellow, green and blue pegs, but needs { $wanted }.

## CuAnt's review

cuant-ladder = Finish the trail with the pegs on show. { $solved } of { $total } solved.
    .next = Play level { $number }
level-number = Level { $number }
chapter =
    { $number ->
       *[1] The anthill
        [2] The meadow
        [3] The garden
        [4] The pond
        [5] The orchard
        [6] The forest
        [7] The cave
        [8] The mountain
        [9] The summit
    }
to-come =
    { $any ->
        [yes] To come
       *[no] Just this one hand
    }
level-task = Fit every peg in: { pegs } to go.
level-stuck = Stuck, with { pegs } to go.
level-no-way = They can't all fit from here. Undo a peg or two.
level-solved = Solved! Every peg fits.
chart-score = Classic score
    .empty = Finish a game to see it.

review-looking = Looking through the bag…
review-winnable = This bag could be won: all { $total } pegs fit.
review-unwinnable = This bag could not be won. The most it allowed was { $best }.
review-at-least = This bag allowed at least { $best }. More has not been ruled out.
review-nothing-lost = None of your moves gave that away.
review-lost-at =
    { $win ->
        [yes] The win
       *[no] That score
    } { $proven ->
        [yes] was
       *[no] was probably
    } lost at peg { $number }, { $step }.
review-bad-luck = Probably bad luck: no clearly better move was in sight.
review-bad-choice =
    { $certain ->
        [yes] A bad choice: you could have seen that { $step } was better.
       *[no] Probably a bad choice: { $step } looked better, even without knowing the bag.
    }
review-here = { pegs } placed. Hand: { $pegs }.
review-possible =
    { $proven ->
        [yes] Still possible: { $score }.
       *[no] Still possible: at least { $score }.
    }
trail-mine = My trail
trail-winning = Winning trail
trail-best = Best trail
peg-number = Peg { $number }
try-from-peg = Try again from peg { $number }

## CuAnt's rules page

rule-colours = Colours steer
    .says = Each peg goes in a free slot next to the ant, and its colour says which one. The bag holds 8 red, 8 yellow, 8 green and 13 blue.
colour-goes = { $colour }: { $ways }
rule-hand = Your hand
    .says = Draw four pegs, and play them in any order. You draw again only when all four are placed. Ghost pegs show where you can go, and Plan lets you try a whole hand out first.
rule-edge = Over the edge
    .says = The trail goes round edges. After each peg the cube turns, so that the trail heads up and left is your left.
other-ways = Other ways to play

## CuAnt's lessons. $flat is whether the cube is shown unfolded.

lesson-yellow-red = Yellow, then red
    .task = Pegs steer the ant. Yellow goes straight on, and red goes to the ant's left. Play yellow, then red.
    .praise = Straight on, then left. Every peg that you place scores a point.
    .retry = That was red first. Start with the yellow peg.
lesson-green-blue = Green and blue
    .task = Green goes right. Blue goes any way that you like. Play green, then send blue to the left.
    .praise = Blue can get you out of trouble, so it is often worth saving.
    .retry = Play green first. Then tap the blue arrow to the left.
lesson-edge = Over the edge
    .task = The ant can walk over any edge of the cube. Play all three yellow pegs.
    .praise = The trail can wander over all six faces.
    .retry = Play all three yellow pegs.
lesson-turning = Why the cube turns
    .task = After each peg the cube turns, so that the trail heads up and left is your left. Play three pegs and watch.
    .praise =
        { $flat ->
            [yes] The map turns too, and keeps the ant's face in the middle.
           *[no] You can drag the cube to look around, and swing it back with “Find the ant”.
        }
    .retry = Play all three pegs.
lesson-order = The order matters
    .task = You draw again only when your hand is empty. Find an order that places all four pegs. Plan lets you try one out.
    .praise = Three lefts in a row would have hit the trail. Plan the whole hand before you play.
    .retry = Three lefts in a row run into the trail. Put the green between two reds.
lesson-room = Leave yourself room
    .task = Three blue pegs will come, one by one. One way is a dead end. Look first, then place them.
    .praise = Head for open space, and the whole bag can fit. Now you know CuAnt!
    .retry = The ant walled itself in: there were only two free slots that way.
