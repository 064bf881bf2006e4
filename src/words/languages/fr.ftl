### French. Model-written, from en.ftl.

## The app

app-name = Pegs & Pits
app-title = Pegs & Pits : CuAnt, Mancala et Oware
page-title = { $title } · Pegs & Pits
unofficial = CuAnt™ et Culica® appartiennent à Culica Ltd. Cette appli n’est pas officielle.
no-account = Ni compte, ni pistage : tes parties restent sur cet appareil.
notices = Notifications
not-saving = Rien n’est enregistré : stockage plein ou bloqué. Tu peux continuer.
make-room = Faire de la place
was-removed = Cette partie a été retirée : elle n’est plus enregistrée.
    .save = La remettre
stored-damaged = Des données étaient abîmées. Elles sont mises de côté, pas effacées.
stored-newer = Des données viennent d’une version plus récente. Elles sont mises de côté, pas effacées.
update-ready = Une nouvelle version est prête.
update = Mettre à jour
later = Plus tard
ready-offline = Tu peux jouer hors ligne
fetching = On installe le jeu…
    .stalled = C’est plus long que d’habitude. Vérifie ta connexion.
not-fetched = Impossible de charger cette page
    .advice = Vérifie ta connexion. Tes parties sont à l’abri.
    .replaced = Cette page vient d’une ancienne version. Recharge-la pour avoir la nouvelle. Tes parties sont à l’abri.
install = Installer
install-on-ios = Touche Partager, puis « Sur l’écran d’accueil ».
    .copy = Copier mes parties
    .copied =
        { $done ->
            [yes] C’est copié.
           *[no] La copie a échoué. Exporte-les dans les réglages, puis importe ce fichier dans l’appli.
        }
    .open =
        { $games ->
            [yes] Ouvre l’appli et touche « Récupérer mes parties ».
           *[no] Ouvre l’appli depuis l’écran d’accueil.
        }

## The loading and crash screens. boot.js reads these itself, so each is one line of plain text.

shell-needs = Il faut au moins Safari 16.4, Chrome 108 ou Firefox 121 pour jouer.
shell-trouble = Il y a un problème
shell-too-old = Ce navigateur est trop ancien.
shell-no-wasm = Les jeux ont besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
shell-not-loaded = Impossible de charger les jeux. Vérifie ta connexion. Tes parties sont à l’abri.
shell-crashed = L’appli s’est arrêtée, mais ta partie est gardée. Recharge la page pour continuer.
shell-reload = Recharger

## Small words

ok = OK
open = Ouvrir
close = Fermer
cancel = Annuler
keep = Garder
remove = Retirer
start = Commencer
play = Jouer
    .replay = Lecture
next = Suivant
skip = Passer
back = Reculer
forward = Avancer
home = Accueil
menu = Menu
options = Options
rules = Règles
link = Lien
result = Résultat
fewer = Moins de { $what }
more = Plus de { $what }
and = { $first } et { $last }
or = { $first } ou { $last }
then = { $before }, puis { $next }
sentence = { $words }.
thinking = Je réfléchis…
try-again = Réessayer
game-over = La partie est finie.

## Dates

weekday =
    { $day ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[6] dimanche
    }
weekdays-short = lu ma me je ve sa di
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
day-and-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
whole-day = { $weekday } { $date }
month-and-year = { $month } { $year }
bad-date = une date est un jour qui existe, à partir de 1970, écrit comme 2027-01-31

## The home page

learn-game = Découvrir { $game }
play-game = Jouer à { $game }
play-a-friend = Jouer à deux
today = Aujourd’hui
carry-on = Continuer
see-all = Tout voir ({ $count })
today-puzzle =
    { $solved ->
        [yes] ✓ { $game } réussi
       *[no] { $game } à faire
    }
today-streak =
    { $count ->
        [0] Pas encore de série
        [one] Série de { $count } jour
       *[other] { $count } jours de suite
    }
best-streak = Record : { $count }
open-a-link = Ouvrir un lien
broken-link = Impossible d’ouvrir ce lien
    .advice = Rien n’a changé chez toi. Redemande le lien, ou colle-le ici.

## Daily puzzles

daily-puzzle = Énigme du jour
daily-puzzles = Énigmes du jour
puzzles = Énigmes
puzzle-for = Énigme du { $day }
next-puzzle = Défi suivant
puzzle-open =
    { $solved ->
        [yes] Refaire { $game }
       *[no] Résoudre { $game }
    }
puzzle-solved =
    { $helped ->
        [yes] Réussi avec aide
       *[no] Réussi
    }
puzzle = Énigme
more-puzzles = Autres énigmes
your-rating = Ton classement : { $rating }
rating-changed =
    Ton classement : { $rating } ({ $up ->
        [yes] +
       *[no] −
    }{ $change })
progress-of = Tes progrès à { $game }
chart = De { $first } le { $from } à { $last } le { $to }
chart-rating = Classement aux énigmes
    .empty = Tente une énigme pour en avoir un. Seul le premier essai compte. Avec un indice, c’est raté.
chart-accuracy = Précision, sur 100
    .empty = Fais le bilan d’une partie finie pour la voir.
puzzle-failed = Impossible de créer l’énigme. Recharge la page.
daily-heading =
    { $today ->
        [yes] Aujourd’hui, { $day }
       *[no] Le { $day }
    }
daily-too-early = Les énigmes de ce jour-là ne sont pas encore sorties. Voici celles d’aujourd’hui.
daily-level = Niveau { $level } sur 7
past-days = Jours passés
earlier-month = Mois précédent
later-month = Mois suivant
day-solved =
    { $month }, { $count ->
        [one] { $count } énigme réussie
       *[other] { $count } énigmes réussies
    }

## Saved games and scores

games-and-scores = Parties et scores
no-games = Pas encore de partie. Tes scores et toutes tes parties seront gardés ici.
pick-a-game = Choisir un jeu
figure-games =
    { $count ->
        [one] partie finie
       *[other] parties finies
    }
figure-puzzles =
    { $count ->
        [one] énigme réussie
       *[other] énigmes réussies
    }
figure-streak =
    { $count ->
        [one] jour de suite
       *[other] jours de suite
    }
in-progress-count = En cours ({ $count })
finished-count = Finies ({ $count })
show-more = Voir plus
game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
with-help = Avec aide
kept-apart = Gardée à part
    .why = Gardée à part : ses coups sont différents
awaited-move = À toi de jouer
awaited-friend = On attend ton ami
clear-out = Faire le ménage…
remove-warning =
    { $count ->
        [1] Retirer cette partie ?
       *[other] Retirer des parties ?
    }
    .about = Tu peux annuler tant que tu n’as pas fermé ou rechargé la page.
    .agree = Oui, retirer
remove-extent = Lesquelles
    .all = Toutes ({ $count })
    .older = Sauf les { $count } dernières
keep-scores =
    { $count ->
        [1] Garder son score
       *[other] Garder leurs scores
    }
removed-games =
    { $count ->
        [1] Partie retirée.
        [one] { $count } partie retirée.
       *[other] { $count } parties retirées.
    } { $scores ->
        [yes] Tes scores ne changent pas.
       *[no] {""}
    }
kept-scores =
    { $count ->
        [one] { $count } partie retirée compte encore.
       *[other] { $count } parties retirées comptent encore.
    }
    .forget = Oublier ces scores
removed-scores =
    { $count ->
        [one] { $count } score oublié.
       *[other] { $count } scores oubliés.
    }
scores-of = { $game } : { $rules }
histogram = Parties par score. { $bars }
histogram-bar =
    { $score } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
histogram-legend =
    { $helped ->
        [yes] Parties par score. Les rayures : avec aide.
       *[no] Parties par score.
    }
record-of = Résultats à { $game }
record-against = Contre
record-won = Gagné
record-drawn = Nul
record-lost = Perdu
rivals = { $first } contre { $second }
rival =
    { $name }{ $uneven ->
        [yes] , départ inégal
       *[no] {""}
    }{ $helped ->
        [yes] , avec aide
       *[no] {""}
    }

## Settings and the backup

settings = Réglages
settings-playing = Jeu
setting-coach = Coach : montrer les occasions et les dangers (compte comme une aide)
setting-sound = Sons et vibrations
setting-keys = Lettres et chiffres comme raccourcis
setting-theme = Thème
theme =
    { $theme ->
        [light] Clair
        [dark] Sombre
       *[system] Système
    }
setting-language = Langue
    .browser = Celle du navigateur
language-not-fetched = Impossible de charger cette langue. Vérifie ta connexion.
language-after-update = Cette langue arrive avec la nouvelle version. Appuie sur « { update } ».
backup = Sauvegarde
    .about = Tes parties, tes scores et tes réglages dans un seul fichier. L’importer complète ce qui est ici, sans rien retirer.
    .aside =
        Mis de côté sans lecture : { $count ->
            [one] { $count } élément
           *[other] { $count } éléments
        }. Tout est inclus quand tu exportes.
