//! Reading the user's files on other threads, so that the window stays live.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use stackstone_game::{ReadJob, ReadReport};

/// Most files are read sooner than this, and so open with no bar flashing by.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Readers {
    sender: Sender<ReadReport>,
    reports: Receiver<ReadReport>,
}

impl Readers {
    pub fn new() -> Self {
        let (sender, reports) = channel();
        Self { sender, reports }
    }

    /// Starts a job, and gives any report that comes soon.
    pub fn start(&self, job: ReadJob) -> Option<ReadReport> {
        let sender = self.sender.clone();
        // Nobody listens once the window is closed.
        thread::spawn(move || drop(sender.send(job.run())));
        self.reports.recv_timeout(PATIENCE).ok()
    }

    pub fn finished(&self) -> Option<ReadReport> {
        self.reports.try_recv().ok()
    }
}
