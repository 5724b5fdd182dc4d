//! The whole proof of a win, with each position in it once.

use std::{collections::HashMap, fmt};

use serde_json::{Map, Value, json};
use stackstone_engine::{Point, ProofStep, Solver};
use stackstone_host::Searcher;

/// The attacker's move, and the turn that follows each reply.
struct Turn {
    point: Point,
    /// No point stands for every reply that is not listed, and comes first.
    replies: Vec<(Option<Point>, usize)>,
}

/// The attacker's turns, from the first.
pub struct Proof(Vec<Turn>);

impl Proof {
    /// Reads the proof of the win that the engine has found, if it fits the engine's buffers.
    pub fn read(engine: &mut Searcher) -> Option<Self> {
        let (mut turns, mut known) = (Vec::<Turn>::new(), HashMap::new());
        // The attacker's turns that lead here, and the replies to them.
        let (mut path, mut replies) = (Vec::new(), Vec::new());
        loop {
            let (ply, reply) = match engine.step_proof(&mut [], u32::MAX) {
                ProofStep::Move { ply, point } if ply % 2 == 1 => {
                    path.push(turns.len());
                    turns.push(Turn { point, replies: Vec::new() });
                    continue;
                }
                ProofStep::Move { ply, point } => (ply, Some(point)),
                ProofStep::Otherwise { ply } => (ply, None),
                ProofStep::Pending => continue,
                ProofStep::Done => return Some(Self(turns)),
                _ => return None,
            };
            path.truncate(ply as usize / 2);
            replies.truncate(path.len() - 1);
            replies.push(reply);
            let mut stones =
                [path.iter().map(|&it| Some(turns[it].point)).collect(), replies.clone()];
            stones.iter_mut().for_each(|side| side.sort());
            let earlier = *known.entry(stones).or_insert(turns.len());
            let is_repeat = earlier != turns.len() && engine.skip_in_proof();
            let next = if is_repeat { earlier } else { turns.len() };
            turns[*path.last()?].replies.push((reply, next));
        }
    }

    pub fn to_json(&self) -> Value {
        let object = |turn: &Turn| {
            let listed = turn.replies.iter();
            let listed =
                listed.filter_map(|&(reply, next)| Some((reply?.to_string(), next.into())));
            let otherwise = turn.replies.iter().find(|(reply, _)| reply.is_none());
            json!({
                "move": turn.point.to_string(),
                "replies": listed.collect::<Map<_, _>>(),
                "otherwise": otherwise.map(|&(_, next)| next),
            })
        };
        self.0.iter().map(object).collect()
    }
}

/// A numbered line for each choice of the defender's, which runs on while the replies are forced.
impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut line, mut line_of) = (0, vec![None; self.0.len()]);
        let mut waiting = vec![(0, String::new(), 0)];
        let name = |reply: Option<Point>| reply.map_or("other".into(), |point| point.to_string());
        while let Some((depth, label, mut turn)) = waiting.pop() {
            line += 1;
            write!(f, "{line:>5}  {:1$}{label}", "", 2 * depth)?;
            loop {
                let Turn { point, replies } = &self.0[turn];
                write!(f, "{point}")?;
                if let Some(earlier) = line_of[turn] {
                    break writeln!(f, ", as in line {earlier}")?;
                }
                line_of[turn] = Some(line);
                if let [(Some(forced), next)] = replies[..] {
                    write!(f, " {forced} ")?;
                    turn = next;
                    continue;
                }
                let choices = replies.iter().rev();
                waiting.extend(choices.map(|&(reply, next)| (depth + 1, name(reply) + ": ", next)));
                break writeln!(f)?;
            }
        }
        Ok(())
    }
}
