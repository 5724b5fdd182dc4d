//! How a game looks.

use stackstone_engine::{Colour, OpeningStage};
use stackstone_records::{Decision, Info};

use super::{levels, opening};
use crate::{
    action::{Action, DialogKind, PlayAction},
    draw::Rect,
    language::{Language, say, texts},
    model::{Contest, Model, Players, Seat, is_computers_name},
    screens::{hint::Hint, move_list, parts, position::draw_document},
    ui::{Button, GAP, Icon, RADIUS, Ui},
};

/// A clock turns red below this.
const SHORT_OF_TIME_MS: u32 = 15_000;
const PLAYER_HEIGHT: f32 = 44.0;

/// `offers` is the number in hand for a declaration.
pub fn draw(ui: &mut Ui, model: &Model, hint: &Hint, offers: u8, table: Rect, mut panel: Rect) {
    let (contest, line) = (&model.contest, model.document());
    let board = draw_document(ui, table, model);
    hint.draw_win(ui, &board, line.position());
    hint.draw(ui, &board, line.position());
    let step = contest.opening().filter(|_| contest.awaits(Seat::Human));
    step.into_iter().for_each(|opening| opening::draw_zone(ui, &board, opening));
    let control = step.and_then(|opening| opening::first_control(opening.stage()));
    let choosing = control.map(|_| offers);
    if let Some(control) = control {
        ui.focus_first(control);
    } else {
        let next = contest.awaits(Seat::Human).then(|| line.position().to_move());
        board.invite(ui, line.position(), next);
    }

    let (headline, detail) = status(ui.language, model, hint);
    let headline = (&headline[..], if contest.is_over() { ui.theme.accent } else { ui.theme.ink });
    let [undo, redo, hint, other, new_game] = buttons(ui, contest);
    let new_game = if choosing.is_some() { new_game } else { new_game.primary() };
    if ui.is_phone() {
        return ui.panel(panel, [undo, redo, hint, other, new_game], |ui, area| {
            parts::status(ui, area, headline, &detail, 2);
            view_offers(ui, area, model, choosing);
            let cards = area.cut_top(PLAYER_HEIGHT + 4.0).columns::<2>(0.0);
            for (card, colour) in cards.into_iter().zip([Colour::Black, Colour::White]) {
                view_player(ui, ui.face(card), contest, colour);
            }
            move_list::navigation(ui, area, model);
            move_list::draw_narrow(ui, area, line, |_| None);
            move_list::tools_if_needed(ui, area, line);
        });
    }
    for colour in [Colour::Black, Colour::White] {
        view_player(ui, panel.cut_top(PLAYER_HEIGHT), contest, colour);
        panel.cut_top(4.0);
    }
    panel.cut_top(6.0);
    let lines = ui.wrap(&detail, panel.w, ui.caption(), 4).len().max(2);
    parts::status(ui, &mut panel, headline, &detail, lines as u8);
    ui.buttons(&mut panel, [other, new_game]);
    ui.buttons(&mut panel, [undo, redo, hint]);
    move_list::navigation(ui, &mut panel, model);
    move_list::tools_if_needed(ui, &mut panel, line);
    view_offers(ui, &mut panel, model, choosing);
    move_list::draw(ui, panel, line, |_| None);
}

