//! What moves play on, and whether that is in the game itself or in a second try.
//!
//! A game that has ended never goes on, nor does one that other people played. And the computer is
//! never credited with a move that it did not make.

use stackstone_engine::{Colour, Error, OpeningAction, OpeningError, OpeningStage, Outcome, Rule};
use stackstone_records::Decision;

use super::{Contest, Retry, Standing};
use crate::model::{
    clock::Clock,
    document::{Change, Document, Entry, Moment},
    players::{Players, is_computers_name},
    score::{Scoring, Tally},
    setup::{Seat, Setup},
    terms::Stated,
};

impl Contest {
    /// The last place up to the cursor that play has been at, undone or not.
    fn last_ply_in_play(&self) -> usize {
        let (tree, line) = (self.document.tree(), &self.document.line()[..=self.document.ply()]);
        let shared = |standing: Standing| {
            line.iter().zip(tree.path(standing.head.node)).take_while(|(a, b)| *a == b).count() - 1
        };
        shared(self.standing()).max(self.undone.map_or(0, shared))
    }

    /// Whether the game itself can go on from the cursor.
    fn game_goes_on(&self) -> bool {
        let (document, known) = (&self.document, self.last_ply_in_play());
        let is_users =
            self.terms.is_own || self.is_anonymous() && document.moment() == document.end();
        let is_fair = match document.ply() - known {
            0 => true,
            _ if !self.players().has(Seat::Engine) => true,
            1 => !self.players().refereed && self.seat_at(known, 0) == Seat::Human,
            _ => false,
        };
        is_users && is_fair && !document.is_finished()
    }

    /// Has play go on from the cursor. The moves after it stay in the tree.
    pub fn resume(&mut self) {
        if self.is_live() || self.is_over() {
            return;
        }
        if self.retry.is_none() && !self.game_goes_on() {
            return self.try_again(Players { clock: None, ..self.players().clone() });
        }
        let known = self.last_ply_in_play();
        self.players_mut().clock.iter_mut().for_each(|clock| clock.forget_after(known));
        self.go_on(None);
    }

    /// Holds the clocks and the computer until the user plays on.
    pub fn wait_for_user(&mut self) {
        let runs = self.running_ms().is_some() || self.awaits(Seat::Engine);
        self.waits = runs || self.players().clock.is_some() && !self.is_at_head();
    }

    /// Starts a second try from the cursor.
    pub fn try_again(&mut self, players: Players) {
        let standing = Standing { head: self.document.moment(), ending: None };
        self.retry = Some(Retry { players, standing });
        self.go_on(None);
    }

    /// Leaves any second try, and shows where the game ended or stands.
    pub fn return_to_game(&mut self) {
        if self.retry.take().is_some() {
            self.undone = None;
            self.document.mark(Change::Minor);
        }
        self.document.show_game();
    }

    /// Plays on from the cursor with other players, who are given by colour, or another clock.
    pub fn reseat(&mut self, setup: &Setup, seed: u32) {
        let mut players = Players::new(setup, seed);
        let is_of_others = self.names().iter().any(|it| !it.is_empty() && !is_computers_name(it));
        let may_go_on = !self.document.is_finished() && (self.terms.is_own || !is_of_others);
        if !self.is_at_head() || self.is_over() || self.retry.is_none() && !may_go_on {
            return self.try_again(players);
        }
        let old = self.players().clone();
        if self.player(Colour::Black) == 1 {
            players.seats.reverse();
        }
        players.refereed = old.refereed;
        if self.time_control() == setup.clock {
            players.clock.clone_from(&old.clock);
        }
        let is_same = Players { seed: old.seed, ..players.clone() } == old;
        *self.players_mut() = players;
        if self.retry.is_none() && !is_same {
            self.terms.scoring = Scoring::Never;
            self.document.mark(Change::Major);
        }
        self.go_on(None);
    }

