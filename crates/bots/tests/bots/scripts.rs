//! A little story for each order and each condition of a script.

use gunbai_rules::stored::{Ending, Script, Seat};
use gunbai_rules::view::Status;
use gunbai_rules::{Side, Turn, read};

use crate::staging::Story;

const ARMY: &str = r#"elements: [
    (troop: "swordsman", at: (11, 4), general: true), (troop: "swordsman", at: (12, 4)), (troop: "ronin", at: (13, 4))]"#;
const ENEMY: &str = r#"(troop: "swordsman", at: (11, 13), general: true), (troop: "spearman", at: (12, 13))"#;

/// Two swordsmen, and a wing of one ronin, face two of the enemy across the table.
fn under(plan: &str) -> Story {
    Story::new(&format!(r#"{ARMY}, script: (wings: {{"wing": ["a3"]}}, plan: [{plan}])"#), ENEMY)
}

fn wing_under(order: &str) -> Story {
    under(&format!(r#"(order: Hold), (wing: "wing", order: {order})"#))
}

#[test]
fn hold_stands_still() {
    assert!(!under("(order: Hold)").bounds(10).has_ordered("move"));
}

#[test]
fn hold_still_strikes_an_enemy_who_offers_himself() {
    let army = r#"elements: [(troop: "archer", at: (12, 4))], script: (plan: [(order: Hold)])"#;
    assert!(Story::new(army, r#"(troop: "spearman", at: (12, 6))"#).orders("roll 2").gap("a1", "d1") < 0.01);
}

#[test]
fn attack_crosses_the_table_and_fights() {
    assert!(under("(order: Attack)").bounds(16).has_ordered("roll 3 3"));
}

#[test]
fn advance_goes_to_its_place_and_stays() {
    let mut story = wing_under("Advance(19, 7)");
    story.bounds(14);
    assert!(story.element("a3").pose.at.distance((19.0, 7.0).into()) < 0.7, "{:?}", story.log());
    assert_eq!(story.element("a2").pose.at.y, 4.0);
}

#[test]
fn flank_goes_round_the_end_that_it_is_told_to() {
    let passes_at = |order| {
        let mut story = wing_under(order);
        while story.element("a3").pose.at.y < 10.5 && story.battle().bound() < 20 {
            story.bounds(2);
        }
        story.element("a3").pose.at.x
    };
    assert!(passes_at("Flank(Left)") < 10.5);
    assert!(passes_at("Flank(Right)") > 13.5);
}

#[test]
fn screen_goes_out_ahead_and_keeps_its_distance() {
    let mut story = wing_under("Screen");
    assert!((3.0..4.0).contains(&story.bounds(16).gap("a3", "d2")), "{:?}", story.log());
    assert!(!story.has_ordered("roll 3 3"));
}

#[test]
fn reserve_follows_behind_the_line() {
    let mut story = under(r#"(order: Advance(11.5, 9)), (wing: "wing", order: Reserve)"#);
    story.bounds(12);
    let [line, reserve] = ["a2", "a3"].map(|key| story.element(key).pose.at.y);
    assert!(line > 8.0 && (1.0..3.0).contains(&(line - reserve)), "{:?}", story.log());
}

#[test]
fn withdraw_falls_back_to_its_own_edge() {
    assert!(wing_under("Withdraw").bounds(6).element("a3").pose.at.y < 1.0);
}

#[test]
fn banzai_is_declared_and_the_army_attacks() {
    let mut story = under("(order: Banzai)");
    assert_eq!(story.orders("roll 2").log()[2], "banzai");
    assert!(story.element("a2").pose.at.y > 5.0);
}

#[test]
fn call_off_ends_the_attack() {
    let turn = under("(order: CallOff)").orders("roll 2").game.position().turn();
    assert!(matches!(turn, Turn::Over(outcome) if outcome.ending == Ending::CalledOff));
}

#[test]
fn a_landing_that_is_called_off_takes_to_the_boats_with_its_general_last() {
    let mut story = Story::new(&format!("{ARMY}, landing: true, script: (plan: [(order: CallOff)])"), ENEMY);
    story.bounds(10);
    assert!(["a1", "a2", "a3"].iter().all(|key| story.element(key).status == Status::Evacuated), "{:?}", story.log());
    assert_eq!(story.log().last().unwrap(), "evacuate a1");
}

#[test]
fn a_seats_script_overrides_the_armys_own() {
    let mut story = under("(order: Attack)");
    let script: Script = read::script(b"Script(format: 1, plan: [(order: Hold)])").unwrap();
    story.game.set_seat(Side::Attacker, Seat::Bot { name: "samurai".into(), script: Some(script) });
    assert!(!story.bounds(4).has_ordered("move"));
}

#[test]
fn the_last_line_that_has_come_true_is_followed_and_each_is_spoken_once() {
    let mut story = under(r#"(order: Attack, say: "Go!"), (when: Bound(3), order: Hold, say: "Halt!")"#);
    let reached = story.bounds(2).element("a2").pose;
    assert!(reached.at.y > 4.0 && story.bounds(6).element("a2").pose == reached);
    assert_eq!(story.said(), ["Go!", "Halt!"]);
}

/// The bound in which a condition first comes true for an army that holds, within the first ten.
fn comes_true(story: &mut Story) -> Option<u16> {
    (0..10).map(|_| (story.battle().bound(), story.bounds(1).said())).find(|it| !it.1.is_empty()).map(|it| it.0)
}

fn waiting_for(condition: &str) -> Story {
    under(&format!(r#"(order: Hold), (wing: "wing", when: {condition}, order: Hold, say: "Now!")"#))
}

#[test]
fn bound_counts_both_sides_bounds() {
    assert_eq!(comes_true(&mut waiting_for("Bound(4)")), Some(5));
}

#[test]
fn enemy_within_is_measured_from_the_wing() {
    let after_moving = |enemy: &str| {
        let mut story = waiting_for("EnemyWithin(7.5)");
        comes_true(story.orders(&format!("roll 1; roll 6; move {enemy} forward 1.5; end")))
    };
    assert_eq!(after_moving("d2"), Some(3));
    // As near to the army, but a file further from the wing.
    assert_eq!(after_moving("d1"), None);
}

#[test]
fn chance_is_tried_once_a_bound() {
    assert_eq!(comes_true(&mut waiting_for("Chance(0)")), None);
    assert_eq!(comes_true(&mut waiting_for("Chance(1)")), Some(1));
    // A bound of several orders must give a hundred lines one try each, not one for each order.
    let lines = r#"(when: Chance(0.3), order: Attack, say: "Now!"),"#.repeat(100);
    let mut story = under(&lines);
    assert!((18..43).contains(&story.orders("roll 6").said().len()) && story.log().len() > 4);
}

#[test]
fn all_waits_for_the_last_and_any_for_the_first() {
    assert_eq!(comes_true(&mut waiting_for("All([Bound(3), Bound(7)])")), Some(7));
    assert_eq!(comes_true(&mut waiting_for("Any([Bound(3), Bound(7)])")), Some(3));
}

/// The general's wing is fighting lancers from the start, and each army has seven more elements far away.
fn in_a_fight(condition: &str, dice: &str) -> Option<u16> {
    let rest = |y| (3..10).map(|x| format!(r#"(troop: "Bg", at: ({x}, {y})),"#)).collect::<String>();
    let script =
        format!(r#"(wings: {{"van": ["a1"], "rear": ["a2"]}}, plan: [(when: {condition}, order: Hold, say: "Now!")])"#);
    let army =
        format!(r#"elements: [(troop: "swordsman", general: true, at: (18, 8)), {}], script: {script}"#, rest(2));
    let mut story = Story::new(&army, &format!(r#"(troop: "archer", at: (18, 8)), {}"#, rest(14)));
    if story.orders("roll 1").said().is_empty() { comes_true(story.orders(dice)) } else { Some(1) }
}

const GENERAL_FALLS: &str = "roll 1 6";
const LANCERS_FALL: &str = "roll 6 1";

#[test]
fn engaged_watches_the_wing_that_it_names() {
    assert_eq!(in_a_fight(r#"Engaged("van")"#, LANCERS_FALL), Some(1));
    assert_eq!(in_a_fight(r#"Engaged("rear")"#, LANCERS_FALL), None);
}

#[test]
fn losses_reach_a_share_of_the_army() {
    assert_eq!(in_a_fight("LossesReach(0.125)", GENERAL_FALLS), Some(3));
    assert_eq!(in_a_fight("LossesReach(0.13)", GENERAL_FALLS), None);
    assert_eq!(in_a_fight("LossesReach(0.125)", LANCERS_FALL), None);
}

#[test]
fn enemy_losses_reach_a_share_of_his() {
    assert_eq!(in_a_fight("EnemyLossesReach(0.125)", LANCERS_FALL), Some(3));
    assert_eq!(in_a_fight("EnemyLossesReach(0.125)", GENERAL_FALLS), None);
}

#[test]
fn general_lost_comes_true_when_he_falls() {
    assert_eq!(in_a_fight("GeneralLost", GENERAL_FALLS), Some(3));
    assert_eq!(in_a_fight("GeneralLost", LANCERS_FALL), None);
}

#[test]
fn a_landing_that_is_called_off_ends_whatever_its_generals_and_baggage() {
    let army = "landing: true, script: (plan: [(order: CallOff)]), commands: [(name: Van), (name: Rear)], elements: [
        (troop: daimyo, at: (8, 4)), (troop: Bg, at: (12, 7)), (troop: daimyo, at: (16, 4), command: Rear)]";
    let mut story = Story::new(army, ENEMY);
    assert!(story.bounds(12).has_ordered("call-off"), "{:?}", story.log());
    assert!(["a1", "a3"].iter().all(|key| story.element(key).status == Status::Evacuated));
}

#[test]
fn banzai_sends_horse_even_at_a_manned_palisade() {
    let attacker =
        "attacker: (edge: South, elements: [(troop: archer, at: (12, 4))], script: (plan: [(order: Banzai)]))";
    let defender = "defender: (elements: [(troop: spearman, at: (12, 6))], palisades: [(at: (12, 6))])";
    assert!(Story::of(&format!("{attacker}, {defender}"), Side::Attacker).orders("roll 2").gap("a1", "d1") < 0.01);
}
