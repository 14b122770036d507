//! Rosters and boxes, as spreadsheets really save them.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use gunbai_print::sheets::{Enlisted, FigureBox, Joining, Roster, Shortfall};
use gunbai_rules::stored::{Condition, Scenario, Victory};
use gunbai_rules::{Side, edit, read};
use proptest::prelude::*;

const SHEET: &str = "name,troop,count,command\n織田信長,daimyo,1,Oda\n,gunner,3,Oda\n,spearman,2,\n";

fn mikuni() -> Scenario {
    read::scenario(include_bytes!("../../../scenarios/mikuni.ron")).unwrap()
}

fn roster(text: &str) -> Roster {
    Roster::read(text.as_bytes()).unwrap()
}

fn problems(bytes: impl AsRef<[u8]>) -> Vec<(Option<usize>, String)> {
    let found = Roster::read(bytes.as_ref()).unwrap_err();
    found.into_iter().map(|it| (it.row, format!("{}; {}", it.cause, it.cure))).collect()
}

#[test]
fn however_it_was_saved_it_is_the_same_roster() {
    let expected = roster(SHEET);
    assert_eq!((expected.elements(), expected.rows[0].name.as_deref()), (6, Some("織田信長")));
    let texts = [
        SHEET.replace(',', ";").replace('3', "3,0"),
        SHEET.replace(',', "\t").replace('\n', "\r"),
        format!("\u{feff}sep=;\r\n{}", SHEET.replace(',', ";")),
        format!("Troops\n\"Saturday; at ten, sharp\"\n\n{},,,\nTotal,,6,\n", SHEET.replace("\n,", "\n\n,,,\n,")),
        "Notes,COMMAND, Qty ,Troop,Name\nx,Oda,,Daimyō,織田信長\n,Oda,３,Gunners\n,,2.0,SPEARMEN,\n,,0,ronin\nsee over"
            .into(),
    ];
    let utf16 = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let encoded = [
        SHIFT_JIS.encode(SHEET).0.into_owned(),
        utf16(u16::to_le_bytes, &format!("\u{feff}{SHEET}")),
        utf16(u16::to_le_bytes, SHEET),
        utf16(u16::to_be_bytes, SHEET),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(Roster::read(&bytes).as_ref(), Ok(&expected), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn western_accents_are_not_taken_for_japanese() {
    for name in ["Général", "Nobunaga’s own", "éléments", "Émile", "Hôjô", "½"] {
        let sheet = format!("name,troop\n{name},ronin");
        assert_eq!(Roster::read(&WINDOWS_1252.encode(&sheet).0).unwrap().rows[0].name.as_deref(), Some(name));
    }
}

#[test]
fn a_troop_may_be_named_in_plain_words() {
    let rows = roster("troop\nbd (s)\nＢｄ（Ｉ）\npikemen\nLight Horse\nsuperior lancer\narchers\nBlades").rows;
    let troops: Vec<&str> = rows.iter().map(|it| it.troop.as_str()).collect();
    assert_eq!(troops, ["Bd(S)", "Bd(I)", "Pk(O)", "LH(O)", "Ln(S)", "archer", "Bd(O)"]);
}

#[test]
fn every_problem_is_told_with_its_row() {
    let found =
        problems("The Oda\n\nname,troop,count\n\"two\nlines\",guner,2.5\n\n\nSakai,,1\n,ronin,1.000\n,ronin,-1");
    let expected = [(4, "did you mean `gunner`?"), (4, "`2.5`"), (7, "names no troop"), (8, "`1.000`"), (9, "`-1`")];
    assert_eq!(found.len(), expected.len(), "{found:?}");
    for ((row, said), (its_row, words)) in found.iter().zip(expected) {
        assert!(*row == Some(its_row) && said.contains(words), "{found:?}");
    }
}

#[test]
fn what_is_no_roster_is_refused_with_the_cure() {
    for (bytes, words) in [
        (b"PK\x03\x04\x14\0".to_vec(), "CSV UTF-8"),
        (b"troop\nro\0nin".to_vec(), "not a text file"),
        (b"".to_vec(), "empty"),
        (b"gunner,3".to_vec(), "no column is headed `troop`"),
        (b"troop,count".to_vec(), "no elements"),
        (b"troop,count,Count\nronin,1,2".to_vec(), "two columns"),
        (b"troop,notes\nronin,\"6 inch\ngunner,".to_vec(), "never closed"),
        (b"troop,count\nronin,300\nronin,300".to_vec(), "the limit is 500"),
        (format!("troop{}", "\nronin".repeat(5001)).into_bytes(), "5000 rows"),
        (vec![b'x'; (1 << 20) + 1], "1 MiB"),
    ] {
        assert!(problems(&bytes)[0].1.contains(words), "{words}: {:?}", problems(&bytes));
    }
}

#[test]
fn replacing_keeps_the_places_ids_and_reserves_of_those_that_match() {
    let (mut scenario, before) = (mikuni(), mikuni().armies.attacker);
    let sheet = "name,troop,count,command\nKakizaki Kageie,Ln(S),1,kakizaki\n,spearman,4,Kenshin\n,Pk(O),2,Irobe";
    let enlisted = roster(sheet).enlist(&mut scenario, Side::Attacker, Joining::Replace).unwrap();
    assert_eq!(enlisted, Enlisted { kept: 5, added: 2, removed: 11, commands: vec!["Irobe".into()] });
    let army = &scenario.armies.attacker;
    let listed: Vec<_> =
        army.elements.iter().map(|it| (&*it.id, &*it.troop, army.command_of(it), it.reserve)).collect();
    let spears = |id| (id, "spearman", 0, None);
    let rest = [
        ("a10", "Ln(S)", 1, None),
        ("a1", "Pk(O)", 2, None),
        ("a2", "Pk(O)", 2, None),
        ("a14", "spearman", 0, Some(0)),
    ];
    assert_eq!(listed, [&[spears("a3"), spears("a4"), spears("a8")][..], &rest].concat());
    assert_eq!((army.elements[3].place, army.elements[4].place), (before.elements[9].place, None));
    assert_eq!(read::faults(&scenario), []);
}

#[test]
fn what_is_left_empty_goes_and_a_named_id_is_not_handed_on() {
    let mut scenario = mikuni();
    scenario.victory = vec![Victory { winner: Side::Attacker, when: Condition::Destroyed("d1".into()) }];
    roster("troop\nHd(O)").enlist(&mut scenario, Side::Defender, Joining::Replace).unwrap();
    let army = &scenario.armies.defender;
    assert_eq!((&*army.elements[0].id, army.commands.len(), army.reserves.len()), ("d2", 1, 0));
}

#[test]
fn an_added_command_does_not_take_over_the_army() {
    let mut scenario = edit::blank();
    roster("troop,count\nronin,2").enlist(&mut scenario, Side::Defender, Joining::Add).unwrap();
    let enlisted =
        roster("troop,command\ndaimyo,Tokugawa").enlist(&mut scenario, Side::Defender, Joining::Add).unwrap();
    assert_eq!(enlisted, Enlisted { kept: 2, added: 1, removed: 0, commands: vec!["Oda".into(), "Tokugawa".into()] });
    let army = &scenario.armies.defender;
    assert_eq!(Vec::from_iter(army.elements.iter().map(|it| army.command_of(it))), [0, 0, 1]);
}

#[test]
fn a_roster_that_breaks_a_limit_changes_nothing() {
    let commands: String = (0..17).map(|nth| format!("\nronin,c{nth}")).collect();
    for sheet in ["troop,count\nronin,490".to_owned(), format!("troop,command{commands}")] {
        let mut scenario = mikuni();
        assert!(
            roster(&sheet).enlist(&mut scenario, Side::Attacker, Joining::Replace).unwrap_err().0.contains("limit")
        );
        assert_eq!(scenario, mikuni());
    }
}

#[test]
fn a_box_is_short_of_what_both_armies_need() {
    let sheet = "Troop;Count\ndaimyo;4\ngunners;6\nspearmen;5\nBd(I);5\nBd(S);7\narcher;5\nronin;1";
    let short = |troop: &str, needed, owned| Shortfall { troop: troop.into(), needed, owned };
    let expected = [short("swordsman", 8, 7), short("Pk(O)", 2, 0)];
    assert_eq!(FigureBox::read(sheet.as_bytes()).unwrap().shortfall(&mikuni()), expected);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_changes_nothing_and_writes_no_formula(
        names in prop::collection::vec("(['=+@\",;a関-]([ '=+@\",;\n\ta-]{0,4}[=\"a])?)|total|troop", 1..12)
    ) {
        static MIKUNI: std::sync::LazyLock<Scenario> = std::sync::LazyLock::new(mikuni);
        let mut scenario = MIKUNI.clone();
        scenario.armies.defender.elements.iter_mut().step_by(2).zip(names).for_each(|(it, name)| it.name = Some(name));
        let (before, csv) = (scenario.clone(), Roster::of(&scenario.armies.defender).csv());
        for record in csv::Reader::from_reader(csv.as_bytes()).records() {
            prop_assert!(!record?.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        }
        roster(&csv).enlist(&mut scenario, Side::Defender, Joining::Replace).unwrap();
        prop_assert_eq!(scenario, before);
    }

    #[test]
    fn any_bytes_give_rows_or_problems(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        match Roster::read(&[b"troop,count\n", &bytes[..]].concat()) {
            Ok(roster) => prop_assert!(roster.elements() > 0),
            Err(problems) => prop_assert!(!problems.is_empty()),
        }
    }
}

#[test]
fn a_roster_may_name_the_troops_of_any_system_but_joins_only_its_own() {
    let roster = Roster::read(b"troop,count\nKnights,2\nSp,1\ngunner,1\n").unwrap();
    let mut scenario = Scenario { rules: gunbai_rules::stored::Rules::Dba, ..gunbai_rules::edit::blank() };
    roster.enlist(&mut scenario, Side::Attacker, Joining::Add).unwrap();
    let troops: Vec<&str> = scenario.recruits().map(|it| it.1.troop.as_str()).collect();
    assert_eq!(troops, ["Kn", "Kn", "Sp", "gunner"]);
    let refusal = roster.enlist(&mut mikuni(), Side::Attacker, Joining::Add).unwrap_err();
    assert!(refusal.0.contains("has no troop `Kn`"), "{refusal}");
}

#[test]
fn counts_under_another_heading_are_read_or_refused_and_never_taken_for_one() {
    let read = |heading: &str| Roster::read(format!("Unit,Type,{heading}\nBoss,daimyo,1\nFoot,teppō,6\n").as_bytes());
    for heading in ["No.", "Stands", "#"] {
        let roster = read(heading).unwrap();
        assert_eq!((roster.elements(), roster.rows[1].troop.as_str()), (7, "gunner"), "{heading}");
    }
    let problems = read("How many").unwrap_err();
    assert!(problems[0].row == Some(1) && problems[0].cause.contains("`How many` holds numbers"), "{problems:?}");
    assert_eq!(read("Points,count").unwrap().elements(), 2);
}

#[test]
fn a_count_is_read_in_any_format_that_leaves_no_doubt() {
    let sheet = |count: &str| format!("troop;count\nronin;{count}");
    for count in ["12", "1.2E+01", "1,20E+01", "1.200E+01", "12.", "+12", "'12", "x12", "12 ×", "12 bases"] {
        assert_eq!(roster(&sheet(count)).elements(), 12, "{count}");
    }
    for count in ["1.2E+00", "1E+99", "NaN", "inf", "x", "1 2", "12 men", "1/2", "12%"] {
        assert!(problems(sheet(count))[0].1.contains("not a whole number"), "{count}");
    }
    assert!(problems(sheet("1,000"))[0].1.contains("decimals or thousands"));
}

#[test]
fn the_numbers_of_the_rows_are_never_taken_for_counts() {
    let sheet = |heading: &str| format!("No.,Troop,{heading}\n1,daimyo,1\n2,gunner,6\n3,ronin,4\n,Total,11");
    assert_eq!(roster(&sheet("Bases")).elements(), 11);
    assert!(problems(sheet("How many"))[0].1.contains("no column is headed `count`"));
    assert_eq!(roster("troop,count\ndaimyo,1\ngunner,2\nronin,3").elements(), 6);
}

#[test]
fn a_quoted_cell_may_have_a_space_before_it() {
    let typed = roster("troop, name, command\nronin, \"Sakai, the elder\", \"Left, \"\"red\"\"\"");
    let row = &typed.rows[0];
    assert_eq!((row.name.as_deref(), row.command.as_deref()), (Some("Sakai, the elder"), Some("Left, \"red\"")));
}

#[test]
fn a_box_is_read_in_the_words_of_the_game_that_it_is_for() {
    let skirmish = read::scenario(include_bytes!("../../../scenarios/honour-even.ron")).unwrap();
    let lacks_groups = |sheet: &str| {
        FigureBox::read(sheet.as_bytes()).unwrap().shortfall(&skirmish).iter().any(|it| it.troop == "spearmen")
    };
    assert!(!lacks_groups("troop,count\nSpearmen,20"));
    assert!(lacks_groups("troop,count\nSpearman,20"));
}
