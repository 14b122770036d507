//! The umpire's own orders: losses, the clock, the dice and the result.

use gunbai_rules::stored::Ending;
use gunbai_rules::view::{Cue, Gait, Status};
use gunbai_rules::{BySide, Side, Turn};

use super::{FIELD, NONE, SAKAI, Table};
use crate::story::battle;

#[test]
fn the_umpires_orders_need_an_umpired_game() {
    let mut table = Table::strict(FIELD);
    table.refuses("remove d2", "--umpire");
    table.refuses("place a2 at 6,6", "throws for PIPs first");
}

#[test]
fn a_whole_game_needs_no_dice() {
    let mut table = Table::new(FIELD);
    assert_eq!(table.orders("move a5 forward 2"), NONE);
    assert_eq!((table.orders("place d4 at 16,7.5"), table.told().contains("recoiled")), (vec![], true));
    assert_eq!(table.orders("next; remove d2,d3; next; remove d4"), NONE);
    assert_eq!((table.orders("next"), table.clock()), (vec!["played-on".into()], (4, Side::Defender, None)));
    table.orders("result attacker");
    let Turn::Over(outcome) = table.0.position().turn() else { panic!("it goes on") };
    assert_eq!((outcome.winner, outcome.ending, outcome.losses.defender), (Some(Side::Attacker), Ending::Beaten, 3));
}

#[test]
fn dice_are_typed_or_asked_for() {
    let mut table = Table::new(FIELD);
    table.0.set_manual_dice(false);
    assert!(table.0.dice_wait());
    table.orders("roll 5");
    assert_eq!(table.clock().2, Some(5));
    table.orders("next; roll");
    assert!(matches!(table.clock(), (2, Side::Defender, Some(1..=6))));
}

#[test]
fn the_umpire_sets_the_bound_and_the_pips_in_mid_combat() {
    let mut table = Table::new(FIELD);
    table.orders("roll 1; charge a5 d4; end; pips 4");
    assert_eq!(table.clock(), (1, Side::Attacker, Some(4)));
    table.orders("end; bound 7 defender");
    assert_eq!(table.clock(), (7, Side::Defender, None));
    table.orders("bound 10");
    assert_eq!(table.clock(), (10, Side::Attacker, None));
    table.refuses("bound 0", "from 1 to");
    table.refuses("bound 3 defnder", "did you mean `defender`?");
    table.refuses("pips 40", "from 0 to 9");
}

#[test]
fn what_is_removed_is_lost_until_it_is_restored() {
    let mut table = Table::new(FIELD);
    table.orders("remove d2");
    assert_eq!(table.cues()[0], Cue::Remove { piece: table.id("d2"), status: Status::Destroyed });
    assert_eq!(table.0.position().summary().armies.defender.lost, 1.0);
    table.refuses("remove d2", "has been destroyed");
    table.refuses("restore d3", "has not been lost");
    table.orders("restore d2");
    assert!(matches!(table.cues()[0], Cue::Move { gait: Gait::Placed, .. }));
    table.assert_at("d2", 10.0, 9.0, 180.0);
    assert_eq!(table.0.position().summary().armies.defender.lost, 0.0);
}

#[test]
fn a_restored_element_steadies_its_command() {
    let mut table = Table::new(
        r#"a.commands: [(name: "Van"), (name: "Rear")]; a1 Bd(O) 2,2 0 in Van; a2 Bd(O) 4,2 0 in Rear; d1 Bd(O) 9,9 180"#,
    );
    let shaken = |table: &Table| table.0.position().plot(BySide::new(|_| true)).commands[1].shaken;
    table.orders("remove a2");
    assert!(shaken(&table));
    table.orders("restore a2; pips 3 rear");
    assert_eq!((shaken(&table), table.0.position().commanding()), (false, Some((Side::Attacker, "Rear"))));
    assert_eq!(table.orders("defect Van"), ["other"]);
    assert_eq!(table.0.position().pieces()[0].side, Side::Defender);
}

