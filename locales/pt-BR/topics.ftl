topic-basics =
    { $game ->
        [academy]
            - Todos vencem ou perdem juntos, e não podem falar das cartas.
            - Em cada rodada, a tripulação joga pela tarefa de uma pessoa, como “Ganhe o 3 azul”.
            - Em uma vaza, cada um joga uma carta, da cor que abriu, se tiver.
            - A maior carta dessa cor leva todas, a menos que saia um { trump }. Quem ganha abre a próxima.
            - O responsável tem que cumprir a tarefa, e ganhar um número de vazas exatamente igual ao nível dela.
       *[other]
            - Todos vencem ou perdem juntos, e não podem falar das cartas.
            - Uma missão distribui tarefas, como “Ana tem que ganhar o 3 azul”.
            - Em uma vaza, cada um joga uma carta, da cor que abriu, se tiver.
            - A maior carta dessa cor leva todas, a menos que saia um { trump }. Quem ganha abre a próxima.
            - Façam cada carta de tarefa chegar ao seu responsável.
    }
    Abra uma mesa com `/play`. Para saber mais, use `/rules topic:`.
    .title = Como jogar
    .synonyms = básico, regras, ajuda, começar, novato, iniciante, aprender, resumo, introdução, tutorial, meta, objetivo
topic-tricks = Quem abre joga qualquer carta. Os outros têm que jogar essa cor, se tiverem; se não, podem jogar qualquer uma. A maior carta da cor que abriu ganha a vaza, a menos que saia um { trump }. Quem ganha abre a próxima. Só é permitido ver a vaza atual e a anterior. Você nunca tem obrigação de ganhar uma vaza: qualquer carta da cor serve.
    .title = Vazas e seguir o naipe
    .synonyms = rodada, servir, acompanhar, cor, abrir, puxar, sair, descartar, baldar, anterior, passada
topic-trumps = Os quatro { trump }s formam um naipe próprio, e superam todas as cores. Você pode jogar um ao abrir, quando a vaza abriu com { trump }, ou quando não tem a cor. Quem tem o 4 é o { commander }, e abre a primeira vaza. Se saírem vários na mesma vaza, o maior ganha.
    .title = { CAPITAL(trump) }s, os trunfos
    .synonyms =
        { $game ->
            [planet-nine] cortar, corte, trunfar, preto, manilha
           *[other] sub, foguete, cortar, corte, trunfar, preto, manilha
        }
topic-commander =
    { $game ->
        [academy] Quem recebe o Submarino 4 é o capitão da rodada, e todos ficam sabendo. O capitão é o último a anunciar uma tarefa, e abre a primeira vaza.
       *[other] Quem recebe o { CAPITAL(trump) } 4 é o { commander } da tentativa, e todos ficam sabendo. O { commander } pega a primeira tarefa, abre a primeira vaza e faz as escolhas que a missão pedir.
    }
    .title = O { commander }
    .synonyms = comandante, capitão, capitã, líder, coroa, quem começa, primeiro a jogar
topic-tasks = Uma tarefa de carta é cumprida quando seu responsável ganha a vaza que contém essa carta, seja quem for que a jogou. Se outra pessoa a ganhar, a tentativa está perdida. As tarefas são escolhidas uma por vez, começando pelo { commander }.
    .title = Tarefas
    .synonyms = escolher, pegar, alvo, dono, responsável, cumprir, completar
topic-difficulty = Sorteiam-se tarefas até as dificuldades somarem a da missão. Um número sempre indica uma carta colorida, e “usando” indica a carta que ganha a vaza. Com menos tarefas que lugares, você pode passar, se houver gente suficiente depois de você para pegar o resto.
    .title = Tarefas e dificuldade em Deep Sea
    .synonyms = pontos, pular, avulsa
topic-predictions = Quem pega a tarefa 90 ou a 91 diz na hora quantas vazas vai ganhar, e tem que ganhar exatamente esse número. Na tarefa 90, a tripulação fica sabendo o número. Na 91, só o responsável o vê.
    .title = Previsões
    .synonyms = prever, palpite, aposta, apostar
