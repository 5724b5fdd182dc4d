//! Paints what has changed, a cell or a line at a time, with no frame buffer.

use embedded_graphics::{
    mono_font::MonoTextStyleBuilder,
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, renderer::TextRenderer},
};
use stackstone_engine::Colour;

use super::{
    Cell, Ink, Label, Skin,
    art::{is_rim, tone},
    menu::{Menu, ROWS},
    play::Play,
    view::{MAX_SIZE, Style, Text},
};

/// After this many cells the buttons are read again.
const CELLS_A_TURN: u32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Menu { first_row: usize },
    Board { size: u8 },
}

/// Remembers what is on the display. `None` is what has yet to be painted.
pub(super) struct Painter {
    page: Option<Page>,
    cells: [[Option<Cell>; MAX_SIZE]; MAX_SIZE],
    lines: [Option<Text>; ROWS],
    turn_stone: Option<Colour>,
}

impl Painter {
    pub(super) fn new() -> Self {
        Self { page: None, cells: Default::default(), lines: Default::default(), turn_stone: None }
    }

    /// Paints some of the menu, and says whether it is now whole.
    pub(super) fn paint_menu<D: DrawTarget>(
        &mut self,
        display: &mut D,
        skin: &Skin<D::Color>,
        menu: &Menu,
    ) -> Result<bool, D::Error> {
        let mut canvas = Canvas { display, skin };
        let row = |at: usize| Label {
            at: skin.menu.at + Point::new(0, at as i32 * skin.menu_pitch),
            ..skin.menu
        };
        let first_row = menu.first_row();
        self.open(Page::Menu { first_row }, || {
            canvas.clear(skin.menu_help)?;
            let has_room = skin.title.at.y < row(first_row).at.y;
            if has_room { canvas.title() } else { Ok(()) }
        })?;
        for (at, text) in (first_row..).zip(menu.rows()) {
            if canvas.update(&mut self.lines[at], row(at), text)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Paints some of the game, and says whether it is now whole.
    pub(super) fn paint_play<D: DrawTarget>(
        &mut self,
        display: &mut D,
        skin: &Skin<D::Color>,
        play: &Play,
    ) -> Result<bool, D::Error> {
        let mut canvas = Canvas { display, skin };
        self.open(Page::Board { size: play.size() }, || {
            canvas.clear(skin.play_help)?;
            canvas.wood(play.size())
        })?;
        if !self.paint_cells(&mut canvas, play)? {
            return Ok(false);
        }
        if self.turn_stone != play.side_to_show() {
            canvas.stone(skin.turn_stone.0, skin.turn_stone.1, play.side_to_show())?;
            self.turn_stone = play.side_to_show();
        }
        for ((shown, label), text) in self.lines.iter_mut().zip(skin.panel).zip(play.panel()) {
            if canvas.update(shown, label, text)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Turns to a page, unless it is showing. `paint` gives it the parts that never change.
    fn open<E>(&mut self, page: Page, paint: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        if self.page.take() != Some(page) {
            *self = Self::new();
            paint()?;
        }
        self.page = Some(page);
        Ok(())
    }

    fn paint_cells<D: DrawTarget>(
        &mut self,
        canvas: &mut Canvas<'_, D>,
        play: &Play,
    ) -> Result<bool, D::Error> {
        let grid = canvas.skin.grid(play.size());
        let mut painted = 0;
        for point in play.points() {
            let cell = play.cell(point);
            let shown = &mut self.cells[usize::from(point.row())][usize::from(point.column())];
            if *shown != Some(cell) {
                if painted == CELLS_A_TURN {
                    return Ok(false);
                }
                let (skin, tile) = (canvas.skin, grid.tile(point, cell));
                canvas.square(grid.corner(point), grid.side, |x, y| skin.ink(&tile, x, y))?;
                *shown = Some(cell);
                painted += 1;
            }
        }
        Ok(true)
    }
}

struct Canvas<'a, D: DrawTarget> {
    display: &'a mut D,
    skin: &'a Skin<D::Color>,
}

impl<D: DrawTarget> Canvas<'_, D> {
    fn clear(&mut self, help: &[(Label, &str)]) -> Result<(), D::Error> {
        self.display.clear((self.skin.palette)(Ink::Backdrop))?;
        help.iter().try_for_each(|&(label, words)| self.write(label, Style::Quiet, words))
    }

    fn title(&mut self) -> Result<(), D::Error> {
        self.write(self.skin.title, Style::Loud, "STACKSTONE")?;
        let (first, side) = self.skin.emblem;
        (0..5).try_for_each(|at| {
            self.stone(first + Point::new(at * side, 0), side, Some(Colour::White))
        })
    }

    fn wood(&mut self, size: u8) -> Result<(), D::Error> {
        let grid = self.skin.grid(size);
        let cells = Size::new_equal(grid.side as u32 * u32::from(size));
        let cells = Rectangle::new(Point::new_equal(grid.inset), cells);
        let room = Rectangle::new(Point::zero(), Size::new_equal(self.skin.board_side as u32));
        [(4, Ink::Frame), (2, Ink::Wood)].into_iter().try_for_each(|(beyond, ink)| {
            let area = cells.offset(beyond).intersection(&room);
            self.display.fill_solid(&area, (self.skin.palette)(ink))
        })
    }

    /// A stone off the board.
    fn stone(&mut self, at: Point, side: i32, stone: Option<Colour>) -> Result<(), D::Error> {
        let radius = side / 2 - 1;
        let tone = |x, y| tone(x - radius, y - radius, side);
        self.square(at, side, |x, y| match (stone, tone(x, y)) {
            // Without a rim, a black stone would be lost in the backdrop.
            (Some(_), Some(_)) if is_rim(x - radius, y - radius, side) => Ink::QuietText,
            (Some(colour), Some(tone)) => Ink::Stone(colour, tone),
            _ => Ink::Backdrop,
        })
    }

    fn square(
        &mut self,
        at: Point,
        side: i32,
        ink: impl Fn(i32, i32) -> Ink,
    ) -> Result<(), D::Error> {
        let palette = self.skin.palette;
        let colours = Rectangle::new(Point::zero(), Size::new_equal(side as u32))
            .points()
            .map(|pixel| palette(ink(pixel.x, pixel.y)));
        self.display.fill_contiguous(&Rectangle::new(at, Size::new_equal(side as u32)), colours)
    }

    /// Writes `text` unless it is what is `shown`, and says whether it did.
    fn update(
        &mut self,
        shown: &mut Option<Text>,
        label: Label,
        text: Text,
    ) -> Result<bool, D::Error> {
        if shown.take().as_ref() == Some(&text) {
            *shown = Some(text);
            return Ok(false);
        }
        self.write(label, text.style, text.as_str())?;
        *shown = Some(text);
        Ok(true)
    }

    fn write(&mut self, label: Label, style: Style, words: &str) -> Result<(), D::Error> {
        let (letters, ground) = match style {
            Style::Plain => (Ink::Text, Ink::Backdrop),
            Style::Quiet => (Ink::QuietText, Ink::Backdrop),
            Style::Loud => (Ink::LoudText, Ink::Backdrop),
            Style::Chosen => (Ink::Backdrop, Ink::LoudText),
        };
        let pen = MonoTextStyleBuilder::new()
            .font(label.font)
            .text_color((self.skin.palette)(letters))
            .background_color((self.skin.palette)(ground))
            .build();
        let words = words.get(..label.columns).unwrap_or(words);
        let end = pen.draw_string(words, label.at, Baseline::Top, self.display)?;
        let rest = (label.columns - words.len()) as u32 * label.font.character_size.width;
        pen.draw_whitespace(rest, end, Baseline::Top, self.display).map(drop)
    }
}
