//! A record as SGF, in UTF-8.

use stackstone_engine::{Colour, Point, Rule};

use crate::{
    Decision, Record,
    text::one_line,
    writer::{stones, turns},
};

const MOVES_A_LINE: usize = 10;

pub(crate) fn write(record: &Record) -> String {
    let start = record.game.start_position();
    let size = start.size();
    let letters = |point: Point| -> String {
        [point.column(), size - 1 - point.row()].iter().map(|at| char::from(b'a' + at)).collect()
    };
    let comment = |number| record.comments.get(&number).map_or(String::new(), |it| text("C", it));

    let version = env!("CARGO_PKG_VERSION");
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]AP[Stackstone:{version}]SZ[{size}]");
    sgf += &text("RU", rule_name(start.rule()));
    sgf += &text("PB", &one_line(&record.black));
    sgf += &text("PW", &one_line(&record.white));
    sgf += &text("RE", &result(record));
    for colour in [Colour::Black, Colour::White] {
        let points: Vec<String> = stones(&start, colour).map(letters).collect();
        if !points.is_empty() {
            sgf += &format!("\nA{}[{}]", initial(colour), points.join("]["));
        }
    }
    if start.stone_count() > 0 || start.to_move() == Colour::White {
        sgf += &format!("PL[{}]", initial(start.to_move()));
    }
    sgf += &comment(0);
    for (index, (colour, point)) in turns(&record.game).enumerate() {
        if index % MOVES_A_LINE == 0 {
            sgf.push('\n');
        }
        sgf += &format!(";{}[{}]", initial(colour), point.map(letters).unwrap_or_default());
        sgf += &comment(index + 1);
    }
    sgf + ")\n"
}

/// A property whose value stays text, whatever is in it; nothing for an empty one.
fn text(name: &str, value: &str) -> String {
    if value.is_empty() {
        return String::new();
    }
    let value = value.replace("\r\n", "\n").replace(|c: char| c.is_control() && c != '\n', " ");
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

fn initial(colour: Colour) -> char {
    match colour {
        Colour::Black => 'B',
        Colour::White => 'W',
    }
}

/// Other programs know these three only with a capital.
fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        other => other.name(),
    }
}

fn result(record: &Record) -> String {
    let shown = record.game.outcome().map(|end| end.winner().map_or(Decision::Draw, Decision::Win));
    match record.decision.or(shown) {
        None => String::new(),
        Some(Decision::Draw) => "0".into(),
        Some(Decision::Win(winner)) => format!("{}+", initial(winner)),
        Some(Decision::Resignation(winner)) => format!("{}+R", initial(winner)),
        Some(Decision::Time(winner)) => format!("{}+T", initial(winner)),
    }
}