export = Exporter
export-saving = Ta sauvegarde s’enregistre.
export-refused = Ce navigateur a refusé d’enregistrer le fichier.
import = Importer
protect = Demander au navigateur de garder mes parties
    .answer =
        { $granted ->
            [yes] Le navigateur gardera tes parties, même s’il manque de place.
           *[no] Le navigateur peut effacer tes parties s’il manque de place. Exporte-les de temps en temps.
        }
keep-safe = Protéger mes parties
    .why =
        { $ios ->
            [yes] Safari efface tes parties après une semaine d’absence. Fais une sauvegarde, ou installe l’appli.
           *[no] Ce navigateur peut effacer tes parties. Une sauvegarde les protège.
        }
fetch-games = Récupérer mes parties
    .why = Tu jouais déjà dans le navigateur ? Apporte tes parties ici.
    .none = Aucune partie n’est copiée. Dans le navigateur, touche Installer, puis « Copier mes parties ». Ou importe une sauvegarde.
import-nothing-new =
    { $kept ->
        [yes] Rien n’a été pris dans cette sauvegarde.
       *[no] Toute cette sauvegarde est déjà ici.
    }
import-left-out =
    { $count ->
        [one] Pas de place pour sa plus vieille partie. Si elle était finie, son score compte.
       *[other] Pas de place pour ses { $count } plus vieilles parties. Les scores des parties finies comptent.
    }
import-kind = Dans la sauvegarde
    .games = Parties
    .scores = Scores des parties retirées
    .puzzles = Énigmes réussies
    .settings = Réglages
    .others = Leçons et autres
import-column = Pris : nouveau, ou mieux que chez toi. Gardé : tu gardes ta version (partie plus avancée, énigme mieux réussie ou réglage à toi). Ignoré : déjà ici.
    .taken = Pris
    .kept = Gardé
    .skipped = Ignoré
import-settings = Prendre les réglages de la sauvegarde
import-done =
    Tu as importé { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $others ->
        [one] { $others } autre élément
       *[other] { $others } autres éléments
    }.
import-refused = { $why } Rien n’a été changé.
import-too-large = Ce fichier dépasse { $megabytes } Mo : c’est trop pour une sauvegarde.
import-unreadable = Impossible de lire ce fichier.
import-not-text = Ce fichier n’est pas une sauvegarde Pegs & Pits : ce n’est pas du texte.
import-newer = Cette sauvegarde vient d’une version plus récente. Mets d’abord l’appli à jour.
import-broken =
    Ce fichier n’est pas une sauvegarde Pegs & Pits complète : { $how ->
        [cut-short] il est coupé
        [value] une valeur manque ou n’est pas du bon type
       *[syntax] ce n’est plus du JSON
    } à la ligne { $line }, caractère { $column }.
import-foreign = Ce fichier n’est pas une sauvegarde Pegs & Pits complète : « app » ou « version » est incorrect.
import-bad-name = Ce fichier n’est pas une sauvegarde Pegs & Pits complète : un nom est abîmé dans « notes » ou « aside ».
import-bad-score = Ce fichier n’est pas une sauvegarde Pegs & Pits complète : un de ses « scores » est abîmé.
import-bad-game = La partie { $number } de la sauvegarde est abîmée. { $why }
import-bad-id = Son identifiant ou son salon est trop long, ou n’est pas fait de lettres et de chiffres.
import-full = Le stockage de cet appareil est plein ou bloqué. Retirer des parties peut faire de la place.

## Links. A word in quotation marks is a key, and is never translated.

link-too-long = Ce lien est trop long : la limite est de { $most } caractères.
link-no-game = Il n’y a pas de jeu dans ce lien : il lui faut un morceau comme #/mancala.
link-unknown-game = Aucun jeu ne s’appelle « { $game } » ici.
link-repeated = « { $key } » est donné deux fois, avec des valeurs différentes.
link-bad-value = Pour « { $key } », il faut { $expected }, pas « { $found } ».
link-long-name = « { $key } » est trop long. { $why }
link-late-resignation = « resigned » est impossible : la partie était déjà finie après ces coups.
link-unreadable-move = Le coup { $number } de « moves » est « { $found } », mais un coup, c’est { $form }.
link-numbering = « moves » contient { $found }, qui peut être un numéro de trou ou des chiffres séparés. Ajoute « numbering » : twelve si les trous de Nord vont de 7 à 12, thirteen s’ils vont de 8 à 13, ou own si chaque chiffre est un coup.
link-no-such-pit = Le coup { $number } de « moves » est { $found }, mais c’est à { $name } de jouer, et ses trous vont de { $first } à { $last } avec ce « numbering ».
input-utf-16 = On dirait de l’UTF-16 sans marque d’ordre des octets. Enregistre-le en UTF-8.
input-many-links = Il y a là plus d’un lien. Mets-en un par ligne.
export-other-game = L’OGN ne contient que des parties d’Oware.
link-illegal-move = Le coup { $number } de « moves » est impossible. { $why }
expected-one-of = une valeur parmi { $names }
expected-number = un nombre de { $least } à { $most }
expected-date = une date comme 2027-01-31
expected-place = une variante et un nombre de ses coups, comme 0.4
link-side-line = La variante { $number } de « lines » est impossible à jouer.
expected-token = de 1 à 24 lettres et chiffres
expected-secret = les 32 lettres et chiffres d’une invitation
expected-counts = des nombres comme { $example }
long-name = Un nom ne peut pas dépasser { $most } caractères.

## Any table

undo = Annuler
    .removal = Rétablir
redo = Rétablir
hint = Indice
hint-failed = Impossible de trouver un indice. Recharge la page.
moves = Coups
no-moves = Pas encore de coup.
start-position = Début
pause = Pause
latest = Dernier
looking-back = Plus tôt : { $status }
play-from-here = Jouer d’ici
new-game = Nouvelle partie
replay-from-start = Revoir depuis le début
review-this-game = Bilan de cette partie
say-position = Décrire la position
how-to-play = Comment jouer
refused-looking-back = Tu regardes un ancien coup. Touche « Dernier » pour continuer.
refused-your-turn = C’est à toi de jouer.
refused-computers-turn = Attends un peu : c’est à l’ordi de jouer.
refused-friends-turn = C’est à ton ami de jouer.
refused-not-now = Impossible pour le moment.
refused-too-long = Une partie a au plus { $most } coups. Abandonne, ou commence une autre partie.
help-warning = Jouer avec aide ?
    .about =
        { $stake ->
           *[clean-score] Cette partie sera marquée « avec aide », et son score sera compté à part.
            [rating] Cette énigme comptera comme ratée, et ton classement baissera un peu.
        }
    .keep = Non, continuer
    .agree =
        { $help ->
            [hint] Oui, un indice
            [undo] Oui, annuler le coup
            [rewind] Oui, jouer d’ici
            [review] Oui, voir le bilan
            [play-on] Oui, poursuivre
           *[analysis] Oui, analyser
        }
result-aside = Voir le jeu
result-helped = Tu as eu de l’aide : ce score compte à part.
played-on = Cette partie a déjà son résultat. En voici une autre, avec aide.
    .mark = Autre partie, avec aide
    .result = La première fin reste valable. Celle-ci compte comme une autre partie, avec aide.
see-where-lost = Voir où ça s’est joué

## Keys

keys = Touches
key-undo = U
key-redo = R
key-hint = H
key-say = P
key-new = N
key-share = S
key-swap = X
key-ant = A
key-numbers = 1 à { $last }
key-escape = Échap
key-backspace = Retour arrière
key-step = , et .
    .does = Voir le coup d’avant ou d’après
key-ends = Début et Fin
    .does = Voir le début ou le dernier coup
key-list = ?
    .does = Cette liste
key-plan = L
    .does = Préparer un plan, ou le poser
key-turn-cube = Maj + flèches
    .does = Tourner le cube

## Sharing

share = Partager
share-what = Que partager ?
share-link = Partager le lien
copy-link = Copier le lien
shared-sent = C’est envoyé.
shared-copied = C’est copié. Colle-le dans un message.
shared-failed = Copie-le depuis le cadre.
qr = QR code du lien
qr-too-long = Ce lien est trop long pour un QR code.
share-position = Cette position
    .about = Avec ce lien, on peut jouer à partir d’ici.
    .message = { $game } : que jouerais-tu dans cette partie ?
share-replay = Le film
    .about = Montre toute la partie depuis le début.
    .message = { $game } : regarde cette partie.
share-turn = Mon tour
    .about = Tu ne peux plus changer ton coup. Ton ami ouvre ce lien, joue et t’en renvoie un.
    .message =
        { $over ->
            [yes] { $game } : notre partie est finie.
           *[no] { $game } : à toi de jouer !
        }

## Rules pages and lessons

