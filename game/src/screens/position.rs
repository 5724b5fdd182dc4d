//! A game on the board: the last move or all their numbers, fouls, threats and the winning line.

use stackstone_engine::{Colour, Game, OpeningStage, Outcome, Point, Position, Threat};
use stackstone_records::{Move, NodeId};

use super::rows::{Row, rows};
use crate::{
    draw::Rect,
    language::say,
    model::{Document, Model, Settings},
    ui::{Board, Notes, Theme, Ui},
};

/// The document's board, with the offers of move 5, the variations that branch there and the notes.
pub fn draw_document(ui: &mut Ui, area: Rect, model: &Model) -> Board {
    let document = model.document();
    let board = draw_game(ui, area, document.game(), &model.settings);
    let opening = document.opening().map(|state| &state.opening);
    for point in
        opening.into_iter().filter(|it| it.stage() != OpeningStage::Over).flat_map(|it| it.offers())
    {
        board.stone(ui, point, Colour::Black, 0.55);
        board.ring(ui, point, Theme::MARK_BLUE);
    }
    let notes = Notes::at(document.tree(), document.cursor());
    board.notes(ui, document.position(), &notes);
    for (child, point, colour) in variations(document) {
        let (centre, width) = (board.centre(point), board.cell * 0.06);
        let is_listed = document.line().get(document.ply() + 1) == Some(&child);
        let shade = if colour == Colour::Black { Theme::BLACK } else { Theme::WHITE };
        if notes.covers(point) {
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
    board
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
    let position = game.position();
    let board = Board::draw(ui, area, position);
    match game.outcome() {
        Some(Outcome::Five(_, row)) => {
            let ends = [row.points().next(), row.points().last()];
            if let [Some(from), Some(to)] = ends.map(|end| end.map(|point| board.centre(point)))
                && !settings.move_numbers
            {
                ui.line(from, to, board.cell * 0.09, Theme::MARK_RED);
            }
            row.points().for_each(|point| board.ring(ui, point, Theme::MARK_RED));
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
