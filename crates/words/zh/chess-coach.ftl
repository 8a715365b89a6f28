## Hints

chess-hint-look = 看看你在 { $square } 的{ $piece }。
chess-hint-mate-in-one = 你可以一步将杀。
chess-hint-mate = 你可以在 { $moves } 步内强制将杀。
chess-hint-named-mate = 你可以在 { $moves } 步内强制做成{ $pattern }。
chess-hint-tactic = 找找{ $theme }的机会。
chess-hint-material = 你可以赢得子力。把将军、吃子和威胁都过一遍。
chess-hint-in-check = 你正被将军。
chess-hint-mate-threat = 对手威胁将杀。
chess-hint-promotion = 有一个兵可以升变。
chess-hint-loose-piece = 有子可吃。
chess-hint-threaten-mate = 你可以叫杀。
chess-hint-checks = 把能将军的着法都过一遍。
chess-hint-captures = 把能吃子的着法都过一遍。
chess-hint-king-safety = 想想你的王是否安全。
chess-hint-attacked = 你在 { $square } 的{ $piece }正受到攻击。
chess-hint-pawns = 走一步兵可以改善局面。
chess-hint-improve = 你有一个棋子可以走到更好的位置。

## Causes, which speak of the move played and never name the better one

chess-cause-draw = 这步棋给了对方和棋的机会（{ $ending }）。
chess-cause-misses-mate = 这步棋错过了 { $moves } 步杀。
chess-cause-misses-capture = 这步棋错过了吃掉 { FORM($prey, "placed") }的机会。
chess-cause-misses-recapture = 这步棋没有在 { $square } 吃回。
chess-cause-misses-tactic = 这步棋错过了{ $tactic }的机会。
chess-cause-misses-material = 这步棋错过了赢得子力的机会。
chess-cause-misses-restitution = 这步棋错过了夺回子力的机会。
chess-cause-wrong-capture = 这步棋吃子时用错了棋子。
chess-cause-ignores-mate = 这步棋没有防住对方在 { $square } 将杀的威胁。
chess-cause-allows-mate = 这步棋让对方可以强制将杀。
chess-cause-walks-into-mate = 这步棋把王走进了杀网。
chess-cause-takes-guarded = { FORM($prey, "placed") }有保护，吃它会丢{ $taker }。
chess-cause-takes-poisoned = 吃 { FORM($prey, "placed") }得不偿失。
chess-cause-offers = 这步棋把{ FORM($man, "moved") }，在那里会被吃掉。
chess-cause-leaves-attacked = { FORM($man, "placed") }正受到攻击，这步棋没能保住它。
chess-cause-unprotects = 这步棋使 { FORM($man, "placed") }失去了保护。
chess-cause-weakens = 这步棋使 { FORM($man, "placed") }少了一重保护。
chess-cause-opens-line = 这步棋打开了线路，让对方的{ $attacker }攻击到 { FORM($man, "placed") }。
chess-cause-ignores-threat = 这步棋没有防住 { $threat } 的威胁。
chess-cause-steps-into = 把{ FORM($man, "moved") }，正好给了对方{ $tactic }的机会。
chess-cause-abandons = 这个{ $piece }本该守住 { $square }。
chess-cause-overlooks = 这步棋漏算了对方的{ $tactic }。
chess-cause-allows = 这步棋漏算了 { $answer }，随后会损失子力。
chess-cause-loses = 这步棋会丢掉 { FORM($man, "placed") }。
chess-cause-forgoes-castling = 这步棋失去了易位的权利。
chess-cause-loosens-king = 这步棋削弱了王前的兵阵。
chess-cause-lets-king-be-opened = 这步棋让{ $side }得以破坏王前的兵阵。
chess-cause-allows-attack = 这步棋让{ $side }得以组织攻王。
chess-cause-drops-attack = 这步棋放过了进攻{ FORM($side, "king") }的机会。
chess-cause-allows-passed-pawn = 这步棋让{ $side }得以推进通路兵。
chess-cause-neglects-passed-pawn = 这步棋错过了挺进通路兵的机会。
chess-cause-invites = 这步棋让对手借{ $tactic }夺得主动权。
chess-cause-admits-piece = 这步棋让对方的{ $piece }侵入 { $square }。
chess-cause-allows-checks = 这步棋让{ $side }得以连续将军，追着王打。
chess-cause-allows-blow = 这步棋让{ $side }借 { $blow } 夺得主动权。
chess-cause-stops-checking = 这步棋放跑了对方的王，连续将军才是最好的机会。
chess-cause-cedes-file = 这步棋把开放的 { $file } 线让给了{ $side }。
chess-cause-too-slow = 这步棋太缓：本来有强制性的着法。
chess-cause-spoils-pawns = 这步棋让兵形遭到削弱。
chess-cause-loses-time = 这步棋亏了步数：{ FORM($man, "placed") }立刻会被赶走。
chess-cause-enters-pawn-ending = 这步棋让最后的棋子被兑光，进入不利的兵残局。
chess-cause-misses-pawn-ending = 这步棋错过了兑子转入必胜兵残局的机会。
chess-cause-trades-when-behind = 这步棋在子力落后时兑子，使防守更加困难。
chess-cause-gives-two-for-rook = 这步棋用两个轻子换一个车，得不偿失。
chess-cause-trades-good-piece = 这样以{ $given }换{ $taken }，反而帮了对手。
chess-cause-delays-development = 这步棋耽误了出子。
chess-cause-misplaces-king = 这步棋使王离战场太远。
chess-cause-admits-king = 这步棋让{ FORM($side, "king") }得以走向中心。
chess-cause-sidelines = 这步棋使 { FORM($man, "placed") }没有多少活动余地。
chess-cause-cedes-activity = 这步棋让{ $side }的子力更加活跃。
chess-tactic-mate-threat = 叫杀

