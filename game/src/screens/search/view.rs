//! How the search view looks: the board over the tree, and the node stack on the panel.

use stackstone_engine::{EventKind, Point};

use super::{
    Page, SPEEDS, SearchView, gauge,
    panes::{Pane, describe},
    setup::Subject,
    stack,
    stop::Stop,
    tour::Sight,
    tree,
    watch::{Heat, Watch},
    words,
};
use crate::{
    action::{Action, SearchAction, Travel},
    draw::{Rect, Rgba},
    language::{say, texts},
    ui::{Board, Button, GAP, Icon, PHONE_ROW, RADIUS, TARGET, Theme, Ui},
};

/// Only so many of the highest point scores are shaded.
const SHADES: usize = 16;
const CONTROL_HEIGHT: f32 = 30.0;
const SETTING_HEIGHT: f32 = 27.0;
/// The least in which the stack shows its top frame.
pub const LEAST_STACK_HEIGHT: f32 = 44.0;
const LEAST_TREE_HEIGHT: f32 = 70.0;
const HEADLINE_HEIGHT: f32 = 26.0;

impl SearchView {
    pub fn view(&self, ui: &mut Ui, mut table: Rect, mut panel: Rect) {
        let Some(watch) = &self.watch else { return };
        if ui.is_phone() {
            return self.view_phone(ui, watch, table, panel);
        }
        let least = table.h * 0.25 + gauge::height(ui, watch);
        let card = table.cut_bottom(least.max(table.h - table.w - GAP));
        table.cut_bottom(1.5 * GAP);
        let pointed = self.view_board(ui, table, watch);
        self.view_card(ui, card, watch, pointed);
        if self.page == Page::Stops {
            return self.view_stops(ui, panel);
        }

        let lines = if self.setup.subject.is_engine() || self.tour.is_some() { 5 } else { 3 };
        self.view_status(ui, &mut panel, watch, lines);
        let mut settings = panel.cut_bottom(3.0 * (SETTING_HEIGHT + 4.0) + GAP);
        let controls = panel.cut_bottom(2.0 * (CONTROL_HEIGHT + GAP) + 6.0);
        self.view_controls(ui, controls, watch);
        Sight::Buttons.ring(ui, controls.inset(-6.0, 0.0).moved(0.0, 2.0), self.tour);
        ui.fill(Rect { h: 1.0, ..settings.cut_top(GAP) }.moved(0.0, 4.0), 0.0, ui.theme.border);
        Sight::Settings.ring(ui, settings.inset(-6.0, -3.0).moved(0.0, 2.0), self.tour);
        self.view_settings(ui, &mut settings);
        // The tour speaks of the stack, whichever tab was chosen.
        let pane = if self.tour.is_some() { Pane::Stack } else { self.pane };
        self.view_tabs(ui, &mut panel, Pane::all_for(self.setup.subject), pane);
        ui.scrolled(panel, |ui, area| match pane {
            Pane::Stack => {
                self.view_stack(ui, area.cut_top(panel.h.max(LEAST_STACK_HEIGHT)), watch)
            }
            pane => self.view_pane(ui, area, watch, pane),
        });
    }

    /// The step in words with the way out beside it, off the top of `area`. It takes `lines` lines,
    /// or more where the text needs them.
    pub(super) fn view_status(&self, ui: &mut Ui, area: &mut Rect, watch: &Watch, lines: u8) {
        let ((headline, detail), style) = (self.tell(ui.language, watch), ui.caption());
        ui.announce(&headline, &detail);
        let mut row =
            headline_row(ui, area, Button::new(ui.say(texts::search_back_analysis), Action::Back));
        let side = row.h;
        if ui.is_phone() {
            let settings =
                Button::new(ui.say(texts::search_tree_and_settings), SearchAction::Settings);
            let rect = row.cut_right(side);
            ui.button(rect, settings.icon(Icon::Sliders).quiet().lit(self.page == Page::Settings));
            Sight::Settings.ring(ui, rect, self.tour);
        }
        if let Some(sight) = self.tour {
            let next = if sight.next().is_some() {
                ui.say(texts::search_next)
            } else {
                ui.say(texts::common_done)
            };
            ui.button(row.cut_right(54.0), Button::new(next, SearchAction::Tour).primary());
            ui.button(
                row.cut_right(46.0),
                Button::new(ui.say(texts::search_skip), SearchAction::Resume).quiet(),
            );
        } else if !ui.is_phone() {
            ui.button(row.cut_right(side), tour_button(ui).icon(Icon::Help).quiet());
        }
        let colour = if self.tour.is_some() { ui.theme.ink } else { tint(ui, watch, ui.theme.ink) };
        ui.label(row, &headline, ui.heading().colour(colour));
        let height = ui.height(&detail, area.w, style).max(f32::from(lines) * style.line_height());
        ui.paragraph(&mut area.cut_top(height), &detail, style);
        area.cut_top(GAP / 2.0);
    }

