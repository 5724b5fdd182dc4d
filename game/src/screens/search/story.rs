//! Each step of a search in words.

use stackstone_engine::{Event, EventKind, Node, PlayerName, Verdict};

use super::{
    reasons,
    setup::Subject,
    watch::Watch,
    words::{bounds, depth, name, score, side},
};
use crate::language::{Language, say};

/// A heading for the step on show, and the sentences that explain it.
pub fn tell(language: Language, watch: &Watch, subject: Subject) -> (String, String) {
    match (watch.event, watch.stack.last()) {
        (Some(event), Some(top)) if !watch.is_over() => match watch.reason {
            Some(reason) => reasons::explain(language, watch, reason, top.node),
            None => happening(language, watch, event, subject),
        },
        _ => conclusion(language, watch),
    }
}

fn at_the_root(language: Language, watch: &Watch, subject: Subject) -> (String, String) {
    let [max, min] = [true, false].map(|maximising| language.colour(watch.mover(maximising)));
    let sides = say!(
        language,
        "{max} is MAX and wants the highest value. {min} is MIN and wants the lowest.",
        "{max}是 MAX，要最高的分值；{min}是 MIN，要最低的分值。"
    );
    let (heading, depth) =
        (say!(language, "At the root", "从根节点开始"), watch.iterations.len() + 1);
    match subject {
        Subject::MODERN => (
            say!(language, "Iteration {depth}", "第 {depth} 轮"),
            say!(
                language,
                "The root is searched to depth {depth}. {sides}",
                "把根节点搜索到深度 {depth}。{sides}"
            ),
        ),
        Subject::Solver => (
            heading,
            say!(
                language,
                "{max} is MAX, and needs one threat that wins. {min} is MIN, and needs one defence that holds.",
                "{max}是 MAX，只需一个能取胜的威胁；{min}是 MIN，只需一个成立的防守。"
            ),
        ),
        Subject::Player(_) => (heading, sides),
    }
}

/// What a node that has just been entered is there to find out.
fn question(language: Language, node: Node, subject: Subject) -> String {
    let (side, [alpha, beta]) = (side(node.maximising), bounds(language, node));
    let is_null = node.alpha.zip(node.beta).is_some_and(|(a, b)| a.value() + 1 == b.value());
    match (subject, node.depth.map(depth)) {
        (Subject::Player(PlayerName::MonteCarlo), _) => say!(
            language,
            "The tree's moves are chosen by their means; those beyond it, by chance.",
            "树内的着法按平均值选择，树外的着法随机选择。"
        ),
        (Subject::Solver | Subject::Player(PlayerName::Greedy | PlayerName::Minimax), _) => {
            say!(
                language,
                "A frame goes on the stack. {side} is to move.",
                "新的一帧入栈。现在轮到 {side}。"
            )
        }
        (Subject::MODERN, None) => say!(
            language,
            "A frame goes on the stack. It is beyond the horizon, where only fours and blocks are tried. {side} is to move.",
            "新的一帧入栈。它在水平线之外，只试冲四和挡四。现在轮到 {side}。"
        ),
        (Subject::MODERN, Some(left)) if is_null => say!(
            language,
            "A frame goes on the stack, with depth {left} left. Its null window asks only whether the value is above {alpha}. {side} is to move.",
            "新的一帧入栈，剩余深度 {left}。它的零窗口只问分值是否高于 {alpha}。现在轮到 {side}。"
        ),
        (Subject::MODERN, Some(left)) => say!(
            language,
            "A frame goes on the stack, with depth {left} left and its parent's window, from {alpha} to {beta}. {side} is to move.",
            "新的一帧入栈，剩余深度 {left}，沿用上一帧的窗口 {alpha} 到 {beta}。现在轮到 {side}。"
        ),
        (Subject::Player(_), _) => say!(
            language,
            "A frame goes on the stack, with its bounds from the frame before. {side} is to move.",
            "新的一帧入栈，上下界来自前一帧。现在轮到 {side}。"
        ),
    }
}

