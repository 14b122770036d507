//! 2.1 and 2.2: groups, and Leader Points with their four uses.

use gunbai_rules::Side;
use gunbai_rules::dux::Phase;

use crate::story::Story;

const LINE: &str = "a1 shieldwall 8,5; a2 noble-shieldwall 9,5; a3 shieldwall-companions 10,5";

#[test]
fn a_group_is_one_type_in_one_rank_with_no_skirmishers() {
    let others = "a4 riders 11,5; a5 shieldwall 9,4.5; a6 skirmishers 14,5; a7 skirmishers 15,5; a8 shieldwall 7,5.1";
    let mut story = Story::new(&format!("{LINE}; {others}"), "");
    story.orders("end");
    for ids in ["a3,a4", "a2,a5", "a6,a7", "a1,a8", "a1,a3"] {
        story.refuses(&format!("give {ids} 1"), "not a group");
    }
    assert_eq!(story.game.position().group(story.id("a2")), ["a1", "a2", "a3"].map(|it| story.id(it)));
}

#[test]
fn a_group_uses_its_best_bravery() {
    let mut story = Story::new(LINE, "");
    assert_eq!(story.turn_of("a1").orders("move a1,a2,a3 forward 1; roll 5 5").place("a1")[1], 6.0);
    let mut story = Story::new(LINE, "");
    assert_eq!(story.turn_of("a1").orders("move a1,a2 forward 1; roll 5 5").place("a1")[1], 5.0);
}

#[test]
fn a_leader_has_six_points_and_any_bought_less_one_for_each_unit_lost() {
    let warlord = r#"stratagems: ["experienced warlord", "experienced warlord"]"#;
    let mut story = Story::with("a1 skirmishers 8,5; a2 riders 12,5", "d1 monks 8,14", [warlord, "", ""]);
    let hands = |story: &Story| Side::BOTH.map(|side| story.battle().in_hand(side));
    assert_eq!(hands(&story), [6 + 2, 6 + 2]);
    assert_eq!(hands(story.umpire("remove a1,a2,d1; next")), [6 + 2 - 2, 6 - 1]);
}

#[test]
fn points_are_given_in_turn_from_the_repeller_three_at_most_and_last_one_turn() {
    let mut story = Story::new(LINE, "d1 shieldwall 9,12");
    story.refuses("give a1 1", "whose turn").refuses("give d1 4", "3 at most").orders("give d1 2; give a1,a2 3");
    story
        .refuses("give d1 2", "room for 1")
        .orders("give d1 1")
        .refuses("give a1 1", "3 at most")
        .refuses("give a2,a3 1", "do not share");
    story.orders("give a3 2; end").refuses("give ax 2", "1 Leader Point in hand").orders("give ax 1");
    let points = |story: &Story| ["a1", "a2", "a3", "d1"].map(|it| story.battle().points(story.id(it)));
    assert_eq!((points(&story), story.battle().phase()), ([3, 3, 2, 3], Phase::Moving(Side::Attacker)));
    assert_eq!(points(story.orders("end; end")), [0; 4]);
}

#[test]
fn a_point_improves_a_bravery_test_by_one_after_the_roll_and_is_offered_only_if_it_would_do() {
    let tested = |dice| {
        let mut story = Story::new(LINE, "");
        story.orders("end; give a1 2").turn_of("a1").orders("move a1 forward 1").orders(dice);
        story
    };
    assert_eq!((tested("roll 3 4").answers().len(), tested("roll 5 5").answers().len()), (0, 0));
    let mut story = tested("roll 4 5");
    assert_eq!(story.answers(), ["spend 2", "end"]);
    story.refuses("spend 1", "takes just 2").orders("spend 2");
    assert_eq!((story.place("a1")[1], story.battle().points(story.id("a1"))), (6.0, 0));
    assert_eq!(tested("roll 4 5").orders("pass").place("a1")[1], 5.0);
}

fn threatened() -> Story {
    let mut story = Story::new("a1 riders 9,5; a2 riders 15,5", "d1 shieldwall 9,7");
    story.orders("give d1 2").turn_of("a1");
    story
}

