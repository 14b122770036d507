//! A siege and its ends (9.3 to 9.7).

use gunbai_rules::campaign::{Chance, Fort};

use crate::story::{ARMY_ATTACKS, IDLE, Story};

const BESIEGING: &str = "mino oda daimyo,archer 2gunner; keep mino takeda - spearman";
const BESIEGED: &str = "castle mino; mino takeda daimyo -; keep mino oda daimyo,archer 2gunner";
const DECLARED: &str = "attack mino from mino army; attack mino from mino; end";

fn besieging(more: &str) -> Story {
    Story::new(&format!("{BESIEGING}; {more}"))
}

fn fort(story: &Story) -> Option<Fort> {
    story.game[story.province("mino")].fort
}

#[test]
fn rule_9_3_the_besieger_may_enter_leave_pass_through_and_attack_from_it() {
    let story = besieging("castle mino; owari oda daimyo 2spearman marks 3; hida oda - spearman; omi uesugi - gunner");
    story.allows("march owari hida");
    story.allows("march mino hida; march owari mino");
    story.allows("end; attack omi from mino army; attack omi from mino");
    story.allows("end; end; move owari mino spearman; move mino hida gunner");
}

#[test]
fn rule_9_3_the_besieger_may_hire_ronin_but_neither_levy_nor_build() {
    let story = besieging("castle mino; koku 4").then("plan build 2 levy 1 ronin 1; lots 0 1 2");
    story.refuses("build mino", "nothing can be built");
    story.then("build satsuma").refuses("levy gunner mino", "during its siege");
    story.allows("build satsuma; end; hire 1 mino");
}

#[test]
fn rule_9_3_the_besieged_cannot_leave_hire_levy_or_build() {
    let story = Story::new(&format!("{BESIEGED}; owari oda - 2spearman"));
    story.refuses("march mino owari", "is besieged");
    story.then("end").refuses("attack ise from mino", "you are besieged");
    story.then("end; end").refuses("move mino owari gunner", "nobody can move");
    story.then("end; end").refuses("move owari mino spearman", "Takeda holds Mino");
    let story = Story::new(&format!("{BESIEGED}; koku 4")).then("plan build 2 levy 1 ronin 1; lots 0 1 2");
    story.refuses("build mino", "nothing can be built");
    story.then("build satsuma").refuses("levy gunner mino", "is besieged");
    story.then("build satsuma; end").refuses("hire 1 mino", "is besieged");
}

#[test]
fn rule_9_3_it_pays_nobody_and_counts_towards_nobodys_victory() {
    let story = besieging("castle mino; hold oda 13; hold takeda 13");
    for clan in ["oda", "takeda"].map(|it| story.clan(it)) {
        assert_eq!((story.game.conquests(clan), story.game.income(clan)), (14, 4));
    }
}

#[test]
fn rule_9_3_if_the_last_besieger_leaves_the_siege_is_over() {
    let story = besieging("castle mino; owari oda - spearman").then("march mino owari with daimyo,archer,2gunner");
    assert_eq!(story.at("mino"), "takeda - spearman");
}

#[test]
fn rule_9_3_besiegers_who_all_die_attacking_a_neighbour_cannot_be_replaced() {
    let story = Story::new(
        "castle mino; mino oda - spearman; keep mino takeda - gunner; ise uesugi - archer; owari oda - 2gunner",
    );
    let story = story.then("end; attack ise from mino; end; fight mino; dice; press; roll 1; end");
    story.refuses("move owari mino gunner", "Takeda holds Mino");
}

#[test]
fn rule_9_4_a_fortress_cannot_be_assaulted_but_is_reduced_with_nobody_hurt() {
    let story = besieging("fortress mino").then("end").then(DECLARED);
    story.refuses("fight mino army", "cannot be assaulted");
    let story = story.then("reduce mino");
    assert_eq!((fort(&story), story.at("mino")), (Some(Fort::Castle), besieging("castle mino").at("mino")));
    story.refuses("fight mino", "no battle to fight");
    story.refuses("reduce mino", "just been reduced");
}

#[test]
fn rule_9_4_it_must_be_declared_and_may_be_done_in_any_number_of_provinces() {
    let story = besieging("fortress mino; fortress kai; kai oda - gunner; keep kai uesugi - gunner").then("end");
    story.then(DECLARED).refuses("reduce kai", "was declared");
    story.then("attack kai from kai").then(DECLARED).allows("reduce kai; reduce mino");
    story.refuses("attack satsuma from satsuma army", "not under siege");
}

#[test]
fn rule_9_4_an_assault_faces_the_first_shot_and_wins_province_and_castle() {
    let story = besieging("castle mino").then("end").then(DECLARED).then("fight mino army; press; roll 4");
    assert_eq!(story.at("mino"), "oda daimyo 2gunner [takeda - spearman]");
    let story = story.then("press; roll 6 12; end");
    assert_eq!((story.at("mino"), fort(&story)), ("oda daimyo 2gunner".into(), Some(Fort::Castle)));
    assert!(story.tells("Oda takes Mino"));
}

