//! The ninja (8).

use gunbai_rules::campaign::Unit;

use crate::story::{ARMY_ATTACKS, IDLE, Story};

const RIVALS: &str = "owari oda daimyo,archer -; mino takeda daimyo,2gunner spearman";

fn hired() -> Story {
    Story::new(&format!("{RIVALS}; ninja oda"))
}

#[test]
fn rule_8_he_kills_on_8_or_less_once_a_hire() {
    let story = hired().then("assassinate takeda mino; roll 8");
    assert_eq!([story.at("mino"), story.waits()], ["takeda 2gunner spearman", "oda march"]);
    story.refuses("assassinate takeda osumi", "do not hold the ninja");
    hired().refuses("assassinate takeda hida", "no daimyo in Hida");
}

#[test]
fn rule_8_a_miss_brings_one_revenge_on_a_daimyo_of_the_hirer() {
    let story = hired().then("assassinate takeda mino; roll 9");
    assert_eq!(story.waits(), "takeda revenge");
    story.refuses("assassinate uesugi hyuga", "name a daimyo of Oda");
    assert_eq!(story.then("assassinate oda owari; roll 8").at("owari"), "oda archer -");
    assert_eq!(story.then("assassinate oda owari; roll 9").waits(), "oda march");
}

#[test]
fn he_kills_2_times_in_3_and_costs_his_hirer_a_daimyo_2_times_in_9() {
    let (sent, mut kills, mut costs) = (hired().then("assassinate takeda mino"), 0, 0);
    let lost = |story: &Story, clan| usize::from(story.game.units(story.clan(clan))[Unit::Daimyo] < 2);
    for (first, second) in (1..=12).flat_map(|first| (1..=12).map(move |second| (first, second))) {
        let mut story = sent.then(&format!("roll {first}"));
        if story.waits() == "takeda revenge" {
            story.orders(&format!("assassinate oda owari; roll {second}"));
        }
        (kills, costs) = (kills + lost(&story, "takeda"), costs + lost(&story, "oda"));
    }
    assert_eq!((kills, costs), (144 * 2 / 3, 144 * 2 / 9));
}

#[test]
fn rule_8_he_may_strike_in_a_rivals_turn() {
    let story = hired().then(IDLE);
    assert_eq!(story.waits(), "oda ninja");
    assert_eq!(story.then("assassinate takeda mino; roll 1").waits(), "takeda march");
    assert_eq!(story.then("pass").then(IDLE).waits(), "oda ninja");
    let resting = story.then("rest");
    assert_eq!(resting.then(IDLE).waits(), "uesugi march");
    assert_eq!(resting.then("end; attack owari from mino army; end; fight mino army").waits(), "oda ninja");
}

#[test]
fn rule_8_he_cannot_strike_in_a_battle() {
    hired().then(ARMY_ATTACKS).then("dice; dice").refuses("assassinate takeda mino", "cannot be done now");
}

#[test]
fn rule_8_a_leaderless_army_can_neither_move_nor_attack() {
    let story = Story::new("owari oda archer,gunner spearman; ise oda - spearman");
    story.refuses("march owari ise", "has no daimyo");
    story.then("end").refuses("attack mino from owari army", "has no daimyo");
    story.allows("end; attack mino from owari");
    let story = Story::new(&format!("{RIVALS}; ninja takeda")).then(ARMY_ATTACKS).then("assassinate oda owari; roll 1");
    assert_eq!((story.waits(), story.game.clash()), ("oda fight".into(), None));
}

#[test]
fn rule_8_it_defends_without_him_and_section_5_is_applied_afterwards() {
    let story = hired().then("assassinate takeda mino; roll 1").then(ARMY_ATTACKS).then("either; either");
    assert_eq!((story.waits(), story.game.battle().unwrap().hosts.defender.len()), ("oda press".into(), 3));
}

#[test]
fn rule_8_a_clan_whose_last_daimyo_is_assassinated_stays_in() {
    let story = Story::new(&format!("{RIVALS}; ninja oda; last takeda")).then("assassinate takeda mino; roll 1");
    assert_eq!(story.then(IDLE).then(IDLE).then(IDLE).at("mino"), "takeda daimyo,gunner spearman");
    let routed = story.then(ARMY_ATTACKS).then("table; table; result 1 defender all spearman");
    assert!(routed.game[routed.clan("takeda")].out);
}

#[test]
fn rule_8_a_last_daimyo_with_no_troops_cannot_be_named_even_in_revenge() {
    let story = Story::new("ninja oda; owari oda daimyo spearman; mino takeda daimyo spearman; last oda; last takeda");
    story.refuses("assassinate takeda mino", "cannot be named");
    assert_eq!(story.then("assassinate uesugi hyuga; roll 12").waits(), "oda march");
}

#[test]
fn rule_8_any_other_daimyo_with_no_troops_has_no_successor() {
    let story = Story::new("ninja oda; mino takeda daimyo -").then("assassinate takeda mino; roll 1");
    assert_eq!((story.at("mino"), story.game.daimyo_left(story.clan("takeda"))), ("".into(), 1));
}

#[test]
fn rule_8_an_army_whose_foe_is_assassinated_before_it_may_step_in() {
    let story = Story::new("ninja uesugi; owari oda daimyo gunner marks 3; mino takeda daimyo -").then(ARMY_ATTACKS);
    story.allows("assassinate takeda mino; roll 1; march owari mino");
}

#[test]
fn rule_8_unused_he_shows_one_rivals_plan_before_the_hirer_makes_his_own() {
    let story = hired().then(IDLE).then("rest").then(IDLE).then(IDLE);
    story.refuses("spy oda", "name a rival");
    let story = story.then("spy takeda; plan levy 3; plan ninja 3");
    let seen = |viewer, clan| story.game.seen_by(Some(story.clan(viewer)))[story.clan(clan)].plan.map(|it| it.levy);
    assert_eq!(story.waits(), "oda plan");
    assert_eq!([seen("oda", "takeda"), seen("oda", "uesugi"), seen("uesugi", "takeda")], [Some(3), None, None]);
    let used = hired().then("assassinate takeda mino; roll 1").then(IDLE).then(IDLE).then(IDLE);
    assert_eq!(used.waits(), "oda plan");
}
