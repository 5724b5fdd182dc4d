//! The two players side by side, with their clocks.

use stackstone_engine::Colour;

use super::opening;
use crate::{
    draw::Rect,
    language::{Language, say},
    model::{Contest, Players, Seat, is_computers_name},
    ui::{GAP, RADIUS, Ui},
};

pub const HEIGHT: f32 = 50.0;
/// A clock turns red below this.
const SHORT_OF_TIME_MS: u32 = 15_000;

pub fn draw(ui: &mut Ui, row: Rect, contest: &Contest) {
    let cards = row.inset(2.0, 2.0).moved(0.0, 1.0).columns::<2>(GAP * 0.75);
    for (card, colour) in cards.into_iter().zip([Colour::Black, Colour::White]) {
        draw_player(ui, card, contest, colour);
    }
}

/// The name that a person has given, or that a record has.
pub fn given_name(contest: &Contest, colour: Colour) -> Option<String> {
    // A second try may put the user in the computer's place.
    let is_another = |name: &str| is_computers_name(name) && contest.lone_human().is_some();
    Some(contest.name(colour)).filter(|name| !name.is_empty() && !is_another(name))
}

/// What a player is called, and what else there is to say of them.
pub fn name_and_role(language: Language, contest: &Contest, colour: Colour) -> (String, String) {
    let (player, is_settled) =
        (language.player(contest.player(colour)), !opening::colours_are_open(contest));
    let role = if is_settled { language.colour(colour) } else { player }.to_owned();
    let &Players { level, opponent, .. } = contest.players();
    match (contest.seat(colour), given_name(contest, colour)) {
        (Seat::Engine, _) if contest.players().has_level() => {
            (say!(language, play_computer), say!(language, play_level_level, level))
        }
        (Seat::Engine, _) => (say!(language, play_computer), opponent.to_string()),
        (_, Some(name)) => (name, role),
        _ if contest.lone_human().is_some() => (say!(language, play_you), role),
        // After a swap, two people need to know which is which.
        _ if is_settled && contest.opening().is_some() => (role, player.into()),
        _ => (role, String::new()),
    }
}

fn draw_player(ui: &mut Ui, card: Rect, contest: &Contest, colour: Colour) {
    let (theme, left_ms) = (ui.theme, contest.time_left_ms(colour));
    let is_active = !contest.is_over() && contest.actor() == colour;
    let tint =
        if left_ms.is_some_and(|ms| ms < SHORT_OF_TIME_MS) { theme.danger } else { theme.accent };
    // A running clock is the one thing on the panel that is filled with colour.
    let runs = is_active && contest.running_ms().is_some();
    let (face, ink, faint) = match is_active {
        _ if runs => (tint, theme.on_accent, theme.on_accent),
        true => (theme.panel.towards(tint, 0.11), theme.ink, theme.faint),
        false => (theme.well, theme.ink, theme.faint),
    };
    ui.fill(card, RADIUS + 1.0, face);
    if is_active && !runs {
        ui.outline(card, RADIUS + 1.0, 1.5, tint.faded(0.8));
    }
    let mut row = card.inset(GAP / 2.0, 3.0);
    let centre = row.cut_left(32.0).moved(-1.0, 0.0).centre();
    if opening::colours_are_open(contest) {
        ui.stone_pair(centre, 8.0)
    } else {
        ui.token(centre, 11.0, colour)
    }
    let (name, role) = name_and_role(ui.language, contest, colour);
    let small = ui.caption().size(12.0).colour(faint);
    if let Some(left_ms) = left_ms {
        let name = if contest.seat(colour) == Seat::Engine { role } else { name };
        ui.label(row.cut_top(15.0), &name, small);
        let (seconds, ink) =
            (left_ms.div_ceil(1000), if runs || tint == theme.accent { ink } else { tint });
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        return ui.text(row, &time, ui.heading().size(24.0).colour(ink));
    }
    // A system font has no bold, and a name that is bold in parts looks broken.
    let is_ours = given_name(contest, colour).is_none_or(|name| name.is_ascii());
    let style = if is_ours { ui.body().bold() } else { ui.body() };
    if role.is_empty() {
        return ui.label(row, &name, style);
    }
    let mut lines = row.inset(0.0, 2.0);
    ui.label(lines.cut_top(21.0), &name, style);
    ui.label(lines, &role, small);
}
