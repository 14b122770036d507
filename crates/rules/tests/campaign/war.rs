//! A clan's turn of war (4), and which way a battle is fought (5).

use gunbai_rules::campaign::Order;

use crate::sketch::host;
use crate::story::{ARMY_ATTACKS, ARMY_LANDS, FORCE_ATTACKS, Story};

const ROAD: &str = "mino oda - spearman; hida oda - spearman; kaga oda - spearman";

fn marks(story: &Story) -> u8 {
    story.game.daimyo(story.clan("oda"), 0).marks
}

#[test]
fn rule_4_in_the_first_round_an_army_is_safe() {
    let story = Story::new("round 1; ninja oda; owari oda - 3gunner; mino takeda daimyo spearman; ise takeda - gunner");
    story.refuses("assassinate takeda mino", "first round");
    story.then("end").refuses("attack mino from owari", "first round");
    story.allows("end; attack ise from owari");
}

#[test]
fn rule_4_in_the_first_round_a_besieging_army_is_safe_from_a_sortie() {
    let story = Story::new("round 1; castle mino; mino takeda daimyo -; keep mino oda - 3gunner").then("end");
    story.refuses("attack mino from mino", "first round");
}

#[test]
fn rule_4_a_an_army_takes_a_step_for_each_level() {
    let story = Story::new(&format!("owari oda daimyo spearman; {ROAD}"));
    story.refuses("march owari hida", "too far");
    story.then("march owari mino").refuses("march mino hida", "too far");
    let story = Story::new(&format!("owari oda daimyo spearman marks 3; {ROAD}"));
    story.allows("march owari mino; march mino hida");
    story.refuses("march owari kaga", "too far");
    story.then("march owari hida").refuses("march hida kaga", "too far");
}

#[test]
fn rule_4_a_only_armies_move_and_only_through_friendly_provinces() {
    let story = Story::new("owari oda daimyo 2spearman marks 3; mino takeda - spearman; hida oda - spearman");
    story.refuses("march owari hida", "too far");
    story.refuses("march owari mino", "Takeda holds Mino");
    story.refuses("march owari ise", "Ise is empty");
    story.refuses("move owari ise spearman", "cannot be done now");
}

#[test]
fn rule_4_a_an_army_picks_up_and_drops_units() {
    let story = Story::new("owari oda daimyo,2gunner archer marks 3; mino oda - swordsman; hida oda - spearman");
    let story = story.then("march owari mino with daimyo,archer,gunner; march mino hida with daimyo,archer,swordsman");
    let left = ["owari", "mino", "hida"].map(|it| story.at(it));
    assert_eq!(left, ["oda - gunner", "oda - gunner", "oda daimyo,archer,swordsman spearman"]);
}

#[test]
fn rule_4_allies_pass_through_each_other_but_neither_stop_nor_attack() {
    let story =
        Story::new("allies; ninja oda; owari oda daimyo spearman marks 3; mino uesugi daimyo -; hida oda - gunner");
    story.allows("march owari hida");
    story.refuses("march owari mino", "Uesugi holds Mino");
    story.refuses("assassinate uesugi mino", "on your side");
    story.then("end").refuses("attack mino from owari", "is friendly");
}

#[test]
fn rule_4_b_each_force_names_one_neighbour() {
    let story = Story::new("owari oda daimyo gunner; mino takeda - gunner; ise oda - gunner").then("end");
    story.refuses("attack hida from owari", "not next to");
    story.refuses("attack ise from owari", "is friendly");
    story.refuses("attack mino from ise army", "no army");
    let story = story.then("attack mino from owari; attack mikawa from owari; attack mino from owari army");
    assert_eq!(story.game.war().attacks.len(), 2);
    story.then("end").refuses("attack mino from ise", "battles have been declared");
    story.then("end").refuses("fight ise", "no battle to fight");
}

#[test]
fn rule_4_b_attackers_come_separately_and_defenders_stand_together() {
    let story = Story::new("owari oda daimyo,archer gunner; mino takeda daimyo 2spearman");
    let story = story.then("end; attack mino from owari; attack mino from owari army; end");
    let hosts = |fight| story.then(fight).game.battle().map(|it| [it.hosts.attacker, it.hosts.defender]);
    assert_eq!(hosts("fight owari"), Some([host("-", "gunner"), host("daimyo", "2spearman")]));
    assert_eq!(hosts("fight owari army"), Some([host("daimyo,archer", "-"), host("daimyo", "2spearman")]));
}

#[test]
fn rule_4_c_attackers_fight_from_their_own_province_and_stay_in_it() {
    let story = Story::new("owari oda daimyo,archer gunner; mino takeda - spearman").then(ARMY_ATTACKS);
    let story = story.then("dice; press; roll 1");
    assert_eq!([story.at("owari"), story.at("mino")], ["oda daimyo,archer gunner", ""]);
    story.refuses("march owari mino", "last battle");
    assert_eq!(story.then("end; march owari mino").at("mino"), "oda daimyo,archer -");
}

