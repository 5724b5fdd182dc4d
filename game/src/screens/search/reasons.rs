//! The engine's reasons in words, with the numbers that decided each.

use stackstone_engine::{Node, Reason};

use super::{
    watch::Watch,
    words::{self, depth},
};
use crate::language::{Language, say};

/// A heading, and the sentences under it. `node` is the top of the stack.
#[rustfmt::skip]
pub fn explain(language: Language, watch: &Watch, reason: Reason, node: Node) -> (String, String) {
    use Reason::*;
    macro_rules! tell {
        ($heading:literal / $chinese_heading:literal, $text:literal, $chinese:literal) => {
            (say!(language, $heading, $chinese_heading), say!(language, $text, $chinese))
        };
    }
    let (side, other) = (words::side(node.maximising), words::side(!node.maximising));
    let [alpha, beta] = words::bounds(language, node);
    let (own_bound, other_bound) = if node.maximising { (&alpha, &beta) } else { (&beta, &alpha) };
    let left = depth(node.depth.unwrap_or(0));
    let score = |value| words::score(language, value);
    match reason {
        Aspiration => tell!("Aspiration window" / "期望窗口",
            "The value should be near the last iteration's, so the root looks only between {alpha} and {beta}. A narrow window cuts off sooner.",
            "分值应与上一轮相近，所以根节点只看 {alpha} 到 {beta} 之间。窗口越窄，剪枝越早。"),
        WindowMissed { value } => {
            let value = score(value);
            tell!("The window was missed" / "落在窗口之外",
                "The root looked only between {alpha} and {beta}. {value} is not in between, so it is only a bound. It is searched again with a wider window.",
                "根节点只看了 {alpha} 到 {beta} 之间。{value} 不在其中，只是一个界限。放宽窗口，重新搜索根节点。")
        }
        WinAtSight { plies } => tell!("A win at sight" / "一望即胜",
            "The threats on the board already win for {side} within {plies} plies, so no move need be tried.",
            "棋盘上的威胁已能让 {side} 在 {plies} 层之内获胜，无须再试任何着法。"),
        BoardFull => tell!("The board is full" / "棋盘已满",
            "There is no move left, so this is a draw.", "已无处可下，这是和棋。"),
        QuickerWinKnown => tell!("A quicker win is known" / "已有更快的胜法",
            "No five from here could come sooner than one that the search has found already.",
            "从这里连五，不会比已经找到的胜法更快。"),
        TableHit { depth: stored } => {
            let stored = depth(stored);
            tell!("A table hit" / "置换表命中",
                "This position was met before. The table has its value from depth {stored}; {left} is needed here, and a proof always serves.",
                "这个局面以前遇到过。置换表里有深度 {stored} 的分值；这里需要 {left}，而已证明的胜负总是可用。")
        }
        Evaluation { value } => {
            let value = score(value);
            tell!("Evaluation: {value}" / "静态评估：{value}",
                "This is what the board looks to be worth to MAX, before any move is tried. Depth {left} is left.",
                "这是试下任何着法之前，局面对 MAX 的估值。剩余深度 {left}。")
        }
        Network { correction } => {
            let value = score(watch.evaluation);
            tell!("The network: {correction:+}" / "神经网络：{correction:+}",
                "The board's evaluation is {value}, of which {correction:+} comes from the point network. It sees where the shapes lie, and runs only near the window.",
                "局面的估值是 {value}，其中 {correction:+} 来自神经网络。它能看出棋形的位置，只在估值接近窗口时运行。")
        }
        ReverseFutility { estimate, margin } => {
            let estimate = score(estimate);
            tell!("Reverse futility" / "静态剪枝",
                "{other} is sure of {other_bound} elsewhere. Here it would get about {estimate}, worse by the margin of {margin} or more, so it will hardly come this way.",
                "{other} 在别处已有 {other_bound}，这里只有 {estimate}，差距不小于余量 {margin}。再搜索也难以改变。")
        }
        Horizon => tell!("The horizon" / "到达水平线",
            "No depth is left. Unless the evaluation is good enough for {side} already, its fours are still tried.",
            "深度已经用完。除非估值对 {side} 已经足够好，否则还要试它的冲四。"),
        Four { point } => tell!("A four at {point}" / "在 {point} 冲四",
            "A four leaves one reply, so a series of them is cheap to follow to its end.",
            "冲四只有一种应法，所以连续冲四很容易算到底。"),
        Block { point } => tell!("A block at {point}" / "在 {point} 挡住",
            "Any other move would lose to the five.", "下在别处就会被连五。"),
        NoWinByFours => tell!("No win by fours" / "冲四不能取胜",
            "{side} has no four left that leads to a win, so the evaluation stands.",
            "{side} 没有能取胜的冲四，估值不变。"),
        TableMove { point } => tell!("The table's move: {point}" / "置换表着法：{point}",
            "It was best when this position was last searched, so it is tried first.",
            "上次搜索这个局面时它最好，所以先试它。"),
        History { point, bonus } => tell!("History: {point}" / "历史启发：{point}",
            "{point} has caused cut-offs elsewhere in the tree. That adds {bonus} to its score, by which the moves are ordered.",
            "{point} 在别处引起过剪枝，排序用的分数因此加 {bonus}。"),
        Killer { point, bonus } => tell!("A killer: {point}" / "杀手启发：{point}",
            "{point} refuted another move of {other}'s here. That adds {bonus} to its score, by which the moves are ordered.",
            "{point} 驳倒过 {other} 在这里的另一手，排序用的分数因此加 {bonus}。"),
        Extension { point, cost } => {
            let cost = depth(cost);
            tell!("An extension" / "延伸",
                "{point} meets a threat, and there are few ways to. So it takes only {cost} from the depth, where other moves take 1.",
                "{point} 是应对威胁的少数着法之一，所以只消耗深度 {cost}，其他着法消耗 1。")
        }
        NullWindow { point } => tell!("A null window" / "零窗口",
            "{point} is not the first move. It is only asked whether it beats {own_bound}, which is quicker than asking by how much.",
            "{point} 不是第一个着法。只问它是否好于 {own_bound}，这比问好多少要快。"),
        Reduction { point, rank, by } => {
            let by = depth(by);
            tell!("A reduction" / "后序缩减",
                "{point} is only move {rank} in the order, and unlikely to be best. It is first searched {by} less deep.",
                "{point} 排在第 {rank} 位，不太可能最好。先少搜 {by} 的深度。")
        }
        FullDepth { point, value } => {
            let value = score(value);
            tell!("Again, at full depth" / "按原深度重搜",
                "The reduced search gave {point} {value}, which beats {own_bound}. That is checked at its full depth.",
                "缩减的搜索给了 {point} {value}，好于 {own_bound}。按原深度再验证一次。")
        }
        FullWindow { point } => tell!("Again, with the window" / "按原窗口重搜",
            "The null window says that {point} beats {own_bound}. It is searched again to learn by how much.",
            "零窗口表明 {point} 好于 {own_bound}。再搜一次，看好多少。"),
        MoveCount { tried } => tell!("Enough moves" / "着法数剪枝",
            "This node has tried {tried} moves, and skips the rest. The limit grows with the depth that is left, here {left}, and is higher for a node on the best line so far.",
            "这个节点已试了 {tried} 个着法，其余跳过。剩余深度（这里是 {left}）越大，上限越高；最佳变化上的节点上限更高。"),
        UnlikelyMoves { gap, limit } => tell!("Unlikely moves" / "低分着法剪枝",
            "The next move's score is {gap} behind the first's, and the limit at this depth is {limit}. The rest are skipped.",
            "下一个着法的分数比第一个低 {gap}，而这个深度的上限是 {limit}。其余跳过。"),
        OnlyAnswers => tell!("No other answer" / "别无应法",
            "Every move that meets the threat has been tried. Any other loses to it.",
            "能应对威胁的着法都已试过，其他着法都会输。"),
        StackFull { frames } => tell!("The stack is full" / "节点栈已满",
            "All {frames} frames are in use, so no move can be tried here. The evaluation stands in, and the search goes on less deeply.",
            "{frames} 帧全部占用，这里不能再试着法。以估值代替，搜索变浅但照常进行。"),
        ArenaFull { listed } => tell!("The arena is full" / "着法池已满",
            "This node's list has room for only {listed} of its moves. The search goes on more narrowly, and tries the others only if all so far lose.",
            "这个节点只放得下 {listed} 个着法。搜索变窄但照常进行，只有已试的着法全输时才试其余的。"),
        ProofNumbers { point, proof, disproof } => tell!("The cheapest: {point}" / "代价最小：{point}",
            "Proving a win after it looks to cost {proof}, and disproving one {disproof}. MAX follows the least proof number, and MIN the least disproof number.",
            "其后的证明数为 {proof}，反证数为 {disproof}。MAX 选证明数最小的，MIN 选反证数最小的。"),
        Postponed { proof, disproof } => tell!("Left for later" / "暂且搁置",
            "Its numbers have become {proof} to prove and {disproof} to disprove, so another node is now cheaper. The table keeps them.",
            "它的证明数已是 {proof}，反证数已是 {disproof}，别的节点代价更小。置换表记下这两个数。"),
        Pass => tell!("MIN passes" / "MIN 停一手",
            "A quiet move is a threat if MAX could now win by fours.",
            "如果 MAX 此时能连续冲四取胜，上一手就是做杀。"),
        Proven => tell!("Proven" / "得证",
            "MAX wins from here against every defence.", "从这里起，无论怎样防守 MAX 都能取胜。"),
        Disproven => tell!("Disproven" / "已否证",
            "MAX has no forced win from here: a defence holds, or its threats have run out.",
            "从这里起 MAX 没有必胜：有防守成立，或者威胁已用尽。"),
        OutOfReach => tell!("Out of reach" / "暂不可及",
            "No win from here lies within the plies, the moves and the memory that are allowed just now.",
            "在目前允许的层数、着法和内存之内，从这里找不到胜法。"),
        Restart { plies } => tell!("Again, more widely" / "放宽后重来",
            "No win was found. The solver begins again with more plies or more quiet moves, for a win within {plies} plies.",
            "没有找到胜法。增加层数或做杀的着法后重来，寻找 {plies} 层之内的胜法。"),
        _ => Default::default(),
    }
}
