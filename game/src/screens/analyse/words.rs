//! What the analysis says of its findings.

use stackstone_engine::{Colour, Verdict};

use super::{
    Study,
    findings::{Question, Task},
};
use crate::{
    language::{Language, say},
    model::Document,
    screens::parts,
};

impl Study {
    /// A headline, and a line or two under it.
    pub(super) fn status(&self, language: Language, document: &Document) -> (String, String) {
        if let Some(outcome) = document.game().outcome() {
            return parts::result(language, outcome);
        }
        let to_move = document.position().to_move();
        let [side, other] = [to_move, to_move.opponent()].map(|it| language.colour(it));
        let detail = match &self.findings.task {
            Task::Solving(_) => say!(language, "Looking for a forced win...", "正在寻找必胜…"),
            Task::Found(question, line, _) => {
                let (length, first) = (language.win_length(line.win().unwrap_or(1)), line.moves[0]);
                match question {
                    Question::Win => say!(
                        language,
                        "{side} has a forced win in {length}, starting at {first}.",
                        "{side}可在 {length}内必胜，从 {first} 开始。"
                    ),
                    Question::WinByFours => say!(
                        language,
                        "{side} wins by fours in {length}, starting at {first}.",
                        "{side}可从 {first} 起连续冲四，{length}取胜。"
                    ),
                    Question::Threat => say!(
                        language,
                        "{other} threatens to win in {length}, starting at {first}.",
                        "{other}威胁从 {first} 起 {length}取胜。"
                    ),
                }
            }
            &Task::NotFound(question, verdict) => self.no_win(language, question, verdict, to_move),
            Task::Survey(survey) => {
                let depth = survey.depth;
                say!(
                    language,
                    "{side}'s chance at each sensible point, to depth {depth}.",
                    "{side}在各个可行点的胜率，深度 {depth}。"
                )
            }
            Task::Balancing(_) => say!(language, "Weighing the moves.", "正在比较各个着法。"),
            Task::Balanced(line) => {
                let point = line.moves[0];
                say!(
                    language,
                    "The most balanced move found is {point}.",
                    "找到的最均衡的一手是 {point}。"
                )
            }
            Task::LeavingOut => say!(
                language,
                "Choose a point to leave it out, and again to let it in.",
                "选择一个点即可排除，再选一次即可恢复。"
            ),
            Task::Lines => {
                let position = document.position();
                let board = match parts::named_opening(language, document) {
                    Some(name) => format!("{} · {name}", language.rule(position.rule())),
                    None => parts::rule_and_size(language, position),
                };
                format!("{board}\n{}", self.effort(language))
            }
        };
        (language.to_move(to_move), detail)
    }

    /// The solver tries only threats, so the search may prove a win where it has none. Then that
    /// win is what is said first.
    fn no_win(
        &self,
        language: Language,
        question: Question,
        verdict: Verdict,
        to_move: Colour,
    ) -> String {
        let [side, other] = [to_move, to_move.opponent()].map(|it| language.colour(it));
        let length = self.findings.win().map(|plies| language.win_length(plies));
        let is_lost = self.findings.best_lines().first().is_some_and(|line| line.is_lost());
        match (question, verdict == Verdict::None, length) {
            (Question::Threat, ..) if is_lost => say!(
                language,
                "{other} wins against every move that is listed.",
                "对列出的每一手，{other}都能取胜。"
            ),
            (Question::Threat, true, _) => {
                say!(language, "{other} threatens no forced win.", "{other}没有必胜的威胁。")
            }
            (Question::Threat, false, _) => say!(
                language,
                "No threat of {other}'s was found, but there may be one.",
                "未发现{other}的威胁，但不排除存在。"
            ),
            (Question::WinByFours, true, Some(length)) => say!(
                language,
                "{side} wins in {length}, but not by fours alone.",
                "{side}可在 {length}内取胜，但只靠冲四不行。"
            ),
            (_, _, Some(length)) => say!(
                language,
                "The search proves that {side} wins in {length}.",
                "搜索证明{side}可在 {length}内取胜。"
            ),
            (Question::WinByFours, true, None) => {
                say!(language, "{side} has no win by fours alone.", "{side}无法只靠连续冲四取胜。")
            }
            (Question::Win, true, None) => say!(
                language,
                "{side} has no forced win by threes, fours or threats to win by fours.",
                "{side}无法靠连续的三、四和做杀取胜。"
            ),
            (_, false, None) => say!(
                language,
                "No forced win was found, but there may be one.",
                "未找到必胜，但不排除存在。"
            ),
        }
    }

    fn effort(&self, language: Language) -> String {
        let (depth, nodes) = (self.findings.depth, self.findings.nodes as f64);
        let (millions, myriads) = (nodes / 1e6, nodes / 1e4);
        if self.is_paused {
            say!(language, "Depth {depth} · paused", "深度 {depth} · 已暂停")
        } else if nodes < 1e5 {
            say!(language, "Depth {depth} · {nodes} positions", "深度 {depth} · {nodes} 个局面")
        } else {
            say!(
                language,
                "Depth {depth} · {millions:.1} million positions",
                "深度 {depth} · {myriads:.0} 万个局面"
            )
        }
    }
}
