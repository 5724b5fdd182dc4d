//! A document as a game that is played: whose turn it is, the opening, the clocks, and the end.

use stackstone_engine::{
    Colour, Error, Limits, Opening, OpeningAction, OpeningError, OpeningStage as Stage, Outcome,
    PlayerName,
};
use stackstone_records::{Decision, Info, NodeId};

use super::{
    clock::TimeControl,
    document::{Change, Document, Entry},
    score::Scoring,
    setup::{Seat, Setup},
    terms::{Filing, Terms},
};

/// No move takes the computer longer, whatever its level.
const LONGEST_MOVE_MS: u32 = 4_500;
const COMPUTERS_NAME: &str = "Stackstone ";

/// Whether a name in a record is one that the game gave to the computer.
pub fn is_computers_name(name: &str) -> bool {
    name.starts_with(COMPUTERS_NAME)
}

pub struct Contest {
    pub document: Document,
    pub terms: Terms,
    pub filing: Filing,
    /// Where play stands. The computer and the clocks wait while the cursor is anywhere else.
    head: NodeId,
    /// Where undo last led. A move from there replaces the ones taken back as the game's own.
    undone_to: Option<NodeId>,
}

impl Contest {
    /// With play standing at the cursor.
    pub fn new(document: Document, terms: Terms, filing: Filing) -> Self {
        Self { head: document.cursor(), undone_to: None, document, terms, filing }
    }

    pub fn head(&self) -> NodeId {
        self.head
    }

    /// Whether the computer's player is one that has levels.
    pub fn has_level(&self) -> bool {
        self.terms.opponent == PlayerName::Modern
    }

    /// Writes the computer into the record, on whichever side it now has.
    pub fn name_players(&mut self) {
        for (colour, info) in [(Colour::Black, Info::Black), (Colour::White, Info::White)] {
            let Terms { level, opponent, .. } = self.terms;
            let (old, name) = (
                self.document.tree().info(info),
                match self.seat(colour) {
                    Seat::Engine if self.has_level() => format!("{COMPUTERS_NAME}level {level}"),
                    Seat::Engine => format!("{COMPUTERS_NAME}{opponent}"),
                    Seat::Human => String::new(),
                },
            );
            if old != name && (old.is_empty() || is_computers_name(&old)) {
                self.document.annotate(Change::Minor, |tree, _| tree.set_info(info, &name));
            }
        }
    }

    /// The opening rule's referee at the cursor, if play keeps to one there.
    pub fn opening(&self) -> Option<&Opening> {
        self.document.opening().filter(|_| self.terms.refereed).map(|state| &state.opening)
    }

    pub fn stage(&self) -> Stage {
        self.opening().map_or(Stage::Over, Opening::stage)
    }

    /// Who has a colour just now: 0 for the first player and 1 for the second.
    pub fn player(&self, colour: Colour) -> usize {
        self.opening().map_or(colour as usize, |it| usize::from(it.colour_of(1) == colour))
    }

    pub fn seat(&self, colour: Colour) -> Seat {
        self.terms.seats[self.player(colour)]
    }

    /// The colour of the player who must act, which in an opening need not be the next stone's.
    pub fn actor(&self) -> Colour {
        let opening = self.opening().filter(|it| it.stage() != Stage::Over);
        opening.map_or(self.document.position().to_move(), |it| it.colour_of(it.player()))
    }

    /// The colour of the one person in a game against the computer.
    pub fn lone_human(&self) -> Option<Colour> {
        let human = |&colour: &Colour| self.seat(colour) == Seat::Human;
        let mixed = self.terms.seats[0] != self.terms.seats[1];
        [Colour::Black, Colour::White].into_iter().find(human).filter(|_| mixed)
    }

    pub fn is_at_head(&self) -> bool {
        self.document.cursor() == self.head && self.document.reopened().is_none()
    }

    /// How the game ended at the cursor, where the board does not show it.
    pub fn ending(&self) -> Option<Decision> {
        let document = &self.document;
        if self.is_at_head() {
            return self.terms.ending;
        }
        let ends_main_line = document.is_at_end() && document.is_on_main_line(document.cursor());
        // Moves that were tried beyond the end, or left by its deletion, did not end so.
        let ends_elsewhere = self.terms.ending.is_some() && document.is_on_main_line(self.head);
        let is_recorded = ends_main_line && !ends_elsewhere && document.tree().contains(self.head);
        is_recorded.then(|| document.tree().result()).flatten()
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
        let (position, Terms { seats, opponent, level, refereed, .. }) =
            (self.document.position(), &self.terms);
        let (rule, size, clock) = (position.rule(), position.size(), self.time_control());
        Setup {
            rule,
            size,
            seats: *seats,
            opponent: *opponent,
            level: *level,
            opening: self.document.tree().opening_rule().filter(|_| *refereed),
            named: None,
            clock,
        }
    }

