//! The positions in hand, and when they are fetched and stored.

use std::collections::{HashMap, HashSet};

use stackstone_engine::{Game, Point, Position, Rule};
use stackstone_host::Searcher;
use stackstone_records::{Folding, PositionKey};
use stackstone_review::{Rating, Worth};

use crate::{
    engine::fingerprint,
    errand::{Errand, Index, Item, Report, Size},
    knowledge::{Bound, Knowledge, Known},
    link::{Link, fold, unfold},
};

/// The bytes that the files may have in all, unless another limit is [given](Memory::new).
pub const USUAL_LIMIT: u64 = 256 << 20;
/// What is found waits so long to be stored, and so a kill loses no more.
const STORING_MS: u64 = 2_000;
/// Beyond so many positions in hand, those that are stored and out of sight are let go.
const MOST_IN_HAND: usize = 2_000;

/// What a search of a position has found so far.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    /// The best first, each of at least one move.
    pub lines: &'a [Rating],
    /// The plies that it has completed.
    pub depth: u32,
    /// The first moves that it did not try.
    pub left_out: &'a [Point],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fetch {
    Wanted,
    Asked,
    Done,
}

#[derive(Debug)]
struct Entry {
    knowledge: Knowledge,
    rule: Rule,
    fetch: Fetch,
    /// Whether it has been fetched at all, so that it can be believed to lack something.
    is_whole: bool,
    is_unstored: bool,
}

/// What is known of the positions in hand. The [crate's page](crate) has an example.
pub struct Memory {
    entries: HashMap<PositionKey, Entry>,
    /// The line that is attended to: each position, with the move that is made there.
    line: Vec<(Folding, Option<Point>)>,
    /// The position on show, and its rule, which is the line's too.
    focus: Option<(Folding, Rule)>,
    /// Only for its fingerprints, one for each rule.
    searcher: Searcher,
    engines: HashMap<Rule, u32>,
    limit: u64,
    index: Option<Index>,
    /// When what is unstored is due, once an errand has been asked for since it was found.
    due_ms: Option<u64>,
    has_news: bool,
    /// Whether some position may be wanted from the files.
    has_wishes: bool,
    is_clearing: bool,
    is_on_errand: bool,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new(USUAL_LIMIT)
    }
}

impl Memory {
    /// One whose files may have so many bytes in all. Nothing is read until a position is wanted.
    pub fn new(limit: u64) -> Self {
        let (entries, line, focus, engines, index, due_ms) = Default::default();
        let (has_news, has_wishes, is_clearing, is_on_errand) = Default::default();
        Self {
            entries,
            line,
            focus,
            searcher: Searcher::new(),
            engines,
            limit,
            index,
            due_ms,
            has_news,
            has_wishes,
            is_clearing,
            is_on_errand,
        }
    }

    /// The engine whose estimates it takes to be its own. A program that gets its weights late must
    /// lend them to this one too, since nothing is fetched or stored until it can search.
    pub fn engine(&mut self) -> &mut Searcher {
        &mut self.searcher
    }

    /// The most bytes that its files may have.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// How much is stored, as of the last errand.
    pub fn size(&self) -> Option<Size> {
        self.index.map(|index| index.size)
    }

    /// Has the positions of a game fetched and corrected by each other, and `shown` fetched afresh
    /// whenever it changes, since another window may have been there.
    pub fn attend(&mut self, game: &Game, shown: &Position) {
        let (start, rule) = (game.start_position(), shown.rule());
        let (mut folding, mut mover) = (Folding::of(&start), start.to_move());
        let mut line = Vec::new();
        for point in game.moves() {
            line.push((folding, point));
            folding.play(mover, point);
            mover = mover.opponent();
        }
        line.push((folding, None));
        let focus = Folding::of(shown);
        if line.iter().all(|it| it.0 != focus) {
            line.push((focus, None));
        }
        if (&line, Some((focus, rule))) == (&self.line, self.focus) {
            return;
        }
        (self.line, self.focus) = (line, Some((focus, rule)));
        self.entry(&focus, rule).fetch = Fetch::Wanted;
        self.reconcile();
    }

    /// Has a position fetched, unless it is in hand.
    pub fn want(&mut self, position: &Position) {
        self.entry(&Folding::of(position), position.rule());
    }

    /// Whether a position that is wanted has yet to come from the files.
    pub fn awaits(&self, position: &Position) -> bool {
        self.entries.get(&Folding::of(position).key()).is_some_and(|entry| !entry.is_whole)
    }

