//! How a game looks.

use stackstone_engine::{Colour, Swap2Stage as Stage};
use stackstone_records::Info;

use super::levels;
use crate::{
    action::{Action, DialogKind, PlayAction},
    draw::Rect,
    language::{Language, say},
    model::{Contest, Model, Seat, is_computers_name},
    screens::{hint::Hint, move_list, parts, position::draw_document},
    ui::{Button, GAP, Icon, RADIUS, Ui},
};

/// A clock turns red below this.
const SHORT_OF_TIME_MS: u32 = 15_000;
const PLAYER_HEIGHT: f32 = 44.0;

pub fn draw(ui: &mut Ui, model: &Model, hint: &Hint, table: Rect, mut panel: Rect) {
    let (contest, line) = (&model.contest, model.document());
    let board = draw_document(ui, table, model);
    hint.draw_win(ui, &board, line.position());
    hint.draw(ui, &board, line.position());
    let choosing = contest.is_choosing() && contest.awaits(Seat::Human);
    if choosing {
        ui.focus_first(PlayAction::Choose(Some(Colour::Black)));
    } else {
        let next = contest.awaits(Seat::Human).then(|| line.position().to_move());
        board.invite(ui, line.position(), next);
    }

    let (headline, detail) = status(ui.language, model, hint);
    let headline = (&headline[..], if contest.is_over() { ui.theme.accent } else { ui.theme.ink });
    let [undo, redo, hint, other, new_game] = buttons(ui, contest);
    let new_game = if choosing { new_game } else { new_game.primary() };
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
    let can_hint = contest.awaits(Seat::Human) && contest.stage() == Stage::Playing;
    let other = if contest.is_over() {
        Button::new(ui.say("Review game", "复盘本局"), PlayAction::Review)
            .in_bar_as(Icon::Chart, ui.say("Review", "复盘"))
    } else if contest.is_at_head() {
        Button::new(ui.say("Resign", "认输"), PlayAction::Resign)
            .in_bar(Icon::Flag)
            .enabled(contest.can_resign())
    } else {
        Button::new(ui.say("Play on from here", "从这里继续"), PlayAction::Resume)
            .in_bar_as(Icon::Play, ui.say("Play on", "继续"))
    };
    [
        Button::new(ui.say("Undo", "悔棋"), Action::Undo)
            .in_bar(Icon::Undo)
            .enabled(contest.can_undo() || line.just_deleted()),
        Button::new(ui.say("Redo", "重做"), Action::Redo)
            .in_bar(Icon::Redo)
            .enabled(!line.is_at_end()),
        Button::new(ui.say("Hint", "提示"), Action::Hint).in_bar(Icon::Bulb).enabled(can_hint),
        other,
        Button::new(ui.say("New game", "新对局"), DialogKind::NewGame)
            .in_bar_as(Icon::Plus, ui.say("New", "新对局")),
    ]
}

/// The buttons that are there only at times, off the top of `area`.
fn view_offers(ui: &mut Ui, area: &mut Rect, model: &Model, choosing: bool) {
    let (contest, line) = (&model.contest, model.document());
    levels::offer(ui, area, model);
    let is_elsewhere = !contest.is_at_head() && line.line().last() != Some(&contest.head());
    if choosing {
        view_choices(ui, area, contest);
    } else if is_elsewhere && line.tree().contains(contest.head()) {
        let back = Button::new(ui.say("Back to the game", "回到对局"), PlayAction::Return);
        parts::offer(ui, area, back);
    }
    if contest.lone_human().is_none() {
        move_list::foul_offer(ui, area, line);
    }
}

