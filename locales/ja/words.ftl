game-name =
    { $game ->
        [planet-nine] プラネット・ナイン
        [deep-sea] ディープシー
       *[academy] ディープシー・アカデミー
    }
commander =
    { $game ->
        [planet-nine] 司令官
       *[other] 艦長
    }
trump =
    { $game ->
        [planet-nine] ロケット
       *[other] 潜水艦
    }
radio =
    { $game ->
        [planet-nine] 通信
       *[other] ソナー
    }
attempt =
    { $game ->
        [academy] ラウンド
       *[other] 挑戦
    }
suit =
    { $suit ->
        [P] ピンク
        [B] 青
        [G] 緑
        [Y] 黄
       *[R] { trump }
    }
card = { suit }{ $rank }

name-player = { TEXT($name) }
name-covered = { TEXT($name) }の代打ちAI
name-ai = { TEXT($name) }(AI)
name-open = 空席
name-forgotten = 元プレイヤー
name-dummy = ダミー
seat-name =
    { WHO($seat) ->
       *[other] { $name }
    }
language-name = { TEXT($name) }
list-separator = 、
prose = { SAY($text) }

crew-name-adjectives = 勇敢な, 静かな, 幸運の, 不屈の, 気ままな, 真夜中の, 黄金の, はるかな, 身軽な, 陽気な
crew-name-nouns = 彗星, イッカク, パルサー, マンタ, 流星, ラッコ, クエーサー, オウムガイ, 三日月, シャチ
crew-name-invented = { TEXT($adjective) }{ TEXT($noun) }隊
