//! A hint at a step of an opening rule.

use stackstone_engine::{Limits, Opening, OpeningAction, OpeningStage};

use super::{Aim, Weighing};
use crate::{
    language::{Language, say},
    model::{Answer, Job, Purpose},
    ui::{Board, Theme, Ui},
};

/// A step may take a search for each of many stones or offers.
const HINT_MS: u32 = 2_000;

pub struct OpeningHint {
    opening: Opening,
    /// Where the analysis weighs stones, so does the hint, and the two agree.
    weighing: Option<Weighing>,
    advice: Option<OpeningAction>,
}

impl OpeningHint {
    pub fn new(opening: &Opening) -> Self {
        let wants_stone = matches!(opening.stage(), OpeningStage::Stone(_) | OpeningStage::Keep);
        let aim = Aim::of(opening).filter(|_| wants_stone);
        let weighing = aim.and_then(|aim| Weighing::new(&aim, opening.position()));
        Self { opening: opening.clone(), weighing, advice: None }
    }

    pub fn job(&self) -> Option<Job> {
        match &self.weighing {
            _ if self.advice.is_some() => None,
            Some(weighing) => weighing.job(),
            None => Some(Job {
                opening: Some(self.opening.clone()),
                ..Job::new(Purpose::Hint, self.opening.position(), Limits::new().time_ms(HINT_MS))
            }),
        }
    }

    pub fn take(&mut self, answer: Answer) {
        self.advice = match (&mut self.weighing, answer) {
            (Some(weighing), answer) => {
                weighing.take(answer);
                let first = weighing.lines.first().filter(|_| weighing.is_ripe());
                first.map(|line| OpeningAction::Play(line.moves[0]))
            }
            (_, Answer::Opened(actions)) => actions.first().copied(),
            _ => None,
        };
    }

    pub fn in_words(&self, language: Language) -> Option<String> {
        let percent = self.weighing.as_ref().and_then(|it| Some(it.lines.first()?.percent()));
        Some(match (self.advice?, percent) {
            (OpeningAction::Play(point), Some(percent))
                if self.opening.stage() == OpeningStage::Keep =>
            {
                say!(language, hint_keep, point, percent)
            }
            (OpeningAction::Play(point), Some(percent)) => {
                let side = self.opening.position().to_move();
                say!(language, hint_even_stone, point, side, percent)
            }
            (OpeningAction::Play(point), None) => say!(language, hint_opening_stone, point),
            (OpeningAction::Offer(point), _) => say!(language, hint_offer, point),
            (OpeningAction::Take(side), _) => say!(language, hint_take, side),
            (OpeningAction::Declare(count), _) => say!(language, hint_declare, count),
            (OpeningAction::AddTwo, _) => say!(language, hint_add_two),
            (OpeningAction::OfferTen, _) => say!(language, hint_offer_ten),
        })
    }

    /// Marks the point, or puts Black's chance on each offer.
    pub fn draw(&self, ui: &mut Ui, board: &Board) {
        let Some(OpeningAction::Play(advised) | OpeningAction::Offer(advised)) = self.advice else {
            return;
        };
        match self.weighing.as_ref().filter(|_| self.opening.stage() == OpeningStage::Keep) {
            Some(weighing) => weighing.lines.iter().for_each(|line| {
                let point = line.moves[0];
                let tint = if point == advised { Theme::MARK_GREEN } else { Theme::MARK_BLUE };
                board.badge(ui, point, &line.badge(ui.language), tint);
            }),
            None => board.target(ui, advised),
        }
    }
}
