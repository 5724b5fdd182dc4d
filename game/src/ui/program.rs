//! What the toolkit is told of the game: its actions, its board, its icons and its words.

use stackstone_engine::{Colour, Point};
use stackstone_toolkit::{Command, Program, Word};

use super::{Board, Icon, Ui};
use crate::{
    action::{Action, KeypadAction, ListAction, PuzzleAction, TreeAction},
    draw::{Rgba, Shade, Xy},
    language::{Language, Text, say, texts},
};

/// What every view reaches through its [`Ui`].
pub struct Stackstone {
    pub language: Language,
}

impl Stackstone {
    pub fn say(&self, text: Text) -> &'static str {
        self.language.say(text)
    }
}

impl From<Language> for Stackstone {
    fn from(language: Language) -> Self {
        Self { language }
    }
}

impl From<Command<Point>> for Action {
    fn from(command: Command<Point>) -> Self {
        match command {
            Command::Back => Self::Back,
            Command::Accept => Self::Accept,
            Command::Point(point) => Self::Point(point),
            Command::Go(travel) => Self::Go(travel),
            Command::Branch(by) => TreeAction::Variation(by).into(),
            Command::Field(number) => Self::Field(number),
            Command::Text(edit) => Self::Text(edit),
            Command::Keypad => KeypadAction::Open.into(),
        }
    }
}

impl Program for Stackstone {
    type Action = Action;
    type Point = Point;
    type Grid = Board;
    type Icon = Icon;
    type Side = Colour;

    fn command(action: &Action) -> Option<Command<Point>> {
        Some(match *action {
            Action::Point(point) => Command::Point(point),
            Action::Go(travel) => Command::Go(travel),
            Action::Field(number) => Command::Field(number),
            Action::Text(ref edit) => Command::Text(edit.clone()),
            _ => return None,
        })
    }

    fn is_previewed(action: &Action) -> bool {
        action.is_previewed()
    }

    fn is_final(action: &Action) -> bool {
        matches!(
            action,
            Action::List(ListAction::Pick(_))
                | Action::Accept
                | Action::Confirm
                | Action::Puzzle(PuzzleAction::Next)
        )
    }

    fn draw_icon(ui: &mut Ui, icon: Icon, centre: Xy, colour: Rgba) {
        icon.draw(ui, centre, colour);
    }

    fn shade(side: Colour) -> Shade {
        if side == Colour::Black { Shade::Dark } else { Shade::Light }
    }

    fn word(&self, word: Word<Point>) -> String {
        let language = self.language;
        match word {
            Word::Close => self.say(texts::common_close).into(),
            Word::Cancel => self.say(texts::common_cancel).into(),
            Word::Ok => self.say(texts::common_ok).into(),
            Word::Graph => self.say(texts::board_graph).into(),
            Word::Confirm(point) => say!(language, board_confirm, point),
            Word::Less(stepper) => say!(language, reader_previous, stepper),
            Word::More(stepper) => say!(language, reader_next, stepper),
        }
    }
}
