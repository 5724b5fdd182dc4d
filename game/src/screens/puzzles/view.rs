//! How the puzzles look.

use super::{Phase, Puzzles, book::GRADES};
use crate::{
    action::{Action, PuzzleAction},
    draw::{Rect, Rgba},
    language::say,
    model::{Model, Progress},
    screens::{parts, position::draw_game},
    ui::{Button, GAP, Icon, PHONE_ROW, RADIUS, Ui},
};

const COLUMNS: usize = 6;

impl Puzzles {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let board = draw_game(ui, table, &self.game, &model.settings);
        self.hint.draw(ui, &board, self.game.position());
        match self.phase() {
            Phase::Solved => ui.focus_first(PuzzleAction::Next),
            Phase::Lost => ui.focus_first(PuzzleAction::Restart),
            _ => board.invite(
                ui,
                self.game.position(),
                self.is_users_turn().then(|| self.game.position().to_move()),
            ),
        }

        let (headline, ink, detail) = self.status(ui);
        let next = Button::new(ui.say("Next puzzle", "下一题"), PuzzleAction::Next)
            .in_bar_as(Icon::Onward, ui.say("Next", "下一题"));
        let next = if self.phase() == Phase::Solved { next.primary() } else { next };
        let [undo, restart, hint] = [
            Button::new(ui.say("Undo", "悔棋"), Action::Undo)
                .in_bar(Icon::Undo)
                .enabled(self.ply() > 0),
            Button::new(ui.say("Restart", "重来"), PuzzleAction::Restart)
                .in_bar(Icon::Again)
                .enabled(self.ply() > 0),
            Button::new(ui.say("Hint", "提示"), Action::Hint)
                .in_bar(Icon::Bulb)
                .enabled(self.is_users_turn()),
        ];
        if ui.is_phone() {
            return ui.panel(panel, [undo, restart, hint, next], |ui, area| {
                parts::status(ui, area, (&headline, ink), &detail, 3);
                self.view_book(ui, area, &model.progress);
            });
        }
        parts::status(ui, &mut panel, (&headline, ink), &detail, 3);
        ui.buttons(&mut panel, [next]);
        ui.buttons(&mut panel, [undo, restart, hint]);
        self.view_book(ui, &mut panel, &model.progress);
    }

    fn status(&self, ui: &Ui) -> (String, Rgba, String) {
        let (language, theme, puzzle) = (ui.language, ui.theme, self.puzzle());
        let (side, plies) = (language.colour(puzzle.position.to_move()), puzzle.win_in);
        let task = say!(language, "{side} to play and win", "{side}先行取胜");
        let pick = |english, chinese| language.pick(english, chinese).to_string();
        let (headline, ink, detail) = match self.phase() {
            Phase::Attacking if self.ply() == 0 => {
                let moves = language.win_length(plies as i32);
                let length = say!(
                    language,
                    "It can be done in {moves}, by threats that must be answered.",
                    "用对方必须应对的先手，{moves}即可取胜。"
                );
                (task, theme.ink, length)
            }
            Phase::Attacking => (
                pick("Good. Keep going", "很好，继续"),
                theme.ink,
                pick("The win is still there.", "仍然是必胜。"),
            ),
            Phase::Defending | Phase::Checking => (task, theme.ink, pick("Thinking...", "思考中…")),
            Phase::Astray { .. } if self.ply() == 0 => (
                pick("No win in sight", "看不到胜机"),
                theme.warning,
                pick("No forced win was found from here.", "从这里没有找到必胜。"),
            ),
            Phase::Astray { certain: true } => (
                pick("The win has slipped", "错失胜机"),
                theme.warning,
                pick(
                    "No forced win is left. Undo, and try another move.",
                    "对方这样防守后已无必胜。请悔棋再试。",
                ),
            ),
            Phase::Astray { certain: false } => (
                pick("No win in sight", "看不到胜机"),
                theme.warning,
                pick(
                    "No forced win was found. Undo, or play on to prove one.",
                    "对方这样防守后未找到必胜。可以悔棋，也可以继续证明。",
                ),
            ),
            Phase::Solved => {
                (pick("Solved!", "解开了！"), theme.accent, pick("Well played.", "下得好。"))
            }
            Phase::Lost => (
                pick("Not this time", "这次没有成功"),
                theme.danger,
                pick("Undo, or restart the puzzle.", "请悔棋或重来。"),
            ),
        };
        let usual = format!("{}\n{detail}", parts::rule_and_size(language, &puzzle.position));
        (headline, ink, self.hint.in_words(language, self.game.position()).unwrap_or(usual))
    }

    /// The grades, this grade's puzzles, and how many are solved.
    fn view_book(&self, ui: &mut Ui, area: &mut Rect, progress: &Progress) {
        let (theme, grade) = (ui.theme, self.puzzle().grade);
        let (solved, all) = (
            (0..self.book.len()).filter(|&index| self.is_solved(index, progress)).count(),
            self.book.len(),
        );
        let heading = area.cut_top(24.0).inset(if ui.is_phone() { GAP / 2.0 } else { 0.0 }, 0.0);
        ui.text(heading, ui.say("Grade", "难度"), ui.caption());
        ui.text(
            heading,
            &say!(ui.language, "{solved} of {all} solved", "已解 {solved} / {all} 题"),
            ui.caption().right(),
        );
        let names: Vec<_> = (1..=GRADES)
            .map(|grade| {
                (
                    ["I", "II", "III", "IV", "V"][usize::from(grade - 1)],
                    PuzzleAction::Grade(grade).into(),
                )
            })
            .collect();
        let (grades, below, gap) =
            if ui.is_phone() { (PHONE_ROW, 0.0, 0.0) } else { (34.0, GAP + 2.0, 5.0) };
        ui.segments(area.cut_top(grades), &names, usize::from(grade).checked_sub(1));
        area.cut_top(below);

        let members = self.of_grade(grade);
        let columns = if ui.is_phone() { ((area.w / PHONE_ROW) as usize).max(1) } else { COLUMNS };
        let rows = members.len().div_ceil(columns) as f32;
        let pitch =
            if ui.is_phone() { PHONE_ROW } else { (area.h / rows).min(area.w / columns as f32) };
        let grid = area.cut_top(rows * pitch);
        for (place, &index) in members.iter().enumerate() {
            let row = Rect { h: pitch - gap, ..grid }.moved(0.0, pitch * (place / columns) as f32);
            let (cell, number) =
                (row.column(place % columns, columns, gap), (place + 1).to_string());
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
}