fn view_choices(ui: &mut Ui, area: &mut Rect, contest: &Contest) {
    let take = |label, colour| Button::new(label, PlayAction::Choose(Some(colour))).primary();
    let black = take(ui.say("Take Black", "执黑"), Colour::Black);
    let white = take(ui.say("Take White", "执白"), Colour::White);
    let add = Button::new(ui.say("Add two stones", "再下两子"), PlayAction::Choose(None));
    let add = (contest.stage() == Stage::FirstChoice).then_some(add);
    if ui.is_phone() {
        return ui.button_row(area, [black, white].into_iter().chain(add));
    }
    let [left, right] = area.cut_top(34.0).columns(GAP);
    ui.button(left, black);
    ui.button(right, white);
    area.cut_top(GAP);
    if let Some(add) = add {
        ui.button(area.cut_top(34.0), add);
        area.cut_top(GAP);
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
    let (centre, settled) = (row.cut_left(30.0 * zoom).centre(), contest.stage() == Stage::Playing);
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
    let role = match colour {
        _ if settled => language.colour(colour),
        Colour::Black => ui.say("First player", "先手方"),
        Colour::White => ui.say("Second player", "后手方"),
    };
    let recorded = contest.document.tree().info([Info::Black, Info::White][colour as usize]);
    // A second try may put the user in the computer's place.
    let is_another = is_computers_name(&recorded) && contest.lone_human().is_some();
    let recorded = if is_another { "" } else { &recorded };
    let (name, detail) = match contest.seat(colour) {
        Seat::Engine if contest.has_level() && ui.is_phone() => {
            let level = contest.terms.level;
            (ui.say("Computer", "电脑"), say!(language, "Level {level}", "{level} 级"))
        }
        Seat::Engine if contest.has_level() => {
            (ui.say("Computer", "电脑"), language.level(contest.terms.level.number()))
        }
        Seat::Engine => (ui.say("Computer", "电脑"), contest.terms.opponent.to_string()),
        Seat::Human if !recorded.is_empty() => (recorded, role.into()),
        Seat::Human if contest.lone_human().is_some() => (ui.say("You", "你"), role.into()),
        Seat::Human => (role, ui.say("Person", "玩家").into()),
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
                Some(cause) => say!(language, "{cause}.", "{cause}。"),
                None => say!(language, "So the record says.", "据棋谱记载。"),
            };
            (language.winner(decision.winner()), how)
        }
    };
    // Any other ending is a variation's or a record's, and no result of the user's.
    let headline = match contest.person_won().filter(|_| contest.is_at_head()) {
        Some(true) => say!(language, "You win", "你赢了"),
        Some(false) => say!(language, "You lose", "你输了"),
        None => return Some((winner, how)),
    };
    let score = levels::score(language, model).unwrap_or_default();
    Some((headline, say!(language, "{winner}. {how}\n{score}", "{winner}。{how}\n{score}")))
}

fn status(language: Language, model: &Model, hint: &Hint) -> (String, String) {
    let (contest, line) = (&model.contest, model.document());
    if let Some(result) = result(language, model) {
        return result;
    }
    let pick = |english, chinese| language.pick(english, chinese).to_string();
    let to_move = line.position().to_move();
    let headline = match contest.stage() {
        _ if contest.awaits(Seat::Engine) && contest.is_live() => pick("Thinking...", "思考中…"),
        _ if contest.awaits(Seat::Engine) => pick("The computer waits", "电脑已暂停"),
        Stage::Opening => pick("Lay three stones", "请摆三子"),
        Stage::TwoMore => pick("Add two stones", "请再下两子"),
        Stage::FirstChoice | Stage::LastChoice => pick("Choose a colour", "请选择颜色"),
        Stage::Playing if contest.lone_human() == Some(to_move) => pick("Your move", "轮到你了"),
        _ => language.to_move(to_move),
    };
    let (ply, moves) = (line.ply(), line.last_ply());
    let detail = match (contest.stage(), hint.in_words(language, line.position())) {
        (_, Some(advice)) => advice,
        _ if hint.is_awaited(line.position()) => pick("Looking for a hint...", "正在寻找提示…"),
        (Stage::Opening, _) => pick(
            "Black, white, black. Keep it even: the second player picks a colour.",
            "依次摆黑、白、黑。局面要均衡，因为由后手方选色。",
        ),
        (Stage::FirstChoice, _) => pick(
            "White moves next. Or add two stones, and let the other choose.",
            "接下来轮到白方。也可以再下两子，让对方选色。",
        ),
        (Stage::TwoMore, _) => pick(
            "White, then black. The first player then picks a colour.",
            "先白后黑，然后由先手方选色。",
        ),
        (Stage::LastChoice, _) => pick("White moves next.", "接下来轮到白方。"),
        _ if ply < moves && !contest.is_at_head() => say!(
            language,
            "Move {ply} of {moves}. Playing on from here starts a variation.",
            "第 {ply} 手，共 {moves} 手。从这里继续将另起一个变化。"
        ),
        _ if levels::is_first_start(model) => {
            let choose = pick("Choose a level, or just play.", "可以先选择棋力，也可以直接落子。");
            format!("{}\n{choose}", parts::rule_and_size(language, line.position()))
        }
        _ => {
            let opening = if contest.terms.swap2.is_some() { " · Swap2" } else { "" };
            parts::rule_and_size(language, line.position()) + opening
        }
    };
    (headline, detail)
}
