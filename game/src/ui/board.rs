//! The board, its stones, and the marks that screens put on it.

use stackstone_engine::{Colour, Point, Position};

use stackstone_toolkit::Grid;

use super::{Theme, Ui};
use crate::{
    draw::{Rect, Rgba, Shape, Xy},
    language::say,
};

/// The wood beyond the outer lines, in cells: room for half a stone and a coordinate.
const MARGIN: f32 = 1.05;
const STONE_RADIUS: f32 = 0.475;
/// The least wood beyond the outer stones, in units, since coordinates stop shrinking.
const COORDINATE_ROOM: f32 = 15.0;

/// Where a board lies in the frame.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The wood.
    pub rect: Rect,
    /// The distance between lines.
    pub cell: f32,
    pub size: u8,
    /// The centre of the top left point.
    origin: Xy,
}

impl Board {
    /// Draws the wood, the grid and the stones, as large as `area` allows.
    pub fn draw(ui: &mut Ui, area: Rect, position: &Position) -> Self {
        // Cells and lines are whole pixels, so that every line is sharp.
        let (size, scale, area) = (position.size(), ui.frame.scale, ui.pixels(area));
        let (side, spans) = (area.w.min(area.h), f32::from(size - 1));
        let beside_coordinates =
            (side - 2.0 * COORDINATE_ROOM * scale) / (spans + 2.0 * STONE_RADIUS);
        let cell = (side / (spans + 2.0 * MARGIN)).min(beside_coordinates).floor().max(1.0);
        let line = (cell / 48.0).round().clamp(1.0, scale.max(1.0).round());
        let wood = Rect::around(area.centre(), side, side);
        let wood = Rect { x: wood.x.floor(), y: wood.y.floor(), ..wood };
        let margin = ((side - spans * cell - line) / 2.0).floor();
        let grid =
            Rect::new(wood.x + margin, wood.y + margin, spans * cell + line, spans * cell + line);
        let board = Self {
            rect: Rect::new(wood.x / scale, wood.y / scale, side / scale, side / scale),
            cell: cell / scale,
            size,
            origin: ((grid.x + line / 2.0) / scale, (grid.y + line / 2.0) / scale),
        };

        let theme = ui.theme;
        ui.shadow(board.rect, 7.0, 11.0, 0.55);
        ui.frame.shapes.push(Shape::Wood { rect: wood, radius: 7.0 * scale, timber: theme.timber });
        ui.outline(board.rect, 7.0, 1.0, theme.grid.faded(0.22));
        let colour = theme.timber.0.towards(theme.grid, 0.72);
        for offset in (0..size).map(|index| f32::from(index) * cell) {
            let lines = [
                Rect { h: line, ..grid }.moved(0.0, offset),
                Rect { w: line, ..grid }.moved(offset, 0.0),
            ];
            ui.frame.shapes.extend(lines.map(|rect| Shape::Fill { rect, radius: 0.0, colour }));
        }
        let (rect, width) = (grid.inset(-1.0, -1.0), line + 1.0);
        ui.frame.shapes.push(Shape::Outline { rect, radius: 0.0, width, colour });
        board.stars_and_coordinates(ui);
        (ui.frame.shown_board, ui.frame.point_names) = (Some(board), Vec::new());
        let sides = [Colour::Black, Colour::White].map(|side| ui.language.colour(side));
        for point in position.points() {
            if let Some(colour) = position.stone(point) {
                board.stone(ui, point, colour, 1.0);
                board.name(ui, point, sides[colour as usize]);
            }
        }
        board
    }

    fn stars_and_coordinates(&self, ui: &mut Ui) {
        let (size, ink) = (self.size, ui.theme.grid);
        for point in stackstone_records::star_points(size) {
            ui.disc(self.centre(point), (self.cell * 0.09).clamp(2.2, 5.0), ink);
        }
        let style = ui.body().size((self.cell * 0.32).clamp(10.5, 15.0));
        let style = style.colour(ink.faded(0.85)).centred();
        let out = (self.origin.0 - self.rect.x + self.cell * STONE_RADIUS) / 2.0;
        for index in 0..size {
            let along = f32::from(index) * self.cell;
            let bottom = self.origin.1 + f32::from(size - 1) * self.cell;
            let letter = Rect::around((self.origin.0 + along, bottom + out - 1.0), 30.0, 0.0);
            ui.text(letter, &char::from(b'a' + index).to_string(), style);
            let number = Rect::around((self.origin.0 - out, bottom - along), 30.0, 0.0);
            ui.text(number, &(index + 1).to_string(), style);
        }
    }

    pub fn centre(&self, point: Point) -> Xy {
        let down = f32::from(self.size - 1) - f32::from(point.row());
        (self.origin.0 + f32::from(point.column()) * self.cell, self.origin.1 + down * self.cell)
    }

    /// From the first line to the last, both ways.
    pub(super) fn grid(&self) -> Rect {
        let span = f32::from(self.size - 1) * self.cell;
        Rect::new(self.origin.0, self.origin.1, span, span)
    }

