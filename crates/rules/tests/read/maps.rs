//! A user's own map: Japan, with one thing changed at a time.

use gunbai_rules::read::{self, Problems};
use gunbai_rules::stored::{Map, Relief};
use gunbai_rules::table::Point;

use crate::assert_problems;

fn japan_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(Map::JAPAN.replace("\r\n", "\n"), |text, (old, new)| {
        assert!(text.contains(old), "Japan has no `{old}`");
        text.replacen(old, new, 1)
    })
}

fn refuse(text: &str) -> Problems {
    read::map(text.as_bytes()).expect_err("this should be refused")
}

fn line_of(id: &str) -> usize {
    1 + Map::JAPAN.lines().position(|line| line.contains(&format!("(id: \"{id}\""))).expect("Japan has it")
}

/// A row of provinces, one to a line from line 2, with the least that can be typed.
fn row(count: usize) -> String {
    let province = |index: usize| {
        let beside = [index.wrapping_sub(1), index + 1].into_iter().filter(|it| *it < count);
        let land: Vec<String> = beside.map(|it| format!("p{it}")).collect();
        format!("(id: P{index}, centre: ({index}, 0), land: [{}]),\n", land.join(", "))
    };
    format!("Map(format: 1, provinces: [\n{}])", (0..count).map(province).collect::<String>())
}

#[test]
fn japan_has_its_provinces_borders_and_sea_lines() {
    let japan = Map::japan();
    let (land, sea) = japan.provinces.iter().fold((0, 0), |sum, it| (sum.0 + it.land.len(), sum.1 + it.sea.len()));
    assert_eq!((japan.provinces.len(), land / 2, sea / 2), (68, 127, 24));
    assert_eq!(japan.faults(), []);
    assert!(japan.credit.contains("Natural Earth"));
    let relief = |id| japan.provinces[japan.index(id).unwrap()].relief;
    assert_eq!((relief("owari"), relief("shinano")), (Relief::Plain, Relief::Hilly));
}

#[test]
fn japan_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{}", Map::JAPAN).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let curly = format!("\u{feff}{}", japan_with(&[("title: \"Japan\"", "title: “Japan”")]));
    for bytes in [Map::JAPAN.as_bytes(), &utf16, curly.as_bytes()] {
        assert_eq!(read::map(bytes).unwrap(), Map::japan());
    }
}

#[test]
fn a_map_is_small_in_a_save_and_comes_back_whole() {
    let saved = serde_json::to_string(&Map::japan()).unwrap();
    assert!(saved.len() < 12_000, "{}", saved.len());
    assert_eq!(serde_json::from_str::<Map>(&saved).unwrap(), Map::japan());
}

#[test]
fn a_province_needs_only_an_id_a_centre_and_a_neighbour() {
    let text = row(30).replacen("(id: P0,", "(id: P0, outline: [(0, 0), (1, 0), (0, 1)],", 1);
    let first = &read::map(text.as_bytes()).unwrap().provinces[0];
    assert_eq!((&*first.id, &*first.name, first.coastal, first.relief), ("p0", "P0", false, Relief::Rolling));
    assert_eq!(first.outline, [[Point::ZERO, Point::X, Point::Y]]);
}

#[test]
fn a_one_way_border_is_refused_by_name() {
    let found = refuse(&japan_with(&[("land: [\"iga\", \"kawachi\",", "land: [\"kawachi\",")]));
    assert_problems(&found, &[(line_of("iga"), "the land border from `iga` to `yamashiro` is one-way")]);
}

#[test]
fn a_mistyped_neighbour_gets_a_guess() {
    let found = refuse(&japan_with(&[("land: [\"iga\", \"kawachi\",", "land: [\"iga\", \"kawatchi\",")]));
    let unknown = "`yamashiro` borders an unknown province, `kawatchi`; did you mean `kawachi`?";
    assert_problems(&found, &[(line_of("yamashiro"), unknown), (line_of("kawachi"), "one-way")]);
}

