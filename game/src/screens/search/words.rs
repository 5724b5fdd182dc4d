//! What the search view says.

use stackstone_engine::{Event, EventKind, Node, Score};

use super::watch::Watch;
use crate::language::{Language, say};

pub fn score(language: Language, score: Score) -> String {
    score.win_in().map_or(format!("{:+}", score.value()), |plies| language.win_or_loss(plies))
}

/// A node's alpha and beta.
pub fn bounds(language: Language, node: Node) -> [String; 2] {
    [(node.alpha, "-∞"), (node.beta, "+∞")]
        .map(|(bound, none)| bound.map_or(none.into(), |bound| score(language, bound)))
}

/// What a node is called: the move that led to it.
pub fn name(language: Language, node: Node, level: usize) -> String {
    match node.point {
        Some(point) => point.to_string(),
        None if level == 0 => language.pick("root", "根").into(),
        None => language.pick("again", "再看").into(),
    }
}

pub fn side(maximising: bool) -> &'static str {
    if maximising { "MAX" } else { "MIN" }
}

/// With commas between the thousands.
pub fn count(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

pub fn bytes(bytes: u64) -> String {
    match bytes.max(1).ilog2() / 10 {
        0 | 1 => format!("{:.1} KiB", bytes as f64 / f64::from(1 << 10)),
        2 => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        _ => format!("{:.1} GiB", bytes as f64 / f64::from(1 << 30)),
    }
}

/// A heading for the event on show, and a sentence that explains it. `averages` is for a search
/// whose nodes keep a mean, and no bounds.
pub fn story(language: Language, watch: &Watch, event: Event, averages: bool) -> (String, String) {
    let Event { kind, level, node, .. } = event;
    let (name, side) = (name(language, node, level), side(node.maximising));
    let [alpha, beta] = bounds(language, node);
    match kind {
        _ if watch.is_over() => conclusion(language, watch),
        EventKind::Enter if level == 0 => {
            let max = language.colour(watch.mover(true));
            let min = language.colour(watch.mover(false));
            (
                say!(language, "At the root", "从根节点开始"),
                say!(
                    language,
                    "{max} is MAX and wants the highest value. {min} is MIN and wants the lowest.",
                    "{max}是 MAX，要最高的分值；{min}是 MIN，要最低的分值。"
                ),
            )
        }
        EventKind::Enter => (
            say!(language, "Try {name}", "试下 {name}"),
            if averages {
                say!(
                    language,
                    "The tree's moves are chosen by their means; those beyond it, by chance.",
                    "树内的着法按平均值选择，树外的着法随机选择。"
                )
            } else {
                say!(
                    language,
                    "A frame goes on the stack, with its bounds from the frame before. {side} is to move.",
                    "新的一帧入栈，上下界来自前一帧。现在轮到 {side}。"
                )
            },
        ),
        EventKind::Leaf(value) => {
            let value = score(language, value);
            (
                say!(language, "A leaf: {value}", "叶节点：{value}"),
                say!(
                    language,
                    "The search goes no deeper here. This is what the board is worth to MAX.",
                    "搜索到此为止。这是当前局面对 MAX 的价值。"
                ),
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
                    "The search begins again, to see further.",
                    "搜索重新开始，以便看得更远。"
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
