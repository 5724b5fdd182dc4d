//! Between a tree and one line of it.

use stackstone_engine::Game;

use super::{
    nodes::{Move, NodeId, Tree},
    notes::Info,
    properties::{Kind, kind},
    replay::Replay,
    values::unescape,
};
use crate::{
    board::empty_board,
    decision::Decision,
    error::Error,
    record::{Record, turns},
};

impl Tree {
    /// The line from the root to a node, with its comments, the players and the result.
    ///
    /// # Errors
    /// As [`game`](Self::game).
    pub fn record(&self, node: NodeId) -> Result<Record, Error> {
        Ok(self.record_after_set_up(node)?.0)
    }

    /// The record, and the moves before its last set-up, which it has as stones.
    pub(crate) fn record_after_set_up(&self, node: NodeId) -> Result<(Record, usize), Error> {
        let empty = empty_board(self.rule(), self.size())?;
        let mut record = Record::new(Game::from_position(empty));
        let mut replay = Replay::new(self);
        for node in self.path(node) {
            let earlier_moves = replay.earlier_moves;
            replay.step(node)?;
            if replay.earlier_moves > earlier_moves {
                record.comments.retain(|&number, _| number == 0);
            }
            for (_, value) in self.values(node).filter(|&(name, _)| kind(name) == Kind::Comment) {
                record.add_comment(replay.move_count(), &unescape(value));
            }
        }
        let earlier_moves = replay.earlier_moves;
        record.game = replay.finish()?;
        (record.black, record.white) = (self.info(Info::Black), self.info(Info::White));
        let shown = record.game.outcome().map(|outcome| outcome.winner());
        record.decision = self.result().filter(|decision| shown != Some(decision.winner()));
        Ok((record, earlier_moves))
    }

    /// The last node of the main line.
    pub(crate) fn end(&self) -> NodeId {
        self.line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The lines of play beside the main one.
    pub(crate) fn variation_count(&self) -> usize {
        self.walk(NodeId::ROOT).filter(|&node| self.next_sibling(node).is_some()).count()
    }

    /// What the properties with something in them hold, on some nodes.
    pub(crate) fn kinds(&self, nodes: impl Iterator<Item = NodeId>) -> impl Iterator<Item = Kind> {
        let values = nodes.flat_map(|node| self.values(node));
        values.filter(|(_, value)| !value.trim().is_empty()).map(|(name, _)| kind(name))
    }
}

/// A tree of one line. Its result is the record's decision, or else what the board shows.
impl From<&Record> for Tree {
    fn from(record: &Record) -> Self {
        let start = Self::new(&record.game.start_position());
        let mut tree = Self::empty(start.rule(), start.size());
        tree.set_info(Info::Black, &record.black);
        tree.set_info(Info::White, &record.white);
        let shown = record.game.outcome().map(|end| end.winner());
        tree.set_result(
            record.decision.or(shown.map(|it| it.map_or(Decision::Draw, Decision::Win))),
        );
        tree.set_text(NodeId::ROOT, &[&tree, &start].map(|it| it.text(NodeId::ROOT)).concat());
        let mut nodes = vec![NodeId::ROOT];
        for (index, (colour, point)) in turns(&record.game).enumerate() {
            nodes.push(tree.insert(nodes[index], None, Some(Move { colour, point })));
        }
        for (&number, comment) in record.comments.range(..nodes.len()) {
            tree.set_comment(nodes[number], comment);
        }
        tree
    }
}
