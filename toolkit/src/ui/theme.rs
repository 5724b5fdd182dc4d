//! The colours.

use crate::draw::{Rgba, Timber};

#[derive(Debug)]
pub struct Theme {
    /// What the board stands on.
    pub table: Rgba,
    pub panel: Rgba,
    /// Wells and buttons on the panel.
    pub well: Rgba,
    /// What stands out of a well.
    pub raised: Rgba,
    pub border: Rgba,
    pub ink: Rgba,
    pub faint: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub warning: Rgba,
    pub danger: Rgba,
    pub timber: Timber,
    pub grid: Rgba,
}

impl Theme {
    // Marks lie on wood and stones, which are much the same in both themes.
    pub const MARK_RED: Rgba = Rgba::hex(0xd2402f);
    pub const MARK_GREEN: Rgba = Rgba::hex(0x1f6f5c);
    pub const MARK_BLUE: Rgba = Rgba::hex(0x2c62a8);
    pub const MARK_AMBER: Rgba = Rgba::hex(0xe8890c);
    pub const BLACK: Rgba = Rgba::hex(0x1b1b1e);
    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    /// What dims the window under a dialog.
    pub const SHADE: Rgba = Rgba([0x0c, 0x0a, 0x08, 128]);

    pub fn of(dark: bool) -> &'static Self {
        if dark { &Self::DARK } else { &Self::LIGHT }
    }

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
