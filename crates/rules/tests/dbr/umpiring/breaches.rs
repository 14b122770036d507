//! Pieces moved by hand or against the rules, and what is noted of it.

use gunbai_rules::Side;
use gunbai_rules::stored::Actor;
use gunbai_rules::table::{Hand, Point};
use gunbai_rules::view::{Cue, Intent, Status};

use super::{FIELD, NONE, SAKAI, Table};

#[test]
fn a_legal_move_by_hand_is_the_umpires_and_has_no_note() {
    let mut table = Table::new(FIELD);
    assert_eq!(table.orders("pips 4; place a2 at 10,6.5 a3 at 11,6.5"), NONE);
    assert_eq!((table.clock().2, table.0.actor(2)), (Some(3), Some(Actor::Umpire)));
    assert!(matches!(&table.cues()[0], Cue::Move { tracks, .. } if tracks.len() == 2));
    // A tape's error is no breach, and a nudge is no move.
    assert_eq!(table.orders("place a4 at 12.05,6.6 facing 2"), NONE);
    assert_eq!((table.orders("place a6 at 1.9,1.05; place d4 at 16.1,7"), table.clock().2), (vec![], Some(2)));
}

#[test]
fn a_breach_is_made_and_noted() {
    for (orders, breach, words) in [
        ("place a2 at 10,7.5", "too-far", "can move 150p in good going, not 250p"),
        ("place a6 at 2.5,1.2", "overlapping", "(a6) is overlapping"),
        ("pips 0; place a2 at 10,6", "too-few-pips", "with 0 PIPs left"),
        ("place d2 at 10,8", "out-of-turn", "(d2) moved in the bound of"),
        ("place a2 at 10,6; place a2 at 10,7", "out-of-turn", "has moved in this bound"),
        ("place a6 at 2,0.2", "bad-ground", "over the table's edge"),
    ] {
        let mut table = Table::new(FIELD);
        assert_eq!(table.orders(orders), [breach], "{orders}");
        assert!(table.told().contains(words), "{}", table.told());
    }
    let mut table = Table::new(FIELD);
    assert_eq!(table.orders("place a5 at 23,5 facing 90"), ["too-far", "bad-ground"]);
    assert!(table.told().contains("is in the water"));
    table.assert_at("a5", 23.0, 5.0, 90.0);
    table.orders("place a5 at 500,-3");
    table.assert_at("a5", 24.0, 0.0, 90.0);
}

#[test]
fn an_illegal_order_is_carried_out_as_nearly_as_it_can_be() {
    let mut table = Table::new(FIELD);
    assert_eq!(table.orders("roll 6; move a2,a3 forward 9"), ["too-far"]);
    table.assert_at("a3", 11.0, 9.0, 0.0);
    assert_eq!((table.0.position().forecasts().len(), table.clock().2), (2, Some(5)));
    assert_eq!(table.orders("move a6,a7 back 0.5"), ["other"]);
    table.assert_at("a7", 3.0, 0.5, 0.0);
    assert_eq!(table.orders("charge a4 d4 rear"), ["other"]);
    table.assert_at("a4", 16.0, 7.5, 180.0);
    // Those far from their general cost two, and the other side's cost nothing.
    assert_eq!((table.orders("move d5,d6 wheel left 90").len(), table.clock().2), (2, Some(2)));
    table.assert_at("d6", 3.5, 14.5, 90.0);
    assert_eq!(table.orders("move a1 forward 1"), NONE);
    assert_eq!(table.0.actor(table.0.steps() - 1), Some(Actor::Person(Side::Attacker)));
    table.orders("remove a5");
    table.refuses("move a5 forward 1", "`restore`");
    table.refuses("remov a4", "did you mean `remove`?");
}

#[test]
fn contact_within_six_millimetres_snaps_and_is_fought() {
    let mut table = Table::new(FIELD);
    assert_eq!(table.orders("place a5 at 16.08,6.92 facing 3"), NONE);
    table.assert_at("a5", 16.0, 7.0, 0.0);
    let mut ordered = Table::strict(FIELD);
    ordered.orders("roll 1; charge a5 d4");
    assert_eq!(table.0.position().forecasts(), ordered.0.position().forecasts());
    table.orders("fight a5; roll 4 3");
    assert_eq!(table.status("d4"), Status::Destroyed);

    let mut table = Table::new(FIELD);
    table.orders("place a5 at 16,6.8");
    assert!(table.0.position().forecasts().is_empty());
    // Half a base out of line, it only touches.
    table.orders("place a5 at 16.5,6.9");
    table.assert_at("a5", 16.5, 7.0, 0.0);
}

#[test]
fn deployment_takes_either_side_anywhere() {
    let mut table = Table::new("a1 spearman; a2 ronin; d1 spearman; d2 ronin");
    assert_eq!(table.orders("place a1 at 12,2 d1 at 12,14"), NONE);
    table.assert_at("d1", 12.0, 14.0, 180.0);
    assert_eq!(table.orders("place d2 at 12,8"), ["deployment"]);
    assert_eq!(table.orders("next"), ["deployment"]);
    assert_eq!((table.orders("palisade at 12,2 facing 0"), table.clock().0), (vec!["deployment".into()], 1));
    assert_eq!(table.0.position().markers()[0].side, Side::Attacker);
    table.orders("lift 1; place a2 at 13,2");
    assert_eq!((table.0.position().markers().len(), table.status("a2")), (0, Status::OnTable));
}

#[test]
fn a_reserve_brought_on_by_hand_does_not_come_again() {
    let mut table = Table::new(&format!("{FIELD}; {SAKAI}"));
    assert_eq!(table.orders("place r1 at 1,8 r2 at 1,9 r3 at 1,10"), ["deployment"]);
    table.assert_at("r2", 1.0, 9.0, 90.0);
    table.orders("bound 4 defender");
    assert!(table.last("arrived").is_empty());
}

#[test]
fn a_nudge_goes_where_it_is_asked_and_foretells_its_note() {
    let mut table = Table::new(FIELD);
    let pieces = vec![table.id("d2"), table.id("d3")];
    let preview =
        table.0.position().nudge(&Intent::Drag { pieces: pieces.clone(), to: Point::new(5.0, 7.0), onto: None });
    assert_eq!(table.orders(&preview.order.expect("an order")), ["out-of-turn", "too-far"]);
    table.assert_at("d3", 6.0, 7.0, 180.0);
    assert!(preview.objection.expect("a note").split("; ").all(|note| table.told().contains(note)));

    let wheel = Intent::Wheel { pieces: pieces.clone(), corner: Hand::Right, towards: Point::new(6.5, 1.0) };
    table.orders(&table.0.position().nudge(&wheel).order.expect("an order"));
    table.assert_at("d2", 6.5, 5.5, 90.0);
    for (x, status) in [(-3.0, Status::Destroyed), (20.0, Status::OnTable)] {
        let drag = Intent::Drag { pieces: pieces.clone(), to: Point::new(x, 12.0), onto: None };
        table.orders(&table.0.position().nudge(&drag).order.expect("an order"));
        assert_eq!((table.status("d2"), table.status("d3")), (status, status));
    }
}
