//! A plain, numbered diagram for print, as SVG.

use std::fmt::{self, Write};

use stackstone_engine::{Colour, Game, Point};

use crate::{
    error::Error,
    tree::{Info, Mark, NodeId, Tree, turns},
};

/// From one line to the next. Every other length is in the same units.
const PITCH: i32 = 40;
/// From the outer lines to the edge, with room for the coordinates.
const MARGIN: i32 = 56;
const STONE_RADIUS: i32 = 19;
const CAPTION_LINE: i32 = 26;
const CAPTION_FONT: i32 = 17;
/// More characters than these do not fit a point.
const LONGEST_LABEL: usize = 5;

impl Tree {
    /// The position at a node as a diagram in black on white: each move with its number, set-up
    /// stones without, and the node's labels and marks. The players, the event and the passes stand
    /// below it.
    ///
    /// # Errors
    /// As [`game`](Self::game).
    pub fn to_svg(&self, node: NodeId) -> Result<String, Error> {
        let (labels, marks) = (self.labels(node), self.marks(node));
        let game = self.game(node)?;
        let caption = caption(self, &game);
        Ok(Diagram { game, labels, marks, caption }.to_string())
    }
}

fn caption(tree: &Tree, game: &Game) -> Vec<String> {
    let joined = |parts: Vec<String>| {
        parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ")
    };
    let player = |sign, info| match tree.info(info) {
        name if name.is_empty() => name,
        name => format!("{sign} {name}"),
    };
    let passes = turns(game).zip(1..).filter(|(played, _)| played.point.is_none());
    let lines = [
        vec![player('●', Info::Black), player('○', Info::White)],
        [Info::Title, Info::Event, Info::Date].map(|info| tree.info(info)).into(),
        passes.map(|(_, number)| format!("{number}: pass")).collect(),
    ];
    lines.into_iter().map(joined).filter(|line| !line.is_empty()).collect()
}

struct Diagram {
    game: Game,
    labels: Vec<(Point, String)>,
    marks: Vec<(Point, Mark)>,
    caption: Vec<String>,
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = 2 * MARGIN + self.last() * PITCH;
        let height = width + self.caption.len() as i32 * CAPTION_LINE;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        self.write_board(f)?;
        self.game.position().points().try_for_each(|point| self.write_point(f, point))?;
        for (line, y) in self.caption.iter().zip((width..).step_by(CAPTION_LINE as usize)) {
            let font = fitting_font(line, width - PITCH, CAPTION_FONT);
            write_text(f, (width / 2, y), font, "black", line)?;
        }
        writeln!(f, "</svg>")
    }
}

impl Diagram {
    /// The index of the last row and column.
    fn last(&self) -> i32 {
        i32::from(self.game.position().size()) - 1
    }

    fn write_board(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COORDINATE_FONT: i32 = 15;
        /// From the edge to the middle of a coordinate.
        const INSET: i32 = 22;
        /// The star points lie on the fourth lines.
        const STAR: i32 = 3;
        let (last, side) = (self.last(), self.last() * PITCH);
        let at = |index: i32| MARGIN + index * PITCH;
        f.write_str(r#"<path stroke="black" d=""#)?;
        (1..last)
            .map(at)
            .try_for_each(|at| write!(f, "M{MARGIN} {at}h{side}M{at} {MARGIN}v{side}"))?;
        writeln!(f, r#""/>"#)?;
        writeln!(
            f,
            r#"<rect x="{MARGIN}" y="{MARGIN}" width="{side}" height="{side}" fill="none" stroke="black" stroke-width="2"/>"#
        )?;
        let corners = [STAR, last - STAR].map(|x| [(x, STAR), (x, last - STAR)]).concat();
        let centre = (last % 2 == 0).then_some((last / 2, last / 2));
        for (x, y) in corners.into_iter().filter(|_| last >= 4 * STAR).chain(centre) {
            writeln!(f, r#"<circle cx="{}" cy="{}" r="3.5"/>"#, at(x), at(y))?;
        }
        for (index, letter) in (0..=last).zip('A'..) {
            let bottom = (at(index), 2 * MARGIN + side - INSET);
            write_text(f, bottom, COORDINATE_FONT, "black", &letter.to_string())?;
            let row = (last + 1 - index).to_string();
            write_text(f, (INSET, at(index)), COORDINATE_FONT, "black", &row)?;
        }
        Ok(())
    }

    /// A label takes the place of a number, and a mark goes around either.
    fn write_point(&self, f: &mut fmt::Formatter<'_>, point: Point) -> fmt::Result {
        const FONT: i32 = 19;
        let x = MARGIN + i32::from(point.column()) * PITCH;
        let y = MARGIN + (self.last() - i32::from(point.row())) * PITCH;
        let stone = self.game.position().stone(point);
        let label = self.labels.iter().find(|(at, _)| *at == point);
        let label = label.map(|(_, text)| text.chars().take(LONGEST_LABEL).collect::<String>());
        let number = || self.game.moves().position(|at| at == Some(point)).map(|index| index + 1);
        let text = label.or_else(|| Some(number()?.to_string()));
        let mark = self.marks.iter().find(|(at, _)| *at == point).map(|&(_, mark)| mark);
        let (paper, ink) =
            if stone == Some(Colour::Black) { ("black", "white") } else { ("white", "black") };
        if stone.is_some() || text.is_some() {
            let edge = if stone.is_some() { r#" stroke="black" stroke-width="1.5""# } else { "" };
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}" fill="{paper}"{edge}/>"#)?;
        }
        if let Some(mark) = mark {
            let shape = match mark {
                Mark::Circle => "m-14 0a14 14 0 0 0 28 0a14 14 0 0 0-28 0",
                Mark::Square => "m-12-12h24v24h-24z",
                Mark::Triangle => "m0-17l15 26h-30z",
                // It leaves the middle free for a number.
                Mark::Cross if text.is_some() => "m-13-13l5 5m16 0l5-5m0 26l-5-5m-16 0l-5 5",
                Mark::Cross => "m-10-10l20 20m0-20l-20 20",
            };
            writeln!(
                f,
                r#"<path d="M{x} {y}{shape}" fill="none" stroke="{ink}" stroke-width="2"/>"#
            )?;
        }
        let room = if mark.is_some() { STONE_RADIUS } else { 2 * STONE_RADIUS - 8 };
        let most = if mark.is_some() { FONT * 3 / 4 } else { FONT };
        text.map_or(Ok(()), |it| write_text(f, (x, y), fitting_font(&it, room, most), ink, &it))
    }
}

/// The largest font, up to `most`, in which text fits a width.
fn fitting_font(text: &str, width: i32, most: i32) -> i32 {
    // In tenths of the font's size. Hanzi and their like are square.
    let tenths: i32 = text.chars().map(|c| if c < '\u{2000}' { 6 } else { 10 }).sum();
    (10 * width / tenths.max(1)).clamp(1, most)
}

/// Text around a centre.
fn write_text(
    f: &mut fmt::Formatter<'_>,
    (x, y): (i32, i32),
    font: i32,
    colour: &str,
    text: &str,
) -> fmt::Result {
    // Not every program that opens SVG knows `dominant-baseline`.
    let baseline = y + (font * 36 + 50) / 100;
    write!(f, r#"<text x="{x}" y="{baseline}" font-size="{font}" fill="{colour}">"#)?;
    text.chars().try_for_each(|c| match c {
        '<' => f.write_str("&lt;"),
        '>' => f.write_str("&gt;"),
        '&' => f.write_str("&amp;"),
        // XML has no such characters.
        '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
        _ => f.write_char(c),
    })?;
    writeln!(f, "</text>")
}
