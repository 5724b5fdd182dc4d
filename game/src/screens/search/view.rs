//! How the search view looks: the board over the tree, and the node stack on the panel.

use stackstone_engine::{Event, EventKind, PlayerName, Point};

use super::{
    BREADTHS, SPEEDS, SearchView, gauge, tree,
    watch::{Heat, Level, Watch},
    words,
};
use crate::{
    action::{SearchAction, Travel},
    draw::{Rect, Rgba},
    language::say,
    screens::parts,
    ui::{Board, Button, GAP, Icon, RADIUS, Theme, Ui},
};

const FRAME_HEIGHT: f32 = 24.0;
/// Only so many of the highest point scores are shaded.
const SHADES: usize = 16;
const CONTROL_HEIGHT: f32 = 30.0;
const SETTING_HEIGHT: f32 = 27.0;
/// On a phone: the heights of the tree's card and of the node stack.
const CARD_HEIGHT: f32 = 184.0;
const STACK_HEIGHT: f32 = 150.0;

impl SearchView {
    pub fn view(&self, ui: &mut Ui, mut table: Rect, mut panel: Rect) {
        let Some((watch, event)) = self.watch.as_ref().and_then(|it| Some((it, it.event?))) else {
            return;
        };
        let averages = self.player == PlayerName::MonteCarlo;
        let (headline, detail) = words::story(ui.language, watch, event, averages);
        let headline = (&headline[..], tint(ui, event, ui.theme.ink));
        if ui.is_phone() {
            let pointed = view_board(ui, table, watch, event);
            let ([step, over, run], [start, back, cut_off, finish]) = self.buttons(ui, watch);
            return ui.panel(panel, [back, step, over, cut_off, run], |ui, area| {
                parts::status(ui, area, headline, &detail, 3);
                view_card(ui, ui.face(area.cut_top(CARD_HEIGHT)), watch, pointed);
                view_stack(ui, ui.face(area.cut_top(STACK_HEIGHT)), watch, event, averages);
                ui.button_row(area, [start, finish].map(Button::in_words));
                let speed = ui.named_row(area, ui.say("Speed", "速度"));
                self.view_speed(ui, speed);
                self.view_settings(ui, area);
            });
        }
        let card = table.cut_bottom((table.h * 0.33).max(table.h - table.w - GAP));
        table.cut_bottom(1.5 * GAP);
        let pointed = view_board(ui, table, watch, event);
        view_card(ui, card, watch, pointed);

        parts::status(ui, &mut panel, headline, &detail, 3);
        let mut settings = panel.cut_bottom(3.0 * (SETTING_HEIGHT + 4.0) + GAP);
        self.view_controls(ui, panel.cut_bottom(2.0 * (CONTROL_HEIGHT + GAP) + 6.0), watch);
        ui.fill(Rect { h: 1.0, ..settings.cut_top(GAP) }.moved(0.0, 4.0), 0.0, ui.theme.border);
        self.view_settings(ui, &mut settings);
        view_stack(ui, panel, watch, event, averages);
    }

    /// Those that step, and those that jump.
    fn buttons(&self, ui: &Ui, watch: &Watch) -> ([Button<'static>; 3], [Button<'static>; 4]) {
        let (begun, open, running) = (watch.steps > 1, !watch.is_over(), self.goal.is_some());
        let (run, icon) = match running {
            true => (ui.say("Pause", "暂停"), Icon::Pause),
            false => (ui.say("Run", "运行"), Icon::Run),
        };
        let steps = [
            Button::new(ui.say("Step", "单步"), Travel::Forward).in_bar(Icon::Next).primary(),
            Button::new(ui.say("Step over", "跳过"), SearchAction::StepOver)
                .in_bar_as(Icon::StepOver, ui.say("Over", "跳过")),
            Button::new(run, SearchAction::RunOrPause).in_bar(icon).lit(running),
        ];
        let jumps = [
            Button::new(ui.say("Start again", "从头开始"), Travel::Start)
                .icon(Icon::First)
                .enabled(begun),
            Button::new(ui.say("Step back", "退一步"), Travel::Back)
                .icon(Icon::Previous)
                .in_bar_as(Icon::Previous, ui.say("Back", "退一步"))
                .enabled(begun),
            Button::new(ui.say("Next cut-off", "下一次剪枝"), SearchAction::NextCutOff)
                .icon(Icon::CutOff)
                .in_bar_as(Icon::CutOff, ui.say("Cut-off", "剪枝"))
                .enabled(open),
            Button::new(ui.say("Finish", "跳到结束"), Travel::End).icon(Icon::Last).enabled(open),
        ];
        (steps.map(|button| button.enabled(open)), jumps)
    }

