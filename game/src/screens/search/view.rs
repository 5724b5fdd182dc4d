//! How the search view looks: the board, the tree, and the step with its node stack.

use stackstone_engine::{EventKind, Point};

use super::{
    Page, SPEEDS, SearchView, board, gauge,
    panes::{Pane, view_iterations},
    setup::Subject,
    stack,
    stop::Stop,
    tour::Sight,
    tree,
    watch::Watch,
    words,
};
use crate::{
    action::{Action, SearchAction, Travel},
    draw::{Rect, Rgba},
    language::{Language, say, texts},
    ui::{Button, GAP, Icon, Item, Panel, RADIUS, TARGET, TWO_COLUMNS, Theme, Ui},
};

/// Enough for four frames.
const STACK_HEIGHT: f32 = 100.0;
/// The tree's card on the panel, without its gauges.
const CARD_HEIGHT: f32 = 140.0;
const LEAST_TREE_HEIGHT: f32 = 70.0;
/// On a table this high, the card fits under the board.
const TALL_TABLE: f32 = 480.0;

impl SearchView {
    pub fn view(&self, ui: &mut Ui, mut table: Rect, area: Rect) {
        let Some(watch) = &self.watch else { return };
        let is_wide = area.w >= TWO_COLUMNS;
        let under_board = (table.h >= TALL_TABLE && !is_wide).then(|| {
            let card = table
                .cut_bottom((table.h * 0.25 + gauge::height(watch)).max(table.h - table.w - GAP));
            table.cut_bottom(1.5 * GAP);
            card
        });
        let (pointed, side) = (board::draw(ui, table, watch), table.w.min(table.h));
        Sight::Board.ring(ui, Rect::around(table.centre(), side, side), self.tour);
        let card = |ui: &mut Ui, rect| self.view_card(ui, ui.face(rect), watch, pointed);
        under_board.into_iter().for_each(|rect| card(ui, rect));

        let (language, mut panel) = (ui.language, Panel::new());
        match self.page {
            Page::Stops => self.list_stops(&mut panel, language),
            Page::Players => self.list_players(&mut panel, language),
            Page::Step => {
                panel.flow(|ui, area| self.view_status(ui, area, watch));
                // What the tour speaks of comes first, so that nobody has to scroll to it.
                let mut sights = [Sight::Stack, Sight::Tree, Sight::Settings];
                sights.sort_by_key(|&sight| Some(sight) != self.tour || is_wide);
                for sight in sights {
                    match sight {
                        Sight::Stack => self.add_pane(&mut panel, language, watch),
                        Sight::Settings => self.add_settings(&mut panel, ui, watch),
                        _ if under_board.is_some() => {}
                        _ => {
                            _ = panel
                                .custom(CARD_HEIGHT + gauge::height(watch), card)
                                .grow()
                                .aside()
                        }
                    }
                }
                panel.bar(self.buttons(ui, watch));
            }
        }
        panel.show(ui, area);
        let ends = [Action::from(Travel::Back), SearchAction::RunOrPause.into()];
        if let [Some(first), Some(last)] = ends.map(|it| ui.frame.control(&it).map(|it| it.rect)) {
            let bar = Rect::spanning((first.x, first.y), (last.right(), last.bottom()));
            Sight::Buttons.ring(ui, bar.inset(-4.0, -ui.spacing() / 2.0), self.tour);
        }
    }

    /// The step in words. It keeps room for the usual ones, so that the stack stays where it is.
    fn view_status(&self, ui: &mut Ui, area: &mut Rect, watch: &Watch) {
        let ((headline, detail), style) = (self.tell(ui.language, watch), ui.caption());
        let close = Button::new(ui.say(texts::search_back_analysis), Action::Back);
        let tour = Button::new(ui.say(texts::search_tour), SearchAction::Tour).icon(Icon::Help);
        let colour = if self.tour.is_some() { ui.theme.ink } else { tint(ui, watch, ui.theme.ink) };
        let mut buttons = vec![close.icon(Icon::Close).quiet()];
        match self.tour.map(Sight::next) {
            Some(next) => buttons.extend([
                Button::new(
                    ui.say(next.map_or(texts::common_done, |_| texts::search_next)),
                    SearchAction::Tour,
                )
                .primary(),
                Button::new(ui.say(texts::search_skip), SearchAction::Resume).quiet(),
            ]),
            None => buttons.push(tour.quiet()),
        }
        headline_row(ui, area, (&headline, colour), buttons);
        ui.announce(&headline, &detail);
        let lines = if self.setup.subject.is_engine() && area.w < 330.0 { 5.0 } else { 3.0 };
        let height = ui.height(&detail, area.w, style).max(lines * style.line_height());
        ui.paragraph(&mut area.cut_top(height), &detail, style);
    }

