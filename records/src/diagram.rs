//! A plain, numbered diagram for print: its figures, and those as SVG.

use std::fmt;

use stackstone_engine::{Colour, Game, Point};

use crate::{
    error::Error,
    tree::{Info, Mark, NodeId, Tree},
};

/// From one line to the next. Every other length is in the same units.
const PITCH: f32 = 40.0;
/// From the outer lines to the edge, with room for the coordinates.
const MARGIN: f32 = 56.0;
const STONE_RADIUS: f32 = 19.0;
const CAPTION_LINE: f32 = 26.0;
/// More characters than these do not fit a point.
const LONGEST_LABEL: usize = 5;

type Xy = (f32, f32);

/// A position in black on white: each move with its number, set-up stones without, and the node's
/// labels and marks. The players, the event and the passes stand below it. It prints as SVG.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The width and the height.
    pub size: Xy,
    /// What to draw on white, in order.
    pub figures: Vec<Figure>,
}

/// One stroke of a [`Diagram`].
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Figure {
    /// A line with round ends.
    Line { from: Xy, to: Xy, width: f32, ink: Colour },
    /// A filled circle.
    Disc { centre: Xy, radius: f32, ink: Colour },
    /// A line along a circle.
    Ring { centre: Xy, radius: f32, width: f32, ink: Colour },
    /// Text around a centre, in a font of this size.
    Text { centre: Xy, size: f32, ink: Colour, text: String },
}

/// The points that have a dot on a board of this size.
pub fn star_points(size: u8) -> impl Iterator<Item = Point> {
    let near = if size >= 13 { 3 } else { 2 };
    let corners = [near, size - 1 - near].map(|x| [(x, near), (x, size - 1 - near)]);
    let corners = corners.into_iter().flatten().filter(move |_| size >= 8);
    let stars = corners.chain((size % 2 == 1).then_some((size / 2, size / 2)));
    stars.filter_map(|(column, row)| Point::new(column, row))
}

impl Tree {
    /// The [`Diagram`] of a node, as SVG.
    ///
    /// # Errors
    /// As [`game`](Self::game).
    pub fn to_svg(&self, node: NodeId) -> Result<String, Error> {
        Ok(Diagram::new(self, node, "pass")?.to_string())
    }
}

impl Diagram {
    /// The position at a node. `pass` is the caption's word for one.
    ///
    /// # Errors
    /// As [`Tree::game`].
    pub fn new(tree: &Tree, node: NodeId, pass: &str) -> Result<Self, Error> {
        let (game, labels, marks) = (tree.game(node)?, tree.labels(node), tree.marks(node));
        let side = 2.0 * MARGIN + f32::from(tree.size() - 1) * PITCH;
        let mut diagram = Self { size: (side, side), figures: Vec::new() };
        diagram.board(tree.size());
        for point in game.position().points() {
            let label = labels.iter().find(|(at, _)| *at == point);
            let label = label.map(|(_, text)| text.chars().take(LONGEST_LABEL).collect());
            let number = game.moves().position(|at| at == Some(point)).map(|index| index + 1);
            let mark = marks.iter().find(|(at, _)| *at == point).map(|&(_, mark)| mark);
            let text = label.or(number.map(|number| number.to_string()));
            diagram.point(centre(point, tree.size()), game.position().stone(point), text, mark);
        }
        for line in caption(tree, &game, pass) {
            diagram.text((side / 2.0, diagram.size.1), line, (17.0, side - PITCH), Colour::Black);
            diagram.size.1 += CAPTION_LINE;
        }
        Ok(diagram)
    }

    fn board(&mut self, size: u8) {
        /// From the edge to the middle of a coordinate.
        const INSET: f32 = 22.0;
        let (ink, side, font) = (Colour::Black, self.size.0, (15.0, PITCH));
        for index in 0..size {
            let along = MARGIN + f32::from(index) * PITCH;
            let width = if index == 0 || index == size - 1 { 2.0 } else { 1.0 };
            let (near, far) = (MARGIN, side - MARGIN);
            self.figures.push(Figure::Line { from: (near, along), to: (far, along), width, ink });
            self.figures.push(Figure::Line { from: (along, near), to: (along, far), width, ink });
            self.text((along, side - INSET), char::from(b'A' + index).into(), font, ink);
            self.text((INSET, along), (size - index).to_string(), font, ink);
        }
        let star = |point| Figure::Disc { centre: centre(point, size), radius: 3.5, ink };
        self.figures.extend(star_points(size).map(star));
    }

