//! Putting right the text of a game that was read in the wrong encoding, and edited since.

use std::collections::{HashMap, VecDeque};

use stackstone_engine::Symmetry;

use super::{
    nodes::{Move, NodeId, Tree},
    properties::LIBRARY_ENCODING,
    values,
};

type Value<'a> = (&'a str, &'a str);

impl Tree {
    /// `wrong` and `right` are one game's bytes, read in two encodings, and this tree was made from
    /// `wrong`. Each name, comment and label that has not been edited since becomes as `right` has
    /// it. It returns false, and changes nothing, if the two differ in more than their text.
    pub fn correct_text(&mut self, wrong: &Self, right: &Self) -> bool {
        if !wrong.outline().eq(right.outline()) {
            return false;
        }
        let differing = wrong.all().filter(|&it| !wrong.notes(it).eq(right.notes(it))).count();
        let mut best = Vec::new();
        // The board may have been turned since.
        for symmetry in Symmetry::ALL {
            let [wrong, right] = [wrong, right].map(|tree| {
                let mut turned = tree.clone();
                turned.transform(symmetry);
                turned
            });
            let corrections = self.corrections(&wrong, &right);
            best = std::cmp::max_by_key(corrections, best, Vec::len);
            if best.len() == differing {
                break;
            }
        }
        best.into_iter().for_each(|(node, text)| self.set_text(node, &text));
        let encoding = right.private(NodeId::ROOT, LIBRARY_ENCODING);
        self.set_private(NodeId::ROOT, LIBRARY_ENCODING, &encoding);
        true
    }

    fn notes(&self, node: NodeId) -> impl Iterator<Item = Value<'_>> {
        self.values(node).filter(|(name, _)| !name.ends_with(LIBRARY_ENCODING))
    }

    /// All but the values themselves.
    fn outline(&self) -> impl Iterator<Item = (Option<NodeId>, Option<Move>, Vec<&str>)> {
        self.all().map(|node| {
            (self.parent(node), self.move_at(node), self.notes(node).map(|it| it.0).collect())
        })
    }

    /// The new text of each node that needs it. Nodes are matched by the moves that lead to them.
    fn corrections(&self, wrong: &Self, right: &Self) -> Vec<(NodeId, String)> {
        let (mut corrections, mut pairs) = (Vec::new(), vec![(NodeId::ROOT, NodeId::ROOT)]);
        while let Some((own, read)) = pairs.pop() {
            let changes: HashMap<Value, Value> = wrong.notes(read).zip(right.notes(read)).collect();
            let text = values::join(self.values(own).map(|it| *changes.get(&it).unwrap_or(&it)));
            if text != self.text(own) {
                corrections.push((own, text));
            }
            let mut by_move: HashMap<Option<Move>, VecDeque<NodeId>> = HashMap::new();
            for child in wrong.children(read) {
                by_move.entry(wrong.move_at(child)).or_default().push_back(child);
            }
            pairs.extend(self.children(own).filter_map(|child| {
                Some((child, by_move.get_mut(&self.move_at(child))?.pop_front()?))
            }));
        }
        corrections
    }
}
