//! The lines of a search as it goes, in the two forms that Yixin-Board draws on its board.

use std::fmt::Write;

use stackstone_engine::{Player, Point, Score};

/// The bits of `INFO show_detail`.
const REALTIME: u8 = 1;
const INFO: u8 = 2;

pub type OwnedLine = (Score, Vec<Point>);

pub fn pair(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

pub fn pairs(points: &[Point]) -> String {
    points.iter().copied().map(pair).collect::<Vec<_>>().join(" ")
}

pub fn lines_of(player: &dyn Player) -> Vec<OwnedLine> {
    let lines = (0..).map_while(|rank| player.line(rank));
    lines.map(|line| (line.score, line.moves.to_vec())).collect()
}

pub fn report(show_detail: u8, depth: u32, lines: &[OwnedLine]) -> String {
    let mut out = String::new();
    for (rank, (score, moves)) in lines.iter().enumerate() {
        let (first, line) = (pair(moves[0]), pairs(moves));
        if show_detail & REALTIME != 0 && rank == 0 {
            let value = score.value();
            let _ = writeln!(out, "MESSAGE REALTIME BEST {first}\nMESSAGE REALTIME VAL {value}");
            let _ = writeln!(out, "MESSAGE REALTIME PV {line}");
        }
        if show_detail & REALTIME != 0 && score.win_in().is_some_and(|plies| plies < 0) {
            let _ = writeln!(out, "MESSAGE REALTIME LOSE {first}");
        }
        if show_detail & INFO != 0 {
            let value = match score.win_in() {
                Some(plies @ 0..) => format!("+M{plies}"),
                Some(plies) => format!("-M{}", -plies),
                None => score.value().to_string(),
            };
            let (count, chance) = (lines.len(), f64::from(score.win_permille()) / 1000.0);
            let _ = writeln!(
                out,
                "INFO PV {rank}\nINFO NUMPV {count}\nINFO DEPTH {depth}\nINFO EVAL {value}\n\
                 INFO WINRATE {chance}\nINFO BESTLINE {line}\nINFO PV DONE"
            );
        }
    }
    out
}
