//! 2.5: how a game ends.

use gunbai_rules::Side;
use gunbai_rules::stored::Ending;

use crate::story::Story;

fn end(story: &Story) -> Option<(Option<Side>, Ending)> {
    story.outcome().map(|it| (it.winner, it.ending))
}

#[test]
fn a_side_loses_at_once_with_its_daimyo() {
    let mut story = Story::new("a1 teppo 7,5", "d1 daimyo 7,7");
    story.worn("d1", 7).orders("shoot a1 d1; roll 2; roll 1");
    assert_eq!(end(&story), Some((Some(Side::Attacker), Ending::Beaten)));
    assert!(story.told().ends_with("Oda wins: Mori has lost its daimyo"));
    story.refuses("end", "the battle is over");
}

#[test]
fn a_side_loses_with_more_than_half_its_units_and_not_with_half() {
    // With the two in the corner, it has six.
    let mut story =
        Story::new("a1 teppo 5,5; a2 teppo 9,5", "d1 teppo 4.4,7; d2 teppo 5.6,7; d3 teppo 8.4,7; d4 teppo 9.6,7");
    ["d1", "d2", "d3", "d4"].into_iter().for_each(|it| _ = story.worn(it, 7));
    story.orders("shoot a1 d1; roll 6; roll 1; shoot a1 d2; roll 1; shoot a2 d3; roll 6; roll 1");
    assert_eq!(end(&story), None);
    assert_eq!(end(story.orders("shoot a2 d4; roll 1")), Some((Some(Side::Attacker), Ending::Beaten)));
    assert_eq!(story.outcome().unwrap().losses.defender, 4);
}

#[test]
fn after_15_turns_each_the_objective_decides_or_else_it_is_a_draw() {
    let hill = r#"areas: {"hill": [(6, 6), (8, 6), (8, 8), (6, 8)]},
        victory: [(winner: Attacker, when: All([Bound(30), InArea(side: Attacker, area: "hill", count: 1)]))]"#;
    for (at, expected) in [("7,7", (Some(Side::Attacker), Ending::Objective(0))), ("7,6.2", (None, Ending::Nightfall))]
    {
        let mut story = Story::with(&format!("a1 teppo {at}"), "", hill);
        assert_eq!(end(story.orders(&["end"; 29].join(";"))), None);
        assert_eq!(end(story.orders("end")), Some(expected));
    }
}

#[test]
fn a_raid_is_won_at_the_end_of_the_turn_in_which_the_tent_falls() {
    let mut story =
        Story::with("a1 mounted 7,5", "t tent 7,7", "victory: [(winner: Attacker, when: Destroyed(\"t\"))]");
    assert_eq!(end(story.orders("charge a1 t; roll 2")), None);
    assert_eq!(end(story.orders("end")), Some((Some(Side::Attacker), Ending::Objective(0))));
}
