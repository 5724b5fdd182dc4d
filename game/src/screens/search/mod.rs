//! The search view: any player's search of the position under analysis, one event at a time.

mod board;
mod gauge;
mod panes;
mod reasons;
mod setup;
mod stack;
mod stop;
mod story;
mod techniques;
#[cfg(test)]
mod tests;
mod tour;
mod tree;
mod view;
mod watch;
mod words;

use stackstone_engine::{EventKind, Position};
use stackstone_host::Weights;

use self::{
    panes::Pane,
    setup::{Setup, Subject},
    stop::Stop,
    tour::Sight,
    watch::Watch,
};
use super::view::View;
use crate::{
    action::{Action, SearchAction, Travel},
    context::Context,
    draw::Rect,
    language::Language,
    model::Model,
    ui::Ui,
};

/// Steps a second; `None` is as fast as can be.
const SPEEDS: [Option<u64>; 7] = [Some(1), Some(2), Some(5), Some(20), Some(100), Some(500), None];
/// Few enough that input is never kept waiting.
const STEPS_A_SLICE: u64 = 200;
/// A search that moves faster than this is not drawn more often.
const FRAME_MS: u64 = 33;

/// Where the search is to go on to, with no more input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    /// The end, at the chosen speed: so many steps had been taken at that time.
    Run {
        steps: u64,
        at_ms: u64,
    },
    /// This step. Going back is going forward again, since a search always repeats itself.
    Step(u64),
    /// The return of the node at this level.
    Return(usize),
    Next(Stop),
}

/// What the panel holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    /// The step on show, with its numbers.
    Step,
    /// The list of whose search can be watched.
    Players,
    /// The list of what `modern` can be stopped at.
    Stops,
}

pub struct SearchView {
    page: Page,
    /// How far the tour has come, until it ends or anything else is done.
    tour: Option<Sight>,
    /// Whether the tour has taken the search from its first step, and so is to put it back.
    is_on_example: bool,
    /// Whether the search ran to its end on the way to a stop.
    has_missed: bool,
    setup: Setup,
    pane: Pane,
    /// What `modern` is to be stopped at.
    stop: Stop,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// `None` until the view is first opened.
    watch: Option<Watch>,
    goal: Option<Goal>,
    drawn_ms: u64,
}

impl Default for SearchView {
    fn default() -> Self {
        let (setup, pane, stop) = (Setup::default(), Pane::Stack, Stop::CutOff);
        let (page, tour) = (Page::Step, Some(Sight::Board));
        Self {
            page,
            tour,
            is_on_example: false,
            has_missed: false,
            setup,
            pane,
            stop,
            speed: 2,
            watch: None,
            goal: None,
            drawn_ms: 0,
        }
    }
}

impl SearchView {
    /// Goes to the first step of a search of a position that has an empty point.
    pub fn open(&mut self, position: &Position) {
        self.page = Page::Step;
        self.begin(position);
    }

    pub fn lend(&mut self, weights: Weights) {
        self.setup.weights = weights;
    }

    fn begin(&mut self, position: &Position) {
        self.watch = self.setup.start(position).ok();
        (self.goal, self.has_missed) = (None, false);
        if !Pane::all_for(self.setup.subject).contains(&self.pane) {
            self.pane = Pane::Stack;
        }
    }

    fn restart(&mut self) {
        if let Some(watch) = self.watch.take() {
            self.begin(watch.position());
        }
    }

    fn stop(&self) -> Stop {
        match self.setup.subject {
            Subject::MODERN => self.stop,
            Subject::Solver => Stop::Proof,
            Subject::Player(_) => Stop::CutOff,
        }
    }

    fn apply(&mut self, action: Action, now_ms: u64) {
        let Some(watch) = &self.watch else { return };
        // A key that is held down counts from where the last press was heading.
        let heading = match self.goal {
            Some(Goal::Step(step)) if step < u64::MAX => step,
            _ => watch.steps,
        };
        let run = Goal::Run { steps: watch.steps, at_ms: now_ms };
        let (tour, is_on_example) = (self.tour.take(), std::mem::take(&mut self.is_on_example));
        match action {
            Action::Search(SearchAction::Tour) => {
                (self.page, self.tour) = (Page::Step, tour.map_or(Some(Sight::Board), Sight::next));
                self.is_on_example = tour.is_some() && (is_on_example || watch.steps == 1);
                self.goal = self.is_on_example.then_some(Goal::Step(tour::EXAMPLE_STEP));
                if self.tour.is_none() && std::mem::take(&mut self.is_on_example) {
                    self.restart();
                }
            }
            Action::Search(SearchAction::Resume) if is_on_example => self.restart(),
            Action::Search(SearchAction::ListPlayers) => self.page = Page::Players,
            Action::Search(SearchAction::Watch(player)) => {
                self.setup.subject = player.map_or(Subject::Solver, Subject::Player);
                self.page = Page::Step;
                self.restart();
            }
            Action::Search(SearchAction::Resume) => self.page = Page::Step,
            Action::Go(Travel::Start) => self.restart(),
            Action::Go(Travel::Back) | Action::Undo => self.go_to(heading - 1),
            Action::Go(Travel::Forward) | Action::Point(_) => self.go_to(heading + 1),
            Action::Go(Travel::End) => self.go_to(u64::MAX),
            Action::Search(SearchAction::StepOver) | Action::Redo => self.step_over(),
            Action::Search(SearchAction::NextStop) => self.run_to_stop(),
            Action::Search(SearchAction::RunOrPause) | Action::Hint => {
                self.goal = if self.goal.is_some() { None } else { Some(run) };
            }
            Action::Search(SearchAction::Speed(by)) => {
                setup::shift(&mut self.speed, by, SPEEDS.len());
                if let Some(goal @ Goal::Run { .. }) = &mut self.goal {
                    *goal = run;
                }
            }
            Action::Search(SearchAction::ListStops) if self.setup.subject == Subject::MODERN => {
                self.page = Page::Stops;
            }
            Action::Search(SearchAction::StopAt(at)) => {
                self.stop = *Stop::all().get(at).unwrap_or(&self.stop);
                if self.watch.as_ref().is_some_and(Watch::is_over) {
                    self.restart();
                }
                self.run_to_stop();
            }
            Action::Search(SearchAction::Pane(at)) => {
                self.pane = *Pane::all_for(self.setup.subject).get(at).unwrap_or(&self.pane);
            }
            Action::Search(change) if self.setup.change(change) => self.restart(),
            _ => {}
        }
        self.pursue(now_ms);
    }

