//! What the analysis says of its findings.

use stackstone_engine::{Colour, Verdict};

use super::{
    Study,
    findings::{Question, Task},
};
use crate::{
    language::{Language, say, winners_moves},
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
        let [side, other] = [to_move, to_move.opponent()];
        let detail = match &self.findings.task {
            Task::Solving(_) => say!(language, analyse_looking_forced_win),
            Task::Found(question, line, _) => {
                let (length, first) = (winners_moves(line.win().unwrap_or(1)), line.moves[0]);
                match question {
                    Question::Win => {
                        let quicker =
                            self.findings.win().map(winners_moves).filter(|&it| it < length);
                        language.sentences([
                            say!(language, analyse_forced_win_starting, side, length, first),
                            quicker.map_or(String::new(), |length| {
                                say!(language, analyse_search_proves_wins, side, length)
                            }),
                        ])
                    }
                    Question::WinByFours => {
                        say!(language, analyse_wins_fours_starting, side, length, first)
                    }
                    Question::Threat => {
                        say!(language, analyse_threatens_win_starting, other, length, first)
                    }
                }
            }
            &Task::NotFound(question, verdict) => self.no_win(language, question, verdict, to_move),
            Task::Survey(survey) => {
                let depth = survey.depth;
                say!(language, analyse_chance_each_sensible, side, depth)
            }
            Task::Balancing(_) => say!(language, analyse_weighing_the_moves),
            Task::Balanced(line) => {
                let point = line.moves[0];
                say!(language, analyse_most_balanced_move, point)
            }
            Task::LeavingOut => say!(language, analyse_choose_point_leave),
            Task::Lines if self.weighing().is_some_and(|it| it.lines.is_empty()) => {
                say!(language, analyse_weighing_the_moves)
            }
            Task::Lines => {
                let position = document.position();
                let board = match parts::named_opening(language, document) {
                    Some(name) => format!("{} · {name}", language.rule(position.rule())),
                    None => parts::rule_and_size(language, position),
                };
                match self.opening_advice(language, document) {
                    Some(advice) if self.weighing.is_some() => advice,
                    advice => format!("{}\n{}", advice.unwrap_or(board), self.effort(language)),
                }
            }
        };
        match self.weighs_offers() {
            true => (say!(language, step_keep_one_offer), detail),
            false => (language.to_move(to_move), detail),
        }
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
        let [side, other] = [to_move, to_move.opponent()];
        let length = self.findings.win().map(winners_moves);
        let is_lost = self.findings.best_lines().first().is_some_and(|line| line.is_lost());
        match (question, verdict == Verdict::None, length) {
            (Question::Threat, ..) if is_lost => say!(language, analyse_wins_against_every, other),
            (Question::Threat, true, _) => {
                say!(language, analyse_threatens_no_forced, other)
            }
            (Question::Threat, false, _) => say!(language, analyse_no_threat_found, other),
            (Question::WinByFours, true, Some(length)) => {
                say!(language, analyse_wins_not_by_fours, side, length)
            }
            (_, _, Some(length)) => language.sentences([
                say!(language, analyse_search_proves_wins, side, length),
                say!(language, analyse_no_proof_to_add),
            ]),
            (Question::WinByFours, true, None) => {
                say!(language, analyse_no_win_fours, side)
            }
            (Question::Win, true, None) => say!(language, analyse_no_forced_win, side),
            (_, false, None) => say!(language, analyse_no_forced_win_found),
        }
    }

    fn effort(&self, language: Language) -> String {
        let (depth, nodes) = (self.findings.depth, self.findings.nodes);
        let (tenths, myriads) = ((nodes + 50_000) / 100_000, (nodes + 5_000) / 10_000);
        let (millions, tenth) = (tenths / 10, tenths % 10);
        if self.is_paused {
            say!(language, analyse_depth_paused, depth)
        } else if self.findings.is_resting {
            say!(language, analyse_depth_resting, depth)
        } else if self.findings.is_remembered {
            say!(language, analyse_depth_remembered, depth)
        } else if nodes < 100_000 {
            say!(language, analyse_depth_positions, depth, nodes)
        } else {
            say!(language, analyse_depth_million_positions, depth, millions, tenth, myriads)
        }
    }
}