#[test]
fn an_interrupter_tests_and_moves_first_and_that_is_its_move() {
    let mut story = threatened();
    assert_eq!(story.orders("charge a1 d1").answers(), ["interrupt d1", "wait", "end"]);
    story.orders("interrupt d1").refuses("move dx forward 1", "does not share").orders("charge d1 a1; roll 3 4");
    assert_eq!((story.place("d1")[1], story.place("a1")[1], story.battle().points(story.id("d1"))), (5.0, 5.0, 1));
    assert_eq!(story.counts(), [4, 3 + 1]);

    let mut story = threatened();
    story.orders("charge a1 d1; interrupt d1; move d1 back 1; roll 6 6; roll 1 1");
    assert!(story.unit("d1").done && story.place("a1")[1] == 7.0);
}

#[test]
fn an_interrupted_charge_follows_its_enemy_if_it_can_and_else_the_unit_may_do_something_else() {
    assert_eq!(
        threatened().orders("charge a1 d1; interrupt d1; move d1 back 2; roll 1 1; roll 1 1").place("a1")[1],
        9.0
    );
    let mut story = Story::new("a1 riders 9,5", "d1 shieldwall 9,8");
    story.orders("give d1 1").turn_of("a1").orders("charge a1 d1; interrupt d1; move d1 back 2; roll 1 1");
    assert!(story.told().contains("could no longer"));
    assert_eq!(story.orders("move a1 forward 1; roll 1 1").place("a1")[1], 6.0);
}

#[test]
fn a_leader_who_waits_is_asked_only_of_charges() {
    let mut story = threatened();
    story.orders("move a2 forward 1; wait; roll 1 1");
    assert_eq!(story.orders("charge a1 d1").answers(), ["interrupt d1", "end"]);
    assert!(story.orders("pass; roll 6 6; move ax forward 1").answers().is_empty());
}

fn locked(fields: &str) -> Story {
    let mut story = Story::on("a1 warriors 9,5", "d1 warriors 9,5", fields);
    story.orders("give d1 3; give a1 2").question();
    story
}

#[test]
fn a_point_adds_a_die_before_the_roll_and_the_aggressor_declares_first() {
    let mut story = locked("");
    assert_eq!(story.answers(), ["spend 1", "spend 2", "end"]);
    assert_eq!(story.orders("spend 2; spend 1").counts(), [5 + 2, 5 + 1]);
}

#[test]
fn a_point_adds_its_die_to_the_one_that_a_unit_always_has() {
    let mut story = Story::new("a1 riders 9,7.5 180", "d1 monks 9,7");
    assert_eq!(story.orders("give d1 1").question().orders("spend 1").counts()[1], 1 + 1);
}

#[test]
fn an_interruption_cannot_be_interrupted_nor_a_move_twice() {
    let mut story = Story::new("a1 riders 9,5; a2 riders 15,5", "d1 shieldwall 9,12; d2 shieldwall 15,12");
    story.orders("give d1 1; give a2 1; give d2 1").turn_of("a1");
    assert!(story.orders("move a1 forward 1; interrupt d1; move d1 back 1").answers().is_empty());
    assert_eq!(story.orders("roll 1 1; roll 1 1").place("a1")[1], 6.0);
}

#[test]
fn a_point_cancels_a_hit_and_hits_are_compared_after_that() {
    let mut story = locked("");
    assert_eq!(story.sixes([2, 1]).answers(), ["spend 1", "end"]);
    story.orders("pass; spend 2");
    assert_eq!((story.hits("a1"), story.hits("d1"), story.place("a1")[1], story.place("d1")[1]), (1, 0, 4.5, 5.0));
}

#[test]
fn under_save_dice_a_point_cancels_only_on_the_units_own_protection() {
    let mut story = locked("house_rules: (save_dice: true)");
    assert_eq!(story.sixes([3, 0]).orders("spend 3; roll 4 5 6").hits("d1"), 3 - 2);
}
