//! What a dialog lies on in a phone's layout: a sheet that rises from the bottom edge.

use crate::{
    draw::Rect,
    ui::{Button, GAP, PHONE_ROW, TARGET, Ui},
};

const WIDEST: f32 = 640.0;
const PADDING: f32 = 14.0;
const HEADER: f32 = 52.0;
const FOOTER: f32 = PHONE_ROW + 2.0 * GAP;
const CORNER: f32 = 16.0;
/// In a window lower than this the answer stands beside the title, to leave the content room.
const ROOM_FOR_A_FOOTER: f32 = 480.0;
const ANSWER_WIDTH: f32 = 88.0;

#[must_use]
pub struct Sheet<'a> {
    title: &'a str,
    answer: Option<Button<'a>>,
    height: f32,
}

impl<'a> Sheet<'a> {
    /// One that fills the window.
    pub fn new(title: &'a str) -> Self {
        Self { title, answer: None, height: f32::INFINITY }
    }

    /// The width that the content will have.
    pub fn width(window: Rect) -> f32 {
        window.w.min(WIDEST) - 2.0 * PADDING
    }

    /// With the button that goes ahead. The cross cancels.
    pub fn answer(self, button: Button<'a>) -> Self {
        Self { answer: Some(button.primary()), ..self }
    }

    /// No higher than content of this height needs.
    pub fn holding(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Returns the room for the content, which may be less than it asked for.
    pub fn draw(self, ui: &mut Ui, window: Rect) -> Rect {
        let has_footer = self.answer.is_some() && window.h >= ROOM_FOR_A_FOOTER;
        let footer = if has_footer { FOOTER } else { GAP };
        let (mut above, wanted) = (window, HEADER + self.height + footer);
        let fills = window.h - wanted < TARGET;
        let strip = above.cut_bottom(if fills { window.h } else { wanted });
        let sheet = if fills { strip } else { strip.inset((strip.w - WIDEST).max(0.0) / 2.0, 0.0) };
        if !fills {
            ui.backdrop(above);
        }
        // Its lower corners lie beyond the edge.
        let corner = if fills { 0.0 } else { CORNER };
        ui.fill(Rect { h: sheet.h + corner, ..sheet }, corner, ui.theme.panel);

        let mut inner = sheet.inset((sheet.w - Self::width(window)) / 2.0, 0.0);
        let (mut header, footer) =
            (inner.cut_top(HEADER).inset(0.0, 2.0), inner.cut_bottom(footer));
        ui.cross(header.cut_right(TARGET));
        if let Some(answer) = self.answer {
            let rect =
                if has_footer { footer.inset(0.0, GAP) } else { header.cut_right(ANSWER_WIDTH) };
            ui.button(rect, answer);
        }
        ui.announce(self.title, "");
        ui.label(header.inset(2.0, 0.0), self.title, ui.heading().size(19.0));
        inner
    }
}
