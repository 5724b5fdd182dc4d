//! The players' names, which a record has by colour and which must follow an opening's swaps.

use stackstone_engine::Colour;
use stackstone_records::Info;

use super::Contest;
use crate::model::{document::Change, players::is_computers_name, setup::Seat};

const NAMES: [(Colour, Info); 2] = [(Colour::Black, Info::Black), (Colour::White, Info::White)];

impl Contest {
    /// Black's and White's, as the record has them.
    pub(super) fn names(&self) -> [String; 2] {
        NAMES.map(|(_, info)| self.document.tree().info(info))
    }

    /// Whether the record is mere moves, which are nobody's game.
    pub(super) fn is_anonymous(&self) -> bool {
        self.names().iter().all(String::is_empty)
    }

    /// Whether the players have other colours at the cursor than the record gives them.
    fn has_changed_sides(&self) -> bool {
        let is_other = |black| self.opening().is_some() && black != self.player(Colour::Black);
        self.terms.named_black.is_some_and(is_other)
    }

    /// The name of whoever has a colour at the cursor. It may be empty.
    pub fn name(&self, colour: Colour) -> String {
        let colour = if self.has_changed_sides() { colour.opponent() } else { colour };
        self.document.tree().info(NAMES[colour as usize].1)
    }

    /// Names the first player and the second, where they are people.
    pub fn name_people(&mut self, names: &[String; 2]) {
        for (colour, info) in NAMES {
            let name = names[self.player(colour)].trim();
            if self.seat(colour) == Seat::Human {
                self.document.annotate(Change::Minor, |tree, _| tree.set_info(info, name));
            }
        }
        self.terms.named_black = Some(self.player(Colour::Black));
    }

    /// Writes each player into the record, on whichever side they now have.
    pub fn name_players(&mut self) {
        let names = NAMES.map(|(colour, _)| match self.name(colour) {
            name if !name.is_empty() && !is_computers_name(&name) => name,
            _ if self.seat(colour) == Seat::Engine => self.players().computers_name(),
            _ => String::new(),
        });
        if names != self.names() {
            for ((_, info), name) in NAMES.into_iter().zip(names) {
                self.document.annotate(Change::Minor, |tree, _| tree.set_info(info, &name));
            }
        }
        if self.opening().is_some() {
            self.terms.named_black = Some(self.player(Colour::Black));
        }
    }
}
