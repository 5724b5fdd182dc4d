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
    Graft,
    Promote,
    Bin,
    Restore,
    Comment,
    Mark(Mark),
    Undo,
    Redo,
    Onward,
    Bulb,
    Flag,
    Plus,
    Chart,
    Sliders,
    Play,
    Run,
    Pause,
    Tag,
    Pencil,
    Crown,
    Again,
    PreviousMistake,
    NextMistake,
    StepOver,
    CutOff,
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
            Self::Graft => {
                &[&[(-6, -6), (-6, 6)], &[(-6, -2), (-2, 1)], &[(0, 2), (8, 2)], &[(4, -2), (4, 6)]]
            }
            Self::Promote => {
                &[&[(-6, -7), (6, -7)], &[(0, 7), (0, -3)], &[(-4, 1), (0, -3), (4, 1)]]
            }
            Self::Bin => {
                &[&[(-6, -4), (6, -4)], &[(-2, -7), (2, -7)], &[(-5, -4), (-4, 7), (4, 7), (5, -4)]]
            }
            Self::Restore => &[
                &[(-6, -2), (-5, 7), (5, 7), (6, -2)],
                &[(0, 3), (0, -7)],
                &[(-3, -4), (0, -7), (3, -4)],
            ],
            Self::Redo => &[
                &[(2, -7), (6, -3), (2, 1)],
                &[(6, -3), (-3, -3), (-6, 0), (-6, 3), (-3, 6), (2, 6)],
            ],
            Self::Undo => &[
                &[(-2, -7), (-6, -3), (-2, 1)],
                &[(-6, -3), (3, -3), (6, 0), (6, 3), (3, 6), (-2, 6)],
            ],
            Self::Comment => {
                &[&[(-7, -6), (7, -6), (7, 3), (0, 3), (-4, 7), (-4, 3), (-7, 3), (-7, -6)]]
            }
            Self::Bulb => &[
                &[(-2, 4), (-3, 2), (-5, -1), (-5, -4), (-4, -6), (-2, -8), (2, -8)],
                &[(2, -8), (4, -6), (5, -4), (5, -1), (3, 2), (2, 4), (-2, 4)],
                &[(-2, 7), (2, 7)],
            ],
            Self::Flag => &[&[(-5, 8), (-5, -7), (6, -7), (3, -3), (6, 1), (-5, 1)]],
            Self::Onward => &[&[(-7, 0), (7, 0)], &[(2, -5), (7, 0), (2, 5)]],
            Self::Plus => &[&[(-7, 0), (7, 0)], &[(0, -7), (0, 7)]],
            Self::Chart => &[&[(-7, -7), (-7, 7), (7, 7)], &[(-4, 3), (-1, -2), (2, 1), (7, -5)]],
            Self::Sliders => &[
                &[(-7, -4), (7, -4)],
                &[(-3, -7), (-3, -1)],
                &[(-7, 4), (7, 4)],
                &[(3, 1), (3, 7)],
            ],
            Self::Play => &[&[(-4, -7), (7, 0), (-4, 7), (-4, -7)]],
            Self::Run => {
                &[&[(-7, -5), (0, 0), (-7, 5), (-7, -5)], &[(1, -5), (8, 0), (1, 5), (1, -5)]]
            }
            Self::Tag => {
                &[&[(-7, -7), (0, -7), (7, 0), (0, 7), (-7, 0), (-7, -7)], &[(-3, -3), (-3, -3)]]
            }
            Self::Pause => &[&[(-3, -6), (-3, 6)], &[(3, -6), (3, 6)]],
            Self::Pencil => &[&[(-7, 7), (-6, 2), (3, -7), (7, -3), (-2, 6), (-7, 7)]],
            Self::Crown => {
                &[&[(-6, 6), (-8, -4), (-3, 0), (0, -6), (3, 0), (8, -4), (6, 6), (-6, 6)]]
            }
            Self::Again => &[
                &[(-6, -3), (-3, -6), (0, -7), (4, -6), (6, -3), (7, 0), (6, 4), (3, 6), (0, 7)],
                &[(0, 7), (-4, 6), (-6, 3)],
                &[(-7, -7), (-7, -2), (-2, -2)],
            ],
            Self::PreviousMistake => {
                &[&[(-2, -5), (-7, 0), (-2, 5)], &[(4, -6), (4, 2)], &[(4, 6), (4, 6)]]
            }
            Self::NextMistake => {
                &[&[(2, -5), (7, 0), (2, 5)], &[(-4, -6), (-4, 2)], &[(-4, 6), (-4, 6)]]
            }
            Self::StepOver => &[
                &[(-7, 2), (-5, -3), (-1, -5), (3, -4), (7, 1)],
                &[(2, 1), (7, 1), (7, -4)],
                &[(-1, 5), (1, 5)],
            ],
            Self::CutOff => &[
                &[(6, -7), (-3, 3), (-6, 3), (-7, 5), (-5, 7), (-3, 6), (-3, 3)],
                &[(-6, -7), (3, 3), (6, 3), (7, 5), (5, 7), (3, 6), (3, 3)],
            ],
            Self::Help | Self::Numbers | Self::Mark(_) => &[],
        }
    }
}

impl Ui<'_> {
    pub fn icon(&mut self, icon: Icon, centre: Xy, colour: Rgba) {
        let zoom = if self.is_phone() { 1.15 } else { 1.0 };
        let at =
            |(x, y): (i8, i8)| (centre.0 + zoom * f32::from(x), centre.1 + zoom * f32::from(y));
        for pair in icon.strokes().iter().flat_map(|stroke| stroke.windows(2)) {
            self.line(at(pair[0]), at(pair[1]), 1.6 * zoom, colour);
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
