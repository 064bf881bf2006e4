### Spanish. Model-written, from en.ftl.

## The app

app-name = Pegs & Pits
app-title = Pegs & Pits: CuAnt, Mancala y Oware
page-title = { $title } · Pegs & Pits
unofficial = CuAnt™ y Culica® pertenecen a Culica Ltd. Esta app no es oficial.
no-account = Sin cuentas ni rastreo: tus partidas se guardan solo en este dispositivo.
notices = Avisos
not-saving = No se guarda: memoria llena o bloqueada. Puedes seguir jugando.
make-room = Liberar espacio
was-removed = Esta partida se quitó, así que no está guardada.
    .save = Guardarla otra vez
stored-damaged = Algunos datos guardados están dañados. Quedan apartados, sin borrar.
stored-newer = Algunos datos guardados son de una versión más nueva. Quedan apartados, sin borrar.
update-ready = Hay una versión nueva.
update = Actualizar
later = Más tarde
ready-offline = Ya puedes jugar sin conexión
fetching = Preparando la mesa…
    .stalled = Está tardando más de lo normal. Revisa tu conexión.
not-fetched = No se pudo cargar esta página
    .advice = Revisa tu conexión. Tus partidas guardadas están a salvo.
    .replaced = Esta página es de una versión anterior. Recarga para tener la nueva. Tus partidas guardadas están a salvo.
install = Instalar
install-on-ios = Toca Compartir y luego «Añadir a pantalla de inicio» o «Agregar a Inicio».
    .copy = Copiar mis partidas
    .copied =
        { $done ->
            [yes] Copiadas.
           *[no] No se han podido copiar. Expórtalas en Ajustes e importa ese archivo en la app.
        }
    .open =
        { $games ->
            [yes] Abre la app y toca «Traer mis partidas».
           *[no] Abre la app desde la pantalla de inicio.
        }

## The loading and crash screens. boot.js reads these itself, so each is one line of plain text.

shell-needs = Los juegos necesitan Safari 16.4, Chrome 108, Firefox 121 o una versión posterior.
shell-trouble = Algo salió mal
shell-too-old = Este navegador es demasiado antiguo.
shell-no-wasm = Los juegos necesitan WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
shell-not-loaded = No se pudieron cargar los juegos. Revisa tu conexión. Tus partidas guardadas están a salvo.
shell-crashed = La app se detuvo, pero tu partida está guardada. Recarga para seguir.
shell-reload = Recargar

## Small words

ok = Aceptar
open = Abrir
close = Cerrar
cancel = Cancelar
keep = Guardar
remove = Quitar
start = Empezar
play = Jugar
    .replay = Ver
next = Siguiente
skip = Saltar
back = Atrás
forward = Adelante
home = Inicio
menu = Menú
options = Opciones
rules = Reglas
link = Enlace
result = Resultado
fewer = Menos { $what }
more = Más { $what }
and = { $first } y { $last }
or = { $first } o { $last }
then = { $before }, luego { $next }
sentence = { $words }.
thinking = Pensando…
try-again = Otra vez
game-over = Se acabó la partida.

## Dates

weekday =
    { $day ->
        [0] lunes
        [1] martes
        [2] miércoles
        [3] jueves
        [4] viernes
        [5] sábado
       *[6] domingo
    }
weekdays-short = lu ma mi ju vi sá do
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
day-and-month = { $day } de { $month }
whole-day = { $weekday } { $date }
month-and-year = { $month } de { $year }
bad-date = una fecha es un día real, de 1970 en adelante, escrito como 2027-01-31

## The home page

learn-game = Aprender { $game }
play-game = Jugar a { $game }
play-a-friend = Jugar con alguien
today = Hoy
carry-on = Continuar
see-all = Ver todas ({ $count })
today-puzzle =
    { $solved ->
        [yes] ✓ { $game } resuelto
       *[no] { $game } por resolver
    }
today-streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha de { $count } día
       *[other] { $count } días seguidos
    }
best-streak = Récord: { $count }
open-a-link = Abrir un enlace
broken-link = No se puede abrir este enlace
    .advice = Todo lo tuyo sigue igual. Pide el enlace otra vez o pégalo aquí.

## Daily puzzles

daily-puzzle = Reto diario
daily-puzzles = Retos diarios
puzzles = Retos
puzzle-for = Reto del { $day }
next-puzzle = Siguiente reto
puzzle-open =
    { $solved ->
        [yes] Repetir { $game }
       *[no] Resolver { $game }
    }
puzzle-solved =
    { $helped ->
        [yes] Resuelto con ayuda
       *[no] Resuelto
    }
puzzle = Reto
more-puzzles = Más retos
your-rating = Tu destreza: { $rating }
rating-changed =
    Tu destreza: { $rating } ({ $up ->
        [yes] +
       *[no] −
    }{ $change })
progress-of = Tu progreso en { $game }
chart = De { $first } el { $from } a { $last } el { $to }
chart-rating = Destreza en los retos
    .empty = Prueba un reto para medirla. Solo cuenta el primer intento, y pedir pista es fallar.
chart-accuracy = Precisión, de 0 a 100
    .empty = Repasa una partida terminada para verla.
puzzle-failed = No se pudo crear el reto. Prueba a recargar la página.
daily-heading =
    { $today ->
        [yes] Hoy, { $day }
       *[no] { $day }
    }
daily-too-early = Los retos de ese día aún no han salido. Estos son los de hoy.
daily-level = Nivel { $level } de 7
past-days = Días anteriores
earlier-month = Mes anterior
later-month = Mes siguiente
day-solved =
    de { $month }, { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }

## Saved games and scores

games-and-scores = Partidas y resultados
no-games = Aún no hay partidas. Aquí se guardarán todas las que juegues y tus resultados.
pick-a-game = Elige un juego
figure-games =
    { $count ->
        [one] partida terminada
       *[other] partidas terminadas
    }
figure-puzzles =
    { $count ->
        [one] reto resuelto
       *[other] retos resueltos
    }
figure-streak =
    { $count ->
        [one] día seguido
       *[other] días seguidos
    }
in-progress-count = En curso ({ $count })
finished-count = Terminadas ({ $count })
show-more = Ver más
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
with-help = Con ayuda
kept-apart = Guardada aparte
    .why = Guardada aparte: tiene otras jugadas
awaited-move = Te toca
awaited-friend = Esperando a tu rival
clear-out = Quitar varias…
remove-warning =
    { $count ->
        [one] ¿Quitar esta partida?
       *[other] ¿Quitar partidas?
    }
    .about = Puedes deshacerlo mientras no cierres ni recargues la página.
    .agree = Sí, quitar
remove-extent = Cuáles
    .all = Todas ({ $count })
    .older =
        { $count ->
            [one] Todas menos la última
           *[other] Todas menos las { $count } últimas
        }
keep-scores =
    { $count ->
        [one] Conservar su resultado
       *[other] Conservar sus resultados
    }
removed-games =
    { $count ->
        [one] Partida quitada.
       *[other] { $count } partidas quitadas.
    } { $scores ->
        [yes] Tus resultados siguen igual.
       *[no] {""}
    }
kept-scores =
    { $count ->
        [one] Aún cuenta { $count } partida quitada.
       *[other] Aún cuentan { $count } partidas quitadas.
    }
    .forget = Borrar esos resultados
removed-scores =
    { $count ->
        [one] { $count } resultado borrado.
       *[other] { $count } resultados borrados.
    }
scores-of = { $game }: { $rules }
histogram = Partidas por puntos. { $bars }
histogram-bar =
    { $score }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
histogram-legend =
    { $helped ->
        [yes] Partidas por puntos. Las de rayas, con ayuda.
       *[no] Partidas por puntos.
    }
record-of = Historial de { $game }
record-against = Contra
record-won = Ganadas
record-drawn = Empates
record-lost = Perdidas
rivals = { $first } contra { $second }
rival =
    { $name }{ $uneven ->
        [yes] , inicio desigual
       *[no] {""}
    }{ $helped ->
        [yes] , con ayuda
       *[no] {""}
    }

## Settings and the backup

settings = Ajustes
settings-playing = Juego
setting-coach = Entrenador: señala ocasiones y peligros (cuenta como ayuda)
setting-sound = Sonido y vibración
setting-keys = Atajos con letras y números
setting-theme = Aspecto
theme =
    { $theme ->
        [light] Claro
        [dark] Oscuro
       *[system] Sistema
    }
setting-language = Idioma
    .browser = El del navegador
language-not-fetched = No se pudo cargar ese idioma. Revisa tu conexión.
language-after-update = Ese idioma llega con la nueva versión. Pulsa «{ update }».
backup = Copia de seguridad
    .about = Tus partidas, resultados y ajustes en un archivo. Al importar, se suman a lo que hay y no se borra nada.
    .aside =
        { $count ->
            [one] Hay { $count } elemento apartado
           *[other] Hay { $count } elementos apartados
        }, sin leer. Al exportar se incluye todo.
