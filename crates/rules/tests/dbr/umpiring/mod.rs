//! Beside a real table (11): the umpire's orders, notes of breaches, and orders read out.

mod breaches;
mod calls;
mod dictation;

use gunbai_rules::stored::Remarks;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::{Cue, PieceId, Status};
use gunbai_rules::{Author, Match, Side, Turn, registry};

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
