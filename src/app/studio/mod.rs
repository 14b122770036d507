//! The studio: laying a scenario out on the table, and learning whether it is fair.

mod chalk;
mod chosen;
mod draft;
mod hand;
mod keeping;
mod laying;
pub mod parts;
mod pointer;
pub mod ranks;
mod shape;
mod stage;
mod tracing;
mod trial;

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_print::sheets::FigureBox;
use gunbai_rules::stored::Scenario;
use gunbai_rules::{Place, Side};

pub use chalk::Ahead;
pub use chosen::Chosen;
pub use draft::{Draft, blank};
pub use hand::{Grasp, Hand, Model, Tool, Touch};
pub use shape::{Ink, Shape, middle, unused};
pub use stage::Stage;
pub use tracing::{Tracing, is_convex};
pub use trial::{Job, Trial};

use super::{Folders, Frame, Notice, Screen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Table,
    Ground,
    Armies,
    Plot,
    Scripts,
    Test,
    Print,
}

impl Page {
    fn shows_tracing(self) -> bool {
        matches!(self, Page::Ground | Page::Armies | Page::Plot)
    }
}

#[derive(Resource)]
pub struct Studio {
    pub draft: Draft,
    pub page: Page,
    /// The army that the forms and the tools are for.
    pub side: Side,
    pub chosen: Chosen,
    pub hand: Hand,
    /// While it is over the table.
    pub pointer: Option<Touch>,
    pub tracing: Option<Tracing>,
    pub is_pinning: bool,
    pub looks_ahead: bool,
    /// What the owner has, if he has said.
    pub figures: Option<FigureBox>,
    pub trial: Trial,
    pub keeping: keeping::Keeping,
    /// What is to replace work that has not been saved: a file, or else a bare table.
    pub question: Option<Option<PathBuf>>,
    /// The table has been lent to a battle of the draft.
    pub is_lent: bool,
}

impl Studio {
    fn new(scenario: Scenario) -> Studio {
        Studio {
            draft: Draft::new(scenario),
            page: default(),
            side: Side::Attacker,
            chosen: default(),
            hand: default(),
            pointer: None,
            tracing: None,
            is_pinning: false,
            looks_ahead: false,
            figures: None,
            trial: default(),
            keeping: default(),
            question: None,
            is_lent: false,
        }
    }

    /// The picture, if the open page shows it.
    pub fn traced(&self) -> Option<&Tracing> {
        self.tracing.as_ref().filter(|it| self.page.shows_tracing() && is_convex(it.pinning.pins))
    }

    pub fn turn_to(&mut self, page: Page) {
        self.take_up(Tool::Pointer);
        if matches!(self.chosen, Chosen::Shape(..)) || page == Page::Ground {
            self.chosen = Chosen::Nothing;
        }
        self.page = page;
    }

    pub fn undo(&mut self) {
        if self.hand.stroke.pop().is_none() {
            self.step(Draft::undo);
        }
    }

    pub fn redo(&mut self) {
        self.step(Draft::redo);
    }

    /// An index may mean something else once things have come or gone.
    fn step(&mut self, step: fn(&mut Draft)) {
        let counts = |it: &Scenario| {
            (it.terrain.len(), Side::BOTH.map(|side| (it.armies[side].elements.len(), it.armies[side].palisades.len())))
        };
        let before = counts(&self.draft);
        step(&mut self.draft);
        if counts(&self.draft) != before {
            self.chosen = Chosen::Nothing;
        }
        self.check_chosen();
    }

    pub fn check_chosen(&mut self) {
        if !self.chosen.is_in(&self.draft) {
            self.chosen = Chosen::Nothing;
        }
    }

    /// Opens the page on which a problem can be mended, and chooses what is at fault.
    pub fn show(&mut self, place: Place) {
        let area = |index| self.draft.areas.keys().nth(index).cloned().map(|it| Chosen::Shape(Shape::Area(it), None));
        let (page, side, chosen) = match place {
            Place::Terrain(index) => (Page::Ground, None, Some(Chosen::Shape(Shape::Terrain(index), None))),
            Place::Element(side, index) | Place::Troop(side, index) => {
                (Page::Armies, Some(side), Some(Chosen::Elements(side, vec![index])))
            }
            Place::Palisade(side, index) => (Page::Armies, Some(side), Some(Chosen::Palisade(side, index))),
            Place::Army(side) => (Page::Armies, Some(side), None),
            Place::Script(side) => (Page::Scripts, Some(side), None),
            Place::Area(index) => (Page::Plot, None, area(index)),
            Place::Victory(_) => (Page::Plot, None, None),
            Place::Command(side, _) | Place::Reserve(side, _) => (Page::Plot, Some(side), None),
            Place::Field(_) | Place::HouseRules(_) | Place::Province(_) => (Page::Table, None, None),
        };
        self.turn_to(page);
        (self.side, self.chosen) = (side.unwrap_or(self.side), chosen.unwrap_or_default());
        self.check_chosen();
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_equals(Screen::Studio);
    let ground = (stage::lay_ground, stage::stand_models, stage::show_ghosts, chalk::look_ahead, chalk::draw);
    app.init_resource::<Stage>()
        .init_resource::<Ahead>()
        .add_systems(Update, (pointer::follow, pointer::obey_keys).chain().run_if(is_open()).in_set(Frame::Input))
        .add_systems(
            Update,
            (keeping::follow_file, keeping::keep_draft, trial::keep_up)
                .chain()
                .run_if(is_open())
                .in_set(Frame::Referee),
        )
        .add_systems(Update, ground.chain().run_if(is_open()).in_set(Frame::Direction));
}

/// Meshes and materials, which are only data until there is a renderer.
pub fn sculpting(app: &mut App) {
    app.add_systems(Update, tracing::lay_sheet.run_if(resource_equals(Screen::Studio)).in_set(Frame::Sculpting));
}

/// Takes the table, with the studio as it was left.
pub(super) fn enter(world: &mut World) {
    if !world.contains_resource::<Studio>() {
        let (studio, failure) = Studio::recall(world.resource::<Folders>());
        failure.into_iter().for_each(|it| world.resource_mut::<Notice>().warn(it.to_string()));
        world.insert_resource(studio);
    }
    world.resource_mut::<Studio>().is_lent = false;
    world.insert_resource(Stage::default());
    world.insert_resource(Screen::Studio);
}

/// Starts on a file, or else on a bare table, but asks first if work would be lost.
pub(super) fn ask_to_start_on(world: &mut World, origin: Option<PathBuf>) {
    let mut studio = world.resource_mut::<Studio>();
    if studio.is_unsaved() { studio.question = Some(origin) } else { start_on(world, origin) }
}

pub(super) fn start_on(world: &mut World, origin: Option<PathBuf>) {
    let started = world.resource_mut::<Studio>().start_on(origin.as_deref());
    world.insert_resource(Stage::default());
    started.err().into_iter().for_each(|failure| world.resource_mut::<Notice>().warn(failure.to_string()));
}
