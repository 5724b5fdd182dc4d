//! The words of opening rules.

use stackstone_engine::{NamedOpening, OpeningError, OpeningRule};

use super::{Language, say};

impl Language {
    pub fn opening_rule(self, rule: OpeningRule) -> &'static str {
        let chinese = match rule {
            OpeningRule::Swap => "三手交换",
            OpeningRule::SwapAfterFirstMove => "一手交换",
            OpeningRule::Rif => "五手两打",
            OpeningRule::Yamaguchi => "山口",
            OpeningRule::Soosorv8 => "索索夫-8",
            OpeningRule::Taraguchi10 => "塔拉山口-10",
            other => other.name(),
        };
        self.pick(rule.name(), chinese)
    }

    pub fn opening_rule_in_words(self, rule: OpeningRule) -> &'static str {
        match rule {
            OpeningRule::Pro => self.pick(
                "Move 1 is the centre, and move 3 lies outside the central 5×5.",
                "第 1 手下在天元，第 3 手须在中央 5×5 之外。",
            ),
            OpeningRule::LongPro => self.pick(
                "Move 1 is the centre, and move 3 lies outside the central 7×7.",
                "第 1 手下在天元，第 3 手须在中央 7×7 之外。",
            ),
            OpeningRule::Swap => self.pick(
                "One player lays three stones, and the other picks a colour.",
                "一方先摆三子，另一方选色。",
            ),
            OpeningRule::Swap2 => self.pick(
                "One player lays three stones. The other picks a colour, or adds two.",
                "一方先摆三子，另一方选色或再下两子。",
            ),
            OpeningRule::SwapAfterFirstMove => self.pick(
                "One player lays one stone, and the other picks a colour.",
                "一方先下一子，另一方选色。",
            ),
            OpeningRule::Rif => self.pick(
                "For renju: three stones, a swap, and two offers for move 5.",
                "用于连珠：三手交换，第 5 手两个打点。",
            ),
            OpeningRule::Yamaguchi => self.pick(
                "For renju: three stones and a number of offers, then a swap.",
                "用于连珠：摆三子并声明打点数，然后可交换。",
            ),
            OpeningRule::Soosorv8 => self.pick(
                "For renju: swaps after moves 3 and 4, and up to eight offers.",
                "用于连珠：第 3、4 手后可交换，最多八个打点。",
            ),
            OpeningRule::Taraguchi10 => self.pick(
                "For renju: a swap after each of five moves, or ten offers.",
                "用于连珠：前五手每手后可交换，或给出十个打点。",
            ),
        }
    }

    /// Such as "D4 Kagetsu".
    pub fn named_opening(self, named: NamedOpening) -> String {
        format!("{} {}", named.code(), self.pick(named.name(), named.chinese()))
    }

    /// Who is the first player, at 0, and who the second.
    pub fn player(self, player: usize) -> &'static str {
        [self.pick("First player", "先手方"), self.pick("Second player", "后手方")][player]
    }

    /// Why a step of an opening was refused.
    pub fn opening_refusal(self, error: OpeningError) -> String {
        match error {
            OpeningError::Board(error) => self.refusal(error),
            OpeningError::BoardTooSmall => say!(
                self,
                "This opening rule needs a board of at least 9×9.",
                "此开局规则需要至少 9×9 的棋盘。"
            ),
            OpeningError::OutsideZone(at) => say!(
                self,
                "The opening rule does not allow {at} for this move.",
                "开局规则不允许这手棋下在 {at}。"
            ),
            OpeningError::AlreadyOffered(at, twin) if at == twin => {
                say!(self, "{at} is on offer already.", "{at} 已经是打点。")
            }
            OpeningError::AlreadyOffered(at, twin) => say!(
                self,
                "{at} mirrors {twin}, so they count as one offer.",
                "{at} 与 {twin} 对称，只算一个打点。"
            ),
            OpeningError::NotOffered(at) => {
                say!(self, "{at} is not one of the offers.", "{at} 不是打点。")
            }
            _ => say!(self, "Make your choice with the buttons first.", "请先用按钮做出选择。"),
        }
    }
}
