//! The two players' names, over a bar that they share by their chances.

use stackstone_engine::Colour;

use super::play::name_and_role;
use crate::{
    draw::Rect,
    model::Contest,
    ui::{GAP, Panel, Theme},
};

const NAMES: f32 = 22.0;
const BAR: f32 = 8.0;
const CHANCE: f32 = 44.0;
const LEAST_NAME: f32 = 64.0;

/// `black` is Black's chance in percent, if it is known.
pub fn add_to<'a>(panel: &mut Panel<'a>, contest: &'a Contest, black: Option<u16>) {
    panel.custom(NAMES + BAR, move |ui, rect| {
        let mut rect = Rect { x: ui.face(rect).x, w: ui.face(rect).w, ..rect };
        let [mut left, mut right] = rect.cut_top(NAMES).columns(1.5 * GAP);
        ui.token(left.cut_left(18.0).moved(-2.0, 0.0).centre(), 6.0, Colour::Black);
        ui.token(right.cut_right(18.0).moved(2.0, 0.0).centre(), 6.0, Colour::White);
        // On a narrow panel the names need the room, and the bar tells the chances alone.
        if let Some(black) = black.filter(|_| left.w >= CHANCE + LEAST_NAME) {
            let style = ui.body().bold();
            ui.text(left.cut_right(CHANCE), &format!("{black}%"), style.right());
            ui.text(right.cut_left(CHANCE), &format!("{}%", 100 - black), style);
        }
        ui.label(left, &name_and_role(ui.language, contest, Colour::Black).0, ui.body());
        ui.label(right, &name_and_role(ui.language, contest, Colour::White).0, ui.body().right());
        let radius = BAR / 2.0;
        ui.fill(rect, radius, black.map_or(ui.theme.well, |_| Theme::LIGHT.raised));
        if let Some(black) = black.filter(|&black| black > 0) {
            let w = (rect.w * f32::from(black) / 100.0).max(BAR);
            ui.fill(Rect { w, ..rect }, radius, Theme::BLACK);
        }
        ui.outline(rect, radius, 1.0, ui.theme.faint.faded(0.45));
    });
}
