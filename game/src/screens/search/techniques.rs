//! What each technique is called, and what it does.

use stackstone_engine::Technique;

use crate::language::Language;

pub fn name(language: Language, technique: Technique) -> &'static str {
    let (english, chinese) = match technique {
        Technique::Table => ("Table", "置换表"),
        Technique::Aspiration => ("Aspiration", "期望窗口"),
        Technique::NullWindows => ("Null windows", "零窗口"),
        Technique::History => ("History", "历史启发"),
        Technique::Killer => ("Killer", "杀手启发"),
        Technique::Extensions => ("Extensions", "延伸"),
        Technique::Fours => ("Fours", "连续冲四"),
        Technique::ReverseFutility => ("Reverse futility", "静态剪枝"),
        Technique::Reductions => ("Reductions", "后序缩减"),
        Technique::MoveCount => ("Move count", "着法数剪枝"),
        Technique::UnlikelyMoves => ("Unlikely moves", "低分着法剪枝"),
        Technique::Network => ("Network", "神经网络"),
    };
    language.pick(english, chinese)
}

#[rustfmt::skip]
pub fn purpose(language: Language, technique: Technique) -> &'static str {
    let (english, chinese) = match technique {
        Technique::Table => ("Remembers positions, so that one met again needs no search.", "记下搜索过的局面，再次遇到时无须重搜。"),
        Technique::Aspiration => ("From depth 5, looks only near the last iteration's value.", "从深度 5 起，只看接近上一轮的分值。"),
        Technique::NullWindows => ("Asks of each later move only whether it is better.", "对后面的着法只问是否更好。"),
        Technique::History => ("Tries sooner the points that have caused cut-offs.", "先试引起过剪枝的落点。"),
        Technique::Killer => ("Tries sooner the reply that refuted the move before.", "先试驳倒过上一个着法的应手。"),
        Technique::Extensions => ("Looks further where a threat must be answered.", "必须应对威胁时看得更远。"),
        Technique::Fours => ("Follows fours and their blocks after the depth has run out.", "深度用完后继续试冲四和挡四。"),
        Technique::ReverseFutility => ("Leaves at once a node that stands far too well.", "局面好得过多时直接返回。"),
        Technique::Reductions => ("Searches moves that are late in the order less deeply.", "排在后面的着法搜得浅一些。"),
        Technique::MoveCount => ("Tries fewer moves the less depth is left.", "剩余深度越少，试的着法越少。"),
        Technique::UnlikelyMoves => ("Skips moves that score far less than the first.", "跳过分数远低于第一个的着法。"),
        Technique::Network => ("A neural network corrects the evaluation and scores the moves.", "用神经网络改正估值，并给着法打分。"),
    };
    language.pick(english, chinese)
}
