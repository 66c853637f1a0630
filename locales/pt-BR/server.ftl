no-bot-member = Este servidor tem meus comandos, mas eu não estou nele, então não consigo manter um tabuleiro aqui. Alguém com Gerenciar servidor pode [me convidar]({ $invite }).
not-in-thread = Não estou neste tópico privado. Mencione { $bot } em uma mensagem aqui para me adicionar, e tente de novo.
command-server = O bot neste servidor
command-server-check = Teste tudo de que uma partida precisa neste canal
check-needs-manager = Só quem tem Gerenciar servidor pode fazer esta verificação.
check-test-message = Este é um teste do /server check. Ele some em instantes.
check-thread-name = Verificação do servidor
check-title =
    { $failures ->
        [0] Este canal está pronto para uma partida
        [1] Um item precisa de atenção
       *[other] { $failures } itens precisam de atenção
    }
check-line = **{ $check }:** { $advice }
check-name =
    .post = Envio
    .edit = Edição
    .picture = Imagens
    .emoji = Emojis das cartas
    .thread = Tópicos
    .dm = DMs
    .database = Banco de dados
    .tidy = Limpeza
check-summary = Para relatar um bug:
check-fine = Tudo certo.
check-needs-post = Não testei, pois não consegui postar.
check-no-threads = Não testei, pois não dá para abrir tópicos aqui.
check-allow = Conceda-me { TEXTS($names) } neste canal.
check-refused = O Discord recusou (código { $code }). Confira meu cargo, as permissões deste canal e o AutoMod.
check-rate-limited =
    { $seconds ->
        [1] O Discord está limitando meus pedidos. Tente de novo em um segundo.
       *[other] O Discord está limitando meus pedidos. Tente de novo em { $seconds } segundos.
    }
check-no-answer = O Discord não respondeu. Tente de novo; se continuar, quem me hospeda deve conferir a rede e o proxy, se houver.
check-not-drawn = Não consegui desenhar uma. Tente de novo; se continuar, quem me hospeda deve conferir o log.
check-uploads-refused = O Discord recusa envios de arquivos aqui (código { $code }), então as mesas aparecem em texto. O dono do servidor pode perguntar o motivo ao suporte do Discord.
check-no-emoji = Não foram enviados, então uso emojis comuns. Tente de novo em alguns minutos; se continuar, quem me hospeda deve conferir o log.
check-dms-closed = As suas estão fechadas, então vou mencionar você no canal. Para recebê-las, permita DMs nas configurações de privacidade deste servidor.
check-dms-refused = O Discord as recusa (código { $code }), então vou mencionar os jogadores no canal. Quem me hospeda deve procurar um aviso no Developer Portal.
check-not-written = Não consegui gravar nele, então as jogadas não podem ser salvas. Quem me hospeda deve rodar `crew doctor`.
check-left-behind = Não consegui remover tudo o que criei. Pode apagar minha mensagem ou meu tópico de teste.
