//! The trainer's end of a connection to `teacher.py`, whose first lines give the format.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, TcpStream},
};

use bytemuck::{bytes_of, cast_slice, cast_slice_mut};
use stackstone_engine::{
    Point,
    training::{self, Inputs},
};

use super::tree::legal_moves;
use crate::{Failure, lesson::Lesson};

/// In place of the classes of a point's lines, where the side has a stone there.
const STONE: u16 = u16::MAX;
/// In place of a move's chance, where it is not on offer.
const NO_MOVE: f32 = -1.0;

/// Carries batches of positions on boards of one size.
pub struct Connection {
    stream: TcpStream,
    size: u8,
    codes: Vec<[u16; 2]>,
    numbers: Vec<f32>,
}

/// The teacher's logits for one position.
#[derive(Clone, Copy)]
pub struct Opinion<'a> {
    size: u8,
    logits: &'a [f32],
}

impl Opinion<'_> {
    pub fn of_move(self, point: Point) -> f32 {
        self.logits[place(point, self.size)]
    }

    pub fn of_winning(self) -> f32 {
        self.logits[self.logits.len() - 1]
    }
}

fn place(point: Point, size: u8) -> usize {
    usize::from(point.row()) * usize::from(size) + usize::from(point.column())
}

impl Connection {
    pub fn open(port: u16, size: u8) -> Result<Self, Failure> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))
            .map_err(|why| format!("teacher.py is not listening at port {port}: {why}"))?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, size, codes: Vec::new(), numbers: Vec::new() })
    }

    /// One for each point, and one for the whole position.
    fn places(&self) -> usize {
        usize::from(self.size).pow(2) + 1
    }

    /// Adds a position to the next batch.
    pub fn add(&mut self, inputs: &Inputs) {
        let position = inputs.position();
        let sides = [position.to_move(), position.to_move().opponent()];
        self.codes.extend(position.points().map(|point| match position.stone(point) {
            Some(owner) => sides.map(|side| if side == owner { STONE } else { 0 }),
            None => sides.map(|side| inputs.classes(point, side)),
        }));
        let set = training::set_of(position.rule(), position.to_move());
        self.codes.push([set as u16, inputs.threat_term() as u16]);
    }

    /// What the teacher says of each position that was added.
    pub fn ask(&mut self) -> Result<impl Iterator<Item = Opinion<'_>>, Failure> {
        self.numbers.clear();
        self.exchange(0.0, self.codes.len())?;
        let size = self.size;
        Ok(self.numbers.chunks(self.places()).map(move |logits| Opinion { size, logits }))
    }

    /// Has the teacher take a step at a positive `rate`. Returns the losses of its value and its moves.
    pub fn teach(
        &mut self,
        lessons: &[Lesson],
        inputs: &mut Inputs,
        rate: f32,
    ) -> Result<[f32; 2], Failure> {
        let places = self.places();
        self.numbers.clear();
        self.numbers.resize(lessons.len() * places, NO_MOVE);
        for (index, lesson) in lessons.iter().enumerate() {
            inputs.reset(&lesson.position);
            self.add(inputs);
            let targets = &mut self.numbers[index * places..][..places];
            let on_offer = legal_moves(inputs).into_iter().map(|point| (point, 0.0));
            for (point, chance) in on_offer.chain(lesson.moves.iter().copied()) {
                targets[place(point, self.size)] = chance;
            }
            targets[places - 1] = lesson.chance;
        }
        self.exchange(rate, 2)?;
        Ok([self.numbers[0], self.numbers[1]])
    }

    /// Sends the batch with `numbers` as its targets, and replaces those by the answer.
    fn exchange(&mut self, rate: f32, answer_length: usize) -> Result<(), Failure> {
        let header = [(self.codes.len() / self.places()) as u32, self.size.into(), rate.to_bits()];
        let request = [bytes_of(&header), cast_slice(&self.codes), cast_slice(&self.numbers)];
        let lost = |why| format!("teacher.py has stopped: {why}");
        request.into_iter().try_for_each(|part| self.stream.write_all(part)).map_err(lost)?;
        self.codes.clear();
        self.numbers.resize(answer_length, 0.0);
        Ok(self.stream.read_exact(cast_slice_mut(&mut self.numbers)).map_err(lost)?)
    }
}
