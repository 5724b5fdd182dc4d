//! What the toolkit must know of the program that uses it.

use std::fmt::Debug;

use crate::{
    draw::{Rect, Rgba, Shade, Xy},
    ui::{TextEdit, Ui},
};

/// A program's types and words. A [`Ui`] dereferences to it, so it may hold what every view needs,
/// such as the language.
pub trait Program: Sized + 'static {
    /// What pressing a control asks for. A control is known by it from frame to frame.
    type Action: Clone + Debug + PartialEq + From<Command<Self::Point>>;
    /// A place on the [`Grid`].
    type Point: Copy + Debug + PartialEq;
    /// What lies beside the panel, and takes input point by point.
    type Grid: Grid<Self::Point>;
    /// Names a small picture.
    type Icon: Copy;
    /// What a stone belongs to.
    type Side: Copy;

    /// The command that an action was made from, if any.
    fn command(action: &Self::Action) -> Option<Command<Self::Point>>;

    /// Whether its control shows something under the mouse, which a first tap must show as well.
    fn is_previewed(_action: &Self::Action) -> bool {
        false
    }

    /// Whether it takes away its control, or all that it acts on, so that a double tap must not
    /// press what comes there.
    fn is_final(_action: &Self::Action) -> bool {
        false
    }

    /// Draws an icon of about 16 units, as with [`Ui::strokes`].
    fn draw_icon(ui: &mut Ui<Self>, icon: Self::Icon, centre: Xy, colour: Rgba);

    /// How a side's stones look.
    fn shade(side: Self::Side) -> Shade;

    /// The toolkit's few words, in the user's language.
    fn word(&self, word: Word<Self::Point>) -> String;
}

/// A square of points that the mouse, a finger or a cursor chooses among. Lengths are in units.
pub trait Grid<Point>: Copy {
    /// All that belongs to it, its rim too.
    fn rect(&self) -> Rect;

    /// The distance between neighbouring points.
    fn pitch(&self) -> f32;

    /// Where a point is.
    fn centre(&self, point: Point) -> Xy;

    /// The point that a place belongs to.
    fn point_at(&self, place: Xy) -> Option<Point>;

    /// As [`point_at`](Self::point_at), but the rim counts too: a finger is not exact.
    fn point_near(&self, place: Xy) -> Option<Point>;
}

/// The grid of a program that has none.
#[derive(Clone, Copy, Debug)]
pub enum NoGrid {}

impl Grid<()> for NoGrid {
    fn rect(&self) -> Rect {
        match *self {}
    }

    fn pitch(&self) -> f32 {
        match *self {}
    }

    fn centre(&self, (): ()) -> Xy {
        match *self {}
    }

    fn point_at(&self, _: Xy) -> Option<()> {
        match *self {}
    }

    fn point_near(&self, _: Xy) -> Option<()> {
        match *self {}
    }
}

/// The actions that the toolkit makes by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<Point> {
    /// Closes the dialog.
    Back,
    /// Goes ahead with what the dialog is for.
    Accept,
    /// A point of the grid was chosen.
    Point(Point),
    /// Goes through the steps of a history.
    Go(Travel),
    /// Goes to the history's next branch, or the one before.
    Branch(i8),
    /// Puts the caret in the text field of this number.
    Field(usize),
    /// Edits the field that has the caret.
    Text(TextEdit),
    /// A controller wants to type in that field.
    Keypad,
}

/// A way through the steps of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// To before the first.
    Start,
    /// One back.
    Back,
    /// One on.
    Forward,
    /// To after the last.
    End,
    /// To where so many have been taken.
    To(usize),
}

impl Travel {
    /// Where it leads from a step. That may lie beyond the end.
    pub fn from(self, step: usize) -> usize {
        match self {
            Self::Start => 0,
            Self::Back => step.saturating_sub(1),
            Self::Forward => step + 1,
            Self::End => usize::MAX,
            Self::To(step) => step,
        }
    }
}

/// What the toolkit needs words for.
#[derive(Clone, Copy, Debug)]
pub enum Word<'a, Point> {
    /// The cross of a dialog.
    Close,
    /// The answer that leaves things as they are.
    Cancel,
    /// The answer to a message that asks nothing.
    Ok,
    /// The button that takes the point which a finger has chosen.
    Confirm(Point),
    /// A graph that can be dragged along.
    Graph,
    /// The arrow that lowers the number of this name.
    Less(&'a str),
    /// The arrow that raises it.
    More(&'a str),
}

/// The action for a command.
pub(crate) fn action<P: Program>(command: Command<P::Point>) -> P::Action {
    command.into()
}