    fn add_pane<'a>(&'a self, panel: &mut Panel<'a>, language: Language, watch: &'a Watch) {
        // The tour speaks of the stack, whichever tab was chosen.
        let pane = if self.tour.is_some() { Pane::Stack } else { self.pane };
        self.add_tabs(panel, language, pane);
        match pane {
            Pane::Stack => {
                let row = panel.custom(STACK_HEIGHT, |ui, rect| {
                    stack::draw(ui, ui.face(rect), watch, self.setup.subject);
                    Sight::Stack.ring(ui, ui.face(rect), self.tour);
                });
                row.grow();
            }
            Pane::Depths => _ = panel.flow(|ui, area| view_iterations(ui, area, watch)),
            Pane::Memory => self.add_memory(panel, language, watch),
            Pane::Techniques => self.add_techniques(panel, language),
        }
    }

    fn add_settings(&self, panel: &mut Panel, ui: &Ui, watch: &Watch) {
        let (Self { setup, .. }, language, mut card) = (self, ui.language, Panel::new());
        let player = Item::new(ui.say(texts::search_player), SearchAction::ListPlayers);
        card.item(player.trailing(setup.subject.name(language)).onward());
        if setup.subject == Subject::MODERN {
            let stop = Item::new(ui.say(texts::search_stop_at), SearchAction::ListStops);
            card.item(stop.trailing(self.stop().name(language)).onward());
        }
        if let Some(depth) = setup.depth() {
            card.stepper(ui.say(texts::search_depth), depth.to_string(), SearchAction::Depth);
        }
        if let Some(breadth) = setup.breadth() {
            card.stepper(ui.say(texts::search_breadth), breadth, SearchAction::Breadth);
        }
        let speed = match SPEEDS[self.speed] {
            Some(rate) => say!(language, search_rate, rate),
            None => say!(language, search_full),
        };
        card.stepper(ui.say(texts::search_speed), speed, SearchAction::Speed);
        let tint = (self.tour == Some(Sight::Settings)).then_some(ui.theme.warning);
        panel.card(tint, card).aside();
        let ends = [
            Button::new(ui.say(texts::search_start_again), Travel::Start).enabled(watch.steps > 1),
            Button::new(ui.say(texts::search_finish), Travel::End).enabled(!watch.is_over()),
        ];
        panel.buttons(ends).aside();
    }

    fn list_stops(&self, panel: &mut Panel, language: Language) {
        list_title(panel, language.say(texts::search_run_on_stop));
        let item = |(at, stop): (usize, Stop)| {
            let item = Item::new(stop.name(language), SearchAction::StopAt(at));
            item.detail(stop.purpose(language)).chosen(stop == self.stop)
        };
        panel.choice("", Stop::all().into_iter().enumerate().map(item));
    }

    fn list_players(&self, panel: &mut Panel, language: Language) {
        list_title(panel, language.say(texts::search_player));
        let item = |subject: Subject| {
            let item = Item::new(subject.name(language), SearchAction::Watch(subject.player()));
            item.detail(language.say(subject.purpose())).chosen(subject == self.setup.subject)
        };
        panel.choice("", Subject::all().into_iter().map(item));
    }

    fn buttons(&self, ui: &Ui, watch: &Watch) -> [Button<'static>; 5] {
        let (begun, open, running) = (watch.steps > 1, !watch.is_over(), self.goal.is_some());
        let (run, icon) = match running {
            true => (ui.say(texts::common_pause), Icon::Pause),
            false => (ui.say(texts::common_run), Icon::Run),
        };
        let (next, next_in_bar) = match self.stop() {
            Stop::CutOff => (ui.say(texts::search_next_cut_off), ui.say(texts::search_cut_off)),
            _ => (ui.say(texts::search_next_stop), ui.say(texts::search_next_short)),
        };
        [
            Button::new(ui.say(texts::search_step_back), Travel::Back)
                .icon(Icon::Previous)
                .in_bar_as(Icon::Previous, ui.say(texts::search_back))
                .enabled(begun),
            Button::new(ui.say(texts::search_step), Travel::Forward)
                .in_bar(Icon::Next)
                .primary()
                .enabled(open),
            Button::new(ui.say(texts::search_step_over), SearchAction::StepOver)
                .in_bar_as(Icon::StepOver, ui.say(texts::search_over))
                .enabled(open),
            Button::new(next, SearchAction::NextStop)
                .icon(Icon::CutOff)
                .in_bar_as(Icon::CutOff, next_in_bar)
                .enabled(open),
            Button::new(run, SearchAction::RunOrPause).in_bar(icon).lit(running).enabled(open),
        ]
    }

    /// The counts, the tree and, where there is room, the gauges.
    fn view_card(&self, ui: &mut Ui, card: Rect, watch: &Watch, pointed: Option<(Point, i32)>) {
        ui.fill(card, RADIUS + 2.0, ui.theme.panel);
        ui.outline(card, RADIUS + 2.0, 1.0, ui.theme.border);
        let mut area = card.inset(12.0, 7.0);
        view_counts(ui, area.cut_top(18.0), watch, pointed);
        if area.h >= LEAST_TREE_HEIGHT + gauge::height(watch) {
            gauge::draw(ui, area.cut_bottom(gauge::height(watch)), watch);
        }
        tree::draw(ui, area, watch);
        Sight::Tree.ring(ui, card, self.tour);
    }
}