#[test]
fn rule_4_c_an_army_of_level_2_steps_in_and_fights_once_more() {
    let story =
        Story::new("owari oda daimyo,archer,2spearman - marks 3; mino takeda - spearman; hida takeda - spearman");
    let story = story.then(ARMY_ATTACKS).then("dice; press; roll 1");
    story.refuses("attack ise from owari army", "just stepped in");
    story.refuses("march owari ise", "where it has just won");
    story.refuses("march owari mino with daimyo,archer,2spearman", "leave a unit behind");
    let story = story.then("march owari mino; attack hida from mino army; fight mino army; dice; press; roll 1");
    assert_eq!([story.at("owari"), story.at("hida")], ["oda - spearman", ""]);
    story.refuses("march mino hida", "last battle");
    story.refuses("attack omi from mino army", "just stepped in");
    assert_eq!(marks(&story.then("end; end")), 4);
}

#[test]
fn rule_4_c_stepping_in_cancels_other_attacks_on_the_province() {
    let story = Story::new("owari oda daimyo,archer gunner marks 3; mino takeda - spearman");
    let story = story.then("end; attack mino from owari; attack mino from owari army; end; fight owari army");
    let story = story.then("dice; press; roll 1; march owari mino");
    assert!(!story.game.options().iter().any(|it| matches!(it, Order::Fight { .. })));
}

#[test]
fn rule_4_d_armies_move_again_and_then_provincial_units_take_one_step() {
    let story = Story::new("owari oda daimyo,gunner spearman; mino oda - 3spearman; omi takeda - spearman");
    let story = story.then("march owari mino; end; end");
    story.refuses("move mino omi spearman", "Takeda holds Ōmi");
    story.refuses("move mino kaga spearman", "one step");
    assert_eq!(story.then("march mino hida").at("hida"), "oda daimyo,gunner -");
    let story = story.then("move mino hida 2spearman");
    assert!(story.tells("Oda takes Hida"));
    story.refuses("move hida kaga spearman", "nobody can move");
    story.refuses("march mino ise", "armies move before");
}

#[test]
fn rule_4_a_mark_is_for_clearing_a_defended_province_by_dice_or_on_the_table() {
    let story = Story::new("owari oda daimyo,archer gunner; mino takeda - spearman");
    let after = |orders| marks(&story.then(ARMY_ATTACKS).then(orders).then("end; end"));
    assert_eq!(after("dice; press; roll 1"), 1);
    assert_eq!(after("table; table; result 1 attacker all all"), 1);
    assert_eq!(after("dice; call-off"), 0);
    assert_eq!(marks(&story.then(FORCE_ATTACKS).then("dice; press; roll 1; end; end")), 0);
    assert_eq!(marks(&story.then("end; attack ise from owari army; end; fight owari army; end; end")), 0);
}

#[test]
fn rule_4_three_marks_are_a_level_up_to_4() {
    let level = |marks| {
        let story = Story::new(&format!("owari oda daimyo - marks {marks}"));
        story.game.level(story.clan("oda"), 0)
    };
    assert_eq!([0, 2, 3, 5, 6, 9, 12].map(level), [1, 1, 2, 2, 3, 4, 4]);
}

#[test]
fn rule_5_two_daimyo_go_to_the_table_unless_both_agree_on_dice() {
    let story = Story::new("owari oda daimyo -; mino takeda daimyo -").then(ARMY_ATTACKS);
    for (wishes, next) in
        [("table", "table"), ("dice; table", "table"), ("either; either", "table"), ("dice; dice", "oda press")]
    {
        assert_eq!(story.then(wishes).waits(), next, "{wishes}");
    }
}

#[test]
fn rule_5_one_daimyo_or_none_goes_to_the_dice_unless_both_agree_on_the_table() {
    let story = Story::new("owari oda daimyo gunner; mino takeda - gunner");
    let defended = Story::new("owari oda daimyo gunner; mino takeda daimyo -").then(FORCE_ATTACKS);
    for story in [story.then(ARMY_ATTACKS), story.then(FORCE_ATTACKS), defended] {
        for wishes in ["dice", "table; dice", "either; either"] {
            assert_eq!(story.then(wishes).waits(), "oda press", "{wishes}");
        }
        for wishes in ["table; table", "table; either", "either; table"] {
            assert_eq!(story.then(wishes).waits(), "table", "{wishes}");
        }
    }
}

#[test]
fn rule_5_an_assault_or_a_sortie_is_always_with_dice() {
    for sketch in ["mino oda daimyo -; keep mino takeda daimyo -", "mino takeda daimyo -; keep mino oda daimyo -"] {
        let story =
            Story::new(&format!("castle mino; {sketch}")).then("end; attack mino from mino army; end; fight mino army");
        assert_eq!(story.waits(), "oda press");
        story.refuses("table", "cannot be done now");
    }
}

#[test]
fn rule_5_a_battle_of_nothing_but_blades_can_be_warned_of() {
    let is_all_blades = |sketch, orders| Story::new(sketch).then(orders).game.battle().unwrap().is_all_blades();
    assert!(is_all_blades("owari oda - swordsman,spearman,ronin; mino takeda - spearman", FORCE_ATTACKS));
    assert!(!is_all_blades("owari oda - swordsman; mino takeda - spearman; dba", FORCE_ATTACKS));
    assert!(!is_all_blades("owari oda - swordsman; mino takeda - gunner", FORCE_ATTACKS));
    assert!(!is_all_blades("owari oda daimyo -; mino takeda - spearman", ARMY_ATTACKS));
    assert!(is_all_blades("shima oda daimyo,archer -; mikawa takeda - spearman", ARMY_LANDS));
}
