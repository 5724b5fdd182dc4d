//! The game's terms, which every screen uses.

use stackstone_engine::{Colour, Error, Foul, Rule};
use stackstone_records::Decision;

use super::{Language, say, texts};
use crate::model::Score;

/// Every screen counts a win by the winner's own moves, the five included.
pub fn winners_moves(plies: i32) -> u32 {
    plies.unsigned_abs().div_ceil(2)
}

impl Language {
    pub(crate) fn colour(self, colour: Colour) -> &'static str {
        match colour {
            Colour::Black => self.say(texts::common_black),
            Colour::White => self.say(texts::common_white),
        }
    }

    pub(crate) fn to_move(self, side: Colour) -> String {
        say!(self, term_to_move, side)
    }

    pub(crate) fn winner(self, winner: Option<Colour>) -> String {
        match winner {
            Some(side) => say!(self, term_wins, side),
            None => say!(self, term_draw),
        }
    }

    /// How a game ended off the board, where more is known than who won.
    pub(crate) fn cause(self, decision: Decision) -> Option<String> {
        let loser = decision.winner()?.opponent();
        Some(match decision {
            Decision::Resignation(_) => say!(self, term_resigned, loser),
            Decision::Time(_) => say!(self, term_ran_out_time, loser),
            Decision::Foul(_) => say!(self, term_played_a_foul, loser),
            _ => return None,
        })
    }

    /// One sentence after another, with what the language puts between them.
    pub(crate) fn sentences<T: AsRef<str>>(self, sentences: impl IntoIterator<Item = T>) -> String {
        sentences.into_iter().fold(String::new(), |first, second| match second.as_ref() {
            second if first.is_empty() || second.is_empty() => first + second,
            second => say!(self, two_sentences, first, second),
        })
    }

    /// A proven result in few words. `plies` is negative for a loss.
    pub(crate) fn win_or_loss(self, plies: i32) -> String {
        let moves = winners_moves(plies);
        if plies > 0 { say!(self, term_win_in, moves) } else { say!(self, term_loss_in, moves) }
    }

    pub(crate) fn rule_and_size(self, rule: Rule, size: u8) -> String {
        format!("{} · {size}×{size}", self.rule(rule))
    }

    pub(crate) fn rule(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.say(texts::term_rule_freestyle),
            Rule::Standard => self.say(texts::term_rule_standard),
            Rule::Renju => self.say(texts::term_rule_renju),
            Rule::Caro => self.say(texts::term_rule_caro),
            Rule::CaroOverline => self.say(texts::term_rule_caro_overline),
        }
    }

    pub(crate) fn rule_in_words(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Freestyle => self.say(texts::term_rule_freestyle_meaning),
            Rule::Standard => self.say(texts::term_rule_standard_meaning),
            Rule::Renju => self.say(texts::term_rule_renju_meaning),
            Rule::Caro => self.say(texts::term_rule_caro_meaning),
            Rule::CaroOverline => self.say(texts::term_rule_caro_overline_meaning),
        }
    }

    pub(crate) fn score(self, Score { won, lost }: Score) -> String {
        say!(self, term_won_lost, won, lost)
    }

    pub(crate) fn level(self, level: u8) -> String {
        let name = self.level_name(level);
        say!(self, term_level, level, name)
    }

    pub(crate) fn level_name(self, level: u8) -> &'static str {
        match level {
            1 => self.say(texts::term_level_1),
            2 => self.say(texts::term_level_2),
            3 => self.say(texts::term_level_3),
            4 => self.say(texts::term_level_4),
            5 => self.say(texts::term_level_5),
            6 => self.say(texts::term_level_6),
            7 => self.say(texts::term_level_7),
            8 => self.say(texts::term_level_8),
            _ => self.say(texts::term_level_9),
        }
    }

    pub(crate) fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::Overline => self.say(texts::term_foul_overline),
            Foul::DoubleFour => self.say(texts::term_foul_double_four),
            Foul::DoubleThree => self.say(texts::term_foul_double_three),
        }
    }

    /// Why a move was refused.
    pub(crate) fn refusal(self, error: Error) -> String {
        match error {
            Error::Occupied(at) => say!(self, term_occupied, at),
            Error::Foul(at, foul) => {
                let foul = self.foul(foul);
                say!(self, term_renju_forbids_black, at, foul)
            }
            Error::GameOver => say!(self, term_game_over_undo),
            Error::TooManyPasses => say!(self, term_too_many_passes),
            other => other.to_string(),
        }
    }
}
