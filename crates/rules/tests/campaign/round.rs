//! The nine actions of a round (3).

use gunbai_rules::campaign::{Campaign, Fort};
use gunbai_rules::stored::Season;

use crate::story::{IDLE, Story};

fn order(story: &Story) -> Vec<&str> {
    story.game.round().order.iter().map(|&it| story.game.clan_name(it)).collect()
}

#[test]
fn rule_3_1_a_plan_spends_every_koku_and_builds_with_2_or_none() {
    let story = Story::new("koku 5 3 3");
    story.refuses("plan levy 4", "must spend all 5");
    story.refuses("plan levy 255 ronin 6", "must spend all 5");
    story.refuses("plan build 1 levy 4", "takes 2 koku");
    story.refuses("plan build 4 levy 1", "takes 2 koku");
    assert_eq!(story.then("plan swords 1 build 2 ronin 1 ninja 1").waits(), "takeda plan");
}

#[test]
fn rule_3_2_bidders_pick_their_places_from_the_highest_down() {
    let story = Story::new("koku 1 2 1").then("plan swords 1; plan swords 2; plan ninja 1; lots 2 0 1");
    assert_eq!(story.waits(), "takeda sword");
    let story = story.then("sword 3");
    ["sword 3", "sword 0", "sword 4"].into_iter().for_each(|it| story.refuses(it, "not free"));
    assert_eq!(order(&story.then("sword 2")), ["Uesugi", "Oda", "Takeda"]);
}

#[test]
fn rule_3_2_ties_and_the_rest_go_by_lot() {
    let tied = Story::new("koku 1 1").then("plan swords 1; plan swords 1");
    assert_eq!([tied.then("lots 2 1 0").waits(), tied.then("lots 0 2 1").waits()], ["takeda sword", "oda sword"]);
    assert_eq!(order(&Story::new("koku 1").then("plan ninja 1; lots 2 0 1")), ["Uesugi", "Oda", "Takeda"]);
}

#[test]
fn rule_3_3_one_castle_is_built_or_a_castle_becomes_a_fortress() {
    let story = Story::new("owari oda - gunner; ise oda - gunner; castle ise; iga oda - gunner; fortress iga; koku 2");
    let story = story.then("plan build 2; lots 0 1 2");
    let built = |id: &str| story.then(&format!("build {id}")).game[story.province(id)].fort;
    assert_eq!([built("owari"), built("ise")], [Some(Fort::Castle), Some(Fort::Fortress)]);
    ["build iga", "build osumi", "build kai"].into_iter().for_each(|it| story.refuses(it, "nothing can be built"));
    assert_eq!(story.then("build ise").waits(), "oda march");
}

#[test]
fn rule_3_4_a_province_takes_one_new_unit_within_the_limits() {
    let story = Story::new("owari oda daimyo 5spearman; ise oda - gunner; iga oda - gunner; koku 1");
    let story = story.then("plan levy 1; lots 0 1 2");
    story.refuses("levy gunner owari", "holds 5 at most");
    story.refuses("levy gunner ise army", "has no army");
    story.refuses("levy gunner osumi", "not yours");
    story.refuses("levy daimyo ise", "not levied");
    story.then("levy gunner ise").refuses("levy gunner ise", "one new unit");
    let story = story.then("levy gunner owari army; levy swordsman ise");
    story.refuses("levy spearman iga", "buy no more");
    assert_eq!([story.at("owari"), story.at("ise")], ["oda daimyo,gunner 5spearman", "oda - swordsman,gunner"]);
}

#[test]
fn rule_3_4_what_is_not_placed_is_lost() {
    let story = Story::new("koku 9").then("plan levy 9; lots 0 1 2; end").then(IDLE).then(IDLE).then(IDLE);
    assert_eq!(story.game[story.clan("oda")].koku, 3);
}

#[test]
fn rule_3_5_a_koku_hires_two_ronin_while_the_thirty_last() {
    let armies = "owari oda daimyo,4archer,10spearman 5spearman; ise oda daimyo,10spearman -; kai takeda - 5spearman";
    let story = Story::new(&format!("{armies}; koku 14 2")).then("plan ronin 14; plan ronin 2; lots 0 1 2");
    story.refuses("hire 1 kai", "not yours");
    let story = story.then("hire 14 owari army; hire 4 owari; hire 10 ise army");
    story.refuses("hire 1 satsuma army", "0 ronin to place");
    story.then("end").refuses("hire 3 kai", "2 ronin to place");
}

#[test]
fn rule_3_6_the_single_highest_bid_hires_the_ninja() {
    let hirer = |koku, plans| Story::new(koku).then(plans).then("lots 0 1 2").game.round().ninja.map(|it| it.0);
    assert_eq!(hirer("koku 1 2 1", "plan ninja 1; plan ninja 2; plan ninja 1"), Some(1));
    assert_eq!(hirer("koku 2 2 1", "plan ninja 2; plan ninja 2; plan ninja 1"), None);
}

#[test]
fn rule_3_7_each_clan_wages_war_in_turn() {
    let story = Story::new("koku 1").then("plan swords 1; lots 2 1 0; sword 2");
    let turns = [story.waits(), story.then(IDLE).waits(), story.then(IDLE).then(IDLE).waits()];
    assert_eq!(turns, ["uesugi march", "oda march", "takeda march"]);
}

#[test]
fn rule_3_8_ronin_leave_and_a_leaderless_army_finds_a_daimyo_of_level_1() {
    let story = Story::new("owari oda archer,spearman,ronin 2gunner,ronin marks 7").then(IDLE).then(IDLE).then(IDLE);
    story.refuses("promote gunner", "has no gunner");
    story.refuses("promote ronin", "has no ronin");
    let story = story.then("promote spearman");
    assert_eq!(story.at("owari"), "oda daimyo,archer 2gunner");
    assert_eq!(story.game.army(story.clan("oda"), story.province("owari")).unwrap().level, 1);
}

#[test]
fn rule_3_9_a_koku_for_every_3_provinces_and_at_least_3() {
    let story = Story::new("hold oda 14; hold takeda 13").then(IDLE).then(IDLE).then(IDLE);
    assert_eq!(story.game.clans().map(|it| story.game[it].koku).collect::<Vec<_>>(), [5, 4, 3]);
    assert_eq!((story.game.round().number, story.waits()), (3, "oda plan".into()));
}

#[test]
fn rule_3_the_first_round_is_spring_and_each_is_the_next_season() {
    use Season::{Autumn, Spring, Summer, Winter};
    assert_eq!([1, 2, 3, 4, 5].map(Campaign::season_of), [Spring, Summer, Autumn, Winter, Spring]);
}