fn happening(
    language: Language,
    watch: &Watch,
    event: Event,
    subject: Subject,
) -> (String, String) {
    let Event { kind, level, node, .. } = event;
    let (name, [alpha, beta]) = (name(language, watch, level), bounds(language, node));
    let cause = watch.cause.map(|cause| reasons::explain(language, watch, cause, node).0);
    let averages = subject == Subject::Player(PlayerName::MonteCarlo);
    match kind {
        EventKind::Enter if level == 0 => at_the_root(language, watch, subject),
        EventKind::Enter => {
            (say!(language, "Try {name}", "试下 {name}"), question(language, node, subject))
        }
        EventKind::Leaf(value) => {
            let value = score(language, value);
            let why =
                cause.map(|cause| say!(language, "{cause}. ", "{cause}。")).unwrap_or_default();
            (
                say!(language, "A leaf: {value}", "叶节点：{value}"),
                say!(
                    language,
                    "{why}The search goes no deeper here. This is what the board is worth to MAX.",
                    "{why}搜索到此为止。这是当前局面对 MAX 的价值。"
                ),
            )
        }
        EventKind::Return(_) if subject == Subject::Solver => {
            let cause = cause.unwrap_or_default();
            (
                say!(language, "Back from {name}", "从 {name} 返回"),
                say!(language, "{cause}. The move is taken back.", "{cause}。收回这一手。"),
            )
        }
        EventKind::BoundRaised(by) if node.maximising => (
            say!(language, "α rises to {alpha}", "α 升至 {alpha}"),
            say!(
                language,
                "By playing {by}, MAX is sure of at least this much.",
                "只要下 {by}，MAX 至少能得到这个分值。"
            ),
        ),
        EventKind::BoundRaised(by) => (
            say!(language, "β falls to {beta}", "β 降至 {beta}"),
            say!(
                language,
                "By playing {by}, MIN need allow no more than this.",
                "只要下 {by}，MIN 至多让出这个分值。"
            ),
        ),
        EventKind::CutOff(by) => {
            let other = self::side(!node.maximising);
            let pruned = watch.stack.last().map_or(0, |top| top.pruned.len());
            (
                match pruned {
                    0 => say!(language, "Cut-off", "剪枝"),
                    _ => say!(language, "Cut-off: {pruned} pruned", "剪枝：省去 {pruned} 个着法"),
                },
                say!(
                    language,
                    "After {by}, β ≤ α. {other} has as good a choice elsewhere, so the other moves cannot matter.",
                    "下 {by} 之后 β ≤ α。{other} 在别处有不差的选择，其余着法无须再看。"
                ),
            )
        }
        EventKind::Return(value) => {
            let (value, parent) = (score(language, value), self::side(!node.maximising));
            let why = match (level, averages, node.maximising) {
                (0, ..) => say!(
                    language,
                    "That is the value of this pass. The root will be searched again.",
                    "这是这一轮的分值。根节点还要再搜索。"
                ),
                (_, true, _) => say!(
                    language,
                    "The move is taken back. A node of the tree adds the result to its mean.",
                    "收回这一手。树上的节点把结果计入平均值。"
                ),
                (.., true) => say!(
                    language,
                    "The move is taken back, and {parent} keeps the lowest value that it has seen.",
                    "收回这一手，{parent} 保留见过的最低分值。"
                ),
                (.., false) => say!(
                    language,
                    "The move is taken back, and {parent} keeps the highest value that it has seen.",
                    "收回这一手，{parent} 保留见过的最高分值。"
                ),
            };
            (say!(language, "{name} returns {value}", "{name} 返回 {value}"), why)
        }
        _ => (name, String::new()),
    }
}

fn conclusion(language: Language, watch: &Watch) -> (String, String) {
    let player = watch.player();
    match watch.verdict() {
        None | Some(Verdict::Win) => {}
        Some(Verdict::None) => {
            return (say!(language, "Done: no forced win", "搜索完毕：没有必胜"), String::new());
        }
        Some(_) => {
            let why = say!(
                language,
                "A full buffer hid part of the tree.",
                "缓冲区已满，有一部分树没有看到。"
            );
            return (say!(language, "Done: no answer", "搜索完毕：没有结论"), why);
        }
    }
    let best = player.best_move().map(|point| point.to_string()).unwrap_or_default();
    let why = player.line(0).map(|line| {
        let value = score(language, line.score);
        say!(
            language,
            "Its value is {value}. The board shows the play that the search expects.",
            "分值为 {value}。棋盘上是搜索预期的变化。"
        )
    });
    (say!(language, "Done: play {best}", "搜索完毕：下 {best}"), why.unwrap_or_default())
}
