//! Undo and redo, which go from one turn of a person to the next.
//!
//! Where play stands they take it along. Anywhere else they only move the cursor.

use stackstone_engine::{OpeningAction, OpeningStage};

use super::{Contest, Retry};
use crate::model::{document::OpeningState, setup::Seat};

/// A place of the listed line, and how many of the opening's choices have been made there.
type Turn = (usize, usize);

impl Contest {
    /// How many choices undo and redo go through, one by one, at a place of the line.
    fn choices_at(&self, ply: usize) -> usize {
        let state = OpeningState::at(self.document.tree(), self.document.line()[ply], usize::MAX);
        state.filter(|_| self.players().refereed).map_or(0, |it| it.choices.len())
    }

    fn turn(&self) -> Turn {
        let state = self.document.opening().filter(|_| self.players().refereed);
        (self.document.ply(), state.map_or(0, |it| it.choices.len()))
    }

    /// From the start to the last choice at a place of the line.
    fn turns_to(&self, ply: usize) -> impl DoubleEndedIterator<Item = Turn> {
        (0..=ply).flat_map(|ply| (0..=self.choices_at(ply)).map(move |choices| (ply, choices)))
    }

    /// Whether undo and redo stop here: at a person's turn, or anywhere if no person plays.
    fn is_resting_place(&self, (ply, choices): Turn) -> bool {
        !self.players().has(Seat::Human) || self.seat_at(ply, choices) == Seat::Human
    }

    /// The steps of an opening that the computer has taken since a person last acted, each with
    /// the stage that it was taken at.
    pub fn computers_steps(&self) -> Vec<(OpeningStage, OpeningAction)> {
        let (here, tree, line) = (self.turn(), self.document.tree(), self.document.line());
        if self.opening().is_none() || self.lone_human().is_none() {
            return Vec::new();
        }
        let earlier = self.turns_to(here.0).rev().skip_while(|&turn| turn >= here);
        let step = |(ply, choices): Turn| {
            let stage = OpeningState::at(tree, line[ply], choices)?.opening.stage();
            let stone = || Some(OpeningAction::Play(tree.move_at(*line.get(ply + 1)?)?.point?));
            let action = tree.choices(line[ply]).get(choices).copied().or_else(stone)?;
            let is_laid = ply < tree.prescribed_moves();
            (stage != OpeningStage::Over && !is_laid).then_some((stage, action))
        };
        let turns = earlier.take_while(|&turn| !self.is_resting_place(turn));
        let mut steps: Vec<_> = turns.filter_map(step).collect();
        steps.reverse();
        steps
    }

    fn go_to_turn(&mut self, (ply, choices): Turn) {
        self.document.go_to(ply);
        self.document.go_to_choice(self.players().refereed.then_some(choices));
    }

    fn earlier_turn(&self) -> Option<Turn> {
        let here = self.turn();
        // A resignation or a draw is taken back by itself. A fallen flag would only fall again.
        let ends_off_board = self.ending().is_some() && self.document.game().outcome().is_none();
        if self.carries_play() && ends_off_board && self.time_left_ms(self.actor()) != Some(0) {
            return Some(here);
        }
        self.turns_to(here.0).rfind(|&turn| turn < here && self.is_resting_place(turn))
    }

    /// Whether undo takes play back. A record's moves are not the user's to take back.
    fn carries_play(&self) -> bool {
        self.is_at_head() && (self.terms.is_own || self.retry.is_some())
    }

    pub fn can_undo(&self) -> bool {
        self.earlier_turn().is_some()
    }

    /// A game that has ended stays as it is, so there undo starts a second try.
    pub fn undo(&mut self) {
        let Some(turn) = self.earlier_turn() else { return };
        if !self.carries_play() {
            return self.go_to_turn(turn);
        }
        let standing = self.standing();
        self.undone.get_or_insert(standing);
        if self.retry.is_none() && self.document.is_finished() {
            self.retry = Some(Retry { players: self.players().clone(), standing });
        }
        self.go_to_turn(turn);
        self.stand(None);
        self.waits = !self.players().has(Seat::Human);
    }

    fn next_turn(&self) -> Option<Turn> {
        let here = self.turn();
        self.turns_to(self.document.last_ply().min(here.0 + 1)).find(|&turn| turn > here)
    }

    pub fn can_redo(&self) -> bool {
        match self.undone {
            _ if !self.is_at_head() => self.next_turn().is_some(),
            undone => undone.is_some_and(|it| self.document.tree().contains(it.head.node)),
        }
    }

    pub fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        let (here, undone) = (self.document.moment(), self.undone.filter(|_| self.is_at_head()));
        let goal = undone.unwrap_or(self.standing()).head;
        if undone.is_some() {
            self.document.show_moment(goal);
            self.document.show_moment(here);
        }
        while self.document.moment() != goal {
            let Some(turn) = self.next_turn() else { break };
            self.go_to_turn(turn);
            if self.is_resting_place(turn) {
                break;
            }
        }
        let Some(undone) = undone else { return };
        if self.document.moment() != goal {
            return self.stand(None);
        }
        (self.undone, self.waits) = (None, false);
        self.stand(undone.ending);
        if undone == self.games_standing() && self.document.is_finished() {
            self.retry = None;
        }
    }
}
