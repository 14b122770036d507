//! Playing by mouse: what a drag means, and the buttons that are offered.

use gunbai_rules::table::Point;
use gunbai_rules::view::{Intent, Preview};

use crate::story::Story;

fn field() -> Story {
    Story::new("a1 foot-samurai 7,5; a2 teppo 9,5; t tent 12,1; m1 messenger", "d1 mounted 7,6; d2 ashigaru 9,7.5")
}

fn drag(story: &Story, key: &str, [x, y]: [f64; 2], onto: Option<&str>) -> Preview {
    let intent = Intent::Drag { pieces: vec![story.id(key)], to: Point::new(x, y), onto: onto.map(|it| story.id(it)) };
    story.game.position().preview(&intent, None)
}

fn buttons(story: &Story, selected: &[&str]) -> Vec<String> {
    let selected: Vec<_> = selected.iter().map(|it| story.id(it)).collect();
    story.game.position().choices(&selected).into_iter().map(|it| it.label).collect()
}

#[test]
fn a_drag_that_is_too_long_stops_at_the_allowance_and_says_why() {
    let preview = drag(&field(), "a1", [7.0, 1.0], None);
    assert_eq!(preview.order.as_deref(), Some("move a1 to 7,3.5 facing 0"));
    assert!(preview.facts[0] == "6\" of 6\"" && preview.facts[1].contains("first throws") && !preview.reach.is_empty());
    assert!(preview.objection.unwrap().contains("can move 6\", not 16\""));
}

#[test]
fn a_drop_on_an_enemy_is_a_charge_or_a_shot_with_its_odds() {
    let charge = drag(&field(), "a1", [7.0, 6.0], Some("d1"));
    assert_eq!(
        (charge.order.unwrap(), &charge.forecasts[0].sides[1].hits[..]),
        ("charge a1 d1".into(), &[(2, 2), (3, 2), (4, 2)][..])
    );
    assert_eq!(drag(&field(), "a2", [9.0, 7.5], Some("d2")).order.unwrap(), "shoot a2 d2");
    assert_eq!(drag(&field(), "a1", [9.0, 7.5], Some("d2")).order, None);
}

#[test]
fn a_messenger_is_dragged_to_a_unit_and_back_to_the_tent() {
    let mut story = field();
    assert_eq!(drag(&story, "m1", [4.0, 4.0], None).order, None);
    assert_eq!(drag(&story, "m1", [7.0, 4.0], None).order.unwrap(), "send m1 a1");
    story.orders("send m1 a1; end; end");
    assert_eq!(drag(&story, "m1", [12.0, 1.0], Some("t")).order.unwrap(), "recall m1");
    assert!(drag(&story, "m1", [9.0, 5.0], Some("a2")).objection.unwrap().contains("by way of the tent"));
}

#[test]
fn the_buttons_follow_the_turn() {
    let mut story = field();
    assert_eq!(buttons(&story, &[]), ["End turn"]);
    assert_eq!(buttons(&story, &["a1"]), ["End turn", "Activate", "Send messenger", "Charge d1", "Challenge d1"]);
    assert_eq!(buttons(story.orders("activate a2; roll 2"), &[]), ["End turn", "Shoot d1", "Shoot d2"]);
    assert_eq!(story.game.position().forecasts().len(), 2);
    assert_eq!(buttons(story.orders("challenge a1 d1; roll 6"), &["a1"]), ["Accept", "Refuse"]);
    assert!(story.game.position().awaited().unwrap().by_hand.ends_with("Accept, or refuse."));
}

#[test]
fn a_drag_from_the_shelf_lands_inside_the_zone() {
    let story = Story::new("a1 teppo", "");
    assert_eq!(drag(&story, "a1", [7.0, 3.0], None).order.unwrap(), "place a1 at 7,2 facing 0");
}