export = Exportar
export-saving = Se está guardando tu copia.
export-refused = Este navegador no dejó guardar el archivo.
import = Importar
protect = Pedir al navegador que conserve mis partidas
    .answer =
        { $granted ->
            [yes] El navegador conservará tus partidas aunque le falte espacio.
           *[no] El navegador puede borrar tus partidas si le falta espacio. Expórtalas de vez en cuando.
        }
keep-safe = Proteger mis partidas
    .why =
        { $ios ->
            [yes] Safari borra tus partidas si no vuelves en una semana. Guarda una copia o instala la app.
           *[no] Este navegador puede borrar tus partidas. Una copia las protege.
        }
fetch-games = Traer mis partidas
    .why = ¿Ya jugabas en el navegador? Trae aquí tus partidas.
    .none = No hay partidas copiadas. En el navegador, toca Instalar y luego «Copiar mis partidas». O importa una copia.
import-nothing-new =
    { $kept ->
        [yes] No se tomó nada de esa copia.
       *[no] Todo lo de esa copia ya está aquí.
    }
import-left-out =
    { $count ->
        [one] No cupo su partida más antigua. Si estaba terminada, su resultado cuenta.
       *[other] No cupieron sus { $count } partidas más antiguas. Los resultados de las terminadas cuentan.
    }
import-kind = En la copia
    .games = Partidas
    .scores = Resultados de partidas quitadas
    .puzzles = Retos resueltos
    .settings = Ajustes
    .others = Lecciones y lo demás
import-column = Nuevo: no lo tenías, o es mejor que lo tuyo. Tuyo: se queda lo tuyo, por ser una partida más avanzada, una solución mejor o un ajuste propio. Igual: ya estaba aquí.
    .taken = Nuevo
    .kept = Tuyo
    .skipped = Igual
import-settings = Usar los ajustes de la copia
import-done =
    Importaste { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $others ->
        [one] { $others } elemento más
       *[other] { $others } elementos más
    }.
import-refused = { $why } No se cambió nada.
import-too-large = Ese archivo pasa de { $megabytes } MB: es demasiado grande para ser una copia.
import-unreadable = No se pudo leer ese archivo.
import-not-text = Ese archivo no es una copia de Pegs & Pits: no es texto.
import-newer = Esa copia es de una versión más nueva. Actualiza primero la app.
import-broken =
    Ese archivo no es una copia completa de Pegs & Pits: { $how ->
        [cut-short] se corta
        [value] falta un valor o es de otro tipo
       *[syntax] deja de ser JSON
    } en la línea { $line }, carácter { $column }.
import-foreign = Ese archivo no es una copia completa de Pegs & Pits: hay un error en «app» o en «version».
import-bad-name = Ese archivo no es una copia completa de Pegs & Pits: hay un nombre dañado en «notes» o en «aside».
import-bad-score = Ese archivo no es una copia completa de Pegs & Pits: hay un resultado dañado en «scores».
import-bad-game = La partida { $number } de la copia está dañada. { $why }
import-bad-id = Su identificador o su sala tiene demasiados caracteres, o alguno que no es letra ni cifra.
import-full = La memoria del dispositivo está llena o bloqueada. Prueba a quitar algunas partidas.

## Links. A word in quotation marks is a key, and is never translated.

link-too-long = Este enlace es demasiado largo: el límite es de { $most } caracteres.
link-no-game = En este enlace no hay ningún juego: le falta una parte como #/mancala.
link-unknown-game = Aquí no hay ningún juego llamado «{ $game }».
link-repeated = «{ $key }» aparece dos veces, con valores distintos.
link-bad-value = «{ $key }» debe ser { $expected }, no «{ $found }».
link-long-name = «{ $key }» es demasiado largo. { $why }
link-late-resignation = «resigned» no puede estar bien: las jugadas ya habían terminado la partida.
link-unreadable-move = La jugada { $number } de «moves» es «{ $found }», pero una jugada es { $form }.
link-numbering = En «moves» aparece { $found }, que puede ser un número de hoyo o cifras sueltas. Añade «numbering»: twelve si los hoyos de Norte van del 7 al 12, thirteen si van del 8 al 13, u own si cada cifra es una jugada.
link-no-such-pit = La jugada { $number } de «moves» es { $found }, pero le toca a { $name }, y con este «numbering» sus hoyos van del { $first } al { $last }.
input-utf-16 = Esto parece UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8.
input-many-links = Aquí hay más de un enlace. Pon cada uno en su línea.
export-other-game = OGN solo guarda partidas de Oware.
link-illegal-move = La jugada { $number } de «moves» no es posible. { $why }
expected-one-of = uno de estos valores: { $names }
expected-number = un número del { $least } al { $most }
expected-date = una fecha como 2027-01-31
expected-place = una línea y un número de jugadas de esa línea, como 0.4
link-side-line = La variante { $number } de «lines» no se puede jugar.
expected-token = un texto de 1 a 24 letras y cifras
expected-secret = el código de 32 letras y cifras de una invitación
expected-counts = una serie de cantidades como { $example }
long-name = Un nombre puede tener hasta { $most } caracteres.

## Any table

undo = Deshacer
    .removal = Deshacer
redo = Rehacer
hint = Pista
hint-failed = No se pudo dar una pista. Prueba a recargar la página.
moves = Jugadas
no-moves = Aún no hay jugadas.
start-position = Inicio
pause = Pausa
latest = Última
looking-back = Antes: { $status }
play-from-here = Jugar aquí
new-game = Nueva partida
replay-from-start = Ver desde el principio
review-this-game = Repasar esta partida
say-position = Decir la posición
how-to-play = Cómo se juega
refused-looking-back = Estás viendo una jugada anterior. Toca «Última» para seguir.
refused-your-turn = Te toca a ti.
refused-computers-turn = Espera un momento: le toca al robot.
refused-friends-turn = Le toca a tu rival.
refused-not-now = Ahora no se puede.
refused-too-long = Una partida puede tener como mucho { $most } jugadas. Ríndete o empieza otra.
help-warning = ¿Jugar con ayuda?
    .about =
        { $stake ->
           *[clean-score] Esta partida se marcará «con ayuda» y su resultado contará aparte de los demás.
            [rating] Este reto contará como fallado y tu destreza bajará un poco.
        }
    .keep = No, seguir así
    .agree =
        { $help ->
            [hint] Sí, dame una pista
            [undo] Sí, deshacer
            [rewind] Sí, jugar desde aquí
            [review] Sí, repasar
            [play-on] Sí, seguir jugando
           *[analysis] Sí, analizar
        }
result-aside = Ver la mesa
result-helped = Tuviste ayuda: este resultado cuenta aparte.
played-on = Esa partida ya tiene su resultado. Esta es otra, con ayuda.
    .mark = Otra partida, con ayuda
    .result = El primer final se mantiene. Este cuenta como otra partida, con ayuda.
see-where-lost = Ver dónde se perdió

## Keys

keys = Teclas
key-undo = U
key-redo = R
key-hint = H
key-say = P
key-new = N
key-share = S
key-swap = X
key-ant = A
key-numbers = 1 a { $last }
key-escape = Esc
key-backspace = Retroceso
key-step = , y .
    .does = Ver la jugada anterior o la siguiente
key-ends = Inicio y Fin
    .does = Ver el principio o la última jugada
key-list = ?
    .does = Esta lista
key-plan = L
    .does = Preparar un plan o colocarlo
key-turn-cube = Mayús + flechas
    .does = Girar el cubo

## Sharing

share = Compartir
share-what = Qué compartir
share-link = Compartir enlace
copy-link = Copiar enlace
shared-sent = Enviado.
shared-copied = Copiado. Pégalo en un mensaje.
shared-failed = Cópialo del recuadro.
qr = Código QR del enlace
qr-too-long = Este enlace no cabe en un código QR.
share-position = Esta posición
    .about = Quien lo abra podrá seguir jugando desde aquí.
    .message = ¿Qué jugarías tú en esta partida de { $game }?
share-replay = Repetición
    .about = Muestra toda la partida desde el principio.
    .message = Mira esta partida de { $game }.
share-turn = Mi turno
    .about = Ya no puedes cambiar tu turno. Tu rival abre este enlace, juega y te envía otro.
    .message =
        { $over ->
            [yes] Se acabó nuestra partida de { $game }.
           *[no] ¡Te toca en { $game }!
        }

## Rules pages and lessons

how-to-play-game = Cómo se juega a { $game }
learn-by-playing = Aprende jugando
lesson-of = Aprende { $game } · { $step } de { $steps }
lesson-passed = ¡Muy bien! { $praise }
lesson-failed = Casi.
rule-aim = El objetivo
    .cuant = Una hormiga recorre un cubo y deja un camino de fichas. Empieza con dos fichas grises. Cada ficha que pones vale un punto. Coloca las 37 para ganar.
    .mancala = Los { $pits } hoyos iluminados son tuyos, y también la casa grande del final. Lleva a casa más piedras que tu rival. Una moneda decide quién empieza.
