//! Icons, drawn as strokes.

use stackstone_records::Mark;

use super::Ui;
use crate::draw::{Rgba, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Help,
    Close,
    First,
    Previous,
    Next,
    Last,
    Tick,
    Folder,
    File,
    Numbers,
    Threats,
    Fork,
    Promote,
    Bin,
    Restore,
    Comment,
    Mark(Mark),
}

impl Icon {
    /// Runs of joined points, in units from the centre.
    fn strokes(self) -> &'static [&'static [(i8, i8)]] {
        match self {
            Self::Menu => &[&[(-7, -5), (7, -5)], &[(-7, 0), (7, 0)], &[(-7, 5), (7, 5)]],
            Self::Close => &[&[(-5, -5), (5, 5)], &[(-5, 5), (5, -5)]],
            Self::First => &[&[(-5, -5), (-5, 5)], &[(4, -5), (-1, 0), (4, 5)]],
            Self::Previous => &[&[(2, -5), (-3, 0), (2, 5)]],
            Self::Next => &[&[(-2, -5), (3, 0), (-2, 5)]],
            Self::Last => &[&[(5, -5), (5, 5)], &[(-4, -5), (1, 0), (-4, 5)]],
            Self::Tick => &[&[(-4, 0), (-1, 3), (4, -3)]],
            Self::Folder => &[&[(-7, 5), (-7, -5), (-2, -5), (0, -3), (7, -3), (7, 5), (-7, 5)]],
            Self::File => &[&[(-5, 6), (-5, -6), (1, -6), (5, -2), (5, 6), (-5, 6)]],
            Self::Threats => &[&[(2, -8), (-5, 1), (0, 1), (-2, 8), (5, -1), (0, -1), (2, -8)]],
            Self::Fork => &[&[(-4, -7), (-4, 7)], &[(-4, -3), (4, 2), (4, 7)]],
            Self::Promote => {
                &[&[(-6, -7), (6, -7)], &[(0, 7), (0, -3)], &[(-4, 1), (0, -3), (4, 1)]]
            }
            Self::Bin => {
                &[&[(-6, -4), (6, -4)], &[(-2, -7), (2, -7)], &[(-5, -4), (-4, 7), (4, 7), (5, -4)]]
            }
            Self::Restore => &[
                &[(-2, -7), (-6, -3), (-2, 1)],
                &[(-6, -3), (3, -3), (6, 0), (6, 3), (3, 6), (-2, 6)],
            ],
            Self::Comment => {
                &[&[(-7, -6), (7, -6), (7, 3), (0, 3), (-4, 7), (-4, 3), (-7, 3), (-7, -6)]]
            }
            Self::Help | Self::Numbers | Self::Mark(_) => &[],
        }
    }
}

impl Ui<'_> {
    pub fn icon(&mut self, icon: Icon, centre: Xy, colour: Rgba) {
        let at = |(x, y): (i8, i8)| (centre.0 + f32::from(x), centre.1 + f32::from(y));
        for pair in icon.strokes().iter().flat_map(|stroke| stroke.windows(2)) {
            self.line(at(pair[0]), at(pair[1]), 1.6, colour);
        }
        if let Icon::Mark(mark) = icon {
            self.mark(mark, centre, 8.0, colour);
        }
        if matches!(icon, Icon::Help | Icon::Numbers) {
            let style = self.body().size(12.0).bold().colour(colour).centred();
            let sign = if icon == Icon::Help { "?" } else { "1" };
            self.ring(centre, 9.0, 1.5, colour);
            self.text(crate::draw::Rect::around(centre, 18.0, 18.0), sign, style);
        }
    }
}
