//! Beside a real table (11): the umpire's orders, notes of breaches, and orders read out.

use gunbai_rules::stored::{Actor, Ending, Remarks};
use gunbai_rules::table::{Hand, Point, Pose};
use gunbai_rules::view::{Cue, Gait, Intent, PieceId, Status};
use gunbai_rules::{Author, BySide, Match, Side, Turn, registry};

use crate::sketch::{self, Frame};
use crate::story::battle;

/// Blades move 1.5 in the open. Three losses beat either side, and `a1` and `d1` are the generals.
const FIELD: &str = "a1 daimyo 12,2 0; a2 Bd(O) 10,5 0; a3 Bd(O) 11,5 0; a4 Bd(O) 12,5 0; a5 Ln(F) 16,5 0;
    a6 Bd(O) 2,1 0; a7 Bd(O) 3,1 0; d1 daimyo 12,14 180; d2 Bd(O) 10,9 180; d3 Bd(O) 11,9 180; d4 Bd(O) 16,7 180;
    d5 Bd(O) 2,15 180; d6 Bd(O) 3,15 180; d7 Bd(O) 4,15 180; Waterway(edge: East, depth: 2)";
const SAKAI: &str = r#"d.reserves: [(name: "Sakai", when: Bound(4), edge: West, secret: true,
    elements: [(id: "r1", troop: "ronin"), (id: "r2", troop: "ronin"), (id: "r3", troop: "ronin")])]"#;

struct Table(Box<dyn Match>);

impl Table {
    fn strict(sketch: &str) -> Table {
        Table(sketch::start(&sketch::scenario(sketch, Frame::TABLE), None))
    }

    fn new(sketch: &str) -> Table {
        let mut table = Table::strict(sketch);
        table.0.set_umpired(true);
        table
    }

    /// Orders between semicolons. Gives the breaches that the last one was noted for.
    #[track_caller]
    fn orders(&mut self, orders: &str) -> Vec<String> {
        for order in orders.split(';') {
            self.0.submit(order, Author::Person).unwrap_or_else(|why| panic!("`{order}` was refused: {why}"));
        }
        let reopened = registry::open(&self.0.save()).expect("its own save").game;
        assert!(battle(reopened.position()) == battle(self.0.position()), "`{orders}` does not replay");
        self.last("noted").iter().map(|it| it["breach"].as_str().expect("a kind").to_owned()).collect()
    }

    fn last(&self, kind: &str) -> Vec<serde_json::Value> {
        self.0.report(self.0.steps() - 1).into_iter().filter(|it| it["kind"] == kind).collect()
    }

    fn cues(&self) -> Vec<Cue> {
        self.0.tell(self.0.steps() - 1).expect("a step").cues
    }

    fn told(&self) -> String {
        let said = |cue| if let Cue::Say { text, .. } = cue { Some(text) } else { None };
        self.cues().into_iter().filter_map(said).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn refuses(&mut self, order: &str, words: &str) {
        let before = self.0.save();
        let refusal = self.0.submit(order, Author::Person).expect_err(order);
        assert!(refusal.0.contains(words) && self.0.save() == before, "`{order}`: {refusal}");
    }

    fn id(&self, key: &str) -> PieceId {
        battle(self.0.position()).find(key).expect("an element")
    }

    fn status(&self, key: &str) -> Status {
        self.0.position().pieces()[self.id(key).index()].status
    }

    #[track_caller]
    fn assert_at(&self, key: &str, x: f64, y: f64, facing: f64) {
        let pose = self.0.position().pieces()[self.id(key).index()].pose.expect("it is on the table");
        assert!(pose.corner_distance(&Pose::new(Point::new(x, y), facing)) < 0.001, "{key} is at {pose:?}");
    }

    /// The bound, whose it is, and the PIPs left.
    fn clock(&self) -> (u16, Side, Option<u8>) {
        let summary = self.0.position().summary();
        (summary.bound, summary.side, summary.pips)
    }

    fn winner(&self) -> Option<Option<Side>> {
        if let Turn::Over(outcome) = self.0.position().turn() { Some(outcome.winner) } else { None }
    }

    fn dictated(&self) -> Vec<String> {
        self.0.dictate(self.0.steps() - 1).into_iter().map(|it| it.words).collect()
    }

    #[track_caller]
    fn bot(&mut self, order: &str) -> Vec<String> {
        self.0.submit(order, Author::Bot(Remarks::default())).expect("a legal order");
        self.dictated()
    }
}

const NONE: [&str; 0] = [];

#[test]
fn the_umpires_orders_need_an_umpired_game() {
    let mut table = Table::strict(FIELD);
    table.refuses("remove d2", "--umpire");
    table.refuses("place a2 at 6,6", "throws for PIPs first");
}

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

#[test]
fn a_bots_moves_are_read_out_in_the_owners_units() {
    let mut table = Table::strict(FIELD);
    table.orders("roll 6");
    // A front of 80 mm, wheeled through 30°, has a chord of 2 × 80 × sin 15°.
    assert_eq!(
        table.bot("move a6,a7 wheel left 30 forward 0.25"),
        ["These two (a6, a7): wheel left 30°, advance 10 mm. The wheel takes the right front corner 41 mm."]
    );
    assert!(table.bot("move a5 forward 2")[0].contains("(a5): advance 80 mm, to end square on the front of"));
    let odd = "left front corner 44 cm from the east edge and 100 mm from the south edge, facing north.";
    assert!(table.bot("move a1 to 13.5,2.5 facing 0")[0].ends_with(odd));
    table.orders("move a2 forward 1");
    assert_eq!(table.dictated(), NONE);

    let mut table = Table::strict(&format!(r#"{FIELD}; base: (width: "2in"); table: (width: "48in", depth: "32in")"#));
    table.orders("roll 6");
    assert_eq!(table.bot("move a2,a3,a4 forward 1.25"), ["These three (a2, a3, a4): advance 2 1/2 in."]);
}

#[test]
fn an_advance_is_read_out_only_as_far_as_the_enemy() {
    let mut table = Table::strict("a1 Bd(O) 5,5 0; a2 Bd(O) 6,5 0; d1 Bd(O) 5,6 180; d2 Bd(O) 20,9 180");
    table.orders("roll 6");
    assert!(
        table.bot("move a1,a2 forward 1.5")[0].starts_with("These two (a1, a2): advance 40 mm, to end with a1 square")
    );
}

#[test]
fn a_deployment_and_what_the_dice_do_are_read_out() {
    let mut table = Table::strict("a1 Bd(O) 12,2 0; d1 ronin; d2 ronin; d3 ronin");
    let said = table.bot("place d1 at 8,13 d2 at 9,13 d3 at 16,14");
    assert!(said.len() == 2 && said[0].find("(d2)") < said[0].find("(d1)"), "{said:?}");
    assert!(said[0].ends_with("corner 38 cm from the west edge and 120 mm from the north edge, facing south."));

    let mut table = Table::strict(&format!("{FIELD}; d8 Bd(O) 16,7.5 180"));
    table.orders("roll 1; charge a5 d4; end; roll 1 2");
    assert!(table.dictated()[0].ends_with("(a5): recoil 30 mm."), "{:?}", table.dictated());
    let mut table = Table::strict(FIELD);
    table.orders("roll 1; charge a5 d4; end; roll 4 3");
    let said = table.dictated();
    assert!(
        said[0].ends_with("take it off the table, destroyed.") && said[1].ends_with("(a5): pursue 30 mm."),
        "{said:?}"
    );
}
