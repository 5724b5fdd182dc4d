//! How a puzzle is chosen: by its rule, its kind, its grade and its number.

use super::{Puzzles, book::GRADES};
use crate::{
    action::{Action, PuzzleAction, Shelf},
    draw::Rect,
    language::{say, texts},
    model::Progress,
    ui::{Button, GAP, Icon, PHONE_ROW, RADIUS, Ui},
};

const COLUMNS: usize = 6;
/// On a desktop: the height of a row of choices, and the space between controls.
const ROW: f32 = 30.0;
const SPACE: f32 = 4.0;
const GRADE_NAMES: [&str; GRADES as usize] = ["I", "II", "III", "IV", "V"];

impl Puzzles {
    pub(super) fn view_shelves(&self, ui: &mut Ui, area: &mut Rect, progress: &Progress) {
        let (language, puzzle, is_phone) = (ui.language, self.puzzle(), ui.is_phone());
        let mut row = || match is_phone {
            true => area.cut_top(PHONE_ROW),
            false => Rect { h: ROW, ..area.cut_top(ROW + SPACE) },
        };
        let grade = if let Shelf::Attack(grade) = puzzle.shelf { Some(grade) } else { None };
        let kinds = [
            (ui.say(texts::puzzles_lessons), Shelf::Lessons),
            (ui.say(texts::puzzles_attack), Shelf::Attack(grade.unwrap_or(1))),
            (ui.say(texts::puzzles_defence), Shelf::Defence),
            (ui.say(texts::puzzles_mine), Shelf::Own),
        ];
        let chosen = kinds.iter().position(|kind| kind.1 == puzzle.shelf);
        let action = |shelf| Action::from(PuzzleAction::Shelf(shelf));
        let mut kinds = kinds.map(|(name, shelf)| (name, action(shelf)));
        if grade.is_some() {
            // Each control needs an action of its own, and the grade has that one.
            kinds[1].1 = PuzzleAction::Leap(0).into();
        }
        ui.stepper(
            row(),
            ui.say(texts::common_rule),
            language.rule(puzzle.rule()),
            PuzzleAction::Rule,
        );
        ui.segments(row(), &kinds, chosen);
        if let Some(grade) = grade {
            let grades: Vec<_> = (1..)
                .zip(GRADE_NAMES)
                .map(|(it, name)| (name, action(Shelf::Attack(it))))
                .collect();
            ui.segments(row(), &grades, Some(usize::from(grade) - 1));
        }
        let all = self.book.len();
        let solved = (0..all).filter(|&index| self.is_solved(index, progress)).count();
        let tally = say!(language, puzzles_of_solved, solved, all);
        let line = if is_phone { area.cut_top(24.0) } else { area.cut_bottom(16.0) };
        self.view_numbers(ui, area, progress);
        ui.text(line.inset(GAP / 2.0, 0.0), &tally, ui.caption().right());
    }

    /// The puzzles of the shelf. Where a desktop has no room for all, two arrows turn the page.
    fn view_numbers(&self, ui: &mut Ui, area: &mut Rect, progress: &Progress) {
        let members = self.on_shelf(self.puzzle().rule(), self.puzzle().shelf);
        let (columns, rows, pitch, gap) = if ui.is_phone() {
            let columns = ((area.w / PHONE_ROW) as usize).max(1);
            (columns, members.len().div_ceil(columns), PHONE_ROW, 0.0)
        } else {
            let rows = ((area.h / ROW) as usize).clamp(1, members.len().div_ceil(COLUMNS));
            (COLUMNS, rows, (area.h / rows as f32).min(area.w / COLUMNS as f32), SPACE)
        };
        let (grid, room) = (area.cut_top(rows as f32 * pitch), rows * columns);
        let cell = |place: usize| {
            let row = Rect { h: pitch - gap, ..grid }.moved(0.0, pitch * (place / columns) as f32);
            row.column(place % columns, columns, gap)
        };
        let page = if members.len() > room { room - 2 } else { room };
        let first = members.partition_point(|&index| index < self.current) / page * page;
        for (place, &index) in members.iter().enumerate().skip(first).take(page) {
            self.view_number(ui, cell(place - first), place + 1, index, progress);
        }
        if page < room {
            let leap =
                |label, by: isize| Button::new(label, PuzzleAction::Leap(by * page as isize));
            let back = leap(ui.say(texts::common_previous_page), -1).icon(Icon::Previous);
            let on = leap(ui.say(texts::common_next_page), 1).icon(Icon::Next);
            ui.button(cell(page), back.quiet().enabled(first > 0));
            ui.button(cell(page + 1), on.quiet().enabled(first + page < members.len()));
        }
    }

    fn view_number(
        &self,
        ui: &mut Ui,
        cell: Rect,
        number: usize,
        index: usize,
        progress: &Progress,
    ) {
        let (theme, number) = (ui.theme, number.to_string());
        let hovered = ui.control(cell, &number, PuzzleAction::Choose(index));
        let (face, ink) = match self.is_solved(index, progress) {
            _ if index == self.current => (theme.accent, theme.on_accent),
            true => (theme.panel.towards(theme.accent, 0.18), theme.accent),
            false => (theme.well, theme.ink),
        };
        ui.fill(ui.face(cell), RADIUS, ui.hovered(face, hovered));
        if self.is_solved(index, progress) {
            ui.icon(Icon::Tick, cell.centre(), ink);
        } else {
            ui.text(cell, &number, ui.body().colour(ink).centred());
        }
    }
}
