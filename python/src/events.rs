//! A search's events, with the keys that `stackstone-cli trace --format json` gives them.

use std::mem::take;

use pyo3::{prelude::*, types::PyDict};
use stackstone_engine::{Event, Observer, Point, Reason, Score};
use stackstone_host::{Explanation, Fact, describe, explain, plies};

#[derive(Default)]
pub struct Recorder {
    events: Vec<(Event, Vec<Reason>)>,
    /// The reasons for the next event.
    reasons: Vec<Reason>,
    pub first_evaluation: Option<Score>,
}

impl Observer for Recorder {
    fn observe(&mut self, event: Event) {
        self.events.push((event, take(&mut self.reasons)));
    }

    fn explain(&mut self, reason: Reason) {
        if let Reason::Evaluation { value } = reason {
            self.first_evaluation.get_or_insert(value);
        }
        self.reasons.push(reason);
    }
}

impl Recorder {
    /// The events since the last call.
    pub fn take<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        self.events.drain(..).map(|(event, reasons)| fields(py, event, reasons)).collect()
    }
}

fn fields(
    py: Python<'_>,
    Event { kind, level, node }: Event,
    reasons: Vec<Reason>,
) -> PyResult<Bound<'_, PyDict>> {
    let (event, child, value) = describe(kind);
    let (fields, name) = (PyDict::new(py), |point: Point| point.to_string());
    fields.set_item("event", event)?;
    fields.set_item("level", level)?;
    fields.set_item("move", node.point.map(name))?;
    fields.set_item("side", if node.maximising { "MAX" } else { "MIN" })?;
    fields.set_item("child", child.map(name))?;
    fields.set_item("depth", node.depth.map(plies))?;
    for (key, score) in
        [("alpha", node.alpha), ("beta", node.beta), ("best", node.best), ("value", value)]
    {
        fields.set_item(key, score.map(Score::value))?;
    }
    let reasons = reasons.into_iter().map(|reason| reason_fields(py, explain(reason)));
    fields.set_item("reasons", reasons.collect::<PyResult<Vec<_>>>()?)?;
    Ok(fields)
}

fn reason_fields(
    py: Python<'_>,
    Explanation { name, text, facts }: Explanation,
) -> PyResult<(&'static str, String, Bound<'_, PyDict>)> {
    let fields = PyDict::new(py);
    for (key, fact) in facts {
        match fact {
            Fact::Number(number) => fields.set_item(key, number),
            Fact::Plies(plies) => fields.set_item(key, plies),
            Fact::Point(point) => fields.set_item(key, point.to_string()),
        }?;
    }
    Ok((name, text, fields))
}
