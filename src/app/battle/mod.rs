//! A battle on the table: giving orders by hand, the referee, and showing what came of them.

mod advice;
mod coaching;
mod counters;
mod dictation;
mod effects;
mod gesture;
mod journal;
pub(super) mod landmarks;
mod manner;
mod overlays;
mod picking;
mod pieces;
mod playback;
mod pointer;
mod referee;
mod shown;
mod tempo;

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_models::Kit;
use gunbai_rules::campaign::Handoff;
use gunbai_rules::view::Idiom;
use gunbai_rules::words::capital;
use gunbai_rules::{BySide, Match, Side, registry};

pub use advice::{Counsel, Suggestion};
pub use coaching::{Coach, Lesson};
pub use dictation::Dictated;
pub use effects::{Aftermath, Blow, Fate, Fleeting};
pub use gesture::{Gesture, Grip, Target};
pub use journal::{Journal, Line};
pub use manner::Manner;
pub use overlays::{Spotlight, border};
pub use picking::{Eye, Hover};
pub use pieces::{Element, Standing};
pub use playback::{Begun, Playback};
pub use pointer::Proposal;
pub use referee::Request;
pub use shown::{Shown, Sway};
pub use tempo::{Audience, Pace, Tempo};

use super::table::{self, Framing, Lie};
use super::{Autosave, Dialog, Screen};

/// The game on the table. Only the referee changes it.
#[derive(Resource)]
pub struct Battle {
    pub game: Box<dyn Match>,
    /// Where it is saved. A backdrop to the menu has no file.
    pub path: Option<PathBuf>,
    /// The campaign's request, if it is fought for one. The campaign's file then holds it.
    pub errand: Option<Commission>,
    /// The side whose person has left it to a bot, and is watching.
    pub watched: Option<Side>,
    /// Counts changes, so that a bot's answer to an older state can be dropped.
    revision: u64,
    kits: BySide<Kit>,
    pub manner: &'static Manner,
    pub autosave: Autosave,
}

/// Which of a campaign's battles it is.
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Commission {
    Province(Handoff),
    /// By its number in a Test of Honour ledger.
    Skirmish(u32),
}

impl Battle {
    pub fn new(game: Box<dyn Match>, path: Option<PathBuf>) -> Battle {
        let kits = table::kits(&game.header().scenario);
        let manner = if game.position().skirmishing().is_some() { &Manner::SKIRMISH } else { &Manner::LINES };
        Battle { game, path, errand: None, watched: None, revision: 0, kits, manner, autosave: default() }
    }

    pub fn handoff(&self) -> Option<&Handoff> {
        if let Some(Commission::Province(handoff)) = &self.errand { Some(handoff) } else { None }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn army(&self, side: Side) -> &str {
        &self.game.header().scenario.armies[side].name
    }

    pub fn idiom(&self) -> &'static Idiom {
        &registry::system(self.game.header().scenario.rules).idiom
    }

    /// "Bound 3", "Turn 3".
    pub fn numbered(&self, bound: u16) -> String {
        format!("{} {bound}", capital(self.idiom().bound))
    }

    pub fn kit(&self, side: Side) -> Kit {
        self.kits[side]
    }

    /// Whether it mirrors a real table, and is not merely being shown.
    pub fn is_umpired(&self) -> bool {
        self.game.header().umpired && self.path.is_some()
    }

    pub fn is_on_a_real_table(&self) -> bool {
        self.is_umpired() || self.game.header().manual_dice && self.path.is_some()
    }

    /// Whether a person holds the side, or any of its commands.
    pub fn is_person(&self, side: Side) -> bool {
        self.game.header().has_person(side)
    }

    /// Whether the side's next order is a person's to give.
    pub fn awaits_person(&self, side: Side) -> bool {
        self.game.seat(side).is_person()
    }

    /// The sides whose secrets the screen may show: only that of the person who is looking at it.
    pub fn known(&self) -> BySide<bool> {
        let near = self.near_side();
        let is_umpire = self.is_umpired() && Side::BOTH.into_iter().all(|side| self.is_person(side));
        BySide::new(|side| is_umpire || side == near && (self.is_person(side) || self.watched == Some(side)))
    }

    /// The side that the table is seen from.
    pub fn near_side(&self) -> Side {
        let acting = self.game.position().summary().side;
        [acting, acting.enemy()]
            .into_iter()
            .find(|&side| self.is_person(side) || self.awaits_person(side))
            .or(self.watched)
            .unwrap_or(Side::Defender)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        picking::plugin,
        pointer::plugin,
        referee::plugin,
        dictation::plugin,
        advice::plugin,
        coaching::plugin,
        playback::plugin,
        pieces::plugin,
        effects::plugin,
        overlays::plugin,
        landmarks::plugin,
        counters::plugin,
    ));
}

/// Puts a battle on the table, with nothing left over from the last. Gives that one back.
pub fn set_up(world: &mut World, battle: Battle) -> Option<Battle> {
    let header = battle.game.header();
    table::furnish(world, Lie::new(&header.scenario, header.seed), &header.scenario);
    let shown = Shown::after(&battle, battle.game.steps());
    pieces::spawn(world, &shown, &battle.game.header().scenario);
    landmarks::spawn(world);
    counters::spawn(world);
    overlays::spawn(world, &shown);
    let side = battle.near_side();
    world.resource_mut::<Framing>().cut_to(shown.view_from(side));
    world.insert_resource(Playback::default());
    world.insert_resource(Journal::default());
    world.insert_resource(Grip::default());
    world.insert_resource(Proposal::default());
    world.insert_resource(Counsel::default());
    world.insert_resource(Coach::default());
    world.insert_resource(Hover::default());
    world.insert_resource(Spotlight::default());
    world.insert_resource(referee::Desk::default());
    world.insert_resource(shown);
    dictation::begin(world, &battle);
    world.resource_mut::<Messages<Request>>().clear();
    let last = world.remove_resource::<Battle>();
    world.insert_resource(battle);
    last
}

/// Puts a battle on the table, and turns to it.
pub(super) fn play(world: &mut World, battle: Battle) {
    set_up(world, battle);
    world.insert_resource(Dialog::None);
    world.insert_resource(Screen::Battle);
}

/// Shows the position after so many steps at once.
pub fn seek(world: &mut World, steps: usize) {
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        world.resource_scope(|world, mut shown: Mut<Shown>| playback.seek(world.resource(), &mut shown, steps));
    });
}
