//! What a club player does without thinking.

use gunbai_rules::dbx::{Class, Face};
use gunbai_rules::stored::Seat;
use gunbai_rules::view::Status;
use gunbai_rules::{Author, BySide, Side};

use crate::staging::{PALISADES, Story, play_out, scenario, start};

fn story(attacker: &str, defender: &str) -> Story {
    Story::new(&format!("elements: [{attacker}]"), defender)
}

#[test]
fn it_deploys_one_line_in_one_order_with_horse_on_the_wings_and_shot_behind_palisades() {
    let seats = BySide { attacker: Seat::Person, defender: Seat::bot("samurai") };
    let mut story = Story { game: start(&scenario(PALISADES), seats, 1) };
    play_out(story.game.as_mut());
    let (battle, log) = (story.battle(), story.log());
    assert!(log[1].starts_with("place") && log[2..log.len() - 1].iter().all(|it| it.starts_with("palisade")));

    let mut army: Vec<_> = battle.troops(Side::Defender).collect();
    army.sort_by(|a, b| a.pose.at.x.total_cmp(&b.pose.at.x));
    assert!(battle.is_group(&army.iter().map(|it| it.id).collect::<Vec<_>>()));
    assert!(battle.profile(army[0].id).mounted && battle.profile(army[army.len() - 1].id).mounted);
    let mut shot = army.iter().filter(|it| battle.profile(it.id).troop.class == Class::Sh);
    assert!(shot.all(|it| battle.is_along_palisade(&it.pose)));
}

#[test]
fn horse_keep_pace_with_the_line() {
    let line = r#"(troop: "archer", at: (10, 2)), (troop: "daimyo", at: (11, 2)), (troop: "spearman", at: (12, 2)),
        (troop: "spearman", at: (13, 2)), (troop: "gunner", at: (14, 2))"#;
    let mut story = story(line, r#"(troop: "swordsman", at: (11.5, 15)), (troop: "swordsman", at: (12.5, 15))"#);
    story.orders("roll 4");
    assert_eq!(story.battle().group_of(story.element("a1").id).len(), 5, "{:?}", story.log());
    assert!(story.element("a5").pose.at.y > 5.0);
}

#[test]
fn lancers_choose_the_foot_that_they_can_ride_down() {
    let enemy = r#"(troop: "Pk(S)", at: (11, 6)), (troop: "spearman", at: (13.5, 6))"#;
    assert!(story(r#"(troop: "daimyo", at: (12, 4.3))"#, enemy).orders("roll 1").gap("a1", "d2") < 0.01);
}

#[test]
fn horse_refuse_a_manned_palisade() {
    let charges = |palisades: &str| {
        let attacker = r#"attacker: (edge: South, elements: [(troop: "daimyo", at: (12, 4))])"#;
        let defender = format!(r#"defender: (elements: [(troop: "gunner", at: (12, 6.4))], palisades: [{palisades}])"#);
        let mut story = Story::of(&format!("{attacker}, {defender}"), Side::Attacker);
        story.orders("roll 1").gap("a1", "d1") < 0.01
    };
    assert!(charges("") && !charges("(at: (12, 6.4))"));
}

#[test]
fn an_overlap_swings_onto_the_flank() {
    let army = r#"(troop: "swordsman", at: (12, 8)), (troop: "swordsman", at: (13, 8), general: true)"#;
    let mut story = story(army, r#"(troop: "swordsman", at: (12, 8))"#);
    story.orders("roll 1");
    let flankers: Vec<Face> = story.battle().flankers(story.element("d1").id).map(|it| it.face).collect();
    assert_eq!(flankers, [Face::Left]);
}

#[test]
fn it_does_not_stay_where_a_recoil_would_kill() {
    let army = r#"elements: [(troop: "swordsman", at: (12, 0.6), general: true)], script: (plan: [(order: Hold)])"#;
    let mut story = Story::new(army, r#"(troop: "swordsman", at: (12, 3.4))"#);
    assert!(story.battle().recoil_doom(story.element("a1").id).is_some());
    story.orders("roll 1");
    assert_eq!(story.battle().recoil_doom(story.element("a1").id), None);
}

#[test]
fn a_general_on_foot_does_not_wait_for_lancers() {
    let army = r#"elements: [(troop: "spearman", at: (12, 6), general: true)], script: (plan: [(order: Hold)])"#;
    assert!(Story::new(army, r#"(troop: "archer", at: (12, 8.3))"#).orders("roll 1").gap("a1", "d1") > 2.5);
}

#[test]
fn the_likeliest_win_is_fought_first() {
    let army = r#"(troop: "spearman", at: (12, 8)), (troop: "swordsman", at: (13, 8), general: true)"#;
    let mut story = story(army, r#"(troop: "swordsman", at: (12, 8)), (troop: "gunner", at: (13, 8))"#);
    story.game.set_seat(Side::Attacker, Seat::Person);
    story.game.submit("roll 1", Author::Person).unwrap();
    story.game.submit("end", Author::Person).unwrap();
    assert_eq!(story.advice(Side::Attacker).as_deref(), Some("fight a2"));
}

/// An army of six has just lost one of the two that would break it, to an enemy of so many.
fn one_loss_from_breaking(fields: &str, enemies: usize) -> Story {
    let rest: String =
        (3..8).map(|x| format!(r#"(troop: "Hd(S)", at: ({x}, 2.5)), (troop: "Hd(S)", at: ({x}, 3)),"#)).collect();
    let army = format!(
        r#"{fields} script: (plan: [(order: Hold)]), elements: [(troop: "ronin", at: (18, 8), general: true), {rest}]"#
    );
    let baggage: String = (1..enemies).map(|x| format!(r#"(troop: "Bg", at: ({x}, 14)),"#)).collect();
    let mut story = Story::new(&army, &format!(r#"(troop: "archer", at: (18, 8)), {baggage}"#));
    story.orders("roll 1; roll 1 6; roll 1; end; roll 3");
    story
}

#[test]
fn it_declares_banzai_when_the_battle_hangs_in_the_balance_and_it_has_no_retreat() {
    assert!(!one_loss_from_breaking("can_retreat: true,", 6).has_ordered("banzai"));
    assert!(one_loss_from_breaking("", 6).has_ordered("banzai"));
}

#[test]
fn it_calls_off_a_hopeless_attack() {
    assert!(one_loss_from_breaking("", 20).has_ordered("call-off"));
}

#[test]
fn it_evacuates_a_failed_landing_and_does_not_strand_it() {
    let story = one_loss_from_breaking("landing: true,", 20);
    assert_eq!(story.element("a2").status, Status::Evacuated);
    assert!(!story.has_ordered("call-off") && !story.has_ordered("banzai"));
}

#[test]
fn charge_turns_on_an_enemy_behind_it() {
    let mut story = story(r#"(troop: "daimyo", at: (12, 12))"#, r#"(troop: "Bg", at: (5, 3))"#);
    story.game.set_seat(Side::Attacker, Seat::bot("charge"));
    assert_eq!(story.bounds(12).element("d1").status, Status::Destroyed);
}