    /// Whether play goes on from the cursor.
    pub fn is_live(&self) -> bool {
        self.is_at_head() && !self.is_over()
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        !self.is_over() && self.seat(self.actor()) == seat
    }

    /// Has play stand at the cursor. The moves after it stay in the tree.
    pub fn resume(&mut self) {
        if self.document.reopened().is_some() {
            self.document.choose(None);
            self.terms.ending = None;
        }
        self.resume_from(self.document.cursor());
    }

    fn resume_from(&mut self, node: NodeId) {
        if node == self.head {
            return;
        }
        let goes_on =
            self.document.tree().path(node).contains(&self.head) && self.terms.ending.is_none();
        let was_deleted = !self.document.tree().contains(self.head);
        self.terms.leads &= goes_on || was_deleted || self.undone_to == Some(node);
        (self.head, self.terms.ending) = (node, None);
        self.document.mark(Change::Minor);
    }

    /// Plays on from the cursor with other players or another clock.
    pub fn reseat(&mut self, setup: &Setup, seed: u32) {
        self.resume();
        let Terms { seats, opponent, level, clock, .. } = Terms::new(setup, seed);
        let kept = self.terms.clone();
        self.terms =
            Terms { seats, opponent, level, seed, clock, refereed: false, ending: None, ..kept };
        self.terms.scoring = Scoring::Never;
        if self.terms.leads {
            self.name_players();
        }
        self.document.mark(Change::Major);
    }

