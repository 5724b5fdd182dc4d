//! A tree as SGF.

use std::fmt::Write;

use crate::{
    decision::initial,
    encoding::Encoding,
    rule_names::{rule_name, rule_named},
    tree::{NodeId, Tree, values},
};

/// The value of `GM` for five in a row.
pub(super) const GOMOKU: &str = "4";
pub(super) const APPLICATION: &str = "Stackstone";
const NODES_A_LINE: usize = 10;

impl Tree {
    /// The whole game as SGF, which ends with a line end. Several in a row are a collection.
    pub fn to_sgf(&self) -> String {
        self.sgf_in(Encoding::UTF_8)
    }

    /// The text, which declares that it will be encoded so.
    pub(crate) fn sgf_in(&self, encoding: Encoding) -> String {
        let mut sgf = self.root_sgf(encoding);
        let mut on_line = NODES_A_LINE;
        for node in self.walk(NodeId::ROOT).skip(1) {
            if self.is_in_fork(node) || on_line == NODES_A_LINE {
                sgf.push('\n');
                on_line = 0;
            }
            on_line += 1;
            sgf += if self.is_in_fork(node) { "(;" } else { ";" };
            if let Some(played) = self.move_at(node) {
                sgf.extend([initial(played.colour), "["]);
                sgf.extend(
                    played.point.into_iter().flat_map(|it| values::letters(it, self.size())),
                );
                sgf.push(']');
            }
            sgf += self.text(node);
            if self.first_child(node).is_none() {
                // Each variation ends here, up to the first that has another after it.
                for above in self.ancestry(node) {
                    sgf.extend(self.is_in_fork(above).then_some(')'));
                    if self.next_sibling(above).is_some() {
                        break;
                    }
                }
            }
        }
        sgf + ")\n"
    }

    fn is_in_fork(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    fn root_sgf(&self, encoding: Encoding) -> String {
        let has = |wanted| self.values(NodeId::ROOT).any(|(name, _)| name == wanted);
        let mut sgf = String::from("(;FF[4]");
        if !has("GM") {
            let _ = write!(sgf, "GM[{GOMOKU}]");
        }
        let _ = write!(sgf, "CA[{encoding}]");
        if !has("AP") {
            let _ = write!(sgf, "AP[{APPLICATION}:{}]", env!("CARGO_PKG_VERSION"));
        }
        let _ = write!(sgf, "SZ[{}]", self.size());
        // The file's own name for the rule may say more, such as the opening rule.
        if !self.states_rule()
            || rule_named(&self.property(NodeId::ROOT, "RU")) == Some(self.rule())
        {
            return sgf + self.text(NodeId::ROOT);
        }
        let _ = write!(sgf, "RU[{}]", rule_name(self.rule()));
        sgf + &values::join(self.values(NodeId::ROOT).filter(|&(name, _)| name != "RU"))
    }
}
