//! The kinds of search that can be watched, behind one interface.

use stackstone_engine::{
    Attack, Engine, Error, Limits, Observer, Occupancy, Player, Position, Profile, Progress,
    TableEntry, Verdict,
};

/// A search that has been started.
pub trait Machine {
    fn player(&self) -> &dyn Player;

    /// Searches one node more.
    fn step(&mut self, table: &mut [TableEntry], observer: &mut dyn Observer) -> Progress;

    /// An engine's node stack and move arena.
    fn buffers(&self) -> Option<[Occupancy; 2]> {
        None
    }

    /// What the solver has found; `None` for any other search.
    fn verdict(&self) -> Option<Verdict> {
        None
    }
}

pub struct Teacher<P>(P);

impl<P: Player + 'static> Teacher<P> {
    pub fn start(
        mut player: P,
        position: &Position,
        limits: Limits,
    ) -> Result<Box<dyn Machine>, Error> {
        player.start(position, limits)?;
        Ok(Box::new(Self(player)))
    }
}

impl<P: Player> Machine for Teacher<P> {
    fn player(&self) -> &dyn Player {
        &self.0
    }

    fn step(&mut self, table: &mut [TableEntry], observer: &mut dyn Observer) -> Progress {
        self.0.step_observed(table, 1, 0, observer)
    }
}

pub struct Modern<P: Profile> {
    engine: Box<Engine<P>>,
    solves: bool,
}

impl<P: Profile + 'static> Modern<P> {
    /// Starts the search within its limits or, with none, the solver.
    pub fn start(position: &Position, search: Option<Limits>) -> Result<Box<dyn Machine>, Error> {
        let mut engine = Box::<Engine<P>>::default();
        match search {
            Some(limits) => engine.start(position, limits)?,
            None => engine.start_solving(position, Attack::AllThreats, Limits::new())?,
        }
        Ok(Box::new(Self { engine, solves: search.is_none() }))
    }
}

impl<P: Profile> Machine for Modern<P> {
    fn player(&self) -> &dyn Player {
        &*self.engine
    }

    fn step(&mut self, table: &mut [TableEntry], observer: &mut dyn Observer) -> Progress {
        if self.solves {
            self.engine.step_solving_observed(table, 1, 0, observer)
        } else {
            self.engine.step_observed(table, 1, 0, observer)
        }
    }

    fn buffers(&self) -> Option<[Occupancy; 2]> {
        Some([self.engine.node_stack(), self.engine.move_arena()])
    }

    fn verdict(&self) -> Option<Verdict> {
        self.solves.then(|| self.engine.verdict())
    }
}
