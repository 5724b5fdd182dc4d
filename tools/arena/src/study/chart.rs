//! The picture of strength against memory, as SVG.

use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::duel::Share;
use crate::Result;

const PIXELS: (u32, u32) = (720, 360);
const PAPER: RGBColor = RGBColor(251, 249, 244);
const GRID: RGBColor = RGBColor(226, 220, 208);
const INK: RGBColor = RGBColor(42, 38, 34);
const ORIGINAL: RGBColor = RGBColor(187, 58, 43);
const PROFILES: [RGBColor; 4] =
    [RGBColor(176, 108, 0), RGBColor(128, 78, 160), RGBColor(31, 111, 92), RGBColor(52, 101, 164)];
/// The axis of memory counts powers of two from this one.
const LEAST_POWER: f64 = 12.0;

pub struct Mark {
    pub profile: &'static str,
    pub has_table: bool,
    pub bytes: f64,
    pub share: Share,
}

pub fn size(bytes: f64) -> String {
    let (kib, tenths) = (bytes / 1024.0, |amount: f64| (amount * 10.0).round() / 10.0);
    match kib {
        0.0 => "none".into(),
        ..1024.0 => format!("{} KiB", tenths(kib)),
        _ => format!("{} MiB", tenths(kib / 1024.0)),
    }
}

/// `marks` come profile by profile. `tree` is the original's heap for a search of `nodes`.
pub fn draw(marks: &[Mark], tree: f64, nodes: u64) -> Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, PIXELS).into_drawing_area();
    page.fill(&PAPER)?;
    let most = marks.iter().map(|mark| mark.bytes).fold(tree, f64::max).log2() + 1.0;
    let font = |colour: &RGBColor| ("sans-serif", 17).into_font().color(colour);
    let mut chart = ChartBuilder::on(&page)
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(62)
        .build_cartesian_2d(LEAST_POWER..most, 0.0..100.0)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(font(&INK))
        .x_label_formatter(&|power| size(power.exp2()))
        .y_label_formatter(&|share| format!("{share}%"))
        .y_labels(6)
        .x_desc(format!("Memory of the engine and its table, at {nodes} nodes a move"))
        .y_desc("Score against small")
        .draw()?;

    let place = |mark: &Mark| (mark.bytes.log2(), mark.share.mean);
    for (marks, colour) in marks.chunk_by(|a, b| a.profile == b.profile).zip(PROFILES) {
        chart.draw_series(LineSeries::new(marks.iter().map(place), colour.stroke_width(2)))?;
        for mark in marks {
            let ((x, y), error) = (place(mark), mark.share.error);
            let face = if mark.has_table { colour } else { PAPER };
            chart.draw_series([PathElement::new([(x, y - error), (x, y + error)], colour)])?;
            let disc = [face.filled(), colour.stroke_width(2)];
            chart.draw_series(disc.map(|style| Circle::new((x, y), 4, style)))?;
        }
        let name = |mark: &Mark| {
            let style = font(&colour).pos(Pos::new(HPos::Right, VPos::Bottom));
            EmptyElement::at(place(mark)) + Text::new(mark.profile, (-6, -6), style)
        };
        chart.draw_series(marks.last().map(name))?;
    }

    let (x, leftwards) = (tree.log2(), Pos::new(HPos::Right, VPos::Bottom));
    chart.draw_series(DashedLineSeries::new([(x, 0.0), (x, 100.0)], 6, 4, ORIGINAL.into()))?;
    let heap = format!("The original's heap for as many nodes: {}", size(tree));
    let notes = [("A hollow mark has no table".into(), 12.0, INK), (heap, 3.0, ORIGINAL)];
    let note = |(text, y, colour)| Text::new(text, (x - 0.2, y), font(&colour).pos(leftwards));
    chart.draw_series(notes.map(note))?;
    page.present()?;
    drop((chart, page));
    Ok(svg)
}