rule-end = El final
    .cuant = El camino nunca puede cruzarse. Si no puedes colocar ninguna ficha de tu mano, se acaba la partida. Aquí, una tercera roja chocaría con la primera ficha.
    .mancala =
        En cuanto una fila se vacía, acaba la partida. { $leftovers ->
           *[owner] Cada cual se lleva lo que queda en su fila.
            [finisher] Quien tiene la fila vacía se lleva todo lo que queda.
            [nobody] Las piedras que quedan no son de nadie.
        } Gana la casa más llena.

## Reviews

review = Repaso
review-failed = El repaso se detuvo. Prueba a recargar la página.
back-to =
    { $page ->
       *[game] A la partida
        [review] Al repaso
        [puzzle] Al reto
    }
accuracy = Precisión
percent = { $percent } %
moves-played = Jugadas hechas
try-from-here = Reintentar desde aquí

## Games for two

you = Tú
computer = Robot
your-friend = Rival
side =
    { $side ->
       *[south] Sur
        [north] Norte
    }
opponent = Modo de juego
two-players = Dos jugadores
by-message = Por mensaje
    .about = Se juega por turnos, enviando un enlace cada vez.
by-message-with = Por mensaje con { $name }
computer-level = Robot { $level }
level-legend = Nivel
level =
    { $level ->
        [beginner] Novato
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
        [master] Maestro
    }
    .about =
        { $level ->
            [beginner] Está aprendiendo y falla a menudo.
           *[easy] Ve las capturas, pero no planea.
            [medium] Prevé varias jugadas.
            [hard] Casi nada se le escapa.
            [master] Juega lo mejor que sabe, y hacia el final es perfecto.
        }
    .animal =
        { $level ->
           *[beginner] Pollito
            [easy] Conejo
            [medium] Zorro
            [hard] Oso
            [master] Búho
        }
computer-failed =
    { $retries ->
        [yes] El robot dejó de pensar. Reintentando…
       *[no] El robot no puede pensar. Prueba a cerrar otras pestañas.
    }
name-south = Nombre de Sur (opcional)
name-north = Nombre de Norte (opcional)
name-own = Tu nombre (opcional)
name-friend = Nombre de tu rival (opcional)
same-names = Pon un nombre distinto a cada persona.
your-name = Tu nombre
    .ask = ¿Cómo te llamas?
who-are-you = ¿Quién eres?
name-and-side = Mi nombre y mi lado
wrong-side = ¿No es tu lado?
your-side = Tu lado
    .about = Si abriste tu propio enlace en este dispositivo, elige el lado con el que jugabas.
side-choice =
    { $name } ({ $starts ->
        [yes] empezó
       *[no] jugó después
    })
face-to-face = Cara a cara, con la pantalla en medio
allow-hints = Permitir pistas
touch-move = Hoyo tocado
    .choice = Hoyo tocado: sin vista previa, pistas ni deshacer
    .about = Si tocas un hoyo, tienes que jugarlo.
even-it-up = Igualar fuerzas y más
who-starts = Quién empieza
    .coin = Lanzar moneda
who-moves-now = A quién le toca
flip-and-start = Lanzar moneda y empezar
coin-flipped =
    Moneda lanzada. { $state }{ $here ->
        [yes] : toca un hoyo de la fila iluminada
       *[no] {""}
    }.
play-on = Seguir jugando
play-on-with = Seguir con otro rival
whose-turn =
    { $you ->
        [yes] Tu turno
       *[no] Turno de { $name }
    }
invite-friend = Invita a alguien
send-turn = Envía tu turno
send-again = Reenviar
send-result = Envía el resultado
turn-sent = Enviado. Abre la respuesta cuando llegue.
turn-copied = Enlace copiado. Pégalo en un mensaje para tu rival.
arrival-elsewhere = Seguiste jugando en otro dispositivo. { $status }.
arrival-older = Es un enlace viejo de esta partida. Toca «Última» para ponerte al día.
arrival-differs = Este enlace tiene jugadas distintas a las de tu partida, así que se guarda aparte. La tuya está en Inicio.
resign = Rendirse
resign-warning = ¿Te rindes?
    .about = Cuenta como victoria para tu rival.
    .keep = Seguir jugando
resign-who =
    { $you ->
        [yes] Me rindo
       *[no] { $name } se rinde
    }
resigned =
    { $you ->
        [yes] Te rendiste
       *[no] { $name } se rindió
    }
match-score =
    { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {""}
        [one] , { $draws } empate
       *[other] , { $draws } empates
    }
match = Serie
    .open = Sin final
    .best-of = Al mejor de { $games }
    .next =
        { $won ->
            [yes] Nueva serie
           *[no] Siguiente partida
        }
carry-on-match = Seguir la serie: { $score }
games-won =
    { $count ->
        [one] { $count } partida ganada
       *[other] { $count } partidas ganadas
    }
rematch = Revancha
try-level = Probar nivel { $level }
result-wins =
    { $you ->
        [yes] ¡Ganaste!
       *[no] Gana { $name }
    }
result-draw = Empate
result-match = Serie: { $score }
result-match-won =
    { $you ->
        [yes] ¡Ganas la serie!
       *[no] ¡{ $name } gana la serie!
    } { $score }
result-first-win = ¡Tu primera victoria en nivel { $level }!
result-record =
    En nivel { $level }: { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] { $lost } perdida
       *[other] { $lost } perdidas
    }
result-uneven = Contra { $level }, con inicio desigual: { $won } a { $lost }

## Live play

live = En vivo
    .about = Envía un solo enlace a tu rival y las jugadas llegan solas.
live-with = En vivo con { $name }
go-live = Seguir en vivo
invite = Invitar
share-invitation = Invitación
    .about =
        { $race ->
            [yes] Hasta 32 personas escanean esto o abren el enlace, y compiten con la misma bolsa.
           *[no] Que escaneen esto o abran el enlace. Quien mueva primero juega contigo.
        }
    .label = Envía esto a quien quieras
    .message = ¡Ven a jugar a { $game } conmigo!
share-watching = Para mirar
    .about = Quien abra este enlace puede mirar, y nada más.
    .message = ¡Mira nuestra partida de { $game }!
which-game = Juego
on-one-device = Los dos en este dispositivo
someone = Alguien
send-as-link = Enviar como enlace
live-connecting = Conectando…
live-down = Sin conexión. Reintentando…
live-refused = El servidor se niega, con el código { $code }.
    .password = El servidor pide otra contraseña.
    .forbidden = El servidor no admite esta sala.
    .full = El servidor está lleno y no guarda nada.
    .too-long = Esta partida es muy larga para el servidor.
live-awaited = Esperando a que entre tu rival.
live-empty = Aún no hay noticias de quien envió este enlace.
live-left = Tu jugada estará aquí cuando vuelva { $name }.
live-behind = La partida de tu rival tiene más jugadas tuyas. ¿Jugaste en otro dispositivo?
    .catch-up = Ponerme al día
live-differs = Tu partida y la de tu rival no coinciden.
live-company =
    { $company ->
        [here] En vivo · { $name } está aquí
        [awaited] En vivo · Esperando a tu rival
       *[away] En vivo · { $name } no está
    }
live-title =
    { $news ->
        [turn] ● Tu turno · { $title }
        [over] ● Fin de la partida · { $title }
        [rematch] ● ¿Revancha? · { $title }
       *[none] { $title }
    }
rematch-offered = ¡{ $name } quiere la revancha!
rematch-asked = Pediste la revancha. Esperando a que responda { $name }…
react = Di algo
reaction =
    { $reaction ->
        [hello] ¡Hola!
       *[good-move] ¡Buena jugada!
        [wow] ¡Guau!
        [oops] ¡Uy!
        [thanks] ¡Gracias!
        [good-game] ¡Buena partida!
    }
    .from = { $name }:
watching =
    Mirando · { $count ->
        [0] Los jugadores no están
        [one] Falta un jugador
       *[other] Están los dos jugadores
    }
watch-mine = Es mi partida
    .about = Para seguir aquí, hace falta un sí de tu otro dispositivo. Si lo perdiste, puede darlo tu rival.
    .keep = Solo miro
    .side = Soy { $name }
    .asked = Esperando un sí. Tu código es { $code }.
seat-request = Petición
    .about =
        { $own ->
            [yes] Un dispositivo con el código { $code } pide jugar en tu lugar. Di que sí solo si ves ese código en él.
           *[no] Un dispositivo con el código { $code } pide jugar como { $name }. Di que sí solo si { $name } te ha dicho ese código.
        }
    .allow = Ceder el puesto
    .refuse = No
race = Carrera
    .welcome = Carrera con la misma bolsa: gana quien ponga más fichas.
    .again = Otra carrera
    .choice = Carrera en vivo con amigos, sin pistas ni deshacer
    .join = Unirse a la siguiente
    .begun = Ya empezó la siguiente carrera.
