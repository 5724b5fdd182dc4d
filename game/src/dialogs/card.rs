//! The card that a dialog lies on, and the parts that dialogs share.

use std::cell::Cell;

use crate::{
    action::{Action, ListAction, TextEdit, Travel},
    context::Context,
    draw::Rect,
    host::Request,
    language::texts,
    ui::{BUTTON_HEIGHT, Button, GAP, Icon, Typed, Ui},
};

const PADDING: f32 = 22.0;
const TITLE_HEIGHT: f32 = 44.0;

/// Draws a card with a title in the middle of the window, and returns the room of `size` inside.
pub fn card(ui: &mut Ui, window: Rect, title: &str, (width, height): (f32, f32)) -> Rect {
    let mut inner = Rect::around(window.centre(), width, height + TITLE_HEIGHT).moved(0.0, -2.0);
    // Over an on-screen keyboard it keeps its top in view.
    inner.y = inner.y.max(window.y + PADDING - 6.0);
    let outer = inner.inset(-PADDING, -PADDING + 3.0).moved(0.0, 3.0);
    let mut around = window;
    let above = around.cut_top(outer.y);
    let below = around.cut_bottom(window.bottom() - outer.bottom());
    for outside in
        [above, below, around.cut_left(outer.x), around.cut_right(window.right() - outer.right())]
    {
        ui.backdrop(outside);
    }
    ui.shadow(outer, 14.0, 18.0, 0.6);
    ui.fill(outer, 14.0, ui.theme.panel);
    ui.outline(outer, 14.0, 1.0, ui.theme.border);
    let mut row = Rect { h: 32.0, ..inner.cut_top(TITLE_HEIGHT) };
    ui.cross(row.cut_right(32.0));
    ui.announce(title, "");
    ui.text(row, title, ui.heading().size(19.0));
    inner
}

/// Cancel and the button that goes ahead, off the bottom of `area`.
pub fn answers(ui: &mut Ui, area: &mut Rect, yes: Button) {
    let [left, right] = area.cut_bottom(BUTTON_HEIGHT).cut_right(228.0).columns(GAP);
    ui.button(left, Button::new(ui.say(texts::common_cancel), Action::Back));
    ui.button(right, yes.primary());
}

/// The one button of a dialog that needs no answer, off the bottom of `area`.
pub fn dismissal(ui: &mut Ui, area: &mut Rect, label: &str) {
    let rect = area.cut_bottom(BUTTON_HEIGHT).cut_right(110.0);
    ui.button(rect, Button::new(label, Action::Back).primary());
}

/// Which page of a list is on show.
#[derive(Default)]
pub struct Pager {
    /// A phone's view scrolls through the whole list instead, and so puts this back to 0.
    page: Cell<usize>,
}

impl Pager {
    pub fn page(&self) -> usize {
        self.page.get()
    }

    pub fn rewind(&self) {
        self.page.set(0);
    }

    pub fn turn(&mut self, by: i8, pages: usize) {
        self.page.set(self.page().saturating_add_signed(by.into()).min(pages.saturating_sub(1)));
    }

    /// Off the right of `row`, if there is more than one page.
    pub fn draw(&self, ui: &mut Ui, row: &mut Rect, pages: usize) {
        if pages < 2 {
            return;
        }
        let mut area = row.cut_right(160.0);
        let back = Button::new(ui.say(texts::common_previous_page), ListAction::Turn(-1))
            .icon(Icon::Previous);
        let on = Button::new(ui.say(texts::common_next_page), ListAction::Turn(1)).icon(Icon::Next);
        ui.button(area.cut_left(32.0), back.enabled(self.page() > 0));
        ui.button(area.cut_right(32.0), on.enabled(self.page() + 1 < pages));
        ui.text(area, &format!("{} / {pages}", self.page() + 1), ui.caption().centred());
    }
}

/// What steps through moves turns the pages of a list.
pub fn as_turn(action: &Action) -> Option<i8> {
    match action {
        Action::List(ListAction::Turn(by)) => Some(*by),
        Action::Go(Travel::Forward) => Some(1),
        Action::Go(Travel::Back) => Some(-1),
        _ => None,
    }
}

/// Makes an edit in a field, and says whether its text may have changed.
pub fn edit(typed: &mut Typed, edit: TextEdit, context: &mut Context) -> bool {
    let changes = !matches!(
        edit,
        TextEdit::Compose(_) | TextEdit::Move { .. } | TextEdit::SelectAll | TextEdit::Copy
    );
    typed.edit(edit).into_iter().for_each(|text| context.ask(Request::Copy(text)));
    changes
}
