//! How the puzzles look.

use super::{Puzzles, attempt::Phase, book::Task};
use crate::{
    action::{Action, PuzzleAction, Shelf},
    draw::{Rect, Rgba},
    language::{Language, say, texts, winners_moves},
    model::Model,
    screens::{explanation::has_four, parts, position::draw_game},
    ui::{Button, Icon, Ui},
};

impl Puzzles {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
        let attempt = &self.attempt;
        let board = draw_game(ui, table, &attempt.game, &model.settings);
        attempt.hint.draw(ui, &board, attempt.game.position());
        match attempt.phase() {
            Phase::Solved => ui.focus_first(PuzzleAction::Next),
            Phase::Lost(line) => {
                let winner = attempt.game.position().to_move();
                line.iter().for_each(|line| board.variation(ui, &line.moves, winner));
                ui.focus_first(PuzzleAction::Restart);
            }
            _ => board.invite(
                ui,
                attempt.game.position(),
                attempt.is_users_turn().then(|| attempt.game.position().to_move()),
            ),
        }

        let (headline, ink, detail) = self.status(ui);
        let next = Button::new(ui.say(texts::puzzles_next_puzzle), PuzzleAction::Next)
            .in_bar_as(Icon::Onward, ui.say(texts::puzzles_next));
        let next = if *attempt.phase() == Phase::Solved { next.primary() } else { next };
        let [undo, restart, hint] = [
            Button::new(ui.say(texts::common_undo), Action::Undo)
                .in_bar(Icon::Undo)
                .enabled(attempt.ply() > 0),
            Button::new(ui.say(texts::puzzles_restart), PuzzleAction::Restart)
                .in_bar(Icon::Again)
                .enabled(attempt.ply() > 0),
            Button::new(ui.say(texts::common_hint), Action::Hint)
                .in_bar(Icon::Bulb)
                .enabled(attempt.is_users_turn()),
        ];
        if ui.is_phone() {
            return ui.panel(panel, [undo, restart, hint, next], |ui, area| {
                parts::status(ui, area, (&headline, ink), &detail, 3);
                self.view_shelves(ui, area, &model.progress);
            });
        }
        let lines = ui.wrap(&detail, panel.w, ui.caption(), 4).len().max(3);
        parts::status(ui, &mut panel, (&headline, ink), &detail, lines as u8);
        ui.buttons(&mut panel, [next]);
        ui.buttons(&mut panel, [undo, restart, hint]);
        self.view_shelves(ui, &mut panel, &model.progress);
    }

    /// What the puzzle asks, and a sentence more.
    fn task(&self, language: Language) -> (String, String) {
        let (puzzle, to_move) = (self.puzzle(), self.puzzle().position.to_move());
        let [side, other] = [to_move, to_move.opponent()];
        let length = winners_moves(puzzle.win_in as i32);
        let win = say!(language, puzzles_play_win, side);
        let defend = say!(language, puzzles_to_defend, side);
        match (&puzzle.task, puzzle.shelf == Shelf::Own) {
            (Task::Lesson(lesson), _) => {
                [lesson.title, lesson.text].map(|it| language.say(it).into()).into()
            }
            (Task::Win, false) => (win, say!(language, puzzles_done_threats_must, length)),
            (Task::Win, true) => (win, say!(language, puzzles_game_missed_win, length)),
            (Task::Save(_), false) => {
                (defend, say!(language, puzzles_threatens_win_only, other, length))
            }
            (Task::Save(_), true) => {
                (defend, say!(language, puzzles_game_move_here, other, length))
            }
        }
    }

    fn status(&self, ui: &Ui) -> (String, Rgba, String) {
        let (language, theme, puzzle) = (ui.language, ui.theme, self.puzzle());
        let (attempt, (task, about)) = (&self.attempt, self.task(language));
        let say = |text| language.say(text).to_string();
        let position = attempt.game.position();
        let has_five_to_make = has_four(position, position.to_move());
        let (headline, ink, detail) = match attempt.phase() {
            Phase::Open if attempt.ply() == 0 => (task, theme.ink, about),
            Phase::Open if matches!(puzzle.task, Task::Save(_)) && has_five_to_make => {
                (task, theme.ink, say(texts::puzzles_four_cannot_stopped))
            }
            Phase::Open if matches!(puzzle.task, Task::Save(_)) => {
                (task, theme.ink, say(texts::puzzles_four_blocked_now))
            }
            Phase::Open => {
                (say(texts::puzzles_good_keep_going), theme.ink, say(texts::puzzles_win_still))
            }
            Phase::Replying | Phase::Checking | Phase::Testing => {
                (task, theme.ink, say(texts::common_thinking))
            }
            Phase::Astray { .. } if attempt.ply() == 0 => {
                (say(texts::puzzles_no_win_sight), theme.warning, say(texts::puzzles_no_forced_win))
            }
            Phase::Astray { certain: true } => {
                (say(texts::puzzles_win_slipped), theme.warning, say(texts::puzzles_no_win_threats))
            }
            Phase::Astray { certain: false } => (
                say(texts::puzzles_no_win_sight),
                theme.warning,
                say(texts::puzzles_no_forced_win_found),
            ),
            Phase::Solved => {
                (say(texts::puzzles_solved), theme.accent, say(texts::puzzles_well_played))
            }
            Phase::Lost(line) => {
                let other = attempt.game.position().to_move();
                let why = match line.as_ref().map(|line| winners_moves(line.plies())) {
                    Some(length) => {
                        say!(language, puzzles_wins_in, other, length)
                    }
                    None => String::new(),
                };
                let advice = language.say(texts::puzzles_undo_restart_puzzle);
                (
                    say(texts::puzzles_not_this_time),
                    theme.danger,
                    language.sentences([&why, advice]),
                )
            }
        };
        let usual = format!("{}\n{detail}", parts::rule_and_size(language, &puzzle.position));
        (headline, ink, attempt.hint.in_words(language, attempt.game.position()).unwrap_or(usual))
    }
}
