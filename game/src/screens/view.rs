//! What every screen does.

use crate::{
    action::Action,
    context::Context,
    draw::Rect,
    model::{Answer, Job, Model, Purpose},
    ui::Ui,
};

pub trait View {
    /// Carries out an action if it applies, and returns any that follows from it.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action>;

    /// Catches up with the model, after anything that may have changed it.
    fn follow(&mut self, _model: &mut Model) {}

    /// What the engine should be working on.
    fn job(&self, _model: &Model) -> Option<Job> {
        None
    }

    /// Takes the answer to [`job`](Self::job), after which the screen must want something else.
    fn take(&mut self, _purpose: Purpose, _answer: Answer, _context: &mut Context) {}

    /// The least height that the panel needs for its rows just now, if that is more than usual. A
    /// short phone takes it from the board.
    fn panel_height(&self, _model: &Model) -> f32 {
        0.0
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect);
}
