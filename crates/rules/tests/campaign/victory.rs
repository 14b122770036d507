//! Winning, and the fall of a clan (2.2).

use gunbai_rules::campaign::{Charter, Event, Triumph, Unit, Victory};

use crate::story::{ARMY_ATTACKS, IDLE, Story};

const DUEL: &str = "owari oda daimyo,gunner spearman; mino takeda daimyo,gunner -; last takeda";

fn won(story: &Story, clan: &str, by: Triumph) {
    assert_eq!(story.victory(), Some(Victory { winner: Some(story.clan(clan)), by }));
}

#[test]
fn rule_2_2_35_provinces_win_as_the_turn_ends() {
    let story = Story::new("bingo oda - 2spearman; hold oda 32").then("end; end");
    assert_eq!(story.then("end").waits(), "takeda march");
    let story = story.then("move bingo aki spearman");
    assert_eq!(story.victory(), None);
    won(&story.then("end"), "oda", Triumph::Conquest);
}

#[test]
fn rule_2_2_allies_need_50_between_them() {
    assert_eq!(Story::new("allies; hold oda 35; hold uesugi 12").then(IDLE).victory(), None);
    won(&Story::new("allies; hold oda 35; hold uesugi 13").then(IDLE), "oda", Triumph::Conquest);
}

#[test]
fn rule_2_2_whoever_kills_a_last_daimyo_inherits_provinces_troops_and_castles() {
    let story = Story::new(&format!("{DUEL}; kai takeda - 3archer; castle kai; ninja takeda"));
    let story = story.then(ARMY_ATTACKS).then("pass; table; result 1 defender all gunner");
    assert_eq!([story.at("kai"), story.at("mino")], ["oda - 3archer", "oda - gunner"]);
    assert!(story.game[story.clan("takeda")].out && story.game[story.province("kai")].fort.is_some());
    assert_eq!((story.game.round().ninja, story.game.stock(story.clan("oda"))[Unit::Archer]), (None, 15));
    assert_eq!(story.then("end; end").waits(), "uesugi march");
}

#[test]
fn rule_2_2_an_attacker_who_loses_his_last_daimyo_passes_to_the_defender() {
    let story =
        Story::new(&format!("{DUEL}; last oda")).then(ARMY_ATTACKS).then("table; result 1 attacker gunner daimyo");
    assert_eq!([story.at("owari"), story.at("mino")], ["takeda - gunner,spearman", "takeda daimyo -"]);
    assert_eq!(story.waits(), "takeda march");
}

#[test]
fn rule_2_2_if_nobody_killed_him_the_last_clan_to_beat_him_inherits() {
    let story = Story::new(&format!("{DUEL}; kai takeda - archer")).then(ARMY_ATTACKS);
    assert_eq!(story.then("table; result 1 attacker all all").at("kai"), "oda - archer");
}

#[test]
fn rule_2_2_two_last_daimyo_who_kill_each_other_leave_their_land_empty() {
    let story =
        Story::new("owari oda daimyo spearman; mino takeda daimyo -; kai takeda - archer; last oda; last takeda");
    let story = story.then(ARMY_ATTACKS).then("dice; dice; press; roll 6 6");
    assert_eq!(["owari", "mino", "kai"].map(|it| story.at(it)), [""; 3]);
    assert_eq!(story.events().filter(|it| matches!(it, Event::Out { heir: None, .. })).count(), 2);
    won(&story, "uesugi", Triumph::LastStanding);
}

#[test]
fn rule_2_2_troops_who_wait_on_a_refuge_pass_to_the_heir_too() {
    let story = Story::new(
        "owari oda daimyo,gunner -; mino takeda - 2archer; hida takeda daimyo,gunner -; kaga oda - gunner; last takeda",
    );
    let story = story.then("end; attack mino from owari army; attack hida from kaga; end; fight owari army");
    let story = story.then("table; table; result 1 attacker all all; table; table; result 2 defender all gunner");
    assert_eq!(story.at("hida"), "oda - 2archer,gunner");
}

#[test]
fn rule_2_2_an_heir_who_was_besieging_has_the_castle() {
    let story = Story::new(&format!("{DUEL}; castle kai; kai oda - 2spearman; keep kai takeda - 2archer"));
    assert_eq!(story.then(ARMY_ATTACKS).then("table; result 1 attacker all none").at("kai"), "oda - 2archer,2spearman");
}

#[test]
fn rule_2_2_an_heir_never_besieges_his_ally() {
    let story = Story::new(&format!("allies; {DUEL}; castle kai; kai takeda - 2spearman; keep kai uesugi - archer"));
    let story = story.then(ARMY_ATTACKS).then("table; result 1 attacker all none; end; end");
    assert_eq!((story.at("kai"), story.victory()), ("uesugi - archer".into(), None));
}

#[test]
fn rule_2_2_the_game_may_end_at_the_first_clan_out() {
    let story = Story::new(&format!("{DUEL}; first-out; hold uesugi 3")).then(ARMY_ATTACKS);
    won(&story.then("table; result 1 attacker all none; end; end"), "uesugi", Triumph::FirstOut);
}

#[test]
fn rule_2_2_after_the_last_round_most_provinces_win_then_most_units() {
    let ending = |sketch: &str| Story::new(&format!("rounds 2; {sketch}")).then(IDLE).then(IDLE).then(IDLE);
    won(&ending("hold takeda 2; kai oda - 5spearman"), "takeda", Triumph::LastRound);
    won(&ending("hold takeda 1; kai oda - 2spearman"), "oda", Triumph::LastRound);
    assert_eq!(ending("hold takeda 1; hold oda 1").victory(), Some(Victory { winner: None, by: Triumph::LastRound }));
    ending("").refuses("end", "the campaign is over");
    assert_eq!(Charter::new(3, &[]).rounds, 40);
}
