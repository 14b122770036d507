//! Where in its zone a line stands.

use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Footprint, Going, Pose, Sweep};

use super::muster::{Files, Muster};
use crate::dbx::formation::{baseline, centre};
use crate::dbx::samurai;

/// Sites are half a base width apart, and go back so many steps.
const RANKS: i32 = 6;
/// The most steps to either side.
const SLACK: i32 = 24;

/// The ground of one place in a line. The same places come up again and again, so each is looked at once.
#[derive(Clone, Copy)]
struct Plot {
    trouble: f64,
    trouble_ahead: f64,
    height: f64,
}

impl Muster<'_> {
    /// Every formation at every site, the most appealing first.
    ///
    /// Troops that will hold want a hill, and bad going on their flanks. The rest want a clear run at the enemy. All
    /// want a long line, well forward and opposite the enemy's, or an objective.
    pub(super) fn sites<'f>(&self, formations: &'f [Files]) -> Vec<(&'f Files, Pose)> {
        let (battle, zone) = (self.battle, self.battle.deployment_zone(self.battle.side()));
        let front = Pose::new(zone.front, baseline(battle).facing());
        let at = |back: i32, aside: i32| front.advanced(f64::from(-back) / 2.0).slid(f64::from(aside) / 2.0);
        let enemies = battle.troops(battle.side().enemy()).map(|it| it.pose.at);
        let attacks = battle.host(battle.side()).any(|it| self.plan.stance(it.id) != Stance::Hold);
        let (enemy, wanted) = match enemies.clone().next() {
            Some(_) => (centre(enemies), if attacks { self.aside } else { [0.0; 2] }),
            None => (battle.ground().size.centre(), [0.0; 2]),
        };

        let (frontage, clear_run) = self.matchups.map_or((0.7, 1.7), |it| (it.weights.frontage, it.weights.clear_run));
        let prize = self.matchups.and_then(|_| samurai::prize(battle));
        let pull = match prize {
            // More than bad going and a hill together, so that no better ground draws a guard off.
            Some(_) if samurai::is_guarding(battle) => 5.0,
            None if wanted == [0.0; 2] => 0.4,
            _ => 1.5,
        };
        let (enemy, wanted) =
            prize.map_or((enemy, wanted), |it| (enemy + front.right() * front.right().dot(it - enemy), [0.0; 2]));
        let furthest = SLACK + formations.iter().map(Vec::len).max().unwrap_or(0) as i32 + 1;
        let mut plots = vec![None; (RANKS * (2 * furthest + 1)) as usize];
        let mut plot = |back: i32, aside: i32| {
            *plots[((aside + furthest) * RANKS + back) as usize].get_or_insert_with(|| self.plot(at(back, aside)))
        };
        let (mut sites, mut best) = (Vec::new(), f64::NEG_INFINITY);
        for files in formations {
            let (width, slack) = (files.len() as i32, ((zone.width - files.len() as f64) as i32).clamp(0, SLACK));
            let holds: Vec<bool> =
                files.iter().map(|it| it.first().is_some_and(|&id| self.plan.stance(id) == Stance::Hold)).collect();
            let most = 0.6 + 0.5 * holds.iter().filter(|it| **it).count() as f64;
            let asides = (0..=2 * slack).map(|it| if it % 2 == 0 { it / 2 } else { -(it + 1) / 2 });
            for (back, aside) in (0..RANKS).flat_map(|back| asides.clone().map(move |aside| (back, aside))) {
                let to_enemy = at(back, aside).local(enemy);
                let mut appeal = frontage * f64::from(width)
                    - pull * wanted.map(|it| (to_enemy.x + it).abs()).into_iter().fold(f64::INFINITY, f64::min)
                    - 1.5 * to_enemy.y;
                if appeal + most < best {
                    // It cannot be the best, and is only kept in case the better are all taken.
                    sites.push((appeal - 1e3, files, at(back, aside)));
                    continue;
                }
                for (file, &holds) in (0..).zip(&holds) {
                    let plot = plot(back, aside + 2 * file + 1 - width);
                    appeal += if holds { 0.5 * plot.height.min(1.0) } else { -clear_run * plot.trouble_ahead }
                        - 2.0 * plot.trouble;
                }
                appeal += 0.3 * (plot(back, aside - width - 1).trouble + plot(back, aside + width + 1).trouble);
                best = best.max(appeal);
                sites.push((appeal, files, at(back, aside)));
            }
        }
        sites.sort_by(|a, b| b.0.total_cmp(&a.0));
        sites.into_iter().map(|(_, files, site)| (files, site)).collect()
    }

    fn plot(&self, place: Pose) -> Plot {
        let (battle, ground, base) = (self.battle, self.battle.ground(), Footprint::base(place, 0.75));
        let trouble = |sweep: Sweep| match battle.going_over(&sweep) {
            Going::Difficult => 1.0,
            _ if ground.in_river(&sweep) => 1.0,
            Going::Rough => 0.2,
            Going::Good => 0.0,
        };
        let run = base.ahead * (place.local(ground.size.centre()).y + 2.0);
        Plot {
            trouble: trouble(Sweep::still(base)),
            trouble_ahead: trouble(Sweep { from: base, travel: run }),
            height: ground.height(base.centre()),
        }
    }
}
