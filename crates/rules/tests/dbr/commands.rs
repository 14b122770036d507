//! Commands (10.3).

use gunbai_rules::dbx::Battle;
use gunbai_rules::stored::Ending;
use gunbai_rules::view::{Position, Status};
use gunbai_rules::{Side, Turn};

use crate::sketch;
use crate::story::Story;

const ALLIES: &str = "a.commands: [(name: Oda, general: a1), (name: Tokugawa, general: a4)];
    a1 swordsman 5,2 0; a2 swordsman 6,2 0; a3 swordsman 7,2 0 in Tokugawa; a4 swordsman 20,2 0;
    d1 daimyo 5,14 180; d2 swordsman 6,14 180";

fn acting(story: &Story) -> Option<(Side, String)> {
    story.ask(|battle| battle.commanding().map(|(side, name)| (side, name.to_owned())))
}

fn side_of(story: &Story, key: &str) -> Side {
    story.ask(|battle| battle.element(battle.find(key).expect("an element")).side)
}

#[test]
fn each_command_throws_its_own_die_and_moves_in_turn() {
    let mut story = Story::on_table(ALLIES).then("roll 5");
    assert_eq!(acting(&story), Some((Side::Attacker, "Oda".into())));
    story.refuses("move a4 forward 1", "command of Tokugawa");
    story.orders("move a1 forward 1; end");
    assert_eq!((story.summary().bound, story.summary().pips), (1, None));
    story.refuses("move a4 forward 1", "Tokugawa throws for PIPs");
    story.orders("roll 2");
    assert_eq!(story.ask(Battle::pips), 2);
    story.refuses("move a2 forward 1", "command of Oda");
    story.orders("move a4 forward 1; end");
    assert_eq!((story.summary().bound, acting(&story)), (2, None));
}

#[test]
fn fighting_waits_for_the_last_command() {
    let mut story = Story::on_table(&format!("{ALLIES}; d3 swordsman 6,2 180")).then("roll 1; end");
    assert!(matches!(story.ask(Battle::turn), Turn::Chance(throw) if throw.purpose == "pips"));
    story.orders("roll 1; end");
    assert!(matches!(story.ask(Battle::turn), Turn::Chance(throw) if throw.purpose == "combat"));
}

#[test]
fn groups_do_not_mix_commands() {
    let mut story = Story::on_table(ALLIES).then("roll 6");
    story.refuses("move a1,a2,a3 forward 1", "command of Tokugawa");
    story.ask(|battle| {
        let [a1, a2, a3] = ["a1", "a2", "a3"].map(|key| battle.find(key).expect("an element"));
        assert!(battle.group_of(a1)[..] == [a1, a2] && !battle.is_group(&[a2, a3]) && !battle.is_free_to_move(a3));
    });
}

#[test]
fn an_element_answers_to_its_own_general() {
    // a3 stands by the Oda general, and 12 BW from its own.
    let mut story = Story::on_table(ALLIES).then("roll 6");
    assert_eq!(story.cost("move a2 forward 1"), 1);
    story.orders("end; roll 6");
    assert_eq!(story.cost("move a3 forward 1"), 2);
}

#[test]
fn every_commands_general_has_the_generals_bonus() {
    let story = Story::on_table(&format!("{ALLIES}; d3 swordsman 20,2 180")).then("roll 1");
    assert_eq!(story.factors("a4", "d3"), [6, 5]);
}

#[test]
fn only_the_first_command_may_declare() {
    let mut story = Story::on_table(ALLIES).then("roll 1");
    story.allows("banzai");
    story.orders("end; roll 1");
    story.refuses("call-off", "first command");
}

/// Lancers are about to ride down a2, one of the Left's `size` elements.
fn mauled(size: usize) -> Story {
    let rest: String = (3..size).map(|x| format!("al{x} swordsman {},1 0;", x + 1)).collect();
    let right: String = (0..6).map(|x| format!("ar{x} spearman {},1 0 in Right;", x + 14)).collect();
    Story::on_table(&format!(
        "a.commands: [(name: Left, general: a1), (name: Right)]; first: Defender; {rest} {right}
         a1 swordsman 6,4 0; a2 swordsman 12,8 0; a3 swordsman 2,8 0;
         d1 Ln(F) 12,8 180; d2 swordsman 2,8 180; d3 swordsman 6,5.5 180; d4 swordsman 20,15 180"
    ))
    .then("roll 1; end; fight a2; roll 6 1")
}

#[test]
fn a_command_that_has_lost_a_third_fights_at_minus_one_from_that_moment() {
    assert_eq!(mauled(3).factors("a3", "d2"), [4, 5]);
    assert_eq!(mauled(4).factors("a3", "d2"), [5, 5]);
}