    /// Takes in a search's lines, and corrects the positions before and after by them.
    pub fn note(&mut self, position: &Position, Search { lines, depth, left_out }: Search) {
        let (folding, depth) = (Folding::of(position), depth.min(u8::MAX.into()) as u8);
        let known = &self.entry(&folding, position.rule()).knowledge;
        let left_out: Vec<_> = left_out.iter().map(|&point| folding.fold(point)).collect();
        let mut lines: Vec<_> = lines.iter().map(|line| fold(&folding, line)).collect();
        // A search gives a move that was left out only where it has no other.
        let has_no_other = lines.first().is_some_and(|line| left_out.contains(&line.line[0]));
        lines.retain(|line| !left_out.contains(&line.line[0]));
        // It has missed nothing if the moves that it left out are known from further down.
        let vouched = |&point: &Point| {
            let known = known.find(point).filter(|it| it.is_proven() || it.is_corrected)?;
            Some(known.rating.worth)
        };
        let others: Option<Vec<_>> = left_out.iter().map(vouched).collect();
        let mut news = Knowledge::of_search(lines, depth, others.is_some());
        if let Some(others) = others.as_ref().filter(|_| has_no_other || news.lost_in.is_some()) {
            let best = others.iter().copied().chain(news.lost_in.map(Worth::lost_in)).max();
            news.lost_in = best.filter(|best| best.is_lost()).and_then(|best| best.plies);
            news.bounds = vec![Bound { depth, permille: 1 }];
        }
        let last = news.moves.last().map(|known| known.rating.worth.permille.clamp(1, 999));
        self.change(&folding, |knowledge| {
            if let (Some(permille), None) = (last, others) {
                knowledge.cap(Bound { depth, permille }, |point| !left_out.contains(&point));
            }
            knowledge.merge(news);
        });
        self.link_up(position);
    }

    /// Takes in a win that the solver has proved for the side to move.
    pub fn note_win(&mut self, position: &Position, win: &Rating) {
        self.note(position, Search { lines: std::slice::from_ref(win), depth: 0, left_out: &[] });
    }

    /// The moves of a position in hand, the best first. Of twin moves it gives one.
    pub fn lines(&self, position: &Position) -> Vec<Known> {
        let folding = Folding::of(position);
        let moves = self.knowledge(&folding).into_iter().flat_map(|knowledge| &knowledge.moves);
        moves.map(|known| Known { rating: unfold(&folding, &known.rating), ..*known }).collect()
    }

    /// The worth of a position in hand, with its depth. There is none while a move that has not been
    /// searched may be the best. The line is empty where only a loss is known.
    pub fn value(&self, position: &Position) -> Option<(Rating, u8)> {
        let folding = Folding::of(position);
        self.knowledge(&folding)?.value().map(|(rating, depth)| (unfold(&folding, &rating), depth))
    }

    /// What is known of one move of a position in hand. Its line may start with a twin of the move.
    pub fn of_move(&self, position: &Position, point: Point) -> Option<Known> {
        let folding = Folding::of(position);
        let known = self.knowledge(&folding)?.find(folding.fold(point))?;
        Some(Known { rating: unfold(&folding, &known.rating), ..*known })
    }

    /// The worth of a move to the side that makes it. In a lost position every move has one.
    pub fn worth_of(&self, position: &Position, point: Point) -> Option<Worth> {
        let lost = || self.knowledge(&Folding::of(position))?.lost_in.map(Worth::lost_in);
        self.of_move(position, point).map(|known| known.rating.worth).or_else(lost)
    }

    /// Forgets all, here at once and in the files with the next errand.
    pub fn clear(&mut self) {
        self.is_clearing = true;
        self.forget();
    }

    fn forget(&mut self) {
        self.entries.clear();
        self.reconcile();
    }

    fn knowledge(&self, folding: &Folding) -> Option<&Knowledge> {
        self.entries.get(&folding.key()).map(|entry| &entry.knowledge)
    }

    fn entry(&mut self, folding: &Folding, rule: Rule) -> &mut Entry {
        self.has_wishes = true;
        self.entries.entry(folding.key()).or_insert_with(|| Entry {
            knowledge: Knowledge::default(),
            rule,
            fetch: Fetch::Wanted,
            is_whole: false,
            is_unstored: false,
        })
    }

    fn change(&mut self, folding: &Folding, change: impl FnOnce(&mut Knowledge)) {
        let Some(entry) = self.entries.get_mut(&folding.key()) else { return };
        let before = entry.knowledge.clone();
        change(&mut entry.knowledge);
        if entry.knowledge != before {
            (entry.is_unstored, self.has_news) = (true, true);
        }
    }

    /// Both ends of a link, once they have been fetched.
    fn ends(&self, link: &Link) -> Option<(&Knowledge, &Knowledge)> {
        let whole = |folding: Folding| {
            self.entries.get(&folding.key()).filter(|it| it.is_whole).map(|it| &it.knowledge)
        };
        whole(link.parent).zip(whole(link.child()))
    }

    fn hand_down(&mut self, link: &Link) {
        if let Some(news) = self.ends(link).and_then(|it| link.hand_down(it.0, it.1)) {
            self.change(&link.child(), |child| child.merge(news));
        }
    }

    fn back_up(&mut self, link: &Link) {
        if let Some(news) = self.ends(link).and_then(|it| link.back_up(it.0, it.1)) {
            self.change(&link.parent, |parent| parent.merge(news));
        }
    }