    /// Makes the next move, at the cursor.
    pub fn play(&mut self, entry: Entry) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let (from, ply) = (self.document.cursor(), self.document.ply());
        let (mover, timed) = (self.actor(), self.stage() == Stage::Over);
        let is_new = self.document.enter(entry)?;
        self.resume_from(from);
        // An end that the board shows is taken back with its move, not by an undo of its own.
        let is_shown = self.document.game().outcome().is_some();
        let ending = if is_new || is_shown { None } else { self.ending() };
        (self.head, self.terms.ending, self.undone_to) = (self.document.cursor(), ending, None);
        self.terms.clock.iter_mut().for_each(|clock| clock.press(ply, mover, timed));
        self.document.mark(Change::Minor);
        if self.terms.leads && !self.document.is_on_main_line(self.head) {
            self.document.annotate(Change::Major, |tree, cursor| tree.promote(cursor));
        }
        if self.terms.leads && self.opening().is_some() {
            // This line may have other swaps than the one before.
            self.name_players();
        }
        if self.terms.leads || is_new && self.is_over() && self.document.tree().result().is_none() {
            self.record_result();
        }
        Ok(())
    }

    /// Puts the result at the head into the record, whose result is the main line's.
    fn record_result(&mut self) {
        let shown =
            self.document.game().outcome().map(|outcome| match (outcome, outcome.winner()) {
                (Outcome::Foul(..), Some(winner)) => Decision::Foul(winner),
                (_, winner) => winner.map_or(Decision::Draw, Decision::Win),
            });
        let result = shown.or(self.terms.ending);
        if self.document.is_on_main_line(self.head) && result != self.document.tree().result() {
            self.document.annotate(Change::Major, |tree, _| tree.set_result(result));
        }
    }

    /// Ends the game at the cursor, or with `None` lets it go on.
    pub fn decide(&mut self, ending: Option<Decision>) {
        self.resume();
        self.terms.ending = ending;
        self.document.mark(Change::Major);
        self.record_result();
    }

    /// Sets the record's result, as the user states it.
    pub fn state_result(&mut self, result: Option<Decision>) {
        let is_last = self.document.tree().children(self.head).next().is_none();
        if self.document.is_on_main_line(self.head) && (is_last || self.terms.ending.is_some()) {
            self.terms.ending = result;
        }
        self.document.annotate(Change::Major, |tree, _| tree.set_result(result));
    }

    /// Makes the line on show the main line.
    pub fn promote(&mut self) {
        let end = self.document.line()[self.document.last_ply()];
        self.document.annotate(Change::Major, |tree, _| tree.promote(end));
        self.terms.leads &= self.document.is_on_main_line(self.head);
    }

    /// Takes a step of the opening, for whoever must.
    pub fn open(&mut self, action: OpeningAction) -> Result<(), OpeningError> {
        let opening = self.opening().filter(|_| !self.is_over());
        opening.ok_or(OpeningError::OutOfTurn)?.check(action)?;
        if let OpeningAction::Play(point) = action {
            return Ok(self.play(Entry::Legal(point))?);
        }
        self.resume();
        self.document.choose(Some(action));
        if self.terms.leads {
            self.name_players();
        }
        Ok(())
    }

    /// The person resigns; of two people, the one to move.
    pub fn resign(&mut self) {
        let loser = self.lone_human().unwrap_or(self.actor());
        self.decide(Some(Decision::Resignation(loser.opponent())));
    }

    pub fn can_resign(&self) -> bool {
        self.is_live() && self.stage() == Stage::Over && self.terms.seats.contains(&Seat::Human)
    }

    /// Whether undo and redo stop here: at a person's turn, or anywhere if no person plays.
    fn is_resting_place(&self) -> bool {
        self.seat(self.actor()) == Seat::Human || !self.terms.seats.contains(&Seat::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.document.ply() > 0 || self.can_take_back_ending()
    }

    /// A record's result is no move of the user's, and a fallen flag would only fall again.
    fn can_take_back_ending(&self) -> bool {
        let is_own = self.terms.leads || !self.document.is_on_main_line(self.head);
        let has_time = self.time_left_ms(self.actor()) != Some(0);
        self.is_at_head() && self.terms.ending.is_some() && is_own && has_time
    }

    /// Takes back a resignation, a draw, or moves and choices as far as a person's last turn.
    pub fn undo(&mut self) {
        if self.can_take_back_ending() {
            return self.decide(None);
        }
        let is_own = [Some(self.head), self.undone_to].contains(&Some(self.document.cursor()));
        while self.step_back() {
            self.undone_to = is_own.then(|| self.document.cursor());
            if self.is_resting_place() {
                break;
            }
        }
    }

    /// Takes the cursor back by a choice or else by a move, and says whether it could.
    fn step_back(&mut self) -> bool {
        let state = self.document.opening().filter(|_| self.terms.refereed);
        match (state.map_or(0, |it| it.choices.len()), self.document.ply()) {
            (0, 0) => return false,
            (0, ply) => self.document.go_to(ply - 1),
            (choices, _) => self.document.go_to_choice(choices - 1),
        }
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.document.is_at_end() || self.document.reopened().is_some()
    }

    pub fn redo(&mut self) {
        let is_own = self.undone_to == Some(self.document.cursor());
        while self.can_redo() {
            match self.document.reopened() {
                Some(choices) => self.document.go_to_choice(choices + 1),
                None => {
                    self.document.go_to(self.document.ply() + 1);
                    self.document.go_to_choice(if self.terms.refereed { 0 } else { usize::MAX });
                }
            }
            if self.is_resting_place() || self.is_at_head() {
                break;
            }
        }
        self.undone_to = is_own.then(|| self.document.cursor());
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.terms.clock.as_ref().map(|clock| clock.control)
    }

    pub fn time_left_ms(&self, colour: Colour) -> Option<u32> {
        self.terms.clock.as_ref().map(|clock| clock.left_ms(self.document.ply(), colour))
    }

    /// The time on the clock that is running. None runs before the first move, or in an opening.
    pub fn running_ms(&self) -> Option<u32> {
        let runs = || self.is_live() && self.stage() == Stage::Over && self.document.ply() > 0;
        self.time_left_ms(self.actor()).filter(|_| runs())
    }

    pub fn spend(&mut self, ms: u32) {
        let (ply, actor) = (self.document.ply(), self.actor());
        let Some((left, clock)) = self.running_ms().zip(self.terms.clock.as_mut()) else { return };
        clock.spend(ply, actor, ms);
        if left <= ms {
            self.decide(Some(Decision::Time(actor.opponent())));
        }
    }

    /// What the computer may spend on its turn.
    pub fn limits(&self) -> Limits {
        // The offers are found one by one, and share the time of a move.
        let turns = match self.opening().map(|it| (it.stage(), it.offers().count())) {
            Some((Stage::Offers(left), made)) => u32::from(left) + made as u32,
            _ => 1,
        };
        let limits = Limits::new().seed(self.terms.seed).time_ms(LONGEST_MOVE_MS / turns);
        let limits = if self.has_level() { limits.level(self.terms.level) } else { limits };
        match self.running_ms().zip(self.time_control()) {
            Some((left, control)) => limits.clock_ms(left, control.increment_ms()),
            None => limits,
        }
    }
}

#[cfg(test)]
mod tests;
