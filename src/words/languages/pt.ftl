### Portuguese. Model-written, from en.ftl.

## The app

app-name = Pegs & Pits
app-title = Pegs & Pits: CuAnt, Mancala e Oware
page-title = { $title } · Pegs & Pits
unofficial = CuAnt™ e Culica® pertencem à Culica Ltd. Este app não é oficial.
no-account = Sem conta, sem rastreio: seus jogos ficam só neste aparelho.
notices = Avisos
not-saving = Sem guardar: memória cheia ou bloqueada. Você pode continuar.
make-room = Abrir espaço
was-removed = Este jogo foi removido, por isso não está guardado.
    .save = Guardar de novo
stored-damaged = Havia dados danificados. Foram postos de lado, mas não apagados.
stored-newer = Havia dados de uma versão mais nova. Foram postos de lado, mas não apagados.
update-ready = Há uma nova versão.
update = Atualizar
later = Depois
ready-offline = Já dá para jogar sem internet
fetching = Preparando a mesa…
    .stalled = Está demorando mais que o normal. Verifique a internet.
not-fetched = Não deu para carregar esta página
    .advice = Verifique a internet. Seus jogos continuam guardados.
    .replaced = Esta página é de uma versão antiga. Recarregue para ter a nova. Seus jogos continuam guardados.
install = Instalar
install-on-ios = Toque em Compartilhar e em “Adicionar à Tela de Início”.
    .copy = Copiar meus jogos
    .copied =
        { $done ->
            [yes] Copiados.
           *[no] Não foi possível copiar. Exporte-os nos ajustes e importe o arquivo no app.
        }
    .open =
        { $games ->
            [yes] Abra o app e toque em “Trazer meus jogos”.
           *[no] Abra o app pela Tela de Início.
        }

## The loading and crash screens. boot.js reads these itself, so each is one line of plain text.

shell-needs = Os jogos precisam do Safari 16.4, Chrome 108, Firefox 121 ou de versões mais novas.
shell-trouble = Aconteceu um problema
shell-too-old = Este navegador é muito antigo.
shell-no-wasm = Os jogos precisam de WebAssembly, que este navegador não tem ou desativou.
shell-not-loaded = Não deu para carregar os jogos. Verifique a internet. Seus jogos continuam guardados.
shell-crashed = O app parou, mas seu jogo está guardado. Recarregue para continuar.
shell-reload = Recarregar

## Small words

ok = OK
open = Abrir
close = Fechar
cancel = Cancelar
keep = Guardar
remove = Remover
start = Começar
play = Jogar
    .replay = Assistir
next = Seguinte
skip = Pular
back = Voltar
forward = Avançar
home = Início
menu = Menu
options = Opções
rules = Regras
link = Link
result = Resultado
fewer = Menos { $what }
more = Mais { $what }
and = { $first } e { $last }
or = { $first } ou { $last }
then = { $before }, depois { $next }
sentence = { $words }.
thinking = Pensando…
try-again = Tentar de novo
game-over = O jogo acabou.

## Dates

weekday =
    { $day ->
        [0] segunda
        [1] terça
        [2] quarta
        [3] quinta
        [4] sexta
        [5] sábado
       *[6] domingo
    }
weekdays-short = seg ter qua qui sex sáb dom
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
day-and-month = { $day } de { $month }
whole-day = { $weekday }, { $date }
month-and-year = { $month } de { $year }
bad-date = uma data é um dia real, de 1970 em diante, escrito assim: 2027-01-31

## The home page

learn-game = Aprender { $game }
play-game = Jogar { $game }
play-a-friend = Jogar com alguém
today = Hoje
carry-on = Continuar
see-all = Ver todos ({ $count })
today-puzzle =
    { $solved ->
        [yes] ✓ { $game } resolvido
       *[no] { $game } a resolver
    }
today-streak =
    { $count ->
        [0] Ainda sem sequência
        [1] Sequência de { $count } dia
       *[other] { $count } dias seguidos
    }
best-streak = Recorde: { $count }
open-a-link = Abrir um link
broken-link = Não dá para abrir este link
    .advice = Nada do que é seu mudou. Peça o link de novo ou cole-o aqui.

## Daily puzzles

daily-puzzle = Enigma do dia
daily-puzzles = Enigmas do dia
puzzles = Enigmas
puzzle-for = Enigma de { $day }
next-puzzle = Próximo desafio
puzzle-open =
    { $solved ->
        [yes] Repetir { $game }
       *[no] Resolver { $game }
    }
puzzle-solved =
    { $helped ->
        [yes] Resolvido com ajuda
       *[no] Resolvido
    }
puzzle = Enigma
more-puzzles = Mais enigmas
your-rating = Sua força: { $rating }
rating-changed =
    Sua força: { $rating } ({ $up ->
        [yes] +
       *[no] −
    }{ $change })
progress-of = Seu progresso em { $game }
chart = De { $first }, em { $from }, para { $last }, em { $to }
chart-rating = Força nos enigmas
    .empty = Tente um enigma para medir a sua. Só vale a primeira tentativa, e dica conta como erro.
chart-accuracy = Precisão, de 0 a 100
    .empty = Reveja um jogo terminado para saber a sua.
puzzle-failed = Não deu para criar o enigma. Recarregue a página.
daily-heading =
    { $today ->
        [yes] Hoje, { $day }
       *[no] Enigmas de { $day }
    }
daily-too-early = Os enigmas desse dia ainda não saíram. Estes são os de hoje.
daily-level = Nível { $level } de 7
past-days = Dias anteriores
earlier-month = Mês anterior
later-month = Mês seguinte
day-solved =
    de { $month }, { $count ->
        [1] { $count } resolvido
       *[other] { $count } resolvidos
    }

## Saved games and scores

games-and-scores = Jogos e pontos
no-games = Ainda não há jogos. Seus pontos e todos os seus jogos vão ficar aqui.
pick-a-game = Escolher um jogo
figure-games =
    { $count ->
        [1] jogo terminado
       *[other] jogos terminados
    }
figure-puzzles =
    { $count ->
        [1] enigma resolvido
       *[other] enigmas resolvidos
    }
figure-streak =
    { $count ->
        [1] dia seguido
       *[other] dias seguidos
    }
in-progress-count = Em andamento ({ $count })
finished-count = Terminados ({ $count })
show-more = Ver mais
game-count =
    { $count ->
        [1] { $count } jogo
       *[other] { $count } jogos
    }
move-count =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
with-help = Com ajuda
kept-apart = Guardado à parte
    .why = À parte: as jogadas são outras
awaited-move = Sua vez
awaited-friend = À espera do amigo
clear-out = Remover vários…
remove-warning =
    { $count ->
        [1] Remover este jogo?
       *[other] Remover jogos?
    }
    .about = Dá para desfazer até você fechar ou recarregar a página.
    .agree = Sim, remover
remove-extent = Quais
    .all = Todos ({ $count })
    .older = Todos menos os últimos { $count }
keep-scores =
    { $count ->
        [1] Manter o resultado
       *[other] Manter os resultados
    }
removed-games =
    { $count ->
        [1] Jogo removido.
       *[other] { $count } jogos removidos.
    } { $scores ->
        [yes] Seus resultados não mudam.
       *[no] {""}
    }
kept-scores =
    { $count ->
        [1] { $count } jogo removido ainda conta.
       *[other] { $count } jogos removidos ainda contam.
    }
    .forget = Apagar esses resultados
removed-scores =
    { $count ->
        [1] { $count } resultado apagado.
       *[other] { $count } resultados apagados.
    }
scores-of = { $game }: { $rules }
histogram = Jogos por pontuação. { $bars }
histogram-bar =
    { $score }: { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    }
histogram-legend =
    { $helped ->
        [yes] Jogos por pontuação. Os de listras tiveram ajuda.
       *[no] Jogos por pontuação.
    }
record-of = Resultados em { $game }
record-against = Contra
record-won = Vit.
record-drawn = Emp.
record-lost = Der.
rivals = { $first } contra { $second }
rival =
    { $name }{ $uneven ->
        [yes] , início desigual
       *[no] {""}
    }{ $helped ->
        [yes] , com ajuda
       *[no] {""}
    }

## Settings and the backup

settings = Ajustes
settings-playing = Jogo
setting-coach = Treinador: mostra chances e perigos (conta como ajuda)
setting-sound = Som e vibração
setting-keys = Letras e números como atalhos
setting-theme = Tema
theme =
    { $theme ->
        [light] Claro
        [dark] Escuro
       *[system] Sistema
    }
setting-language = Idioma
    .browser = O do navegador
language-not-fetched = Não deu para carregar esse idioma. Verifique a internet.
language-after-update = Esse idioma vem com a nova versão. Toque em “{ update }”.
backup = Cópia de segurança
    .about = Seus jogos, pontos e ajustes num só arquivo. Importar acrescenta ao que já está aqui, sem remover nada.
    .aside =
        De lado, sem ler: { $count ->
            [1] { $count } item
           *[other] { $count } itens
        }. Ao exportar, vai tudo junto.
