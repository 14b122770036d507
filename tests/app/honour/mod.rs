//! Test of Honour, by pointer and buttons alone.

mod ledger;
mod skirmish;

use egui_kittest::kittest::Queryable;
use gunbai::app::honour::Club;
use gunbai_rules::honour::campaign::Books;

pub use ledger::founded;

use super::rig::Rig;

impl Rig {
    /// Presses a button that may have been scrolled out of sight.
    pub fn find_and_press(&mut self, label: &str) {
        self.harness.get_by_label(label).click_accesskit();
        self.settle();
    }

    pub fn club(&self) -> &Books {
        self.get::<Club>().books()
    }
}