#[test]
fn every_problem_is_found_at_once() {
    let text = row(30)
        .replacen("land: [p1]", "land: [p0, p1, p1]", 1)
        .replacen("(3, 0)", "(NaN, 0)", 1)
        .replacen("(4, 0), land", "(4, 0), lnad", 1)
        .replacen("(5, 0)", "(35, 135), relief: Hily", 1)
        .replacen("(6, 0)", "(6, 0), outline: [[(1, 1), (2, 2)]]", 1)
        .replacen("\n])", "\n(id: p9, centre: (0, 1)),\n(id: \"far isle\", centre: (0, 2))])", 1);
    let expected = [
        (2, "`p0` has a border with itself"),
        (2, "`p0` lists `p1` twice"),
        (5, "`NaN` is not a finite number, in `P3`"),
        (6, "did you mean `land`?"),
        (7, "the centre of `p5` is not a place on Earth"),
        (7, "did you mean `Hilly`?"),
        (8, "the outline of `p6` has a part that encloses nothing"),
        (32, "the id `p9` is used twice"),
        (33, "the id `far isle` cannot be typed"),
        (33, "`far isle` is cut off"),
    ];
    assert_problems(&refuse(&text), &expected);
}

#[test]
fn the_smaller_part_of_a_broken_map_is_the_one_cut_off() {
    let text = row(30).replacen("[p1, p3]", "[p1]", 1).replacen("[p2, p4]", "[p4]", 1);
    assert_problems(&refuse(&text), &[(2, "a group of 3 provinces, from `p0`, is cut off")]);
}

#[test]
fn a_sea_line_needs_a_coast() {
    let found = refuse(&japan_with(&[("(135.404, 34.399), coastal: true", "(135.404, 34.399), coastal: false")]));
    assert_problems(&found, &[(line_of("izumi"), "`izumi` has a sea line but no coast")]);
}

#[test]
fn a_map_has_from_30_to_250_provinces() {
    assert_problems(&refuse(&row(29)), &[(1, "too few provinces: 29")]);
    assert_problems(&refuse(&row(0)), &[(1, "too few provinces: 0")]);
    assert_problems(&refuse(&row(251)), &[(1, "there are 251 provinces, and the limit is 250")]);
    assert_eq!(read::map(row(250).as_bytes()).unwrap().provinces.len(), 250);
}

#[test]
fn another_kind_of_file_or_a_newer_format_is_refused_alone() {
    assert_problems(
        &refuse(crate::FORD),
        &[(1 + crate::FORD.lines().position(|it| it.starts_with("Scenario")).unwrap(), "not a map")],
    );
    assert_problems(&refuse(&row(3).replacen("format: 1", "format: 99", 1)), &[(1, "update Gunbai")]);
}

#[test]
fn a_map_from_a_save_is_checked_too() {
    let mut map = Map::japan();
    map.provinces[0].centre.x = f64::NAN;
    map.provinces[1].outline = vec![vec![Point::INFINITY; 3]];
    let causes: Vec<String> = map.faults().into_iter().map(|fault| fault.cause).collect();
    assert!(matches!(&causes[..], [one, two] if one.contains("`yamashiro`") && two.contains("`yamato`")), "{causes:?}");
}

#[test]
fn an_outline_may_be_pasted_with_square_brackets_round_its_points() {
    for typed in ["[[0, 0], [1, 0], [0, 1]]", "[[[0, 0], [1, 0], [0, 1]]]"] {
        let text = row(30).replacen("(id: P0,", &format!("(id: P0, outline: {typed},"), 1);
        assert_eq!(read::map(text.as_bytes()).unwrap().provinces[0].outline, [[Point::ZERO, Point::X, Point::Y]]);
    }
}

#[test]
fn an_id_is_the_same_however_its_macron_is_encoded() {
    let text = row(30).replacen("P0", "\"O\u{304}mi\"", 1).replacen("p0", "\"ōmi\"", 1);
    assert_eq!(read::map(text.as_bytes()).unwrap().provinces[0].id, "ōmi");
}

#[test]
fn only_so_many_wrong_borders_of_a_province_are_guessed_at() {
    let wrong: String = (100..240).map(|it| format!("p{it}x, ")).collect();
    let found = refuse(&row(250).replacen("land: [p1]", &format!("land: [{wrong}p1]"), 1));
    assert_eq!((found.list.len(), &*found.list[9].cure), (10, "did you mean `p109`?"));
}
