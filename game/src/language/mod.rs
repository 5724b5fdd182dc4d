//! English and Simplified Chinese.
//!
//! Both versions of a text stand where it is used, so that neither can be forgotten. After adding a
//! character, run `assets/subset-fonts`.

mod mistakes;
mod openings;
mod records;

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Error, Foul, Rule};
use stackstone_records::Decision;

use crate::model::Score;

/// Formats a text in a language: `say!(language, "Move {n}", "第 {n} 手")`.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Chinese => format!($chinese),
        }
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

/// Every screen counts a win by the winner's own moves, the five included.
fn winners_moves(plies: i32) -> u32 {
    plies.unsigned_abs().div_ceil(2)
}

impl Language {
    /// The language for a locale's name, such as `zh_CN.UTF-8` or `en-GB`.
    pub fn of_locale(name: &str) -> Self {
        let code = name.split(['-', '_', '.']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("zh") { Self::Chinese } else { Self::English }
    }

    pub fn pick(self, english: &'static str, chinese: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::Black => self.pick("Black", "黑方"),
            Colour::White => self.pick("White", "白方"),
        }
    }

    pub fn to_move(self, colour: Colour) -> String {
        let side = self.colour(colour);
        say!(self, "{side} to move", "轮到{side}")
    }

    pub fn winner(self, winner: Option<Colour>) -> String {
        match winner.map(|colour| self.colour(colour)) {
            Some(side) => say!(self, "{side} wins", "{side}获胜"),
            None => say!(self, "Draw", "和棋"),
        }
    }

    /// How a game ended off the board, where more is known than who won.
    pub fn cause(self, decision: Decision) -> Option<String> {
        let loser = self.colour(decision.winner()?.opponent());
        Some(match decision {
            Decision::Resignation(_) => say!(self, "{loser} resigned", "{loser}认输"),
            Decision::Time(_) => say!(self, "{loser} ran out of time", "{loser}超时"),
            Decision::Foul(_) => say!(self, "{loser} played a foul", "{loser}禁手"),
            _ => return None,
        })
    }

    /// The length of a win that ends after so many plies, as in "3 moves".
    pub fn win_length(self, plies: i32) -> String {
        match winners_moves(plies) {
            1 => say!(self, "1 move", "1 步"),
            moves => say!(self, "{moves} moves", "{moves} 步"),
        }
    }

    /// A proven result in few words. `plies` is negative for a loss.
    pub fn win_or_loss(self, plies: i32) -> String {
        let moves = winners_moves(plies);
        if plies > 0 {
            say!(self, "win in {moves}", "{moves} 步胜")
        } else {
            say!(self, "loss in {moves}", "{moves} 步负")
        }
    }

    pub fn rule_and_size(self, rule: Rule, size: u8) -> String {
        format!("{} · {size}×{size}", self.rule(rule))
    }

    pub fn rule(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.pick("Freestyle", "无禁手"),
            Rule::Standard => self.pick("Standard", "标准"),
            Rule::Renju => self.pick("Renju", "连珠（有禁手）"),
            Rule::Caro => self.pick("Caro", "越南规则"),
            Rule::CaroOverline => self.pick("Caro, overline", "越南规则（长连胜）"),
        }
    }

    pub fn rule_in_words(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.pick("Five or more in a row wins.", "五子或更多连成一线即胜。"),
            Rule::Standard => self.pick(
                "Exactly five in a row wins. Six or more does not.",
                "恰好五子连成一线才算胜，长连不算。",
            ),
            Rule::Renju => self.pick(
                "Black needs exactly five, and may not make two threes, two fours or six in a row. \
                 White wins with five or more.",
                "黑方须恰好五连，且不得下三三、四四或长连。白方五连或长连均胜。",
            ),
            Rule::Caro => self.pick(
                "Exactly five wins, unless the opponent has closed both ends.",
                "恰好五连即胜，但两端都被对方堵住则不算。",
            ),
            Rule::CaroOverline => self.pick(
                "As caro, but six or more in a row always wins.",
                "同越南规则，但六子或更多连成一线总是获胜。",
            ),
        }
    }

    pub fn score(self, Score { won, lost }: Score) -> String {
        say!(self, "{won} won, {lost} lost", "{won} 胜 {lost} 负")
    }

    pub fn level(self, level: u8) -> String {
        let name = self.level_name(level);
        say!(self, "Level {level} · {name}", "{level} 级 · {name}")
    }

    pub fn level_name(self, level: u8) -> &'static str {
        match level {
            1 => self.pick("Beginner", "入门"),
            2 => self.pick("Novice", "新手"),
            3 => self.pick("Casual", "休闲"),
            4 => self.pick("Keen", "进阶"),
            5 => self.pick("Club", "业余高手"),
            6 => self.pick("Expert", "专家"),
            7 => self.pick("Master", "大师"),
            8 => self.pick("Grandmaster", "特级大师"),
            _ => self.pick("Full strength", "全力"),
        }
    }

    pub fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.pick("six or more in a row", "长连"),
            Foul::DoubleFour => self.pick("two fours at once", "四四"),
            Foul::DoubleThree => self.pick("two open threes at once", "三三"),
        }
    }

    /// Why a move was refused.
    pub fn refusal(self, error: Error) -> String {
        match error {
            Error::Occupied(at) => say!(self, "{at} already has a stone.", "{at} 已有棋子。"),
            Error::Foul(at, foul) => {
                let foul = self.foul(foul);
                say!(
                    self,
                    "Renju forbids Black {at}: it would make {foul}.",
                    "{at} 是黑方的{foul}禁手。"
                )
            }
            Error::GameOver => say!(
                self,
                "The game is over. Undo, or start a new one.",
                "对局已结束。可以悔棋或开始新对局。"
            ),
            Error::TooManyPasses => say!(self, "The game has too many passes.", "停着次数过多。"),
            other => other.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_locale_chooses_the_language() {
        for name in ["zh_CN.UTF-8", "zh-Hans-CN", "zh"] {
            assert_eq!(Language::of_locale(name), Language::Chinese);
        }
        for name in ["en_GB", "C", "", "zha"] {
            assert_eq!(Language::of_locale(name), Language::English);
        }
    }
}
