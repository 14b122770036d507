//! 1.2 and 2.6: close combat.

use gunbai_rules::registry::{self, Question};
use gunbai_rules::stored::Rules;

use crate::story::{Story, patch};

#[test]
fn both_strike_at_once_at_the_enemys_protection_and_whoever_dealt_fewer_retreats() {
    let mut story = Story::new("a1 warriors 9,5", "d1 shieldwall 9,5");
    assert_eq!(story.counts(), [5, 3]);
    story.orders("roll 5 5 5 5 6  4 5 6");
    assert_eq!((story.hits("d1"), story.hits("a1"), story.place("a1")[1], story.place("d1")[1]), (1, 2, 4.5, 5.0));
}

#[test]
fn on_a_tie_they_stay_and_a_unit_fights_at_full_strength_until_it_is_removed() {
    let mut story = Story::new("a1 warriors 9,5", "d1 shieldwall 9,5");
    assert_eq!(story.sixes([3, 3]).counts(), [5, 3]);
    assert!(story.sixes([1, 1]).is_lost("a1") && story.is_lost("d1"));
}

#[test]
fn units_do_not_square_up_and_a_charge_adds_a_die() {
    let mut story = Story::new("a1 riders 8,5 30", "d1 shieldwall 9,7");
    story.turn_of("a1").orders("move a1 forward 4; roll 1 1");
    assert_eq!((story.counts(), story.place("a1")[2], story.place("d1")), ([4 + 1, 3], 30.0, [9.0, 7.0, 180.0]));
}

#[test]
fn a_flank_is_worth_one_and_the_rear_two_and_either_costs_the_enemy_one() {
    assert_eq!(Story::new("a1 riders 8.5,7.5 90", "d1 shieldwall 9,7").counts(), [4 + 1, 3 - 1]);
    assert_eq!(Story::new("a1 riders 9,7.5 180", "d1 shieldwall 9,7").counts(), [4 + 2, 3 - 1]);
    assert_eq!(Story::new("a1 riders 9,7.5 180", "d1 monks 9,7").counts()[1], 1);
    assert_eq!(
        Story::new("a1 riders 7,7.5 90", "d1 shieldwall 9,7")
            .turn_of("a1")
            .orders("charge a1 d1 rear; roll 1 1")
            .counts()[0],
        4 + 1 + 2
    );
}

#[test]
fn against_one_enemy_one_unit_rolls_and_takes_the_hits_and_the_others_support() {
    let mut story = Story::new("a1 warriors 8.3,5; a2 warriors 9.3,5", "d1 shieldwall 9,5");
    assert_eq!(story.counts(), [5 + 1, 3]);
    story.sixes([0, 2]);
    assert_eq!(["a1", "a2"].map(|it| (story.hits(it), story.place(it)[1])), [(0, 4.5), (2, 4.5)]);
    assert_eq!(
        Story::new("a1 warriors 9,5; a2 skirmishers 8.5,5.5 90", "d1 shieldwall 9,5").counts(),
        [5 + 1 + 1, 3 - 1]
    );
    assert_eq!(Story::new("a1 riders 9,5; a2 riders 10,5", "d1 shieldwall 9,5").counts(), [4, 3]);
}

#[test]
fn two_lines_that_are_out_of_step_fight_in_pairs() {
    let story = Story::new("a1 warriors 9,5; a2 warriors 10,5", "d1 shieldwall 9.4,5; d2 shieldwall 10.4,5");
    assert_eq!(
        story.battle().fights(&[]).iter().map(|it| [it.count(0), it.count(1)]).collect::<Vec<_>>(),
        [[5, 3], [5, 3]]
    );
}

#[test]
fn an_enemy_uphill_or_behind_a_bank_costs_one_die() {
    let (hill, bank) = (patch("Hill", [5.0, 4.0, 13.0, 12.0]), "terrain: [Fence(course: [(5, 5), (13, 5)])]");
    let both = hill.replace("terrain: [", "terrain: [Fence(course: [(5, 5), (13, 5)]), ");
    for ground in [&hill, bank, &both] {
        assert_eq!(Story::on("a1 warriors 9,5", "d1 shieldwall 9,5", ground).counts(), [5 - 1, 3]);
    }
}

#[test]
fn shieldwall_and_riders_lose_two_dice_in_woods_marsh_or_a_village_and_others_none() {
    for ground in ["Wood", "Marsh", "Village"].map(|it| patch(it, [5.0, 2.0, 13.0, 12.0])) {
        assert_eq!(Story::on("a1 warriors 9,5", "d1 noble-shieldwall 9,5", &ground).counts(), [5, 4 - 2]);
        assert_eq!(Story::on("a1 noble-riders 9,5", "d1 mounted-skirmishers 9,5", &ground).counts(), [5 - 2, 2]);
    }
}

#[test]
fn with_no_room_to_retreat_a_unit_loses_one_more_and_one_struck_from_behind_goes_forward() {
    let mut story = Story::new("a1 warriors 9,5", "d1 shieldwall 9,5; d2 shieldwall 9,5.9");
    assert_eq!((story.sixes([1, 0]).hits("d1"), story.place("d1")[1]), (1 + 1, 5.0));
    assert_eq!(Story::new("a1 riders 9,7.5 180", "d1 shieldwall 9,7").sixes([1, 0]).place("d1")[1], 6.5);
}

#[test]
fn the_odds_count_every_throw() {
    let ask = |troops: [&str; 2], shooting| {
        registry::system(Rules::DuxBellorum).odds(&Question {
            troops: troops.map(String::from),
            shooting,
            ..Question::default()
        })
    };
    // Three dice at one in three: 3 × 2 × 16, 3 × 4 × 4 and 8 of 216.
    let shot = ask(["bows", "skirmishers"], true).unwrap();
    assert_eq!(
        (&shot.sides[1].hits[..], shot.sides[1].chances.destroyed, shot.throws),
        (&[(1, 96), (2, 48), (3, 8)][..], 56, 216)
    );
    // Two dice against one, each hitting on a half: of 8 throws, 2 kill, 2 drive back, 1 is driven back and 3 tie.
    let fight = ask(["skirmishers", "monks"], false).unwrap();
    let fates = fight.sides.each_ref().map(|it| [it.chances.destroyed, it.chances.recoils].map(|count| count / 27));
    assert_eq!((fates, fight.no_effect / 27, fight.throws), ([[0, 1], [2, 2]], 3, 216));
    assert!(ask(["warriors", "bows"], true).unwrap_err().0.contains("cannot shoot"));
}
