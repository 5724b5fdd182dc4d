//! From the buttons that are down to the presses that they mean.

/// A button. A board needs the first five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Moves up.
    Up,
    /// Moves down.
    Down,
    /// Moves left, or picks the choice before.
    Left,
    /// Moves right, or picks the next choice.
    Right,
    /// Places a stone, or takes a menu's item.
    Select,
    /// Undoes a move, or leaves the menu.
    Back,
    /// Opens or closes the menu.
    Menu,
}

impl Button {
    const ALL: [Self; 7] =
        [Self::Up, Self::Down, Self::Left, Self::Right, Self::Select, Self::Back, Self::Menu];
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u8);

impl Buttons {
    const ARROWS: u8 = 0b1111;
    const SELECT: u8 = 1 << Button::Select as u8;
    const MENU: u8 = 1 << Button::Menu as u8;

    /// The buttons whose pins read low, given each one's bit in `pins`.
    pub fn active_low(pins: u32, wiring: &[(Button, u32)]) -> Self {
        wiring.iter().filter(|(_, bit)| pins >> bit & 1 == 0).map(|&(button, _)| button).collect()
    }

    pub(crate) fn contains(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.contains(button))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |set, button| set | 1 << button as u8))
    }
}

/// After a change, contacts are left this long to stop bouncing.
const SETTLE_MS: u32 = 15;
const FIRST_REPEAT_MS: u32 = 280;
const REPEAT_MS: u32 = 70;
const HOLD_MS: u32 = 500;

pub(super) struct Keypad {
    /// Where there is no Menu button, holding Select stands for it, so Select acts on release.
    hold_for_menu: bool,
    down: u8,
    acts_on_release: u8,
    changed_ms: u32,
    /// How long after the last change held arrows next repeat.
    repeat_after_ms: u32,
    /// Buttons that have read as down ever since power-up. QEMU's do until their first release,
    /// which is all that shows of their first press.
    stuck: u8,
}

impl Keypad {
    pub(super) fn new(hold_for_menu: bool, down: Buttons) -> Self {
        Self {
            hold_for_menu,
            down: down.0,
            acts_on_release: down.0,
            changed_ms: 0,
            repeat_after_ms: FIRST_REPEAT_MS,
            stuck: down.0,
        }
    }

    /// The presses since the last call.
    pub(super) fn presses(&mut self, Buttons(down): Buttons, now_ms: u32) -> Buttons {
        let steady_ms = now_ms.wrapping_sub(self.changed_ms);
        if steady_ms < SETTLE_MS {
            Buttons(0)
        } else if down == self.down {
            self.held(steady_ms)
        } else {
            let pressed = down & !self.down;
            let released = self.acts_on_release & !down;
            let put_off = if self.hold_for_menu { pressed & Buttons::SELECT } else { 0 };
            self.acts_on_release = self.acts_on_release & down | put_off;
            self.stuck &= down;
            (self.down, self.changed_ms, self.repeat_after_ms) = (down, now_ms, FIRST_REPEAT_MS);
            Buttons(pressed & !put_off | released)
        }
    }

    fn held(&mut self, steady_ms: u32) -> Buttons {
        if self.acts_on_release & !self.stuck & Buttons::SELECT != 0 && steady_ms >= HOLD_MS {
            self.acts_on_release &= !Buttons::SELECT;
            Buttons(Buttons::MENU)
        } else if steady_ms >= self.repeat_after_ms {
            self.repeat_after_ms = steady_ms.wrapping_add(REPEAT_MS);
            Buttons(self.down & !self.stuck & Buttons::ARROWS)
        } else {
            Buttons(0)
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::vec::Vec;

    use super::{Button::*, *};

    /// The presses that a run of (buttons down, for how many ms) makes.
    fn presses(hold_for_menu: bool, script: &[(&[Button], u32)]) -> Vec<Button> {
        let set = |buttons: &[Button]| buttons.iter().copied().collect();
        let mut keypad = Keypad::new(hold_for_menu, set(script[0].0));
        let samples = script.iter().flat_map(|&(down, ms)| (0..ms).map(move |_| set(down)));
        samples.zip(0..).flat_map(|(down, now_ms)| keypad.presses(down, now_ms).iter()).collect()
    }

    #[test]
    fn a_bouncing_contact_is_one_press() {
        let script: &[(&[_], _)] =
            &[(&[], 50), (&[Up], 2), (&[], 2), (&[Up], 90), (&[], 3), (&[Up], 1), (&[], 50)];
        assert_eq!(presses(false, script), [Up]);
    }

    #[test]
    fn only_arrows_repeat() {
        assert_eq!(presses(false, &[(&[], 50), (&[Left], 400)]), [Left; 3]);
        assert_eq!(presses(false, &[(&[], 50), (&[Select, Back], 2000)]), [Select, Back]);
    }

    #[test]
    fn a_held_select_opens_the_menu_and_places_nothing() {
        assert_eq!(presses(true, &[(&[], 50), (&[Select], 2000), (&[], 50)]), [Menu]);
        assert_eq!(presses(true, &[(&[], 50), (&[Select], 100), (&[], 50)]), [Select]);
    }

    #[test]
    fn a_button_down_since_power_up_acts_once_released() {
        assert_eq!(presses(true, &[(&[Down, Select], 2000), (&[Select], 2000)]), [Down]);
    }
}
