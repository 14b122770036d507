//! What a table battle's result does (7), but for the defender's retreat.

use gunbai_rules::BySide;
use gunbai_rules::campaign::{BattleResult, Chance, Host, Order, Verdict};

use crate::sketch::host;
use crate::story::{ARMY_ATTACKS, ARMY_LANDS, Story};

const OURS: &str = "oda daimyo,2gunner,3spearman archer";
const THEIRS: &str = "takeda daimyo,2swordsman 2spearman";

fn field() -> Story {
    Story::new(&format!("owari {OURS}; mino {THEIRS}; hida takeda - gunner")).then(ARMY_ATTACKS).then("table")
}

fn landing() -> Story {
    Story::new(&format!("shima {OURS}; mikawa {THEIRS}; totomi takeda - gunner")).then(ARMY_LANDS).then("table")
}

#[test]
fn rule_7_1_each_surviving_element_is_its_figure_again_with_no_pursuit() {
    let story = field().then("result 1 attacker a1,a2,a6 d1,d3,d4");
    assert_eq!(story.at("owari"), "oda daimyo,gunner,spearman archer");
    assert_eq!([story.at("mino"), story.at("hida")], ["", "takeda daimyo,swordsman gunner,spearman"]);
    assert!(story.game == field().then("result 1 attacker daimyo,gunner,spearman daimyo,swordsman,spearman").game);
}

#[test]
fn rule_7_2_the_ninja_and_any_revenge_come_before_the_battle() {
    let story = Story::new(&format!("owari {OURS}; mino {THEIRS}; ninja takeda")).then(ARMY_ATTACKS);
    assert_eq!(story.waits(), "takeda ninja");
    let story = story.then("assassinate oda owari; roll 9");
    assert_eq!(story.waits(), "oda revenge");
    let story = story.then("assassinate takeda mino; roll 9; table");
    assert_eq!(story.waits(), "table");
    story.refuses("assassinate oda owari", "cannot be done now");
}

#[test]
fn rule_7_3_an_attacker_who_calls_off_or_is_beaten_is_where_he_came_from() {
    for verdict in ["called-off", "defender"] {
        let story = field().then(&format!("result 1 {verdict} daimyo,gunner all"));
        assert_eq!([story.at("owari"), story.at("mino")], ["oda daimyo,gunner archer", THEIRS]);
    }
}

#[test]
fn rule_7_3_from_a_landing_that_is_not_won_only_the_evacuated_return() {
    for verdict in ["called-off", "defender", "both-beaten", "nightfall"] {
        let story = landing().then(&format!("result 1 {verdict} 3spearman all evacuated daimyo,gunner"));
        assert_eq!([story.at("shima"), story.at("mikawa")], ["oda daimyo,gunner archer", THEIRS], "{verdict}");
    }
    assert_eq!(landing().then("result 1 called-off none all evacuated all").at("shima"), OURS);
    assert_eq!(landing().then("result 1 defender all all").at("shima"), "oda - archer");
}

#[test]
fn rule_7_3_a_landing_that_is_won_keeps_those_ashore_and_afloat() {
    let story = landing().then("result 1 attacker daimyo,3spearman daimyo evacuated gunner");
    assert_eq!([story.at("shima"), story.at("totomi")], ["oda daimyo,gunner,3spearman archer", "takeda daimyo gunner"]);
}

#[test]
fn rule_7_5_a_beaten_banzai_army_is_wholly_destroyed() {
    let story = field().then("result 1 attacker all all banzai attacker banzai defender");
    assert_eq!(["owari", "mino", "hida"].map(|it| story.at(it)), [OURS, "", "takeda - gunner"]);
    let story = field().then("result 1 defender all all banzai attacker banzai defender");
    assert_eq!([story.at("owari"), story.at("mino")], ["oda - archer", THEIRS]);
}

#[test]
fn rule_7_6_an_army_whose_daimyo_died_is_dissolved_and_its_owner_removes_what_does_not_fit() {
    let story = field().then("result 1 defender 2gunner,3spearman 2swordsman,2spearman");
    assert_eq!(story.waits(), "oda disband");
    story.refuses("disband 2spearman", "exactly 1");
    story.refuses("disband swordsman", "exactly 1");
    let story = story.then("disband archer");
    assert_eq!([story.at("owari"), story.at("mino")], ["oda - 2gunner,3spearman", "takeda - 2swordsman,2spearman"]);
}

#[test]
fn rule_7_6_ronin_beyond_their_limit_leave_and_so_do_bonus_units() {
    let story = Story::new("garrisons; castle mino; owari oda daimyo,3gunner,3ronin -; mino takeda daimyo -");
    let story = story.then(ARMY_ATTACKS).then("table; result 1 defender daimyo,gunner,3ronin all");
    assert_eq!([story.at("owari"), story.at("mino")], ["oda daimyo,gunner,ronin -", "takeda daimyo -"]);
}