#[test]
fn a_result_that_was_a_slip_is_withdrawn() {
    let mut table = Table::new(FIELD);
    table.orders("next; banzai; remove d2,d3,d4,d5; end");
    assert_eq!((table.winner(), table.status("d1")), (Some(Some(Side::Attacker)), Status::Destroyed));
    table.orders("say That was quick; place a2 at 10,6");
    assert!(table.winner().is_some());
    table.orders("restore d5");
    assert_eq!((table.winner(), table.status("d1"), table.clock().0), (None, Status::OnTable, 3));
    table.orders("pips 2; result draw");
    assert_eq!((table.winner(), table.told().as_str()), (Some(None), "A draw, by the umpire's word"));
    table.orders("play-on");
    assert_eq!((table.winner(), table.clock()), (None, (3, Side::Attacker, Some(2))));
}

#[test]
fn every_order_of_the_umpires_can_be_undone_and_redone() {
    let mut table = Table::new(FIELD);
    let orders =
        ["place a2 at 1,9", "remove d2", "restore d2", "pips 4", "next", "say so", "weather fog", "result draw"];
    let mut saves = Vec::new();
    for order in orders {
        saves.push((table.0.save(), battle(table.0.position()).clone()));
        table.orders(order);
    }
    let last = table.0.save();
    for (save, position) in saves.iter().rev() {
        table.0.undo().expect("it can be undone");
        assert!(table.0.save() == *save && battle(table.0.position()) == position);
    }
    assert!(!table.0.can_undo());
    orders.iter().for_each(|_| table.0.redo().expect("it can be redone"));
    assert_eq!(table.0.save(), last);
}

#[test]
fn any_words_can_be_said() {
    let mut table = Table::new(FIELD);
    for (order, words) in [
        (r#"say "Yamagata falls""#, "Yamagata falls"),
        (r#"SAY "Table #2: "hold!"" # a comment"#, r#"Table #2: "hold!""#),
        ("say “山県, falls”", "山県, falls"),
        (r#"say "Hold," he said #1"#, r#""Hold," he said #1"#),
    ] {
        table.orders(order);
        assert_eq!(table.last("said")[0]["words"], words);
        let recorded = table.0.tell(table.0.steps() - 1).expect("a step").order;
        table.orders(&recorded);
        assert_eq!(table.told(), format!("“{words}”"));
    }
    table.refuses("say", "needs words");
    table.refuses(&format!("say {}", "あ".repeat(501)), "at most 500");
}

#[test]
fn a_secret_reserve_does_not_show_in_the_rivals_summary() {
    let known = BySide { attacker: true, defender: false };
    let (plain, mut secret) = (Table::new(FIELD), Table::new(&format!("{FIELD}; {SAKAI}")));
    assert_eq!(secret.0.position().summary_for(known), plain.0.position().summary());
    // Three of seven would beat it, but it takes four of ten.
    secret.orders("remove d2,d3,d4");
    let seen = secret.0.position().summary_for(known).armies.defender;
    assert_eq!((seen.start, seen.lost, seen.break_point), (7.0, 3.0, 4.0));
    secret.orders("bound 4 defender");
    assert_eq!(secret.0.position().summary_for(known).armies.defender.start, 10.0);
}

#[test]
fn every_ruling_that_is_offered_is_taken() {
    for orders in ["remove d2", "remove d2; roll 1; charge a5 d4; end", "remove d2; result draw"] {
        let mut table = Table::new(FIELD);
        table.orders(orders);
        let rulings = table.0.position().rulings(&[table.id("d2"), table.id("d3")]);
        assert!(["remove d3", "restore d2"].iter().all(|order| rulings.iter().any(|it| it.order == *order)));
        for ruling in rulings {
            Table::new(FIELD).orders(&format!("{orders}; {}", ruling.order));
        }
    }
}
