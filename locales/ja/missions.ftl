briefing-sentence = { $line }。
briefing-paragraph = { $before }{ $next }

briefing-academy = タスクを1つ、レベルとちょうど同じトリック数で達成する
briefing-difficulty = 合計難易度{ $difficulty }のタスクを達成する
briefing-tasks = タスクを{ $count }個達成する
briefing-arrows = タスクを{ $count }個、うち{ $tokens }個は矢印の順に達成する
briefing-all-numbered = タスクを{ $count }個、番号順に達成する
briefing-numbered = タスクを{ $count }個、最初の{ $tokens }個は番号順に達成する
briefing-first = タスクを{ $count }個達成する（番号1のタスクは最初に）
briefing-omega = タスクを{ $count }個達成する（Ωのタスクは最後に）
briefing-first-and-omega = タスクを{ $count }個達成する（番号1のタスクは最初、Ωのタスクは最後に）

briefing-swap = { commander }はトークン2個を入れ替えてもよい
briefing-shift = { commander }はトークン1個を、トークンのないタスクに移してもよい
briefing-locate = { CARD($card) }を配られた人の左隣が選ばれる
briefing-commander-none = { commander }はタスクを担当しない
briefing-commander-hardest = { commander }が最初に、最も難しいタスクを担当する
briefing-one-volunteer = 立候補した1人がすべて担当する
briefing-two-volunteers = 立候補した2人で分担する
briefing-claim = 分担は自由
briefing-one-by-one = { commander }が1つずつ割り当てる
briefing-silence = { commander }が、{ radio }を使えない人を1人選ぶ
briefing-choose = { commander }が自分以外の1人を選ぶ
briefing-roles = { commander }が2つの役割を割り当てる
briefing-keep-or-give = { commander }がすべて担当するか、希望者1人にすべて渡す。渡した場合、{ radio }は第1トリックの前だけ使える
briefing-agree = 全タスクを担当する1人をクルーで決める
briefing-unseen = { commander }が自分以外の1人を選び、タスクを伏せたまますべて渡す

briefing-twist-draw = 第1トリックの後、全員が右隣からカードを1枚引く
briefing-twist-last-in-last-trick = Ωのタスクは最終トリックで取る
briefing-twist-terrain = { radio }のルールは地形で決まる

briefing-no-radio = { radio }なし
briefing-no-marks = { radio }でカードは見せられるが、最大・最小・唯一のどれかは示せない
briefing-radio-from = { radio }は第{ $trick }トリックの直前から使える
briefing-radio-until = { radio }は第{ $trick }トリックの前だけ使える
briefing-radio-shared = { radio }トークン{ $count }個をクルーで共有する
