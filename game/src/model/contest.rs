//! A document as a game that is played: whose turn it is, the opening, the clocks, and the end.
//!
//! Play goes on either in the game itself, whose end the document holds, or in a second try, which
//! is a variation with players and an ending of its own. `changes.rs` decides which.

mod changes;
mod names;
#[cfg(test)]
mod tests;
mod undo;

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Limits, NamedOpening, Opening, OpeningStage};
use stackstone_records::{Decision, NodeId};

use super::{
    clock::{Clock, TimeControl},
    decision,
    document::{Document, Moment, OpeningState},
    players::{Players, player_of},
    setup::{Seat, Setup},
    terms::{Filing, Terms},
};

/// No move takes the computer longer, whatever its level.
const LONGEST_MOVE_MS: u32 = 4_500;

/// Where play stands, and how it ended there if it did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing<Node = NodeId> {
    pub head: Moment<Node>,
    #[serde(with = "decision")]
    pub ending: Option<Decision>,
}

/// Play that leaves the game itself as it was.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Retry<Node = NodeId> {
    pub players: Players,
    pub standing: Standing<Node>,
}

pub struct Contest {
    pub document: Document,
    pub terms: Terms,
    pub filing: Filing,
    pub retry: Option<Retry>,
    /// Where play stood before it was undone, and where redo leads.
    pub undone: Option<Standing>,
    /// Whether the computer and the clocks wait until the user plays on.
    pub waits: bool,
}

impl Contest {
    pub fn new(document: Document, terms: Terms, filing: Filing) -> Self {
        Self { document, terms, filing, retry: None, undone: None, waits: false }
    }

    /// Those of the second try, if there is one, or else of the game.
    pub fn players(&self) -> &Players {
        self.retry.as_ref().map_or(&self.terms.players, |retry| &retry.players)
    }

    fn players_mut(&mut self) -> &mut Players {
        self.retry.as_mut().map_or(&mut self.terms.players, |retry| &mut retry.players)
    }

    fn standing(&self) -> Standing {
        self.retry.as_ref().map_or_else(|| self.games_standing(), |retry| retry.standing)
    }

    fn games_standing(&self) -> Standing {
        Standing { head: self.document.true_end(), ending: self.document.result() }
    }

    /// Whether the cursor is where play stands. The computer and the clocks wait while it is not.
    pub fn is_at_head(&self) -> bool {
        self.document.moment() == self.standing().head
    }

    /// The opening rule's referee at the cursor, if play keeps to one there.
    pub fn opening(&self) -> Option<&Opening> {
        self.document.opening().filter(|_| self.players().refereed).map(|state| &state.opening)
    }

    pub fn stage(&self) -> OpeningStage {
        self.opening().map_or(OpeningStage::Over, Opening::stage)
    }

    /// Who has a colour just now: 0 for the first player and 1 for the second.
    pub fn player(&self, colour: Colour) -> usize {
        player_of(colour, self.opening())
    }

    pub fn seat(&self, colour: Colour) -> Seat {
        self.players().seats[self.player(colour)]
    }

    /// The colour of the player who must act, which in an opening need not be the next stone's.
    pub fn actor(&self) -> Colour {
        actor(self.opening(), self.document.position().to_move())
    }

    /// Who was to act at a place of the listed line, after so many of the choices there.
    fn seat_at(&self, ply: usize, choices: usize) -> Seat {
        let (document, players) = (&self.document, self.players());
        let state = OpeningState::at(document.tree(), document.line()[ply], choices);
        let opening = state.as_ref().filter(|_| players.refereed).map(|state| &state.opening);
        let actor = actor(opening, document.game_at(ply).position().to_move());
        players.seats[player_of(actor, opening)]
    }

    /// Whether the move at this place of the line is one that a person made in a game played here.
    pub fn is_users_move(&self, ply: usize) -> bool {
        let (document, Terms { players, is_own, .. }) = (&self.document, &self.terms);
        let (tree, node) = (document.tree(), document.line()[ply]);
        let state = OpeningState::at(tree, document.end().node, usize::MAX);
        let opening = state.as_ref().filter(|_| players.refereed).map(|state| &state.opening);
        let is_persons = |colour| players.seats[player_of(colour, opening)] == Seat::Human;
        *is_own
            && document.is_played(node)
            && tree.move_at(node).is_some_and(|it| is_persons(it.colour))
    }

    /// The colour of the one person in a game against the computer.
    pub fn lone_human(&self) -> Option<Colour> {
        let human = |&colour: &Colour| self.seat(colour) == Seat::Human;
        let mixed = self.players().has(Seat::Engine);
        [Colour::Black, Colour::White].into_iter().find(human).filter(|_| mixed)
    }