export = Exportar
export-saving = Guardando sua cópia de segurança.
export-refused = Este navegador não deixou guardar o arquivo.
import = Importar
protect = Pedir ao navegador que proteja meus jogos
    .answer =
        { $granted ->
            [yes] O navegador vai manter seus jogos, mesmo com pouco espaço.
           *[no] O navegador pode apagar seus jogos se faltar espaço. Exporte-os de vez em quando.
        }
keep-safe = Proteger meus jogos
    .why =
        { $ios ->
            [yes] O Safari apaga seus jogos se você ficar uma semana fora. Salve uma cópia ou instale o app.
           *[no] Este navegador pode apagar seus jogos. Uma cópia os protege.
        }
fetch-games = Trazer meus jogos
    .why = Você já jogava no navegador? Traga seus jogos para cá.
    .none = Nenhum jogo foi copiado. No navegador, toque em Instalar e em “Copiar meus jogos”. Ou importe uma cópia.
import-nothing-new =
    { $kept ->
        [yes] Nada foi importado dessa cópia.
       *[no] Tudo o que há nessa cópia já está aqui.
    }
import-left-out =
    { $count ->
        [1] O jogo mais antigo não coube. Se estava terminado, o resultado conta.
       *[other] Os { $count } jogos mais antigos não couberam. Os resultados dos terminados contam.
    }
import-kind = Na cópia
    .games = Jogos
    .scores = Resultados de jogos removidos
    .puzzles = Enigmas resolvidos
    .settings = Ajustes
    .others = Lições e o resto
import-column = Aceito: é novo ou melhor que o seu. Mantido: fica o seu, como um jogo mais adiantado, uma solução melhor ou um ajuste seu. Igual: já estava aqui.
    .taken = Aceito
    .kept = Mantido
    .skipped = Igual
import-settings = Usar os ajustes da cópia
import-done =
    Você importou { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    } e { $others ->
        [1] { $others } outro item
       *[other] { $others } outros itens
    }.
import-refused = { $why } Nada foi alterado.
import-too-large = Esse arquivo tem mais de { $megabytes } MB: é grande demais para uma cópia de segurança.
import-unreadable = Não deu para ler esse arquivo.
import-not-text = Esse arquivo não é uma cópia do Pegs & Pits: não é texto.
import-newer = Essa cópia é de uma versão mais nova. Atualize o app primeiro.
import-broken =
    Esse arquivo não é uma cópia completa do Pegs & Pits: { $how ->
        [cut-short] está cortado
        [value] há um valor ausente ou de tipo errado
       *[syntax] deixa de ser JSON
    } na linha { $line }, caractere { $column }.
import-foreign = Esse arquivo não é uma cópia completa do Pegs & Pits: “app” ou “version” está errado.
import-bad-name = Esse arquivo não é uma cópia completa do Pegs & Pits: há um nome danificado em “notes” ou “aside”.
import-bad-score = Esse arquivo não é uma cópia completa do Pegs & Pits: há um resultado danificado em “scores”.
import-bad-game = O jogo { $number } da cópia está danificado. { $why }
import-bad-id = O código do jogo ou da sala é longo demais ou não tem só letras e algarismos.
import-full = A memória deste aparelho está cheia ou bloqueada. Remover alguns jogos pode abrir espaço.

## Links. A word in quotation marks is a key, and is never translated.

link-too-long = Este link é longo demais: o limite é de { $most } caracteres.
link-no-game = Não há jogo neste link: falta uma parte como #/mancala.
link-unknown-game = Aqui não há nenhum jogo chamado “{ $game }”.
link-repeated = “{ $key }” aparece duas vezes, com valores diferentes.
link-bad-value = “{ $key }” deve ser { $expected }, e não “{ $found }”.
link-long-name = “{ $key }” é longo demais. { $why }
link-late-resignation = “resigned” não pode estar certo: as jogadas já tinham terminado o jogo.
link-unreadable-move = A jogada { $number } de “moves” é “{ $found }”, mas uma jogada é { $form }.
link-numbering = “moves” contém { $found }, que pode ser o número de uma cova ou algarismos soltos. Acrescente “numbering”: twelve se as covas do Norte vão de 7 a 12, thirteen se vão de 8 a 13, ou own se cada algarismo é uma jogada.
link-no-such-pit = A jogada { $number } de “moves” é { $found }, mas é a vez do { $name }, cujas covas vão de { $first } a { $last } neste “numbering”.
input-utf-16 = Isto parece UTF-16 sem marca de ordem de bytes. Guarde como UTF-8.
input-many-links = Aqui há mais de um link. Ponha cada um na sua linha.
export-other-game = O OGN só guarda jogos de Oware.
link-illegal-move = A jogada { $number } de “moves” é impossível. { $why }
expected-one-of = uma das opções { $names }
expected-number = um número de { $least } a { $most }
expected-date = uma data como 2027-01-31
expected-place = uma linha e um número de jogadas dela, como 0.4
link-side-line = A variante { $number } de “lines” é impossível.
expected-token = um código de 1 a 24 letras e algarismos
expected-secret = o código de 32 letras e algarismos de um convite
expected-counts = uma lista de quantidades como { $example }
long-name = Um nome pode ter no máximo { $most } caracteres.

## Any table

undo = Desfazer
    .removal = Desfazer
redo = Refazer
hint = Dica
hint-failed = Não deu para calcular a dica. Recarregue a página.
moves = Jogadas
no-moves = Ainda não há jogadas.
start-position = Início
pause = Pausar
latest = Atual
looking-back = Revendo: { $status }
play-from-here = Jogar daqui
new-game = Novo jogo
replay-from-start = Ver desde o início
review-this-game = Rever este jogo
say-position = Dizer a posição
how-to-play = Como jogar
refused-looking-back = Esta é uma jogada anterior. Toque em “Atual” para continuar.
refused-your-turn = É a sua vez.
refused-computers-turn = Espere um pouco: é a vez do computador.
refused-friends-turn = É a vez do seu amigo.
refused-not-now = Agora não dá para fazer isso.
refused-too-long = Um jogo pode ter no máximo { $most } jogadas. Desista ou comece outro.
help-warning = Jogar com ajuda?
    .about =
        { $stake ->
           *[clean-score] Este jogo vai ficar marcado “com ajuda”, e o resultado conta à parte dos outros.
            [rating] Este enigma vai contar como errado, e sua força vai baixar um pouco.
        }
    .keep = Não, continuar
    .agree =
        { $help ->
            [hint] Sim, quero a dica
            [undo] Sim, desfazer
            [rewind] Sim, jogar daqui
            [review] Sim, rever
            [play-on] Sim, continuar
           *[analysis] Sim, analisar
        }
result-aside = Ver a mesa
result-helped = Você teve ajuda: o resultado conta à parte.
played-on = Aquele jogo já tem resultado. Este é outro, com ajuda.
    .mark = Outro jogo, com ajuda
    .result = O primeiro final continua valendo. Este conta como outro jogo, com ajuda.
see-where-lost = Ver onde perdi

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
key-backspace = Backspace
key-step = , e .
    .does = Ver a jogada anterior ou a seguinte
key-ends = Home e End
    .does = Ver o início ou a jogada atual
key-list = ?
    .does = Esta lista
key-plan = L
    .does = Fazer um plano ou colocar os pinos dele
key-turn-cube = Shift + setas
    .does = Girar o cubo

## Sharing

share = Enviar
share-what = O que enviar
share-link = Enviar link
copy-link = Copiar link
shared-sent = Enviado.
shared-copied = Copiado. Cole numa mensagem.
shared-failed = Copie o texto da caixa.
qr = Código QR do link
qr-too-long = Este link é longo demais para um código QR.
share-position = Esta posição
    .about = Quem abrir pode continuar daqui.
    .message = O que você faria neste jogo de { $game }?
share-replay = Jogo inteiro
    .about = Mostra o jogo todo, desde o início.
    .message = Veja este jogo de { $game }.
share-turn = Minha jogada
    .about = Sua jogada já não muda. Seu amigo abre este link, joga e envia outro de volta.
    .message =
        { $over ->
            [yes] Nosso jogo de { $game } acabou.
           *[no] É a sua vez no jogo de { $game }!
        }

## Rules pages and lessons

how-to-play-game = Como jogar { $game }
learn-by-playing = Aprender jogando
lesson-of = Aprender { $game } · { $step } de { $steps }
lesson-passed = Muito bem! { $praise }
lesson-failed = Ainda não.
rule-aim = O objetivo
    .cuant = Uma formiga anda por um cubo e deixa uma trilha de pinos. Ela começa em dois pinos cinzentos. Cada pino colocado vale um ponto. Coloque os 37 para vencer.
    .mancala = São suas as { $pits } covas acesas e a grande casa na ponta. Leve mais pedras para casa do que seu rival. Uma moeda decide quem começa.
