//! `samurai` plays to a scenario's objectives.

use gunbai_rules::stored::{Ending, Outcome};
use gunbai_rules::view::Status;
use gunbai_rules::{Side, Turn};

use crate::staging::{Story, play_out};

const ARMY: &str =
    "edge: South, elements: [(troop: daimyo, at: (12, 3)), (troop: ronin, at: (11, 3)), (troop: ronin, at: (13, 3))]";
const FAR_OFF: &str = "elements: [(troop: swordsman, at: (2, 13), general: true), (troop: swordsman, at: (3, 13))]";
const SHRINE: &str = r#"areas: {"shrine": [(18, 9), (21, 9), (21, 12), (18, 12)]}"#;

fn outcome(story: &mut Story) -> Outcome {
    match story.bounds(48).game.position().turn() {
        Turn::Over(outcome) => outcome,
        turn => panic!("{turn:?}"),
    }
}

fn attacking(terms: &str) -> Story {
    Story::of(&format!("{terms}, attacker: ({ARMY}), defender: ({FAR_OFF})"), Side::Attacker)
}

#[test]
fn it_deploys_across_the_area_that_it_must_guard_though_a_hill_is_better_ground() {
    let outline = "[(6, 10), (11, 10), (11, 15), (6, 15)]";
    let ground =
        format!("terrain: [Village(outline: {outline}), Hill(outline: [(13, 9), (21, 9), (21, 15), (13, 15)])]");
    let terms = format!(
        r#"areas: {{"village": {outline}}}, victory: [(winner: Attacker, when: InArea(Attacker, village, 1))]"#
    );
    let guard = "elements: [(troop: daimyo), (troop: spearman, count: 6)]";
    let mut story = Story::of(&format!("{ground}, {terms}, attacker: ({ARMY}), defender: ({guard})"), Side::Defender);
    play_out(story.game.as_mut());
    let across = story.battle().troops(Side::Defender).map(|it| it.pose.at.x).collect::<Vec<_>>();
    assert!([6.5, 8.5, 10.5].iter().all(|x| across.iter().any(|it| (it - x).abs() <= 0.5)), "{across:?}");
}

#[test]
fn it_takes_an_area_and_leaves_the_enemy_alone() {
    let mut story = attacking(&format!("{SHRINE}, victory: [(winner: Attacker, when: InArea(Attacker, shrine, 2))]"));
    assert_eq!(outcome(&mut story).ending, Ending::Objective(0));
    assert!(story.battle().bound() <= 9, "{:?}", story.log());
}

#[test]
fn it_takes_the_nearer_of_two_ways_to_win() {
    let far = "(winner: Attacker, when: Exited(side: Attacker, edge: North, count: 2))";
    let near = "(winner: Attacker, when: Exited(side: Attacker, edge: East, count: 2))";
    assert_eq!(outcome(&mut attacking(&format!("victory: [{far}, {near}]"))).ending, Ending::Objective(1));
}

#[test]
fn it_sends_a_party_to_each_of_two_areas_that_it_needs() {
    let areas = r#"areas: {"east": [(18, 4), (21, 4), (21, 7), (18, 7)], "west": [(4, 2), (7, 2), (7, 5), (4, 5)]}"#;
    let both = "All([InArea(Attacker, east, 1), InArea(Attacker, west, 1)])";
    let mut story = attacking(&format!("{areas}, victory: [(winner: Attacker, when: {both})]"));
    assert_eq!(outcome(&mut story).ending, Ending::Objective(0));
}

#[test]
fn it_goes_for_the_element_whose_fall_wins_the_battle() {
    let charges = |victory: &str| {
        let attacker = "attacker: (edge: South, elements: [(troop: daimyo, at: (12, 4))])";
        let defender =
            "defender: (elements: [(troop: spearman, at: (10.7, 5.6)), (troop: swordsman, at: (13.3, 5.6))])";
        let mut story = Story::of(&format!("victory: [{victory}], {attacker}, {defender}"), Side::Attacker);
        story.orders("roll 1").gap("a1", "d2") < 0.01
    };
    assert!(!charges("") && charges("(winner: Attacker, when: Destroyed(d2))"));
}

#[test]
fn it_waits_all_day_when_the_clock_is_on_its_side_and_attacks_at_once_when_it_is_not() {
    let has_moved = |winner: &str, bounds| {
        let terms =
            format!("victory: [(winner: {winner}, when: Bound(40))], attacker: ({ARMY}), defender: ({FAR_OFF})");
        Story::of(&terms, Side::Defender).bounds(bounds).has_ordered("move")
    };
    assert!(!has_moved("Defender", 38) && has_moved("Attacker", 2));
}

#[test]
fn it_goes_to_stand_before_what_the_enemy_wants() {
    let victory = "victory: [(winner: Attacker, when: InArea(Attacker, shrine, 2))]";
    let mut story =
        Story::of(&format!("{SHRINE}, {victory}, attacker: ({ARMY}), defender: ({FAR_OFF})"), Side::Defender);
    // The shrine's southern side is at 9, and the enemy is at 3.
    let at = story.bounds(20).element("d1").pose.at;
    assert!((18.0..21.0).contains(&at.x) && (6.0..10.0).contains(&at.y), "{at}");
}

#[test]
fn horse_ride_round_a_fence() {
    let terms = "terrain: [Fence(course: [(8, 7), (16, 7)])], attacker: (edge: South, elements: [(troop: daimyo, at: (12, 3))])";
    let mut story = Story::of(&format!("{terms}, defender: (elements: [(troop: Bg, at: (12, 11))])"), Side::Attacker);
    assert!(story.bounds(20).element("d1").status == Status::Destroyed, "{:?}", story.log());
}

#[test]
fn it_deploys_each_command_as_a_group() {
    let army =
        "edge: South, commands: [(name: Van), (name: Rear)], elements: [(troop: daimyo), (troop: spearman, count: 2),
        (troop: archer), (troop: daimyo, command: Rear), (troop: ronin, command: Rear, count: 3)]";
    let mut story = Story::of(&format!("attacker: ({army}), defender: ({FAR_OFF})"), Side::Attacker);
    crate::staging::play_out(story.game.as_mut());
    for first in [1, 5] {
        assert!(story.battle().is_group(&[0, 1, 2, 3].map(|nth| story.element(&format!("a{}", first + nth)).id)));
    }
}

#[test]
fn it_attacks_an_enemy_who_need_only_stay_where_he_is() {
    let area = r#"areas: {"camp": [(0, 11), (6, 11), (6, 15), (0, 15)]}"#;
    let mut story =
        attacking(&format!("{area}, victory: [(winner: Defender, when: All([Bound(30), InArea(Defender, camp)]))]"));
    assert!(story.bounds(24).has_ordered("roll 3 3"), "{:?}", story.log());
}

#[test]
fn both_armies_deploy_opposite_an_area_that_matters() {
    let army = "elements: [(troop: daimyo), (troop: swordsman, count: 4)]";
    let terms = format!(
        "{SHRINE}, victory: [(winner: Attacker, when: InArea(Attacker, shrine, 2))], attacker: (edge: South, {army}), defender: ({army})"
    );
    let mut story = Story::of(&terms, Side::Attacker);
    story.game.set_seat(Side::Defender, gunbai_rules::stored::Seat::bot("samurai"));
    crate::staging::play_out(story.game.as_mut());
    assert!(["a1", "d1"].iter().all(|key| (18.0..21.0).contains(&story.element(key).pose.at.x)), "{:?}", story.log());
}
