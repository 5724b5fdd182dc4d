//! Places in the tree, and the whole document, in a form that outlasts storing.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use stackstone_records::{NodeId, Tree};

use super::{Change, Document};

/// The way from the root to a node: which child to take at each step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route(Vec<usize>);

impl Route {
    /// To a node, or to what a deletion has left of the way there.
    pub fn to(node: NodeId, tree: &Tree) -> Self {
        let path = tree.path(node);
        let steps =
            path.windows(2).map_while(|it| tree.children(it[0]).position(|child| child == it[1]));
        Self(steps.collect())
    }

    pub fn node(&self, tree: &Tree) -> Option<NodeId> {
        self.0.iter().try_fold(NodeId::ROOT, |node, &step| tree.children(node).nth(step))
    }
}

/// A moment of a line: just after a node's move, and after the opening's choices that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment<Node = NodeId> {
    pub node: Node,
    /// How many of those choices have been made, if not all.
    pub choices: Option<usize>,
}

impl<Node> Moment<Node> {
    pub fn after(node: Node) -> Self {
        Self { node, choices: None }
    }
}

impl Moment {
    pub fn to_route(self, tree: &Tree) -> Moment<Route> {
        Moment { node: Route::to(self.node, tree), choices: self.choices }
    }
}

impl Moment<Route> {
    pub fn find(&self, tree: &Tree) -> Option<Moment> {
        let node = self.node.node(tree)?;
        let choices = self.choices.filter(|&count| count < tree.choices(node).len());
        Some(Moment { node, choices })
    }
}

/// What a document knows beside its [whole tree](Document::whole_tree).
#[derive(Serialize, Deserialize)]
pub struct Landmarks {
    pub end: Moment<Route>,
    /// The latest last.
    pub deleted: Vec<Route>,
}

impl Document {
    /// The tree with the deleted moves still in it.
    pub fn whole_tree(&self) -> (Cow<'_, Tree>, Landmarks) {
        let mut tree = Cow::Borrowed(&self.tree);
        for &node in self.deleted.iter().rev() {
            tree.to_mut().restore(node);
        }
        let deleted = self.deleted.iter().map(|&node| Route::to(node, &tree)).collect();
        let end = self.end.to_route(&tree);
        (tree, Landmarks { end, deleted })
    }

    /// The reverse of [`whole_tree`](Self::whole_tree). `None` if the two do not fit together.
    pub fn of_whole_tree(mut tree: Tree, landmarks: &Landmarks) -> Option<Self> {
        let end = landmarks.end.find(&tree)?;
        let deleted: Vec<_> =
            landmarks.deleted.iter().map(|it| it.node(&tree)).collect::<Option<_>>()?;
        deleted.iter().all(|&node| tree.delete(node)).then_some(())?;
        let document = Self::of_parts(tree, end, deleted).ok()?;
        Some(Self { unsaved: Change::None, ..document })
    }
}
