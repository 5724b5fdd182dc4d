//! Parts of the panel that several screens share.

use stackstone_engine::{Outcome, Position};

use crate::{
    draw::{Rect, Rgba},
    language::{Language, say},
    ui::{GAP, Ui},
};

/// A headline, and `lines` lines of explanation under it, off the top of `area`.
pub fn status(ui: &mut Ui, area: &mut Rect, headline: (&str, Rgba), detail: &str, lines: u8) {
    ui.announce(headline.0, detail);
    ui.text(area.cut_top(26.0), headline.0, ui.heading().colour(headline.1));
    let mut rest = area.cut_top(f32::from(lines) * ui.caption().line_height());
    ui.paragraph(&mut rest, detail, ui.caption());
    area.cut_top(GAP);
}

/// Who won, and how.
pub fn result(language: Language, outcome: Outcome) -> (String, String) {
    let how = match outcome {
        Outcome::Five(_, row) if row.points().count() > 5 => {
            say!(language, "Six or more in a row.", "长连。")
        }
        Outcome::Five(..) => say!(language, "Five in a row.", "五子连珠。"),
        Outcome::Foul(at, foul) => {
            let foul = language.foul(foul);
            say!(language, "Black's {at} is a foul: {foul}.", "黑方 {at} 是{foul}禁手。")
        }
        _ => say!(language, "The board is full.", "棋盘已下满。"),
    };
    (language.winner(outcome.winner()), how)
}

pub fn rule_and_size(language: Language, position: &Position) -> String {
    language.rule_and_size(position.rule(), position.size())
}