#[test]
fn rule_9_4_an_assault_that_kills_the_last_besieger_ends_the_siege() {
    let story = Story::new("castle mino; mino oda - gunner; keep mino takeda - spearman");
    assert_eq!(
        story.then("end; attack mino from mino; end; fight mino; press; roll 1").at("mino"),
        "takeda - spearman"
    );
}

#[test]
fn rule_9_5_a_sortie_has_no_first_shot_and_frees_the_province() {
    let story = Story::new(&format!("{BESIEGED}; owari oda - 2spearman")).then("end").then(DECLARED);
    let story = story.then("fight mino army; press; roll 6; end; move owari mino spearman");
    assert_eq!(story.at("mino"), "oda daimyo,archer 2gunner,spearman");
}

#[test]
fn rule_9_5_a_sortie_that_leaves_the_castle_empty_loses_it() {
    let story = Story::new("castle mino; mino takeda - archer; keep mino oda - spearman");
    let story = story.then("end; attack mino from mino; end; fight mino; press; roll 1");
    assert!(story.at("mino") == "takeda - archer" && story.tells("Takeda takes Mino"));
}

#[test]
fn rule_9_5_a_relief_is_an_ordinary_field_battle_against_the_besiegers() {
    let story = Story::new(&format!("{BESIEGED}; owari oda daimyo 2spearman; hida takeda - gunner")).then(ARMY_ATTACKS);
    let story = story.then("either; either");
    assert_eq!(story.then("result 1 defender all all").at("mino"), "takeda daimyo - [oda daimyo,archer 2gunner]");
    let story = story.then("result 1 attacker all all; end; move owari mino spearman");
    assert_eq!([story.at("mino"), story.at("hida")], ["oda daimyo,archer 2gunner,spearman", "takeda daimyo gunner"]);
}

#[test]
fn rule_9_5_a_third_clan_that_moves_in_becomes_the_besieger() {
    let sketch = "castle mino; mino takeda - spearman; keep mino uesugi - gunner; owari oda daimyo,archer spearman";
    let relieved = |more| Story::new(&format!("{sketch}; {more}")).then(ARMY_ATTACKS).then("dice; press; roll 1; end");
    assert_eq!(relieved("").then("march owari mino").at("mino"), "oda daimyo,archer - [uesugi - gunner]");
    assert_eq!(relieved("").then("end").at("mino"), "uesugi - gunner");
    relieved("allies").refuses("march owari mino", "Uesugi holds Mino");
}

#[test]
fn rule_9_6_treachery_is_for_the_ninjas_holder_in_phase_b_of_his_own_siege() {
    besieging("castle mino; ninja oda").refuses("betray mino", "cannot be done now");
    besieging("castle mino; ninja oda").then("end").refuses("betray osumi", "not besieging");
    besieging("castle mino").then("end").refuses("betray mino", "do not hold the ninja");
}

#[test]
fn rule_9_6_a_betrayed_castle_gives_the_attacker_the_first_shot() {
    let story = besieging("castle mino; ninja oda").then("end; betray mino; roll 8").then(DECLARED);
    assert_eq!(story.game.round().ninja, None);
    assert_eq!(story.then("fight mino army; press; roll 6 12").at("mino"), "oda daimyo,archer 2gunner");
}

#[test]
fn rule_9_6_a_betrayed_fortress_may_be_assaulted_keeps_its_first_shot_and_stays_a_fortress() {
    let story = besieging("fortress mino; ninja oda").then("end; betray mino; roll 8").then(DECLARED);
    story.then("fight mino army; call-off").refuses("reduce mino", "just been assaulted");
    let story = story.then("fight mino army; press");
    assert_eq!(story.game.chance(), Some(Chance::Dice(1)));
    let story = story.then("roll 12; press; roll 1");
    assert_eq!((story.at("mino"), fort(&story)), ("oda daimyo,archer 2gunner".into(), Some(Fort::Fortress)));
}

#[test]
fn rule_9_6_failure_brings_no_revenge_but_forfeits_the_turns_work() {
    for (fort, work) in [("castle", "fight mino army"), ("fortress", "reduce mino")] {
        let story = besieging(&format!("{fort} mino; ninja oda")).then("end; betray mino; roll 9");
        assert_eq!((story.waits(), story.game.round().ninja), ("oda declare".into(), None));
        story.then(DECLARED).refuses(work, "treachery in Mino failed");
    }
}

#[test]
fn rule_9_7_a_clan_with_all_its_daimyo_besieged_collects_and_plans_nothing() {
    let next_round = |more| Story::new(&format!("{BESIEGED}; hold oda 15; {more}")).then(IDLE).then(IDLE).then(IDLE);
    let (shut_in, one_free) = (next_round("last oda"), next_round(""));
    assert_eq!((shut_in.game[shut_in.clan("oda")].koku, shut_in.waits()), (0, "takeda plan".into()));
    assert_eq!(one_free.game[one_free.clan("oda")].koku, 5);
}
