//! The guided tour: a few sentences on each part of the view, while that part is ringed.

use crate::{
    draw::Rect,
    language::{Language, say, texts},
    ui::{RADIUS, Ui},
};

/// The step that the tour goes to, so that there is a stack and a tree to look at.
pub const EXAMPLE_STEP: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Board,
    Stack,
    Tree,
    Buttons,
    Settings,
}

impl Sight {
    pub const ALL: [Self; 5] =
        [Self::Board, Self::Stack, Self::Tree, Self::Buttons, Self::Settings];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// A heading, and the sentences under it.
    pub fn tell(self, language: Language) -> (String, String) {
        let text = match self {
            Self::Board => texts::tour_board,
            Self::Stack => texts::tour_stack,
            Self::Tree => texts::tour_tree,
            Self::Buttons => texts::tour_buttons,
            Self::Settings => texts::tour_settings,
        };
        let (place, all) = (self as usize + 1, Self::ALL.len());
        (say!(language, tour_heading, place, all), language.say(text).into())
    }

    /// Rings `rect`, which holds this sight, if the tour has come to it.
    pub fn ring(self, ui: &mut Ui, rect: Rect, tour: Option<Self>) {
        if tour == Some(self) {
            ui.outline(rect, RADIUS + 2.0, 3.0, ui.theme.warning);
        }
    }
}