    fn run_to_stop(&mut self) {
        self.watch.iter_mut().for_each(Watch::step);
        (self.page, self.goal) = (Page::Step, Some(Goal::Next(self.stop())));
    }

    /// A heading for what is on show, and the sentences under it.
    fn tell(&self, language: Language, watch: &Watch) -> (String, String) {
        let (heading, text) = match self.tour {
            Some(sight) => return sight.tell(language),
            None => story::tell(language, watch, self.setup.subject),
        };
        (
            heading,
            if self.has_missed { self.stop().missed(language, watch, &self.setup) } else { text },
        )
    }

    fn go_to(&mut self, step: u64) {
        if self.watch.as_ref().is_some_and(|watch| step < watch.steps) {
            self.restart();
        }
        self.goal = Some(Goal::Step(step.max(1)));
    }

    /// Finishes the node that was just entered, or else takes a step and finishes what that enters.
    fn step_over(&mut self) {
        let Some(watch) = &mut self.watch else { return };
        let entered = |watch: &Watch| {
            let level = watch.stack.len().saturating_sub(1);
            (watch.happening() == Some(EventKind::Enter) && level > 0).then_some(level)
        };
        if entered(watch).is_none() {
            watch.step();
        }
        while watch.reason.is_some() && !watch.is_over() {
            watch.step();
        }
        self.goal = entered(watch).map(Goal::Return);
    }

    /// Takes a slice of steps towards the goal, and says whether the view should be drawn again.
    pub fn pursue(&mut self, now_ms: u64) -> bool {
        let (Some(watch), Some(goal)) = (&mut self.watch, self.goal) else { return false };
        let due = match (goal, SPEEDS[self.speed]) {
            (Goal::Run { steps, at_ms }, Some(rate)) => steps + (now_ms - at_ms) * rate / 1000,
            _ => u64::MAX,
        };
        let reached = |watch: &Watch| {
            let has_returned = matches!(watch.happening(), Some(EventKind::Return(_)));
            watch.is_over()
                || match goal {
                    Goal::Step(step) => watch.steps >= step,
                    Goal::Return(level) => has_returned && watch.stack.len() == level + 1,
                    Goal::Next(stop) => Stop::at(watch) == Some(stop),
                    Goal::Run { .. } => false,
                }
        };
        let before = watch.steps;
        while !reached(watch) && watch.steps < due.min(before + STEPS_A_SLICE) {
            watch.step();
        }
        match goal {
            Goal::Next(_) if watch.is_over() => (self.goal, self.has_missed) = (None, true),
            _ if reached(watch) => self.goal = None,
            // A slow machine does not run up a debt of steps.
            Goal::Run { .. } if watch.steps < due => {
                self.goal = Some(Goal::Run { steps: watch.steps, at_ms: now_ms });
            }
            _ => {}
        }
        let moved = watch.steps > before && now_ms >= self.drawn_ms + FRAME_MS;
        if moved {
            self.drawn_ms = now_ms;
        }
        moved || self.goal.is_none()
    }

    /// When [`pursue`](Self::pursue) next has something to do.
    pub fn due_ms(&self) -> Option<u64> {
        Some(match (self.goal?, SPEEDS[self.speed]) {
            (Goal::Run { steps, at_ms }, Some(rate)) => {
                let next = self.watch.as_ref()?.steps + 1 - steps;
                (at_ms + (next * 1000).div_ceil(rate)).max(self.drawn_ms + FRAME_MS)
            }
            _ => 0,
        })
    }

    /// Stops a search that is going on, and says whether one was.
    pub fn pause(&mut self) -> bool {
        self.goal.take().is_some()
    }
}

impl View for SearchView {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        self.apply(action, context.now_ms);
        None
    }

    /// Its tree must be seen beside its board.
    fn panel_height(&self, _: &Model) -> f32 {
        270.0
    }

    fn draw(&self, ui: &mut Ui, _: &Model, table: Rect, panel: Rect) {
        self.view(ui, table, panel);
    }
}