how-to-play-game = Comment jouer à { $game }
learn-by-playing = Apprendre en jouant
lesson-of = Découvrir { $game } · { $step } sur { $steps }
lesson-passed = Bravo ! { $praise }
lesson-failed = Presque.
rule-aim = Le but
    .cuant = Une fourmi marche sur un cube et laisse une piste de pions. Elle part de deux pions gris. Chaque pion posé rapporte un point. Pose les 37 pour gagner.
    .mancala = Les { $pits } trous éclairés sont à toi, ainsi que le grand grenier au bout. Mets-y plus de billes que ton adversaire dans le sien. On tire à pile ou face qui commence.
rule-end = La fin
    .cuant = La piste ne peut jamais se croiser. Quand tu ne peux poser aucun pion de ta main, la partie est finie. Ici, un troisième rouge tomberait sur le premier pion.
    .mancala =
        Dès qu’une rangée est vide, la partie est finie. { $leftovers ->
           *[owner] Chacun ramasse ce qui reste dans sa rangée.
            [finisher] Celui dont la rangée est vide ramasse tout ce qui reste.
            [nobody] Les billes qui restent ne sont à personne.
        } Le grenier le plus rempli gagne.

## Reviews

review = Bilan
review-failed = Le bilan s’est arrêté. Recharge la page.
back-to =
    { $page ->
       *[game] Retour au jeu
        [review] Au bilan
        [puzzle] À l’énigme
    }
accuracy = Précision
percent = { $percent } %
moves-played = Coups joués
try-from-here = Réessayer d’ici

## Games for two

you = Toi
computer = Ordi
your-friend = Ton ami
side =
    { $side ->
       *[south] Sud
        [north] Nord
    }
opponent = Mode de jeu
two-players = À deux
by-message = Par message
    .about = On joue chacun son tour en s’envoyant un lien.
by-message-with = Par message · { $name }
computer-level = Ordi ({ $level })
level-legend = Niveau
level =
    { $level ->
        [beginner] Débutant
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
        [master] Maître
    }
    .about =
        { $level ->
            [beginner] Il apprend et se trompe souvent.
           *[easy] Il voit les captures, sans rien prévoir.
            [medium] Il prévoit quelques coups.
            [hard] Presque rien ne lui échappe.
            [master] Il joue de son mieux, et sans faute vers la fin.
        }
    .animal =
        { $level ->
           *[beginner] Poussin
            [easy] Lapin
            [medium] Renard
            [hard] Nounours
            [master] Chouette
        }
computer-failed =
    { $retries ->
        [yes] L’ordi a arrêté de réfléchir. Nouvel essai…
       *[no] L’ordi n’arrive pas à réfléchir. Ferme d’autres onglets.
    }
name-south = Nom de Sud (si tu veux)
name-north = Nom de Nord (si tu veux)
name-own = Ton nom (si tu veux)
name-friend = Nom de ton ami (si tu veux)
same-names = Donne un nom différent à chaque personne.
your-name = Ton nom
    .ask = Comment t’appelles-tu ?
who-are-you = Qui es-tu ?
name-and-side = Mon nom et mon côté
wrong-side = Mauvais côté ?
your-side = Ton côté
    .about = Si tu as ouvert ton propre lien sur cet appareil, choisis le côté où tu jouais.
side-choice =
    { $name } ({ $starts ->
        [yes] a commencé
       *[no] a joué après
    })
face-to-face = Face à face, l’écran posé entre vous
allow-hints = Autoriser les indices
touch-move = Touché-joué
    .choice = Touché-joué : ni aperçu, ni indice, ni annulation
    .about = Si tu touches un trou, tu dois le jouer.
even-it-up = Équilibrer, et plus
who-starts = Qui commence
    .coin = Pile ou face
who-moves-now = À qui de jouer
flip-and-start = Lancer la pièce et jouer
coin-flipped =
    La pièce a décidé. { $here ->
        [yes] { $state } : touche un trou de la rangée allumée
       *[no] { $state }
    }.
play-on = Poursuivre
play-on-with = Poursuivre avec quelqu’un d’autre
whose-turn =
    { $you ->
        [yes] À toi de jouer
       *[no] { $name } doit jouer
    }
invite-friend = Inviter ton ami
send-turn = Envoyer ton coup
send-again = Renvoyer
send-result = Envoyer le résultat
turn-sent = Envoyé. Ouvre la réponse de ton ami quand elle arrive.
turn-copied = Lien copié. Colle-le dans un message à ton ami.
arrival-elsewhere = Tu as continué sur un autre appareil. { $status }.
arrival-older = C’est un ancien lien de cette partie. Touche « Dernier » pour la suite.
arrival-differs = Ce lien n’a pas les mêmes coups que ta partie : il est gardé à part. Ta partie est sur la page d’accueil.
resign = Abandon
resign-warning = Abandonner la partie ?
    .about = Ce sera une victoire pour ton adversaire.
    .keep = Continuer
resign-who =
    { $you ->
        [yes] J’abandonne
       *[no] { $name } abandonne
    }
resigned =
    { $you ->
        [yes] Tu as abandonné
       *[no] { $name } a abandonné
    }
match-score =
    { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {""}
        [one] , { $draws } égalité
       *[other] , { $draws } égalités
    }
match = Match
    .open = Sans fin
    .best-of = En { $games } manches
    .next =
        { $won ->
            [yes] Nouveau match
           *[no] Partie suivante
        }
carry-on-match = Continuer le match : { $score }
games-won =
    { $count ->
        [one] { $count } partie gagnée
       *[other] { $count } parties gagnées
    }
rematch = Revanche
try-level = Essayer en { $level }
result-wins =
    { $you ->
        [yes] Tu as gagné !
       *[no] { $name } a gagné
    }
result-draw = Égalité
result-match = Match : { $score }
result-match-won =
    { $you ->
        [yes] Tu gagnes le match !
       *[no] { $name } gagne le match !
    } { $score }
result-first-win = Ta première victoire au niveau { $level } !
result-record =
    Niveau { $level } : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
result-uneven = Contre { $level }, avec un départ inégal : { $won } à { $lost }

## Live play

live = En direct
    .about = Envoie un seul lien à ton ami, et les coups arrivent tout seuls.
live-with = En direct · { $name }
go-live = Continuer en direct
invite = Inviter
share-invitation = Invitation
    .about =
        { $race ->
            [yes] Jusqu’à 32 personnes scannent ce code ou ouvrent le lien, et font la course avec le même sac.
           *[no] Ton ami scanne ce code ou ouvre le lien. Qui joue en premier joue contre toi.
        }
    .label = Envoie ce lien à un ami
    .message = Viens jouer à { $game } avec moi !
share-watching = Pour regarder
    .about = Qui ouvre ce lien peut regarder, et rien d’autre.
    .message = Regarde notre partie de { $game } !
which-game = Jeu
on-one-device = À deux sur cet appareil
someone = Quelqu’un
send-as-link = Envoyer par lien
live-connecting = Connexion…
live-down = Pas de connexion. Nouvel essai…
live-refused = Le relais refuse, avec le code { $code }.
    .password = Le relais veut un autre mot de passe.
    .forbidden = Le relais n’admet pas ce salon.
    .full = Le relais est plein et ne garde rien.
    .too-long = Cette partie est trop longue pour le relais.
live-awaited = On attend que ton ami arrive.
live-empty = Pas encore de nouvelles de qui a envoyé ce lien.
live-left = { $name } trouvera ton coup ici à son retour.
live-behind = Ton ami a reçu d’autres coups de toi. As-tu joué sur un autre appareil ?
    .catch-up = Rattraper
live-differs = Ton ami n’a pas les mêmes coups que toi.
live-company =
    { $company ->
        [here] En direct · { $name } est là
        [awaited] En direct · On attend ton ami
       *[away] En direct · { $name } n’est pas là
    }
live-title =
    { $news ->
        [turn] ● À toi · { $title }
        [over] ● Partie finie · { $title }
        [rematch] ● Revanche ? · { $title }
       *[none] { $title }
    }
rematch-offered = { $name } veut une revanche !
rematch-asked = Revanche proposée. { $name } n’a pas encore répondu…
react = Dire un mot
reaction =
    { $reaction ->
        [hello] Salut !
       *[good-move] Bien joué !
        [wow] Waouh !
        [oops] Oups !
        [thanks] Merci !
        [good-game] Belle partie !
    }
    .from = { $name } :
watching =
    Tu regardes · { $count ->
        [0] Les joueurs sont absents
        [one] Un joueur est absent
       *[other] Les deux joueurs sont là
    }
watch-mine = C’est ma partie
    .about = Pour continuer ici, il faut l’accord de ton autre appareil. S’il est perdu, ton ami peut le donner.
    .keep = Je regarde
    .side = Je suis { $name }
    .asked = En attente d’un accord. Ton code est { $code }.
seat-request = Demande
    .about =
        { $own ->
            [yes] Un appareil au code { $code } demande à jouer à ta place. N’accepte que si tu y vois ce code.
           *[no] Un appareil au code { $code } demande à jouer pour { $name }. N’accepte que si { $name } t’a donné ce code.
        }
    .allow = Céder la place
    .refuse = Non