fn buttons(ui: &Ui, contest: &Contest) -> [Button<'static>; 5] {
    let line = &contest.document;
    let can_hint = contest.awaits(Seat::Human) && contest.stage() == OpeningStage::Over;
    let other = if contest.is_over() {
        Button::new(ui.say(texts::play_review_game), PlayAction::Review)
            .in_bar_as(Icon::Chart, ui.say(texts::play_review))
    } else if contest.is_live() {
        Button::new(ui.say(texts::play_resign), DialogKind::Resign)
            .in_bar(Icon::Flag)
            .enabled(contest.can_resign())
    } else {
        Button::new(ui.say(texts::play_play_on_from), PlayAction::Resume)
            .in_bar_as(Icon::Play, ui.say(texts::play_play_on))
    };
    [
        Button::new(ui.say(texts::common_undo), Action::Undo)
            .in_bar(Icon::Undo)
            .enabled(contest.can_undo() || line.just_deleted()),
        Button::new(ui.say(texts::play_redo), Action::Redo)
            .in_bar(Icon::Redo)
            .enabled(contest.can_redo()),
        Button::new(ui.say(texts::common_hint), Action::Hint).in_bar(Icon::Bulb).enabled(can_hint),
        other,
        Button::new(ui.say(texts::play_new_game), DialogKind::NewGame)
            .in_bar_as(Icon::Plus, ui.say(texts::play_new)),
    ]
}

/// The buttons that are there only at times, off the top of `area`. While a person is choosing in
/// an opening, `choosing` is the number of offers in hand.
fn view_offers(ui: &mut Ui, area: &mut Rect, model: &Model, choosing: Option<u8>) {
    let (contest, line) = (&model.contest, model.document());
    levels::offer(ui, area, model);
    let has_strayed = !contest.is_at_head() && line.line().last() != Some(&line.end().node);
    if let Some(count) = choosing {
        opening::controls(ui, area, contest.stage(), count);
    }
    if contest.retry.is_some() || has_strayed && choosing.is_none() {
        let back = Button::new(ui.say(texts::play_back_game), PlayAction::Return);
        parts::offer(ui, area, back);
    }
    if contest.lone_human().is_none() {
        move_list::foul_offer(ui, area, line);
    }
}

fn view_player(ui: &mut Ui, card: Rect, contest: &Contest, colour: Colour) {
    let (language, theme) = (ui.language, ui.theme);
    let active = !contest.is_over() && contest.actor() == colour;
    ui.fill(
        card,
        RADIUS,
        if active { theme.panel.towards(theme.accent, 0.11) } else { theme.well },
    );
    if active {
        ui.outline(card, RADIUS, 1.0, theme.accent.faded(0.7));
    }
    // On a phone the cards stand side by side, and the clock takes the second line.
    let (padding, zoom) = if ui.is_phone() { (GAP / 2.0, 0.8) } else { (GAP, 1.0) };
    let mut row = card.inset(padding, 4.0);
    let (centre, settled) =
        (row.cut_left(30.0 * zoom).centre(), !opening::colours_are_open(contest));
    if settled {
        ui.token(centre, 12.0 * zoom, colour)
    } else {
        ui.stone_pair(centre, 8.0 * zoom)
    }
    row.cut_left(padding);
    let mut clock = None;
    if let Some(left_ms) = contest.time_left_ms(colour) {
        let seconds = left_ms.div_ceil(1000);
        let ink = match left_ms {
            ..SHORT_OF_TIME_MS => theme.danger,
            _ if active => theme.ink,
            _ => theme.faint,
        };
        let (time, style) = (format!("{}:{:02}", seconds / 60, seconds % 60), ui.heading());
        if ui.is_phone() {
            clock = Some((time, ui.body().bold().colour(ink)));
        } else {
            let width = ui.width(&time, style) + 4.0;
            ui.text(row.cut_right(width), &time, style.colour(ink));
        }
    }
    let player = language.player(contest.player(colour));
    let role = if settled { language.colour(colour) } else { player };
    let recorded = contest.document.tree().info([Info::Black, Info::White][colour as usize]);
    // A second try may put the user in the computer's place.
    let is_another = is_computers_name(&recorded) && contest.lone_human().is_some();
    let recorded = if is_another { "" } else { &recorded };
    let Players { level, opponent, .. } = contest.players();
    let has_level = contest.players().has_level();
    let (name, detail) = match contest.seat(colour) {
        Seat::Engine if has_level && ui.is_phone() => {
            (ui.say(texts::play_computer), say!(language, play_level_level, level))
        }
        Seat::Engine if has_level => (ui.say(texts::play_computer), language.level(level.number())),
        Seat::Engine => (ui.say(texts::play_computer), opponent.to_string()),
        Seat::Human if !recorded.is_empty() => (recorded, role.into()),
        Seat::Human if contest.lone_human().is_some() => (ui.say(texts::play_you), role.into()),
        // After a swap, two people need to know which is which.
        Seat::Human if settled && contest.opening().is_some() => (role, player.into()),
        Seat::Human => (role, ui.say(texts::play_person).into()),
    };
    // A system font has no bold, and a name that is bold in parts looks broken.
    let style = if recorded.is_ascii() { ui.body().bold() } else { ui.body() };
    let (detail, detail_style) = clock.unwrap_or((detail, ui.caption().size(12.0)));
    ui.label(row.cut_top(19.0), name, style);
    ui.text(row, &detail, detail_style);
}

