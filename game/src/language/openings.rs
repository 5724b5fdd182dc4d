//! The words of opening rules.

use stackstone_engine::{NamedOpening, OpeningError, OpeningRule};

use super::{Language, say, texts};

impl Language {
    pub(crate) fn opening_rule(self, rule: OpeningRule) -> &'static str {
        match rule {
            OpeningRule::Pro => self.say(texts::opening_rule_pro),
            OpeningRule::LongPro => self.say(texts::opening_rule_long_pro),
            OpeningRule::Swap => self.say(texts::opening_rule_swap),
            OpeningRule::Swap2 => self.say(texts::opening_rule_swap2),
            OpeningRule::SwapAfterFirstMove => self.say(texts::opening_rule_swap_after_first_move),
            OpeningRule::Rif => self.say(texts::opening_rule_rif),
            OpeningRule::Yamaguchi => self.say(texts::opening_rule_yamaguchi),
            OpeningRule::Soosorv8 => self.say(texts::opening_rule_soosorv8),
            OpeningRule::Taraguchi10 => self.say(texts::opening_rule_taraguchi10),
        }
    }

    pub(crate) fn opening_rule_in_words(self, rule: OpeningRule) -> &'static str {
        match rule {
            OpeningRule::Pro => self.say(texts::opening_rule_pro_meaning),
            OpeningRule::LongPro => self.say(texts::opening_rule_long_pro_meaning),
            OpeningRule::Swap => self.say(texts::opening_rule_swap_meaning),
            OpeningRule::Swap2 => self.say(texts::opening_rule_swap2_meaning),
            OpeningRule::SwapAfterFirstMove => {
                self.say(texts::opening_rule_swap_after_first_move_meaning)
            }
            OpeningRule::Rif => self.say(texts::opening_rule_rif_meaning),
            OpeningRule::Yamaguchi => self.say(texts::opening_rule_yamaguchi_meaning),
            OpeningRule::Soosorv8 => self.say(texts::opening_rule_soosorv8_meaning),
            OpeningRule::Taraguchi10 => self.say(texts::opening_rule_taraguchi10_meaning),
        }
    }

    /// Such as "D4 Kagetsu".
    pub(crate) fn named_opening(self, named: NamedOpening) -> String {
        format!("{} {}", named.code(), say!(self, opening_named, code = named.code()))
    }

    /// Who is the first player, at 0, and who the second.
    pub(crate) fn player(self, player: usize) -> &'static str {
        [self.say(texts::opening_first_player), self.say(texts::opening_second_player)][player]
    }

    /// Why a step of an opening was refused.
    pub(crate) fn opening_refusal(self, error: OpeningError) -> String {
        match error {
            OpeningError::Board(error) => self.refusal(error),
            OpeningError::BoardTooSmall => say!(self, opening_board_too_small),
            OpeningError::OutsideZone(at) => say!(self, opening_outside_zone, at),
            OpeningError::AlreadyOffered(at, twin) if at == twin => {
                say!(self, opening_on_offer_already, at)
            }
            OpeningError::AlreadyOffered(at, twin) => say!(self, opening_mirrored_offer, at, twin),
            OpeningError::NotOffered(at) => {
                say!(self, opening_not_one_offers, at)
            }
            _ => say!(self, opening_make_choice_buttons),
        }
    }
}