race = Course
    .welcome = C’est une course avec le même sac : pose le plus de pions !
    .again = Course suivante
    .choice = Course en direct entre amis, sans indice ni annulation
    .join = Rejoindre la suivante
    .begun = La course suivante a commencé.
racers = Les autres joueurs
racer =
    { $over ->
        [yes] a fini
       *[no]
            { $here ->
                [yes] joue
               *[no] pas là
            }
    }
race-alone = Personne d’autre pour l’instant.
race-full = Cette course est complète : ton score n’y compte pas.
race-goes-on =
    { $count ->
        [one] Un joueur est encore en course…
       *[other] { $count } joueurs sont encore en course…
    }
race-place = Pour l’instant, place { $place } sur { $count }.
race-won =
    { $shared ->
        [yes] Tu partages la première place !
       *[no] Tu gagnes la course !
    }
race-placed =
    { $place ->
        [2] Tu finis deuxième.
        [3] Tu finis troisième.
       *[other] Tu finis { $place }e.
    } { $name } a marqué { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
compare = Comparer les pistes
    .racing = Encore en course
    .shared =
        { $whole ->
            [yes] Exactement la même piste que toi
           *[no]
                { $count ->
                    [0] Différente dès le premier pion
                    [one] Le même premier pion que toi
                   *[other] Les { $count } mêmes premiers pions que toi
                }
        }
    .left = A quitté la course
wall = Projeter le classement
    .join = Scanne pour participer
    .over = Tout le monde ici a fini.
    .standings = Classement
    .ready = Au départ : { $names }

## The board

board = Plateau
pit = trou { $pit }
piece =
    { $seeds ->
       *[no] bille
        [yes] graine
    }
piece-plural =
    { $seeds ->
       *[no] billes
        [yes] graines
    }
piece-title =
    { $seeds ->
       *[no] Billes
        [yes] Graines
    }
stones =
    { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece-plural }
    }
whose-pit =
    { $you ->
        [yes] Ton trou { $pit }
       *[no] { $name }, trou { $pit }
    }
whose-home =
    { $you ->
        [yes] Ton grenier
       *[no] { $name }, grenier
    }
row-read-out =
    { $you ->
        [yes] Tes trous
       *[no] { $name }, trous
    } : { $pits }. Grenier : { $home }.
setting-speed = Vitesse des billes
speed =
    { $speed ->
        [slow] Lente
       *[normal] Normale
        [fast] Rapide
        [instant] Immédiate
    }

## Mancala, and any game on the wooden board

mancala = Mancala
    .about = Sème des billes sur un plateau de bois et remplis ton grenier.
    .puzzle = Tu commences, et un seul coup gagne.
mancala-rules =
    { $rules ->
       *[printed] Maple Landmark
        [kalah] Kalah
        [empty-capture] Capture à vide
        [avalanche] Avalanche
        [mangala] Mangala
    }
    .about =
        { $rules ->
           *[printed] Les règles habituelles ici. La bille qui capture reste dans son trou.
            [kalah] La bille qui capture va au grenier avec celles qu’elle prend. C’est le mode « Capture » de GamePigeon.
            [empty-capture] Comme Kalah, mais la bille va au grenier même sans rien prendre.
            [avalanche] Pas de capture. Si tu finis sur des billes, ramasse-les et sème encore, comme dans « Avalanche » de GamePigeon.
            [mangala] Le jeu de Turquie. Fais des nombres pairs en face, et vide ta rangée en premier.
        }
house-rules = Règles maison
house-edit = Règles maison…
house-name = Donne-leur un nom pour les garder
house-use = Jouer ainsi
house-forget = Les oublier
house-share = Les partager
    .about = Celui qui l’ouvre voit ces règles et peut jouer avec.
    .message = Voici comment on joue au Mancala chez nous.
house-pits = { $pits } trous
house-difference =
    { $choice ->
       *[direction-clockwise] Sens horaire
        [lifted-skipped] Un tour saute son trou
        [lifted-sown] Un tour sème son trou
        [lifted-first] La première reste
        [relay-1] On sème encore
        [relay-0] Un seul semis
        [capture-none] Pas de capture en face
        [capture-facing] La bille qui capture reste
        [capture-both] La bille qui capture part aussi
        [capture-always] Une bille seule part toujours
        [evens-1] On prend les pairs
        [evens-0] Les pairs restent
        [leftovers-owner] Le reste à son propriétaire
        [leftovers-finisher] Le reste à qui finit
        [leftovers-nobody] Le reste à personne
    }
pits-a-side = Trous de chaque côté
    .what = trous
ask-direction = Dans quel sens vont les billes ?
    .answer =
        { $direction ->
           *[anticlockwise] Sens inverse de la montre
            [clockwise] Sens de la montre
        }
ask-lifted = Le trou que tu as vidé reçoit-il une bille ?
    .answer =
        { $lifted ->
           *[skipped] Jamais
            [sown] Si je fais le tour
            [first] Oui, la première
        }
ask-capture = Ta dernière bille tombe dans un de tes trous vides. Que prends-tu ?
    .answer =
        { $capture ->
           *[none] Rien
            [facing] Celles d’en face
            [both] Elles et ma bille
            [always] Ma bille, même sans rien en face
        }
ask-relay = Ta dernière bille tombe sur d’autres. Et alors ?
    .answer =
        { $relay ->
           *[no] Mon coup est fini
            [yes] Je les ramasse et je continue
        }
ask-evens = Ta dernière bille fait un nombre pair en face. Tu les prends ?
    .answer =
        { $evens ->
           *[no] Non
            [yes] Oui
        }
ask-leftovers = Un côté est vide. Qui prend les billes qui restent ?
    .answer =
        { $leftovers ->
           *[owner] Leur propriétaire
            [finisher] Celui dont le côté est vide
            [nobody] Personne
        }
first-turn-wins =
    Avec ces règles, { $starts ->
       *[yes] celui qui commence
        [no] celui qui joue en second
    } peut prendre plus de la moitié des billes dès son premier tour.
stones-a-pit = { piece-title } par trou
    .what = { piece-plural }
head-start = Avance
    .none = Personne
    .stones = Billes au grenier au départ
    .what = billes d’avance
    .about = Un joueur commence avec des billes déjà dans son grenier.
head-start-no-room = Le plateau n’a pas assez de place, il n’y a donc pas d’avance.
random-board = Plateau au hasard
    .about = Au départ, les tas sont inégaux, mais pareils pour les deux joueurs.
pie-rule = Règle du gâteau : le deuxième joueur peut changer de côté
    .name = Règle du gâteau
    .about = Après le premier tour, l’autre joueur peut changer de côté au lieu de jouer. Mieux vaut donc ne pas trop bien commencer.
swap-sides = Changer de côté
the-swap = changement
no-swap = Impossible de changer de côté.
pit-is-empty = Le trou { $pit } est vide.
other-row = Ce trou est dans l’autre rangée. { $state }.
must-feed = Le trou { $pit } n’atteint pas la rangée vide, que tu dois nourrir.
needs-feeding =
    { $you ->
       *[no] { $name } : sa rangée
        [yes] Ta rangée
    } est vide, il faut la nourrir.
was-fed =
    { $you ->
       *[no] { $name } : sa rangée
        [yes] Ta rangée
    } vide devait être nourrie.
remark-spared = Interdit de prendre toute une rangée : rien n’est capturé.
remark-enough = Un grenier a atteint { $count }.
remark-unfed = Impossible de nourrir la rangée vide.
remark-repeated = La même position est revenue.
only-looked = { $preview }. Touche le trou pour le jouer.
played =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } joué le trou { $pits }{ $captured ->
        [0] {"."}
        [one] {" "}et pris { $captured } bille !
       *[other] {" "}et pris { $captured } billes !
    }
swapped =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } changé de côté.
may-swap =
    { $you ->
        [yes] Tu peux
       *[no] { $name } peut
    } changer de côté, ou jouer.
extra-turn = Tour bonus !
takes-the-rest =
    { $you ->
        [yes] Tu ramasses
       *[no] { $name } ramasse
    } { $count ->
        [one] la dernière { piece }
       *[other] les { $count } dernières { piece-plural }
    }.
wins-to =
    { $you ->
        [yes] Tu gagnes
       *[no] { $name } gagne
    } { $won } à { $lost }
draw-each = Égalité, { $each } partout
stones-on-their-way =
    { $you ->
        [yes] Tu sèmes tes
       *[no] { $name } sème ses
    } { piece-plural }…
ends-in-pit =
    Finit dans { $you ->
        [yes] ton trou { $pit }
       *[no] le trou { $pit } ({ $name })
    }. { $gain }
ends-in-home =
    Finit dans { $you ->
        [yes] ton grenier
       *[no] le grenier ({ $name })
    }. { $gain }