rule-end = O fim
    .cuant = A trilha nunca pode se cruzar. Quando nenhum pino da mão cabe, o jogo acaba. Aqui, um terceiro vermelho bateria no primeiro pino.
    .mancala =
        Assim que uma fila fica vazia, o jogo acaba. { $leftovers ->
           *[owner] Cada jogador leva o que sobrou na própria fila.
            [finisher] Quem tem a fila vazia leva tudo o que sobrou.
            [nobody] As pedras que sobram não são de ninguém.
        } Vence a casa mais cheia.

## Reviews

review = Rever
review-failed = A revisão parou. Recarregue a página.
back-to =
    { $page ->
       *[game] Voltar ao jogo
        [review] À revisão
        [puzzle] Ao enigma
    }
accuracy = Precisão
percent = { $percent }%
moves-played = Jogadas feitas
try-from-here = De novo daqui

## Games for two

you = Você
computer = Computador
your-friend = Amigo
side =
    { $side ->
       *[south] Sul
        [north] Norte
    }
opponent = Tipo de jogo
two-players = Dois jogadores
by-message = Por mensagem
    .about = Cada um joga na sua vez e envia um link ao outro.
by-message-with =
    Por mensagem com { $name ->
        [Amigo] um amigo
       *[other] { $name }
    }
computer-level = Computador { $level }
level-legend = Nível
level =
    { $level ->
        [beginner] Iniciante
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
        [master] Mestre
    }
    .about =
        { $level ->
            [beginner] Está aprendendo e erra muito.
           *[easy] Vê capturas, mas não faz planos.
            [medium] Pensa algumas jogadas à frente.
            [hard] Quase nada lhe escapa.
            [master] Dá o seu melhor e, perto do fim, nunca erra.
        }
    .animal =
        { $level ->
           *[beginner] Pintinho
            [easy] Coelho
            [medium] Raposa
            [hard] Urso
            [master] Coruja
        }
computer-failed =
    { $retries ->
        [yes] O computador parou de pensar. Tentando de novo…
       *[no] O computador não consegue pensar. Feche outras páginas.
    }
name-south = Nome do Sul (opcional)
name-north = Nome do Norte (opcional)
name-own = Seu nome (opcional)
name-friend = Nome do amigo (opcional)
same-names = Dê um nome diferente a cada pessoa.
your-name = Seu nome
    .ask = Qual é o seu nome?
who-are-you = Quem é você?
name-and-side = Meu nome e meu lado
wrong-side = Lado errado?
your-side = Seu lado
    .about = Se você abriu seu próprio link neste aparelho, escolha o lado em que estava jogando.
side-choice =
    { $name } ({ $starts ->
        [yes] começou
       *[no] jogou depois
    })
face-to-face = Frente a frente, com o aparelho entre vocês
allow-hints = Permitir dicas
touch-move = Tocou, jogou
    .choice = Tocou, jogou: sem espiar, pedir dica ou desfazer
    .about = Se tocar numa cova, tem que jogar essa.
even-it-up = Equilibrar o jogo e mais
who-starts = Quem começa
    .coin = Lançar moeda
who-moves-now = Quem joga agora
flip-and-start = Lançar a moeda e começar
coin-flipped =
    Moeda lançada. { $state }{ $here ->
        [yes] : toque numa cova da fila acesa
       *[no] {""}
    }.
