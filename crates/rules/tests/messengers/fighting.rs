//! 2.3: shots and charges.

use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::Rules;

use crate::story::{Story, patch};

/// The hits on d1, for each face of the die.
fn hits(attacker: &str, defender: &str, fields: &str, verb: &str) -> [u8; 6] {
    let story = || Story::with(&format!("a1 {attacker}"), &format!("d1 {defender}"), fields);
    [1, 2, 3, 4, 5, 6].map(|die| story().orders(&format!("{verb} a1 d1; roll 2; roll {die}")).hits("d1"))
}

/// A D3, with so much added.
fn d3(plus: i8) -> [u8; 6] {
    [1, 1, 2, 2, 3, 3].map(|it: i8| (it + plus).max(0) as u8)
}

#[test]
fn each_troop_shoots_and_charges_as_the_table_says() {
    assert_eq!(hits("ashigaru 7,5", "teppo 7,8", "", "shoot"), d3(0));
    assert_eq!(hits("teppo 7,5", "teppo 7,8", "", "shoot"), d3(1));
    for (troop, plus) in [("ashigaru", 0), ("teppo", -1), ("foot-samurai", 1), ("mounted", 1)] {
        assert_eq!(hits(&format!("{troop} 7,5"), "teppo 7,6", "", "charge"), d3(plus), "{troop}");
    }
    Story::new("a1 foot-samurai 7,5", "d1 teppo 7,6").refuses("shoot a1 d1", "cannot shoot");
}

#[test]
fn riders_charge_an_ashigaru_front_with_a_plain_d3_and_the_daimyo_adds_1() {
    assert_eq!(hits("mounted 7,5", "ashigaru 7,6", "", "charge"), d3(0));
    assert_eq!(hits("mounted 7,5", "ashigaru 7,6.5 0", "", "charge"), d3(1).map(|it| 2 * it));
    assert_eq!(hits("daimyo 7,5", "ashigaru 7,6", "", "charge"), d3(1));
    assert_eq!(hits("daimyo 7,5", "teppo 7,6", "", "charge"), d3(2));
}

#[test]
fn a_shot_is_within_range_within_45_degrees_and_in_sight() {
    Story::new("a1 ashigaru 7,5", "d1 teppo 7,8.1").refuses("shoot a1 d1", "within 12\"");
    // Its nearest corner is 1 BW ahead and 1.5 to the right; then its far one is just on the line.
    Story::new("a1 ashigaru 7,5", "d1 teppo 9.1,6").refuses("shoot a1 d1", "not within 45°");
    Story::new("a1 ashigaru 7,5", "d1 teppo 9,6").orders("shoot a1 d1");
    Story::new("a1 ashigaru 7,5; a2 teppo 7,6", "d1 teppo 7,8").refuses("shoot a1 d1", "cannot see");
    for kind in ["Wood", "Village", "Hill"] {
        Story::with("a1 ashigaru 7,5", "d1 teppo 7,8", &patch(kind, [4.0, 6.0, 10.0, 7.0]))
            .refuses("shoot a1 d1", "cannot see");
    }
    Story::with("a1 ashigaru 7,5", "d1 teppo 7,7", "weather: Fog").refuses("shoot a1 d1", "within 6\"");
    Story::with("a1 ashigaru 7,5", "d1 teppo 7,7.3", "weather: Mist").refuses("shoot a1 d1", "within 9\"");
}

#[test]
fn only_the_charger_rolls_and_he_falls_back_2_inches_if_the_target_survives() {
    let pair = || Story::new("a1 foot-samurai 7,5", "d1 daimyo 7,6");
    let mut story = pair();
    assert_eq!(story.orders("charge a1 d1; roll 2").place("a1"), [7.0, 6.0, 0.0]);
    assert_eq!(story.orders("roll 1").place("a1"), [7.0, 5.5, 0.0]);
    assert_eq!((story.hits("a1"), story.place("d1")), (0, [7.0, 6.0, 180.0]));
    assert_eq!(pair().worn("d1", 6).orders("charge a1 d1; roll 2; roll 1").place("a1"), [7.0, 6.0, 0.0]);
}

