//! The position on show as a picture: the board as it looks, or a plain diagram for print.

use std::error::Error;

use stackstone_engine::{Colour, Game, Point};
use stackstone_records::Info;

use crate::{
    draw::{Fonts, Painter, Rect, Rgba, Shape, Xy},
    language::say,
    model::{Document, Model},
    screens::{draw_document, draw_game},
    ui::{Board, Notes, Theme, Ui},
};

/// The board's side in units, and pixels to a unit.
const SIDE: f32 = 600.0;
const SCALE: f32 = 2.0;
/// A diagram's lengths: from one line to the next, from the outer lines to the edge, a stone's
/// radius, and a line of the caption.
const PITCH: f32 = 40.0;
const MARGIN: f32 = 56.0;
const RADIUS: f32 = 19.0;
const CAPTION_LINE: f32 = 26.0;

type Bytes = Result<Vec<u8>, Box<dyn Error>>;

/// What is on show.
pub struct Scene<'a> {
    /// The screen's own game, if it does not show the document.
    pub own: Option<Game>,
    /// With any that the host has lent for the game's names.
    pub fonts: &'a mut Fonts,
}

impl Scene<'_> {
    pub(super) fn picture(self, model: &Model) -> Bytes {
        let theme = Theme::of(model.settings.dark);
        let mut ui = Ui::new(self.fonts, SCALE, theme, model.language());
        let area = Rect::new(0.0, 0.0, SIDE, SIDE);
        ui.fill(area, 0.0, theme.table);
        match &self.own {
            Some(game) => draw_game(&mut ui, area.inset(18.0, 18.0), game, &model.settings),
            None => draw_document(&mut ui, area.inset(18.0, 18.0), model),
        };
        let shapes = ui.finish().shapes;
        png(area, &shapes, self.fonts)
    }

    pub(super) fn diagram_svg(self, model: &Model) -> Bytes {
        let own = self.own.as_ref().map(Document::of_game);
        let document = own.as_ref().unwrap_or(model.document());
        Ok(document.tree().to_svg(document.cursor())?.into_bytes())
    }

    pub(super) fn diagram_png(self, model: &Model) -> Bytes {
        let own = self.own.as_ref().map(Document::of_game);
        let document = own.as_ref().unwrap_or(model.document());
        let (size, caption) = (document.position().size(), caption(document, model));
        let side = 2.0 * MARGIN + f32::from(size - 1) * PITCH;
        let page = Rect::new(0.0, 0.0, side, side + caption.len() as f32 * CAPTION_LINE);
        let mut ui = Ui::new(self.fonts, SCALE, &Theme::LIGHT, model.language());
        ui.fill(page, 0.0, Theme::WHITE);
        draw_grid(&mut ui, size);
        draw_stones(&mut ui, document);
        for (index, line) in caption.iter().enumerate() {
            let centre = (side / 2.0, side + index as f32 * CAPTION_LINE);
            write(&mut ui, centre, line, (17.0, side - PITCH), Colour::Black);
        }
        let shapes = ui.finish().shapes;
        png(page, &shapes, self.fonts)
    }
}

fn png(area: Rect, shapes: &[Shape], fonts: &mut Fonts) -> Bytes {
    let mut painter = Painter::default();
    painter.paint(((area.w * SCALE) as u32, (area.h * SCALE) as u32), shapes, fonts);
    Ok(painter.png()?)
}

/// The lines under a diagram: the players, the occasion, and the passes.
pub fn caption(document: &Document, model: &Model) -> Vec<String> {
    let fact = |info| Some(document.tree().info(info)).filter(|it| !it.is_empty());
    let player = |(sign, info)| fact(info).map(|name| format!("{sign} {name}"));
    let passes = (1..).zip(document.game().moves()).filter(|(_, point)| point.is_none());
    let lines: [Vec<String>; 3] = [
        [('●', Info::Black), ('○', Info::White)].into_iter().filter_map(player).collect(),
        [Info::Title, Info::Event, Info::Date].into_iter().filter_map(fact).collect(),
        passes
            .map(|(number, _)| say!(model.language(), "{number}: pass", "{number}：停着"))
            .collect(),
    ];
    lines.iter().filter(|parts| !parts.is_empty()).map(|parts| parts.join(", ")).collect()
}

fn shade(colour: Colour) -> Rgba {
    Rgba::hex(if colour == Colour::Black { 0 } else { 0xffffff })
}

fn centre(point: Point, size: u8) -> Xy {
    (MARGIN + f32::from(point.column()) * PITCH, MARGIN + f32::from(size - 1 - point.row()) * PITCH)
}

/// Text of at most this size, made smaller where it would be wider than this.
fn write(ui: &mut Ui, centre: Xy, text: &str, (size, width): (f32, f32), ink: Colour) {
    let style = ui.body().size(size).colour(shade(ink)).centred();
    let share = (width / ui.width(text, style)).clamp(0.4, 1.0);
    ui.text(Rect::around(centre, width + 1.0, 0.0), text, style.size(size * share));
}

fn draw_grid(ui: &mut Ui, size: u8) {
    let (ink, length) = (shade(Colour::Black), f32::from(size - 1) * PITCH);
    let grid = Rect::new(MARGIN, MARGIN, length, length);
    for index in 0..size {
        let along = MARGIN + f32::from(index) * PITCH;
        ui.fill(Rect::around((along, grid.centre().1), 1.0, length), 0.0, ink);
        ui.fill(Rect::around((grid.centre().0, along), length, 1.0), 0.0, ink);
        let (letter, number) = (char::from(b'A' + index).to_string(), (size - index).to_string());
        write(ui, (along, grid.bottom() + 34.0), &letter, (15.0, PITCH), Colour::Black);
        write(ui, (grid.x - 34.0, along), &number, (15.0, PITCH), Colour::Black);
    }
    ui.outline(grid.inset(-1.0, -1.0), 0.0, 2.0, ink);
    Board::stars(size).for_each(|point| ui.disc(centre(point, size), 3.5, ink));
}

/// A label takes the place of a number, and a mark goes around either.
fn draw_stones(ui: &mut Ui, document: &Document) {
    let (game, Notes { labels, marks }) =
        (document.game(), Notes::at(document.tree(), document.cursor()));
    for point in game.position().points() {
        let (stone, at) = (game.position().stone(point), centre(point, game.position().size()));
        let number =
            game.moves().position(|it| it == Some(point)).map(|index| (index + 1).to_string());
        let text = labels.iter().find(|it| it.0 == point).map(|it| it.1.clone()).or(number);
        let (paper, mark) = (stone.unwrap_or(Colour::White), marks.iter().find(|it| it.0 == point));
        if stone.is_some() || text.is_some() {
            ui.disc(at, RADIUS, shade(paper));
        }
        if stone.is_some() {
            ui.ring(at, RADIUS + 0.75, 1.5, shade(Colour::Black));
        }
        if let Some(&(_, mark)) = mark {
            ui.mark(mark, at, 15.0, shade(paper.opponent()));
        }
        let room = if mark.is_some() { (14.0, RADIUS) } else { (19.0, 2.0 * RADIUS - 4.0) };
        text.into_iter().for_each(|text| write(ui, at, &text, room, paper.opponent()));
    }
}