#[test]
fn rule_7_6_a_draw_is_a_failed_attack() {
    for verdict in ["both-beaten", "nightfall"] {
        let story = field().then(&format!("result 1 {verdict} all all"));
        assert_eq!([story.at("owari"), story.at("mino"), story.waits()], [OURS, THEIRS, "oda fight"]);
    }
    assert_eq!(field().then("result 1 both-beaten all all banzai defender").at("mino"), "");
    assert_eq!(field().then("result 1 nightfall all all banzai defender").at("mino"), THEIRS);
}

#[test]
fn rule_7_6_an_attacker_who_was_pressing_at_nightfall_may_finish_with_dice() {
    let story = field().then("result 1 nightfall-pressing daimyo,gunner daimyo");
    assert_eq!(story.then("call-off").at("mino"), "takeda daimyo -");
    assert_eq!(story.then("press; roll 4").at("mino"), "");
    assert_eq!(story.then("press; roll 12; roll 12 12").waits(), "oda press");
}

#[test]
fn rule_7_6_a_landing_or_a_banzai_army_cannot_call_that_off_and_has_no_first_shot_to_face() {
    let banzai = field().then("result 1 nightfall-pressing daimyo daimyo banzai attacker");
    let landed = landing().then("result 1 nightfall-pressing daimyo daimyo evacuated gunner");
    for story in [&banzai, &landed] {
        assert_eq!(story.then("press; roll 12 12").game.chance(), Some(Chance::Dice(2)));
    }
    assert_eq!(landed.then("press; roll 12 1").at("shima"), "oda - archer,gunner");
    assert_eq!(landed.then("call-off").at("shima"), "oda - archer,gunner");
}

#[test]
fn survivors_are_read_however_they_are_jotted_down() {
    let game = field().game;
    let read = |attacker| {
        game.typed_result(1, Verdict::Nightfall, BySide { attacker, defender: "all" }, "nobody", BySide::default())
    };
    let meant = read("a1,a2,a3,a4").unwrap();
    for typed in [
        "A1 A2 A3 A4",
        "a1; a2; a3; a4;",
        "ａ１、ａ２，ａ３、ａ４",
        "a1-a4",
        "a1 – 3, a4",
        "a1 to a4",
        "a daimyo, 2 gunners and a spearman.",
        "Daimyō + 2 x gunner + 1x spearman",
        "daimyo, gunner ×2, spearman 1",
        "daimyo two gunners one spearman",
    ] {
        assert_eq!(read(typed).as_ref(), Ok(&meant), "{typed}");
    }
    for typed in ["", " , ", "1 2 3", "gunner 2 spearman 1", "1.5 gunners", "all but a2", "all - a2", "a1-a2-a4"] {
        assert!(read(typed).is_err(), "{typed}");
    }
}

#[test]
fn rule_7_7_an_impossible_result_is_refused_whole() {
    for (result, cause) in [
        ("1 attacker 3gunner none", "more survivors than went in"),
        ("1 attacker archer none", "more survivors than went in"),
        ("1 attacker all 3swordsman", "more survivors than went in"),
        ("1 attacker all,a1 none", "more survivors than went in"),
        ("1 attacker a7 none", "no element `a7`"),
        ("1 attacker a0 none", "no element `a0`"),
        ("1 attacker d1 none", "no element `d1`"),
        ("1 attacker a1,a1 none", "listed twice"),
        ("1 attacker a1,a01 none", "listed twice"),
        ("1 attacker a1-a3,a2 none", "`a2` is listed twice"),
        ("1 attacker a3-a1 none", "no element `a3-a1`"),
        ("1 attacker a1-a7 none", "no element `a1-a7`"),
        ("1 attacker dragon none", "not a unit"),
        ("1 attacker none all", "nothing on the table"),
        ("1 nightfall all none", "nothing on the table"),
        ("1 defender daimyo all evacuated gunner", "only a landing"),
        ("1 called-off all all banzai attacker", "cannot call off"),
        ("1 victory all all", "not how a battle ends"),
        ("2 attacker all none", "no battle 2"),
        ("0 attacker all none", "no battle 0"),
    ] {
        field().refuses(&format!("result {result}"), cause);
    }
    landing().refuses("result 1 defender a1 all evacuated a1", "listed twice");
    landing().refuses("result 1 defender 2gunner all evacuated gunner", "more survivors than went in");
}

#[test]
fn rule_7_7_a_result_that_was_not_typed_is_judged_alike() {
    let survivors = BySide { attacker: host("daimyo", "archer"), defender: host("daimyo", "-") };
    let verdict = Verdict::Nightfall;
    let result = BattleResult { battle: 1, verdict, survivors, evacuated: Host::NONE, banzai: BySide::default() };
    assert!(field().game.after(&Order::Result(result)).unwrap_err().0.contains("more survivors"));
}

#[test]
fn rule_7_7_a_result_is_applied_only_once() {
    let order = field().game.parse("result 1 nightfall-pressing all all").unwrap();
    assert!(!field().game.after(&order).unwrap().allows(&order));
    field().then("result 1 defender all all").refuses("result 1 defender all all", "entered already");
}
