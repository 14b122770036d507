//! The stated limits: what is at one loads, and what is past it is refused.

use gunbai_rules::read;

use super::{FORD, assert_problems, ford_with, load, refuse};

fn points(count: usize) -> String {
    (0..count).map(|index| format!("({}, {}),", index as f64 / 25.0, index % 2)).collect()
}

#[test]
fn a_file_may_be_two_mebibytes() {
    let padded = |size: usize| FORD.to_owned() + &" ".repeat(size - FORD.len());
    load(&padded(read::SIZE_LIMIT));
    assert_problems(&refuse(&padded(read::SIZE_LIMIT + 1)), &[(1, "2 MiB")]);
}

#[test]
fn nesting_is_counted_before_it_is_parsed() {
    let nested = |depth| ford_with(&[("\"The ford\"", &format!("{}{}", "[".repeat(depth), "]".repeat(depth)))]);
    assert_problems(&refuse(&nested(31)), &[(3, "not text")]);
    assert_problems(&refuse(&nested(32)), &[(3, "32 levels")]);
    assert_problems(&refuse(&nested(500_000)), &[(3, "32 levels")]);
}

#[test]
fn there_may_be_five_hundred_elements() {
    let ronin = |count| ford_with(&[("count: 3", count), ("width: 24, depth: 16", "width: 200, depth: 200")]);
    assert_eq!(load(&ronin("count: 496")).recruits().count(), 500);
    assert!(refuse(&ronin("count: 497")).to_string().contains("limit of 500 elements"));
    assert_problems(&refuse(&ronin("count: 4000000000")), &[(16, "from 1 to 500")]);
}

#[test]
fn there_may_be_two_hundred_features_of_five_hundred_points() {
    let roads = |count: usize, length| {
        let road = format!("Road(course: [{}]),", points(length));
        ford_with(&[("Road(course: [(19, 0), (18.5, 8), (19.5, 16)]),", &road.repeat(count))])
    };
    assert_eq!(load(&roads(199, 500)).terrain.len(), 200);
    assert_problems(&refuse(&roads(200, 2)), &[(6, "201 terrain features")]);
    assert_problems(&refuse(&roads(1, 501)), &[(8, "501 points")]);
}

#[test]
fn numbers_are_finite_and_sane() {
    for number in ["inf", "-inf", "NaN", "1e999", "1e300"] {
        let changes = [("(19, 0)", format!("(19, {number})")), ("(11, 12)", format!("({number}, 12)"))];
        for (old, new) in changes {
            assert_eq!(refuse(&ford_with(&[(old, &new)])).list.len(), 1, "{new}");
        }
    }
    assert_problems(&refuse(&ford_with(&[("width: 24", "width: 200.5")])), &[(5, "200")]);
    let sea = ("Road(", "Waterway(edge: South, depth: 16), Road(");
    assert_problems(&refuse(&ford_with(&[sea])), &[(8, "less than the table's")]);
}
