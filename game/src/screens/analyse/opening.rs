//! The analysis under an opening rule: which lines it wants, and which of them decides.

use stackstone_engine::Point;

use super::{Study, findings::Task, line::Line};
use crate::{
    language::{Language, say},
    model::{Document, Settings},
    screens::opening_advice::{Aim, Weighing, opening_at},
};

impl Study {
    /// Catches up with the opening rule's step, and returns the least number of lines that it needs.
    pub(super) fn follow_opening(&mut self, document: &Document, has_moved: bool) -> u8 {
        let aim = opening_at(document).and_then(|opening| Aim::of(&opening));
        if has_moved || aim != self.aim {
            self.weighing = aim.as_ref().and_then(|aim| Weighing::new(aim, document.position()));
            self.aim = aim;
            self.findings.left_out = self.barred().into();
            self.findings.search_again();
        }
        let offers = match &self.aim {
            Some(Aim::Offers(count)) => usize::from(*count),
            Some(Aim::Keep(offers)) => offers.len(),
            _ => 0,
        };
        offers.min(Settings::MOST_LINES.into()) as u8
    }

    /// The points that the opening rule forbids.
    pub(super) fn barred(&self) -> &[Point] {
        if let Some(Aim::BestStone { barred }) = &self.aim { barred } else { &[] }
    }

    /// The stones that are being valued one by one, if they stand in for the best lines.
    pub(super) fn weighing(&self) -> Option<&Weighing> {
        self.weighing.as_ref().filter(|_| matches!(self.findings.task, Task::Lines))
    }

    pub(super) fn weighs_offers(&self) -> bool {
        self.weighing().is_some() && matches!(self.aim, Some(Aim::Keep(_)))
    }

    /// The lines on show.
    pub(super) fn lines(&self) -> Vec<&Line> {
        self.weighing().map_or_else(|| self.findings.lines(), |it| it.lines.iter().collect())
    }

    /// The place of the line that will be played, if all goes as it should.
    pub(super) fn deciding_rank(&self) -> usize {
        match (&self.aim, &self.findings.task) {
            (Some(Aim::Offers(count)), Task::Lines) => usize::from(*count) - 1,
            _ => 0,
        }
    }

    /// The line whose chance is the position's.
    pub(super) fn deciding_line(&self) -> Option<&Line> {
        let lines =
            if self.weighing().is_some() { self.lines() } else { self.findings.best_lines() };
        lines.get(self.deciding_rank()).copied()
    }

    /// What the lines mean at this step of the opening, if it is not the usual.
    pub(super) fn opening_advice(&self, language: Language, document: &Document) -> Option<String> {
        let aim = self.aim.as_ref()?;
        if let Aim::BestStone { barred } = aim {
            return (!barred.is_empty()).then(|| say!(language, analyse_within_the_rule));
        }
        let line = self.deciding_line()?;
        let (point, percent, mover) =
            (line.moves[0], line.percent(), document.position().to_move());
        Some(match aim {
            Aim::Offers(count) => {
                say!(language, analyse_weakest_offer, count = *count, point, percent)
            }
            Aim::Keep(_) => say!(language, analyse_offer_to_keep, point, percent),
            Aim::Colour => {
                let side = if percent >= 50 { mover } else { mover.opponent() };
                say!(language, analyse_colour_to_take, side, percent = percent.max(100 - percent))
            }
            _ => say!(language, analyse_most_even_first),
        })
    }
}
