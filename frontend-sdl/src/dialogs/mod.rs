//! Dialogs: cards that lie over the window and take all its input.

mod files;
mod help;
mod menu;
mod new_game;

pub use files::{Errand, FileAction};
pub use new_game::{NewGameAction, cycle, next_size};

use self::{files::Files, new_game::Form};
use crate::{
    app::{Action, App},
    draw::{Rect, Rgba},
    ui::{BUTTON_HEIGHT, Button, GAP, Icon, Ui},
};

const PADDING: f32 = 22.0;
const TITLE_HEIGHT: f32 = 44.0;
const MESSAGE_WIDTH: f32 = 420.0;

pub enum Dialog {
    Menu,
    Help(usize),
    NewGame(Box<Form>),
    Files(Files),
    Message(Message),
}

/// Something that must be read, or a question.
pub struct Message {
    title: &'static str,
    text: String,
    /// The label and action of the answer that goes ahead.
    yes: Option<(&'static str, Action)>,
    /// The dialog that comes back afterwards.
    beneath: Option<Box<Dialog>>,
}

impl Dialog {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Help(_) => "help",
            Self::NewGame(_) => "new game",
            Self::Files(_) => "files",
            Self::Message(message) => message.title,
        }
    }
}

impl App {
    pub fn notify(&mut self, title: &'static str, paragraphs: &[String]) {
        self.ask(title, paragraphs, None);
    }

    fn ask(
        &mut self,
        title: &'static str,
        paragraphs: &[String],
        yes: Option<(&'static str, Action)>,
    ) {
        let beneath = self.dialog.take().map(Box::new);
        self.dialog =
            Some(Dialog::Message(Message { title, text: paragraphs.join("\n"), yes, beneath }));
    }

    pub fn close_dialog(&mut self) {
        if let Some(Dialog::Message(message)) = self.dialog.take() {
            self.dialog = message.beneath.map(|dialog| *dialog);
        }
    }

    pub fn view_dialog(&self, ui: &mut Ui, window: Rect, dialog: &Dialog) {
        ui.fill(window, 0.0, Rgba::hex(0x0c0a08).faded(0.5));
        match dialog {
            Dialog::Menu => self.view_menu(ui, window),
            Dialog::Help(page) => help::view(ui, window, *page),
            Dialog::NewGame(form) => form.view(ui, window),
            Dialog::Files(files) => files.view(ui, window),
            Dialog::Message(message) => message.view(ui, window),
        }
    }
}

impl Message {
    fn view(&self, ui: &mut Ui, window: Rect) {
        let style = ui.body();
        let height =
            ui.wrap(&self.text, MESSAGE_WIDTH, style, 16).len() as f32 * style.line_height();
        ui.focus_first(Action::Back);
        let mut area = card(ui, window, self.title, (MESSAGE_WIDTH, height + 20.0 + BUTTON_HEIGHT));
        match &self.yes {
            Some((label, action)) => answers(ui, &mut area, Button::new(label, action.clone())),
            None => {
                let rect = area.cut_bottom(BUTTON_HEIGHT).cut_right(110.0);
                ui.button(rect, Button::new(ui.say("OK", "好"), Action::Back).primary());
            }
        }
        ui.paragraph(&mut Rect { h: height, ..area }, &self.text, style);
    }
}

/// Draws a card with a title in the middle of the window, and returns the room of `size` inside.
fn card(ui: &mut Ui, window: Rect, title: &str, (width, height): (f32, f32)) -> Rect {
    let mut inner = Rect::around(window.centre(), width, height + TITLE_HEIGHT).moved(0.0, -2.0);
    let outer = inner.inset(-PADDING, -PADDING + 3.0).moved(0.0, 3.0);
    let mut around = window;
    let above = around.cut_top(outer.y);
    let below = around.cut_bottom(window.bottom() - outer.bottom());
    for outside in
        [above, below, around.cut_left(outer.x), around.cut_right(window.right() - outer.right())]
    {
        ui.hotspot(outside, "outside", Action::Back);
    }
    ui.shadow(outer, 14.0, 18.0, 0.6);
    ui.fill(outer, 14.0, ui.theme.panel);
    ui.outline(outer, 14.0, 1.0, ui.theme.border);
    let mut row = Rect { h: 32.0, ..inner.cut_top(TITLE_HEIGHT) };
    let close = row.cut_right(32.0);
    let hovered = ui.hotspot(close, ui.say("Close", "关闭"), Action::Back);
    ui.fill(close, GAP, ui.hovered(ui.theme.panel, hovered));
    ui.icon(Icon::Close, close.centre(), ui.theme.faint);
    ui.text(row, title, ui.heading().size(19.0));
    inner
}

/// Cancel and the button that goes ahead, off the bottom of `area`.
fn answers(ui: &mut Ui, area: &mut Rect, yes: Button) {
    let [left, right] = area.cut_bottom(BUTTON_HEIGHT).cut_right(228.0).columns(GAP);
    ui.button(left, Button::new(ui.say("Cancel", "取消"), Action::Back));
    ui.button(right, yes.primary());
}