topic-tokens = ① a ⑤: a tarefa tem que ser cumprida nessa posição, contando todas as tarefas. › a ››››: estas vão nessa ordem, e as outras podem vir a qualquer hora. Ω: a última tarefa cumprida. Tarefas ganhas na mesma vaza contam na ordem que for melhor.
    .title = Fichas de ordem
    .synonyms = ômega, Ω, setas, flechas, números, numerada, 1, 2, 3, 4, 5, sequência, símbolos, marcadores, ícones, tokens
topic-radio =
    { $game ->
        [academy] Entre as vazas, qualquer um pode gastar uma das fichas da tripulação para mostrar uma carta colorida como sua maior, menor ou única dessa cor. Você pode gastar várias, enquanto houver, e cada rodada começa com todas.
       *[other] Uma vez por tentativa, entre as vazas, você pode mostrar uma carta colorida como sua maior, menor ou única dessa cor. Você tem uma ficha, então só mostra outra quando as cartas forem dadas de novo.
    } Um { trump } nunca pode ser mostrado.
    Toque em **{ CAPITAL(radio) }** e depois na carta. Escolha a qualquer hora: no meio de uma vaza, ela fica reservada e é mostrada quando a vaza acabar. **Pausar** faz a próxima vaza esperar por você.
    .title =
        { $game ->
            [academy] Sonar compartilhado
           *[other] { CAPITAL(radio) }
        }
    .synonyms =
        { $game ->
            [planet-nine] mostrar, maior, menor, alta, baixa, comunicar, comunicação, sinalizar, revelar, dica, pista, duas vezes, de novo
           *[other] fichas, rádio, mostrar, maior, menor, alta, baixa, comunicar, comunicação, sinalizar, revelar, dica, pista, duas vezes, de novo
        }
topic-talking = Você não pode dizer, mostrar nem insinuar o que tem na mão, no chat ou por voz. O { radio } é o único jeito de informar a tripulação sobre uma carta. Pode-se falar de tudo o que todos veem e, depois de jogadas as cartas, do resto também.
    .title = O que você pode dizer
    .synonyms = falar, contar, conversar, discutir, chat, voz, call, trapacear, roubar, permitido
topic-dead-zone = A carta mostrada ainda tem que ser sua maior, menor ou única dessa cor, mas a tripulação não fica sabendo qual das três.
    .title = Zona morta e correntezas
    .synonyms = correntes, interferência, sem marca, recepção
topic-rapture = Na narcose, a tripulação compartilha as fichas, duas a menos que o número de lugares, e qualquer um pode usar várias. Nas missões com terreno, sorteia-se uma carta antes de dar as mãos: de 1 a 3 é sonar normal; de 4 a 6, correntezas; de 7 a 9, narcose.
    .title = Narcose e terreno
    .synonyms = embriaguez, êxtase, profundezas, desconhecido, compartilhadas
topic-distress = Na confirmação antes da vaza 1, qualquer um pode pedir que todos passem uma carta colorida para a esquerda ou para a direita. Basta um não para impedir; entre esquerda e direita, o { commander } decide. O diário conta então uma tentativa a mais na missão, não importa quantas vezes vocês o usem.
    .title = O sinal de socorro
    .synonyms = sos, emergência, passar, trocar, troca
topic-choosing = Algumas missões fazem uma pergunta a todos, ao mesmo tempo. Responda pela sua mão e não diga mais nada. O { commander } então escolhe alguém. Quando as tarefas são distribuídas uma a uma, ninguém pode terminar com duas a mais que outra pessoa.
    .title = Perguntas e a escolha do { commander }
    .synonyms = decisão, distribuição, consulta, enquete, doente, sim, não