racers = Los demás jugadores
racer =
    { $over ->
        [yes] terminó
       *[no]
            { $here ->
                [yes] jugando
               *[no] ausente
            }
    }
race-alone = Aún no ha entrado nadie más.
race-full = La carrera está llena: tus puntos no cuentan en ella.
race-goes-on =
    { $count ->
        [one] Queda un jugador en carrera…
       *[other] Quedan { $count } jugadores en carrera…
    }
race-place = Por ahora, puesto { $place } de { $count }.
race-won =
    { $shared ->
        [yes] ¡Compartes el primer puesto!
       *[no] ¡Ganaste la carrera!
    }
race-placed =
    { $place ->
        [2] Segundo puesto.
        [3] Tercer puesto.
       *[other] Puesto número { $place }.
    } { $name } hizo { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
compare = Comparar caminos
    .racing = Sigue en carrera
    .shared =
        { $whole ->
            [yes] El mismo camino que el tuyo
           *[no]
                { $count ->
                    [0] Distinto desde la primera ficha
                    [one] La misma primera ficha que tú
                   *[other] Las mismas { $count } primeras fichas que tú
                }
        }
    .left = Se ha ido
wall = Proyectar la clasificación
    .join = Escanea para unirte
    .over = Todos los presentes han terminado.
    .standings = Clasificación
    .ready = A punto: { $names }

## The board

board = Tablero
pit = hoyo { $pit }
piece =
    { $seeds ->
       *[no] piedra
        [yes] semilla
    }
piece-plural =
    { $seeds ->
       *[no] piedras
        [yes] semillas
    }
piece-title =
    { $seeds ->
       *[no] Piedras
        [yes] Semillas
    }
stones =
    { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece-plural }
    }
whose-pit =
    { $you ->
        [yes] Tu hoyo { $pit }
       *[no] Hoyo { $pit } de { $name }
    }
whose-home =
    { $you ->
        [yes] Tu casa
       *[no] Casa de { $name }
    }
row-read-out =
    { $you ->
        [yes] Tus hoyos
       *[no] Hoyos de { $name }
    }: { $pits }. Casa: { $home }.
setting-speed = Velocidad de siembra
speed =
    { $speed ->
        [slow] Lenta
       *[normal] Normal
        [fast] Rápida
        [instant] Inmediata
    }

## Mancala, and any game on the wooden board

mancala = Mancala
    .about = Siembra piedras por un tablero de madera y lleva la mayoría a tu casa.
    .puzzle = Empiezas tú, y solo una jugada gana.
mancala-rules =
    { $rules ->
       *[printed] Maple Landmark
        [kalah] Kalah
        [empty-capture] Captura en vacío
        [avalanche] Avalancha
        [mangala] Mangala
    }
    .about =
        { $rules ->
           *[printed] Las reglas normales aquí. La piedra que captura se queda en su hoyo.
            [kalah] La piedra que captura va a casa con las capturadas. Es el modo «Capture» de GamePigeon.
            [empty-capture] Como Kalah, pero la piedra va a casa aunque no capture nada.
            [avalanche] Sin capturas. Si caes sobre piedras, tómalas y sigue sembrando, como en «Avalanche» de GamePigeon.
            [mangala] El juego de Turquía. Forma pares en el otro lado y vacía tu fila antes que tu rival.
        }
house-rules = Reglas caseras
house-edit = Reglas caseras…
house-name = Ponles nombre para guardarlas
house-use = Usar estas reglas
house-forget = Olvidarlas
house-share = Compartirlas
    .about = Quien lo abra verá estas reglas y podrá jugar con ellas.
    .message = Así jugamos al Mancala.
house-pits = { $pits } hoyos
house-difference =
    { $choice ->
       *[direction-clockwise] Sentido del reloj
        [lifted-skipped] La vuelta salta su hoyo
        [lifted-sown] La vuelta siembra su hoyo
        [lifted-first] La primera se queda
        [relay-1] Se sigue sembrando
        [relay-0] No se sigue sembrando
        [capture-none] Sin captura de enfrente
        [capture-facing] La que captura se queda
        [capture-both] La que captura va a casa
        [capture-always] La piedra sola siempre va a casa
        [evens-1] Se capturan pares
        [evens-0] Los pares se quedan
        [leftovers-owner] El resto, a su dueño
        [leftovers-finisher] El resto, a quien acaba
        [leftovers-nobody] El resto, a nadie
    }
pits-a-side = Hoyos en cada lado
    .what = hoyos
ask-direction = ¿Hacia dónde van las piedras?
    .answer =
        { $direction ->
           *[anticlockwise] Contra el reloj
            [clockwise] Como el reloj
        }
ask-lifted = ¿El hoyo que vaciaste recibe una piedra?
    .answer =
        { $lifted ->
           *[skipped] Nunca
            [sown] Si das toda la vuelta
            [first] Sí, la primera
        }
ask-capture = Tu última piedra cae en un hoyo tuyo vacío. ¿Qué te llevas?
    .answer =
        { $capture ->
           *[none] Nada
            [facing] Las de enfrente
            [both] Esas y la mía
            [always] La mía, aunque no haya nada enfrente
        }
ask-relay = Tu última piedra cae sobre otras. ¿Qué pasa?
    .answer =
        { $relay ->
           *[no] Acaba mi jugada
            [yes] Las tomo y sigo
        }
ask-evens = Tu última piedra forma un número par en el otro lado. ¿Te las llevas?
    .answer =
        { $evens ->
           *[no] No
            [yes] Sí
        }
ask-leftovers = Un lado está vacío. ¿Quién se lleva las piedras que quedan?
    .answer =
        { $leftovers ->
           *[owner] Su dueño
            [finisher] Quien tiene el lado vacío
            [nobody] Nadie
        }
first-turn-wins =
    Con estas reglas, { $starts ->
       *[yes] quien empieza
        [no] quien va segundo
    } puede llevarse más de la mitad de las piedras en su primer turno.
stones-a-pit = { piece-title } por hoyo
    .what = { piece-plural }
head-start = Ventaja
    .none = Nadie
    .stones = Piedras en casa al empezar
    .what = piedras de ventaja
    .about = Un jugador empieza con algunas piedras ya en casa.
head-start-no-room = No caben tantas en el tablero, así que no hay ventaja.
random-board = Tablero al azar
    .about = Las piedras empiezan en montones desiguales, los mismos en ambos lados.
pie-rule = Regla del pastel: quien no empieza puede cambiar de lado
    .name = Regla del pastel
    .about = Tras el primer turno, el otro jugador puede cambiar de lado en vez de jugar. Así no conviene empezar demasiado bien.
swap-sides = Cambiar de lado
the-swap = cambio
no-swap = No se puede cambiar de lado.
pit-is-empty = El hoyo { $pit } está vacío.
other-row = Ese hoyo es de la otra fila. { $state }.
must-feed = El hoyo { $pit } no llega a la fila vacía, y debes alimentarla.
needs-feeding =
    { $you ->
       *[no] La fila de { $name }
        [yes] Tu fila
    } está vacía: hay que alimentarla.
was-fed =
    Había que alimentar { $you ->
       *[no] la fila vacía de { $name }
        [yes] tu fila vacía
    }.
remark-spared = No vale llevarse una fila entera, así que no hay captura.
remark-enough = Una casa llegó a { $count }.
remark-unfed = No se puede alimentar la fila vacía.
remark-repeated = Se repitió la misma posición.
only-looked = { $preview }. Toca el hoyo para jugarlo.
played =
    { $captured ->
        [0] {""}
       *[other] ¡
    }{ $you ->
        [yes] Jugaste
       *[no] { $name } jugó
    } el hoyo { $pits }{ $captured ->
        [0] {"."}
       *[other]
            {" "}y { $you ->
                [yes] capturaste
               *[no] capturó
            } { $captured }!
    }
swapped =
    { $you ->
        [yes] Cambiaste
       *[no] { $name } cambió
    } de lado.
may-swap =
    { $you ->
        [yes] Puedes
       *[no] { $name } puede
    } cambiar de lado o jugar.
extra-turn = ¡Turno extra!
takes-the-rest =
    { $you ->
        [yes] Te llevas
       *[no] { $name } se lleva
    } { $count ->
        [one] la última { piece }
       *[other] las últimas { $count } { piece-plural }
    }.
wins-to =
    { $you ->
        [yes] Ganas
       *[no] { $name } gana
    } { $won } a { $lost }
draw-each = Empate a { $each }
stones-on-their-way =
    { $you ->
        [yes] Tus { piece-plural }
       *[no] Las { piece-plural } de { $name }
    } van en camino…
ends-in-pit =
    Acaba en { $you ->
        [yes] tu hoyo { $pit }
       *[no] el hoyo { $pit } de { $name }
    }. { $gain }
ends-in-home =
    Acaba en { $you ->
        [yes] tu casa
       *[no] la casa de { $name }
    }. { $gain }
