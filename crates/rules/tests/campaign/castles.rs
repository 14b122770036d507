//! Castles under both rules, from the garrison to the start of a siege (9, 9.1, 9.2).

use gunbai_rules::campaign::{Castles, Charter};

use crate::sketch::force;
use crate::story::{ARMY_ATTACKS, IDLE, Story};

fn attacked() -> Story {
    let story =
        Story::new("castle mino; owari oda daimyo,2archer 2gunner marks 3; mino takeda daimyo,gunner 2spearman");
    story.then("end; attack mino from owari army; attack mino from owari; end; fight owari army")
}

#[test]
fn rule_9_sieges_are_the_default_and_add_no_troops() {
    assert_eq!(Charter::new(3, &[]).castles, Castles::Sieges);
    assert_eq!(attacked().then("shelter none").game.battle().unwrap().hosts.defender.len(), 4);
}

#[test]
fn rule_9_a_garrison_is_4_spearmen_in_a_castle_and_5_ronin_in_a_fortress() {
    for (fort, bonus, troop, count) in [("castle", "4spearman", "spearman", 4), ("fortress", "5ronin", "ronin", 5)] {
        let story = Story::new(&format!("garrisons; {fort} mino; owari oda daimyo -; mino takeda daimyo -"));
        let story = story.then(ARMY_ATTACKS).then("table");
        assert_eq!(story.game.battle().unwrap().hosts.defender.bonus, force(bonus));
        let elements = story.ledger(1).handoff().unwrap().scenario.armies.defender.elements;
        assert_eq!(elements.iter().filter(|it| it.troop == troop).count(), count);
    }
}

#[test]
fn rule_9_a_garrison_is_lost_first_and_its_losses_last_until_the_turn_ends() {
    let story = Story::new("garrisons; castle mino; owari oda daimyo,3archer gunner; mino takeda - spearman");
    let story = story.then("end; attack mino from owari army; attack mino from owari; end; fight owari army");
    let story = story.then("dice; press; roll 1 1 1; roll 12*3; call-off");
    assert_eq!(story.at("mino"), "takeda - spearman");
    assert_eq!(story.then("fight owari").game.battle().unwrap().hosts.defender.bonus, force("spearman"));
    assert_eq!(story.then("end; end").game.garrison(story.province("mino")), force("4spearman"));
}

#[test]
fn rule_9_a_garrison_neither_retreats_nor_holds_a_province_alone() {
    let story = Story::new("garrisons; castle mino; owari oda daimyo -; mino takeda daimyo -; hida takeda - gunner");
    let story = story.then(ARMY_ATTACKS).then("table");
    assert_eq!(story.then("result 1 attacker all all").at("hida"), "takeda daimyo gunner");
    assert_eq!(story.then("result 1 defender all 4spearman").at("mino"), "");
}

#[test]
fn rule_9_1_the_owner_chooses_who_takes_the_field() {
    assert_eq!(attacked().waits(), "takeda shelter");
    attacked().refuses("shelter 3spearman", "you have only");
    let story = attacked().then("shelter daimyo,gunner");
    assert_eq!(story.at("mino"), "takeda - 2spearman [takeda daimyo,gunner -]");
    assert_eq!(story.game.battle().unwrap().hosts.defender.total(), force("2spearman"));
    assert_eq!(story.then("either; either").waits(), "oda press");
}

#[test]
fn rule_9_1_a_failed_or_abandoned_attack_ends_the_sheltering() {
    let story = attacked().then("shelter gunner,spearman");
    for orders in ["dice; dice; call-off", "table; result 1 defender all all", "table; result 1 nightfall all all"] {
        let story = story.then(orders);
        assert_eq!(story.at("mino"), "takeda daimyo,gunner 2spearman");
        assert_eq!(story.then("fight owari").waits(), "takeda shelter");
    }
}

#[test]
fn rule_9_1_nothing_reaches_those_who_shelter_in_that_turn() {
    let story = attacked().then("shelter daimyo,gunner; dice; press; roll 1 1; fight owari");
    assert_eq!([story.at("mino"), story.waits()], ["[takeda daimyo,gunner -]", "oda fight"]);
    story.refuses("march owari mino", "nobody shelters");
    story.then("end; march owari mino").refuses("attack mino from mino army", "cannot be done now");
}

#[test]
fn rule_9_2_a_siege_begins_when_the_victor_enters() {
    let beaten = attacked().then("shelter daimyo,gunner; dice; press; roll 1 1; end; move owari mino gunner");
    assert_eq!(beaten.at("mino"), "oda - gunner [takeda daimyo,gunner -]");
    let unopposed = attacked().then("shelter all; end; march owari mino; end");
    assert_eq!(unopposed.at("mino"), "oda daimyo,2archer - [takeda daimyo,gunner 2spearman]");
    assert!(unopposed.tells("Oda lays siege to Takeda in Mino"));
}

#[test]
fn rule_9_2_with_nobody_sheltering_he_takes_province_and_castle() {
    let story = attacked().then("shelter none; table; result 1 attacker all none; end; march owari mino");
    let holding = story.game[story.province("mino")];
    assert!(holding.master() == Some(story.clan("oda")) && holding.fort.is_some());
}

#[test]
fn rule_9_2_if_nobody_enters_they_come_out() {
    assert_eq!(attacked().then("shelter all; end; end").then(IDLE).at("mino"), "takeda daimyo,gunner 2spearman");
}
