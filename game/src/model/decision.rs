//! Stores a result as SGF writes it: `#[serde(with = "decision")]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use stackstone_engine::Colour::{Black, White};
use stackstone_records::Decision;

const NAMES: [(Decision, &str); 9] = [
    (Decision::Resignation(Black), "B+R"),
    (Decision::Resignation(White), "W+R"),
    (Decision::Time(Black), "B+T"),
    (Decision::Time(White), "W+T"),
    (Decision::Win(Black), "B+"),
    (Decision::Win(White), "W+"),
    (Decision::Foul(Black), "B+Foul"),
    (Decision::Foul(White), "W+Foul"),
    (Decision::Draw, "0"),
];

pub fn serialize<S: Serializer>(decision: &Option<Decision>, to: S) -> Result<S::Ok, S::Error> {
    NAMES.iter().find(|entry| Some(entry.0) == *decision).map(|entry| entry.1).serialize(to)
}

pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Decision>, D::Error> {
    let Some(name) = Option::<String>::deserialize(from)? else { return Ok(None) };
    let known = NAMES.iter().find(|entry| entry.1 == name);
    known.map(|entry| Some(entry.0)).ok_or(Error::custom("unknown result"))
}
