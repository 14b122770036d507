//! Saving over a typed file.

use gunbai_rules::stored::{Bases, Scenario, Terrain};
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::{Side, edit, write};

use super::whims::Whim;
use super::{FORD, MIKUNI, bundled, ford_with, load, reopen};

const UNRULY: &str = r#"// 1
#![enable(implicit_some)]
(format: 1.0, /* 2 */ table: (width: "96cm" /* 3 */, depth: 16), title: Some(“Takeda against Oda”), // 4
  terrain: [Wood(outline: [[1, 9], (4, "34cm"), // 5
     (5, 12), (1, 9)]), /* 6
     */ road(course: [(19, 0), /* 7 */ (19, 8), (19, 16) // 8
  ])], house_rules: ( // 9
  ), victory: [(when: Exited(Attacker, /* 10 */ South), winner: attacker)],
  defender: (edge: South, elements: [(troop: daimyo), (count: 3, troop: "gunner") /* 11 */, (troop: "gunner")],
     commands: [(name: Oda)], palisades: [ /* 12 */ ],
     reserves: [(when: EnemyWithin("8cm"), command: Oda, elements: [(troop: ronin, count: 2)])]),
  attacker: (elements: [(at: ("48cm", 12), facing: 180, troop: "daimyo"), // 13
     (troop: "ronin", id: "a7")], script: (format: 1, plan: [(order: Advance(to: (3, 4)))]))) // 14"#;

fn revised(typed: &str, change: impl FnOnce(&mut Scenario)) -> String {
    let mut scenario = load(typed);
    change(&mut scenario);
    let text = write::revise(typed.as_bytes(), &scenario);
    assert_eq!(reopen(&text), scenario, "{text}");
    text
}

#[test]
fn nothing_changed_is_nothing_rewritten() {
    for (name, text) in bundled() {
        assert_eq!(revised(&text, |_| {}), text, "{name}");
    }
}

#[test]
fn one_change_touches_one_place() {
    let ford = ford_with(&[]);
    let moved =
        revised(&ford, |it| it.armies.attacker.elements[1].place = Some(Pose::new(Point::new(9.5, 12.0), 180.0)));
    assert_eq!(moved, ford_with(&[("(11, 12)", "(9.5, 12)")]));
    let more = revised(&ford, |it| _ = edit::add(it, Side::Attacker, edit::recruit("ronin")));
    assert_eq!(more, ford_with(&[("count: 3", "count: 4")]));
    let dated = revised(&ford, |it| it.date = Some("1575".into()));
    assert_eq!(dated, ford_with(&[("    rules:", "    date: \"1575\",\n    rules:")]));
    let cleared = revised(&ford, |it| _ = it.terrain.remove(0));
    assert_eq!(cleared, ford_with(&[("        Wood(outline: [(1, 9), (4, 8.5), (5, 12), (2, 12.5)]),\n", "")]));
    let wider = revised(&ford, |it| it.table.width = 30.0);
    assert_eq!(wider, ford_with(&[("width: 24", "width: 30")]));
}

#[test]
fn a_comment_stays_with_its_feature() {
    let text = revised(MIKUNI, |it| {
        it.terrain.remove(2);
        let Terrain::Area { outline, .. } = &mut it.terrain[2] else { panic!("the shrine hill is an area") };
        outline.iter_mut().for_each(|point| *point = (*point * 10.0 + 1.0).round() / 10.0);
    });
    assert!(
        text.replace('\r', "").contains("and the woods above it.\n        Hill(outline: [\n            (22.6, 8.7),"),
        "{text}"
    );
}

#[test]
fn a_comment_in_what_is_replaced_moves_above_it() {
    let typed = ford_with(&[(
        "    first:",
        "    house_rules: (\n        // Stouter\n        modifiers: {Palisade: 2},\n    ),\n    first:",
    )]);
    let text = revised(&typed, |it| it.house_rules = Some("(break_point: (1, 2))".into()));
    assert_eq!(
        text,
        ford_with(&[("    first:", "    // Stouter\n    house_rules: (break_point: (1, 2)),\n    first:")])
    );
}

#[test]
fn real_lengths_are_measured_again_for_other_bases() {
    let text = revised(UNRULY, |it| it.base = Bases::wide(60.0));
    assert!(
        text.contains("(width: \"144cm\" /* 3 */, depth: 16)") && text.contains("(at: (12, 12), facing: 180"),
        "{text}"
    );
}

#[test]
fn the_line_ends_of_windows_are_kept() {
    let typed = ford_with(&[]).replace('\n', "\r\n");
    assert_eq!(revised(&typed, |it| it.title = "Rout".into()), typed.replace("The ford", "Rout"));
}

#[test]
fn a_file_that_cannot_be_read_still_gives_up_its_comments() {
    let text = write::revise(b"Scenario( // mine\n tilte: /* too */ [", &load(FORD));
    assert_eq!(text, format!("// mine\n/* too */\n{}", write::scenario(&load(FORD))));
}

#[test]
fn any_changes_are_merged_with_every_comment_kept() {
    for seed in 0..60 {
        let (mut whim, typed) = (Whim(seed), [UNRULY, FORD, UNRULY, UNRULY, MIKUNI][seed as usize % 5]);
        let text = revised(typed, |it| (0..=seed / 3).for_each(|_| whim.change(it)));
        assert!(!text.ends_with(&write::scenario(&reopen(&text))), "seed {seed} was written afresh\n{text}");
        let line_comments = typed.lines().filter_map(|line| Some(&line[line.find("// ")?..]));
        for comment in line_comments.map(|it| it.trim_end().to_owned()).chain((2..13).map(|it| format!("/* {it} */"))) {
            assert_eq!(
                text.matches(&comment).count(),
                typed.matches(&comment).count(),
                "{comment}, seed {seed}\n{text}"
            );
        }
    }
}
