//! Finding a level that fits: a choice at the first start, and another after a game.

use crate::{
    action::PlayAction,
    draw::Rect,
    language::{Language, say},
    model::{Level, Model, Scoring, Setup},
    screens::parts,
    ui::{Button, GAP, Ui},
};

const FIRST_CHOICES: [u8; 3] = [1, 3, 5];

/// Whether the user is new, and has yet to make a move or say how the computer should play.
pub fn is_first_start(model: &Model) -> bool {
    let (settings, terms) = (&model.settings, &model.contest.terms);
    let is_new = !settings.level_chosen && settings.scores.is_empty();
    let is_untouched =
        settings.new_game == Setup::default() && terms.players.level == Level::default();
    is_new && is_untouched && terms.scoring == Scoring::Due && model.document().last_ply() == 0
}

/// The level of the game that has just ended, if it counted, and whether the user won.
fn ended(model: &Model) -> Option<(Level, bool)> {
    let contest = &model.contest;
    let counted = matches!(contest.terms.scoring, Scoring::Done(_))
        && contest.retry.is_none()
        && contest.is_at_head();
    Some((contest.players().level, contest.person_won().filter(|_| counted)?))
}

/// The score at that level, as a sentence.
pub fn score(language: Language, model: &Model) -> Option<String> {
    let (level, _) = ended(model)?;
    let score = language.score(model.settings.scores.at(level)?);
    Some(say!(language, play_level, level, score))
}

/// The buttons that start a game at another level, if any are due, off the top of `area`.
pub fn offer(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let language = ui.language;
    if is_first_start(model) {
        let levels = FIRST_CHOICES.into_iter().flat_map(Level::new);
        let buttons =
            levels.map(|it| Button::new(language.level_name(it.number()), PlayAction::Level(it)));
        if ui.is_phone() {
            return ui.button_row(area, buttons);
        }
        for (rect, button) in area.cut_top(34.0).columns::<3>(GAP).into_iter().zip(buttons) {
            ui.button(rect, button);
        }
        area.cut_top(GAP);
    } else if let Some(next) =
        ended(model).and_then(|(level, won)| model.settings.scores.suggestion(level, won))
    {
        let label = say!(language, play_try_level, next);
        parts::offer(ui, area, Button::new(&label, PlayAction::Level(next)));
    }
}
