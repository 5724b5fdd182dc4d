//! The files that are being read. Those to be opened go one by one, under a bar that can cancel them.
//! A reference is read beside them, while the user goes on.

use std::{collections::VecDeque, sync::Arc};

use stackstone_records::Reader;

use super::{
    job::{Content, Outcome, ReadJob, ReadReport, Watch},
    opening::Origin,
};
use crate::{
    context::Context,
    dialogs::{Dialogs, Message},
    host::Request,
    language::texts,
    model::{ReferenceFile, Setup},
};

/// How often the progress is looked at.
const REFRESH_MS: u64 = 50;

/// Why a file is read.
#[derive(Clone, Copy)]
pub enum Aim {
    Open,
    /// The command line has named it, and said who is to play.
    Launch(Setup),
    /// It is to stand beside the game.
    Refer,
    /// It stood there before the restart.
    Recall,
    /// It is the listed file, in the encoding that the user has chosen.
    Settle,
}

pub struct Order {
    pub aim: Aim,
    pub origin: Origin,
    /// Where it can be read again.
    pub file: Option<ReferenceFile>,
}

struct Pending {
    order: Order,
    watch: Arc<Watch>,
    /// Until the host has it.
    job: Option<ReadJob>,
}

#[derive(Default)]
pub struct Queue {
    openings: VecDeque<Pending>,
    reference: Option<Pending>,
    shows_bar: bool,
}

impl Queue {
    pub fn push(&mut self, order: Order, content: Content, reader: Reader, context: &mut Context) {
        let (watch, name) = (Arc::<Watch>::default(), order.origin.name().to_owned());
        let job =
            ReadJob { name: name.clone(), content, reader: reader.into(), watch: watch.clone() };
        if matches!(order.aim, Aim::Refer | Aim::Recall) {
            self.stop_reference(context);
            self.reference = Some(Pending { order, watch, job: None });
            context.model.reference.arriving = Some((name, 0.0));
            context.ask(Request::Read(job));
        } else {
            self.openings.push_back(Pending { order, watch, job: Some(job) });
            self.start_next(context);
        }
    }

    fn start_next(&mut self, context: &mut Context) {
        let job = self.openings.front_mut().and_then(|first| first.job.take());
        context.requests.extend(job.map(Request::Read));
    }

    pub fn stop_reference(&mut self, context: &mut Context) {
        self.reference.take().into_iter().for_each(|pending| pending.watch.stop());
        context.model.reference.arriving = None;
    }

    /// `None` for a job that was cancelled.
    pub fn finish(
        &mut self,
        ReadReport { watch, outcome }: ReadReport,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Option<(Order, Outcome)> {
        let is_done = |pending: &Pending| Arc::ptr_eq(&pending.watch, &watch);
        if let Some(pending) = self.reference.take_if(|it| is_done(it)) {
            context.model.reference.arriving = None;
            return Some((pending.order, outcome));
        }
        self.openings.front().filter(|first| is_done(first))?;
        let pending = self.openings.pop_front()?;
        self.shows_bar = false;
        dialogs.end_progress();
        self.start_next(context);
        Some((pending.order, outcome))
    }

    /// Cancels the openings if the user has closed their bar, and says whether it did.
    pub fn heed_cancel(&mut self, dialogs: &mut Dialogs) -> bool {
        let is_cancelled = self.shows_bar && dialogs.progress().is_none();
        if is_cancelled {
            self.shows_bar = false;
            self.openings.drain(..).for_each(|pending| pending.watch.stop());
        }
        is_cancelled
    }

    /// Brings the bars up to date, and says whether one has moved.
    pub fn show_progress(&mut self, dialogs: &mut Dialogs, context: &mut Context) -> bool {
        let mut has_moved = false;
        if let Some(Pending { order, .. }) = self.openings.front().filter(|_| !self.shows_bar) {
            let title = context.language().say(texts::open_opening);
            dialogs.notify(Message::new(title, &[order.origin.name().into()]).with_progress());
            (self.shows_bar, has_moved) = (true, true);
        }
        let arriving = context.model.reference.arriving.as_mut().map(|it| &mut it.1);
        for (bar, pending) in
            [(dialogs.progress(), self.openings.front()), (arriving, self.reference.as_ref())]
        {
            if let Some((bar, share)) = bar.zip(pending.map(|it| it.watch.share())) {
                has_moved |= std::mem::replace(bar, share) != share;
            }
        }
        has_moved
    }

    pub fn due_ms(&self, now_ms: u64) -> Option<u64> {
        (self.reference.is_some() || !self.openings.is_empty()).then_some(now_ms + REFRESH_MS)
    }
}
