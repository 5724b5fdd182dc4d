//! How a game looks.

use stackstone_engine::{Colour, Swap2Stage as Stage};
use stackstone_records::Info;

use crate::{
    action::{Action, DialogKind, PlayAction},
    draw::Rect,
    language::{Language, say},
    model::{Contest, Model, Seat, is_computers_name},
    screens::{hint::Hint, move_list, parts, position::draw_document},
    ui::{Button, GAP, RADIUS, Ui},
};

/// A clock turns red below this.
const SHORT_OF_TIME_MS: u32 = 15_000;

pub fn draw(ui: &mut Ui, model: &Model, hint: &Hint, table: Rect, mut panel: Rect) {
    let (contest, line) = (&model.contest, model.document());
    let board = draw_document(ui, table, model);
    if let Some(point) = hint.point(line.position()) {
        board.target(ui, point);
    }
    let choosing = contest.is_choosing() && contest.awaits(Seat::Human);
    if choosing {
        ui.focus_first(PlayAction::Choose(Some(Colour::Black)));
    } else {
        let next = contest.awaits(Seat::Human).then(|| line.position().to_move());
        board.invite(ui, line.position(), next);
    }

    for colour in [Colour::Black, Colour::White] {
        view_player(ui, panel.cut_top(44.0), contest, colour);
        panel.cut_top(4.0);
    }
    panel.cut_top(6.0);
    let (headline, detail) = status(ui.language, contest, hint);
    let ink = if contest.is_over() { ui.theme.accent } else { ui.theme.ink };
    parts::status(ui, &mut panel, (&headline, ink), &detail, 2);

    let new_game = Button::new(ui.say("New game", "新对局"), DialogKind::NewGame);
    let other = if contest.is_over() {
        Button::new(ui.say("Review game", "复盘本局"), PlayAction::Review)
    } else if contest.is_at_head() {
        Button::new(ui.say("Resign", "认输"), PlayAction::Resign).enabled(contest.can_resign())
    } else {
        Button::new(ui.say("Play on from here", "从这里继续"), PlayAction::Resume)
    };
    ui.buttons(&mut panel, [other, if choosing { new_game } else { new_game.primary() }]);
    let can_hint = contest.awaits(Seat::Human) && contest.stage() == Stage::Playing;
    let buttons = [
        Button::new(ui.say("Undo", "悔棋"), Action::Undo)
            .enabled(contest.can_undo() || line.just_deleted()),
        Button::new(ui.say("Redo", "重做"), Action::Redo).enabled(!line.is_at_end()),
        Button::new(ui.say("Hint", "提示"), Action::Hint).enabled(can_hint),
    ];
    ui.buttons(&mut panel, buttons);
    move_list::navigation(ui, &mut panel, model);
    move_list::tools_if_needed(ui, &mut panel, line);
    let is_elsewhere = !contest.is_at_head() && line.line().last() != Some(&contest.head());
    if choosing {
        view_choices(ui, &mut panel, contest);
    } else if is_elsewhere && line.tree().contains(contest.head()) {
        let back = Button::new(ui.say("Back to the game", "回到对局"), PlayAction::Return);
        ui.button(panel.cut_top(30.0), back);
        panel.cut_top(GAP);
    }
    if contest.lone_human().is_none() {
        move_list::foul_offer(ui, &mut panel, line);
    }
    move_list::draw(ui, panel, line, |_| None);
}

fn view_choices(ui: &mut Ui, area: &mut Rect, contest: &Contest) {
    let take = |label, colour| Button::new(label, PlayAction::Choose(Some(colour))).primary();
    let [left, right] = area.cut_top(34.0).columns(GAP);
    ui.button(left, take(ui.say("Take Black", "执黑"), Colour::Black));
    ui.button(right, take(ui.say("Take White", "执白"), Colour::White));
    area.cut_top(GAP);
    if contest.stage() == Stage::FirstChoice {
        let label = ui.say("Add two stones", "再下两子");
        ui.button(area.cut_top(34.0), Button::new(label, PlayAction::Choose(None)));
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
    let mut row = card.inset(GAP, 4.0);
    let (centre, settled) = (row.cut_left(30.0).centre(), contest.stage() == Stage::Playing);
    if settled {
        ui.token(centre, 12.0, colour)
    } else {
        ui.stone_pair(centre, 8.0)
    }
    row.cut_left(GAP);
    if let Some(left_ms) = contest.time_left_ms(colour) {
        let seconds = left_ms.div_ceil(1000);
        let ink = match left_ms {
            ..SHORT_OF_TIME_MS => theme.danger,
            _ if active => theme.ink,
            _ => theme.faint,
        };
        let (time, style) = (format!("{}:{:02}", seconds / 60, seconds % 60), ui.heading());
        let width = ui.width(&time, style) + 4.0;
        ui.text(row.cut_right(width), &time, style.colour(ink));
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
    ui.text(row.cut_top(19.0), name, style);
    ui.text(row, &detail, ui.caption().size(12.0));
}

fn status(language: Language, contest: &Contest, hint: &Hint) -> (String, String) {
    let line = &contest.document;
    if let Some(outcome) = line.game().outcome() {
        return parts::result(language, outcome);
    }
    if let Some(decision) = contest.ending() {
        let how = match language.cause(decision) {
            Some(cause) => say!(language, "{cause}.", "{cause}。"),
            None => say!(language, "So the record says.", "据棋谱记载。"),
        };
        return (language.winner(decision.winner()), how);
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
    let detail = match (contest.stage(), hint.point(line.position())) {
        (_, Some(point)) => say!(language, "Hint: try {point}.", "提示：可以下在 {point}。"),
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
        _ => {
            let opening = if contest.terms.swap2.is_some() { " · Swap2" } else { "" };
            parts::rule_and_size(language, line.position()) + opening
        }
    };
    (headline, detail)
}
