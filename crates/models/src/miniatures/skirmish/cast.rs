//! How each warrior is dressed, armed and posed.

use gunbai_rules::stored::honour::{Arms, Warrior};

use super::body::Fighter;
use super::pose::Pose;
use super::regalia::Back;
use super::weapon::Held;
use crate::colour::{LINEN, hex};
use crate::miniatures::Stand;
use crate::miniatures::dress::Dress;
use crate::miniatures::garb::Garb;
use crate::miniatures::hat::{Crest, Hat};

/// The man in one `file` of a base.
pub fn fighter(stand: &Stand, warrior: Warrior, file: usize) -> Fighter {
    let (livery, lot, variant) = (&stand.livery, stand.lot(file), stand.variant);
    let dress = Dress::ashigaru(livery, lot);
    let plain = Fighter { dress, pose: Pose::PLANTED, held: Held::Nothing, back: Back::Bare, yaw: 0.0 };
    let fighter = match warrior {
        Warrior::Samurai { hero: true, bow, .. } => Fighter {
            // Not a daimyo's scarlet, which from behind would put him on a red clan's side.
            dress: Dress { garb: Garb::Surcoat(livery.field()), ..Dress::daimyo(livery, lot) },
            pose: Pose { hips: 0.28, twist: [0.1, -0.2, 0.25][variant], lean: 0.0, ..Pose::BRACED },
            held: if bow { Held::SwordAndBow } else { Held::SwordAndFan },
            back: Back::Sunburst,
            ..plain
        },
        Warrior::Samurai { bow, mounted, .. } => {
            let (pose, held) = match (bow, mounted, variant) {
                (true, ..) => (Pose::LUNGE, Held::SwordAndBow),
                (_, true, _) | (.., 2) => (Pose::STRIDE, Held::SwordWide),
                (.., 0) => (Pose::BRACED, Held::SwordHigh),
                _ => (Pose::LUNGE, Held::SwordForward),
            };
            // Dark, so that the lacing shows against it.
            let silk = livery.cloth.lerp(livery.armour, 0.6) * 0.7;
            let hat = Hat::Kabuto([Crest::Horns, Crest::Crescent, Crest::Sun][variant]);
            Fighter {
                dress: Dress { hat, sleeves: silk, breeches: silk, ..Dress::samurai(livery, lot) },
                pose,
                held,
                back: Back::TallFlag,
                ..plain
            }
        }
        Warrior::Sergeant => {
            let dress = Dress { garb: Garb::Surcoat(livery.cloth * 0.7), ..dress };
            Fighter { dress, held: Held::Baton, back: Back::TwinFlags, ..plain }
        }
        Warrior::BannerBearer => Fighter { pose: Pose { lean: 0.0, ..Pose::STRIDE }, held: Held::Banner, ..plain },
        Warrior::Musician => {
            Fighter { dress: Dress { hat: Hat::Headband, ..dress }, held: Held::Drum, yaw: 0.5, ..plain }
        }
        Warrior::Man(arms) => soldier(plain, arms, 0, variant),
        Warrior::Group(arms, _) => soldier(plain, arms, file, variant),
        Warrior::MountedRetainer => Fighter { held: Held::Lance, back: Back::SmallFlag, ..plain },
        Warrior::MountedBowman => Fighter { pose: Pose::SHOOTING, held: Held::Bow(0.3), ..plain },
        Warrior::Spy => {
            let body = hex(0x3A4660);
            let dress = Dress {
                body,
                sleeves: body,
                breeches: body * 0.7,
                shins: LINEN * 0.5,
                ..Dress::peasant(livery, lot, 0)
            };
            Fighter { dress, pose: Pose { lean: 0.18, twist: 0.0, ..Pose::STRIDE }, held: Held::Staff, ..plain }
        }
    };
    match warrior.is_mounted() {
        true => Fighter {
            pose: Pose { twist: fighter.pose.twist * 0.8, ..Pose::RIDING },
            yaw: [0.65, if warrior.missile().is_some() { 0.45 } else { -0.65 }, 0.55][variant],
            ..fighter
        },
        false => fighter,
    }
}

fn soldier(plain: Fighter, arms: Arms, file: usize, variant: usize) -> Fighter {
    let turn = (file + variant) % 3;
    match arms {
        Arms::Spear => Fighter {
            pose: [Pose::BRACED, Pose::STRIDE, Pose::STRIDE][turn],
            held: Held::Spear([0.85, 1.1, 1.0][turn]),
            back: Back::SmallFlag,
            ..plain
        },
        Arms::Bow => Fighter { pose: Pose::SHOOTING, held: Held::Bow([0.05, 0.3, 0.18][turn]), yaw: 0.45, ..plain },
        Arms::Musket => {
            let (pose, held) = match file {
                0 => ([Pose::KNEELING, Pose::SHOOTING][variant % 2], Held::Musket { smoking: false }),
                1 => (Pose::PLANTED, Held::MusketAtThePort),
                _ => (Pose::SHOOTING, Held::Musket { smoking: true }),
            };
            Fighter { pose, held, yaw: if file == 1 { -0.1 } else { -0.75 }, ..plain }
        }
    }
}
