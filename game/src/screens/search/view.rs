//! How the search view looks: the board over the tree, and the node stack on the panel.

use stackstone_engine::{EventKind, Point};

use super::{
    SPEEDS, SearchView, gauge,
    setup::Subject,
    stop::Stop,
    story, tree,
    watch::{Heat, Watch},
    words,
};
use crate::{
    action::{SearchAction, Travel},
    draw::{Rect, Rgba},
    language::say,
    screens::parts,
    ui::{Board, Button, GAP, Icon, RADIUS, Theme, Ui},
};

/// Only so many of the highest point scores are shaded.
const SHADES: usize = 16;
const CONTROL_HEIGHT: f32 = 30.0;
const SETTING_HEIGHT: f32 = 27.0;
/// On a phone: the heights of the tree's card without its gauge, and of the node stack.
const CARD_HEIGHT: f32 = 140.0;
const STACK_HEIGHT: f32 = 150.0;
/// The least in which the stack shows its root and its top.
const LEAST_STACK_HEIGHT: f32 = 80.0;

impl SearchView {
    pub fn view(&self, ui: &mut Ui, mut table: Rect, mut panel: Rect) {
        let Some(watch) = &self.watch else { return };
        let (headline, detail) = story::tell(ui.language, watch, self.setup.subject);
        let headline = (&headline[..], tint(ui, watch, ui.theme.ink));
        let lines = if self.setup.subject.is_engine() { 5 } else { 3 };
        if ui.is_phone() {
            let pointed = view_board(ui, table, watch);
            let ([step, over, run], [start, back, next, finish]) = self.buttons(ui, watch);
            return ui.panel(panel, [back, step, over, next, run], |ui, area| {
                parts::status(ui, area, headline, &detail, 3);
                let card = area.cut_top(CARD_HEIGHT + gauge::height(ui, watch));
                view_card(ui, ui.face(card), watch, pointed);
                self.view_tabs(ui, area);
                self.view_pane(ui, area, watch, STACK_HEIGHT);
                ui.button_row(area, [start, finish].map(Button::in_words));
                let speed = ui.named_row(area, ui.say("Speed", "速度"));
                self.view_speed(ui, speed);
                self.view_settings(ui, area);
            });
        }
        let least = table.h * 0.28 + gauge::height(ui, watch);
        let card = table.cut_bottom(least.max(table.h - table.w - GAP));
        table.cut_bottom(1.5 * GAP);
        let pointed = view_board(ui, table, watch);
        view_card(ui, card, watch, pointed);

        parts::status(ui, &mut panel, headline, &detail, lines);
        let mut settings = panel.cut_bottom(3.0 * (SETTING_HEIGHT + 4.0) + GAP);
        self.view_controls(ui, panel.cut_bottom(2.0 * (CONTROL_HEIGHT + GAP) + 6.0), watch);
        ui.fill(Rect { h: 1.0, ..settings.cut_top(GAP) }.moved(0.0, 4.0), 0.0, ui.theme.border);
        self.view_settings(ui, &mut settings);
        self.view_tabs(ui, &mut panel);
        ui.scrolled(panel, |ui, area| {
            self.view_pane(ui, area, watch, panel.h.max(LEAST_STACK_HEIGHT))
        });
    }

    /// Those that step, and those that jump.
    fn buttons(&self, ui: &Ui, watch: &Watch) -> ([Button<'static>; 3], [Button<'static>; 4]) {
        let (begun, open, running) = (watch.steps > 1, !watch.is_over(), self.goal.is_some());
        let (run, icon) = match running {
            true => (ui.say("Pause", "暂停"), Icon::Pause),
            false => (ui.say("Run", "运行"), Icon::Run),
        };
        let (next, next_in_bar) = match self.stop() {
            Stop::CutOff => (ui.say("Next cut-off", "下一次剪枝"), ui.say("Cut-off", "剪枝")),
            _ => (ui.say("Next stop", "下一个停点"), ui.say("Next", "下一处")),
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
            Button::new(next, SearchAction::NextStop)
                .icon(Icon::CutOff)
                .in_bar_as(Icon::CutOff, next_in_bar)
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
        let player = match self.setup.subject {
            Subject::Player(player) => player.name(),
            Subject::Solver => ui.say("solver", "算杀"),
        };
        field(ui, area, ui.say("Player", "算法"), player, SearchAction::Player);
        let depth = self.setup.depth().map_or("–".into(), |depth| depth.to_string());
        field(ui, area, ui.say("Depth", "深度"), &depth, SearchAction::Depth);
        if self.setup.subject.is_engine() {
            let stop = self.stop().name(ui.language);
            field(ui, area, ui.say("Stop at", "停在"), stop, SearchAction::StopAt);
        } else {
            let breadth = self.setup.breadth().unwrap_or("–");
            field(ui, area, ui.say("Breadth", "宽度"), breadth, SearchAction::Breadth);
        }
    }
}

/// A setting, off the top of `area`. Each has a row, since a stepper takes left and right for itself.
pub fn field(ui: &mut Ui, area: &mut Rect, label: &str, value: &str, step: fn(i8) -> SearchAction) {
    let row = if ui.is_phone() {
        ui.named_row(area, label)
    } else {
        area.cut_top(4.0);
        let mut row = area.cut_top(SETTING_HEIGHT);
        ui.text(row.cut_left(60.0), label, ui.caption());
        row
    };
    ui.stepper(row, label, value, step);
}

/// The colour that stands for the step on show, wherever it shows.
pub fn tint(ui: &Ui, watch: &Watch, otherwise: Rgba) -> Rgba {
    match watch.happening() {
        Some(EventKind::CutOff(_)) => ui.theme.danger,
        Some(EventKind::BoundRaised(_)) => ui.theme.warning,
        _ => otherwise,
    }
}

/// Returns the point under the mouse or the cursor with its score, if it has one.
fn view_board(ui: &mut Ui, area: Rect, watch: &Watch) -> Option<(Point, i32)> {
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
    match (watch.happening(), top.node.point) {
        (Some(EventKind::CutOff(by)), _) => {
            board.ring(ui, by, Theme::MARK_RED);
            for &point in &top.pruned {
                ui.disc(board.centre(point), board.cell * 0.38, Theme::WHITE.faded(0.9));
                board.cross(ui, point, Theme::MARK_RED);
            }
        }
        (Some(EventKind::BoundRaised(by)), _) => board.ring(ui, by, Theme::MARK_AMBER),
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
    gauge::draw(ui, area.cut_bottom(gauge::height(ui, watch)), watch);
    tree::draw(ui, area, watch);
}
