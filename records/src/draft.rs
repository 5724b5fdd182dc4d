//! A list of moves that is being read: the one place where its points become stones.

use stackstone_engine::{Game, Outcome, Point, Position, Rule};

use crate::{
    board::{Place, Wishes, empty_board, off_board},
    collection::Found,
    decision::Decision,
    error::{Cause, Error},
    notice::Notice,
    text::{excerpt, one_line},
    tree::{Info, Move, NodeId, Tree, append},
};

pub(crate) struct Draft {
    pub(crate) tree: Tree,
    /// The node of the last move.
    end: NodeId,
    /// It lacks the last stones until it is [asked for](Self::game), since looking for a five after
    /// each move would take half the time of a database that states its results.
    game: Game,
    unjudged: Vec<Point>,
    position: Position,
    /// The result that the record states.
    pub(crate) decision: Option<Decision>,
    /// What is said of the last move, or of the game before there is one.
    comment: String,
    pub(crate) notices: Vec<Notice>,
    /// Whether something was left out that no notice tells of.
    pub(crate) lost_details: bool,
}

impl Draft {
    /// An empty game, under the rule and of the size that the record states, if it does.
    pub(crate) fn new(
        wishes: &Wishes,
        rule: Option<Rule>,
        size: Option<u8>,
    ) -> Result<Self, Error> {
        let tree = wishes.tree(rule, size)?;
        let position = empty_board(tree.rule(), tree.size())?;
        Ok(Self {
            end: NodeId::ROOT,
            game: Game::from_position(position.clone()),
            unjudged: Vec::new(),
            position,
            tree,
            decision: None,
            comment: String::new(),
            notices: wishes.overruled(size).into_iter().collect(),
            lost_details: false,
        })
    }

    /// Starts from a position, before any move.
    pub(crate) fn set_up(&mut self, start: Position) {
        if start != self.position {
            self.tree.set_up(NodeId::ROOT, |_| None, &start);
            (self.game, self.position) = (Game::from_position(start.clone()), start);
        }
    }

    pub(crate) fn game(&mut self) -> &Game {
        // The position has taken each of them.
        self.unjudged.drain(..).for_each(|point| _ = self.game.append(point));
        &self.game
    }

    pub(crate) fn move_count(&self) -> usize {
        self.game.moves().len() + self.unjudged.len()
    }

    /// Plays at a place, which the record spells as `written`.
    pub(crate) fn play(&mut self, place: Place, written: &str, line: usize) -> Result<(), Error> {
        let size = self.tree.size();
        let point = place.on(size).ok_or_else(|| off_board(written, size));
        point
            .and_then(|it| self.add(Some(it)))
            .map_err(|it| it.at_move(line, self.move_count() + 1))
    }

    pub(crate) fn pass(&mut self, line: usize) -> Result<(), Error> {
        self.add(None).map_err(|cause| cause.at_move(line, self.move_count() + 1))
    }

    fn add(&mut self, point: Option<Point>) -> Result<(), Cause> {
        let played = Move { colour: self.position.to_move(), point };
        if let Some(point) = point {
            self.position.play(point).map_err(|_| Cause::Occupied(point))?;
            self.unjudged.push(point);
        } else {
            self.game();
            append(&mut self.game, None)?;
            self.position.set_to_move(played.colour.opponent());
        }
        self.end_comment();
        self.end = self.tree.insert(self.end, None, Some(played));
        Ok(())
    }

    pub(crate) fn name_players(&mut self, black: &str, white: &str) {
        self.tree.set_info(Info::Black, black);
        self.tree.set_info(Info::White, white);
    }

    pub(crate) fn not_a_move(&self, written: &str, line: usize) -> Error {
        Cause::NotAMove(excerpt(written)).at_move(line, self.move_count() + 1)
    }

    /// Adds a line to what is said of the last move, or of the game before there is one.
    pub(crate) fn comment(&mut self, text: &str) {
        let line = one_line(text);
        if !line.is_empty() && !self.comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment += &line;
    }

    fn end_comment(&mut self) {
        if !self.comment.is_empty() {
            self.tree.set_comment(self.end, &std::mem::take(&mut self.comment));
        }
    }

    /// Gives a notice, unless one of its kind has been given.
    pub(crate) fn tell_once(&mut self, notice: Notice) {
        let kind = std::mem::discriminant(&notice);
        if !self.notices.iter().any(|told| std::mem::discriminant(told) == kind) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn finish(mut self) -> Found {
        self.end_comment();
        // Whether a longer row wins must not rest on a rule that nobody has stated.
        let is_long =
            |end: &Outcome| matches!(end, Outcome::Five(_, row) if row.points().count() > 5);
        let states_rule = self.tree.states_rule();
        let is_sure = |end: &Outcome| states_rule || !is_long(end);
        let result =
            self.decision.or_else(|| self.game().outcome().filter(is_sure).map(Decision::from));
        self.tree.set_result(result);
        Found { lost_details: self.lost_details, ..Found::new(self.tree, self.notices) }
    }
}