topic-volunteers = A partir da esquerda do { commander }, cada um diz sim ou não, uma vez. O primeiro sim fica com todas as tarefas; se a missão pede dois, os dois primeiros as dividem. Se faltar quem diga sim, o { commander } tem que assumir.
    .title = Voluntários
    .synonyms = oferecer, fica com todas
topic-hand-over = Com cinco jogadores, da missão 25 em diante, uma tarefa pode mudar de mãos antes da vaza 1. Proponha na hora de confirmar; qualquer um pode vetar.
    .title = Repassar uma tarefa
    .synonyms = repasse, dar, ceder, transferir, cinco, 5 jogadores
topic-dummy = O fantasma é um terceiro lugar com sete montes, cada um com uma carta virada para cima sobre outra virada para baixo (⁺). O { commander } pega as tarefas e joga as cartas dele, sem discussão. O fantasma segue o naipe com as cartas viradas para cima, e não tem { radio }.
    .title = Dois jogadores e o fantasma
    .synonyms = 2 jogadores, 2p, jarvis, tonoja, morto, dummy, dupla, casal, parceiro, esposa, marido, terceira mão
topic-challenge = Um jogo mais difícil para três em Planet Nine, sem as cartas verdes e o Foguete 1: dez vazas. Ative com `/table options`.
    .title = O desafio para três
    .synonyms = 3 jogadores, variante, modo difícil
topic-campaign = Planet Nine tem 50 missões e Deep Sea tem 32, cada uma com seu jeito de vencer; depois delas, Deep Sea continua com tarefas cada vez mais difíceis. Uma missão perdida recomeça com novas cartas e todas as fichas de { radio } de volta, e o diário conta as tentativas. `/play` abre a próxima missão da sua tripulação, ou qualquer uma que você indicar.
    .title = Missões e a campanha
    .synonyms = quantas, duração, história, progresso, pontuação, repetir, perder, derrota, diário
topic-academy = Cada pessoa tem quatro tarefas secretas, dos níveis 1 a 4. Dadas as cartas, você pode anunciar uma, se o nível for maior que os já anunciados; joga-se a mais alta. O responsável tem que cumpri-la e ganhar um número de vazas exatamente igual ao nível. A tarefa que falha volta para ele. Cumpram todas com o mínimo de derrotas. As fichas de sonar são compartilhadas.
    .title = Deep Sea Academy
    .synonyms = academia, treinamento, treino, rodadas, pilha, pontuação
topic-levels = O nível de uma tarefa é o número de vazas que seu responsável tem que ganhar: nem mais, nem menos. Ao chegar a esse número, tem que perder todas as outras. A rodada acaba assim que a tarefa fica impossível. A tarefa cumprida vai para a pilha, e a que falha volta a ficar oculta, para outra rodada.
    .title = Níveis e a regra das vazas
    .synonyms = nível, exatamente, demais, poucas, falhar, fracasso, derrota
topic-announcing = A partir da esquerda do capitão, cada um anuncia uma de suas tarefas ou passa. Só o nível é dito, e tem que ser maior que os anteriores; um nível 4 encerra os anúncios. A mais alta é revelada e jogada. Se todos passarem, alguém tem que anunciar mesmo assim. Tente as difíceis cedo, enquanto tem outras de reserva.
    .title = Anunciar uma tarefa
    .synonyms = anúncio, escolher, lance, planejamento
topic-advice =
    - Pegue uma tarefa quando tiver a carta dela e ela for alta, ou quando tiver as cartas altas dessa cor.
    - Antes de jogar, veja quem precisa desta vaza. Se não for você, jogue abaixo da carta dessa pessoa.
    - Quando o responsável por uma tarefa tiver a vaza garantida, entregue a carta, mesmo em outra cor, se você não puder seguir o naipe.
    - Zere uma cor cedo: aí você pode descartar nela, ou cortar com um { trump }.
    - Guarde uma carta baixa para ceder a saída, e conte as cartas altas que já foram.
    - Use o { radio } para o que muda a jogada de alguém, como uma carta de tarefa que é sua única dessa cor. Quanto antes, melhor.
    - Há mãos impossíveis de vencer. **Análise** diz se a sua era possível, e onde o jogo virou.
    .title = Conselhos para jogar bem
    .synonyms = dicas, estratégia, tática, melhor, melhorar, vencer mais, erros, travado, sempre perdemos