    /// How play is recorded to have ended at the cursor.
    pub fn ending(&self) -> Option<Decision> {
        let here = self.document.moment();
        [self.standing(), self.games_standing()].into_iter().find(|it| it.head == here)?.ending
    }

    /// Whether the result and the rule are a matter of play here, and so cannot be typed.
    pub fn is_decided_by_play(&self) -> bool {
        self.terms.has_ended_here || self.terms.is_against_computer()
    }

    /// Whether the move at the cursor is one of a finished game against the computer, which has
    /// no slip of the hand to correct.
    pub fn is_on_record(&self) -> bool {
        let document = &self.document;
        self.terms.is_against_computer()
            && document.result().is_some()
            && document.is_played(document.cursor())
    }

    pub fn is_over(&self) -> bool {
        self.document.game().outcome().is_some() || self.ending().is_some()
    }

    pub fn winner(&self) -> Option<Colour> {
        match self.document.game().outcome() {
            Some(outcome) => outcome.winner(),
            None => self.ending()?.winner(),
        }
    }

    /// Whether the one person in a game against the computer has won; `None` if nobody has.
    pub fn person_won(&self) -> Option<bool> {
        Some(self.winner()? == self.lone_human()?)
    }

    /// How to set up another game like this one.
    pub fn setup(&self) -> Setup {
        let (position, &Players { seats, opponent, level, refereed, .. }) =
            (self.document.position(), self.players());
        let (rule, size, clock) = (position.rule(), position.size(), self.time_control());
        let opening = self.document.tree().opening_rule().filter(|_| refereed);
        let game = self.document.game_at(self.document.last_ply());
        let laid: Vec<_> =
            game.moves().flatten().take(self.document.tree().prescribed_moves()).collect();
        let named = NamedOpening::of(&laid, size).filter(|_| laid.len() == 3);
        Setup { rule, size, seats, by_lot: false, opponent, level, opening, named, clock }
    }

    /// How many games the first player and the second have won of one another, this one included.
    pub fn series(&self) -> [u32; 2] {
        let (document, mut wins) = (&self.document, self.terms.earlier_wins);
        if let Some(winner) = document.result().and_then(Decision::winner) {
            let state = OpeningState::at(document.tree(), document.end().node, usize::MAX);
            let state = state.filter(|_| self.terms.players.refereed);
            let player = player_of(winner, state.as_ref().map(|state| &state.opening));
            wins[player] = wins[player].saturating_add(1);
        }
        wins
    }

    /// Whether play goes on from the cursor.
    pub fn is_live(&self) -> bool {
        let may_go_on = || self.retry.is_some() || self.terms.is_own || self.is_anonymous();
        self.is_at_head() && !self.waits && !self.is_over() && may_go_on()
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        !self.is_over() && self.seat(self.actor()) == seat
    }

    pub fn can_resign(&self) -> bool {
        self.is_live() && self.stage() == OpeningStage::Over && self.players().has(Seat::Human)
    }

    /// Who would resign: the person, or of two people the one to move.
    pub fn resigner(&self) -> Colour {
        self.lone_human().unwrap_or(self.actor())
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.players().clock.as_ref().map(|clock| clock.control)
    }

    pub fn time_left_ms(&self, colour: Colour) -> Option<u32> {
        let clock = self.players().clock.as_ref()?;
        if self.stage() != OpeningStage::Over {
            return Some(Clock::new(clock.control).left_ms(0, colour));
        }
        let head_ply = self.document.tree().path(self.standing().head.node).len() - 1;
        Some(clock.left_ms(self.document.ply().min(head_ply), colour))
    }

    /// The time on the clock that is running. None runs before the first move, or in an opening.
    pub fn running_ms(&self) -> Option<u32> {
        let runs =
            || self.is_live() && self.stage() == OpeningStage::Over && self.document.ply() > 0;
        self.time_left_ms(self.actor()).filter(|_| runs())
    }

    /// What the computer may spend on its turn.
    pub fn limits(&self) -> Limits {
        // The offers are found one by one, and share the time of a move.
        let turns = match self.opening().map(|it| (it.stage(), it.offers().count())) {
            Some((OpeningStage::Offers(left), made)) => u32::from(left) + made as u32,
            _ => 1,
        };
        let players = self.players();
        let limits = Limits::new().seed(players.seed).time_ms(LONGEST_MOVE_MS / turns);
        let limits = if players.has_level() { limits.level(players.level) } else { limits };
        match self.running_ms().zip(self.time_control()) {
            Some((left, control)) => limits.clock_ms(left, control.increment_ms()),
            None => limits,
        }
    }
}

fn actor(opening: Option<&Opening>, to_move: Colour) -> Colour {
    let opening = opening.filter(|it| it.stage() != OpeningStage::Over);
    opening.map_or(to_move, |it| it.colour_of(it.player()))
}