#[test]
fn a_shaken_command_may_not_move_nearer_the_enemy() {
    let mut story = mauled(3).then("roll 1 2; roll 6");
    story.refuses("move a1 forward 0.2", "shaken");
    story.refuses("charge a1 d3", "shaken");
    story.allows("move a1 back 1");
    story.orders("end; roll 6; move ar0 forward 1");
}

fn turncoat(fields: &str, rest: &str) -> Story {
    let loyal: String = (1..=6).map(|x| format!("d{x} swordsman {x},15 180;")).collect();
    let takeda: String = (1..=3).map(|x| format!("a{x} swordsman {x},1 0;")).collect();
    Story::on_table(
        &format!(
            "d.commands: [(name: Ishida), (name: Kobayakawa, general: k1, {fields})]; {loyal} {takeda} {rest};
         dk1 daimyo 20,12 180; dk2 swordsman 21,12 180 in Kobayakawa; dk3 gunner 10,10 180 in Kobayakawa"
        )
        .replace("general: k1", "general: dk1"),
    )
}

#[test]
fn an_idle_command_is_passed_over() {
    let mut story = turncoat("idle: true", "").then("roll 1; end; roll 6");
    story.refuses("move dk2 forward 1", "idle");
    story.orders("end");
    assert_eq!(story.summary().bound, 3);
}

#[test]
fn an_idle_command_only_shoots_back() {
    assert_eq!(turncoat("idle: true", "a4 swordsman 10,8.5 0").then("roll 1").shots(), [""; 0]);
    assert_eq!(turncoat("idle: false", "a4 swordsman 10,8.5 0").then("roll 1").shots(), ["dk3 > a4"]);
    assert_eq!(turncoat("idle: true", "a4 gunner 10,8.5 0").then("roll 1").shots(), ["a4 <> dk3"]);
}

#[test]
fn a_command_changes_side_as_a_bound_opens_and_acts_after_its_new_friends() {
    let mut story = turncoat("idle: true, changes_side: Bound(3)", "").then("roll 1; end; roll 1");
    assert_eq!(side_of(&story, "dk1"), Side::Defender);
    story.orders("end");
    assert_eq!((side_of(&story, "dk1"), story.ask(|it| it.troops(Side::Attacker).count())), (Side::Attacker, 6));
    story.orders("roll 1; end; roll 1");
    assert_eq!(acting(&story), Some((Side::Attacker, "Kobayakawa".into())));
    story.orders("move dk2 forward 1; end; roll 1; end");
    assert_eq!(story.summary().bound, 5);
}

#[test]
fn turncoats_move_from_one_break_point_to_the_other() {
    let points = |story: &Story| [Side::Attacker, Side::Defender].map(|side| story.summary().armies[side].break_point);
    let mut story = turncoat("changes_side: Bound(2)", "");
    assert_eq!(points(&story), [1.0, 3.0]);
    story.orders("roll 1; end");
    assert_eq!(points(&story), [2.0, 2.0]);
}

#[test]
fn turncoats_leave_their_dead_behind_and_fight_the_friends_that_they_touch() {
    let mut story =
        turncoat("changes_side: Bound(2)", "a4 Ln(F) 21,12 0; d7 swordsman 20,12 0").then("roll 1; end; roll 6 1");
    assert_eq!((story.status("dk2"), side_of(&story, "dk2")), (Status::Destroyed, Side::Defender));
    assert_eq!([story.summary().armies.attacker.lost, story.summary().armies.defender.lost], [0.0, 1.0]);
    story.orders("roll 1");
    assert_eq!(story.fights(), ["d7 dk1"]);
}

#[test]
fn a_chance_of_changing_side_is_thrown_only_in_its_own_sides_bounds() {
    let mut story =
        turncoat("changes_side: Chance(0.5)", "").then("roll 6; end; roll 3; roll 6; end; roll 6; end; roll 6; end");
    assert_eq!((story.summary().bound, side_of(&story, "dk1")), (4, Side::Defender));
    story.orders("roll 4");
    assert_eq!(side_of(&story, "dk1"), Side::Attacker);
}

#[test]
fn armies_that_are_all_idle_wait_for_night() {
    let sketch = "a.commands: [(name: A, idle: true)]; d.commands: [(name: D, idle: true)]; bound_limit: 1000;
        a1 ronin 5,2 0; d1 ronin 5,14 180";
    assert_eq!(Story::on_table(sketch).outcome().map(|it| it.ending), Some(Ending::Nightfall));
}

#[test]
fn a_command_has_one_general() {
    let problems = sketch::problems(&format!("{ALLIES}; a5 swordsman 9,2 0 general"));
    assert!(problems.contains("Oda has more than one general"), "{problems}");
}
