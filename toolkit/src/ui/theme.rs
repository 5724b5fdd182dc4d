//! The colours.

use crate::draw::{Rgba, Timber};

/// The colours of a window.
#[derive(Debug)]
pub struct Theme {
    /// What the board stands on.
    pub table: Rgba,
    /// What the controls stand on.
    pub panel: Rgba,
    /// Wells and buttons on the panel.
    pub well: Rgba,
    /// What stands out of a well.
    pub raised: Rgba,
    /// Thin lines.
    pub border: Rgba,
    /// Text.
    pub ink: Rgba,
    /// Text that matters less.
    pub faint: Rgba,
    /// What is chosen, or wanted most.
    pub accent: Rgba,
    /// Text on that.
    pub on_accent: Rgba,
    /// What needs care.
    pub warning: Rgba,
    /// What is wrong.
    pub danger: Rgba,
    /// The board's wood.
    pub timber: Timber,
    /// The lines on it.
    pub grid: Rgba,
}

impl Theme {
    // Marks lie on wood and stones, which are much the same in both themes.
    /// For a fault.
    pub const MARK_RED: Rgba = Rgba::hex(0xd2402f);
    /// For what is right, or aimed at.
    pub const MARK_GREEN: Rgba = Rgba::hex(0x1f6f5c);
    /// For a plain fact.
    pub const MARK_BLUE: Rgba = Rgba::hex(0x2c62a8);
    /// For a doubt.
    pub const MARK_AMBER: Rgba = Rgba::hex(0xe8890c);
    /// Ink on what is light.
    pub const BLACK: Rgba = Rgba::hex(0x1b1b1e);
    /// Ink on what is dark.
    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    /// What dims the window under a dialog.
    pub const SHADE: Rgba = Rgba([0x0c, 0x0a, 0x08, 128]);

    /// The dark theme, or the light one.
    pub fn of(dark: bool) -> &'static Self {
        if dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// Dark ink on paper.
    pub const LIGHT: Self = Self {
        table: Rgba::hex(0xebe5da),
        panel: Rgba::hex(0xfbf9f5),
        well: Rgba::hex(0xf0ebe2),
        raised: Rgba::hex(0xffffff),
        border: Rgba::hex(0xddd5c7),
        ink: Rgba::hex(0x2b2722),
        faint: Rgba::hex(0x70675b),
        accent: Rgba::hex(0x1f6f5c),
        on_accent: Rgba::hex(0xffffff),
        warning: Rgba::hex(0xb96a06),
        danger: Rgba::hex(0xbb3a2b),
        timber: Timber(Rgba::hex(0xcf9f58), Rgba::hex(0xf0cf92)),
        grid: Rgba::hex(0x54391a),
    };

    /// Light ink on slate.
    pub const DARK: Self = Self {
        table: Rgba::hex(0x17181b),
        panel: Rgba::hex(0x212327),
        well: Rgba::hex(0x2d3035),
        raised: Rgba::hex(0x43474e),
        border: Rgba::hex(0x393c42),
        ink: Rgba::hex(0xebe7df),
        faint: Rgba::hex(0xa29e96),
        accent: Rgba::hex(0x62bfa4),
        on_accent: Rgba::hex(0x0f231d),
        warning: Rgba::hex(0xeaa846),
        danger: Rgba::hex(0xf07f6f),
        timber: Timber(Rgba::hex(0x96703f), Rgba::hex(0xbd9860)),
        grid: Rgba::hex(0x2f1f0d),
    };
}
