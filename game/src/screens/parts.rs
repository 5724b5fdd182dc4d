//! Parts of the panel that several screens share.

use stackstone_engine::{NamedOpening, Outcome, Position};

use crate::{
    draw::{Rect, Rgba},
    language::{Language, say, texts},
    model::Document,
    ui::{Button, GAP, Ui},
};

/// A headline, and `lines` lines of explanation under it, off the top of `area`.
pub fn status(ui: &mut Ui, area: &mut Rect, headline: (&str, Rgba), detail: &str, lines: u8) {
    ui.announce(headline.0, detail);
    if ui.is_phone() {
        return ui.status_row(area, headline, detail);
    }
    ui.text(area.cut_top(26.0), headline.0, ui.heading().colour(headline.1));
    let mut rest = area.cut_top(f32::from(lines) * ui.caption().line_height());
    ui.paragraph(&mut rest, detail, ui.caption());
    area.cut_top(GAP);
}

/// A button that is there only at times, off the top of `area`.
pub fn offer(ui: &mut Ui, area: &mut Rect, button: Button) {
    if ui.is_phone() {
        return ui.button_row(area, [button]);
    }
    ui.button(area.cut_top(30.0), button);
    area.cut_top(GAP);
}

/// Who won, and how.
pub fn result(language: Language, outcome: Outcome) -> (String, String) {
    let how = match outcome {
        Outcome::Five(_, row) if row.points().count() > 5 => {
            say!(language, board_six_more_row)
        }
        Outcome::Five(..) => say!(language, board_five_row),
        Outcome::Foul(at, foul) => {
            let foul = language.foul(foul);
            say!(language, board_black_foul, at, foul)
        }
        _ => say!(language, board_board_full),
    };
    (language.winner(outcome.winner()), how)
}

pub fn rule_and_size(language: Language, position: &Position) -> String {
    language.rule_and_size(position.rule(), position.size())
}

/// The name of the game's first three moves, if they have one.
pub fn named_opening(language: Language, document: &Document) -> Option<String> {
    let game = Some(document.game()).filter(|game| game.start_position().stone_count() == 0)?;
    let moves: Vec<_> = game.moves().take(3).flatten().collect();
    NamedOpening::of(&moves, game.position().size()).map(|named| language.named_opening(named))
}

/// The opening's rule and name, and any swap after the move on show. It may be empty.
pub fn opening(language: Language, document: &Document) -> String {
    let state = document.opening();
    let rule = state.and(document.tree().opening_rule()).map(|it| language.opening_rule(it).into());
    let swap = state.filter(|it| it.has_swapped).map(|_| language.say(texts::board_swapped).into());
    let parts: Vec<String> =
        [rule, named_opening(language, document), swap].into_iter().flatten().collect();
    parts.join(" · ")
}
