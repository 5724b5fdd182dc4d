//! A position as the network sees it.

use stackstone_engine::{
    Point, Position,
    training::{self, Inputs, ORDERING_FEATURES, POINTS_PER_LOGIT, Trainee, network::LINE_ROWS},
};

use super::layout::{KERNELS, SET_ROWS, set_start};

/// The grid has a spare column and two spare rows, so that every point has eight neighbours.
pub const STRIDE: usize = Position::MAX_SIZE as usize + 1;
pub const CELLS: usize = (STRIDE + 1) * STRIDE + 1;

const _: () = assert!(set_start(training::SETS) <= u16::MAX as usize);

/// A point next to an active one, or active itself.
pub struct Seen {
    pub cell: u16,
    /// The rows that its features sum: the mover's, and the other side's.
    pub rows: [[u16; 6]; 2],
}

pub struct Move {
    /// Its place among the active points.
    pub active: u16,
    pub ordering: [u16; ORDERING_FEATURES],
}

#[derive(Default)]
pub struct Example {
    /// The mover's set of weights.
    pub set: usize,
    pub threat_term: usize,
    /// The active points, within two rows and columns of a stone, and then their neighbours.
    pub seen: Vec<Seen>,
    pub active: usize,
    /// The shape evaluation, which the network adds to.
    pub shape_logits: f32,
    /// The mover's chance of winning.
    pub target: f32,
    /// The moves on offer, the search's choice first. Empty where there is nothing to learn.
    pub moves: Vec<Move>,
}

impl Example {
    pub fn set_to(
        &mut self,
        shapes: &mut Trainee,
        inputs: &Inputs,
        target: f32,
        best: Option<Point>,
    ) {
        self.shape_logits = f32::from(shapes.shape_value(inputs)) / POINTS_PER_LOGIT as f32;
        let position = inputs.position();
        let sides = [position.to_move(), position.to_move().opponent()];
        let sets = sides.map(|colour| training::set_of(position.rule(), colour));
        (self.set, self.threat_term, self.target) = (sets[0], inputs.threat_term(), target);

        let mut stones = [0; STRIDE + 1];
        for point in position.points().filter(|&point| position.stone(point).is_some()) {
            stones[usize::from(point.row()) + 1] |= 1 << point.column();
        }
        let active = grown(&grown(&stones));
        let around = grown(&active);
        let mut places = [usize::MAX; CELLS];
        self.seen.clear();
        for is_active in [true, false] {
            self.active = self.seen.len();
            for point in position.points() {
                let has =
                    |rows: &Rows| rows[usize::from(point.row()) + 1] >> point.column() & 1 != 0;
                if !has(&around) || has(&active) != is_active {
                    continue;
                }
                let (shapes, lines) = inputs.point(point);
                let shape = |side: usize| set_start(sets[side]) + 2 * shapes[sides[side] as usize];
                let rows = [0, 1].map(|side| {
                    let line = |way: usize| {
                        way / 2 * LINE_ROWS + usize::from(lines[way][sides[side] as usize])
                    };
                    [line(0), line(1), line(2), line(3), shape(side), shape(1 - side) + 1]
                });
                places[cell_of(point)] = self.seen.len();
                self.seen.push(Seen {
                    cell: cell_of(point) as u16,
                    rows: rows.map(|rows| rows.map(|row| row as u16)),
                });
            }
        }

        self.moves.clear();
        let mut chosen = None;
        inputs.for_each_move(|point, features| {
            let active = places[cell_of(point)];
            if active < self.active {
                chosen = chosen.or((Some(point) == best).then_some(self.moves.len()));
                self.moves.push(Move {
                    active: active as u16,
                    ordering: features.map(|index| index as u16),
                });
            }
        });
        match chosen {
            Some(chosen) => self.moves.swap(0, chosen),
            None => self.moves.clear(),
        }
    }

    /// Marks the rows of weights that this uses.
    pub fn want(&self, wanted: &mut [bool]) {
        wanted[set_start(self.set)..][KERNELS..SET_ROWS].fill(true);
        for seen in &self.seen {
            seen.rows.as_flattened().iter().for_each(|&row| wanted[row as usize] = true);
        }
    }
}

type Rows = [u32; STRIDE + 1];

fn grown(rows: &Rows) -> Rows {
    std::array::from_fn(|row| {
        let columns = rows[row.saturating_sub(1)] | rows[row] | rows[(row + 1).min(STRIDE)];
        columns | columns << 1 | columns >> 1
    })
}

fn cell_of(point: Point) -> usize {
    (usize::from(point.row()) + 1) * STRIDE + usize::from(point.column()) + 1
}
