//! A puzzle's board: the try and its verdict, the line, the rows that are spoken of, and hints.

use stackstone_engine::{Colour, Game, Point};

use super::{
    attempt::{Attempt, Phase},
    hints::{Clue, Stage},
    remark::Remark,
    verdict::{Ending, Finding, Verdict},
};
use crate::{
    action::{Action, PuzzleAction},
    draw::{Rect, Rgba},
    language::texts,
    model::Settings,
    screens::position::{draw_fouls, draw_game},
    ui::{Board, Theme, Ui},
};

/// Lighter than other green marks, since it lies on black stones too.
const OWN_ROWS: Rgba = Rgba::hex(0x27ab7a);

/// `user` is the side that the user plays.
pub fn draw(ui: &mut Ui, table: Rect, attempt: &Attempt, user: Colour, settings: &Settings) {
    let (game, position) = (attempt.game(), attempt.game().position());
    let board = match &attempt.phase {
        Phase::Over(verdict) => {
            // The game's own numbers, and its mark on the last move, would hide the line's.
            let plain = Settings { move_numbers: false, threats: false, ..settings.clone() };
            let board = draw_game(ui, table, &Game::from_position(position.clone()), &plain);
            draw_verdict(ui, &board, verdict, user);
            board
        }
        _ => draw_game(ui, table, game, settings),
    };
    // Black's fouls are White's weapons, so White sees them on its own turn.
    if position.to_move() == Colour::White && user == Colour::White && game.outcome().is_none() {
        draw_fouls(ui, &board, position);
    }
    if let (Phase::Open, turn) = (&attempt.phase, attempt.turn()) {
        match &turn.clue {
            Some(clue) => draw_clue(ui, &board, clue, user),
            None => turn.remarks.iter().take(1).for_each(|it| {
                draw_rows(ui, &board, it, user);
                draw_sign(
                    ui,
                    &board,
                    it.point,
                    turn.plan.is_some().then_some(true).filter(|_| !turn.is_detour),
                );
            }),
        }
    }
    if attempt.verdict().is_none() || attempt.takes_moves() {
        board.invite(ui, position, attempt.takes_moves().then_some(user));
    } else {
        ui.focus_first(if attempt.is_solved() { PuzzleAction::Next.into() } else { Action::Undo });
    }
}

fn tint(side: Colour, user: Colour) -> Rgba {
    if side == user { OWN_ROWS } else { Theme::MARK_AMBER }
}

fn draw_rows(ui: &mut Ui, board: &Board, remark: &Remark, user: Colour) {
    for &[from, to] in &remark.rows {
        ui.line(board.centre(from), board.centre(to), board.cell * 0.12, tint(remark.owner, user));
    }
}

fn draw_verdict(ui: &mut Ui, board: &Board, verdict: &Verdict, user: Colour) {
    let step = verdict.line.step();
    let spoken_of = verdict
        .findings
        .iter()
        .filter(|_| verdict.is_at_home())
        .filter_map(|it| if let Finding::Move(remark) = it { Some(remark) } else { None });
    // The five has its own line.
    if step.game.outcome().is_none() {
        draw_rows(ui, board, &step.remark, user);
        board.ring(ui, step.remark.point, tint(step.remark.side, user));
    }
    spoken_of.filter(|it| it.is_fork()).for_each(|it| draw_rows(ui, board, it, user));
    for step in verdict.line.so_far() {
        let Remark { side, point, .. } = step.remark;
        if let Some(number) = step.number.filter(|_| verdict.line.length() > Some(1)) {
            // A stone afresh, so that no line runs through its number.
            ui.stone(board.centre(point), board.cell * 0.34, side, 1.0);
            board.label(ui, point, &number.to_string(), Board::ink_on(side));
        }
    }
    let has_stone = step.game.position().stone(verdict.point) == Some(user);
    match verdict.ending {
        Ending::Wrong => {
            board.ring(ui, verdict.point, Theme::MARK_RED);
            draw_sign(ui, board, verdict.point, Some(false));
        }
        _ if step.is_threat => board.ring(ui, verdict.point, Theme::MARK_GREEN),
        Ending::Shown => {}
        _ => draw_sign(ui, board, verdict.point, has_stone.then_some(true)),
    }
}

/// A tick or a cross on a stone's shoulder.
fn draw_sign(ui: &mut Ui, board: &Board, point: Point, is_right: Option<bool>) {
    let Some(is_right) = is_right else { return };
    let (radius, (x, y)) = ((board.cell * 0.27).max(6.5), board.centre(point));
    let centre = (x + board.cell * 0.4, y - board.cell * 0.4);
    let (colour, name, strokes) = match is_right {
        true => (
            Theme::MARK_GREEN,
            texts::puzzles_point_right,
            [[(-0.45, 0.05), (-0.12, 0.38)], [(-0.12, 0.38), (0.45, -0.3)]],
        ),
        false => (
            Theme::MARK_RED,
            texts::puzzles_point_wrong,
            [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]],
        ),
    };
    ui.disc(centre, radius + 1.2, Theme::WHITE);
    ui.disc(centre, radius, colour);
    for ends in strokes {
        let [from, to] =
            ends.map(|(x, y): (f32, f32)| (centre.0 + x * radius, centre.1 + y * radius));
        ui.line(from, to, radius * 0.26, Theme::WHITE);
    }
    board.name(ui, point, ui.language.say(name));
}

fn draw_clue(ui: &mut Ui, board: &Board, clue: &Clue, user: Colour) {
    match clue.stage {
        Stage::Idea => {}
        Stage::Area => {
            let [from, to] = clue.area.map(|point| board.centre(point));
            let area = Rect::spanning(from, to).inset(-board.cell / 2.0, -board.cell / 2.0);
            ui.fill(area, board.cell * 0.3, Theme::MARK_GREEN.faded(0.16));
            ui.outline(area, board.cell * 0.3, (board.cell * 0.07).max(2.0), Theme::MARK_GREEN);
        }
        Stage::Move => {
            draw_rows(ui, board, &clue.remark, user);
            board.target(ui, clue.remark.point);
        }
    }
}
