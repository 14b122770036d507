//! Elements: painted figures on a flocked base.

mod base;
mod bystander;
mod camp;
mod command;
mod dark_age;
mod dress;
mod fallen;
mod foot;
mod garb;
pub(crate) mod gear;
mod harness;
mod hat;
mod horse;
mod irregulars;
mod man;
mod messenger;
mod missiles;
mod riders;
mod skirmish;
mod standard;
mod token;
mod train;
mod weapon;

use glam::{Affine3A, Vec2, vec2, vec3};
use gunbai_rules::stored::Season;
use gunbai_rules::view::Figure;

use crate::noise::Noise;
use crate::sculpt::{Sculpt, placed};
use crate::{Kit, Livery, Model, livery};

pub(crate) use bystander::{Bystander, bystander};
pub use camp::camp;
pub use fallen::fallen;
pub(crate) use skirmish::taiko;
pub use token::token;

/// How many different sculpts there are of each model.
pub const VARIANTS: u8 = 3;

/// A base as wide as its figure has it, and `depth` deep with its figures. A general's has a tall standard too.
///
/// A skirmisher's base is round, so it is as deep as it is wide, and a hero needs no standard to be known.
pub fn element(figure: Figure, kit: impl Into<Kit>, general: bool, depth: f32, variant: u8, season: Season) -> Model {
    let mut stand = Stand::new(figure, kit.into(), depth, variant);
    let muster = match figure {
        Figure::Daimyo => command::mounted_daimyo,
        Figure::DaimyoOnFoot => command::seated_daimyo,
        Figure::Lancer => riders::lancers,
        Figure::HorseArcher => riders::horse_archers,
        Figure::LightHorse => riders::light_horse,
        Figure::Swordsman => foot::swordsmen,
        Figure::Spearman => foot::spearmen,
        Figure::Ronin => irregulars::ronin,
        Figure::Gunner => foot::gunners,
        Figure::Pikeman => foot::pikemen,
        Figure::Bowman => foot::bowmen,
        Figure::Warband => irregulars::monks,
        Figure::Skirmisher => irregulars::skirmishers,
        Figure::Horde => irregulars::peasants,
        Figure::Cannon => train::cannon,
        Figure::Baggage => train::baggage,
        Figure::Ashigaru => foot::spears_and_bows,
        Figure::Messenger => messenger::galloper,
        Figure::Tent => camp::tent,
        Figure::Skirmish(warrior) => return skirmish::element(stand, warrior, season),
        Figure::DarkAge(unit) => return dark_age::element(stand, unit, general, season),
    };
    muster(&mut stand);
    if general {
        standard::raise(&mut stand, -0.18, 0.86, standard::POLE);
    }
    stand.finish(figure.width() as f32, season)
}

/// An element while its figures are being glued down.
struct Stand {
    sculpt: Sculpt,
    livery: Livery,
    depth: f32,
    variant: usize,
    noise: Noise,
    /// Where things stand, in x and z.
    shadows: Vec<Vec2>,
}

impl Stand {
    fn new(figure: Figure, kit: Kit, depth: f32, variant: u8) -> Stand {
        let variant = usize::from(variant % VARIANTS);
        let noise = Noise(figure.troops().bytes().map(u32::from).sum()).fork(variant as u32);
        Stand { sculpt: Sculpt::default(), livery: livery(kit), depth, variant, noise, shadows: Vec::new() }
    }

    fn finish(mut self, width: f32, season: Season) -> Model {
        self.sculpt.drybrush(0.3);
        base::flock(&mut self, width, season);
        self.sculpt.finish()
    }

    /// Claims a spot `back` of the way from the front edge to the rear, and returns its frame.
    fn spot(&mut self, x: f32, back: f32, yaw: f32) -> Affine3A {
        self.shadows.push(vec2(x, back * self.depth));
        placed(vec3(x, base::TOP, back * self.depth), yaw)
    }

    /// The spot for one of a rank, out of line by as much as its `disorder`.
    fn file(&mut self, file: usize, files: usize, back: f32, disorder: f32) -> Affine3A {
        let stray = |salt: usize| self.noise.between(file + salt, -disorder, disorder);
        let x = ((file as f32 + 0.5) / files as f32 - 0.5) * 0.93;
        self.spot(x + stray(10) * 0.02, back + stray(20) * 0.12, stray(30) * 0.45)
    }

    /// Chance for one figure.
    fn lot(&self, file: usize) -> Noise {
        self.noise.fork(file as u32 + 100)
    }
}
