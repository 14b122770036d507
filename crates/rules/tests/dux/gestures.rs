//! What a player with a mouse is offered.

use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Intent, Preview};

use crate::story::Story;

fn drag(story: &Story, keys: &[&str], (x, y): (f64, f64), onto: Option<&str>) -> Preview {
    let (pieces, onto) = (keys.iter().map(|it| story.id(it)).collect(), onto.map(|it| story.id(it)));
    story.game.position().preview(&Intent::Drag { pieces, to: Point::new(x, y), onto }, None)
}

#[test]
fn a_drag_goes_as_far_as_it_may_and_says_what_stopped_it_and_what_it_must_throw() {
    let mut story = Story::new("a1 shieldwall 9,5; a2 shieldwall 10,5", "");
    let preview = drag(story.turn_of("a1"), &["a1", "a2"], (9.1, 9.0), None);
    assert_eq!((preview.order.unwrap().as_str(), preview.ghosts.len()), ("move a1,a2 forward 2", 2));
    assert!(preview.objection.unwrap().contains("can move 2 BW") && preview.facts.contains(&"Bravery 7: 58%".into()));
    let wheel = Intent::Wheel {
        pieces: vec![story.id("a1"), story.id("a2")],
        corner: Hand::Right,
        towards: Point::new(10.5, 7.0),
    };
    assert_eq!(story.game.position().preview(&wheel, None).order.unwrap(), "move a1,a2 wheel left 45");
}

#[test]
fn a_drop_on_an_enemy_charges_that_side_of_him_with_the_odds_that_the_fight_will_have() {
    let mut story = Story::new("a1 riders 7,6", "d1 shieldwall 9,7");
    let preview = drag(story.turn_of("a1"), &["a1"], (8.55, 7.25), Some("d1"));
    assert_eq!(preview.order.as_deref(), Some("charge a1 d1 right"));
    assert_eq!(story.orders("charge a1 d1 right; roll 1 1").counts(), [4 + 1 + 1, 3 - 1]);
    assert_eq!(story.game.position().forecasts(), preview.forecasts);
}

#[test]
fn a_unit_that_is_dropped_nearly_beside_a_friend_joins_his_line() {
    let mut story = Story::new("a1 shieldwall 9,5; a2 shieldwall 10.5,4", "");
    assert_eq!(drag(story.turn_of("a1"), &["a2"], (10.2, 4.9), None).order.unwrap(), "move a2 to 10,5 facing 0");
}

#[test]
fn rings_go_to_the_group_or_to_one_unit_and_then_lie_on_the_table() {
    let mut story = Story::new("", "d1 shieldwall 9,12; d2 shieldwall 10,12");
    let gift = |story: &Story, points, alone| story.game.position().gift(story.id("d1"), points, alone).unwrap().choice;
    assert_eq!([gift(&story, 2, false).order, gift(&story, 2, true).order], ["give d2,d1 2", "give d1 2"]);
    story.orders("give d1,d2 2; end");
    let purse = story.game.position().purse().unwrap();
    assert_eq!((purse.in_hand.defender, purse.stacks[0].pieces.len(), purse.stacks[0].points), (4, 2, 2));
    assert!(gift(&story, 1, true).legal && !gift(&story, 2, true).legal);
}
