//! The campaign in the app: its map by pointer, and its battles on the table.

mod handoff;
mod map;

use std::path::Path;

use bevy::ecs::system::RunSystemOnce;
use bevy::picking::pointer::{PointerAction, PointerButton};
use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use gunbai::app::Opening;
use gunbai::app::campaign::{Campaign, Labels, MapEye, Seen};
use gunbai_rules::campaign::{self as rules, Charter, ClanId, Ledger, ProvinceId, Stage};
use gunbai_rules::stored::Seat;

use super::rig::Rig;

/// A game between bots, stopped when something first holds. It gives the clan that a person is then to take.
fn played_until(holds: impl Fn(&rules::Campaign) -> Option<ClanId>) -> Ledger {
    for seed in 0..50 {
        let mut ledger = Ledger::start(Charter::new(4, &[]), &vec![Seat::bot("samurai"); 4], seed).expect("it starts");
        while gunbai_bots::campaign::advance(&mut ledger).expect("a legal order") {
            if let Some(clan) = holds(ledger.campaign()) {
                ledger.set_seat(clan, Seat::Person);
                return ledger;
            }
        }
    }
    panic!("it never came about");
}

pub fn fresh(people: usize, seed: u64) -> Ledger {
    let seats: Vec<Seat> = (0..4).map(|it| if it < people { Seat::Person } else { Seat::bot("samurai") }).collect();
    Ledger::start(Charter::new(4, &[]), &seats, seed).expect("it starts")
}

fn at_the_table() -> Ledger {
    played_until(|it| it.clash().filter(|_| it.stage() == Stage::Table).map(|it| it.clans.attacker))
}

impl Rig {
    pub fn campaigning(ledger: Ledger, size: Vec2) -> Rig {
        let opening =
            |folder: &Path| Opening::Campaign { ledger, battle: None, path: folder.join("war.gunbai"), warning: None };
        Rig::new(tempfile::tempdir().expect("a folder"), size, opening)
    }

    pub fn books(&self) -> &Ledger {
        &self.get::<Campaign>().ledger
    }

    pub fn asks(&self) -> &'static str {
        self.get::<Seen>().campaign.question().key
    }

    /// At its count, where a neighbour's label hides its middle.
    fn visit(&mut self, at: ProvinceId, actions: &[PointerAction]) {
        let find = move |eye: MapEye| eye.screen(eye.board.centre(at));
        let position = self.world().run_system_once(find).expect("it runs").expect("it is in view");
        let labels = &self.get::<Labels>().0;
        let is_hidden = labels.iter().any(|it| it.0 != at && it.1.contains(position));
        let position = labels.iter().find(|it| is_hidden && it.0 == at).map_or(position, |it| it.1.center());
        self.point_in_window(position, None);
        actions.iter().for_each(|&action| self.point_in_window(position, Some(action)));
        self.settle();
    }

    pub fn click_province(&mut self, at: ProvinceId) {
        self.visit(at, &[PointerAction::Press(PointerButton::Primary), PointerAction::Release(PointerButton::Primary)]);
    }

    /// Scrolls to it first.
    pub fn reach_and_press(&mut self, label: &str) {
        self.harness.get_by_label(label).scroll_to_me();
        self.harness.run_steps(3);
        self.press(label);
    }
}
