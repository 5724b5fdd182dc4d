//! A position as the network sees it.

use stackstone_engine::{
    Point, Position,
    training::{
        self, Inputs, ORDERING_FEATURES, POINTS_PER_LOGIT, Trainee,
        network::{LINE_ROWS, SIGNAL_REACH},
    },
};

use super::layout::{CENTRES, LINE_PARTS, SET_ROWS, SHAPE_PARTS, set_start};
use crate::lesson::Lesson;

const SIDE: usize = Position::MAX_SIZE as usize;
/// The grid has spare columns and rows, so that no line has to mind the edge.
pub const STRIDE: usize = SIDE + SIGNAL_REACH;
pub const EARSHOT: usize = SIGNAL_REACH * (STRIDE + 1);
pub const CELLS: usize = SIDE * STRIDE + 2 * EARSHOT;

/// The moves of a lesson are left out where those that the network sees have less of a chance.
const LEAST_SEEN: f32 = 0.5;

/// A point within two rows and columns of a stone.
pub struct Active {
    pub cell: u16,
    /// For the mover and for the other side, the line along each direction.
    lines: [[u16; 4]; 2],
    /// The mover's shape, and the other side's.
    shapes: [u16; 2],
}

impl Active {
    /// The first row of each of a side's lines.
    #[inline(always)]
    pub fn line_rows(&self, side: usize) -> [usize; 4] {
        self.lines[side].map(|line| usize::from(line) * LINE_PARTS)
    }

    /// The first of the rows that a side's own shape adds, and of those that the other's does.
    #[inline(always)]
    pub fn shape_rows(&self, side: usize, sets: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|half| {
            let owner = side ^ half;
            set_start(sets[owner]) + (2 * usize::from(self.shapes[owner]) + half) * SHAPE_PARTS
        })
    }
}

pub struct Move {
    /// Its place among the active points.
    pub active: u16,
    pub ordering: [u16; ORDERING_FEATURES],
    /// Its chance of being the best.
    pub target: f32,
}

#[derive(Default)]
pub struct Example {
    /// The mover's set of weights, and the other side's.
    pub sets: [usize; 2],
    pub threat_term: usize,
    pub points: Vec<Active>,
    /// The shape evaluation, which the network adds to.
    pub shape_logits: f32,
    /// The mover's chance of winning.
    pub target: f32,
    /// The moves on offer. Empty where there is nothing to learn.
    pub moves: Vec<Move>,
}

impl Example {
    /// Sets this to a lesson, and `inputs` to its position.
    pub fn set_to(&mut self, shapes: &mut Trainee, inputs: &mut Inputs, lesson: &Lesson) {
        inputs.reset(&lesson.position);
        self.shape_logits = f32::from(shapes.shape_value(inputs)) / POINTS_PER_LOGIT as f32;
        let position = inputs.position();
        let sides = [position.to_move(), position.to_move().opponent()];
        let sets = sides.map(|colour| training::set_of(position.rule(), colour));
        (self.sets, self.threat_term, self.target) = (sets, inputs.threat_term(), lesson.chance);

        let mut stones = [0; SIDE + 2];
        for point in position.points().filter(|&point| position.stone(point).is_some()) {
            stones[usize::from(point.row()) + 1] |= 1 << point.column();
        }
        let active = grown(&grown(&stones));
        let is_active =
            |point: &Point| active[usize::from(point.row()) + 1] >> point.column() & 1 != 0;
        let mut places = [None; CELLS];
        self.points.clear();
        for point in position.points().filter(is_active) {
            let (shapes, lines) = inputs.point(point);
            let line =
                |way: usize, colour| (way / 2 * LINE_ROWS) as u16 + lines[way][colour as usize];
            places[cell_of(point)] = Some(self.points.len() as u16);
            self.points.push(Active {
                cell: cell_of(point) as u16,
                lines: sides.map(|colour| std::array::from_fn(|way| line(way, colour))),
                shapes: sides.map(|colour| shapes[colour as usize] as u16),
            });
        }

        let mut targets = [0.0; CELLS];
        lesson.moves.iter().for_each(|&(point, chance)| targets[cell_of(point)] = chance);
        self.moves.clear();
        inputs.for_each_move(|point, features| {
            if let Some(active) = places[cell_of(point)] {
                let ordering = features.map(|index| index as u16);
                self.moves.push(Move { active, ordering, target: targets[cell_of(point)] });
            }
        });
        let total: f32 = self.moves.iter().map(|it| it.target).sum();
        if total < LEAST_SEEN {
            self.moves.clear();
        }
        self.moves.iter_mut().for_each(|it| it.target /= total);
    }

    /// Marks the rows of weights that this uses.
    pub fn want(&self, wanted: &mut [bool]) {
        wanted[set_start(self.sets[0])..][CENTRES..SET_ROWS].fill(true);
        for point in &self.points {
            for side in 0..2 {
                for row in point.line_rows(side) {
                    wanted[row..][..LINE_PARTS].fill(true);
                }
                for row in point.shape_rows(side, self.sets) {
                    wanted[row..][..SHAPE_PARTS].fill(true);
                }
            }
        }
    }
}

type Rows = [u32; SIDE + 2];

fn grown(rows: &Rows) -> Rows {
    std::array::from_fn(|row| {
        let columns = rows[row.saturating_sub(1)] | rows[row] | rows[(row + 1).min(SIDE + 1)];
        columns | columns << 1 | columns >> 1
    })
}

fn cell_of(point: Point) -> usize {
    EARSHOT + usize::from(point.row()) * STRIDE + usize::from(point.column())
}