#[test]
fn a_charger_falls_back_only_as_far_as_there_is_room() {
    let mut story = Story::new("a1 foot-samurai 7,5.8; a2 teppo 7,5.3", "d1 teppo 7,6");
    assert_eq!(story.orders("charge a1 d1; roll 2; roll 1").place("a1"), [7.0, 5.8, 0.0]);
}

#[test]
fn cover_or_a_palisade_takes_off_1_and_both_take_off_no_more() {
    let (wood, fence) = (patch("Wood", [4.0, 6.1, 10.0, 9.0]), "terrain: [Fence(course: [(4, 6), (10, 6)])]");
    let both = "terrain: [Fence(course: [(4, 6), (10, 6)]), Village(outline: [(4, 6), (10, 6), (10, 9), (4, 9)])]";
    for ground in [&wood, fence, both] {
        assert_eq!(hits("ashigaru 7,5", "teppo 7,6", ground, "shoot"), d3(-1));
        assert_eq!(hits("mounted 7,5", "teppo 7,6", ground, "charge"), d3(0));
    }
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,6.3", fence, "charge"), d3(0));
    assert_eq!(hits("ashigaru 7,6", "teppo 7,6.5", fence, "shoot"), d3(0), "the palisade is the shooter's");
}

#[test]
fn a_charge_uphill_or_out_of_a_river_takes_off_1() {
    let river = "terrain: [River(course: [(0, 4.8), (15, 4.8)], width: 0.5)]";
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,6", &patch("Hill", [4.0, 5.5, 10.0, 9.0]), "charge"), d3(0));
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,6", &patch("Hill", [4.0, 2.0, 10.0, 5.5]), "charge"), d3(1));
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,5.5", river, "charge"), d3(0));
    assert_eq!(hits("ashigaru 7,5", "teppo 7,5.5", river, "shoot"), d3(0));
}

#[test]
fn a_charge_across_a_river_is_out_of_it_and_one_into_it_or_over_a_bridge_is_not() {
    let river = |more| format!("terrain: [River(course: [(0, 5.4), (15, 5.4)], width: 0.5), {more}]");
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,5.7", &river(""), "charge"), d3(0));
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,5.2", &river(""), "charge"), d3(1));
    assert_eq!(hits("foot-samurai 7,5", "teppo 7,5.7", &river("Road(course: [(7, 0), (7, 12)])"), "charge"), d3(1));
}

#[test]
fn a_charge_in_flank_or_rear_is_doubled_after_all_else_and_a_shot_is_not() {
    for facing in [90, 270, 0] {
        let at = if facing == 90 { 7.2 } else { 6.8 };
        assert_eq!(hits("ashigaru 7,5", &format!("teppo {at},6.5 {facing}"), "", "charge"), d3(0).map(|it| 2 * it));
    }
    let wood = patch("Wood", [4.0, 6.1, 10.0, 9.0]);
    assert_eq!(hits("ashigaru 7,5", "teppo 7,6.5 0", &wood, "charge"), d3(-1).map(|it| 2 * it));
    assert_eq!(hits("ashigaru 7,5", "teppo 7,6.5 0", "", "shoot"), d3(0));
}

#[test]
fn the_odds_are_those_of_the_dice() {
    let ask = |troops: [&str; 2], rest| {
        registry::system(Rules::Messengers).odds(&Question { troops: troops.map(String::from), ..rest })
    };
    let fenced =
        ask(["ashigaru", "daimyo"], Question { shooting: true, palisade: true, ..Question::default() }).unwrap();
    assert_eq!((fenced.throws, fenced.no_effect, &fenced.sides[1].hits[..]), (6, 2, &[(1, 2), (2, 2)][..]));
    let flanked = ask(["daimyo", "ashigaru"], Question { overlaps: [0, 1], ..Question::default() }).unwrap();
    assert_eq!((&flanked.sides[1].hits[..], flanked.sides[1].chances.destroyed), (&[(6, 2), (8, 2), (10, 2)][..], 4));
    assert!(ask(["mounted", "teppo"], Question { shooting: true, ..Question::default() }).is_err());
    assert!(ask(["teppo", "tent"], Question::default()).is_err());
}
