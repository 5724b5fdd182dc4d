//! A game on the board: the last move or all their numbers, fouls, threats and the winning line.

use stackstone_engine::{Colour, Game, OpeningStage, Outcome, Point, Position, Threat};
use stackstone_records::{Move, NodeId};

use super::rows::{Row, rows};
use crate::{
    draw::{Rect, Rgba},
    language::say,
    model::{Document, Model, Settings},
    ui::{Board, Notes, Theme, Ui},
};

/// The colour of a win.
pub const GOLD: Rgba = Rgba::hex(0xffc93c);

/// The document's board, with the offers of move 5 and the notes. A winning row lies on `band`.
pub fn draw_line(ui: &mut Ui, area: Rect, model: &Model, band: Rgba) -> Board {
    let (document, board) = (model.document(), draw_stones(ui, area, model, band));
    board.notes(ui, document.position(), &Notes::at(document.tree(), document.cursor()), &[]);
    board
}

/// As [`draw_line`], without the notes.
pub fn draw_stones(ui: &mut Ui, area: Rect, model: &Model, band: Rgba) -> Board {
    let document = model.document();
    let board = draw_with_band(ui, area, document.game(), &model.settings, band);
    let opening = document.opening().map(|state| &state.opening);
    for point in
        opening.into_iter().filter(|it| it.stage() != OpeningStage::Over).flat_map(|it| it.offers())
    {
        board.stone(ui, point, Colour::Black, 0.55);
        board.ring(ui, point, Theme::MARK_BLUE);
    }
    board
}

/// As [`draw_line`], with the variations that branch there.
pub fn draw_document(ui: &mut Ui, area: Rect, model: &Model) -> Board {
    let board = draw_stones(ui, area, model, GOLD);
    draw_notes(ui, &board, model.document(), &[]);
    board
}

/// The notes and the variations. On the `covered` points they keep to the corners.
pub fn draw_notes(ui: &mut Ui, board: &Board, document: &Document, covered: &[Point]) {
    let notes = Notes::at(document.tree(), document.cursor());
    board.notes(ui, document.position(), &notes, covered);
    for (child, point, colour) in variations(document) {
        let (centre, width) = (board.centre(point), board.cell * 0.06);
        let is_listed = document.line().get(document.ply() + 1) == Some(&child);
        let shade = if colour == Colour::Black { Theme::BLACK } else { Theme::WHITE };
        if covered.contains(&point) {
            let corner = (centre.0 - board.cell * 0.38, centre.1 - board.cell * 0.4);
            ui.stone(corner, board.cell * 0.17, colour, 1.0);
            if is_listed {
                ui.ring(corner, board.cell * 0.22, width, Theme::MARK_GREEN);
            }
        } else if notes.covers(point) {
            ui.ring(
                centre,
                board.cell * 0.44,
                width,
                if is_listed { Theme::MARK_GREEN } else { shade },
            );
        } else {
            ui.stone(centre, board.cell * 0.24, colour, 0.9);
            if is_listed {
                ui.ring(centre, board.cell * 0.32, width, Theme::MARK_GREEN);
            }
        }
    }
}

/// The stones that may come next, if there is a choice or the list does not show them.
pub fn variations(document: &Document) -> Vec<(NodeId, Point, Colour)> {
    let (tree, position) = (document.tree(), document.position());
    let children = tree.children(document.cursor()).take(position.points().count());
    let stones = children.clone().filter_map(|child| {
        let Move { point, colour } = tree.move_at(child)?;
        Some((child, point.filter(|&it| position.stone(it).is_none())?, colour))
    });
    if children.count() > 1 || document.is_at_end() { stones.collect() } else { Vec::new() }
}

pub fn draw_game(ui: &mut Ui, area: Rect, game: &Game, settings: &Settings) -> Board {
    draw_with_band(ui, area, game, settings, GOLD)
}

