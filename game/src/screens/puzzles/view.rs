//! How the puzzles look.

use super::{Puzzles, attempt::Phase, book::Task};
use crate::{
    action::{Action, PuzzleAction, Shelf},
    draw::{Rect, Rgba},
    language::{Language, say},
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
        let next = Button::new(ui.say("Next puzzle", "下一题"), PuzzleAction::Next)
            .in_bar_as(Icon::Onward, ui.say("Next", "下一题"));
        let next = if *attempt.phase() == Phase::Solved { next.primary() } else { next };
        let [undo, restart, hint] = [
            Button::new(ui.say("Undo", "悔棋"), Action::Undo)
                .in_bar(Icon::Undo)
                .enabled(attempt.ply() > 0),
            Button::new(ui.say("Restart", "重来"), PuzzleAction::Restart)
                .in_bar(Icon::Again)
                .enabled(attempt.ply() > 0),
            Button::new(ui.say("Hint", "提示"), Action::Hint)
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
        let [side, other] = [to_move, to_move.opponent()].map(|it| language.colour(it));
        let moves = language.win_length(puzzle.win_in as i32);
        let win = say!(language, "{side} to play and win", "{side}先行取胜");
        let defend = say!(language, "{side} to defend", "{side}防守");
        match (&puzzle.task, puzzle.shelf == Shelf::Own) {
            (Task::Lesson(lesson), _) => {
                [lesson.title, lesson.text].map(|it| language.pick(it.0, it.1).into()).into()
            }
            (Task::Win, false) => (
                win,
                say!(
                    language,
                    "It can be done in {moves}, by threats that must be answered.",
                    "用对方必须应对的先手，{moves}即可取胜。"
                ),
            ),
            (Task::Win, true) => (
                win,
                say!(
                    language,
                    "In your game you missed a win in {moves} here.",
                    "你在对局中错过了这里的 {moves}必胜。"
                ),
            ),
            (Task::Save(_), false) => (
                defend,
                say!(
                    language,
                    "{other} threatens to win in {moves}. Only one or two moves stop it.",
                    "{other}威胁在 {moves}内取胜，只有一两手棋能化解。"
                ),
            ),
            (Task::Save(_), true) => (
                defend,
                say!(
                    language,
                    "In your game, your move here let {other} win in {moves}.",
                    "你在对局中的这手棋让{other} {moves}必胜。"
                ),
            ),
        }
    }

    fn status(&self, ui: &Ui) -> (String, Rgba, String) {
        let (language, theme, puzzle) = (ui.language, ui.theme, self.puzzle());
        let (attempt, (task, about)) = (&self.attempt, self.task(language));
        let pick = |english, chinese| language.pick(english, chinese).to_string();
        let position = attempt.game.position();
        let has_five_to_make = has_four(position, position.to_move());
        let (headline, ink, detail) = match attempt.phase() {
            Phase::Open if attempt.ply() == 0 => (task, theme.ink, about),
            Phase::Open if matches!(puzzle.task, Task::Save(_)) && has_five_to_make => {
                (task, theme.ink, pick("Your four cannot be stopped.", "你的四挡不住了。"))
            }
            Phase::Open if matches!(puzzle.task, Task::Save(_)) => (
                task,
                theme.ink,
                pick("The four is blocked. Now stop the threat.", "冲四已被挡住，现在请化解威胁。"),
            ),
            Phase::Open => (
                pick("Good. Keep going", "很好，继续"),
                theme.ink,
                pick("The win is still there.", "仍然是必胜。"),
            ),
            Phase::Replying | Phase::Checking | Phase::Testing => {
                (task, theme.ink, pick("Thinking...", "思考中…"))
            }
            Phase::Astray { .. } if attempt.ply() == 0 => (
                pick("No win in sight", "看不到胜机"),
                theme.warning,
                pick("No forced win was found from here.", "从这里没有找到必胜。"),
            ),
            Phase::Astray { certain: true } => (
                pick("The win has slipped", "错失胜机"),
                theme.warning,
                pick(
                    "No win by threats is left. Undo, and try another move.",
                    "对方这样防守后已无法靠先手取胜。请悔棋再试。",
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
            Phase::Lost(line) => {
                let other = language.colour(attempt.game.position().to_move());
                let why = match line.as_ref().map(|line| language.win_length(line.plies())) {
                    Some(length) => {
                        say!(language, "{other} wins in {length}. ", "{other} {length}可胜。")
                    }
                    None => String::new(),
                };
                let advice = language.pick("Undo, or restart the puzzle.", "请悔棋或重来。");
                (pick("Not this time", "这次没有成功"), theme.danger, why + advice)
            }
        };
        let usual = format!("{}\n{detail}", parts::rule_and_size(language, &puzzle.position));
        (headline, ink, attempt.hint.in_words(language, attempt.game.position()).unwrap_or(usual))
    }
}
