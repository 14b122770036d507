//! Dice battles (6), and their exact chances.

use gunbai_rules::campaign::{Chance, Order, Tables, odds};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::{BySide, Side};

use crate::sketch::host;
use crate::story::{ARMY_ATTACKS, ARMY_LANDS, FORCE_ATTACKS, Story};

fn battle(ours: &str, theirs: &str) -> Story {
    let orders = if ours.contains("daimyo") { ARMY_ATTACKS } else { FORCE_ATTACKS };
    Story::new(&format!("owari oda {ours}; mino takeda {theirs}")).then(orders).then("either; dice")
}

#[test]
fn rule_6_1_each_unit_hits_at_or_under_its_number() {
    for (ours, number) in [("daimyo -", 6), ("- archer", 6), ("- swordsman", 5), ("- gunner", 4), ("- spearman", 4)] {
        let story = battle(ours, "- spearman").then("press");
        let theirs = if story.game.chance() == Some(Chance::Dice(2)) { "12" } else { "" };
        assert_eq!(story.then(&format!("roll {number} {theirs}")).at("mino"), "", "{ours}");
        assert_ne!(story.then(&format!("roll {} {theirs}", number + 1)).at("mino"), "", "{ours}");
    }
    let story = battle("- 2spearman,ronin", "- spearman").then("press");
    assert_eq!(["roll 12 12 5 12", "roll 12 12 6 12"].map(|it| story.then(it).at("mino")), ["", "takeda - spearman"]);
    ["roll 1 1 1", "roll 1 1 1 13", "roll 0 1 1 1"].into_iter().for_each(|it| story.refuses(it, "takes 4 dice"));
}

#[test]
fn rule_6_1_the_ranged_roll_together_and_their_dead_miss_the_melee() {
    let story = battle("- archer,2spearman", "- gunner,2spearman").then("press; roll 1 1; lose archer; lose spearman");
    assert_eq!([story.at("owari"), story.at("mino")], ["oda - 2spearman", "takeda - gunner,spearman"]);
    assert_eq!(story.game.chance(), Some(Chance::Dice(3)));
    assert_eq!(story.then("roll 12*3; press").game.chance(), Some(Chance::Dice(1)));
}

#[test]
fn rule_6_1_both_sides_can_be_wiped_out() {
    let story = battle("- spearman", "- spearman").then("press; roll 4 4");
    assert_eq!([story.at("owari"), story.at("mino"), story.waits()], ["", "", "oda fight"]);
}

#[test]
fn rule_6_1_the_owner_picks_his_losses_with_the_daimyo_last() {
    let story = battle("- 2archer", "daimyo,swordsman,spearman spearman").then("press; roll 1 12");
    story.refuses("lose daimyo", "lost last");
    story.refuses("lose 2spearman", "exactly 1");
    story.refuses("lose gunner", "exactly 1");
    assert_eq!(story.then("lose swordsman").at("mino"), "takeda daimyo,spearman spearman");
    assert_eq!(story.then("lose none army spearman").at("mino"), "takeda daimyo,swordsman spearman");
}

#[test]
fn rule_6_1_losses_never_leave_too_many_ronin() {
    let story = battle("- 2archer", "- 3spearman,2ronin").then("press");
    story.then("roll 1 12").refuses("lose spearman", "too many ronin");
    assert_eq!(story.then("roll 1 12; lose usual").at("mino"), "takeda - 3spearman,ronin");
    assert_eq!(story.then("roll 1 1; lose spearman,ronin").at("mino"), "takeda - 2spearman,ronin");
}

#[test]
fn rule_6_1_by_default_the_least_valuable_go_first() {
    let army = host("daimyo,archer,swordsman,gunner,spearman,ronin", "-");
    let lost = |hits| army.default_losses(hits, Tables::standard()).total();
    let order = [1, 2, 3, 4, 5, 6].map(|hits| (lost(hits) - lost(hits - 1)).to_string());
    assert_eq!(order, ["spearman", "ronin", "gunner", "swordsman", "archer", "daimyo"]);
}

#[test]
fn rule_6_2_the_attacker_may_call_off_before_any_sequence() {
    let story = battle("- gunner,spearman", "- spearman");
    assert_eq!(story.then("call-off").at("owari"), "oda - gunner,spearman");
    story.then("press; roll 12").refuses("call-off", "cannot be done now");
    assert_eq!(story.then("press; roll 12; roll 12 12; call-off").waits(), "oda fight");
}