    fn view_controls(&self, ui: &mut Ui, mut area: Rect, watch: &Watch) {
        let (steps, jumps) = self.buttons(ui, watch);
        area.cut_top(GAP);
        for (rect, button) in area.cut_top(34.0).columns::<3>(6.0).into_iter().zip(steps) {
            ui.button(rect, button);
        }

        area.cut_top(6.0);
        let mut row = area.cut_top(CONTROL_HEIGHT);
        let speed = row.cut_right(108.0);
        row.cut_right(6.0);
        for (rect, button) in row.columns::<4>(3.0).into_iter().zip(jumps) {
            ui.button(rect, button);
        }
        self.view_speed(ui, speed);
    }

    fn view_speed(&self, ui: &mut Ui, rect: Rect) {
        let value = match SPEEDS[self.speed] {
            Some(rate) => say!(ui.language, "{rate}/s", "{rate}/秒"),
            None => say!(ui.language, "Full", "全速"),
        };
        ui.stepper(rect, ui.say("Speed", "速度"), &value, SearchAction::Speed);
    }

    fn view_settings(&self, ui: &mut Ui, area: &mut Rect) {
        let language = ui.language;
        // One under another, since a stepper takes left and right for itself.
        let mut field = |label, value: Option<&str>, step: fn(i8) -> SearchAction| {
            let row = if ui.is_phone() {
                ui.named_row(area, label)
            } else {
                area.cut_top(4.0);
                let mut row = area.cut_top(SETTING_HEIGHT);
                ui.text(row.cut_left(66.0), label, ui.caption());
                row
            };
            ui.stepper(row, label, value.unwrap_or("–"), step);
        };
        let (depth, breadth) = (self.depth.to_string(), BREADTHS[self.breadth]);
        field(language.pick("Player", "算法"), Some(self.player.name()), SearchAction::Player);
        field(
            language.pick("Depth", "深度"),
            self.has_depth().then_some(&depth),
            SearchAction::Depth,
        );
        field(
            language.pick("Breadth", "宽度"),
            self.has_breadth().then_some(breadth),
            SearchAction::Breadth,
        );
    }
}

/// The colour that stands for an event wherever it shows.
fn tint(ui: &Ui, event: Event, otherwise: Rgba) -> Rgba {
    match event.kind {
        EventKind::CutOff(_) => ui.theme.danger,
        EventKind::BoundRaised(_) => ui.theme.warning,
        _ => otherwise,
    }
}

/// Returns the point under the mouse or the cursor with its score, if it has one.
fn view_board(ui: &mut Ui, area: Rect, watch: &Watch, event: Event) -> Option<(Point, i32)> {
    let board = Board::draw(ui, area, watch.position());
    let top = watch.stack.last().filter(|_| !watch.is_over());
    let Some(top) = top else {
        let line = watch.player().line(0).map(|line| line.moves).unwrap_or_default();
        board.variation(ui, line, watch.mover(true));
        board.attend(ui);
        return None;
    };
    view_heat(ui, &board, &top.heat);
    let tried = watch.stack.iter().filter_map(|level| Some((level.node.point?, level.node)));
    for (number, (point, node)) in (1..).zip(tried) {
        board.ghost(ui, point, watch.mover(!node.maximising), number);
    }
    match (event.kind, event.node.point) {
        (EventKind::CutOff(by), _) => {
            board.ring(ui, by, Theme::MARK_RED);
            for &point in &top.pruned {
                ui.disc(board.centre(point), board.cell * 0.38, Theme::WHITE.faded(0.9));
                board.cross(ui, point, Theme::MARK_RED);
            }
        }
        (EventKind::BoundRaised(by), _) => board.ring(ui, by, Theme::MARK_AMBER),
        (_, Some(point)) => board.ring(ui, point, Theme::MARK_GREEN),
        _ => {}
    }
    let pointed = board.attend(ui)?;
    top.heat.iter().copied().find(|&(point, _)| point == pointed)
}

/// Shades by rank, since each player has its own scale, and one five would outshine all else.
fn view_heat(ui: &mut Ui, board: &Board, heat: &Heat) {
    let mut scores: Vec<i32> = heat.iter().map(|&(_, score)| score).collect();
    scores.sort_unstable();
    scores.dedup();
    scores.drain(..scores.len().saturating_sub(SHADES + 1));
    for &(point, score) in heat {
        let rank = scores.partition_point(|&lower| lower < score);
        if rank > 0 {
            let warmth = (rank as f32 / (scores.len() - 1) as f32).powi(3);
            let side = board.cell * (0.34 + 0.52 * warmth);
            let square = Rect::around(board.centre(point), side, side);
            ui.fill(square, side * 0.28, Theme::MARK_BLUE.faded(0.2 + 0.52 * warmth));
        }
    }
}