gain-and-end = +{ $count }, fin de partie
gain-and-turn = +{ $count }, tour bonus
gain-by-capture = +{ $count }, capture
result-margin =
    { $count ->
        [0] { $won } partout
        [one] { $won } à { $lost }, une { piece } d’écart
       *[other] { $won } à { $lost }, { $count } { piece-plural } d’écart
    }
result-swept = Avec les graines restées dans les rangées : { $won } à { $lost }.
result-best-capture = Ton meilleur coup en a capturé { $count } !
result-extra-turns =
    { $count ->
       *[other] Tu as rejoué { $count } fois !
        [one] Tu as rejoué une fois !
    }
result-solved = Réussi !
result-majority = Tu as plus de la moitié des billes.
daily-solved = Réussi ! Tu as plus de la moitié des billes.
daily-start = À toi. Un seul coup gagne : trouve-le !
daily-right = Bien, continue !
daily-slipped = La victoire a filé : annule et cherche encore.
sowing-key-numbers = Jouer ce trou
sowing-key-escape = Passer l’animation

## The wooden board's links

sowing-move-form = un trou de celui qui joue, par son numéro ou sa lettre, ou x pour changer de côté (règle du gâteau)
link-board-and-stones = Donne « board » ou « stones », pas les deux.
link-bad-board = « board » est incorrect. { $why }
board-length = Il faut { $needed } nombres pour un plateau, ou { $pits } sans les greniers, et il y en a { $count }.
board-not-a-number = « { $found } » n’est pas un nombre de billes.
board-too-many = Un plateau contient au plus { $most } billes en tout.

## The coach at the wooden board

sowing-hint = Essaie le { $choice } : { $why }.
guide =
    { $rule ->
       *[sow] Touche un trou éclairé. Ses { piece-plural } tombent une à une.
        [feed] L’autre rangée est vide : tu dois la nourrir.
        [capture] Ce trou capture ! Suis les flèches.
        [extra-turn] Celui-ci finit dans ton grenier : tu rejoues !
        [relay] Celui-ci finit sur un tas, et le sème à son tour.
    }
why-only-move = c’est le seul coup
why-wins = il fait gagner la partie
why-extra-turn = il donne un tour bonus
why-captures = il en capture { $count }
why-blocks-capture = il évite une capture de { $count }
why-keeps-row = il garde des { piece-plural }, pour ne pas vider ta rangée trop tôt
why-threatens = il menace d’en capturer { $count }
why-sets-up = il prépare un tour bonus
why-blocks-extra-turn = il empêche un tour bonus
why-looks-ahead = il rapporte plus par la suite
why-swap = l’autre côté est meilleur
why-level = changer de côté rapportera alors le moins
proved-draw = Prouvé : sans erreur, c’est l’égalité.
proved-win =
    Prouvé : sans erreur, { $you ->
        [yes] tu gagnes
       *[no] { $name } gagne
    } de { stones }.
proved-winner = Prouvé : { $name } gagne, d’environ { stones }.
estimated-draw = Estimation : c’est serré.
estimated-lead =
    Estimation : { $you ->
        [yes] tu mènes
       *[no] { $name } mène
    } d’environ { stones }.
coach-legend = + à prendre · ! en danger
    .extra-turn = ↻ tour bonus
mark-extra-turn = donne un tour bonus
mark-capture = capture { $count }
mark-threat = risque une capture de { $count }
mark-tried = déjà essayé
mark-hint = Essaie
mark-played = Joué
mark-better = Mieux
review-sound =
    Coup { $number }. { $you ->
        [yes] Tu as
       *[no] { $name } a
    } choisi le { $choice }.
review-costly = Coup { $number }. { $you ->
        [yes] Tu as
       *[no] { $name } a
    } choisi le { $choice } : { $fall }.
review-fall = avant, { $before } ; après, { $after }
review-proved =
    { $sign ->
        [ahead] victoire de { $count }
        [behind] défaite de { $count }
       *[level] match nul
    }
review-estimated =
    { $sign ->
        [ahead] environ { $count } d’avance
        [behind] environ { $count } de retard
       *[level] à peu près égal
    }
review-better =
    { $pit ->
        [x] Le changement
       *[other] Le trou { $pit }
    } { $proven ->
        [yes] était
       *[no] semble
    } meilleur : { $why }.
better-no-swap = il fallait garder ce côté
within-turns =
    { $turns ->
        [1] aussitôt
       *[other] en { $turns } tours
    }
extra-turn-count =
    { $count ->
        [one] un tour bonus
       *[other] { $count } tours bonus
    }
better-safer =
    { $better ->
        [0] il évite de perdre { stones } { within-turns }
       *[other] il n’en laisse capturer que { $better } { within-turns }, pas { $played }
    }
better-captures =
    { $played ->
        [0] il capture { stones } { within-turns }
       *[other] il en capture { $better } { within-turns }, pas { $played }
    }
better-run =
    { $played ->
        [0] il gagne { $run } { within-turns }
       *[other] il gagne { $run } { within-turns }, pas { $played }
    }
better-tempo =
    { $better ->
        [0] il n’offre pas { $run } { within-turns }
       *[other] il n’offre pas { $run } { within-turns }, mais seulement { $better }
    }
better-plays-on = il ne vide pas la rangée en laissant { stones } en face
better-sweeps =
    { $played ->
        [0] il ramasse { stones } à la fin
       *[other] il en ramasse { $better } à la fin, pas { $played }
    }
better-leaves =
    { $better ->
        [0] il ne laisse pas { stones } à ramasser en face
       *[other] il en laisse { $better } à ramasser en face, pas { $played }
    }
review-show =
    { $better ->
        [yes] Meilleure suite
       *[no] Pourquoi ?
    }
review-line =
    { $better ->
        [yes] La meilleure suite
       *[no] Ce que ça permet
    } : { $line }
graded-move =
    { $number }. { $choice } { $grade ->
        [slip] ?! imprécis
        [mistake] ? erreur
       *[blunder] ?? gaffe
    }
review-moment = Coup { $number } : { $before } → { $after }
review-working = J’examine chaque coup…
review-nothing-costly = Aucune erreur trouvée.
review-legend =
    Plus c’est haut, plus { $you ->
        [yes] tu mènes
       *[no] { $name } mène
    }. Points creux : estimations.

## The analysis board

mancala-ladder = Trouve le seul coup gagnant. Réussi : { $solved } sur { $total }.
    .next = Résoudre une énigme
practise-mistakes = Corriger mes erreurs
    .title = Tes erreurs
    .none = Fais le bilan d’une partie, et tes erreurs deviendront des énigmes ici.
puzzle-task =
    { $wins ->
        [yes] À toi. Un seul trou gagne. Lequel ?
       *[no] À toi. Trouve le meilleur coup.
    }
puzzle-go-on = Bien ! Là encore, un seul trou gagne.
puzzle-right =
    { $helped ->
        [yes] Réussi avec aide. C’était le { $choice }
       *[no] Réussi ! C’était le { $choice }
    } : { $why }.
puzzle-wins-by = Sans erreur, tu gagnes de { stones }.
puzzle-wrong =
    { $known ->
        [win] Ce coup laisse filer la victoire.
        [best] Il y a un meilleur coup.
       *[guess] Un autre coup semble meilleur.
    }
refuted = Il laisse capturer { stones }.
    .run = Il offre { $run }.
    .sweep = Il laisse { stones } à ramasser en face.
refuted-missed = Il rate une capture.
    .run = Il rate un tour bonus.
    .sweep = Il en garde trop peu pour la fin.
chart-margin = Billes d’avance à la fin
    .empty = Finis une partie contre l’ordi ou par message.

analysis = Analyse
analysis-board = Plateau d’analyse
analyse = Analyser
analyse-position = Analyser cette position
analysis-failed = L’analyse s’est arrêtée. Recharge la page.
analysis-best = Le mieux : { $choice }.
analysis-line = Meilleure suite
analysis-legend = Le nombre sur un trou dit combien de { piece-plural } d’avance ou de retard on aura à la fin si on le joue. ≈ marque une estimation.
analysis-proved = Tout est prouvé.
analysis-working =
    Je calcule sur { $depth ->
        [one] { $depth } coup
       *[other] { $depth } coups
    }…
analysis-stopped =
    Calculé sur { $depth ->
        [one] { $depth } coup
       *[other] { $depth } coups
    }. ≈ est une estimation.
look-deeper = Voir plus loin
share-analysis = S’ouvre sur le plateau d’analyse, avec toutes les variantes.
side-line-start = ou { $name }
    .after = ou { $name }, après le { $choice }
side-line-count =
    { $count ->
        [one] { $count } variante
       *[other] { $count } variantes
    }
studies = Études
study-save =
    { $saved ->
        [yes] Enregistrée
       *[no] Enregistrer l’étude
    }