fn draw_with_band(ui: &mut Ui, area: Rect, game: &Game, settings: &Settings, band: Rgba) -> Board {
    let position = game.position();
    let board = Board::draw(ui, area, position);
    match game.outcome() {
        Some(Outcome::Five(_, row)) => {
            draw_five(ui, &board, position, &Vec::from_iter(row.points()), band)
        }
        Some(Outcome::Foul(point, _)) => board.ring(ui, point, Theme::MARK_RED),
        Some(_) => {}
        None => {
            if settings.threats {
                draw_threats(ui, &board, position);
            }
            if position.to_move() == Colour::Black {
                draw_fouls(ui, &board, position);
            }
        }
    }
    let count = game.moves().len();
    for (number, point) in
        (1..).zip(game.moves()).filter_map(|(number, point)| Some((number, point?)))
    {
        let ink = position.stone(point).map_or(Theme::BLACK, Board::ink_on);
        if settings.move_numbers {
            board.label(ui, point, &number.to_string(), ink);
        }
        if number == count && settings.move_numbers {
            board.ring(ui, point, Theme::MARK_RED);
        } else if number == count {
            ui.disc(board.centre(point), board.cell * 0.13, Theme::MARK_RED);
        }
    }
    board
}

pub fn draw_fouls(ui: &mut Ui, board: &Board, position: &Position) {
    for (point, foul) in position.points().filter_map(|it| Some((it, position.foul(it)?))) {
        board.cross(ui, point, Theme::MARK_RED);
        board.name(ui, point, say!(ui.language, reader_foul, foul = ui.language.foul(foul)));
    }
}

/// Lays a band under the winning row, and lets the other stones fade a little.
fn draw_five(ui: &mut Ui, board: &Board, position: &Position, row: &[Point], band: Rgba) {
    let [from, to] = [row[0], row[row.len() - 1]].map(|point| board.centre(point));
    ui.line(from, to, board.cell * 1.45, band.faded(0.3));
    ui.line(from, to, board.cell * 1.2, band);
    let veil = ui.theme.timber.1.towards(ui.theme.timber.0, 0.4).faded(0.3);
    for (point, colour) in position.points().filter_map(|it| Some((it, position.stone(it)?))) {
        let is_near =
            |it: &Point| it.column().abs_diff(point.column()) + it.row().abs_diff(point.row()) <= 1;
        if row.iter().any(is_near) {
            board.stone(ui, point, colour, 1.0);
        }
        if !row.contains(&point) {
            ui.disc(board.centre(point), board.cell * 0.48, veil);
        }
    }
}

/// Joins the stones of each three and four, and numbers the points that make them a four or a five.
fn draw_threats(ui: &mut Ui, board: &Board, position: &Position) {
    let sides = [(Colour::Black, Theme::MARK_BLUE), (Colour::White, Theme::MARK_AMBER)];
    let sides = sides.map(|(colour, tint)| (colour, tint, rows(position, colour)));
    let urgent = |row: &&Row| row.makes != Threat::Four;
    for (_, tint, rows) in &sides {
        for row in rows {
            let width = board.cell * if urgent(&row) { 0.12 } else { 0.05 };
            ui.line(board.centre(row.ends[0]), board.centre(row.ends[1]), width, *tint);
        }
    }
    for point in position.points() {
        let here = sides.iter().filter_map(|(colour, tint, rows)| {
            let grows = rows.iter().any(|row| row.grows_at == point);
            Some((position.threat(point, *colour).filter(|_| grows)?, *tint))
        });
        let here: Vec<_> = here.collect();
        for (index, &(threat, tint)) in here.iter().enumerate() {
            let (x, y) = board.centre(point);
            let shift = (index as f32 - (here.len() - 1) as f32 / 2.0) * board.cell * 0.46;
            let centre = (x + shift, y);
            if threat == Threat::Four {
                ui.disc(centre, board.cell * 0.11, tint);
                continue;
            }
            ui.disc(centre, board.cell * 0.28, tint);
            let style = ui.body().size(board.cell * 0.4).bold().colour(Theme::WHITE).centred();
            let digit = if threat == Threat::Five { "5" } else { "4" };
            ui.text(Rect::around(centre, board.cell, 0.0), digit, style);
        }
    }
}
