//! Finding a level that fits: a choice at the first start, and another after a game.

use crate::{
    action::PlayAction,
    language::{Language, say},
    model::{Level, Model, Score, Scoring, Setup},
    ui::{Button, Panel},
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

/// The level of a game that counts, and the user's score against it. A draw leaves that as it was.
pub fn score(model: &Model) -> Option<(Level, Score)> {
    let level = model.contest.players().level;
    let score = model.settings.scores.at(level).unwrap_or_default();
    (model.contest.terms.scoring != Scoring::Never).then_some((level, score))
}

/// Lets a new user choose a level in one click.
pub fn offer_first(panel: &mut Panel, language: Language, model: &Model) {
    if is_first_start(model) {
        let button =
            |it: Level| Button::new(language.level_name(it.number()), PlayAction::Level(it));
        panel.buttons(FIRST_CHOICES.into_iter().flat_map(Level::new).map(button));
    }
}

/// The button that starts a game at another level, if the last games speak for one.
pub fn next<'a>(language: Language, model: &Model) -> Option<Button<'a>> {
    let (level, has_won) = ended(model)?;
    let next = model.settings.scores.suggestion(level, has_won)?;
    Some(Button::new(say!(language, play_try_level, next), PlayAction::Level(next)))
}