play-on = Continuar
play-on-with = Continuar com outro rival
whose-turn =
    { $you ->
        [yes] Sua vez
       *[no]
            Vez { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }
invite-friend = Convide seu amigo
send-turn = Envie sua jogada
send-again = Reenviar
send-result = Envie o resultado
turn-sent = Enviado. Abra a resposta quando ela chegar.
turn-copied = Link copiado. Cole numa mensagem para seu amigo.
arrival-elsewhere = Você continuou em outro aparelho. { $status }.
arrival-older = Este é um link antigo do jogo. Toque em “Atual” para avançar.
arrival-differs = Este link tem jogadas diferentes das suas, por isso fica à parte. Seu jogo está na página inicial.
resign = Desistir
resign-warning = Desistir deste jogo?
    .about = Conta como vitória do outro lado.
    .keep = Continuar
resign-who =
    { $you ->
        [yes] Eu desisto
       *[no] { $name } desiste
    }
resigned =
    { $you ->
        [yes] Você desistiu
       *[no] { $name } desistiu
    }
match-score =
    { $first } { $wins }, { $second } { $losses }{ $draws ->
        [0] {""}
        [1] , { $draws } empate
       *[other] , { $draws } empates
    }
match = Série
    .open = Sem fim
    .best-of = Melhor de { $games }
    .next =
        { $won ->
            [yes] Nova série
           *[no] Próximo jogo
        }
carry-on-match = Continuar a série: { $score }
games-won =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
rematch = Jogar outra
try-level = Tentar o { $level }
result-wins =
    { $you ->
        [yes] Você venceu!
       *[no] { $name } venceu
    }
result-draw = Empate
result-match = Série: { $score }
result-match-won =
    { $you ->
        [yes] Você venceu a série!
       *[no] { $name } venceu a série!
    } { $score }
result-first-win = Sua primeira vitória no nível { $level }!
result-record =
    Nível { $level }: { $won ->
        [1] { $won } vitória
       *[other] { $won } vitórias
    }, { $lost ->
        [1] { $lost } derrota
       *[other] { $lost } derrotas
    }
result-uneven = Contra { $level }, com início desigual: { $won } a { $lost }

## Live play

live = Ao vivo
    .about = Envie um só link ao seu amigo, e as jogadas chegam sozinhas.
live-with =
    Ao vivo com { $name ->
        [Amigo] um amigo
       *[other] { $name }
    }
go-live = Continuar ao vivo
invite = Convidar
share-invitation = Convite
    .about =
        { $race ->
            [yes] Até 32 pessoas leem o código ou abrem o link, e correm com a mesma sacola.
           *[no] Seu amigo lê o código ou abre o link. Quem jogar primeiro joga com você.
        }
    .label = Envie isto a um amigo
    .message = Venha jogar { $game } comigo!
share-watching = Para assistir
    .about = Quem abrir este link pode assistir, e só isso.
    .message = Assista ao nosso jogo de { $game }!
which-game = Jogo
on-one-device = Os dois neste aparelho
someone = Alguém
send-as-link = Enviar como link
live-connecting = Conectando…
live-down = Sem conexão. Tentando de novo…
live-refused = O servidor recusa, com o código { $code }.
    .password = O servidor pede outra senha.
    .forbidden = O servidor não aceita esta sala.
    .full = O servidor está cheio e não guarda nada.
    .too-long = Este jogo é longo demais para o servidor.
live-awaited = Esperando seu amigo entrar.
live-empty = Ainda sem notícias de quem enviou este link.
live-left =
    Sua jogada estará aqui quando { $name ->
        [Amigo] seu amigo
       *[other] { $name }
    } voltar.
live-behind = O jogo do seu amigo tem mais jogadas suas. Você jogou em outro aparelho?
    .catch-up = Atualizar
live-differs = O jogo do seu amigo tem jogadas diferentes.
live-company =
    { $company ->
        [here] Ao vivo · { $name } está aqui
        [awaited] Ao vivo · À espera do amigo
       *[away] Ao vivo · { $name } saiu
    }
live-title =
    { $news ->
        [turn] ● Sua vez · { $title }
        [over] ● Fim de jogo · { $title }
        [rematch] ● Mais uma? · { $title }
       *[none] { $title }
    }
rematch-offered = { $name } quer jogar outra!
rematch-asked =
    Convite enviado. Esperando a resposta { $name ->
        [Amigo] do amigo
        [Sul] do Sul
        [Norte] do Norte
       *[other] de { $name }
    }…
react = Dizer algo
reaction =
    { $reaction ->
        [hello] Olá!
       *[good-move] Boa jogada!
        [wow] Uau!
        [oops] Ops!
        [thanks] Agradeço!
        [good-game] Bom jogo!
    }
    .from = { $name }:
watching =
    Assistindo · { $count ->
        [0] Os jogadores saíram
        [1] Um jogador saiu
       *[other] Os dois estão aqui
    }
watch-mine = Este jogo é meu
    .about = Para continuar aqui, seu outro aparelho precisa aceitar. Se você o perdeu, seu amigo pode aceitar.
    .keep = Só assistir
    .side = Eu sou { $name }
    .asked = Esperando um sim. Seu código é { $code }.
seat-request = Pedido
    .about =
        { $own ->
            [yes] Um aparelho com o código { $code } pede para jogar no seu lugar. Só aceite se você vir esse código nele.
           *[no] Um aparelho com o código { $code } pede para jogar como { $name }. Só aceite se { $name } disse esse código a você.
        }
    .allow = Passar o lugar
    .refuse = Não
race = Corrida
    .welcome = Corrida com a mesma sacola: vence quem puser mais pinos.
    .again = Próxima corrida
    .choice = Corrida ao vivo com amigos, sem dicas nem desfazer
    .join = Entrar na próxima
    .begun = A próxima corrida já começou.
racers = Os outros jogadores
racer =
    { $over ->
        [yes] terminou
       *[no]
            { $here ->
                [yes] jogando
               *[no] saiu
            }
    }
race-alone = Ninguém mais entrou ainda.
race-full = A corrida está cheia: seus pontos não contam nela.
race-goes-on =
    { $count ->
        [1] Um jogador ainda está na corrida…
       *[other] { $count } jogadores ainda estão na corrida…
    }
race-place = Por enquanto, posição { $place } de { $count }.
race-won =
    { $shared ->
        [yes] Você empatou em primeiro!
       *[no] Você venceu a corrida!
    }
race-placed =
    { $place ->
        [2] Você ficou em segundo.
        [3] Você ficou em terceiro.
       *[other] Você ficou em { $place }º lugar.
    } { $name } fez { $points }.
compare = Comparar trilhas
    .racing = Ainda na corrida
    .shared =
        { $whole ->
            [yes] Trilha igualzinha à sua
           *[no]
                { $count ->
                    [0] Diferente da sua desde o primeiro pino
                    [1] Igual à sua no primeiro pino
                   *[other] Igual à sua nos { $count } primeiros pinos
                }
        }
    .left = Saiu
wall = Projetar a classificação
    .join = Leia o código para entrar
    .over = Todos aqui terminaram.
    .standings = Classificação
    .ready = A postos: { $names }

## The board

board = Tabuleiro
pit = cova { $pit }
piece =
    { $seeds ->
       *[no] pedra
        [yes] semente
    }
piece-plural =
    { $seeds ->
       *[no] pedras
        [yes] sementes
    }
piece-title =
    { $seeds ->
       *[no] Pedras
        [yes] Sementes
    }
stones =
    { $count ->
        [1] { $count } { piece }
       *[other] { $count } { piece-plural }
    }
whose-pit =
    { $you ->
        [yes] Sua cova { $pit }
       *[no]
            Cova { $pit } { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }
whose-home =
    { $you ->
        [yes] Sua casa
       *[no]
            Casa { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }
row-read-out =
    { $you ->
        [yes] Suas covas
       *[no]
            Covas { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }: { $pits }. Casa: { $home }.
setting-speed = Velocidade ao semear
speed =
    { $speed ->
        [slow] Lenta
       *[normal] Normal
        [fast] Rápida
        [instant] Imediata
    }

## Mancala, and any game on the wooden board

mancala = Mancala
    .about = Semeie pedras pelo tabuleiro de madeira e leve a maioria para casa.
    .puzzle = Você começa, e só uma jogada vence.
mancala-rules =
    { $rules ->
       *[printed] Maple Landmark
        [kalah] Kalah
        [empty-capture] Captura vazia
        [avalanche] Avalanche
        [mangala] Mangala
    }
    .about =
        { $rules ->
           *[printed] As regras normais daqui. A pedra que captura fica na cova.
            [kalah] A pedra que captura vai para casa com as capturadas. É o “Capture” do GamePigeon.
            [empty-capture] Como Kalah, mas a pedra vai para casa mesmo sem capturar nada.
            [avalanche] Sem capturas. Caiu onde há pedras? Tire todas e continue a semear, como no “Avalanche” do GamePigeon.
            [mangala] O jogo da Turquia. Forme pares do outro lado e esvazie sua fila primeiro.
        }
house-rules = Regras da casa
house-edit = Regras da casa…
house-name = Dê um nome para guardá-las
house-use = Usar estas regras
house-forget = Esquecer
house-share = Enviar as regras
    .about = Quem abrir vê estas regras e pode jogar com elas.
    .message = É assim que jogamos Mancala.
house-pits = { $pits } covas
house-difference =
    { $choice ->
       *[direction-clockwise] Sentido horário
        [lifted-skipped] A volta pula a própria cova
        [lifted-sown] A volta semeia a própria cova
        [lifted-first] A primeira fica
        [relay-1] Continua a semear
        [relay-0] Não continua a semear
        [capture-none] Sem captura em frente
        [capture-facing] A que captura fica
        [capture-both] A que captura vai para casa
        [capture-always] Pedra sozinha sempre vai para casa
        [evens-1] Pares são capturados
        [evens-0] Pares ficam
        [leftovers-owner] Sobras para o dono
        [leftovers-finisher] Sobras para quem termina
        [leftovers-nobody] Sobras para ninguém
    }
pits-a-side = Covas de cada lado
    .what = covas
ask-direction = Para que lado vão as pedras?
    .answer =
        { $direction ->
           *[anticlockwise] Anti-horário
            [clockwise] Horário
        }
ask-lifted = A cova que você esvaziou recebe uma pedra?
    .answer =
        { $lifted ->
           *[skipped] Nunca
            [sown] Se der a volta completa
            [first] Sim, a primeira
        }
ask-capture = A última pedra cai numa cova sua vazia. O que você leva?
    .answer =
        { $capture ->
           *[none] Nada
            [facing] As pedras em frente
            [both] Essas e a minha
            [always] A minha, mesmo sem nada em frente
        }
ask-relay = A última pedra cai sobre outras. E agora?
    .answer =
        { $relay ->
           *[no] Minha jogada acaba
            [yes] Tiro todas e continuo
        }
ask-evens = A última pedra forma um número par do outro lado. Você leva?
    .answer =
        { $evens ->
           *[no] Não
            [yes] Sim
        }
ask-leftovers = Um lado está vazio. Quem leva as pedras que sobram?
    .answer =
        { $leftovers ->
           *[owner] O dono
            [finisher] Quem tem o lado vazio
            [nobody] Ninguém
        }
first-turn-wins =
    Com estas regras, { $starts ->
       *[yes] quem começa
        [no] quem joga depois
    } pode levar mais da metade das pedras na sua primeira vez.
stones-a-pit = { piece-title } em cada cova
    .what = { piece-plural }
head-start = Vantagem
    .none = Ninguém
    .stones = Pedras em casa no início
    .what = pedras de vantagem
    .about = Um jogador já começa com algumas pedras em casa.
head-start-no-room = Não cabem tantas no tabuleiro, então não há vantagem.
random-board = Tabuleiro sorteado
    .about = As pedras começam em montes variados, os mesmos para os dois.
pie-rule = Regra da troca: quem joga depois pode trocar de lado
    .name = Regra da troca
    .about = Após a primeira jogada, o outro pode trocar de lado em vez de jogar. Por isso, não compensa começar bem demais.
swap-sides = Trocar de lado
the-swap = troca
no-swap = Agora não dá para trocar.
pit-is-empty = A cova { $pit } está vazia.
other-row = Essa cova é da outra fila. { $state }.
must-feed = A cova { $pit } não alcança a fila vazia, que você precisa alimentar.
needs-feeding =
    { $you ->
       *[no] { $name }: a fila
        [yes] Sua fila
    } está vazia e precisa de sementes.
was-fed =
    { $you ->
       *[no] { $name }: a fila
        [yes] Sua fila
    } vazia tinha de ser alimentada.
remark-spared = Não vale levar uma fila inteira, então nada é capturado.
remark-enough = Uma casa chegou a { $count }.
remark-unfed = Não dá para alimentar a fila vazia.
remark-repeated = A mesma posição se repetiu.
only-looked = { $preview }. Toque na cova para jogar.
played =
    { $you ->
        [yes] Você
       *[no] { $name }
    } jogou a cova { $pits }{ $captured ->
        [0] {"."}
       *[other] {" "}e capturou { $captured }!
    }
swapped =
    { $you ->
        [yes] Você
       *[no] { $name }
    } trocou de lado.
may-swap =
    { $you ->
        [yes] Você
       *[no] { $name }
    } pode trocar de lado ou jogar.
extra-turn = Jogada extra!
takes-the-rest =
    { $you ->
        [yes] Você
       *[no] { $name }
    } recolhe { $count ->
        [1] a última { piece }
       *[other] as últimas { $count } { piece-plural }
    }.
wins-to =
    { $you ->
        [yes] Você
       *[no] { $name }
    } venceu por { $won } a { $lost }
draw-each = Empate, { $each } a { $each }
stones-on-their-way =
    { $you ->
        [yes] Suas { piece-plural }
       *[no]
            As { piece-plural } { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    } estão a caminho…
ends-in-pit =
    Acaba na { $you ->
        [yes] sua cova { $pit }
       *[no]
            cova { $pit } { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }. { $gain }
ends-in-home =
    Acaba na { $you ->
        [yes] sua casa
       *[no]
            casa { $name ->
                [Amigo] do amigo
                [Sul] do Sul
                [Norte] do Norte
               *[other] de { $name }
            }
    }. { $gain }
gain-and-end = +{ $count }, fim do jogo
gain-and-turn = +{ $count }, jogada extra
gain-by-capture = +{ $count }, captura
result-margin =
    { $count ->
        [0] { $won } { piece-plural } para cada lado
        [1] { $won } a { $lost }, por uma { piece }
       *[other] { $won } a { $lost }, por { $count } { piece-plural }
    }
result-swept = Com as sementes que sobraram nas filas: { $won } a { $lost }.
result-best-capture = Sua melhor jogada capturou { $count }!
result-extra-turns =
    { $count ->
       *[other] Você ganhou { $count } jogadas extras!
        [1] Você ganhou uma jogada extra!
    }
result-solved = Resolvido!
result-majority = Você tem mais da metade das pedras.
daily-solved = Resolvido! Você tem mais da metade das pedras.
daily-start = Sua vez. Só uma jogada vence: descubra qual!
daily-right = Até aqui, certo!
daily-slipped = A vitória escapou: desfaça e olhe de novo.
sowing-key-numbers = Jogar essa cova
sowing-key-escape = Semear sem esperar

## The wooden board's links

sowing-move-form = uma cova de quem joga, pelo número ou pela letra, ou x para a troca de lado
link-board-and-stones = Use “board” ou “stones”, não os dois.
link-bad-board = “board” está errado. { $why }
board-length = Um tabuleiro precisa de { $needed } números, ou { $pits } sem as casas, e este tem { $count }.
board-not-a-number = “{ $found }” não é um número de pedras.
board-too-many = Num tabuleiro cabem no máximo { $most } pedras.

## The coach at the wooden board

sowing-hint = Tente a { $choice }: { $why }.
guide =
    { $rule ->
       *[sow] Toque numa cova acesa. As { piece-plural } caem uma a uma.
        [feed] A outra fila está vazia: você precisa alimentá-la.
        [capture] Esta cova captura! Siga as setas.
        [extra-turn] Esta termina na sua casa: você joga de novo!
        [relay] Esta termina num monte, e segue semeando.
    }
why-only-move = é a única jogada
why-wins = termina o jogo com vitória
why-extra-turn = dá uma jogada extra
why-captures = captura { $count }
why-blocks-capture = evita uma captura de { $count }
why-keeps-row = poupa { piece-plural }, para a fila não ficar vazia já
why-threatens = ameaça capturar { $count }
why-sets-up = prepara uma jogada extra
why-blocks-extra-turn = impede uma jogada extra
why-looks-ahead = rende mais lá na frente
why-swap = o outro lado é melhor
why-level = é a que dá menos vantagem a quem trocar
proved-draw = Provado: sem erros, dá empate.
proved-win =
    Provado: sem erros, { $you ->
        [yes] você
       *[no] { $name }
    } vence por { stones }.
proved-winner = Provado: { $name } vence, por cerca de { stones }.
estimated-draw = Palpite: jogo equilibrado.
estimated-lead =
    Palpite: { $you ->
        [yes] você
       *[no] { $name }
    } lidera por cerca de { stones }.
coach-legend = + você captura · ! o rival captura
    .extra-turn = ↻ jogada extra
mark-extra-turn = dá uma jogada extra
mark-capture = captura { $count }
mark-threat = em perigo de uma captura de { $count }
mark-tried = já tentada
mark-hint = Tente
mark-played = Jogou
mark-better = Melhor
review-sound =
    Jogada { $number }: { $you ->
        [yes] você
       *[no] { $name }
    } escolheu a { $choice }.
review-costly = Jogada { $number }: { $you ->
        [yes] você
       *[no] { $name }
    } escolheu a { $choice } e passou { $fall }.
review-fall = de { $before } para { $after }
review-proved =
    { $sign ->
        [ahead] vencer por { $count }
        [behind] perder por { $count }
       *[level] empatar
    }
review-estimated =
    { $sign ->
        [ahead] cerca de { $count } à frente
        [behind] cerca de { $count } atrás
       *[level] quase igual
    }
review-better =
    { $pit ->
        [x] A troca
       *[other] A cova { $pit }
    } { $proven ->
        [yes] era
       *[no] parece
    } melhor: { $why }.
better-no-swap = este lado valia mais
within-turns =
    { $turns ->
        [1] logo
       *[other] em { $turns } rodadas
    }
extra-turn-count =
    { $count ->
        [one] uma jogada extra
       *[other] { $count } jogadas extras
    }
better-safer =
    { $better ->
        [0] não deixa o rival capturar { stones } { within-turns }
       *[other] só deixa o rival capturar { $better } { within-turns }, e não { $played }
    }
better-captures =
    { $played ->
        [0] captura { stones } { within-turns }
       *[other] captura { $better } { within-turns }, e não { $played }
    }
better-run =
    { $played ->
        [0] ganha { $run } { within-turns }
       *[other] ganha { $run } { within-turns }, e não { $played }
    }
better-tempo =
    { $better ->
        [0] não dá ao rival { $run } { within-turns }
       *[other] não dá ao rival { $run } { within-turns }, mas só { $better }
    }
better-plays-on = não esvazia a fila deixando { stones } para o rival
better-sweeps =
    { $played ->
        [0] recolhe { stones } no fim
       *[other] recolhe { $better } no fim, e não { $played }
    }
better-leaves =
    { $better ->
        [0] não deixa o rival recolher { stones } no fim
       *[other] o rival recolhe { $better } no fim, e não { $played }
    }
review-show =
    { $better ->
        [yes] Linha melhor
       *[no] Ver por quê
    }
review-line =
    { $better ->
        [yes] A linha melhor
       *[no] O que ela permite
    }: { $line }
graded-move =
    { $number }. { $choice } { $grade ->
        [slip] ?! deslize
        [mistake] ? erro
       *[blunder] ?? erro grave
    }
review-moment = Jogada { $number }: { $before } → { $after }
review-working = Olhando cada jogada…
review-nothing-costly = Nenhuma jogada saiu cara.
review-legend =
    Mais alto é melhor para { $you ->
        [yes] você
       *[no]
            { $name ->
                [Amigo] seu amigo
                [Sul] o Sul
                [Norte] o Norte
               *[other] { $name }
            }
    }. Pontos vazios são palpites.

## The analysis board

mancala-ladder = Ache a única jogada que vence. Resolvidos: { $solved } de { $total }.
    .next = Resolver um enigma
practise-mistakes = Treinar com meus erros
    .title = Seus erros
    .none = Reveja um jogo seu, e os erros dele viram enigmas aqui.
puzzle-task =
    { $wins ->
        [yes] Sua vez. Só uma cova vence. Qual?
       *[no] Sua vez. Ache a melhor jogada.
    }
puzzle-go-on = Até aqui, certo! De novo, só uma cova vence.
puzzle-right =
    { $helped ->
        [yes] Resolvido com ajuda. Era a { $choice }
       *[no] Resolvido! Era a { $choice }
    }: { $why }.
puzzle-wins-by = Sem erros, você vence por { stones }.
puzzle-wrong =
    { $known ->
        [win] Assim a vitória escapa.
        [best] Há uma jogada melhor.
       *[guess] Outra jogada parece melhor.
    }
refuted = O rival captura { stones }.
    .run = O rival ganha { $run }.
    .sweep = O rival recolhe { stones } no fim.
refuted-missed = Perde uma captura.
    .run = Perde uma jogada extra.
    .sweep = Guarda poucas para o fim.
chart-margin = Pedras a mais no fim
    .empty = Termine um jogo contra o computador ou por mensagem.

analysis = Análise
analysis-board = Tabuleiro de análise
analyse = Analisar
analyse-position = Analisar esta posição
analysis-failed = A análise parou. Recarregue a página.
analysis-best = Melhor: { $choice }.
analysis-line = Melhor linha
analysis-legend = O número na cova diz com quantas { piece-plural } a mais ou a menos termina quem a jogar. ≈ indica um palpite.
analysis-proved = Todas as covas estão provadas.
analysis-working =
    Vendo { $depth ->
        [1] { $depth } jogada
       *[other] { $depth } jogadas
    } à frente…
analysis-stopped =
    Parou { $depth ->
        [1] { $depth } jogada
       *[other] { $depth } jogadas
    } à frente. ≈ é um palpite.
look-deeper = Ver mais longe
share-analysis = Abre no tabuleiro de análise, com todas as variantes.
side-line-start = ou { $name }
    .after = ou { $name }, após a { $choice }
side-line-count =
    { $count ->
        [1] 1 variante
       *[other] { $count } variantes
    }
studies = Estudos
study-save =
    { $saved ->
        [yes] Guardado
       *[no] Guardar este estudo
    }
study-saved =
    { $kept ->
        [yes] Guardado. Está junto dos seus jogos.
       *[no] Não cabe neste aparelho. Envie o link para não o perder.
    }
study-name = Nome do estudo
save = Guardar
study-export = Exportar como OGN
study-promote = Tornar esta a linha principal
study-cut = Apagar desta jogada em diante
    .done = Apagado. Dá para desfazer no menu.
study-uncut = Recuperar o que apaguei
study-full = Este estudo já enche um link. Apague uma linha para abrir espaço.
set-up = Montar
editor = Montar uma posição
editor-status = Toque numa cova ou digite o número. Total: { stones }.
editor-add = Colocar
editor-clear = Limpar
editor-paste = Colar
editor-field = Ou cole um jogo, um tabuleiro ou um link
    .about = Jogadas são as covas na ordem em que foram jogadas, como 3 6 2 5. Um tabuleiro são as covas 1 a { $pits } e a casa do Sul, depois as do Norte.
    .oware = OGN, jogadas como 1. F f 2. B e, ou um tabuleiro do Aualé ou do PlayStrategy.
editor-file = Abrir um arquivo
editor-games = São { $count } jogos. Escolha um na lista.
editor-bad-game = O jogo { $number } não pode ser aberto. { $why }
editor-slip = { $why } Se não for engano, pode ser lido assim:
editor-stones = { piece-title } por cova no início
editor-readings = Isso pode ser lido de várias formas. Escolha uma.
editor-other-game = Esse link não é de um jogo de Mancala nem de Oware.
editor-reading = Jogadas, com covas { $first } a { $last }
    .board = Um tabuleiro, cada casa após a sua fila
    .homes-last = Um tabuleiro, as duas casas no fim
editor-starter = Quem joga primeiro
editor-over = Neste tabuleiro, o jogo já acabou.
record-move = Jogada { $number }, “{ $found }”: { $why }
    .unreadable = Isso não é uma jogada.
    .mixed = Mistura duas notações.
    .out-of-turn = É a vez do outro lado.
    .captures = Ela captura { $count }.
    .landing = A última semente cai em outra cova.
    .numbered = O número deveria ser { $expected }.
record-goes-on = O jogo acaba aqui. O registro segue com mais { $count ->
        [one] 1 jogada
       *[other] { $count } jogadas
    }: { $moves }
record-ambiguous = Isso pode ser lido de várias formas. Escreva as jogadas com letras, ou termine um tabuleiro com -S ou -N.
record-too-large = Isso tem mais de { $megabytes } MB.
record-not-text = Esse arquivo não pode ser lido como texto. Guarde como UTF-8.
record-empty = Aí não há nenhum jogo.
record-too-long = São mais jogadas do que cabem num link.
record-unclosed = “{ $found }” nunca é fechado.
record-repeated-tag = “{ $found }” aparece duas vezes, com valores diferentes.
record-variant = É um jogo de “{ $found }”, e não de Oware Abapa.
record-board = “{ $found }” não é um tabuleiro. São 12 covas, 2 casas e S ou N para quem joga.
record-row = Uma fila precisa de 6 covas, e uma tem { $count }.

## Mancala's rules page

rules-shown = Estas são as regras “{ $rules }”.
rule-sow = Semear
    .says =
        Tire todas as pedras de uma cova sua e deixe uma em cada cova, { $direction ->
           *[anticlockwise] no sentido anti-horário
            [clockwise] no sentido horário
        }. Sua casa recebe uma; a outra, não.{ $lifted ->
           *[other] {""}
            [first] {" "}A primeira volta para a mesma cova, a não ser que seja a única.
        }
rule-lap = A volta completa
    .says =
        { $lifted ->
           *[other] Se der a volta completa, a cova de onde saiu também recebe uma.
            [skipped] Se der a volta completa, pule a cova de onde saiu.
        }
rule-evens = Números pares
    .says = Se a última pedra formar um número par numa cova da outra fila, leve essa cova.
rule-relay = Continue a semear
    .says =
        Se a última pedra cair numa cova que já tem pedras, de qualquer lado, tire todas e continue a semear.{ $evens ->
           *[no] {""}
            [yes] {" "}Já um número par na outra fila é capturado.
        }
rule-extra-turn = Jogada extra
    .says = Se a última pedra cair na sua casa, jogue de novo.
rule-capture = Captura
    .says =
        Se a última pedra cair numa cova sua vazia, leve para casa as pedras da cova em frente. { $capture ->
           *[facing] A sua pedra fica onde caiu.
            [both] A sua pedra vai com elas. Sem nada para capturar, ela fica.
            [always] A sua pedra também vai, mesmo sem nada para capturar.
        }
picture-from = Daqui
picture-last = Última
picture-take = Leve
picture-lift = Tire
picture-again = De novo!
picture-yours = Sua
picture-theirs = Rival
rule-sets = Tipos de regras
four-tips = Quatro truques
tip-watch = Vigie as filas
    .about = Procure jogadas extras, capturas e formas de impedir as do rival.
tip-prepare = Prepare
    .about = Deixe covas prontas para acabar na sua casa na próxima vez.
tip-threaten = Ameace
    .about = Obrigue o rival a fugir de uma captura.
tip-last = Poupe pedras
    .about = Mantenha pedras na sua fila até ter a maioria em casa.

## Mancala's lessons

lesson-sowing = Semear
    .task = Ao jogar uma cova sua, as pedras caem uma a uma pelo tabuleiro. Jogue a cova 6, ao lado da sua casa.
    .praise = Uma pedra caiu na sua casa. Vence quem acabar com mais pedras em casa.
    .retry = Isso é semear! Agora tente a cova 6, junto à sua casa.
lesson-extra-turn = A jogada extra
    .task = Se a última pedra cair na sua casa, você joga de novo. Que cova faz isso?
    .praise = Quatro pedras, a quatro passos de casa. Jogada extra!
    .retry = Conte os passos até sua casa. A cova precisa ter esse número de pedras.
lesson-capture = A captura
    .task = Se a última pedra cair numa cova sua vazia, você leva as pedras da cova em frente. Capture sete!
    .praise = Sete pedras vão para casa. A pedra que as capturou fica na cova.
    .retry = Sua cova 4 está vazia. Que jogada acaba nela?
lesson-lap = A volta completa
    .task = Uma cova bem cheia dá a volta ao tabuleiro. Jogue a de 13 pedras e veja o que ela pula.
    .praise = Pulou a outra casa e a cova de onde saiu. Essa cova sempre acaba vazia.
    .retry = Jogue a cova mais cheia, a de 13 pedras.
lesson-end = O fim
    .task = Quando uma fila fica vazia, o jogo acaba. Jogue sua última pedra.
    .praise = Cada um leva o que sobrou na própria fila. Você venceu por 25 a 23!
    .retry = Jogue sua última pedra.
lesson-watch = Truque A: vigie as duas filas
    .task = Seu rival está prestes a capturar quatro pedras suas. Ache a jogada que impede isso.
    .praise = Você tirou as pedras do perigo. É a única jogada que vence.
    .retry = A pedra rival junto à sua casa cairia em frente à sua cova 5. Tire suas pedras dali.
lesson-prepare = Truque B: prepare jogadas extras
    .task = Nenhuma cova dá jogada extra ainda. Ache a jogada que prepara uma.
    .praise = Agora a cova 4 tem três pedras, a três passos de casa. É a única jogada que vence.
    .retry = A cova 4 está a três passos de casa. Como pôr mais uma pedra nela?
lesson-threaten = Truque C: faça ameaças
    .task = Ache a jogada que ameaça capturar três pedras na sua próxima vez.
    .praise = Agora a cova 5 aponta para a 6, vazia. O rival que se cuide! É a única jogada que vence.
    .retry = Capturar exige uma cova vazia. Esvazie aquela onde cairia sua pedra sozinha.
lesson-last = Truque D: poupe pedras
    .task = Se sua fila ficar vazia agora, o rival leva um monte. Esqueça a jogada extra e faça suas pedras durarem.
    .praise = Três pedras separadas rendem mais jogadas curtas. É a única jogada que vence.
    .retry = Mantenha as três pedras na sua fila, cada uma numa cova.
lesson-mangala-first = A primeira fica
    .task = No Mangala, a primeira pedra volta para a própria cova. Se a última cair na sua casa, jogue de novo. Que cova faz isso?
    .praise = Uma ficou e três andaram para casa. Uma pedra sozinha só avança.
    .retry = Uma pedra fica. Procure uma cova a três passos de casa.
lesson-mangala-evens = Números pares
    .task = Se a última pedra formar um par na outra fila, você leva essa cova. Capture seis!
    .praise = Cinco mais uma são seis, então são todas suas.
    .retry = A última pedra de qual cova cai sobre as cinco?
lesson-mangala-capture = A cova vazia
    .task = Se a última pedra cair numa cova sua vazia, você a leva com as da frente. Capture sete!
    .praise = Seis vão para casa, e também a que as pegou.
    .retry = Sua cova 4 está vazia. Lembre que a primeira fica.
lesson-mangala-end = Termine primeiro
    .task = Quem esvazia a fila primeiro leva tudo o que sobra. Jogue sua última pedra.
    .praise = As sete pedras são suas. Você vence por 26 a 22!
    .retry = Jogue sua última pedra.

## Oware

oware = Oware
    .about = Também chamado Ayo, Ouril ou Awalé. Capture pares e trios.
oware-aim = São suas as seis covas acesas. Cada cova começa com quatro sementes. Capture mais do que seu rival: bastam 25.
oware-sow = Tire todas as sementes de uma cova sua e deixe uma em cada cova, no sentido anti-horário. Nenhuma cai nas casas. Se der a volta completa, pule a cova de onde saiu.
oware-capture = Se a última semente cair na outra fila e a cova ficar com 2 ou 3, leve essas sementes. Leve também as das covas logo antes, enquanto forem dessa fila e tiverem 2 ou 3.
oware-slam = Nada de gula
    .says = A jogada que levaria todas as sementes da outra fila se chama “grand slam”. Ela é permitida, mas não captura nada.
oware-feed = Alimente a fila vazia
    .says = Se a outra fila estiver vazia, você tem que jogar uma cova que chegue lá.
oware-end = O jogo acaba quando uma casa tem 25 ou mais, quando quem tem a vez não pode jogar ou quando uma posição se repete. Então cada um leva as sementes da própria fila, e vence a casa mais cheia.
oware-names = Outros nomes
    .list = Ayo, Awalé, Wari, Ouril, Warri, Awari
    .about = Tem muitos nomes na África Ocidental e no Caribe. Estas são as regras de torneio, chamadas Abapa.

## Oware's lessons

lesson-oware-sowing = Semear
    .task = Ao jogar uma cova sua, as sementes caem uma a uma pelo tabuleiro. Jogue a cova 6, ao lado da sua casa.
    .praise = Nenhuma semente caiu na sua casa. No Oware, só entram as capturadas.
    .retry = Isso é semear! Agora tente a cova 6, junto à sua casa.
lesson-oware-capture = Pares e trios
    .task = Se a última semente formar 2 ou 3 na outra fila, você leva essas sementes. Capture duas!
    .praise = A última semente formou um par: as duas são suas.
    .retry = Que jogada acaba junto da semente sozinha do rival?
lesson-oware-chain = Várias de uma vez
    .task = Você também leva os pares e trios logo antes da última semente. Capture sete!
    .praise = Duas, três e duas: três covas numa jogada.
    .retry = A última semente deve cair na cova 3 do rival.
lesson-oware-slam = Nada de gula
    .task = A jogada que levaria a outra fila inteira não leva nada. Ache a que captura mesmo.
    .praise = Você levou duas, e o rival ainda tem o que jogar.
    .retry = Mire na semente sozinha do rival e deixe a outra cova.
lesson-oware-feed = Alimentar
    .task = A outra fila está vazia: você tem que dar uma semente. Jogue a cova que chega lá.
    .praise = Agora o rival pode jogar. Se não desse para alimentar, o jogo acabava.
    .retry = Conte os passos até a outra fila.
lesson-oware-end = O fim
    .task = O jogo acaba quando uma casa tem 25. Você tem 23. Termine!
    .praise = Cada um leva o que sobrou na própria fila. Você venceu por 28 a 20!
    .retry = Forme um par na cova 3 do rival.

## The cube

cube = O cubo
cube-unfolded = O cubo aberto
cube-far-side = lado oposto
find-ant = Achar formiga
show-map = Mapa
show-cube = Cubo
setting-flat = Cubo aberto, como um mapa
setting-map = Mapa ao lado do cubo 3D

## CuAnt

cuant = CuAnt
    .about = Guie uma formiga pelo cubo com pinos coloridos.
    .puzzle = Esta sacola tem solução. Coloque os 37 pinos.
cuant-rules =
    { $rules ->
        [classic] Clássico
        [loose] Livre
        [walk] Passeio ao acaso
       *[house] Minhas regras
    }
    .about =
        { $rules ->
            [classic] Vermelho vai à esquerda, amarelo em frente, verde à direita e azul aonde quiser.
            [loose] Vermelho e verde também podem ir em frente. É mais fácil.
            [walk] Pura sorte, um pino de cada vez. Perde quem não puder jogar.
           *[house] Você escolhe as direções, a sacola e a mão.
        }
colour =
    { $colour ->
        [red] vermelho
        [yellow] amarelo
        [green] verde
       *[blue] azul
    }
    .title =
        { $colour ->
            [red] Vermelho
            [yellow] Amarelo
            [green] Verde
           *[blue] Azul
        }
turn =
    { $turn ->
        [left] à esquerda
       *[straight] em frente
        [right] à direita
    }
    .place =
        { $turn ->
            [left] à esquerda
           *[straight] à frente
            [right] à direita
        }
any-way = qualquer direção
step = { $colour } { $turn }
step-blocked = { $step }, bloqueado
so-many =
    { $count } { $count ->
        [1] { $colour }
       *[other]
            { $colour ->
                [azul] azuis
               *[other] { $colour }s
            }
    }
no-pegs = nada
pegs =
    { $count ->
        [1] { $count } pino
       *[other] { $count } pinos
    }
score = Pontos
score-of = de { $total }
score-out-of = { $score } de { $total }
bag = Sacola
your-hand = Sua mão: { $pegs }
hand-number = Mão { $number }
player = Jogador { $player }
player-count =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
best-none = Sem recorde
best-clean = Recorde { $clean }
best-helped = Recorde { $helped } com ajuda
best-both = Recorde { $clean } ({ $helped } com ajuda)
choose-a-peg = Toque num pino abaixo para guiar a formiga.
guide-colour = { $colour }: vai { $ways }. Experimente!
guide-blocked = Jogue outro pino antes.
which-way = Para onde vai o { $colour }? Escolha uma seta.
peg-went =
    { $colour } seguiu { $turn }{ $edge ->
        [yes] , pela borda
       *[no] {""}
    }.
players-turn = Vez do jogador { $player }.
in-hand = Na mão: { $pegs }.
you-drew = Você tirou { $pegs }.
pegs-to-go =
    { $count ->
        [1] Falta
       *[other] Faltam
    } { pegs }.
beside =
    { $turn ->
        [left] Esquerda
       *[straight] Frente
        [right] Direita
    }: { $free ->
        [yes] furo livre
       *[no] furo ocupado
    }{ $edge ->
        [yes] , depois da borda
       *[no] {""}
    }.
cuant-read-out = Pontos: { $score } de { $total }. A formiga está em { $slot }. { $around } Mão: { $hand }. Sacola: { $bag }.
not-in-hand = Não há pino { $colour } na mão.
wrong-way = Um pino { $colour } não pode ir { $turn }.
way-taken = O { $colour } não pode ir { $turn }: o furo está ocupado.
no-peg-goes = Nenhum pino da sua mão vai { $turn }.
slot-taken = Esse furo está ocupado.
cannot-go =
    { $colour } não cabe: { $count ->
        [1] furo ocupado
       *[other] furos ocupados
    } { $places }.
place-them-all = Coloque todos
let-it-run =
    { $running ->
        [yes] Parar
       *[no] Deixar andar
    }
cuant-key-arrows = Colocar um pino à esquerda, em frente ou à direita
cuant-key-numbers = Escolher esse pino da mão

## CuAnt's plan and coach

plan = Plano
plan-back = Voltar um passo
plan-drop = Largar o plano
plan-place = Colocar
plan-blank = Teste sua mão. Só vale quando tocar em “Colocar”.
plan-so-far = Plano: { $steps }.
plan-whole = A mão toda cabe! Coloque ou volte um passo.
plan-walls-in = A mão cabe, mas deixa a formiga cercada. Voltar um passo?
plan-stuck =
    Assim, { pegs } { $count ->
        [1] fica
       *[other] ficam
    } sem lugar. Voltar um passo?
plan-goes-on = A seguir: { $steps }.
peg-in-plan = Todo pino { $colour } da sua mão já está no plano.
cuant-hint = Tente { $steps }.
hint-no-order = A mão toda não cabe em ordem nenhuma.
hint-is-blind = A dica não vê dentro da sacola.
warning = Cuidado! Com { $step }, { $trouble }. Repita se tiver certeza.
warning-strands =
    { pegs } da mão { $count ->
        [1] fica
       *[other] ficam
    } sem lugar
warning-cramped =
    a formiga tem { $room ->
        [1] { $room } furo livre
       *[other] { $room } furos livres
    } para { $pegs ->
        [1] { $pegs } pino
       *[other] { $pegs } pinos
    }

## CuAnt's endings and challenges

cuant-won =
    { $players ->
        [1] Você venceu!
       *[other] Todos venceram!
    }
bag-is-empty = Sacola vazia: você colocou { pegs }.
stuck-after = Sem saída após { pegs }.
medal =
    { $medal ->
       *[bronze] Medalha de bronze!
        [silver] Medalha de prata!
        [gold] Medalha de ouro!
    }
    .next =
        Mais { $count } para { $medal ->
           *[bronze] o bronze
            [silver] a prata
            [gold] o ouro
            [cup] a taça
        }.
player-loses = O jogador { $player } ficou sem saída e perdeu.
walled-in = A formiga está cercada por todos os lados.
new-high-score = Novo recorde!
new-bag = Nova sacola
same-bag = Mesma sacola
send-score = Enviar pontos
summary-won = Vitória
summary-player-lost = Jogador { $player } perdeu
score-to-beat =
    Pontos a superar: { $beat }{ $helped ->
        [yes] {" "}(com ajuda)
       *[no] {""}
    }
challenge-beaten =
    { $helped ->
        [yes] Você venceu o desafio, com ajuda.
       *[no] Você venceu o desafio!
    }
challenge-matched = Você empatou o desafio!
challenge-lost = O desafio continua de pé.
challenge-scores =
    Você { $score }, seu amigo { $beat }{ $helped ->
        [yes] {" "}com ajuda
       *[no] {""}
    }.
challenge-answered =
    Seu amigo fez { $beat }{ $helped ->
        [yes] {" "}com ajuda
       *[no] {""}
    }, e você fez { $yours }.
share-challenge = Desafio
    .about = A mesma sacola e seus pontos a superar, sem mostrar suas jogadas.
    .message =
        { $score ->
            [0] Experimente esta sacola de CuAnt!
           *[other]
                Fiz { $score ->
                    [1] { $score } ponto
                   *[other] { $score } pontos
                } no CuAnt{ $helped ->
                    [yes] , com ajuda
                   *[no] {""}
                }. Consegue fazer mais?
        }

## A new game of CuAnt

players = Jogadores
    .what = jogadores
starting-pegs = Pinos iniciais
start-usual = Os de sempre
start-same = Os de antes
start-on-cube = Tocar no cubo
start-first = Toque num furo para pôr o primeiro pino inicial.
start-second = Agora toque num furo vizinho. A formiga fica nele.
keep-start = Usar este início
deal-winnable = Sortear uma sacola com solução
no-winnable-bag = Não apareceu nenhuma sacola com solução para estas regras.
deal-failed = Não deu para procurar uma sacola. Recarregue a página.
hand-size = Pinos por mão
    .what = pinos por mão
pegs-of-colour =
    pinos { $colour ->
        [azul] azuis
       *[other] { $colour }s
    }
may-go = { $colour } pode ir { $turn }
bad-bag-size = A sacola deve ter de 1 a { $most } pinos, e não { $count }.
bad-hand-size = Uma mão não pode ter { pegs }.
house-colour = { so-many } ({ $ways })
house-summary = { $colours }; mão de { $hand }

## CuAnt's links

cuant-move-form = uma cor (r, y, g ou b) seguida de uma direção (l, s ou r)
expected-ways = uma ou mais das letras l, s e r
expected-start = um par de furos vizinhos, como F8F5
link-pegs = “pegs” deve somar de 1 a { $most } no total.
link-deal = “deal” está danificado, cortado ou é de outras regras. Peça o link de novo.
link-bag-letters = “bag” só pode ter as letras r, y, g e b.
link-bag-and-deal = “bag” e “deal” não combinam: use só um.
link-no-order = Falta a ordem dos pinos: use “bag” ou “deal”.
link-contents = “{ $key }” tem { $found } pinos vermelhos, amarelos, verdes e azuis, mas precisa de { $wanted }.

## CuAnt's review

cuant-ladder = Termine a trilha com os pinos à vista. Resolvidos: { $solved } de { $total }.
    .next = Jogar o nível { $number }
level-number = Nível { $number }
chapter =
    { $number ->
       *[1] O formigueiro
        [2] O campo
        [3] O jardim
        [4] O lago
        [5] O pomar
        [6] A floresta
        [7] A caverna
        [8] A montanha
        [9] O topo
    }
to-come =
    { $any ->
        [yes] A seguir
       *[no] Só esta mão
    }
level-task =
    Encaixe todos: { $count ->
        [1] falta
       *[other] faltam
    } { pegs }.
level-stuck =
    Sem saída, e { $count ->
        [1] falta
       *[other] faltam
    } { pegs }.
level-no-way = Assim não cabem todos. Desfaça uma ou duas jogadas.
level-solved = Resolvido! Couberam todos.
chart-score = Pontos no Clássico
    .empty = Termine um jogo para ver.

review-looking = Examinando a sacola…
review-winnable = Esta sacola tinha solução: cabem os { $total } pinos.
review-unwinnable = Esta sacola não tinha solução. O máximo era { $best }.
review-at-least = Esta sacola permitia pelo menos { $best }. Talvez até mais.
review-nothing-lost = Nenhuma jogada sua pôs isso a perder.
review-lost-at =
    { $win ->
        [yes] A vitória
       *[no] Essa pontuação
    } { $proven ->
        [yes] escapou
       *[no] deve ter escapado
    } no pino { $number }, { $step }.
review-bad-luck = Deve ter sido azar: nenhuma jogada parecia bem melhor.
review-bad-choice =
    { $certain ->
        [yes] Má escolha: dava para ver que { $step } era melhor.
       *[no] Deve ter sido má escolha: { $step } parecia melhor, mesmo sem ver a sacola.
    }
review-here = { pegs } na trilha. Mão: { $pegs }.
review-possible =
    { $proven ->
        [yes] Ainda possível: { $score }.
       *[no] Ainda possível: pelo menos { $score }.
    }
trail-mine = Minha trilha
trail-winning = Trilha vencedora
trail-best = Melhor trilha
peg-number = Pino { $number }
try-from-peg = Tentar de novo do pino { $number }

## CuAnt's rules page

rule-colours = As cores guiam
    .says = Cada pino vai num furo livre ao lado da formiga, e a cor diz qual. A sacola tem 8 vermelhos, 8 amarelos, 8 verdes e 13 azuis.
colour-goes = { $colour }: { $ways }
rule-hand = Sua mão
    .says = Tire quatro pinos e jogue na ordem que quiser. Você só tira mais depois de colocar os quatro. Pinos fantasmas mostram aonde dá para ir, e o “Plano” deixa testar a mão toda antes.
rule-edge = Pela borda
    .says = A trilha passa pelas bordas. A cada pino, o cubo gira: a formiga aponta para cima, e a esquerda dela é a sua.
other-ways = Outras formas de jogar

## CuAnt's lessons. $flat is whether the cube is shown unfolded.

lesson-yellow-red = Amarelo, depois vermelho
    .task = Os pinos guiam a formiga. Amarelo vai em frente; vermelho, à esquerda dela. Jogue o amarelo e depois o vermelho.
    .praise = Em frente, depois à esquerda. Cada pino colocado vale um ponto.
    .retry = O vermelho foi primeiro. Comece pelo amarelo.
lesson-green-blue = Verde e azul
    .task = Verde vai à direita. Azul vai aonde você quiser. Jogue o verde e depois o azul à esquerda.
    .praise = O azul tira você de apuros, então vale a pena guardá-lo.
    .retry = Jogue o verde. Depois toque na seta azul para a esquerda.
lesson-edge = Pela borda
    .task = A formiga passa por qualquer borda do cubo. Jogue os três pinos amarelos.
    .praise = A trilha pode passear pelas seis faces.
    .retry = Jogue os três pinos amarelos.
lesson-turning = Por que o cubo gira
    .task = A cada pino, o cubo gira: a formiga aponta para cima, e a esquerda dela é a sua. Jogue três pinos e veja.
    .praise =
        { $flat ->
            [yes] O mapa também gira, e a face com a formiga fica no meio.
           *[no] Arraste o cubo para olhar em volta e use “Achar formiga” para voltar.
        }
    .retry = Jogue os três pinos.
lesson-order = A ordem importa
    .task = Você só tira mais pinos com a mão vazia. Ache uma ordem em que caibam os quatro. Use o “Plano” para testar.
    .praise = Virar três vezes seguidas à esquerda bateria na trilha. Pense na mão toda antes de jogar.
    .retry = Três vermelhos seguidos batem na trilha. Ponha o verde entre dois deles.
lesson-room = Deixe espaço
    .task = Vêm aí três pinos azuis, um a um. Um caminho não tem saída. Olhe bem antes de colocar.
    .praise = Vá para onde há espaço, e a sacola toda pode caber. Você já sabe CuAnt!
    .retry = A formiga ficou cercada: só havia dois furos livres por ali.
