//! The puzzles' panel.

use super::{
    Puzzles,
    attempt::Phase,
    book::Task,
    hints::Stage,
    line::Line,
    marks,
    verdict::{Ending, Verdict},
    words::{self, Words},
};
use crate::{
    action::{Action, PuzzleAction, Travel},
    draw::Rect,
    language::{Language, texts},
    model::Model,
    ui::{Button, Icon, Item, Panel, Ui},
};

impl Puzzles {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let (language, theme) = (ui.language, ui.theme);
        let (puzzle, attempt) = (self.puzzle(), &self.attempt);
        marks::draw(ui, table, attempt, puzzle.position.to_move(), &model.settings);

        let (mut panel, task) = (Panel::new(), words::task(language, puzzle));
        if let Some(Words { headline, detail }) = words::news(language, puzzle, attempt) {
            let ink = match attempt.verdict().map(|verdict| verdict.ending) {
                Some(Ending::Wrong) => theme.danger,
                Some(Ending::Solved | Ending::SolvedWithHelp) => theme.accent,
                Some(Ending::Shown) | None => theme.ink,
            };
            panel.status_in(ink, headline, detail);
            // Any other task speaks of the position at the start.
            if matches!(puzzle.task, Task::Lesson(_))
                || attempt.is_users_turn() && attempt.ply() == 0
            {
                let mut card = Panel::new();
                card.styled(task.headline, ui.body().bold());
                card.note(task.detail);
                panel.card(None, card);
            }
        } else {
            panel.status(task.headline, task.detail);
        }
        if let Some(Verdict { line, .. }) = attempt.verdict().filter(|it| it.line.steps.len() > 2) {
            panel.choice("", steps(language, line)).optional();
        }
        self.add_shelves(&mut panel, ui, &model.progress);
        match attempt.verdict() {
            Some(verdict) => {
                ui.step_with_arrows();
                panel.bar(self.line_buttons(language, verdict));
            }
            None => {
                panel.bar(self.turn_buttons(language));
            }
        }
        ui.count_news(self.news_count);
        panel.show(ui, area);
    }

    fn turn_buttons(&self, language: Language) -> [Button<'static>; 4] {
        let (attempt, is_open) = (&self.attempt, matches!(self.attempt.phase, Phase::Open));
        let has_more = attempt.turn().clue.as_ref().is_none_or(|clue| clue.stage < Stage::Move);
        [
            Button::new(language.say(texts::common_hint), Action::Hint)
                .in_bar(Icon::Bulb)
                .enabled(is_open && has_more),
            Button::new(language.say(texts::puzzles_solution), PuzzleAction::Solution)
                .in_bar(Icon::Eye)
                .enabled(is_open),
            Button::new(language.say(texts::common_undo), Action::Undo)
                .in_bar(Icon::Undo)
                .enabled(attempt.game().moves().len() > 0),
            next_button(language),
        ]
    }

    fn line_buttons(
        &self,
        language: Language,
        Verdict { line, .. }: &Verdict,
    ) -> [Button<'static>; 4] {
        let back = Button::new(language.say(texts::puzzles_back), Travel::Back);
        let forward = Button::new(language.say(texts::puzzles_forward), Travel::Forward);
        let (again, next) = match self.attempt.is_solved() {
            true => (
                Button::new(language.say(texts::puzzles_restart), PuzzleAction::Restart),
                next_button(language).primary(),
            ),
            false => (
                Button::new(language.say(texts::puzzles_try_again), Action::Undo).primary(),
                next_button(language),
            ),
        };
        [
            back.in_bar(Icon::Previous).enabled(line.shown > 0),
            forward.in_bar(Icon::Next).enabled(!line.is_at_end()),
            again.in_bar(Icon::Again),
            next,
        ]
    }
}

/// The line's moves, to jump to. The winner's have the numbers of their stones.
fn steps(language: Language, line: &Line) -> impl Iterator<Item = Item<'_>> {
    line.steps.iter().enumerate().map(move |(index, step)| {
        let (side, point) = (step.remark.side, step.remark.point);
        let label =
            step.number.map_or(format!("... {point}"), |number| format!("{number}. {point}"));
        Item::new(label, Travel::To(index))
            .chosen(index == line.shown)
            .spoken(language.colour(side))
    })
}

fn next_button(language: Language) -> Button<'static> {
    Button::new(language.say(texts::puzzles_next_puzzle), PuzzleAction::Next)
        .in_bar_as(Icon::Onward, language.say(texts::puzzles_next))
}
