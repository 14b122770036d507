//! Skirmishes between forces of any kind, which need not be evenly matched.

use gunbai_rules::dice::Random;
use gunbai_rules::stored::honour::{Skill, Territory, Warrior};
use gunbai_rules::stored::{Relief, Scenario};
use gunbai_rules::{Side, edit, read};

/// Gives a skirmish other ground, warriors, cards and territories. Now and then a force is not legal.
pub fn mix(scenario: &mut Scenario, random: &mut Random) {
    scenario.generate = random.pick(&[Relief::Plain, Relief::Rolling, Relief::Hilly]).copied();
    for side in Side::BOTH {
        let territories = (0..random.below(8).saturating_sub(2)).map(|_| Territory::ALL[random.below(16)]);
        scenario.armies[side].realm.territories = territories.collect();
    }
    Side::BOTH.into_iter().for_each(|side| recruit(scenario, side, random));
}

fn recruit(scenario: &mut Scenario, side: Side, random: &mut Random) {
    let (heroes, others) = Warrior::WORDS.split_at(4);
    scenario.armies[side].elements.clear();
    for troop in [heroes[random.below(6).saturating_sub(2)].0, "spearmen", others[4 + random.below(11)].0, "spearman"] {
        edit::add(scenario, side, edit::recruit(troop));
    }
    for _ in 0..[1, 4, 8, 8, 8, 16][random.below(6)] {
        let nth = edit::add(scenario, side, edit::recruit(others[random.below(17).saturating_sub(2)].0));
        if !read::faults(scenario).is_empty() {
            edit::remove(scenario, side, nth);
        }
    }
    let mut skills = Skill::ALL;
    random.shuffle(&mut skills);
    scenario.armies[side].elements[0].prowess.skills = skills[..random.below(3)].into();
    scenario.armies[side].realm.dishonour = random.chance(0.2).into();
}