    /// Makes the next move, at the cursor.
    pub fn play(&mut self, entry: Entry) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        self.document.check(entry)?;
        self.resume();
        let (ply, mover, timed) =
            (self.document.ply(), self.actor(), self.stage() == OpeningStage::Over);
        self.document.enter(entry)?;
        if self.players().refereed {
            // A stone that was played before may have choices after it, which are open again.
            self.document.go_to_choice(Some(0));
        }
        self.players_mut().clock.iter_mut().for_each(|clock| clock.press(ply, mover, timed));
        self.go_on(self.document.game().outcome().map(decision_of));
        Ok(())
    }

    /// Takes a step of the opening, for whoever must.
    pub fn open(&mut self, action: OpeningAction) -> Result<(), OpeningError> {
        let opening = self.opening().filter(|_| !self.is_over());
        opening.ok_or(OpeningError::OutOfTurn)?.check(action)?;
        if let OpeningAction::Play(point) = action {
            return Ok(self.play(Entry::Legal(point))?);
        }
        self.resume();
        // Time that was used after a choice that has been taken back may have been the other side's.
        self.players_mut().clock.iter_mut().for_each(Clock::reset);
        self.document.choose(action, self.retry.is_none());
        self.go_on(None);
        Ok(())
    }

    /// Ends play where it stands, if it is going on.
    pub fn decide(&mut self, ending: Decision) {
        if self.is_live() {
            self.go_on(Some(ending));
        }
    }

    pub fn resign(&mut self) {
        self.decide(Decision::Resignation(self.resigner().opponent()));
    }

    /// Has the computer resign, on its turn.
    pub fn concede(&mut self) {
        self.decide(Decision::Resignation(self.actor().opponent()));
    }

    /// Takes time off the clock that is running.
    pub fn spend(&mut self, ms: u32) {
        let (ply, actor, Some(left)) = (self.document.ply(), self.actor(), self.running_ms())
        else {
            return;
        };
        self.players_mut().clock.iter_mut().for_each(|clock| clock.spend(ply, actor, ms));
        if left <= ms {
            self.decide(Decision::Time(actor.opponent()));
        }
    }

    /// Has play stand at the cursor by a new step, which leaves nothing to redo.
    fn go_on(&mut self, ending: Option<Decision>) {
        (self.undone, self.waits) = (None, false);
        self.stand(ending);
    }

    /// Has play stand at the cursor.
    pub(super) fn stand(&mut self, ending: Option<Decision>) {
        let head = self.document.moment();
        self.document.mark(Change::Minor);
        if let Some(retry) = &mut self.retry {
            retry.standing = Standing { head, ending };
            return;
        }
        self.set_end(head, ending);
        (self.terms.is_own, self.terms.has_ended_here) = (true, ending.is_some());
        self.name_players();
        if ending.is_some() {
            self.document.show_game();
        }
        if let (Scoring::Due, Some(won)) = (&self.terms.scoring, self.person_won()) {
            let tally = Tally::of_game(&self.filing.name, self.players().level, won);
            self.terms.scoring = Scoring::Done(tally);
        }
    }

    /// Sets the game's result, as the user states it, unless play [decides it](Self::is_decided_by_play).
    pub fn state_result(&mut self, result: Option<Decision>) {
        if self.is_decided_by_play() {
            return;
        }
        self.undone.take_if(|_| self.retry.is_none());
        self.set_end(self.document.end(), result);
    }

    fn set_end(&mut self, end: Moment, result: Option<Decision>) {
        self.terms.stated = None;
        self.document.set_end(end, result);
    }

    /// Changes the rule. The result gives way where the board then says otherwise, or no longer
    /// shows the five that it rested on. It comes back with a rule that allows it.
    pub fn set_rule(&mut self, rule: Rule) {
        let end = self.document.true_end();
        let outcome = |document: &Document| document.tree().game(end.node).ok()?.outcome();
        let (result, before) = (self.document.tree().result(), outcome(&self.document));
        let is_boards =
            before.is_some_and(|it| [it.into(), decision_of(it)].map(Some).contains(&result));
        let stated = *self.terms.stated.get_or_insert(Stated { result, is_boards });
        self.document.set_rule(rule);
        let result = match outcome(&self.document).map(decision_of) {
            Some(shown) if stated.result.map(Decision::winner) != Some(shown.winner()) => {
                Some(shown)
            }
            None if stated.is_boards => None,
            _ => stated.result,
        };
        self.document.set_end(end, result);
        self.terms.has_ended_here &= result.is_some();
        self.undone = None;
    }

    /// Puts the listed line first, and says whether it has become the game. It does not where the
    /// game has a result, or is being played against the computer.
    pub fn promote(&mut self) -> bool {
        let Self { document, terms, .. } = self;
        if document.result().is_some() || terms.is_against_computer() {
            document.promote();
            return false;
        }
        let outcome = document.game_at(document.last_ply()).outcome().filter(|_| terms.is_own);
        let end = Moment::after(document.line()[document.last_ply()]);
        self.set_end(end, outcome.map(decision_of));
        (self.retry, self.undone, self.terms.has_ended_here) = (None, None, false);
        true
    }
}

fn decision_of(outcome: Outcome) -> Decision {
    match (outcome, outcome.winner()) {
        (Outcome::Foul(..), Some(winner)) => Decision::Foul(winner),
        (_, winner) => winner.map_or(Decision::Draw, Decision::Win),
    }
}
