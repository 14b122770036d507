//! Single figures on round bases, for the campaign's map.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Figure;

use super::dress::Dress;
use super::foot::turned;
use super::man::{Man, Stance};
use super::weapon::{Guard, Weapon};
use super::{Stand, base, command, skirmish, standard};
use crate::Model;
use crate::palette::Palette;
use crate::sculpt::{placed, scaled};

/// One figure on a round base 0.32 across, or a daimyo on one of 0.7. The origin is in the middle of the base.
pub fn token(figure: Figure, clan: Clan, season: Season) -> Model {
    let mut stand = Stand::new(figure, clan.into(), 0.2, 0);
    if let Figure::Skirmish(warrior) = figure {
        return skirmish::token(stand, warrior, season);
    }
    let spot = placed(Vec3::Y * base::TOP, 0.0);
    let man = soldier(&stand, figure);
    match man {
        Some(man) => {
            // A gun that points straight at the player would not show.
            let yaw = if matches!(man.weapon, Weapon::Matchlock { .. }) { -0.6 } else { 0.0 };
            stand.glue(0, spot * turned(yaw) * scaled(1.15), man);
        }
        None => general(&mut stand, spot),
    }
    stand.sculpt.drybrush(0.3);
    disc(&mut stand, if man.is_some() { 0.16 } else { 0.35 }, season);
    stand.sculpt.finish()
}

/// The nearest of the campaign's five kinds of soldier. A daimyo is none of them.
fn soldier(stand: &Stand, figure: Figure) -> Option<Man> {
    Some(match figure {
        Figure::Daimyo | Figure::DaimyoOnFoot | Figure::DarkAge(_) | Figure::Skirmish(_) => return None,
        Figure::Swordsman | Figure::Lancer | Figure::Messenger => {
            stand.samurai(0, Stance::Striding, Weapon::Sword(Guard::High))
        }
        Figure::Bowman | Figure::HorseArcher => stand.samurai(0, Stance::Standing, Weapon::Bow { pitch: 0.25 }),
        Figure::Gunner | Figure::Skirmisher | Figure::Cannon => {
            stand.ashigaru(0, Stance::Kneeling, Weapon::Matchlock { pitch: 0.08, smoking: false })
        }
        Figure::Spearman | Figure::Pikeman | Figure::Ashigaru | Figure::LightHorse | Figure::Baggage | Figure::Tent => {
            stand.ashigaru(0, Stance::Standing, Weapon::Spear { reach: 0.6, pitch: 1.3 })
        }
        Figure::Ronin | Figure::Warband | Figure::Horde => {
            let dress = Dress::ronin(&stand.livery, stand.lot(0), 1);
            Man { dress, stance: Stance::Striding, weapon: Weapon::Sword(Guard::Side), flagged: false }
        }
    })
}

fn general(stand: &mut Stand, spot: Affine3A) {
    stand.mount(0, spot * scaled(1.25), command::grey(stand), command::daimyo(stand, Stance::Riding));
    standard::raise(stand, -0.16, 0.86, 1.42);
}

/// A broad rim in the clan's colour, over a dark edge that parts it from a province painted the same.
fn disc(stand: &mut Stand, radius: f32, season: Season) {
    let Stand { sculpt, livery, noise, .. } = stand;
    let (palette, field, inner) = (Palette::of(season), livery.field(), radius * 0.92 - 0.022);
    let sides = if radius > 0.2 { 20 } else { 12 };
    // Sunk a little, so as not to float on a slope.
    sculpt.turned(sides, Vec3::ZERO, &[(-0.04, radius, field * 0.06), (0.024, radius, field * 0.2)]);
    sculpt.turned(sides, Vec3::ZERO, &[(0.024, radius, field * 0.9), (base::TOP, inner, field * 1.1 + 0.01)]);
    let flock = [(base::TOP, inner, palette.grass), (base::TOP + 0.004, 0.0, palette.earth * 0.35)];
    sculpt.turned(sides, Vec3::ZERO, &flock);
    for tuft in 0..sides / 4 {
        let at = Vec2::from_angle(TAU * (tuft as f32 * 4.0 + 0.5) / sides as f32) * inner * 0.8;
        sculpt.tuft(4, vec3(at.x, base::TOP, at.y), 0.05, palette.tuft * 0.8, noise.fork(tuft as u32));
    }
}
