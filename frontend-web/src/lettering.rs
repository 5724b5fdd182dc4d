//! Text in the browser's fonts, which `page/lettering.js` sets.

use stackstone_game::{Lettering, Run};

use crate::bridge::ask;

pub struct PageLettering;

impl Lettering for PageLettering {
    fn width(&mut self, text: &str, bold: bool) -> f32 {
        ask("measure", (text, bold), &[]).0
    }

    fn draw(&mut self, run: &Run) -> Vec<u8> {
        ask::<()>("letter", run, &[]).1
    }
}