/// Who won, and how, if the game is over.
fn result(language: Language, model: &Model) -> Option<(String, String)> {
    let contest = &model.contest;
    let (winner, how) = match contest.document.game().outcome() {
        Some(outcome) => parts::result(language, outcome),
        None => {
            let decision = contest.ending()?;
            let how = match language.cause(decision) {
                Some(cause) => say!(language, play_cause, cause),
                None if decision == Decision::Draw
                    && (contest.terms.has_ended_here || contest.retry.is_some()) =>
                {
                    say!(language, play_by_agreement)
                }
                None => say!(language, play_record_says),
            };
            (language.winner(decision.winner()), how)
        }
    };
    // Any other ending is a variation's or a record's, and no result of the user's.
    let headline = match contest.person_won().filter(|_| contest.is_at_head()) {
        Some(true) => say!(language, play_you_win),
        Some(false) => say!(language, play_you_lose),
        None => return Some((winner, how)),
    };
    let score =
        second_try(language, contest).or(levels::score(language, model)).unwrap_or_default();
    Some((headline, say!(language, play_winner_how_score, winner, how, score)))
}

fn second_try(language: Language, contest: &Contest) -> Option<String> {
    let words = say!(language, play_second_try_game);
    contest.retry.as_ref().map(|_| words)
}

fn status(language: Language, model: &Model, hint: &Hint) -> (String, String) {
    let (contest, line) = (&model.contest, model.document());
    if let Some(result) = result(language, model) {
        return result;
    }
    let say = |text| language.say(text).to_string();
    let to_move = line.position().to_move();
    let step = contest.opening().filter(|_| contest.awaits(Seat::Human));
    if let Some((headline, how)) = step.and_then(|it| opening::instruction(language, it)) {
        let name = parts::named_opening(language, line);
        return (headline, name.map_or(how.clone(), |it| say!(language, play_it_how, it, how)));
    }
    let headline = match contest.awaits(Seat::Engine) {
        true if contest.is_live() => say(texts::common_thinking),
        true => say(texts::play_the_computer_waits),
        false if contest.lone_human() == Some(to_move) => say(texts::play_your_move),
        false => language.to_move(to_move),
    };
    let (ply, moves) = (line.ply(), line.last_ply());
    let detail = match hint.in_words(language, line.position()) {
        Some(advice) => advice,
        _ if hint.is_awaited(line.position()) => say(texts::play_looking_hint),
        _ if ply < moves && !contest.is_at_head() => {
            say!(language, play_move_playing_on, ply, moves)
        }
        _ if levels::is_first_start(model) => {
            let choose = say(texts::play_choose_level_just);
            format!("{}\n{choose}", parts::rule_and_size(language, line.position()))
        }
        _ => {
            let board = parts::rule_and_size(language, line.position());
            let more =
                second_try(language, contest).unwrap_or_else(|| parts::opening(language, line));
            format!("{board}\n{more}").trim_end().into()
        }
    };
    (headline, detail)
}