/// The counts, the tree and the gauge.
fn view_card(ui: &mut Ui, card: Rect, watch: &Watch, pointed: Option<(Point, i32)>) {
    ui.fill(card, RADIUS + 2.0, ui.theme.panel);
    ui.outline(card, RADIUS + 2.0, 1.0, ui.theme.border);
    let (mut area, style) = (card.inset(12.0, 7.0), ui.caption().size(12.0));
    let heading = area.cut_top(18.0);
    let (nodes, cut_offs) = (words::count(watch.nodes), words::count(watch.cut_offs));
    let counts =
        say!(ui.language, "Nodes {nodes} · cut-offs {cut_offs}", "节点 {nodes} · 剪枝 {cut_offs}");
    ui.text(heading, &counts, style.colour(ui.theme.ink));
    let legend = match pointed {
        Some((point, score)) => {
            say!(ui.language, "{point} scores {score}", "{point} 得 {score} 分")
        }
        None => say!(ui.language, "Point score", "落点分"),
    };
    ui.text(heading, &legend, style.right());
    let swatch = (heading.right() - ui.width(&legend, style) - 10.0, heading.centre().1);
    ui.fill(Rect::around(swatch, 10.0, 10.0), 3.0, Theme::MARK_BLUE.faded(0.8));
    gauge::draw(ui, area.cut_bottom(gauge::height(ui)), watch);
    tree::draw(ui, area, watch);
}

/// The frames from the root down. Where they do not all fit, those next to the root are left out.
fn view_stack(ui: &mut Ui, area: Rect, watch: &Watch, event: Event, averages: bool) {
    ui.outline(area, RADIUS, 1.0, ui.theme.border);
    let mut rows = area.inset(3.0, 3.0);
    let style = ui.caption().size(12.0);
    let headings = if averages {
        ["", "", ui.say("Mean", "平均")]
    } else {
        ["α", "β", ui.say("Best", "最佳")]
    };
    let (title, numbers) = columns(rows.cut_top(20.0));
    ui.text(title.moved(5.0, 0.0), ui.say("Node stack", "节点栈"), style);
    for (rect, heading) in numbers.into_iter().zip(headings) {
        ui.text(rect, heading, style.right());
    }
    let frames = watch.stack.len();
    let height = (rows.h / frames as f32).clamp(17.0, FRAME_HEIGHT);
    let room = ((rows.h / height + 0.01) as usize).max(3);
    let hidden = if frames > room { frames + 1 - room } else { 0 };
    for (level, frame) in watch.stack.iter().enumerate() {
        if level == 0 || level > hidden {
            let shown = (level + 1 == frames).then_some(event);
            view_frame(ui, rows.cut_top(height), watch, (level, frame), shown, averages);
        } else if level == 1 {
            let text = say!(ui.language, "{hidden} more frames", "另有 {hidden} 帧");
            ui.text(rows.cut_top(height), &text, style.centred());
        }
    }
}

/// A row's title, and the places of its three numbers.
fn columns(mut row: Rect) -> (Rect, [Rect; 3]) {
    row.cut_right(5.0);
    (row.cut_left(78.0), row.columns(0.0))
}

/// `event` is there for the top frame, which it has just happened to.
fn view_frame(
    ui: &mut Ui,
    row: Rect,
    watch: &Watch,
    (level, frame): (usize, &Level),
    event: Option<Event>,
    averages: bool,
) {
    let (theme, node, language) = (ui.theme, frame.node, ui.language);
    let lit = event.map(|event| tint(ui, event, theme.accent));
    if let Some(colour) = lit {
        ui.fill(row, RADIUS - 3.0, theme.panel.towards(colour, 0.15));
    }
    let (mut title, numbers) = columns(row);
    let token = title.cut_left(19.0).centre();
    if node.point.is_some() {
        ui.token((token.0 + 1.0, token.1), 5.0, watch.mover(!node.maximising));
    }
    let style = ui.body().size(12.0);
    ui.text(title.cut_left(33.0), &words::name(language, node, level), style.bold());
    ui.text(title, words::side(node.maximising), ui.caption().size(10.0));

    let [alpha, beta] = if averages { Default::default() } else { words::bounds(language, node) };
    let best = node.best.map_or("–".into(), |best| words::score(language, best));
    let changed = match event.map(|event| event.kind) {
        Some(EventKind::BoundRaised(_)) => [node.maximising, !node.maximising, false],
        Some(EventKind::CutOff(_)) => [true, true, false],
        Some(EventKind::Leaf(_) | EventKind::Return(_)) => [false, false, true],
        _ => [false; 3],
    };
    for ((rect, text), changed) in numbers.into_iter().zip([alpha, beta, best]).zip(changed) {
        let style = lit.filter(|_| changed).map_or(style, |colour| style.bold().colour(colour));
        // A number that is cut short would be a wrong one.
        let size = style.size * ((rect.w - 3.0) / ui.width(&text, style)).min(1.0);
        ui.text(rect, &text, style.size(size).right());
    }
}
