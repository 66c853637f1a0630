play-lead =
    { WHO($seat) ->
        [dummy] Sua vez: abra a vaza pelo fantasma.
       *[other] Sua vez: abra a vaza.
    }
play-follow =
    { WHO($seat) ->
        [dummy] Sua vez: siga o naipe ({ SUIT($suit) }) pelo fantasma.
       *[other] Sua vez: siga o naipe ({ SUIT($suit) }).
    }
play-any =
    { WHO($seat) ->
        [dummy] Sua vez: jogue qualquer carta pelo fantasma.
       *[other] Sua vez: jogue qualquer carta.
    }
play-send =
    { WHO($seat) ->
        [dummy] Passe uma carta do fantasma para { WHO($to) ->
                [you] você
               *[other] { NAME($to) }
            }.
       *[other] Passe uma carta colorida para { NAME($to) }.
    }
play-held = A vaza espera você: use o { radio } ou continue.
play-shuffling = Embaralhando até achar mãos comprovadamente vencíveis…
play-waiting =
    { $phase ->
        [tokens] Esperando **{ NAMES($seats) }** { play-verb.tokens }.
        [poll] Esperando a resposta de **{ NAMES($seats) }** ao { commander }.
        [volunteer] Esperando o sim ou não de **{ NAMES($seats) }**.
        [name] Esperando que **{ NAMES($seats) }** { play-verb.name }.
        [draft] Esperando que **{ NAMES($seats) }** { play-verb.draft }.
        [claim] Esperando que **{ NAMES($seats) }** { play-verb.claim }.
        [announce] Esperando que **{ NAMES($seats) }** { play-verb.announce }.
        [predict] Esperando a previsão de **{ NAMES($seats) }**.
        [ready] Esperando a confirmação de **{ NAMES($seats) }**.
        [steer] Esperando **{ NAMES($seats) }** dizer para que lado vão as cartas.
        [distress] Esperando que **{ NAMES($seats) }** { play-verb.distress }.
       *[other] Esperando **{ NAMES($seats) }**.
    }
play-verb =
    .tokens = definir as fichas de ordem
    .name = escolha alguém
    .draft = pegue uma tarefa
    .claim =
        { COUNT($seats) ->
            [1] conclua a divisão das tarefas
           *[other] dividam as tarefas
        }
    .announce =
        { COUNT($seats) ->
            [1] anuncie uma tarefa ou passe
           *[other] anunciem uma tarefa ou passem
        }
    .distress =
        { COUNT($seats) ->
            [1] passe uma carta
           *[other] passem uma carta
        }
play-waiting-lead = Esperando **{ NAME($seat) }** abrir a vaza.
play-waiting-dummy = Esperando **{ NAME($seat) }**, que joga pelo fantasma.
play-waiting-floor = Todos passaram, então **{ NAMES($seats, type: "or") }** tem que anunciar uma tarefa agora.
play-paused = Pausa para o { radio } de **{ NAMES($seats) }**.
play-pause-ends = ⏸️ A pausa acaba { $time }.
play-where = { TEXT($crew) } em { $channel }
play-as-of = Atualização: { $time }
play-refused = ⚠️ **{ $reason }**
play-warning = ⚠️ { $warning }
play-secret-prediction = 🔒 Sua previsão secreta: { $tricks }. Ganhas até agora: { $won }.
play-dummy-prediction = 🔒 Previsão secreta do fantasma: { $tricks }. Ganhas até agora: { $won }.
play-held-task =
    { $known ->
        [true] 👁️ { $task }
       *[false] 🔒 { $task }
    }
    .level = **Nível { $level }** { play-held-task }
play-seat-gone = Você não tem mais lugar nesta mesa.
play-in-lobby = A mesa em { $channel } está reunindo jogadores. Sua mão chega quando ela começar.
play-start = Começar
play-radio = { CAPITAL(radio) }
play-pause = Pausar
play-resume = Continuar
play-more = Mais
play-back = Voltar
radio-ask-now = 📡 Toque na carta a mostrar agora.
radio-ask-later = 📡 Toque na carta a mostrar antes da próxima vaza.
radio-ask-from = 📡 Toque na carta a mostrar antes da vaza { $trick }.
radio-ask-unmarked = A tripulação verá a carta, mas não a marca.
radio-ask-any = 📡 Qualquer uma destas pode esperar a hora certa. Só será mostrada se então for sua maior, menor ou única carta da cor.
radio-card =
    { $mark ->
        [highest] { $rank } maior
        [lowest] { $rank } menor
       *[only] { $rank } única
    }
radio-other-card = Outra carta
radio-disarm = Não mostrar nada
board-my-hand = Minha mão
board-invitation = { TEXT($crew) }: toquem em **{ board-my-hand }** para jogar.
board-asleep = 💤 Sem lembretes até alguém tocar em um botão.
board-open-seat = 🪑 Há um lugar vago. Quem entrar fica com a mão e as tarefas dele.
board-join = Entrar
board-add-ai = Adicionar IA
board-link = Ir ao tabuleiro
board-closed = Esta mesa está fechada. Use `/play` para abrir outra.
board-title = { game-name } · { $title }
board-training = Treinamento
text-table-on-offer = Em oferta
text-table-difficulty = dificuldade { $difficulty }
text-table-levels = níveis { LIST($levels, type: "commas") }
text-table-stacks = Cartas do fantasma
notice-occasion =
    { $about ->
        [turn] É a sua vez
        [nudge] Sua tripulação cutucou você: é a sua vez
        [own-seat] Sua tripulação está votando sobre o seu lugar: jogue para mantê-lo
        [stall] Alguém sumiu
        [start] Já entraram jogadores, e eles esperam você começar
        [vote] Sua tripulação está votando
        [ending] A { attempt } terminou
        [seat] A mesa espera alguém ocupar um lugar vago
       *[deal] Suas cartas foram dadas
    }
notice-headline =
    { $urgency ->
        [reminder] Lembrete: { notice-occasion } ({ TEXT($crew) }, { $title }).
        [last] Último lembrete: { notice-occasion } ({ TEXT($crew) }, { $title }).
       *[first] { notice-occasion } ({ TEXT($crew) }, { $title }).
    }
notice-too-long = Toque em { board-my-hand } para ver a mesa e suas cartas.
play-folded = Sua mão ({ $time }). Atualizar mostra a mesa.
play-replaced = Sua mão agora está em outro painel.
play-landing = Jogando o { CARD($card) }…
play-undo = Desfazer