    /// A position one move off the line, such as a move that a review weighs, corrects the line too.
    fn link_up(&mut self, position: &Position) {
        let (child, mover) = (Folding::of(position), position.to_move().opponent());
        let keys: HashSet<_> = self.line.iter().map(|it| it.0.key()).collect();
        for point in position.points().filter(|&point| position.stone(point) == Some(mover)) {
            let mut parent = child;
            parent.toggle(point, mover);
            parent.set_to_move(mover);
            if keys.contains(&parent.key()) {
                self.hand_down(&Link { parent, point });
                self.back_up(&Link { parent, point });
            }
        }
        self.reconcile();
    }

    /// The links from a position by each of its known moves.
    fn branches(&self, parent: Folding) -> Vec<Link> {
        let moves = self.knowledge(&parent).into_iter().flat_map(|knowledge| &knowledge.moves);
        moves.map(|known| Link { parent, point: parent.unfold(known.point()) }).collect()
    }

    /// Hands each search's line down the line in hand, and then backs up what is known further down.
    fn reconcile(&mut self) {
        let Some((focus, rule)) = self.focus else { return };
        let line = self.line.clone();
        for (folding, _) in &line {
            self.entry(folding, rule);
        }
        let link =
            |&(parent, point): &(Folding, Option<Point>)| Some(Link { parent, point: point? });
        line.iter().filter_map(link).for_each(|link| self.hand_down(&link));
        // They may have been reached by another order of moves, or in another game.
        for branch in self.branches(focus) {
            self.entry(&branch.child(), rule);
        }
        for place in line.iter().rev() {
            for branch in self.branches(place.0) {
                if self.ends(&branch).is_some_and(|(_, child)| !child.is_empty()) {
                    self.hand_down(&branch);
                    self.back_up(&branch);
                }
            }
            link(place).into_iter().for_each(|link| self.back_up(&link));
        }
    }

    /// When [`errand`](Self::errand) will next have something to store.
    pub fn due_ms(&self) -> Option<u64> {
        self.due_ms.filter(|_| !self.is_on_errand)
    }

    /// What is to be done with the files now. Run it, and hand its report to
    /// [`receive`](Self::receive); there is no other until then. With `hurry` nothing is held back.
    pub fn errand(&mut self, now_ms: u64, hurry: bool) -> Option<Errand> {
        if std::mem::take(&mut self.has_news) {
            self.due_ms.get_or_insert(now_ms + STORING_MS);
        }
        if hurry {
            self.due_ms = self.due_ms.and(Some(now_ms));
        }
        if self.is_on_errand {
            return None;
        }
        let stores = self.due_ms.take_if(|due_ms| *due_ms <= now_ms).is_some();
        if !(std::mem::take(&mut self.has_wishes) || stores || self.is_clearing) {
            return None;
        }
        let mut items = Vec::new();
        for (&key, entry) in &mut self.entries {
            let stores = stores && entry.is_unstored;
            if !stores && entry.fetch != Fetch::Wanted {
                continue;
            }
            let known = self.engines.get(&entry.rule).copied();
            let Some(engine) = known.or_else(|| fingerprint(&mut self.searcher, entry.rule)) else {
                self.has_wishes = true;
                break;
            };
            self.engines.insert(entry.rule, engine);
            (entry.fetch, entry.is_unstored) = (Fetch::Asked, entry.is_unstored && !stores);
            items.push(Item { key, engine, news: stores.then(|| entry.knowledge.clone()) });
        }
        let clears = std::mem::take(&mut self.is_clearing);
        self.is_on_errand = clears || !items.is_empty();
        self.index.take_if(|_| clears);
        let clearings = self.index.map(|index| index.clearings);
        self.is_on_errand.then_some(Errand { items, clears, clearings, limit: self.limit })
    }

    /// Takes what came of the errand. What could not be stored stays in hand for a while.
    pub fn receive(&mut self, Report { found, index, .. }: Report) {
        self.is_on_errand = false;
        let clearings = |index: Option<Index>| index.map(|it| it.clearings);
        let was_cleared =
            clearings(self.index).zip(clearings(index)).is_some_and(|it| it.0 != it.1);
        self.index = index.or(self.index);
        if was_cleared {
            return self.forget();
        }
        for (key, mut stored) in found {
            if let Some(entry) =
                self.entries.get_mut(&key).filter(|it| it.is_whole || it.fetch == Fetch::Asked)
            {
                stored.merge(std::mem::take(&mut entry.knowledge));
                entry.knowledge = stored;
            }
        }
        for entry in self.entries.values_mut().filter(|entry| entry.fetch == Fetch::Asked) {
            (entry.fetch, entry.is_whole) = (Fetch::Done, true);
            self.has_news |= entry.is_unstored;
        }
        if self.entries.len() > MOST_IN_HAND {
            let in_sight: HashSet<_> = self.line.iter().map(|it| it.0.key()).collect();
            self.entries.retain(|key, entry| entry.is_unstored || in_sight.contains(key));
        }
        self.reconcile();
    }
}