    /// Lets the board take input, and returns the point that the mouse, a finger or the cursor is on.
    pub fn attend(&self, ui: &mut Ui) -> Option<Point> {
        ui.frame.board = Some(*self);
        if let Some(point) = ui.attention.aimed_point() {
            self.cross_hairs(ui, point);
            return Some(point);
        }
        if !ui.attention.by_keys {
            return self.point_at(ui.attention.pointer?);
        }
        let cursor = ui.attention.cursor.filter(|_| ui.attention.focus.is_none())?;
        let square = Rect::around(self.centre(cursor), self.cell + 3.0, self.cell + 3.0);
        ui.outline(square, self.cell * 0.22, 2.5, Theme::MARK_GREEN);
        Some(cursor)
    }

    /// As [`attend`](Self::attend), and shows a faint stone where one of `colour` could go.
    pub fn invite(&self, ui: &mut Ui, position: &Position, colour: Option<Colour>) {
        let vacant = self.attend(ui).filter(|&point| position.stone(point).is_none());
        if let Some((point, colour)) = vacant.zip(colour)
            && (colour == Colour::White || position.foul(point).is_none())
        {
            self.preview(ui, point, colour);
        }
    }

    /// A faint stone where one would go. Under a finger it is plainer, and waits for a second tap.
    pub fn preview(&self, ui: &mut Ui, point: Point, colour: Colour) {
        self.offer(ui);
        self.stone(ui, point, colour, if ui.offered().is_some() { 0.75 } else { 0.5 });
    }

    /// Says that the point that a finger has chosen, if any, is one that can be taken.
    pub fn offer(&self, ui: &mut Ui) {
        ui.frame.offered = ui.attention.aimed_point();
    }

    pub fn stone(&self, ui: &mut Ui, point: Point, colour: Colour, opacity: f32) {
        ui.stone(self.centre(point), self.cell * STONE_RADIUS, colour, opacity);
    }

    /// A stone that is only being thought of, with its number in the line.
    pub fn ghost(&self, ui: &mut Ui, point: Point, colour: Colour, number: usize) {
        self.stone(ui, point, colour, 0.68);
        self.name(ui, point, say!(ui.language, reader_ghost, side = colour));
        self.label(ui, point, &number.to_string(), Self::ink_on(colour));
    }

    /// Numbered ghosts for a line of play that `first` begins.
    pub fn variation(&self, ui: &mut Ui, moves: &[Point], first: Colour) {
        for (index, &point) in moves.iter().enumerate() {
            self.ghost(ui, point, if index % 2 == 0 { first } else { first.opponent() }, index + 1);
        }
    }

    pub fn ink_on(stone: Colour) -> Rgba {
        if stone == Colour::Black { Theme::WHITE } else { Theme::BLACK }
    }

    /// Adds to what a screen reader says of a point.
    pub fn name(&self, ui: &mut Ui, point: Point, text: impl Into<String>) {
        ui.frame.point_names.push((point, text.into()));
    }

    /// A few characters on a point.
    pub fn label(&self, ui: &mut Ui, point: Point, text: &str, colour: Rgba) {
        let share = if text.chars().count() > 2 { 0.38 } else { 0.46 };
        let style = ui.body().size(self.cell * share).colour(colour).centred();
        ui.text(Rect::around(self.centre(point), 3.0 * self.cell, 0.0), text, style);
        self.name(ui, point, text);
    }

    /// A coloured disc with a few characters on it.
    pub fn badge(&self, ui: &mut Ui, point: Point, text: &str, colour: Rgba) {
        ui.disc(self.centre(point), self.cell * 0.45, colour);
        self.label(ui, point, text, Theme::WHITE);
    }

    /// A ring the size of a stone.
    pub fn ring(&self, ui: &mut Ui, point: Point, colour: Rgba) {
        ui.ring(self.centre(point), self.cell * 0.5, (self.cell * 0.08).max(2.0), colour);
    }

    /// Draws the eye to an empty point.
    pub fn target(&self, ui: &mut Ui, point: Point) {
        ui.disc(self.centre(point), self.cell * 0.46, Theme::MARK_GREEN.faded(0.25));
        ui.disc(self.centre(point), self.cell * 0.15, Theme::MARK_GREEN);
        self.ring(ui, point, Theme::MARK_GREEN);
    }

    pub fn cross(&self, ui: &mut Ui, point: Point, colour: Rgba) {
        let ((x, y), arm, width) = (self.centre(point), self.cell * 0.19, self.cell * 0.09);
        ui.line((x - arm, y - arm), (x + arm, y + arm), width, colour);
        ui.line((x - arm, y + arm), (x + arm, y - arm), width, colour);
    }
}

impl Grid<Point> for Board {
    fn rect(&self) -> Rect {
        self.rect
    }

    fn pitch(&self) -> f32 {
        self.cell
    }

    fn centre(&self, point: Point) -> Xy {
        self.centre(point)
    }

    fn point_at(&self, (x, y): Xy) -> Option<Point> {
        let index = |offset: f32| {
            let index = (offset / self.cell).round();
            (0.0..f32::from(self.size)).contains(&index).then_some(index as u8)
        };
        Point::new(index(x - self.origin.0)?, self.size - 1 - index(y - self.origin.1)?)
    }

    fn point_near(&self, (x, y): Xy) -> Option<Point> {
        let grid = self.grid();
        let on_grid = (x.min(grid.right()).max(grid.x), y.min(grid.bottom()).max(grid.y));
        self.point_at(on_grid).filter(|_| self.rect.contains((x, y)))
    }
}