#[test]
fn rule_6_2_the_defender_fights_to_the_death() {
    let story = Story::new("owari oda - archer; mino takeda - 2spearman; hida takeda - gunner").then(FORCE_ATTACKS);
    let story = story.then("dice; press; roll 1; roll 12");
    assert_eq!(story.waits(), "oda press");
    assert_eq!(story.then("press; roll 1").at("hida"), "takeda - gunner");
}

#[test]
fn rule_6_3_the_defender_has_a_first_shot_against_a_landing_fought_with_dice() {
    let story = Story::new("shima oda daimyo,2archer -; mikawa takeda - gunner,spearman").then(ARMY_LANDS).then("dice");
    assert_eq!(story.then("call-off").at("shima"), "oda daimyo,2archer -");
    let story = story.then("press; roll 12 4");
    assert_eq!([story.at("shima"), story.waits()], ["oda daimyo,archer -", "oda press"]);
    assert_eq!(story.then("press; roll 1 12; lose usual").at("mikawa"), "takeda - gunner");
}

#[test]
fn rule_6_3_there_is_no_first_shot_on_the_table() {
    let story = Story::new("shima oda daimyo -; mikawa takeda daimyo -").then(ARMY_LANDS).then("table");
    assert_eq!((story.waits(), story.game.battle().unwrap().first_shot), ("table".into(), None));
}

#[test]
fn rule_6_3_bonus_units_do_not_roll_in_a_first_shot() {
    let story = Story::new("garrisons; castle mikawa; shima oda daimyo -; mikawa takeda - gunner").then(ARMY_LANDS);
    assert_eq!(story.then("dice; press").game.chance(), Some(Chance::Dice(1)));
}

#[test]
fn the_exact_chances_are_those_worked_out_by_hand() {
    for (ours, theirs, first_shot, expected) in [
        ("spearman", host("-", "spearman"), None, [0.4, 0.4, 0.2]),
        ("spearman", host("-", "spearman"), Some(Side::Defender), [0.2667, 0.6, 0.1333]),
        ("spearman", host("-", "spearman"), Some(Side::Attacker), [0.6, 0.2667, 0.1333]),
        ("archer", host("-", "spearman"), None, [0.75, 0.25, 0.0]),
        ("2spearman", host("-", "spearman"), None, [0.8737, 0.0842, 0.0421]),
        ("2gunner,3spearman", host("daimyo,2swordsman", "-"), None, [0.9135, 0.0865, 0.0]),
    ] {
        let odds = odds(BySide { attacker: host("-", ours), defender: theirs }, first_shot, Tables::standard());
        let found = [odds.wins.attacker, odds.wins.defender, odds.neither];
        assert!(found.iter().zip(expected).all(|(found, it)| (found - it).abs() < 0.00005), "{ours}: {found:?}");
    }
}

#[test]
fn the_chances_agree_with_battles_really_fought() {
    const BATTLES: u32 = 1500;
    let mut random = Random::new(1575, Stream::Dice, 0);
    for defence in ["mikawa takeda - archer,2spearman,ronin", "mikawa takeda - gunner; garrisons; castle mikawa"] {
        let story = Story::new(&format!("shima oda daimyo,archer,gunner,2spearman,ronin -; {defence}"));
        let story = story.then(ARMY_LANDS).then("dice");
        let (prospect, home) = (story.game.battle().unwrap(), story.province("shima"));
        let expected = odds(prospect.hosts, prospect.first_shot, Tables::standard());
        let (start, mut wins, mut losses) = (story.then("press-on").game, 0.0, 0.0);
        for _ in 0..BATTLES {
            let mut game = start.clone();
            while game.clash().is_some() {
                let order = match game.chance() {
                    Some(Chance::Dice(count)) => Order::Roll((0..count).map(|_| random.throw(&[1; 12])).collect()),
                    _ => Order::Lose(None),
                };
                game = game.after(&order).unwrap();
            }
            let left = game[home].field.map_or(0, |it| it.host.len());
            wins += f64::from(left > 0) / f64::from(BATTLES);
            losses += (6 - left) as f64 / f64::from(BATTLES);
        }
        // Three standard errors.
        assert!((wins - expected.wins.attacker).abs() < 0.04, "{wins} against {expected:?}");
        assert!((losses - expected.losses.attacker).abs() < 0.16, "{losses} against {expected:?}");
    }
}