gain-and-end = +{ $count }, fin del juego
gain-and-turn = +{ $count }, turno extra
gain-by-capture = +{ $count }, captura
result-margin =
    { $count ->
        [0] { $won } { piece-plural } por lado
        [one] { $won } a { $lost }, por una { piece }
       *[other] { $won } a { $lost }, por { $count } { piece-plural }
    }
result-swept = Con las semillas que quedan en las filas: { $won } a { $lost }.
result-best-capture = ¡Tu mejor jugada capturó { $count }!
result-extra-turns =
    { $count ->
       *[other] ¡Ganaste { $count } turnos extra!
        [one] ¡Ganaste un turno extra!
    }
result-solved = ¡Resuelto!
result-majority = Tienes más de la mitad de las piedras.
daily-solved = ¡Resuelto! Tienes más de la mitad de las piedras.
daily-start = Tu turno. Solo una jugada gana: ¡búscala!
daily-right = ¡Vas bien!
daily-slipped = Se te escapó la victoria: deshaz y mira otra vez.
sowing-key-numbers = Jugar ese hoyo
sowing-key-escape = Saltar la siembra

## The wooden board's links

sowing-move-form = un hoyo de quien juega, por su número o su letra, o una x para el cambio de la regla del pastel
link-board-and-stones = Indica «board» o «stones», no los dos.
link-bad-board = «board» está mal. { $why }
board-length = Un tablero necesita { $needed } números, o { $pits } sin las casas, y este tiene { $count }.
board-not-a-number = «{ $found }» no es un número de piedras.
board-too-many = En un tablero caben como mucho { $most } piedras.

## The coach at the wooden board

sowing-hint = Prueba el { $choice }: { $why }.
guide =
    { $rule ->
       *[sow] Toca un hoyo iluminado. Sus { piece-plural } caen una a una.
        [feed] Su fila está vacía: debes alimentarla.
        [capture] ¡Este hoyo captura! Sigue las flechas.
        [extra-turn] Este acaba en tu casa: ¡vuelves a jugar!
        [relay] Este acaba en un montón, y lo sigue sembrando.
    }
why-only-move = es la única jugada
why-wins = acaba la partida con victoria
why-extra-turn = da un turno extra
why-captures = captura { $count }
why-blocks-capture = evita una captura de { $count }
why-keeps-row = guarda { piece-plural } para no vaciar aún tu fila
why-threatens = amenaza con capturar { $count }
why-sets-up = prepara un turno extra
why-blocks-extra-turn = evita un turno extra
why-looks-ahead = a la larga rinde más
why-swap = el otro lado es mejor
why-level = así el cambio de lado rinde lo mínimo
proved-draw = Seguro: sin errores, es empate.
proved-win =
    Seguro: sin errores, { $you ->
        [yes] ganas
       *[no] { $name } gana
    } por { stones }.
proved-winner = Seguro: { $name } gana, por cerca de { stones }.
estimated-draw = Parece que hay igualdad.
estimated-lead =
    Parece que { $you ->
        [yes] llevas
       *[no] { $name } lleva
    } { $count ->
        [one] { stones }
       *[other] unas { stones }
    } de ventaja.
coach-legend = + puedes capturar · ! en peligro
    .extra-turn = ↻ turno extra
mark-extra-turn = da un turno extra
mark-capture = captura { $count }
mark-threat = en peligro: pueden capturarte { $count }
mark-tried = ya probado
mark-hint = Prueba
mark-played = Jugado
mark-better = Mejor
review-sound =
    Jugada { $number }: { $you ->
        [yes] elegiste
       *[no] { $name } eligió
    } el { $choice }.
review-costly = Jugada { $number }: { $you ->
        [yes] elegiste el { $choice } y pasaste
       *[no] { $name } eligió el { $choice } y pasó
    } { $fall }.
review-fall = de { $before } a { $after }
review-proved =
    { $sign ->
        [ahead] ganar por { $count }
        [behind] perder por { $count }
       *[level] empatar
    }
review-estimated =
    { $sign ->
        [ahead] unas { $count } de ventaja
        [behind] unas { $count } de desventaja
       *[level] estar casi igual
    }
review-better =
    { $pit ->
        [x] El cambio
       *[other] El hoyo { $pit }
    } { $proven ->
        [yes] era
       *[no] parece
    } mejor: { $why }.
better-no-swap = este era el lado bueno
within-turns =
    { $turns ->
        [1] enseguida
       *[other] en { $turns } turnos
    }
extra-turn-count =
    { $count ->
        [one] un turno extra
       *[other] { $count } turnos extra
    }
better-safer =
    { $better ->
        [0] no deja capturar { stones } { within-turns }
       *[other] solo deja capturar { $better } { within-turns }, no { $played }
    }
better-captures =
    { $played ->
        [0] captura { stones } { within-turns }
       *[other] captura { $better } { within-turns }, no { $played }
    }
better-run =
    { $played ->
        [0] gana { $run } { within-turns }
       *[other] gana { $run } { within-turns }, no { $played }
    }
better-tempo =
    { $better ->
        [0] no regala { $run } { within-turns }
       *[other] no regala { $run } { within-turns }, sino solo { $better }
    }
better-plays-on = no vacía la fila dejándole { stones } al rival
better-sweeps =
    { $played ->
        [0] recoge { stones } al final
       *[other] recoge { $better } al final, no { $played }
    }
better-leaves =
    { $better ->
        [0] no deja que el rival recoja { stones } al final
       *[other] el rival recoge { $better } al final, no { $played }
    }
review-show =
    { $better ->
        [yes] Línea mejor
       *[no] Ver por qué
    }
review-line =
    { $better ->
        [yes] La línea mejor
       *[no] Lo que permite
    }: { $line }
graded-move =
    { $number }. { $choice } { $grade ->
        [slip] ?! descuido
        [mistake] ? error
       *[blunder] ?? error grave
    }
review-moment = Jugada { $number }: { $before } → { $after }
review-working = Mirando cada jugada…
review-nothing-costly = No se encontraron errores.
review-legend =
    Cuanto más alto, mejor para { $you ->
        [yes] ti
       *[no] { $name }
    }. Los puntos huecos son aproximados.

## The analysis board

mancala-ladder = Busca la única jugada que gana. Llevas { $solved } de { $total }.
    .next = Resolver un reto
practise-mistakes = Practicar mis errores
    .title = Tus errores
    .none = Repasa una de tus partidas y sus errores saldrán aquí como retos.
puzzle-task =
    { $wins ->
        [yes] Tu turno. Solo un hoyo gana. ¿Cuál?
       *[no] Tu turno. Busca la mejor jugada.
    }
puzzle-go-on = ¡Vas bien! De nuevo, solo un hoyo gana.
puzzle-right =
    { $helped ->
        [yes] Resuelto con ayuda. Era el { $choice }
       *[no] ¡Resuelto! Era el { $choice }
    }: { $why }.
puzzle-wins-by = Sin errores, ganas por { stones }.
puzzle-wrong =
    { $known ->
        [win] Así se escapa la victoria.
        [best] Hay una jugada mejor.
       *[guess] Otra jugada parece mejor.
    }
refuted = Deja capturar { stones }.
    .run = Regala { $run }.
    .sweep = Deja que el rival recoja { stones } al final.
refuted-missed = Deja pasar una captura.
    .run = Deja pasar un turno extra.
    .sweep = Guarda muy pocas para el final.
chart-margin = Piedras de ventaja al final
    .empty = Termina una partida contra el robot o por mensaje.

analysis = Análisis
analysis-board = Tablero de análisis
analyse = Analizar
analyse-position = Analizar esta posición
analysis-failed = El análisis se detuvo. Prueba a recargar la página.
analysis-best = Mejor: el { $choice }.
analysis-line = Mejor línea
analysis-legend = El número de un hoyo dice con cuántas { piece-plural } de más o de menos acabará quien lo juegue. ≈ indica que es aproximado.
analysis-proved = Todos los valores son seguros.
analysis-working =
    Mirando a { $depth ->
        [one] { $depth } jugada
       *[other] { $depth } jugadas
    }…
analysis-stopped =
    Se detuvo a { $depth ->
        [one] { $depth } jugada
       *[other] { $depth } jugadas
    }. ≈ es aproximado.
look-deeper = Mirar más lejos
share-analysis = Se abre en el tablero de análisis, con todas las variantes.
side-line-start = o bien { $name }
    .after = o bien { $name }, tras el { $choice }
side-line-count =
    { $count ->
        [one] 1 variante
       *[other] { $count } variantes
    }
studies = Estudios
study-save =
    { $saved ->
        [yes] Guardado
       *[no] Guardar este estudio
    }
study-saved =
    { $kept ->
        [yes] Guardado. Está con tus partidas.
       *[no] No cabe en el dispositivo. Comparte su enlace para conservarlo.
    }
study-name = Nombre del estudio
save = Guardar
study-export = Exportar como OGN
study-promote = Usar como línea principal
study-cut = Borrar desde esta jugada
    .done = Borrado. Puedes deshacerlo en el menú.