topic-screen =
    Sua tela tem a imagem da mesa, uma linha que diz o que fazer, e sua mão. **Minha mão**, no tabuleiro, abre a tela.
    - Um toque joga uma carta.
    - Aberta a vaza, um toque adianta sua carta antes da sua vez, e outro cancela.
    - Para mostrar uma carta, toque em **{ CAPITAL(radio) }** e depois na carta.
    - **Pausar** faz a próxima vaza esperar por você. Sem outra pessoa na mesa, **Desfazer** fica no lugar dele.
    - **Mais** tem o resto: ajuda, vazas anteriores, opções da mesa, votações e saída.
    .title = Sua tela e os botões
    .synonyms = painel, onde, mão, controles, botão, desfazer, voltar, clique, toque, errado, engano, sem querer, adiantar, antes da vez, pausa, mais, sair, abandonar
topic-slow-games = Quando está ausente, você recebe uma DM na sua vez, e pode jogar por ela. `/turns` lista as mesas que esperam por você, e `/settings` tem o horário de silêncio. Quando alguém deixa a mesa esperando por um dia (dois minutos ao vivo), os outros podem cutucar, ou votar para uma IA substituir a pessoa até ela voltar.
    .title = Jogar ao longo de dias
    .synonyms = jogo lento, assíncrono, notificações, avisos, DMs, mensagens, silenciar, spam, ping, lembretes, noite, silêncio, afk, ausente, fuso horário, ritmo, cutucar, sumiu, substituir
topic-tables = Quem abre uma mesa é o anfitrião: começa a partida, define as opções, e pode liberar um lugar ou trancar a mesa. Se sair ou sumir, outra pessoa assume. `/play` em um canal que já tem mesa abre um tópico, e `/tables` lista todas. Desistir e fechar são votações, em **{ play-more }**.
    .title = Anfitriões e mesas
    .synonyms = anfitrião, host, expulsar, kickar, remover, convidar, trancar, troll, tópico, fórum, votar, moderador, lobby, sala

help-search =
    .filler-words = a, à, acontece, ao, as, com, como, da, das, de, devo, do, dos, e, é, ela, ele, em, essa, esse, esta, este, eu, explica, explique, faço, favor, faz, fazer, funciona, funcionam, gente, isso, me, meu, minha, na, no, nos, o, os, ou, para, pode, podemos, por, posso, pra, quais, qual, quando, que, são, se, ser, seu, significa, sobre, sua, tem, tenho, um, uma, você
    .numbers = um, dois, três, quatro, cinco, seis, sete, oito, nove, dez
    .endings = ando, endo, ar, er, ir, as, os, es, a, o, e, s
    .mission = missão, missao, m, fase
    .task = tarefa, t
    .planet-nine = planet nine, planet 9, planetnine, planeta nove, planeta 9, nono planeta, p 9, pn
    .deep-sea = deep sea, deepsea, fundo do mar, ds
    .academy = deep sea academy, academy, academia
help-mission = { game-name }, missão { $mission }
    .suggestion = { help-mission }: { $briefing }
    .need = - { $need }.
help-task = Tarefa { $task } de Deep Sea
    .label = Tarefa { $task }
    .suggestion = Tarefa { $task }: { $text }
    .text = { $text }.
    .with-seats = Com { $seats } lugares: { $text }.
    .not-captain = Nunca fica com o capitão.
    .difficulty = Dificuldade com 3, 4 ou 5 lugares: { LIST($difficulties, type: "commas") }.
    .numbers = Um número indica uma carta colorida, nunca um submarino. Ninguém ganha uma carta que não foi jogada.
