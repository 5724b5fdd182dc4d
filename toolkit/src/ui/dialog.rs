//! A panel as a dialog: a card in the middle of a desktop's window, or a sheet at a phone's edge.

use super::{
    Button, GAP, Panel, Role, TARGET, Ui,
    button::{Look, share_out},
    shapes::CROSS,
};
use crate::{Command, Program, Word, draw::Rect, program::action};

const CARD_PADDING: f32 = 20.0;
/// The least room around a card, and the most height that a list gives it.
const CARD_MARGIN: f32 = 14.0;
const TALLEST_CARD: f32 = 620.0;
const CARD_TITLE: f32 = 42.0;
const ANSWER_WIDTH: f32 = 110.0;
const WIDEST_SHEET: f32 = 680.0;
const SHEET_PADDING: f32 = 12.0;
const SHEET_TITLE: f32 = 52.0;
const CORNER: f32 = 16.0;
/// In a window lower than this the answer stands beside the title, to leave the content room.
const ROOM_FOR_A_FOOTER: f32 = 330.0;
const CONFIRMATION_WIDTH: f32 = 420.0;

impl<'a, P: Program> Panel<'a, P> {
    /// Shows a text that must be read. With the button that goes ahead it is a question, whose
    /// focus starts on Cancel.
    pub fn confirmation(
        ui: &mut Ui<P>,
        window: Rect,
        title: &str,
        text: &'a str,
        yes: Option<Button<'a, P>>,
    ) {
        let (mut panel, back) = (Self::new(), action::<P>(Command::Back));
        ui.focus_first(back.clone());
        panel.text(text);
        match yes {
            Some(yes) => panel.bar([Button::new(ui.word(Word::Cancel), back), yes.primary()]),
            None => panel.bar([Button::new(ui.word(Word::Ok), back).primary()]),
        }
        panel.show_dialog(ui, window, title, CONFIRMATION_WIDTH);
        ui.announce(title, text);
    }

    /// Lays it out as a dialog that would like to be so wide inside. It is as high as its rows
    /// need, or with a list or a row that grows as high as it may be.
    pub fn show_dialog(self, ui: &mut Ui<P>, window: Rect, title: &str, width: f32) {
        let width = if ui.is_phone() {
            window.w.min(WIDEST_SHEET) - 2.0 * SHEET_PADDING
        } else {
            width.min(window.w - 2.0 * (CARD_PADDING + CARD_MARGIN))
        };
        let columns = self.columns(width, |row| row.is_aside);
        let fills = self.rows.iter().any(|row| row.is_list() || row.grows);
        let height = if fills { f32::MAX } else { ui.columns_height(width, &columns) };

        let back = action::<P>(Command::Back);
        let answer = self.bar.iter().find(|button| button.look == Look::Primary);
        let is_low = ui.is_phone() && window.h < ROOM_FOR_A_FOOTER;
        let is_alone = self.bar.iter().all(|it| it.look == Look::Primary || it.action == back);
        let in_header = answer.filter(|_| is_low && is_alone && ui.frame.first_focus != Some(back));
        let bar = if in_header.is_some() { &[] } else { &self.bar[..] };
        let footer = ui.measure(width, &|ui, area| ui.answers(area, bar));

        let size = (width, height + footer + 1.0);
        let (mut header, mut body) =
            if ui.is_phone() { ui.sheet(window, size) } else { ui.card(window, size) };
        ui.cross(header.cut_right(header.h.min(TARGET)));
        let answer_rect =
            in_header.map(|it| header.cut_right(ui.button_width(it).max(2.0 * TARGET)));
        ui.label(header.inset(ui.indent(), 0.0), title, ui.heading().size(19.0));
        let mut footer = body.cut_bottom(footer);
        ui.columns(body, &columns, &[]);
        ui.answers(&mut footer, bar);
        answer_rect.zip(in_header).into_iter().for_each(|(rect, it)| ui.draw_button(rect, it));

        let detail =
            ui.frame.status.take().map(|(headline, detail)| format!("{headline}\n{detail}"));
        ui.announce(title, &detail.unwrap_or_default());
        let frame = &mut ui.frame;
        let field = frame.active_field().map(|it| action::<P>(Command::Field(it.number)));
        let first = frame.controls.iter().find(|it| it.focusable).map(|it| it.action.clone());
        let stated = frame.first_focus.take();
        frame.first_focus = stated.or(field).or(answer.map(|it| it.action.clone())).or(first);
    }
}