    /// A label takes the place of a number, and a mark goes around either.
    fn point(
        &mut self,
        centre: Xy,
        stone: Option<Colour>,
        text: Option<String>,
        mark: Option<Mark>,
    ) {
        let (paper, radius) = (stone.unwrap_or(Colour::White), STONE_RADIUS);
        if stone.is_some() || text.is_some() {
            self.figures.push(Figure::Disc { centre, radius, ink: paper });
        }
        if stone.is_some() {
            self.figures.push(Figure::Ring { centre, radius, width: 1.5, ink: Colour::Black });
        }
        let (ink, width) = (paper.opponent(), 2.0);
        let corners = [(-12.0, -12.0), (12.0, -12.0), (12.0, 12.0), (-12.0, 12.0)];
        let around = |corners: &[Xy]| -> Vec<(Xy, Xy)> {
            corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)).collect()
        };
        let strokes = match mark {
            None => Vec::new(),
            Some(Mark::Circle) => {
                self.figures.push(Figure::Ring { centre, radius: 14.0, width, ink });
                Vec::new()
            }
            Some(Mark::Square) => around(&corners),
            Some(Mark::Triangle) => around(&[(0.0, -17.0), (15.0, 9.0), (-15.0, 9.0)]),
            Some(Mark::Cross) => {
                // It leaves the middle free for a number.
                let free = if text.is_some() { 0.625 } else { 0.0 };
                corners.map(|(x, y)| ((x, y), (x * free, y * free))).into()
            }
        };
        let at = |(x, y): Xy| (centre.0 + x, centre.1 + y);
        let line = |(from, to)| Figure::Line { from: at(from), to: at(to), width, ink };
        self.figures.extend(strokes.into_iter().map(line));
        let room = if mark.is_some() { (14.0, radius) } else { (19.0, 2.0 * radius - 8.0) };
        text.into_iter().for_each(|text| self.text(centre, text, room, ink));
    }

    /// Text of at most this size, made smaller where it would be wider than this.
    fn text(&mut self, centre: Xy, text: String, (most, width): (f32, f32), ink: Colour) {
        // In shares of the font's size. Hanzi and their like are square.
        let length: f32 = text.chars().map(|c| if c < '\u{2000}' { 0.6 } else { 1.0 }).sum();
        let size = (width / length).floor().clamp(1.0, most);
        self.figures.push(Figure::Text { centre, size, ink, text });
    }
}

fn centre(point: Point, size: u8) -> Xy {
    (MARGIN + f32::from(point.column()) * PITCH, MARGIN + f32::from(size - 1 - point.row()) * PITCH)
}

fn caption(tree: &Tree, game: &Game, pass: &str) -> impl Iterator<Item = String> + use<> {
    let fact = |info| Some(tree.info(info)).filter(|it| !it.is_empty());
    let player = |(sign, info)| fact(info).map(|name| format!("{sign} {name}"));
    let passes = (1..).zip(game.moves()).filter(|(_, point)| point.is_none());
    let lines: [Vec<String>; 3] = [
        [('●', Info::Black), ('○', Info::White)].into_iter().filter_map(player).collect(),
        [Info::Title, Info::Event, Info::Date].into_iter().filter_map(fact).collect(),
        passes.map(|(number, _)| format!("{number}: {pass}")).collect(),
    ];
    lines.into_iter().filter(|parts| !parts.is_empty()).map(|parts| parts.join(", "))
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.size;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">"#
        )?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        self.figures.iter().try_for_each(|figure| writeln!(f, "{}", svg(figure)))?;
        writeln!(f, "</svg>")
    }
}

fn svg(figure: &Figure) -> String {
    let name = |ink: &Colour| if *ink == Colour::Black { "black" } else { "white" };
    let stroke =
        |ink, width| format!(r#"fill="none" stroke="{}" stroke-width="{width}""#, name(ink));
    match figure {
        Figure::Line { from, to, width, ink } => {
            format!(
                r#"<path d="M{} {}L{} {}" {}/>"#,
                from.0,
                from.1,
                to.0,
                to.1,
                stroke(ink, width)
            )
        }
        Figure::Disc { centre: (x, y), radius, ink } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, name(ink))
        }
        Figure::Ring { centre: (x, y), radius, width, ink } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, stroke(ink, width))
        }
        Figure::Text { centre: (x, y), size, ink, text } => {
            // Not every program that opens SVG knows `dominant-baseline`.
            let baseline = (y + size * 0.36).round();
            // XML has no such characters.
            let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{}">{text}</text>"#,
                name(ink)
            )
        }
    }
}