study-uncut = Recuperar lo borrado
study-full = Este estudio ya llena un enlace. Borra una línea para liberar espacio.
set-up = Editar
editor = Editar una posición
editor-status = Toca un hoyo o escribe su número. { stones } en total.
editor-add = Añadir
editor-clear = Vaciar
editor-paste = Pegar
editor-field = O pega una partida, un tablero o un enlace
    .about = Las jugadas son los hoyos en el orden jugado, como 3 6 2 5. Un tablero son los hoyos 1 a { $pits } y la casa de Sur, y luego los de Norte.
    .oware = OGN, jugadas como 1. F f 2. B e, o un tablero de Aualé o de PlayStrategy.
editor-file = Abrir un archivo
editor-games = Hay { $count } partidas. Elige una de la lista.
editor-bad-game = La partida { $number } no se puede abrir. { $why }
editor-slip = { $why } Si no es un descuido, se puede leer así:
editor-stones = { piece-title } por hoyo al empezar
editor-readings = Eso se puede leer de varias formas. Elige una.
editor-other-game = Ese enlace no es de una partida de Mancala ni de Oware.
editor-reading = Jugadas, con hoyos { $first } a { $last }
    .board = Un tablero, cada casa tras su fila
    .homes-last = Un tablero, las dos casas al final
editor-starter = Quién juega primero
editor-over = En este tablero la partida ya terminó.
record-move = Jugada { $number }, «{ $found }»: { $why }
    .unreadable = Eso no es una jugada.
    .mixed = Mezcla dos notaciones.
    .out-of-turn = Le toca al otro lado.
    .captures = Captura { $count }.
    .landing = Su última semilla cae en otro hoyo.
    .numbered = Su número debería ser { $expected }.
record-goes-on = La partida acaba aquí. El registro sigue con { $count ->
        [one] 1 jugada más
       *[other] { $count } jugadas más
    }: { $moves }
record-ambiguous = Eso se puede leer de varias formas. Escribe las jugadas con letras, o acaba un tablero con -S o -N.
record-too-large = Eso ocupa más de { $megabytes } MB.
record-not-text = Ese archivo no se puede leer como texto. Guárdalo como UTF-8.
record-empty = Ahí no hay ninguna partida.
record-too-long = Tiene más jugadas de las que caben en un enlace.
record-unclosed = «{ $found }» no se cierra nunca.
record-repeated-tag = «{ $found }» aparece dos veces, con valores distintos.
record-variant = Es una partida de «{ $found }», no de Oware Abapa.
record-board = «{ $found }» no es un tablero. Necesita 12 hoyos, 2 casas y S o N para quien juega.
record-row = Una fila necesita 6 hoyos, y una tiene { $count }.

## Mancala's rules page

rules-shown = Estas son las reglas de «{ $rules }».
rule-sow = Siembra
    .says =
        Toma todas las piedras de un hoyo tuyo y déjalas una a una, { $direction ->
           *[anticlockwise] en sentido contrario al reloj
            [clockwise] en el sentido del reloj
        }. Tu casa recibe una; la otra casa, no.{ $lifted ->
           *[other] {""}
            [first] {" "}La primera vuelve al mismo hoyo, salvo que sea la única.
        }
rule-lap = Toda la vuelta
    .says =
        { $lifted ->
           *[other] Si das toda la vuelta, el hoyo de salida también recibe una.
            [skipped] Si das toda la vuelta, sáltate el hoyo de salida.
        }
rule-evens = Números pares
    .says = Si tu última piedra forma un número par en un hoyo de la otra fila, llévate ese hoyo.
rule-relay = Sigue sembrando
    .says =
        Si tu última piedra cae en un hoyo con piedras, de cualquier lado, tómalas todas y sigue sembrando.{ $evens ->
           *[no] {""}
            [yes] {" "}Un número par en la otra fila, en cambio, se captura.
        }
rule-extra-turn = Turno extra
    .says = Si tu última piedra cae en tu casa, juegas otra vez.
rule-capture = Captura
    .says =
        Si tu última piedra cae en un hoyo tuyo vacío, llévate a casa las piedras de enfrente. { $capture ->
           *[facing] Tu piedra se queda donde cayó.
            [both] Tu piedra va con ellas. Si no hay nada que capturar, se queda.
            [always] Tu piedra también va a casa, aunque no capture nada.
        }
picture-from = Salida
picture-last = Última
picture-take = Captura
picture-lift = Toma
picture-again = ¡Repite!
picture-yours = Tuya
picture-theirs = Rival
rule-sets = Tipos de reglas
four-tips = Cuatro consejos
tip-watch = Vigila las filas
    .about = Busca turnos extra y capturas, y jugadas que los impidan.
tip-prepare = Prepárate
    .about = Prepara hoyos que acaben en tu casa la próxima vez.
tip-threaten = Amenaza
    .about = Obliga a tu rival a esquivar una captura.
tip-last = No vacíes tu fila
    .about = Guarda piedras en tu fila hasta tener la mayoría en casa.

## Mancala's lessons

lesson-sowing = La siembra
    .task = Al jugar un hoyo tuyo, sus piedras caen una a una por el tablero. Juega el hoyo 6, junto a tu casa.
    .praise = Una piedra cayó en tu casa. Gana quien acabe con más piedras en casa.
    .retry = ¡Eso es sembrar! Ahora prueba el hoyo 6, junto a tu casa.
lesson-extra-turn = El turno extra
    .task = Si tu última piedra cae en tu casa, juegas otra vez. ¿Qué hoyo lo consigue?
    .praise = Cuatro piedras, a cuatro pasos de casa. ¡Turno extra!
    .retry = Cuenta los pasos hasta tu casa. Busca un hoyo con ese número de piedras.
lesson-capture = La captura
    .task = Si tu última piedra cae en un hoyo tuyo vacío, te llevas las de enfrente. ¡Captura siete!
    .praise = Siete piedras van a casa. La que las capturó se queda en su hoyo.
    .retry = Tu hoyo 4 está vacío. ¿Qué hoyo deja ahí su última piedra?
lesson-lap = La vuelta entera
    .task = Un hoyo muy lleno da la vuelta al tablero. Juega el de 13 piedras y mira qué se salta.
    .praise = Se saltó la otra casa y el hoyo de salida. Ese hoyo siempre queda vacío.
    .retry = Juega el hoyo más lleno, el de 13 piedras.
lesson-end = El final
    .task = Cuando una fila se vacía, se acaba la partida. Juega tu última piedra.
    .praise = Cada cual se lleva lo que queda en su fila. ¡Ganas 25 a 23!
    .retry = Juega tu última piedra.
lesson-watch = Consejo A: vigila las dos filas
    .task = Tu rival está a punto de capturarte cuatro piedras. Busca la jugada que lo impide.
    .praise = Las pusiste a salvo. Es la única jugada que gana.
    .retry = Su piedra suelta, junto a tu casa, caería frente a tu hoyo 5. Saca de ahí tus piedras.
lesson-prepare = Consejo B: prepara turnos extra
    .task = Aún no hay hoyo que te dé un turno extra. Busca la jugada que lo prepara.
    .praise = El hoyo 4 ya tiene tres piedras, a tres pasos de casa. Es la única jugada que gana.
    .retry = El hoyo 4 está a tres pasos de casa. ¿Cómo puedes darle una piedra más?
lesson-threaten = Consejo C: amenaza
    .task = Busca la jugada que amenaza con capturar tres piedras en tu próximo turno.
    .praise = Tu hoyo 5 apunta al 6, que está vacío: tu rival debe tener cuidado. Es la única jugada que gana.
    .retry = Para capturar hace falta un hoyo vacío. Vacía aquel donde caería tu piedra suelta.
lesson-last = Consejo D: no vacíes tu fila
    .task = Si tu fila se vacía ahora, tu rival se lleva un montón. Deja el turno extra y haz durar tus piedras.
    .praise = Tres piedras sueltas te dan más jugadas cortas. Es la única jugada que gana.
    .retry = Deja las tres piedras en tu fila, cada una en un hoyo.
lesson-mangala-first = La primera se queda
    .task = En Mangala, la primera piedra vuelve a su hoyo. Si la última cae en tu casa, repites. ¿Qué hoyo lo consigue?
    .praise = Una se quedó y tres fueron hacia casa. Una piedra sola simplemente avanza.
    .retry = Una piedra se queda. Busca un hoyo a tres pasos de casa.
lesson-mangala-evens = Números pares
    .task = Si tu última piedra forma un par en la otra fila, te llevas ese hoyo. ¡Captura seis!
    .praise = Cinco y una son seis, así que son todas tuyas.
    .retry = ¿Qué hoyo deja su última piedra sobre sus cinco?
lesson-mangala-capture = El hoyo vacío
    .task = Si tu última piedra cae en un hoyo tuyo vacío, te la llevas con las de enfrente. ¡Captura siete!
    .praise = Seis van a casa, y también la que las atrapó.
    .retry = Tu hoyo 4 está vacío. Recuerda que la primera se queda.
