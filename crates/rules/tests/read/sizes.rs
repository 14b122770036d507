//! Real lengths.

use gunbai_rules::stored::{Bases, Seat, Terrain};
use gunbai_rules::table::{Point, Ruler, Size, Units};
use gunbai_rules::{Author, BySide, Terms, registry};
use proptest::prelude::*;

use super::{assert_problems, load, refuse};

fn typed(fields: &str, attackers: &str) -> String {
    format!(
        "Scenario(format: 1, first: Attacker,\n{fields}\nattacker: (elements: [{attackers}]),
        defender: (elements: [(troop: ronin, at: (2, 2))]))"
    )
}

const ONE: &str = "(troop: ronin, at: (5, 9))";

#[test]
fn any_length_may_have_a_unit() {
    let fields = r#"base: (width: "60mm"), table: (width: "6ft", depth: "120 CM"),
        terrain: [River(course: [("3cm", 0), ("300p", "1.2m")], width: "30mm")],"#;
    let scenario = load(&typed(fields, r#"(troop: ronin, at: ("300mm", "0.6m"))"#));
    assert!((scenario.table.width - 72.0 * 25.4 / 60.0).abs() < 1e-9);
    assert_eq!(scenario.table.depth, 20.0);
    assert_eq!(
        scenario.terrain,
        [Terrain::River { course: vec![Point::new(0.5, 0.0), Point::new(3.0, 20.0)], width: 0.5 }]
    );
    assert_eq!(scenario.armies.attacker.elements[0].place.map(|it| it.at), Some(Point::new(5.0, 10.0)));
    assert_eq!(scenario.base, Bases { width: 60.0, foot: 30.0, mounted: 45.0 });
}

#[test]
fn the_owners_units_are_those_of_his_table_unless_he_says() {
    let units = |fields| load(&typed(fields, ONE)).units;
    assert_eq!(units(""), Units::Metric);
    assert_eq!(units(r#"table: (width: "6ft", depth: "4ft"),"#), Units::Inches);
    assert_eq!(units(r#"table: (width: "6ft", depth: "4ft"), units: Metric,"#), Units::Metric);
}

#[test]
fn bases_are_as_deep_as_the_owners_and_orders_use_his_millimetres() {
    let troops = r#"(troop: ronin, at: (5, 9)), (troop: archer, at: (7, 9)), (troop: "Art(O)", at: (9, 9))"#;
    let scenario = load(&typed(r#"base: (width: "60mm", foot: "24mm", mounted: "54mm"),"#, troops));
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&scenario, terms).expect("it starts");
    assert_eq!(game.position().pieces().iter().map(|it| it.depth).collect::<Vec<_>>(), [0.4, 0.9, 1.0, 0.4]);
    for order in ["roll 6", "move a1 forward 60mm"] {
        game.submit(order, Author::Person).expect("it is legal");
    }
    assert_eq!(game.position().pieces()[0].pose.map(|it| it.at), Some(Point::new(5.0, 8.0)));
}

#[test]
fn a_wrong_size_is_one_problem_with_its_cure() {
    for (fields, words) in [
        (r#"table: (width: "6 yards", depth: 16),"#, "is not a length"),
        ("base: (width: 60),", "with its quotes"),
        (r#"base: (width: "0mm"), table: (width: "6ft", depth: "4ft"),"#, "from 10 to 300 mm"),
        (r#"base: (width: "60mm", foot: "10mm"),"#, "a third as deep"),
    ] {
        assert_problems(&refuse(&typed(fields, ONE)), &[(2, words)]);
    }
}

#[test]
fn lengths_are_said_as_a_tape_shows_them() {
    let metric = Ruler { base: 40.0, paces_per_bw: 100.0, units: Units::Metric };
    let inches = Ruler { units: Units::Inches, ..metric };
    assert_eq!([1.5, 24.125].map(|it| metric.say(it)), ["60 mm", "96.5 cm"]);
    assert_eq!([1.5, 0.3175, 1.27].map(|it| inches.say(it)), ["2 3/8 in", "1/2 in", "2 in"]);
    let table = Size { width: 45.72, depth: 30.48 };
    assert_eq!([metric, inches].map(|it| it.say_table(table)), ["182.9 × 121.9 cm", "6 × 4 ft"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_said_reads_back_to_a_millimetre(bw in -200.0..200.0, base in 10.0..300.0, metric: bool) {
        let ruler = Ruler { base, paces_per_bw: 100.0, units: if metric { Units::Metric } else { Units::Inches } };
        let read = ruler.read(&ruler.say(bw));
        prop_assert!(read.is_some_and(|it| (it - bw).abs() * base < 1.0), "{read:?}");
    }
}