## Refutations

chess-sequel = { SPACED($line) } { $reason }。
chess-sequel-and-on = { SPACED($first) } { $reason }；可能的变化是 { SPACED($line) }。
chess-sequel-mate = { SPACED($line) } 形成将杀。
chess-sequel-named-mate = { SPACED($line) } 形成{ $pattern }。
chess-sequel-answer = { $side }应以 { SPACED($line) }。
chess-sequel-upshot = { SPACED($line) } 之后，{ $upshot }。
chess-upshot-stranded = { FORM($side, "king") }滞留在 { $square }
chess-upshot-shelter =
    { $count ->
        [0] { FORM($side, "king") }没有兵掩护
        [1] { FORM($side, "king") }只有一个兵掩护
       *[other] { FORM($side, "king") }只剩 { $count } 个兵掩护
    }
chess-upshot-open-file = { FORM($side, "king") }附近的 { $file } 线上没有己方的兵了
chess-upshot-besieged = 有 { $count } 个棋子瞄着{ FORM($side, "king") }周围的格子
chess-upshot-passed = { $side }在 { $square } 有一个通路兵
chess-upshot-doubled = { $side }在 { $file } 线形成叠兵
chess-upshot-isolated = { $side }在 { $square } 的兵成了孤兵
chess-upshot-developed = { $side }出动了 { $count } 个轻子，而对方出动了 { $others } 个
chess-upshot-king = { FORM($side, "king") }位于 { $square }
chess-upshot-reach = { $side }的棋子能到达 { $count } 个格子，而对方只有 { $others } 个

## The rest of a verdict

chess-praise = 这步棋{ $reason }。
chess-advice-line = 最佳走法是 { SPACED($line) }。
chess-advice-with-line = 最佳走法是 { SPACED($line) }，{ $reason }。
chess-parry-removes = 先消灭 { FORM($man, "placed") }
chess-parry-withdraws = 先把{ $piece }避开
chess-parry-covers = 守住 { $square }
chess-cost = { $from } → { $to }