lesson-mangala-end = Acaba primero
    .task = Quien vacía su fila primero se lleva todo lo que queda. Juega tu última piedra.
    .praise = Sus siete piedras son tuyas. ¡Ganas 26 a 22!
    .retry = Juega tu última piedra.

## Oware

oware = Oware
    .about = También llamado Ayo o Awalé. Captura parejas y tríos.
oware-aim = Los seis hoyos iluminados son tuyos. Cada uno empieza con cuatro semillas. Captura más que tu rival: con 25 basta.
oware-sow = Toma todas las semillas de un hoyo tuyo y déjalas una a una, en sentido contrario al reloj. Ninguna cae en las casas. Si das toda la vuelta, sáltate el hoyo de salida.
oware-capture = Si tu última semilla cae en la otra fila y deja 2 o 3 en ese hoyo, llévatelas. Llévate también las de los hoyos justo anteriores, mientras sean de esa fila y tengan 2 o 3.
oware-slam = Sin avaricia
    .says = La jugada que se llevaría todas las semillas de la otra fila se llama «grand slam». Puedes hacerla, pero no captura nada.
oware-feed = Alimenta la fila vacía
    .says = Si la otra fila está vacía, debes jugar un hoyo que llegue a ella.
oware-end = La partida acaba cuando una casa tiene 25 o más, cuando a quien le toca no puede jugar o cuando se repite una posición. Cada cual se lleva lo de su fila, y gana la casa más llena.
oware-names = Otros nombres
    .list = Ayo, Awalé, Wari, Ouril, Warri, Awari
    .about = Tiene muchos nombres en África Occidental y el Caribe. Estas son las reglas de torneo, llamadas Abapa.

## Oware's lessons

lesson-oware-sowing = La siembra
    .task = Al jugar un hoyo tuyo, sus semillas caen una a una por el tablero. Juega el hoyo 6, junto a tu casa.
    .praise = Ninguna semilla cayó en tu casa. En Oware, ahí solo van las capturadas.
    .retry = ¡Eso es sembrar! Ahora prueba el hoyo 6, junto a tu casa.
lesson-oware-capture = Parejas y tríos
    .task = Si tu última semilla deja 2 o 3 en un hoyo rival, te las llevas. ¡Captura dos!
    .praise = Tu semilla formó una pareja: las dos son tuyas.
    .retry = ¿Qué hoyo acaba donde tu rival tiene una sola semilla?
lesson-oware-chain = Varios a la vez
    .task = También te llevas las parejas y tríos justo antes de tu última semilla. ¡Captura siete!
    .praise = Dos, tres y dos: tres hoyos en una jugada.
    .retry = Tu última semilla debe caer en su hoyo 3.
lesson-oware-slam = Sin avaricia
    .task = Si intentas llevarte toda su fila, no te llevas nada. Busca la jugada que sí captura.
    .praise = Te llevaste dos y le dejaste con qué jugar.
    .retry = Apunta a su semilla suelta y deja en paz el otro hoyo.
lesson-oware-feed = Alimentar
    .task = La otra fila está vacía y debes darle una semilla. Juega el hoyo que llega a ella.
    .praise = Tu rival ya puede jugar. Si no pudieras darle nada, acabaría la partida.
    .retry = Cuenta los pasos hasta su fila.
lesson-oware-end = El final
    .task = La partida acaba cuando una casa tiene 25. Tienes 23. ¡Termínala!
    .praise = Cada cual se lleva lo que queda en su fila. ¡Ganas 28 a 20!
    .retry = Forma una pareja en su hoyo 3.

## The cube

cube = El cubo
cube-unfolded = El cubo, desplegado
cube-far-side = cara oculta
find-ant = Buscar hormiga
show-map = Mapa
show-cube = Cubo
setting-flat = Cubo plano, desplegado
setting-map = Mapa junto al cubo 3D

## CuAnt

cuant = CuAnt
    .about = Guía a una hormiga por un cubo con fichas de colores.
    .puzzle = Con esta bolsa se puede ganar. Coloca las 37 fichas.
cuant-rules =
    { $rules ->
        [classic] Clásico
        [loose] Flexible
        [walk] Paseo al azar
       *[house] Reglas propias
    }
    .about =
        { $rules ->
            [classic] Roja a la izquierda, amarilla recto, verde a la derecha y azul adonde quieras.
            [loose] La roja y la verde también pueden ir recto. Más fácil.
            [walk] Pura suerte, ficha a ficha. Pierde quien no pueda seguir.
           *[house] Tú eliges las direcciones, la bolsa y la mano.
        }
colour =
    { $colour ->
        [red] roja
        [yellow] amarilla
        [green] verde
       *[blue] azul
    }
    .title =
        { $colour ->
            [red] Roja
            [yellow] Amarilla
            [green] Verde
           *[blue] Azul
        }
turn =
    { $turn ->
        [left] a la izquierda
       *[straight] recto
        [right] a la derecha
    }
    .place =
        { $turn ->
            [left] izquierda
           *[straight] delantera
            [right] derecha
        }
any-way = adonde quieras
step = { $colour } { $turn }
step-blocked = { $step }, sin paso
so-many =
    { $count } { $count ->
        [one] { $colour }
       *[other]
            { $colour ->
                [azul] azules
               *[other] { $colour }s
            }
    }
no-pegs = nada
pegs =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
score = Puntos
score-of = de { $total }
score-out-of = { $score } de { $total }
bag = Bolsa
your-hand = Tu mano: { $pegs }
hand-number = Mano { $number }
player = Jugador { $player }
player-count = { $count } jugadores
best-none = Aún sin récord
best-clean = Récord: { $clean }
best-helped = Récord: { $helped } con ayuda
best-both = Récord: { $clean } ({ $helped } con ayuda)
choose-a-peg = Toca una ficha de abajo y la hormiga irá por ahí.
guide-colour = { $colour }: va { $ways }. ¡Pruébala!
guide-blocked = Juega antes otra ficha.
which-way = ¿Hacia dónde va la { $colour }? Elige una flecha.
peg-went =
    { $colour } { $turn }{ $edge ->
        [yes] , cruzando el borde
       *[no] {""}
    }.
players-turn = Turno del jugador { $player }.
in-hand = Mano: { $pegs }.
you-drew = Sacaste { $pegs }.
pegs-to-go =
    { $count ->
        [one] Falta
       *[other] Faltan
    } { pegs }.
beside =
    { $turn ->
        [left] Izquierda
       *[straight] Delante
        [right] Derecha
    }: { $free ->
        [yes] libre
       *[no] ocupada
    }{ $edge ->
        [yes] , cruzando el borde
       *[no] {""}
    }.
cuant-read-out = Puntos: { $score } de { $total }. La hormiga está en { $slot }. { $around } Mano: { $hand }. Bolsa: { $bag }.
not-in-hand = No hay ninguna ficha { $colour } en la mano.
wrong-way = La ficha { $colour } no puede ir { $turn }.
way-taken = La { $colour } no puede ir { $turn }: casilla ocupada.
no-peg-goes = Ninguna de tus fichas va { $turn }.
slot-taken = Casilla ocupada.
cannot-go =
    { $colour } sin paso: { $count ->
        [one] casilla { $places } ocupada
       *[other] casillas { $places } ocupadas
    }.
place-them-all = Colócalas todas
let-it-run =
    { $running ->
        [yes] Parar
       *[no] Que siga sola
    }
cuant-key-arrows = Colocar una ficha a la izquierda, recto o a la derecha
cuant-key-numbers = Elegir esa ficha de la mano

## CuAnt's plan and coach

plan = Plan
plan-back = Paso atrás
plan-drop = Dejar el plan
plan-place = Colocar
plan-blank = Prueba tu mano. Nada cuenta hasta que toques Colocar.
plan-so-far = Plan: { $steps }.
plan-whole = ¡Cabe toda la mano! Colócala o retrocede.
plan-walls-in = La mano cabe, pero encierra a la hormiga. ¿Retrocedes?
plan-stuck =
    Así { $count ->
        [one] queda
       *[other] quedan
    } { pegs } sin lugar. ¿Un paso atrás?
plan-goes-on = Sigue: { $steps }.
peg-in-plan = Ya no queda ninguna ficha { $colour } fuera del plan.
cuant-hint = Prueba { $steps }.
hint-no-order = La mano entera no cabe.
hint-is-blind = La pista no ve la bolsa.
warning = ¡Cuidado! Con { $step }, { $trouble }. Repite para confirmar.
warning-strands =
    no { $count ->
        [one] cabrá
       *[other] cabrán
    } { pegs } de tu mano
warning-cramped =
    { $room ->
        [one] queda { $room } casilla libre
       *[other] quedan { $room } casillas libres
    } para { $pegs ->
        [one] { $pegs } ficha
       *[other] { $pegs } fichas
    }

