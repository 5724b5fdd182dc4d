//! The position on show as a picture: the board as it looks, or a plain diagram for print.

use std::error::Error;

use stackstone_engine::{Colour, Game};
use stackstone_records::{Diagram, Figure, Info};

use crate::{
    draw::{Fonts, Painter, Rect, Rgba, Shape},
    language::texts,
    model::{Document, Model},
    screens::{draw_document, draw_game},
    ui::{Theme, Ui},
};

/// The board's side in units, and pixels to a unit.
const SIDE: f32 = 600.0;
const SCALE: f32 = 2.0;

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
        let theme = Theme::of(model.is_dark());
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

    fn diagram(&self, model: &Model) -> Result<Diagram, stackstone_records::Error> {
        let own = self.own.as_ref().map(Document::of_game);
        let document = own.as_ref().unwrap_or(model.document());
        Diagram::new(document.tree(), document.cursor(), model.language().say(texts::picture_pass))
    }

    pub(super) fn diagram_svg(self, model: &Model) -> Bytes {
        Ok(self.diagram(model)?.to_string().into_bytes())
    }

    pub(super) fn diagram_png(self, model: &Model) -> Bytes {
        let Diagram { size, figures } = self.diagram(model)?;
        let page = Rect::new(0.0, 0.0, size.0, size.1);
        let mut ui = Ui::new(self.fonts, SCALE, &Theme::LIGHT, model.language());
        ui.fill(page, 0.0, Theme::WHITE);
        figures.into_iter().for_each(|figure| draw(&mut ui, figure));
        let shapes = ui.finish().shapes;
        png(page, &shapes, self.fonts)
    }
}

fn png(area: Rect, shapes: &[Shape], fonts: &mut Fonts) -> Bytes {
    let mut painter = Painter::default();
    painter.paint(((area.w * SCALE) as u32, (area.h * SCALE) as u32), shapes, fonts);
    Ok(painter.png()?)
}

/// The user's own words under a diagram, which may need a font.
pub fn caption(document: &Document) -> String {
    let facts = [Info::Black, Info::White, Info::Title, Info::Event, Info::Date];
    facts.map(|info| document.tree().info(info)).concat() + "●○"
}

fn draw(ui: &mut Ui, figure: Figure) {
    let shade = |ink| Rgba::hex(if ink == Colour::Black { 0 } else { 0xffffff });
    match figure {
        Figure::Line { from, to, width, ink } => ui.line(from, to, width, shade(ink)),
        Figure::Disc { centre, radius, ink } => ui.disc(centre, radius, shade(ink)),
        Figure::Ring { centre, radius, width, ink } => {
            ui.ring(centre, radius + width / 2.0, width, shade(ink));
        }
        Figure::Text { centre, size, ink, text } => {
            let style = ui.body().size(size).colour(shade(ink)).centred();
            let width = ui.width(&text, style) + 1.0;
            ui.text(Rect::around(centre, width, 0.0), &text, style);
        }
    }
}
