//! The rating, the choice of a kind and a rule, and the puzzles that the user has met.

use std::cmp::Reverse;

use stackstone_engine::{Point, Position, Rule};
use stackstone_records::Mark;

use super::{Puzzles, rating_card, words};
use crate::{
    action::{PuzzleAction, Shelf},
    draw::Rect,
    language::{Language, say, texts},
    model::{Achievements, Challenge, Mastery, Progress},
    ui::{Board, Icon, Item, List, Panel, Ui},
};

/// How many lines of the board a puzzle's picture has.
const PICTURED: u8 = 9;

impl Puzzles {
    pub(super) fn add_shelves<'a>(
        &'a self,
        panel: &mut Panel<'a>,
        ui: &Ui,
        progress: &'a Progress,
    ) {
        let (language, puzzle, achievements) =
            (ui.language, self.puzzle(), progress.achievements());
        if let Some(difficulty) = puzzle.difficulty {
            rating_card::add(panel, &achievements, &puzzle.key, difficulty);
        }
        let kinds = [
            (texts::puzzles_lessons, Shelf::Lessons),
            (texts::puzzles_attack, Shelf::Attack),
            (texts::puzzles_defence, Shelf::Defence),
            (texts::puzzles_mine, Shelf::Own),
        ];
        let kind = |(name, shelf)| {
            Item::new(language.say(name), PuzzleAction::Shelf(shelf)).chosen(shelf == puzzle.shelf)
        };
        panel.choice("", kinds.map(kind)).aside();
        self.add_options(panel, language, progress.challenge);
        if !self.shows_options {
            self.add_list(panel, ui, achievements);
        }
    }

    fn add_options(&self, panel: &mut Panel<'_>, language: Language, challenge: Challenge) {
        let (position, shelf) = (&self.puzzle().position, self.puzzle().shelf);
        let board = language.rule_and_size(position.rule(), position.size());
        let options = Item::new(board, PuzzleAction::Options).icon(Icon::Sliders);
        panel
            .item(options.chosen(self.shows_options).spoken(language.say(texts::puzzles_options)))
            .aside();
        if !self.shows_options {
            return;
        }
        let rule = |&rule| {
            Item::new(language.rule(rule), PuzzleAction::Rule(rule)).chosen(rule == position.rule())
        };
        panel.choice(language.say(texts::common_rule), Rule::ALL.iter().map(rule)).aside();
        if shelf.is_rated() {
            let challenges = [
                (texts::puzzles_easier, Challenge::Easier),
                (texts::puzzles_even, Challenge::Even),
                (texts::puzzles_harder, Challenge::Harder),
            ];
            let item = |(name, it)| {
                Item::new(language.say(name), PuzzleAction::Challenge(it)).chosen(it == challenge)
            };
            panel.choice(language.say(texts::puzzles_challenge), challenges.map(item)).aside();
        }
    }

    /// All of a shelf, or of a rated one those that have been tried, the latest first.
    fn add_list<'a>(&'a self, panel: &mut Panel<'a>, ui: &Ui, achievements: Achievements) {
        let (language, theme, shelf) = (ui.language, ui.theme, self.puzzle().shelf);
        let members = self.on_shelf(self.puzzle().rule(), shelf).zip(1..);
        let mut rows: Vec<_> = members
            .map(|(index, number)| (index, number, achievements.of(&self.book[index].key)))
            .collect();
        let count = |mastery| rows.iter().filter(|row| row.2.mastery == mastery).count();
        let (solved, helped, all) = (count(Mastery::Alone), count(Mastery::WithHelp), rows.len());
        let tally = match helped {
            0 => say!(language, puzzles_of_solved, solved, all),
            _ => say!(language, puzzles_of_solved_and_helped, solved, all, helped),
        };
        panel.note(tally).aside();
        if shelf.is_rated() {
            rows.retain(|row| row.0 == self.current || row.2.mastery > Mastery::Untried);
            rows.sort_by_key(|row| (row.2.mastery > Mastery::Untried, Reverse(row.2.order)));
        }
        let current = rows.iter().position(|row| row.0 == self.current);
        let list = List::new(rows.len(), move |row| {
            let (index, number, record) = rows[row];
            let (puzzle, mastery) = (&self.book[index], words::mastery(language, record.mastery));
            let item =
                Item::new(words::name(language, puzzle, number), PuzzleAction::Choose(index));
            let item = item.chosen(index == self.current);
            if shelf == Shelf::Lessons {
                return match record.mastery {
                    Mastery::Alone => item.icon(Icon::Tick).colour(theme.accent),
                    Mastery::WithHelp => item.icon(Icon::Bulb),
                    _ => item.icon(Icon::Mark(Mark::Circle)),
                }
                .spoken(mastery);
            }
            let change = record.rating_change.map(|it| format!("{it:+}")).unwrap_or_default();
            item.detail(mastery)
                .trailing(change)
                .picture(|ui, rect| draw_picture(ui, rect, &puzzle.position))
        });
        panel
            .list(if shelf == Shelf::Lessons { list } else { list.pictures() }.current(current))
            .aside();
    }
}

/// The part of the board where most of the stones are.
fn draw_picture(ui: &mut Ui, rect: Rect, position: &Position) {
    let stones: Vec<_> =
        position.points().filter_map(|at| Some((at, position.stone(at)?))).collect();
    let (lines, count) = (PICTURED.min(position.size()), stones.len().max(1));
    let [column, row] = [Point::column, Point::row].map(|of| {
        let mean =
            (stones.iter().map(|it| usize::from(of(it.0))).sum::<usize>() + count / 2) / count;
        (mean as u8).clamp(lines / 2, position.size() - lines.div_ceil(2))
    });
    if let Some(centre) = Point::new(column, row) {
        Board::excerpt(ui, rect, centre, lines, &stones);
    }
}