## CuAnt's endings and challenges

cuant-won =
    { $players ->
        [1] ¡Ganaste!
       *[other] ¡Ganan todos!
    }
bag-is-empty =
    Bolsa vacía: { pegs } { $count ->
        [one] colocada
       *[other] colocadas
    }.
stuck-after = Sin salida tras { pegs }.
medal =
    { $medal ->
       *[bronze] ¡Medalla de bronce!
        [silver] ¡Medalla de plata!
        [gold] ¡Medalla de oro!
    }
    .next =
        { $count } más para { $medal ->
           *[bronze] el bronce
            [silver] la plata
            [gold] el oro
            [cup] la copa
        }.
player-loses = El jugador { $player } no puede seguir y pierde.
walled-in = La hormiga está rodeada por todos lados.
new-high-score = ¡Nuevo récord!
new-bag = Nueva bolsa
same-bag = Misma bolsa
send-score = Envía tus puntos
summary-won = Ganada
summary-player-lost = Perdió el jugador { $player }
score-to-beat =
    Hay que superar: { $beat }{ $helped ->
        [yes] {" "}(con ayuda)
       *[no] {""}
    }
challenge-beaten =
    { $helped ->
        [yes] Superaste el desafío, con ayuda.
       *[no] ¡Superaste el desafío!
    }
challenge-matched = ¡Empataste el desafío!
challenge-lost = El desafío sigue en pie.
challenge-scores =
    Tú, { $score }; tu rival, { $beat }{ $helped ->
        [yes] {" "}con ayuda
       *[no] {""}
    }.
challenge-answered =
    Tu rival hizo { $beat }{ $helped ->
        [yes] {" "}con ayuda
       *[no] {""}
    }, y tú, { $yours }.
share-challenge = Desafío
    .about = La misma bolsa y tus puntos para que los superen, sin tus jugadas.
    .message =
        { $score ->
            [0] ¡Prueba esta bolsa de CuAnt!
           *[other]
                Hice { $score ->
                    [one] { $score } punto
                   *[other] { $score } puntos
                } en CuAnt{ $helped ->
                    [yes] , con ayuda
                   *[no] {""}
                }. ¿Puedes superarme?
        }

## A new game of CuAnt

players = Jugadores
    .what = jugadores
starting-pegs = Fichas de salida
start-usual = Las de siempre
start-same = Las de antes
start-on-cube = Tocar el cubo
start-first = Toca una casilla para la primera ficha de salida.
start-second = Ahora toca una casilla vecina. Ahí estará la hormiga.
keep-start = Usar esta salida
deal-winnable = Usar una bolsa con solución
no-winnable-bag = No se encontró una bolsa con solución para estas reglas.
deal-failed = No se pudo empezar a buscar una bolsa. Prueba a recargar la página.
hand-size = Fichas por mano
    .what = fichas por mano
pegs-of-colour =
    fichas { $colour ->
        [azul] azules
       *[other] { $colour }s
    }
may-go = { $colour }: puede ir { $turn }
bad-bag-size = La bolsa debe tener de 1 a { $most } fichas, no { $count }.
bad-hand-size = Una mano no puede tener { pegs }.
house-colour = { so-many } ({ $ways })
house-summary = { $colours }; mano de { $hand }

## CuAnt's links

cuant-move-form = un color (r, y, g o b) seguido de una dirección (l, s o r)
expected-ways = una o más de las letras l, s y r
expected-start = un par de casillas vecinas, como F8F5
link-pegs = «pegs» debe sumar entre 1 y { $most } en total.
link-deal = «deal» está dañado, cortado o es para otras reglas. Pide el enlace otra vez.
link-bag-letters = «bag» solo puede tener las letras r, y, g y b.
link-bag-and-deal = «bag» y «deal» no coinciden: indica solo uno.
link-no-order = Falta el orden de las fichas: indica «bag» o «deal».
link-contents = «{ $key }» tiene { $found } fichas rojas, amarillas, verdes y azules, pero necesita { $wanted }.

## CuAnt's review

cuant-ladder = Termina el camino con las fichas que ves. Llevas { $solved } de { $total }.
    .next = Jugar el nivel { $number }
level-number = Nivel { $number }
chapter =
    { $number ->
       *[1] El hormiguero
        [2] El prado
        [3] El jardín
        [4] El estanque
        [5] El huerto
        [6] El bosque
        [7] La cueva
        [8] La montaña
        [9] La cima
    }
to-come =
    { $any ->
        [yes] Después
       *[no] Solo esta mano
    }
level-task =
    Coloca todas las fichas: { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }.
level-stuck = Sin salida. { pegs-to-go }
level-no-way = Así ya no caben todas. Deshaz una o dos jugadas.
level-solved = ¡Resuelto! Caben todas.
chart-score = Puntos en Clásico
    .empty = Termina una partida para verlos.

review-looking = Mirando en la bolsa…
review-winnable = Con esta bolsa se podía llegar a { $total } y ganar.
review-unwinnable = Con esta bolsa no se podía ganar. El máximo era { $best }.
review-at-least = Esta bolsa daba al menos para { $best }, y quizá para más.
review-nothing-lost = Ninguna jugada tuya lo estropeó.
review-lost-at =
    { $win ->
        [yes] La victoria
       *[no] Esa marca
    } { $proven ->
        [yes] se perdió
       *[no] quizá se perdió
    } en la ficha { $number }, { $step }.
review-bad-luck = Parece mala suerte: no se veía una jugada claramente mejor.
review-bad-choice =
    { $certain ->
        [yes] Mala elección: se veía que era mejor { $step }.
       *[no] Quizá elegiste mal: aun sin ver la bolsa, parecía mejor { $step }.
    }
review-here =
    { pegs } { $count ->
        [one] colocada
       *[other] colocadas
    }. Mano: { $pegs }.
review-possible =
    { $proven ->
        [yes] Aún posible: { $score }.
       *[no] Aún posible: al menos { $score }.
    }
trail-mine = Mi camino
trail-winning = Camino ganador
trail-best = Mejor camino
peg-number = Ficha { $number }
try-from-peg = Reintentar desde la ficha { $number }

## CuAnt's rules page

rule-colours = Los colores guían
    .says = Cada ficha va en una casilla libre junto a la hormiga, y su color dice en cuál. En la bolsa hay 8 rojas, 8 amarillas, 8 verdes y 13 azules.
colour-goes = { $colour }: { $ways }
rule-hand = Tu mano
    .says = Saca cuatro fichas y juégalas en el orden que quieras. No sacas más hasta colocar las cuatro. Las fichas fantasma muestran adónde puedes ir, y con Plan pruebas antes toda la mano.
rule-edge = Cruzar el borde
    .says = El camino cruza los bordes. Tras cada ficha, el cubo gira para que la hormiga mire hacia arriba y su izquierda sea la tuya.
other-ways = Otras formas de jugar

## CuAnt's lessons. $flat is whether the cube is shown unfolded.

lesson-yellow-red = Amarilla y luego roja
    .task = Las fichas guían a la hormiga: la amarilla, recto; la roja, a su izquierda. Juega la amarilla y luego la roja.
    .praise = Recto y luego a la izquierda. Cada ficha que pones vale un punto.
    .retry = Empezaste con la roja. Primero va la amarilla.
lesson-green-blue = Verde y azul
    .task = La verde va a la derecha; la azul, adonde quieras. Juega la verde y luego la azul a la izquierda.
    .praise = La azul te saca de apuros, así que suele convenir guardarla.
    .retry = Primero, la verde. Luego toca la flecha azul a la izquierda.
lesson-edge = Cruzar el borde
    .task = La hormiga puede cruzar cualquier borde del cubo. Juega las tres amarillas.
    .praise = El camino puede recorrer las seis caras.
    .retry = Juega las tres amarillas.
lesson-turning = Por qué gira el cubo
    .task = Tras cada ficha, el cubo gira: la hormiga mira hacia arriba y su izquierda es la tuya. Juega tres fichas y fíjate.
    .praise =
        { $flat ->
            [yes] El mapa también gira y deja en el centro la cara donde está la hormiga.
           *[no] Arrastra el cubo para mirar alrededor y vuelve con «Buscar hormiga».
        }
    .retry = Juega las tres fichas.
lesson-order = El orden importa
    .task = No sacas más fichas hasta vaciar tu mano. Busca un orden en el que quepan las cuatro. Con Plan puedes probarlo.
    .praise = Tres seguidas a la izquierda chocarían con el camino. Planea toda la mano antes de jugar.
    .retry = Tres seguidas a la izquierda chocan con el camino. Pon la verde entre dos rojas.
lesson-room = Déjate espacio
    .task = Vienen tres azules, una a una. Por un lado no hay salida. Mira bien antes de colocarlas.
    .praise = Ve hacia el espacio libre y podrá caber toda la bolsa. ¡Ya sabes jugar a CuAnt!
    .retry = La hormiga se encerró: por ahí solo había dos casillas libres.