study-saved =
    { $kept ->
        [yes] Enregistrée. Elle est avec tes parties.
       *[no] Plus de place sur cet appareil. Partage son lien pour la garder.
    }
study-name = Nom de l’étude
save = Enregistrer
study-export = Exporter en OGN
study-promote = En faire la suite principale
study-cut = Effacer à partir de ce coup
    .done = Effacé. Tu peux annuler dans le menu.
study-uncut = Annuler l’effacement
study-full = Cette étude remplit tout un lien. Efface une variante pour faire de la place.
set-up = Modifier
editor = Créer une position
editor-status = Touche un trou, ou tape son nombre. { stones } en tout.
editor-add = Ajouter
editor-clear = Vider
editor-paste = Coller
editor-field = Ou colle une partie, un plateau ou un lien
    .about = Des coups : les trous joués, dans l’ordre, comme 3 6 2 5. Un plateau : les trous 1 à { $pits } et le grenier de Sud, puis ceux de Nord.
    .oware = De l’OGN, des coups comme 1. F f 2. B e, ou un plateau d’Aualé ou de PlayStrategy.
editor-file = Ouvrir un fichier
editor-games = Il y a { $count } parties. Choisis-en une dans la liste.
editor-bad-game = La partie { $number } ne s’ouvre pas. { $why }
editor-slip = { $why } Si ce n’est pas une erreur, on peut le lire ainsi :
editor-stones = { piece-title } par trou au départ
editor-readings = On peut le lire de plusieurs façons. Choisis-en une.
editor-other-game = Ce lien n’est pas une partie de Mancala ou d’Oware.
editor-reading = Des coups, trous { $first } à { $last }
    .board = Un plateau, chaque grenier après sa rangée
    .homes-last = Un plateau, les deux greniers à la fin
editor-starter = Qui joue en premier
editor-over = Sur ce plateau, la partie est déjà finie.
record-move = Coup { $number }, « { $found } » : { $why }
    .unreadable = Ce n’est pas un coup.
    .mixed = Il mélange deux notations.
    .out-of-turn = C’est à l’autre camp de jouer.
    .captures = Il en capture { $count }.
    .landing = Sa dernière graine tombe ailleurs.
    .numbered = Son numéro devrait être { $expected }.
record-goes-on = La partie finit ici. Le relevé a encore { $count ->
        [one] 1 coup
       *[other] { $count } coups
    } : { $moves }
record-ambiguous = On peut le lire de plusieurs façons. Écris les coups en lettres, ou termine un plateau par -S ou -N.
record-too-large = C’est plus gros que { $megabytes } Mo.
record-not-text = Ce fichier ne se lit pas comme du texte. Enregistre-le en UTF-8.
record-empty = Il n’y a pas de partie là-dedans.
record-too-long = Il y a plus de coups qu’un lien ne peut en contenir.
record-unclosed = « { $found } » n’est jamais refermé.
record-repeated-tag = « { $found } » est donné deux fois, différemment.
record-variant = C’est une partie de « { $found } », pas d’Oware Abapa.
record-board = « { $found } » n’est pas un plateau. Il faut 12 trous, 2 greniers, et S ou N pour qui joue.
record-row = Il faut 6 trous par rangée, et l’une en a { $count }.

## Mancala's rules page

rules-shown = Voici les règles « { $rules } ».
rule-sow = Semer
    .says =
        Prends toutes les billes d’un de tes trous et sème-les une à une, { $direction ->
           *[anticlockwise] dans le sens inverse des aiguilles d’une montre
            [clockwise] dans le sens des aiguilles d’une montre
        }. Ton grenier en reçoit une, mais pas l’autre.{ $lifted ->
           *[other] {""}
            [first] {" "}La première retourne dans le même trou, sauf si elle est seule.
        }
rule-lap = Le tour complet
    .says =
        { $lifted ->
           *[other] Si tu fais le tour complet, le trou de départ en reçoit une aussi.
            [skipped] Si tu fais le tour complet, saute le trou de départ.
        }
rule-evens = Nombres pairs
    .says = Si ta dernière bille fait un nombre pair dans un trou de l’autre rangée, prends ce trou.
rule-relay = Semer encore
    .says =
        Si ta dernière bille tombe dans un trou qui a déjà des billes, d’un côté ou de l’autre, prends-les toutes et sème encore.{ $evens ->
           *[no] {""}
            [yes] {" "}Mais un nombre pair dans l’autre rangée est capturé.
        }
rule-extra-turn = Tour bonus
    .says = Si ta dernière bille tombe dans ton grenier, tu rejoues.
rule-capture = Capturer
    .says =
        Si ta dernière bille tombe dans un de tes trous vides, mets les billes d’en face dans ton grenier. { $capture ->
           *[facing] Ta bille reste là où elle est tombée.
            [both] Ta bille part avec elles. S’il n’y a rien à prendre, elle reste.
            [always] Ta bille y va aussi, même s’il n’y a rien à prendre.
        }
picture-from = Départ
picture-last = Arrivée
picture-take = Prends
picture-lift = Ramasse
picture-again = Rejoue !
picture-yours = Le tien
picture-theirs = Le sien
rule-sets = Règles au choix
four-tips = Quatre astuces
tip-watch = Ouvre l’œil
    .about = Cherche les tours bonus, les captures et les coups qui les empêchent.
tip-prepare = Prépare
    .about = Prépare des trous qui finiront dans ton grenier au prochain tour.
tip-threaten = Menace
    .about = Oblige ton adversaire à fuir une capture.
tip-last = Fais des réserves
    .about = Garde des billes dans ta rangée jusqu’à en avoir plus de la moitié au grenier.

## Mancala's lessons

lesson-sowing = Semer
    .task = Touche un de tes trous : ses billes sont semées une à une. Joue le trou 6, près de ton grenier.
    .praise = Une bille est dans ton grenier. À la fin, le grenier le plus rempli gagne.
    .retry = Voilà, tu sèmes ! Essaie le trou 6, près de ton grenier.
lesson-extra-turn = Le tour bonus
    .task = Si ta dernière bille tombe dans ton grenier, tu rejoues. Quel trou fait ça ?
    .praise = Quatre billes, à quatre pas du grenier. Tour bonus !
    .retry = Compte les pas jusqu’à ton grenier. Il faut juste autant de billes dans le trou.
lesson-capture = La capture
    .task = Si ta dernière bille tombe dans un de tes trous vides, tu prends celles d’en face. Captures-en sept !
    .praise = Sept billes au grenier. Celle qui les a prises reste dans son trou.
    .retry = Ton trou 4 est vide. Quel trou y envoie sa dernière bille ?
lesson-lap = Le tour complet
    .task = Un gros tas fait le tour du plateau. Joue le trou aux 13 billes, et regarde ce qu’il saute.
    .praise = Il a sauté l’autre grenier et le trou de départ. Ce trou finit toujours vide.
    .retry = Joue le plus gros tas, celui de 13 billes.
lesson-end = La fin
    .task = Dès qu’une rangée est vide, c’est fini. Joue ta dernière bille.
    .praise = Chacun ramasse ce qui reste dans sa rangée. Tu gagnes 25 à 23 !
    .retry = Joue ta dernière bille.
lesson-watch = Astuce A : surveille tout
    .task = Ton adversaire va capturer quatre de tes billes. Trouve le coup qui l’en empêche.
    .praise = Tu les as mises à l’abri. C’est le seul coup gagnant.
    .retry = Sa bille seule, près de ton grenier, irait en face de ton trou 5. Sauve ces billes !
lesson-prepare = Astuce B : prépare un tour bonus
    .task = Aucun trou ne donne encore de tour bonus. Trouve le coup qui en prépare un.
    .praise = Le trou 4 a trois billes, à trois pas du grenier. C’est le seul coup gagnant.
    .retry = Le trou 4 est à trois pas du grenier. Comment lui ajouter une bille ?
lesson-threaten = Astuce C : menace
    .task = Trouve le coup qui menace de capturer trois billes au prochain tour.
    .praise = Le trou 5 vise ton trou 6, qui est vide : danger en face ! C’est le seul coup gagnant.
    .retry = Pour capturer, il faut un trou vide. Vide celui où tomberait ta bille seule.
lesson-last = Astuce D : garde des réserves
    .task = Si ta rangée se vide, ton adversaire garde un gros tas. Oublie le tour bonus et fais durer tes billes.
    .praise = Trois billes seules te donnent le plus de petits coups. C’est le seul coup gagnant.
    .retry = Garde tes trois billes dans ta rangée, chacune dans son trou.
lesson-mangala-first = La première reste
    .task = Au Mangala, la première bille retourne dans son trou. Si la dernière tombe dans ton grenier, tu rejoues. Quel trou fait ça ?
    .praise = Une est restée, trois ont avancé. Une bille seule avance, tout simplement.
    .retry = Une bille reste. Cherche un trou à trois pas du grenier.
