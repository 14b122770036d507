//! One scenario, as different people and editors would save it.

use gunbai_rules::read;

use super::{FORD, assert_problems, ford_with, load};

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = ford_with(&[("The ford", "関ヶ原\nŌtani")]);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let files = [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        text.replace('\n', "\r").into_bytes(),
        windows.into_bytes(),
    ];
    for bytes in files {
        assert_eq!(read::scenario(&bytes), Ok(load(&text)));
    }
}

#[test]
fn an_unknown_encoding_is_refused_rather_than_guessed() {
    let latin: Vec<u8> = ford_with(&[("The ford", "Le gu\u{e9}")]).chars().map(|letter| letter as u8).collect();
    assert_problems(&read::scenario(&latin).unwrap_err(), &[(3, "UTF-8")]);
}

#[test]
fn curly_quotes_are_mended_only_where_they_delimit() {
    let title = |typed| load(&ford_with(&[("\"The ford\"", typed)])).title;
    assert_eq!(title("“The ford”"), "The ford");
    assert_eq!(title("„The ford“"), "The ford");
    assert_eq!(title("\"The ford”"), "The ford");
    assert_eq!(title("“The ford\""), "The ford");
    assert_eq!(title("\"The “red”, cold ford\""), "The “red”, cold ford");
    assert_eq!(title("“The “red”, cold ford”"), "The “red”, cold ford");
    assert_eq!(title("“「浅瀬」、（１）”"), "「浅瀬」、（１）");
    assert_eq!(title("“Oda’s 6\" ford (// [”"), "Oda’s 6\" ford (// [");
    assert_eq!(title("r#\"The \"ford\" (\"#"), "The \"ford\" (");
}

#[test]
fn signs_inside_a_text_do_not_divide_it() {
    let sources = r##"sources: ["a, b: (c", "\"], \\", r"d\", r#"e", ]"#, "r"], title"##;
    assert_eq!(load(&ford_with(&[("title", sources)])).sources, ["a, b: (c", "\"], \\", "d\\", "e\", ]", "r"]);
}

#[test]
fn other_ways_of_writing_ron_mean_the_same() {
    let changes = [
        ("Scenario(", "#![enable(implicit_some)]\n/* a \" /* nested ( */ comment */ ("),
        ("format: 1,", "format:\u{a0}1.0,"),
        ("rules: Dbr", "rules: \"DBR\""),
        ("at: (12, 12), facing: 180", "at: Some((12.0, 1.2e1)), facing: −180"),
        ("(2, 12.5)]", "(2, 12.5), (2, 12.5), (1, 9)]"),
        ("\"Bd(I)\"", "Bd(I)"),
        ("at: (12, 12), facing: 180", "at：（１２，１２．０）、facing: 180"),
        ("\"The ford\",", "“The ford”，"),
        ("count: 3", "count: 3.0, at: None"),
        ("bound\n)", "bound\n) // the end"),
    ];
    for change in changes {
        assert_eq!(load(&ford_with(&[change])), load(FORD), "{change:?}");
    }
}