fn list_title(panel: &mut Panel, title: &'static str) {
    let row = panel.flow(move |ui, area| {
        let close = Button::new(ui.say(texts::search_close_the_list), SearchAction::Resume);
        headline_row(ui, area, (title, ui.theme.ink), vec![close.icon(Icon::Close).quiet()]);
        ui.announce(title, "");
    });
    row.pin();
}

/// A headline off the top of `area`, with buttons from its right end.
fn headline_row(ui: &mut Ui, area: &mut Rect, (text, colour): (&str, Rgba), buttons: Vec<Button>) {
    let mut row = area.cut_top(ui.row_height().min(TARGET));
    for button in buttons {
        let rect = row.cut_right(ui.button_width(&button));
        ui.button(rect, button);
    }
    ui.label(row, text, ui.heading().colour(colour));
}

/// The colour that stands for the step on show, wherever it shows.
pub fn tint(ui: &Ui, watch: &Watch, otherwise: Rgba) -> Rgba {
    match watch.happening() {
        Some(EventKind::CutOff(_)) => ui.theme.danger,
        Some(EventKind::BoundRaised(_)) => ui.theme.warning,
        _ => otherwise,
    }
}

/// The legend is left out where the counts need its room.
fn view_counts(ui: &mut Ui, mut row: Rect, watch: &Watch, pointed: Option<(Point, i32)>) {
    let style = ui.caption().size(12.0);
    let (nodes, cut_offs) = (words::count(watch.nodes), words::count(watch.cut_offs));
    let counts = say!(ui.language, search_nodes_cut_offs, nodes, cut_offs);
    let legend = match pointed {
        Some((point, score)) => say!(ui.language, search_scores, point, score),
        None => say!(ui.language, search_point_score),
    };
    let width = ui.width(&legend, style) + 1.0;
    let has_room = ui.width(&counts, style) + width + 3.0 * GAP <= row.w;
    if has_room || pointed.is_some() {
        ui.text(row.cut_right(width), &legend, style.right());
        let swatch = row.cut_right(2.5 * GAP).centre();
        ui.fill(Rect::around(swatch, 10.0, 10.0), 3.0, Theme::MARK_BLUE.faded(0.8));
    }
    ui.label(row, &counts, style.colour(ui.theme.ink));
}