lesson-mangala-evens = Nombres pairs
    .task = Si ta dernière bille fait un nombre pair en face, tu prends ce trou. Captures-en six !
    .praise = Cinq et une font six : elles sont à toi.
    .retry = Quel trou finit sur ses cinq billes ?
lesson-mangala-capture = Le trou vide
    .task = Si ta dernière bille tombe dans un de tes trous vides, prends-la avec celles d’en face. Captures-en sept !
    .praise = Six vont au grenier, avec celle qui les a prises.
    .retry = Ton trou 4 est vide. N’oublie pas que la première reste.
lesson-mangala-end = Finir en premier
    .task = Celui qui vide sa rangée en premier prend tout ce qui reste. Joue ta dernière bille.
    .praise = Ses sept billes sont à toi. Tu gagnes 26 à 22 !
    .retry = Joue ta dernière bille.

## Oware

oware = Oware
    .about = Aussi appelé awalé : le mancala d’Afrique de l’Ouest et des tournois. Capture par 2 ou par 3.
oware-aim = Les six trous éclairés sont à toi. Chacun a quatre graines au départ. Captures-en plus que ton adversaire : 25 suffisent.
oware-sow = Prends toutes les graines d’un de tes trous et sème-les une à une, dans le sens inverse des aiguilles d’une montre. Aucune ne va dans un grenier. Si tu fais le tour complet, saute le trou de départ.
oware-capture = Si ta dernière graine tombe dans l’autre rangée et y fait un tas de 2 ou 3, prends-le. Prends aussi les tas juste avant, tant qu’ils sont dans cette rangée et ont 2 ou 3 graines.
oware-slam = Ne prends pas tout
    .says = Un coup qui prendrait toutes les graines de l’autre rangée s’appelle un grand chelem. Tu peux le jouer, mais il ne capture rien.
oware-feed = Nourris une rangée vide
    .says = Si l’autre rangée est vide, tu dois jouer un trou qui l’atteint.
oware-end = La partie s’arrête quand un grenier a 25 graines ou plus, quand un joueur ne peut pas jouer à son tour, ou quand une position revient. Chacun ramasse alors sa rangée, et le grenier le plus rempli gagne.
oware-names = Autres noms
    .list = Awalé, Ayo, Wari, Ouril, Warri, Awari
    .about = Il porte bien des noms en Afrique de l’Ouest et aux Antilles. Voici les règles de tournoi, dites Abapa.

## Oware's lessons

lesson-oware-sowing = Semer
    .task = Touche un de tes trous : ses graines sont semées une à une. Joue le trou 6, près de ton grenier.
    .praise = Rien dans ton grenier. À Oware, seules les graines capturées y vont.
    .retry = Voilà, tu sèmes ! Essaie le trou 6, près de ton grenier.
lesson-oware-capture = Par deux ou par trois
    .task = Si ta dernière graine fait un tas de 2 ou 3 en face, tu le prends. Captures-en deux !
    .praise = Ta graine a fait un tas de deux : il est à toi.
    .retry = Quel trou envoie sa dernière graine sur la graine seule d’en face ?
lesson-oware-chain = Plusieurs d’un coup
    .task = Tu prends aussi les tas de 2 ou 3 juste avant ta dernière graine. Captures-en sept !
    .praise = Deux, trois et deux : trois trous d’un coup.
    .retry = Ta dernière graine doit aller au trou 3 d’en face.
lesson-oware-slam = Ne prends pas tout
    .task = Un coup qui prendrait toute l’autre rangée ne prend rien. Trouve celui qui capture.
    .praise = Tu en as pris deux, et il reste de quoi jouer en face.
    .retry = Vise la graine seule d’en face, sans toucher à l’autre trou.
lesson-oware-feed = Nourrir
    .task = L’autre rangée est vide : tu dois lui donner une graine. Joue le trou qui l’atteint.
    .praise = Le jeu continue. Si tu n’avais pas pu la nourrir, c’était fini.
    .retry = Compte les pas jusqu’en face.
lesson-oware-end = La fin
    .task = À 25 graines au grenier, la partie s’arrête. Tu en as 23. Termine !
    .praise = Chacun ramasse ce qui reste dans sa rangée. Tu gagnes 28 à 20 !
    .retry = Fais un tas de 2 au trou 3 d’en face.

## The cube

cube = Le cube
cube-unfolded = Le cube déplié
cube-far-side = face cachée
find-ant = Voir la fourmi
show-map = Carte
show-cube = Cube
setting-flat = Cube déplié, à plat
setting-map = Carte à côté du cube 3D

## CuAnt

cuant = CuAnt
    .about = Guide une fourmi sur un cube avec des pions de couleur.
    .puzzle = On peut gagner avec ce sac. Pose les 37 pions.
cuant-rules =
    { $rules ->
        [classic] Classique
        [loose] Souple
        [walk] Au hasard
       *[house] Règles maison
    }
    .about =
        { $rules ->
            [classic] Le rouge va à gauche, le jaune tout droit, le vert à droite, le bleu où tu veux.
            [loose] Le rouge et le vert vont aussi tout droit. C’est plus facile.
            [walk] De la chance, pion après pion. Qui ne peut plus jouer a perdu.
           *[house] Choisis toi-même les directions, le sac et la main.
        }
colour =
    { $colour ->
        [red] rouge
        [yellow] jaune
        [green] vert
       *[blue] bleu
    }
    .title =
        { $colour ->
            [red] Rouge
            [yellow] Jaune
            [green] Vert
           *[blue] Bleu
        }
turn =
    { $turn ->
        [left] à gauche
       *[straight] tout droit
        [right] à droite
    }
    .place =
        { $turn ->
            [left] de gauche
           *[straight] de devant
            [right] de droite
        }
any-way = où tu veux
step = { $colour } { $turn }
step-blocked = { $step }, bloqué
so-many =
    { $count ->
        [one] { $count } { $colour }
       *[other] { $count } { $colour }s
    }
no-pegs = rien
pegs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
score = Score
score-of = sur { $total }
score-out-of = { $score } sur { $total }
bag = Sac
your-hand = Ta main : { $pegs }
hand-number = Main { $number }
player = Joueur { $player }
player-count = { $count } joueurs
best-none = Pas de record
best-clean = Record : { $clean }
best-helped = Record : { $helped } avec aide
best-both = Record : { $clean } ({ $helped } avec aide)
choose-a-peg = Touche un pion en bas pour guider la fourmi.
guide-colour = { $colour } : { $ways }. Essaie !
guide-blocked = Joue d’abord un autre pion.
which-way = Où va le { $colour } ? Choisis une flèche.
peg-went =
    { $colour } { $turn }{ $edge ->
        [yes] , par-dessus le bord
       *[no] {""}
    }.
players-turn = Au tour du joueur { $player }.
in-hand = En main : { $pegs }.
you-drew = Tu pioches { $pegs }.
pegs-to-go = Encore { pegs }.
beside =
    { $turn ->
        [left] À gauche
       *[straight] Devant
        [right] À droite
    } : { $free ->
        [yes] libre
       *[no] pris
    }{ $edge ->
        [yes] , par-dessus le bord
       *[no] {""}
    }.
cuant-read-out = Score : { $score } sur { $total }. La fourmi est en { $slot }. { $around } Main : { $hand }. Sac : { $bag }.
not-in-hand = Il n’y a pas de pion { $colour } dans la main.
wrong-way = Un pion { $colour } ne va pas { $turn }.
way-taken = Le { $colour } ne peut pas aller { $turn } : la case est prise.
no-peg-goes = Aucun pion de ta main ne va { $turn }.
slot-taken = Cette case est prise.
cannot-go =
    { $colour } bloqué : { $count ->
        [one] la case { $places } est prise
       *[other] les cases { $places } sont prises
    }.
place-them-all = Tout poser
let-it-run =
    { $running ->
        [yes] Arrêter
       *[no] Laisser faire
    }
cuant-key-arrows = Poser un pion à gauche, tout droit ou à droite
cuant-key-numbers = Choisir ce pion de la main

## CuAnt's plan and coach

plan = Plan
plan-back = Reculer
plan-drop = Oublier le plan
plan-place = Poser
plan-blank = Essaie tes pions. Rien ne compte avant de toucher Poser.
plan-so-far = Plan : { $steps }.
plan-whole = Toute la main passe ! Pose-la, ou recule.
plan-walls-in = La main passe, mais elle enferme la fourmi. Tu recules ?
plan-stuck = Plus de place pour { pegs }. Tu recules ?
plan-goes-on = Ensuite : { $steps }.
peg-in-plan = Chaque pion { $colour } de ta main est déjà dans le plan.
cuant-hint = Essaie { $steps }.
hint-no-order = Impossible de poser toute la main.
hint-is-blind = L’indice ne voit pas dans le sac.
warning = Attention ! Après { $step }, { $trouble }. Rejoue-le pour confirmer.
warning-strands = il te restera { pegs } sans place
warning-cramped =
    la fourmi a { $room ->
        [one] { $room } case libre
       *[other] { $room } cases libres
    } pour { $pegs ->
        [one] { $pegs } pion
       *[other] { $pegs } pions
    }