impl<P: Program> Ui<'_, P> {
    /// Returns the room for the title, and for the content, which may be less than `size`.
    fn card(&mut self, window: Rect, (width, height): (f32, f32)) -> (Rect, Rect) {
        let tallest = if height < f32::MAX { window.h } else { TALLEST_CARD };
        let height = (height + CARD_TITLE + 2.0 * CARD_PADDING - 4.0).min(tallest);
        let height = height.min(window.h - 2.0 * CARD_MARGIN);
        let outer = Rect::around(window.centre(), width + 2.0 * CARD_PADDING, height);
        let mut around = window;
        let above = around.cut_top(outer.y - window.y);
        let below = around.cut_bottom(window.bottom() - outer.bottom());
        let side = outer.x - window.x;
        for outside in [above, below, around.cut_left(side), around.cut_right(side)] {
            self.backdrop(outside);
        }
        self.shadow(outer, 14.0, 18.0, 0.6);
        self.fill(outer, 14.0, self.theme.panel);
        self.outline(outer, 14.0, 1.0, self.theme.border);
        let mut inner = outer.inset(CARD_PADDING, CARD_PADDING - 2.0).moved(0.0, -2.0);
        (Rect { h: 32.0, ..inner.cut_top(CARD_TITLE) }, inner)
    }

    /// As [`card`](Self::card).
    fn sheet(&mut self, window: Rect, (width, height): (f32, f32)) -> (Rect, Rect) {
        let (mut above, wanted) = (window, SHEET_TITLE + height + GAP);
        let fills = window.h - wanted < TARGET;
        let strip = above.cut_bottom(if fills { window.h } else { wanted });
        let mut inner = strip.inset((strip.w - width) / 2.0, 0.0);
        if fills {
            self.fill(strip, 0.0, self.theme.panel);
        } else {
            self.backdrop(above);
            // Its lower corners lie beyond the edge.
            let sheet = Rect { h: strip.h + CORNER, ..inner.inset(-SHEET_PADDING, 0.0) };
            self.fill(sheet, CORNER, self.theme.panel);
        }
        inner.cut_bottom(if window.h < ROOM_FOR_A_FOOTER && fills { 0.0 } else { GAP });
        (inner.cut_top(SHEET_TITLE).inset(0.0, 2.0), inner)
    }

    /// Lets a press here close the dialog.
    fn backdrop(&mut self, rect: Rect) {
        self.hotspot(rect, "outside", action::<P>(Command::Back));
        self.role(Role::Backdrop);
    }

    /// What closes a dialog for the mouse and a finger. Keys and controllers have Esc and B.
    fn cross(&mut self, rect: Rect) {
        let hovered = self.hotspot(rect, &self.word(Word::Close), action::<P>(Command::Back));
        self.fill(self.face(rect), GAP, self.hovered(self.theme.panel, hovered));
        self.strokes(CROSS, rect.centre(), self.theme.faint);
    }

    /// A dialog's buttons, off the top of `area`. On a desktop they keep to the right.
    fn answers(&mut self, area: &mut Rect, buttons: &[Button<P>]) {
        if buttons.is_empty() {
            return;
        }
        area.cut_top(GAP + self.spacing());
        let wanted: Vec<_> =
            buttons.iter().map(|it| self.button_width(it).max(ANSWER_WIDTH)).collect();
        let width = wanted.iter().sum::<f32>() + GAP * (wanted.len() - 1) as f32;
        if self.is_phone() || width > area.w {
            return self.flow_buttons(area, buttons);
        }
        let cells = share_out(area.cut_top(self.row_height()).cut_right(width), &wanted, GAP);
        cells.into_iter().zip(buttons).for_each(|(rect, button)| self.draw_button(rect, button));
    }
}