    pub(super) fn view_stack(&self, ui: &mut Ui, rect: Rect, watch: &Watch) {
        stack::draw(ui, rect, watch, self.setup.subject);
        Sight::Stack.ring(ui, rect, self.tour);
    }

    /// Takes the whole panel for the list of stops.
    pub(super) fn view_stops(&self, ui: &mut Ui, mut panel: Rect) {
        let row = headline_row(
            ui,
            &mut panel,
            Button::new(ui.say(texts::search_close_the_list), SearchAction::Resume),
        );
        let title = ui.say(texts::search_run_on_stop);
        ui.announce(title, "");
        ui.label(row, title, ui.heading());
        ui.scrolled(panel, |ui, area| {
            for (at, stop) in Stop::all().into_iter().enumerate() {
                let button = Button::new(stop.name(ui.language), SearchAction::StopAt(at));
                let row = area.cut_top(if ui.is_phone() { PHONE_ROW } else { SETTING_HEIGHT });
                ui.button(row, button.lit(stop == self.stop));
                describe(ui, area, stop.purpose(ui.language));
            }
        });
    }

    /// Those that step, and those that jump.
    pub(super) fn buttons(
        &self,
        ui: &Ui,
        watch: &Watch,
    ) -> ([Button<'static>; 3], [Button<'static>; 4]) {
        let (begun, open, running) = (watch.steps > 1, !watch.is_over(), self.goal.is_some());
        let (run, icon) = match running {
            true => (ui.say(texts::common_pause), Icon::Pause),
            false => (ui.say(texts::common_run), Icon::Run),
        };
        let (next, next_in_bar) = match self.stop() {
            Stop::CutOff => (ui.say(texts::search_next_cut_off), ui.say(texts::search_cut_off)),
            _ => (ui.say(texts::search_next_stop), ui.say(texts::search_next_short)),
        };
        let steps = [
            Button::new(ui.say(texts::search_step), Travel::Forward).in_bar(Icon::Next).primary(),
            Button::new(ui.say(texts::search_step_over), SearchAction::StepOver)
                .in_bar_as(Icon::StepOver, ui.say(texts::search_over)),
            Button::new(run, SearchAction::RunOrPause).in_bar(icon).lit(running),
        ];
        let jumps = [
            Button::new(ui.say(texts::search_start_again), Travel::Start)
                .icon(Icon::First)
                .enabled(begun),
            Button::new(ui.say(texts::search_step_back), Travel::Back)
                .icon(Icon::Previous)
                .in_bar_as(Icon::Previous, ui.say(texts::search_back))
                .enabled(begun),
            Button::new(next, SearchAction::NextStop)
                .icon(Icon::CutOff)
                .in_bar_as(Icon::CutOff, next_in_bar)
                .enabled(open),
            Button::new(ui.say(texts::search_finish), Travel::End).icon(Icon::Last).enabled(open),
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

    pub(super) fn view_speed(&self, ui: &mut Ui, rect: Rect) {
        let value = match SPEEDS[self.speed] {
            Some(rate) => say!(ui.language, search_rate, rate),
            None => say!(ui.language, search_full),
        };
        ui.stepper(rect, ui.say(texts::search_speed), &value, SearchAction::Speed);
    }

    pub(super) fn view_settings(&self, ui: &mut Ui, area: &mut Rect) {
        let player = match self.setup.subject {
            Subject::Player(player) => player.name(),
            Subject::Solver => ui.say(texts::search_solver),
        };
        field(ui, area, ui.say(texts::search_player), player, SearchAction::Player);
        let depth = self.setup.depth().map_or("–".into(), |depth| depth.to_string());
        field(ui, area, ui.say(texts::search_depth), &depth, SearchAction::Depth);
        if self.setup.subject.is_engine() {
            let row = setting_row(ui, area, ui.say(texts::search_stop_at));
            let stop = Button::new(self.stop().name(ui.language), SearchAction::ListStops);
            ui.button(row, stop.enabled(self.setup.subject == Subject::MODERN));
        } else {
            let breadth = self.setup.breadth().unwrap_or("–");
            field(ui, area, ui.say(texts::search_breadth), breadth, SearchAction::Breadth);
        }
    }

    /// Returns the point under the mouse or the cursor with its score, if it has one.
    pub(super) fn view_board(
        &self,
        ui: &mut Ui,
        area: Rect,
        watch: &Watch,
    ) -> Option<(Point, i32)> {
        let (pointed, side) = (view_position(ui, area, watch), area.w.min(area.h));
        Sight::Board.ring(ui, Rect::around(area.centre(), side, side), self.tour);
        pointed
    }

    /// The counts, the tree and, where there is room, the gauges.
    pub(super) fn view_card(
        &self,
        ui: &mut Ui,
        card: Rect,
        watch: &Watch,
        pointed: Option<(Point, i32)>,
    ) {
        ui.fill(card, RADIUS + 2.0, ui.theme.panel);
        ui.outline(card, RADIUS + 2.0, 1.0, ui.theme.border);
        let mut area = card.inset(12.0, 7.0);
        view_counts(ui, area.cut_top(18.0), watch, pointed);
        if area.h >= LEAST_TREE_HEIGHT + gauge::height(ui, watch) {
            gauge::draw(ui, area.cut_bottom(gauge::height(ui, watch)), watch);
        }
        tree::draw(ui, area, watch);
        Sight::Tree.ring(ui, card, self.tour);
    }
}

pub fn tour_button(ui: &Ui) -> Button<'static> {
    Button::new(ui.say(texts::search_tour), SearchAction::Tour)
}

/// Takes a row off the top of `area`, with `close` at its right, and returns the rest of it.
fn headline_row(ui: &mut Ui, area: &mut Rect, close: Button) -> Rect {
    let mut row = area.cut_top(if ui.is_phone() { TARGET } else { HEADLINE_HEIGHT });
    ui.button(row.cut_right(row.h), close.icon(Icon::Close).quiet());
    row
}

/// A setting, off the top of `area`. Each has a row, since a stepper takes left and right for itself.
pub fn field(ui: &mut Ui, area: &mut Rect, label: &str, value: &str, step: fn(i8) -> SearchAction) {
    let row = setting_row(ui, area, label);
    ui.stepper(row, label, value, step);
}

fn setting_row(ui: &mut Ui, area: &mut Rect, label: &str) -> Rect {
    if ui.is_phone() {
        ui.named_row(area, label)
    } else {
        area.cut_top(4.0);
        let mut row = area.cut_top(SETTING_HEIGHT);
        ui.text(row.cut_left(60.0), label, ui.caption());
        row
    }
}

/// The colour that stands for the step on show, wherever it shows.
pub fn tint(ui: &Ui, watch: &Watch, otherwise: Rgba) -> Rgba {
    match watch.happening() {
        Some(EventKind::CutOff(_)) => ui.theme.danger,
        Some(EventKind::BoundRaised(_)) => ui.theme.warning,
        _ => otherwise,
    }
}

fn view_position(ui: &mut Ui, area: Rect, watch: &Watch) -> Option<(Point, i32)> {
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

fn view_counts(ui: &mut Ui, heading: Rect, watch: &Watch, pointed: Option<(Point, i32)>) {
    let style = ui.caption().size(12.0);
    let (nodes, cut_offs) = (words::count(watch.nodes), words::count(watch.cut_offs));
    let counts = say!(ui.language, search_nodes_cut_offs, nodes, cut_offs);
    ui.text(heading, &counts, style.colour(ui.theme.ink));
    let legend = match pointed {
        Some((point, score)) => {
            say!(ui.language, search_scores, point, score)
        }
        None => say!(ui.language, search_point_score),
    };
    ui.text(heading, &legend, style.right());
    let swatch = (heading.right() - ui.width(&legend, style) - 10.0, heading.centre().1);
    ui.fill(Rect::around(swatch, 10.0, 10.0), 3.0, Theme::MARK_BLUE.faded(0.8));
}
