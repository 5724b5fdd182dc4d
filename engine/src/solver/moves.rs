//! The moves of a proof-number node.

use super::{
    Finding, Hidden, Listener, Prover,
    agenda::{Child, Header},
    depth_first::lifts_of_straight_fours,
    guesses::Guesser,
    memory::Knowledge,
    promise::{Clues, Promise, by_force},
    proof_numbers::Next,
    tuning::{self, Breadth},
    words,
};
use crate::{
    Point,
    board::{Board, Danger},
    eval::{ordering, ordering::Context},
    patterns::{
        Pattern,
        class::{Class, Force},
    },
    rules::point_set::PointSet,
    tree::{frame::Candidate, walk::Shortlist},
};

/// A batch of the attacker's moves has one for each so many free words of the arena, at most.
const WORDS_FREE_PER_MOVE: usize = 16;

impl<O: Listener + ?Sized> Prover<'_, O> {
    pub(super) fn list_first_attacks(&mut self) -> Next {
        let mut header = self.header();
        header.unlisted = Candidate { point: Point::at(0, 0), score: i16::MAX };
        header.killer = self.twins_move().unwrap_or(Point::NONE);
        self.set_header(header);
        self.list_more_attacks()
    }

    /// The move that won where the defender had not thrown in one of its last two fours.
    fn twins_move(&self) -> Option<Point> {
        let (walk, own) = (&self.walk, self.walk.board.to_move());
        let turns = walk.stack.get(2..)?.chunks_exact(2).rev();
        turns.filter(|turn| turn[0].danger == Danger::Four).take(2).find_map(|turn| {
            let key = walk.board.key().with_stone(turn[0].point, own.opponent());
            match self.memory.find(key.with_stone(turn[1].point, own), walk.node.ply - 2)? {
                Knowledge::Settled(Finding::Won { by, .. }) => Some(by),
                _ => None,
            }
        })
    }

    fn clues(&self, twin: Point) -> Clues {
        let walk = &self.walk;
        let turns = walk.stack.chunks_exact(2).rev();
        let mut chosen = turns.filter(|turn| turn[0].danger != Danger::Four).map(|turn| &turn[1]);
        let recent = [chosen.next(), chosen.next()];
        let parent = walk.ancestor(1).filter(|_| !self.is_at_top_of_search());
        let parent = parent.map(|frame| Header::read(&walk.arena[frame.first.into()..]));
        Clues {
            recent: recent.map(|frame| frame.map_or(Point::NONE, |frame| frame.point)),
            last_was_four: recent[0].is_some_and(|frame| frame.danger == Danger::Four),
            twin,
            sibling: parent.map_or(Point::NONE, |header| header.killer),
        }
    }

    /// Lists the next few of the attacker's moves, in the order of their promise.
    pub(super) fn list_more_attacks(&mut self) -> Next {
        let mut header = self.header();
        let (first, free) = (self.walk.arena.len(), words::free(self.walk.arena));
        if free < Child::WORDS {
            return Next::fail(header.hidden | Hidden::BY_ARENA);
        }
        let (is_free, breadth) = (self.walk.node.danger == Danger::None, self.breadth());
        let lifts = if is_free { lifts_of_straight_fours(self.walk.board) } else { None };
        let batch = (free / WORDS_FREE_PER_MOVE).clamp(1, tuning::BATCH);
        self.score_attacks(&header, batch + 1, lifts.as_ref());

        if header.unlisted.score == i16::MAX {
            header.top_score = self.walk.arena.get(first).map_or(0, |best| best.score);
        }
        let more = if self.walk.arena.len() > first + batch { self.walk.arena.pop() } else { None };
        header.unlisted = more.unwrap_or(Candidate { point: Point::NONE, score: 0 });
        header.hidden |= Hidden::BY_NARROWING.only_if(is_free && breadth != Breadth::Full);
        self.set_header(header);
        self.make_children(first)
    }

    /// Puts the best `most` of the moves that are not listed yet on top of the arena.
    #[inline(never)]
    fn score_attacks(&mut self, header: &Header, most: usize, lifts: Option<&PointSet>) {
        let (clues, breadth) = (self.clues(header.killer), self.breadth());
        let (board, danger) = (&*self.walk.board, self.walk.node.danger);
        let own = board.to_move();
        let mut promise = Promise::new(board, self.ordering[own as usize], clues);
        if danger != Danger::Four {
            promise.find_links(board);
        }
        let (mut list, from) = (Shortlist::new(self.walk.arena, most), header.unlisted);
        // Equal scores stay in the order of their offer, which must be that of the points.
        let mut offer = |point: Point, patterns: [Pattern; 2]| {
            let score = promise.score(point, patterns);
            if score < from.score || score == from.score && point >= from.point {
                list.offer(point, score);
            }
        };
        if danger != Danger::None || breadth == Breadth::Full {
            let points = replies(board, danger);
            points.iter().for_each(|point| offer(point, board.patterns(point)));
        } else {
            // A move that makes no four possible can threaten only with those that there are.
            let has_fours = board.reaches(own, Force::Four);
            let widely = has_fours && breadth == Breadth::Wide;
            let weakest = if widely { Class::ClosedTwo } else { Class::ClosedThree };
            ordering::for_each_near(board, true, |point, patterns| {
                if (patterns[own as usize].lines_from(weakest) != 0)
                    | (has_fours & promise.is_linked(point))
                    | (point == clues.twin)
                    | lifts.is_some_and(|lifts| lifts.contains(point))
                {
                    offer(point, patterns);
                }
            });
        }
    }

    /// Lists the defender's moves. Against any other the attacker makes five by `five_elsewhere`.
    pub(super) fn list_defences(&mut self, points: &PointSet, five_elsewhere: u8) -> Next {
        let (mut header, first) = (self.header(), self.walk.arena.len());
        let board = &*self.walk.board;
        let own = board.to_move();
        let (context, weights) = (Context::of(board), self.ordering[own as usize]);
        let room = words::free(self.walk.arena) / Child::WORDS;
        let mut list = Shortlist::new(self.walk.arena, room);
        for point in points.iter() {
            let patterns = board.patterns(point);
            let [counter, block] = [own, own.opponent()].map(|side| patterns[side as usize]);
            let bonus =
                by_force(&tuning::COUNTER_BONUS, counter) + by_force(&tuning::BLOCK_BONUS, block);
            list.offer(point, context.score(weights, point, patterns) + bonus as i16);
        }
        if !list.is_whole() {
            return Next::fail(Hidden::BY_ARENA);
        }
        header.longest = five_elsewhere;
        header.top_score = self.walk.arena.get(first).map_or(0, |best| best.score);
        self.set_header(header);
        self.make_children(first)
    }

    /// Turns the scored moves from `first` on into children, but for fouls and settled moves.
    fn make_children(&mut self, first: usize) -> Next {
        let count = self.walk.arena.len() - first;
        // A child takes twice a move's room, so the moves wait at the far end.
        let waiting = first + count;
        let _ = self.walk.arena.resize(waiting + count, words::pack(0));
        self.walk.arena.copy_within(first..waiting, waiting);
        for candidate in &self.walk.arena[waiting..] {
            self.memory.warm(self.walk.board.key_after(candidate.point));
        }
        let (guesser, mut end) = (self.guesser(), first);
        for index in waiting..waiting + count {
            let candidate = self.walk.arena[index];
            if self.walk.board.is_forbidden(candidate.point) {
                continue;
            }
            let mut child = guesser.child(self.walk.board, candidate);
            let key = self.walk.board.key_after(candidate.point);
            match self.memory.find(key, self.walk.node.ply + 1) {
                Some(Knowledge::Settled(finding)) => match self.settle(candidate.point, finding) {
                    Some(next) => return next,
                    None => continue,
                },
                Some(Knowledge::Open(numbers)) => child.numbers = numbers,
                None => {}
            }
            self.walk.arena[end..][..Child::WORDS].copy_from_slice(&child.words());
            end += Child::WORDS;
        }
        self.walk.arena.truncate(end);
        Next::Select
    }

    pub(super) fn guesser(&self) -> Guesser {
        Guesser::new(self.walk.board, self.is_attacking(), self.walk.node.danger, &self.header())
    }
}

/// Every move that does not lose at once.
pub(super) fn replies(board: &Board, danger: Danger) -> PointSet {
    if danger == Danger::None {
        return PointSet::vacancies(board.position());
    }
    let mut answers = PointSet::EMPTY;
    board.for_each_answer(danger, |point| answers.insert(point));
    answers
}