## CuAnt's endings and challenges

cuant-won =
    { $players ->
        [1] Tu as gagné !
       *[other] Tout le monde gagne !
    }
bag-is-empty = Le sac est vide, après { pegs }.
stuck-after = Impasse après { pegs }.
medal =
    { $medal ->
       *[bronze] Médaille de bronze !
        [silver] Médaille d’argent !
        [gold] Médaille d’or !
    }
    .next =
        Encore { $count } pour { $medal ->
           *[bronze] le bronze
            [silver] l’argent
            [gold] l’or
            [cup] la coupe
        }.
player-loses = Le joueur { $player } est bloqué : il perd.
walled-in = La fourmi est coincée de tous les côtés.
new-high-score = Nouveau record !
new-bag = Nouveau sac
same-bag = Même sac
send-score = Envoyer ton score
summary-won = Gagné
summary-player-lost = Le joueur { $player } a perdu
score-to-beat =
    Score à battre : { $beat }{ $helped ->
        [yes] {" "}(avec aide)
       *[no] {""}
    }
challenge-beaten =
    { $helped ->
        [yes] Tu remportes le défi, avec aide.
       *[no] Tu remportes le défi !
    }
challenge-matched = Tu as fait aussi bien !
challenge-lost = Le défi tient toujours.
challenge-scores =
    Toi { $score }, ton ami { $beat }{ $helped ->
        [yes] {" "}avec aide
       *[no] {""}
    }.
challenge-answered =
    Ton ami a fait { $beat }{ $helped ->
        [yes] {" "}avec aide
       *[no] {""}
    }, et toi { $yours }.
share-challenge = Défi
    .about = Le même sac et ton score à battre, sans tes coups.
    .message =
        { $score ->
            [0] Essaie ce sac de CuAnt !
           *[other]
                J’ai fait { $score } à CuAnt{ $helped ->
                    [yes] , avec aide
                   *[no] {""}
                }. Feras-tu mieux ?
        }

## A new game of CuAnt

players = Joueurs
    .what = joueurs
starting-pegs = Pions de départ
start-usual = Habituels
start-same = Comme avant
start-on-cube = Sur le cube
start-first = Touche une case pour le premier pion de départ.
start-second = Touche une case voisine. La fourmi partira de là.
keep-start = Garder ce départ
deal-winnable = Tirer un sac qui peut gagner
no-winnable-bag = Aucun sac gagnant n’a été trouvé avec ces règles.
deal-failed = Impossible de chercher un sac. Recharge la page.
hand-size = Pions par main
    .what = pions par main
pegs-of-colour = pions { $colour }s
may-go = { $colour } peut aller { $turn }
bad-bag-size = Le sac doit contenir de 1 à { $most } pions, pas { $count }.
bad-hand-size = Une main ne peut pas avoir { pegs }.
house-colour =
    { $count ->
        [one] { $count } { $colour }
       *[other] { $count } { $colour }s
    } ({ $ways })
house-summary = { $colours } ; main de { $hand }

## CuAnt's links

cuant-move-form = une couleur (r, y, g ou b), puis une direction (l, s ou r)
expected-ways = une ou plusieurs lettres parmi l, s et r
expected-start = deux cases voisines comme F8F5
link-pegs = Le total de « pegs » doit être entre 1 et { $most }.
link-deal = « deal » est abîmé, coupé ou fait pour d’autres règles. Redemande le lien.
link-bag-letters = « bag » ne peut contenir que les lettres r, y, g et b.
link-bag-and-deal = « bag » et « deal » se contredisent : donnes-en un seul.
link-no-order = Il manque l’ordre des pions : donne « bag » ou « deal ».
link-contents = « { $key } » contient { $found } pions rouges, jaunes, verts et bleus, mais il en faut { $wanted }.

## CuAnt's review

cuant-ladder = Finis la piste avec les pions montrés. Réussi : { $solved } sur { $total }.
    .next = Jouer le niveau { $number }
level-number = Niveau { $number }
chapter =
    { $number ->
       *[1] La fourmilière
        [2] La prairie
        [3] Le jardin
        [4] La mare
        [5] Le verger
        [6] La forêt
        [7] La grotte
        [8] La montagne
        [9] Le sommet
    }
to-come =
    { $any ->
        [yes] À venir
       *[no] Une seule main
    }
level-task = Pose tout : encore { pegs }.
level-stuck = Impasse : il reste { pegs }.
level-no-way = Tu ne peux plus tout poser. Annule un pion ou deux.
level-solved = Réussi ! Tout est posé.
chart-score = Score en Classique
    .empty = Finis une partie pour le voir.

review-looking = Je fouille le sac…
review-winnable = Ce sac pouvait gagner : les { $total } pions passent.
review-unwinnable = Ce sac ne pouvait pas gagner. Il permettait { $best } au plus.
review-at-least = Ce sac permettait au moins { $best }, et peut-être plus.
review-nothing-lost = Aucun de tes coups n’a gâché ça.
review-lost-at =
    { $win ->
        [yes] La victoire
       *[no] Ce score
    } { $proven ->
        [yes] a filé
       *[no] a sans doute filé
    } au pion { $number }, { $step }.
review-bad-luck = Sans doute la malchance : rien ne semblait vraiment mieux.
review-bad-choice =
    { $certain ->
        [yes] Mauvais choix : tu pouvais voir que { $step } valait mieux.
       *[no] Sans doute un mauvais choix : { $step } semblait mieux, même sans voir le sac.
    }
review-here =
    { pegs } { $count ->
        [one] posé
       *[other] posés
    }. Main : { $pegs }.
review-possible =
    { $proven ->
        [yes] Encore possible : { $score }.
       *[no] Encore possible : au moins { $score }.
    }
trail-mine = Ma piste
trail-winning = Piste gagnante
trail-best = Meilleure piste
peg-number = Pion { $number }
try-from-peg = Reprendre au pion { $number }

## CuAnt's rules page

rule-colours = Les couleurs guident
    .says = Chaque pion va sur une case libre à côté de la fourmi, et sa couleur dit laquelle. Le sac contient 8 rouges, 8 jaunes, 8 verts et 13 bleus.
colour-goes = { $colour } : { $ways }
rule-hand = Ta main
    .says = Pioche quatre pions et joue-les dans l’ordre que tu veux. Tu ne repioches qu’après avoir posé les quatre. Les pions fantômes montrent où tu peux aller, et Plan te laisse d’abord essayer toute ta main.
rule-edge = Par-dessus le bord
    .says = La piste passe d’une face à l’autre. Après chaque pion, le cube tourne : la fourmi regarde vers le haut, et sa gauche est ta gauche.
other-ways = Autres façons de jouer

## CuAnt's lessons. $flat is whether the cube is shown unfolded.

lesson-yellow-red = Jaune, puis rouge
    .task = Les pions guident la fourmi. Le jaune l’envoie tout droit, le rouge à sa gauche. Joue jaune, puis rouge.
    .praise = Tout droit, puis à gauche. Chaque pion posé rapporte un point.
    .retry = Tu as joué le rouge d’abord. Commence par le jaune.
lesson-green-blue = Vert et bleu
    .task = Le vert va à droite. Le bleu va où tu veux. Joue le vert, puis envoie le bleu à gauche.
    .praise = Le bleu peut te tirer d’affaire : pense à le garder.
    .retry = Joue d’abord le vert. Puis touche la flèche bleue vers la gauche.
lesson-edge = Par-dessus le bord
    .task = La fourmi peut passer tous les bords du cube. Joue les trois pions jaunes.
    .praise = La piste peut courir sur les six faces.
    .retry = Joue les trois pions jaunes.
lesson-turning = Pourquoi le cube tourne
    .task = À chaque pion, le cube tourne : la fourmi regarde en haut, et sa gauche est ta gauche. Joue trois pions pour voir.
    .praise =
        { $flat ->
            [yes] La carte tourne aussi : la face où est la fourmi reste au milieu.
           *[no] Fais glisser le cube pour l’explorer, et reviens avec « Voir la fourmi ».
        }
    .retry = Joue les trois pions.
lesson-order = L’ordre compte
    .task = Tu ne repioches que si ta main est vide. Trouve un ordre pour poser les quatre pions. Plan te permet d’essayer.
    .praise = Trois fois à gauche, et tu heurtais la piste. Prévois toute ta main avant de jouer.
    .retry = Trois fois à gauche, et tu heurtes la piste. Mets le vert entre deux rouges.
lesson-room = Garde de la place
    .task = Trois pions bleus arrivent, un par un. Un chemin est sans issue. Regarde bien, puis pose-les.
    .praise = Va où il y a de la place, et tout le sac peut passer. Tu sais jouer à CuAnt !
    .retry = La fourmi s’est coincée : il n’y avait que deux cases libres par là.
