//! A rule is explained when it first comes up.

use std::collections::BTreeSet;

use gunbai::app::battle::{Battle, Shown};
use gunbai::app::guide::rules::{Rule, raised};
use gunbai::store::{self, Loaded};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Terms, registry};

#[test]
fn the_bundled_battles_bring_up_the_rules_that_they_are_known_for() {
    use Rule::*;
    for (name, known_for) in [
        ("nagashino", &[Pips, Group, Shooting, Palisade, CloseCombat, Recoil, Overlap, QuickKill, BreakPoint][..]),
        ("miyajima", &[Landing, ZoneOfControl, Flank, Trapped, Grades]),
        ("mikuni", &[Reserve, Palisade, Pursuit, General, Command]),
    ] {
        let Ok(Loaded::Scenario(scenario)) = store::load(name.as_ref()) else { panic!("{name} is bundled") };
        let mut rules = BTreeSet::new();
        for seed in 0..3 {
            let terms = Terms { seats: BySide::new(|_| Seat::bot("samurai")), seed, manual_dice: false };
            let mut battle = Battle::new(registry::start(&scenario, terms).unwrap(), None);
            loop {
                let before = Shown::after(&battle, battle.game.steps());
                if !gunbai_bots::advance(battle.game.as_mut()).unwrap() {
                    break;
                }
                rules.extend(raised(&battle.game.tell(before.steps).unwrap(), &before));
            }
        }
        assert!(known_for.iter().all(|it| rules.contains(it)), "{name} raised {rules:?}");
        assert_eq!(rules.contains(&Landing), name == "miyajima");
    }
}
