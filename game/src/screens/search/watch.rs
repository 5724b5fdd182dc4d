//! A search in slow motion: the player's events, taken one at a time, and the tree that they trace.

use std::collections::VecDeque;

use stackstone_engine::{
    Colour, Error, Event, EventKind, Limits, Node, Player, Point, Position, Progress, Score,
    TableEntry,
};

/// The most tips that the drawn tree keeps. Older ones scroll away, so memory stays bounded.
const MOST_TIPS: usize = 60;
/// The most pruned moves drawn for one cut-off.
const MOST_PRUNED: usize = 6;

/// Each empty point's score.
pub type Heat = Vec<(Point, i32)>;

/// A node that has left the stack, or was pruned before it got there.
pub struct Branch {
    pub point: Option<Point>,
    pub maximising: bool,
    /// `None` if it was pruned.
    pub value: Option<Score>,
    pub children: VecDeque<Branch>,
}

impl Branch {
    pub fn tips(&self) -> usize {
        self.children.iter().map(Self::tips).sum::<usize>().max(1)
    }

    pub fn height(&self) -> usize {
        self.children.iter().map(|child| 1 + child.height()).max().unwrap_or(0)
    }
}

/// A frame of the node stack, with what is known of it only to the watcher.
pub struct Level {
    pub node: Node,
    pub heat: Heat,
    pub children: VecDeque<Branch>,
    /// The moves that a cut-off here has spared.
    pub pruned: Vec<Point>,
}

pub struct Watch {
    player: Box<dyn Player>,
    table: Vec<TableEntry>,
    position: Position,
    /// What the player has reported and the watcher has not yet shown: at most one node's worth.
    waiting: VecDeque<(Event, Heat)>,
    root_heat: Heat,
    searched_out: bool,
    pub stack: Vec<Level>,
    /// The event on show.
    pub event: Option<Event>,
    pub steps: u64,
    pub nodes: u64,
    pub cut_offs: u64,
}

impl Watch {
    /// Starts the search, and shows its first event.
    pub fn start(
        mut player: Box<dyn Player>,
        table_entries: usize,
        position: &Position,
        limits: Limits,
    ) -> Result<Self, Error> {
        player.start(position, limits)?;
        let mut watch = Self {
            root_heat: heat(&*player, position),
            player,
            table: vec![TableEntry::EMPTY; table_entries],
            position: position.clone(),
            waiting: VecDeque::new(),
            searched_out: false,
            stack: Vec::new(),
            event: None,
            steps: 0,
            nodes: 0,
            cut_offs: 0,
        };
        watch.refill();
        watch.step();
        Ok(watch)
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn player(&self) -> &dyn Player {
        &*self.player
    }

    /// The side to move at a node.
    pub fn mover(&self, maximising: bool) -> Colour {
        if maximising { self.position.to_move() } else { self.position.to_move().opponent() }
    }

    /// The bytes in use and the bytes owned, the table's in both.
    pub fn bytes(&self) -> (usize, usize) {
        let table = size_of_val(&*self.table);
        (self.player.bytes_in_use() + table, size_of_val(&*self.player) + table)
    }

    /// Shows the next event. A cut-off and the moves that it prunes are one step.
    pub fn step(&mut self) {
        let Some((event, heat)) = self.waiting.pop_front() else { return };
        // A node stays on show for its own return, and leaves with the event after.
        if let Some(EventKind::Return(value)) = self.event.map(|shown| shown.kind) {
            self.retire(value);
        }
        if event.kind == EventKind::Enter {
            self.nodes += u64::from(event.node.point.is_some());
            self.stack.truncate(event.level);
            let (children, pruned) = Default::default();
            self.stack.push(Level { node: event.node, heat, children, pruned });
        }
        self.cut_offs += u64::from(matches!(event.kind, EventKind::CutOff(_)));
        if let Some(top) = self.stack.last_mut() {
            top.node = event.node;
            while let Some(EventKind::Pruned(point)) = self.waiting.front().map(|next| next.0.kind)
            {
                self.waiting.pop_front();
                top.pruned.push(point);
                if top.pruned.len() <= MOST_PRUNED {
                    let (point, maximising) = (Some(point), !top.node.maximising);
                    let children = VecDeque::new();
                    top.children.push_back(Branch { point, maximising, value: None, children });
                }
            }
        }
        (self.event, self.steps) = (Some(event), self.steps + 1);
        self.forget_the_oldest();
        self.refill();
    }

    /// Moves the top of the stack into its parent's finished children.
    fn retire(&mut self, value: Score) {
        let Some(Level { node, children, .. }) = self.stack.pop() else { return };
        if let Some(parent) = self.stack.last_mut() {
            let Node { point, maximising, .. } = node;
            parent.children.push_back(Branch { point, maximising, value: Some(value), children });
        }
    }

    fn forget_the_oldest(&mut self) {
        let branches = self.stack.iter().flat_map(|level| &level.children);
        for _ in MOST_TIPS..branches.map(Branch::tips).sum() {
            if let Some(level) = self.stack.iter_mut().find(|level| !level.children.is_empty()) {
                drop_first_tip(&mut level.children);
            }
        }
    }

    /// Runs the player until it has something to report, so that an empty queue means the end.
    fn refill(&mut self) {
        while self.waiting.is_empty() && !self.searched_out {
            let (waiting, root_heat) = (&mut self.waiting, &self.root_heat);
            let mut observer = |event: Event| {
                let enters_the_root = event.kind == EventKind::Enter && event.level == 0;
                waiting.push_back((
                    event,
                    if enters_the_root { root_heat.clone() } else { Vec::new() },
                ));
            };
            let progress = self.player.step_observed(&mut self.table, 1, 0, &mut observer);
            self.searched_out = progress == Progress::Done;
            // The player now stands on the node that it entered last.
            if let Some((event, scores)) = self.waiting.back_mut()
                && event.kind == EventKind::Enter
            {
                *scores = heat(&*self.player, &self.position);
            }
        }
    }
}

fn heat(player: &dyn Player, position: &Position) -> Heat {
    position.points().filter_map(|point| Some((point, player.point_score(point)?))).collect()
}

fn drop_first_tip(branches: &mut VecDeque<Branch>) {
    if let Some(first) = branches.front_mut() {
        drop_first_tip(&mut first.children);
        if first.children.is_empty() {
            branches.pop_front();
        }
    }
}
