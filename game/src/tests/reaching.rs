//! How the tests' host gets at what is not on show: on a page of the menu, or further down.

use super::tester::{Tester, is_named};
use crate::{
    Key,
    action::{Action, DialogKind, ListAction, MenuPage, Shelving},
    dialogs::Dialog,
};

impl Tester {
    fn find(&mut self, label: &str) -> Option<crate::ui::Control> {
        self.app.refresh();
        self.app.focus.frame.controls.iter().find(|it| is_named(it, label)).cloned()
    }

    /// Turns to the menu's page that has this control, and scrolls to it.
    pub fn bring_into_view(&mut self, label: &str) {
        if matches!(&self.app.session.dialogs.dialog, Some(Dialog::Menu(it)) if it.page.is_none()) {
            for page in [MenuPage::Files, MenuPage::Record, MenuPage::Settings] {
                if self.find(label).is_none() {
                    self.act(page);
                }
            }
        }
        let Some(control) = self.find(label).filter(|it| !it.is_in_view()) else { return };
        let focus = &mut self.app.focus;
        for scroller in focus.frame.scrollers.iter().filter(|it| Some(it.window) == control.window)
        {
            let beyond = control.rect.centre().1 - scroller.window.centre().1;
            focus.attention.scroll[scroller.slot] =
                (scroller.offset + beyond).clamp(0.0, scroller.most);
        }
        self.app.session.changed = true;
    }

    /// Opens the games of My games one after another, from each of its tabs.
    pub fn open_each_game(&mut self, mut look: impl FnMut(&Self)) {
        for (number, tab) in
            [Shelving::Played, Shelving::Opened, Shelving::Libraries].into_iter().enumerate()
        {
            let tab = Action::from(ListAction::Tab(tab));
            for place in 0.. {
                self.act(DialogKind::MyGames);
                self.app.refresh();
                let controls = &self.app.focus.frame.controls;
                let has_tabs =
                    controls.iter().any(|it| matches!(it.action, Action::List(ListAction::Tab(_))));
                if controls.iter().any(|it| it.action == tab) || !has_tabs && number == 0 {
                    self.act(tab.clone());
                    self.act(ListAction::Pick(place));
                }
                if self.app.session.dialogs.is_open() {
                    self.key(Key::Escape);
                    break;
                }
                look(self);
            }
        }
    }
}
