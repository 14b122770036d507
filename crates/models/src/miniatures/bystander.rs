//! Figures with no base, to people a scene.

use glam::Affine3A;
use gunbai_rules::view::Figure;

use super::Stand;
use super::command::UPRIGHT_SPEAR;
use super::dress::Dress;
use super::man::{Man, Stance};
use super::weapon::{Guard, Weapon};
use crate::colour::LACQUER;
use crate::{Kit, Model};

#[derive(Clone, Copy)]
pub enum Bystander {
    Sentry,
    Archer,
    Gunner,
    Swordsman,
    Farmer,
    Monk,
    /// Kneeling, with a hand raised to throw.
    Gambler,
    Ninja,
    Horse,
    Rider,
}

/// About the origin and facing -Z. Each `nth` is a little different.
pub fn bystander(who: Bystander, kit: Kit, nth: usize) -> Model {
    let mut stand = Stand::new(Figure::Ashigaru, kit, 0.0, 0);
    let (livery, lot, spot) = (stand.livery, stand.lot(nth), Affine3A::IDENTITY);
    let civilian = |dress, stance, weapon| Man { dress, stance, weapon, flagged: false };
    let man = match who {
        Bystander::Sentry => stand.ashigaru(nth, Stance::Standing, UPRIGHT_SPEAR),
        Bystander::Archer => {
            Man { flagged: false, ..stand.ashigaru(nth, Stance::Standing, Weapon::Bow { pitch: 0.05 }) }
        }
        Bystander::Gunner => stand.ashigaru(nth, Stance::Standing, Weapon::Matchlock { pitch: 0.1, smoking: true }),
        Bystander::Swordsman => civilian(Dress::samurai(&livery, lot), Stance::Striding, Weapon::Sword(Guard::High)),
        Bystander::Farmer => civilian(Dress::peasant(&livery, lot, nth), Stance::Striding, Weapon::Hoe),
        Bystander::Monk => civilian(Dress::monk(&livery, lot), Stance::Standing, Weapon::Staff),
        Bystander::Gambler => civilian(Dress::ronin(&livery, lot, nth), Stance::Kneeling, Weapon::Stone),
        Bystander::Ninja => {
            let (dress, black) = (Dress::ronin(&livery, lot, 1), LACQUER);
            let dress = Dress { body: black, sleeves: black, breeches: black, shins: black, trim: black, ..dress };
            civilian(dress, Stance::Striding, Weapon::Sword(Guard::Side))
        }
        Bystander::Horse | Bystander::Rider => stand.samurai(nth, Stance::Riding, Weapon::WarFan),
    };
    match who {
        Bystander::Horse => _ = stand.horse(nth, false).carve_bare(&mut stand.sculpt, lot),
        Bystander::Rider => stand.mount(nth, spot, stand.horse(nth, true), man),
        _ => stand.glue(nth, spot, man),
    }
    stand.sculpt.finish()
}
