//! The library or collection that stands beside the game, and what it has on the position.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stackstone_engine::Position;
use stackstone_records::Findings;

use super::record::Record;

/// Where the reference is read from again after a restart. Nothing else of it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReferenceFile {
    pub path: String,
    pub encoding: Option<String>,
}

#[derive(Default)]
pub struct Consultation {
    record: Option<Arc<Record>>,
    /// Whether the user asked for it, so that no file that is merely opened takes its place.
    pub is_chosen: bool,
    /// Whether Analyse shows it, in the place of the engine's lines.
    pub is_on_show: bool,
    /// The name of one that is being read, and how far that has come.
    pub arriving: Option<(String, f32)>,
    /// What the findings are of.
    position: Option<Position>,
    findings: Findings,
}

impl Consultation {
    pub fn of(record: Arc<Record>, is_chosen: bool, is_on_show: bool) -> Self {
        Self { record: Some(record), is_chosen, is_on_show, ..Self::default() }
    }

    pub fn record(&self) -> Option<&Arc<Record>> {
        self.record.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.record.is_some() || self.arriving.is_some()
    }

    pub fn is_shown(&self) -> bool {
        self.is_on_show && self.is_open()
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Takes the same file in another encoding.
    pub fn renew(&mut self, old: &Arc<Record>, new: Arc<Record>) {
        if self.record.as_ref().is_some_and(|own| Arc::ptr_eq(own, old)) {
            (self.record, self.position) = (Some(new), None);
        }
    }

    pub fn follow(&mut self, position: &Position) {
        if let Some(record) =
            self.record.as_ref().filter(|_| self.position.as_ref() != Some(position))
        {
            (self.position, self.findings) = (Some(position.clone()), record.games.find(position));
        }
    }
}
