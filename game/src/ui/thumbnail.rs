//! Small boards, as pictures in lists.

use stackstone_engine::{Colour, Point};

use super::{Board, Theme, Ui};
use crate::draw::{Rect, Shape};

/// Below this pitch, in pixels, lines would be a blur and a stone's shading is lost.
const FINEST: f32 = 6.0;
const FEWEST_LINES: u8 = 9;

impl Board {
    /// The part of a board of this size that has the stones, with a line to spare around them.
    pub fn thumbnail(ui: &mut Ui, rect: Rect, size: u8, stones: &[(Point, Colour)]) {
        let span = |along: fn(Point) -> u8| {
            let places = stones.iter().map(|stone| along(stone.0));
            places.clone().min().zip(places.max()).unwrap_or((size / 2, size / 2))
        };
        let spans = [Point::column, Point::row].map(span);
        let lines =
            spans.iter().fold(FEWEST_LINES, |most, (low, high)| most.max(high - low + 3)).min(size);
        let corner =
            spans.map(|(low, high)| ((low + high + 1).saturating_sub(lines) / 2).min(size - lines));
        draw(ui, rect, corner.into(), lines, stones);
    }

    /// So many lines each way, around a point.
    pub fn excerpt(ui: &mut Ui, rect: Rect, centre: Point, lines: u8, stones: &[(Point, Colour)]) {
        let first = |middle: u8| middle.saturating_sub(lines / 2);
        draw(ui, rect, (first(centre.column()), first(centre.row())), lines, stones);
    }
}

/// `corner` is the column and the row at the bottom left.
fn draw(ui: &mut Ui, rect: Rect, corner: (u8, u8), lines: u8, stones: &[(Point, Colour)]) {
    let (theme, scale, wood) = (ui.theme, ui.frame.scale, ui.pixels(rect));
    ui.fill(rect, 4.0, theme.timber.0.towards(theme.timber.1, 0.6));
    let pitch = wood.w.min(wood.h) / (f32::from(lines) + 0.3);
    let (pitch, is_fine) = if pitch < FINEST { (pitch, true) } else { (pitch.floor(), false) };
    let span = pitch * f32::from(lines - 1);
    let grid = Rect::around(wood.centre(), span, span);
    let (left, top) = (grid.x.floor(), grid.y.floor());
    let colour = theme.grid.faded(if is_fine { 0.14 } else { 0.4 });
    for offset in (0..lines).map(|index| f32::from(index) * pitch) {
        let both = [
            Rect::new(left, top + offset, span + 1.0, 1.0),
            Rect::new(left + offset, top, 1.0, span + 1.0),
        ];
        ui.frame.shapes.extend(both.map(|rect| Shape::Fill { rect, radius: 0.0, colour }));
    }
    let along = |at: u8, first: u8| at.checked_sub(first).filter(|&it| it < lines).map(f32::from);
    for &(point, colour) in stones {
        let Some((x, y)) = along(point.column(), corner.0).zip(along(point.row(), corner.1)) else {
            continue;
        };
        let centre = ((left + 0.5 + x * pitch) / scale, (top + 0.5 + span - y * pitch) / scale);
        let ink = if colour == Colour::Black { Theme::BLACK } else { Theme::WHITE };
        if is_fine {
            ui.disc(centre, 0.54 * pitch / scale, ink);
        } else {
            ui.stone(centre, 0.47 * pitch / scale, colour, 1.0);
        }
    }
}
