//! `gunbai campaign referee`.

use gunbai_rules::BySide;
use gunbai_rules::stored::Seat;
use serde_json::Value;

use super::desk::Desk;

const REFEREE: &str = "campaign referee war --json";

#[test]
fn an_order_is_saved_and_a_refused_one_changes_nothing() {
    let desk = Desk::at_war(2);
    let before = desk.read("war");
    let run = desk.orders(REFEREE, "# a comment; reinforce atlantis; end; undo; fight-now; options; status").exits(1);
    let refused = run.all("refused");
    assert_eq!(refused.len(), 4);
    assert!(refused[0].as_str().unwrap().starts_with("line 2: there is no province `atlantis`"));
    assert_eq!((run.all("awaiting")[0].as_str(), run.all("state").len()), (Some("reinforce"), 2));
    assert!(before == desk.read("war"));

    let order = run.all("options")[0][0].as_str().unwrap().to_owned();
    assert_eq!(desk.orders(REFEREE, &order).exits(0).state()["clans"][0]["units"], 19);
    assert!(desk.read("war").contains(&order));
    desk.orders("campaign referee war", "march; help").exits(1).complains(&["line 1", "`march` is written like"]);
}

#[test]
fn undo_takes_an_order_out_of_the_file() {
    let desk = Desk::at_war(2);
    let run = desk.orders(REFEREE, "steward round; plan levy 5; options").exits(0);
    let (before, levy) = (desk.read("war"), run.all("options")[0][0].as_str().unwrap().to_owned());
    assert_eq!(desk.orders(REFEREE, &format!("{levy}; undo")).exits(0).events("undo")[0]["order"], levy);
    assert!(before == desk.read("war"));
}

#[test]
fn the_steward_answers_a_question_or_plays_out_the_round() {
    let desk = Desk::at_war(1);
    assert_eq!(desk.orders(REFEREE, "steward round").exits(0).state()["awaiting"], "plan");
    let answered = desk.orders(REFEREE, "steward").exits(0);
    assert!(answered.events("steward")[0]["order"].as_str().unwrap().starts_with("plan"));
    let end = desk.orders(REFEREE, "steward round").exits(0).state();
    assert!(end["winner"].is_string() && end["awaiting"].is_null(), "{end}");
    desk.orders("campaign referee war", "steward").exits(1).complains(&["the campaign is over"]);
}

#[test]
fn an_unfinished_table_battle_is_kept_until_it_is_fought_out() {
    let (desk, handoff) = Desk::before_battle();
    let mut game = handoff.start(BySide::new(|_| Seat::bot("charge"))).unwrap();
    (0..3).for_each(|_| _ = gunbai_bots::advance(&mut *game).unwrap());
    let begun = desk.ledger().save(Some(&*game));
    desk.write("war", &begun);
    desk.orders("campaign referee war", "status; steward; end").exits(1).prints(&["begun on the screen", "fight-now"]);
    assert!(begun == desk.read("war"));

    while gunbai_bots::advance(&mut *game).unwrap() {}
    let result = gunbai_rules::campaign::Order::Result(handoff.result(&*game).unwrap());
    let expected = desk.ledger().campaign().notate(&result);
    let state = desk.orders(REFEREE, "fight-now").exits(0).state();
    assert_ne!(state["battle"]["number"], Value::from(handoff.battle));
    assert!(desk.read("war").contains(&expected) && !desk.read("war").contains("{\"table\":true}"));
}
