import-title = Importar para { TEXT($name) }?
    .new = Importar para uma nova tripulação, { TEXT($name) }?
    .unnamed = Importar para uma nova tripulação?
import-game =
    { $missions ->
        [1] { game-name }: **{ $missions } missão**, vencidas: { $won }
       *[other] { game-name }: **{ $missions } missões**, vencidas: { $won }
    }
import-replaces =
    { $missions ->
        [1] ⚠️ Isso substitui o registro de uma delas no diário.
       *[other] ⚠️ Isso substitui o registro de { $missions } delas no diário.
    }
import-distress = Um sinal de socorro acrescenta uma tentativa às da planilha.
import-skipped =
    { $rows ->
        [1] Uma linha fica de fora: não tem resultado de campanha válido.
       *[other] { $rows } linhas ficam de fora: não têm resultado de campanha válido.
    }
import-ignored = Colunas ignoradas: { TEXTS($headings, type: "commas") }.
import-nothing-yet = Nada é gravado até você confirmar.
import-confirm = Importar
import-done =
    { $missions ->
        [1] A missão da planilha está no diário de **{ TEXT($crew) }**.
       *[other] As { $missions } missões da planilha estão no diário de **{ TEXT($crew) }**.
    }
    .nothing = O diário de **{ TEXT($crew) }** já bate com a planilha.
import-next = Em { game-name }, a próxima missão é a { $next }.
draft-cancel = Cancelar
    .done = Nada foi anotado.
draft-gone = Isso já foi respondido, ou tem mais de um dia. Envie o comando de novo, se ainda quiser.
draft-nearly = Não há tripulação chamada **{ TEXT($name) }**. Você quis dizer **{ TEXT($nearly) }**?
    .others = Não há tripulação chamada **{ TEXT($name) }**. Você quis dizer **{ TEXT($nearly) }**? Só os membros dela podem alterar o diário.
    .yes = Sim, { TEXT($name) }
    .no = Nova tripulação: { TEXT($name) }
attachment-too-large = Esse arquivo é grande demais: o limite é { $kilobytes } KB.
attachment-elsewhere = Esse arquivo não está nos servidores do Discord, então não foi baixado.
attachment-lost = O Discord não entregou esse arquivo. Anexe-o de novo.
sheet-not-csv = Esse arquivo está no formato do editor de planilhas. Salve ou baixe como CSV e anexe.
sheet-no-headings = Nenhuma das primeiras { $rows } linhas tem o cabeçalho “mission”. O arquivo deve ser CSV, com cabeçalhos como mission, attempts, distress, date e players.
sheet-too-long = Essa planilha tem mais de { $max } linhas, que é o limite.
sheet-empty = Essa planilha tem cabeçalhos, mas nenhuma missão jogada.
sheet-open-quote = Linha { $row }: há aspas abertas que nunca se fecham.
sheet-column-twice = Linha { $row }: o cabeçalho “{ TEXT($heading) }” repete uma coluna anterior. Apague ou renomeie uma delas.
sheet-extra-cells = A linha { $row } tem mais células que cabeçalhos. Ponha entre aspas as células com vírgulas.
sheet-row = Linha { $row }: { $cause }
    .dates = Linha { $row }: { $cause } Ou envie o comando de novo com a opção dates.
cell-mission = “{ TEXT($text) }” não é o número de uma missão.
cell-mission-twice = A missão { $mission } já tem uma linha. Deixe só uma, ou adicione a coluna “won”.
cell-attempts = “{ TEXT($text) }” não é um número de tentativas de 1 a { $max }.
cell-no-attempts = Tem 0 tentativas, mas foi jogada.
cell-distress = “{ TEXT($text) }” não diz se o sinal de socorro foi usado. Escreva yes ou no.
cell-outcome = “{ TEXT($text) }” não diz se a missão foi vencida. Escreva won ou lost.
cell-game = “{ TEXT($text) }” não é um jogo. Escreva Planet Nine ou Deep Sea.
cell-encoding = Um nome tem uma letra ilegível. Salve o arquivo como “CSV UTF-8”.
cell-other-crew = É de uma tripulação diferente da primeira linha. Importe uma por vez.
date-unreadable = “{ TEXT($text) }” não é uma data legível. Escreva ano-mês-dia, como 2024-03-25.
date-ambiguous = “{ TEXT($text) }” pode começar pelo dia ou pelo mês. Escreva ano-mês-dia, como 2024-03-25.
date-in-other-order = “{ TEXT($text) }” tem o dia e o mês na ordem inversa das outras datas.
date-out-of-range = “{ TEXT($text) }” está no futuro, ou antes de { TEXT($year) }.
