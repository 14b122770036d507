//! Scale and troops (1.1 to 1.3).

use gunbai_rules::view::Position;

use crate::sketch;
use crate::story::Story;

/// A troop; its paces in good, rough and difficult going and on a road; its factors against foot and mounted.
type Row = (&'static str, [u16; 4], [i32; 2]);

const FIGURES: [Row; 6] = [
    ("daimyo", [250, 200, 100, 250], [3, 3]),
    ("archer", [250, 200, 100, 250], [3, 3]),
    ("swordsman", [150, 100, 50, 200], [5, 3]),
    ("spearman", [150, 100, 50, 200], [5, 3]),
    ("ronin", [200, 150, 100, 250], [5, 3]),
    ("gunner", [150, 150, 100, 200], [4, 2]),
];

const CLASSES: [Row; 10] = [
    ("Ln", [200, 150, 50, 200], [3, 3]),
    ("Si", [200, 150, 50, 200], [3, 3]),
    ("LH", [250, 200, 100, 250], [2, 2]),
    ("Pk", [150, 100, 50, 200], [3, 4]),
    ("Bw", [150, 150, 100, 200], [2, 4]),
    ("Wb", [150, 150, 100, 200], [3, 2]),
    ("Sk", [150, 150, 150, 200], [2, 2]),
    ("Hd", [100, 100, 50, 200], [2, 2]),
    ("Art", [100, 50, 0, 100], [2, 2]),
    ("Bg", [0, 0, 0, 0], [1, 1]),
];

const SCALES: [(&str, f64); 2] = [("Condensed", 100.0), ("Normal", 50.0)];

fn assert_speeds(troop: &str, paces: [u16; 4]) {
    for (scale, paces_per_bw) in SCALES {
        let mut story = Story::moving(&format!(
            "scale: {scale}; Rough 1,-2 3,9; Wood 3,-2 5,9; Road 6,-2 6,9;
             a1 {troop} 0,0 0; a2 {troop} 2,0 0; a3 {troop} 4,0 0; a4 {troop} 6,0 0"
        ));
        for (key, paces) in ["a1", "a2", "a3", "a4"].into_iter().zip(paces) {
            match paces {
                0 => story.refuses(&format!("move {key} forward 0.1"), "cannot move"),
                _ => story.assert_limit(&format!("move {key} forward"), f64::from(paces) / paces_per_bw),
            }
        }
    }
}

#[test]
fn foot_are_half_a_base_width_deep_mounted_three_quarters_and_the_train_a_whole_one() {
    let story =
        Story::new("a1 Bd 0,0 0; a2 Sk 2,0 0; a3 Ln 4,0 0; a4 Si 6,0 0; a5 LH 8,0 0; a6 Art -2,0 0; a7 Bg -4,0 0");
    let depths: Vec<f64> = story.ask(|battle| battle.pieces().iter().take(7).map(|it| it.depth).collect());
    assert_eq!(depths, [0.5, 0.5, 0.75, 0.75, 0.75, 1.0, 1.0]);
}

#[test]
fn each_scale_has_its_own_table() {
    for (field, size) in [("", (24.0, 16.0)), ("scale: Condensed", (24.0, 16.0)), ("scale: Normal", (45.0, 30.0))] {
        let table = Story::on_table(&format!("a1 ronin; d1 ronin; {field}")).ask(|battle| battle.ground().size);
        assert_eq!((table.width, table.depth), size);
    }
}

#[test]
fn five_thousandths_of_a_base_width_is_no_difference() {
    let mut story = Story::moving("a1 Bd 0,0 0");
    story.allows("move a1 forward 1.505");
    story.refuses("move a1 forward 1.506", "can move 150p");
    assert_eq!(Story::moving("a1 Bd 0,0 0; d1 Bd 0,0.005 180").fights(), ["a1 d1"]);
    assert_eq!(Story::moving("a1 Bd 0,0 0; d1 Bd 0,0.006 180").fights(), [""; 0]);
    assert_eq!(Story::moving("a1 Bd 0,0 0; d1 Bd 0,-0.005 180").fights(), ["a1 d1"]);
    assert!(sketch::problems("a1 Bd 5,5 0; d1 Bd 5,4.994 180").contains("in the way"));
}

#[test]
fn distances_run_between_nearest_points() {
    // Corner to corner, 0.3 across and 1.9774 ahead is 2 BW.
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bd 1.3,1.9774 180").shots(), ["a1 > d1"]);
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bd 1.3,1.99 180").shots(), [""; 0]);
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bg 0,3 0").shots(), ["a1 > d1"]);
}

#[test]
fn a_tie_goes_to_the_element_earlier_in_the_scenario() {
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bd -0.5,1 180; d2 Bd 0.5,1 180").shots(), ["a1 > d1"]);
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bd 0.5,1 180; d2 Bd -0.5,1 180").shots(), ["a1 > d1"]);
    assert_eq!(Story::moving("a1 Sh 0,0 0; d1 Bd 0.504,1.004 180; d2 Bd -0.5,1 180").shots(), ["a1 > d1"]);
}

#[test]
fn each_figure_is_one_element_of_its_class() {
    let sketch: String = (0..).zip(FIGURES).map(|(x, (figure, ..))| format!("a{x} {figure} {x},0 0;")).collect();
    let pieces: Vec<String> = Story::new(&sketch)
        .ask(|battle| battle.pieces().iter().take(6).map(|it| format!("{} {}", it.label, it.general)).collect());
    assert_eq!(pieces, ["Ln(F) true", "Ln(F) false", "Bd(O) false", "Bd(I) false", "Bd(F) false", "Sh(O) false"]);
}

#[test]
fn figures_and_classes_move_at_their_speeds_in_both_scales() {
    FIGURES.into_iter().chain(CLASSES).for_each(|(troop, paces, _)| assert_speeds(troop, paces));
}

#[test]
fn grade_f_adds_fifty_paces_to_each_speed_and_no_other_grade_does() {
    for (class, paces, _) in CLASSES {
        assert_speeds(&format!("{class}(F)"), paces.map(|it| if it == 0 { 0 } else { it + 50 }));
    }
    assert_speeds("Pk(S)", [150, 100, 50, 200]);
    assert_speeds("Ln(I)", [200, 150, 50, 200]);
}

#[test]
fn figures_and_classes_have_their_factors_in_close_combat() {
    for (troop, _, factors) in FIGURES.into_iter().chain(CLASSES) {
        let story = Story::moving(&format!(
            "a0 Bd 9,0 0 general; a1 {troop} 0,0 0; d1 Hd 0,0 180; a2 {troop} 3,0 0; d2 Si 3,0 180"
        ));
        assert_eq!([story.factors("a1", "d1")[0], story.factors("a2", "d2")[0]], factors, "{troop}");
    }
}

#[test]
fn artillery_has_four_when_it_shoots_or_is_shot_at() {
    assert_eq!(Story::moving("a1 Art 0,0 0; d1 Bd 0,5 180").factors("a1", "d1"), [4, 5]);
    assert_eq!(Story::moving("a1 Art 0,0 0; d1 Ln 0,5 180").factors("a1", "d1"), [4, 3]);
    assert_eq!(Story::moving("a1 Bw 0,0 0; d1 Art 0,2 180").factors("a1", "d1"), [2, 4]);
}

#[test]
fn shooters_reach_exactly_their_range_in_both_scales() {
    let ranges =
        [("gunner", 200.0), ("Sh(S)", 200.0), ("Sh(I)", 100.0), ("Bw", 200.0), ("Bw(I)", 200.0), ("Art", 800.0)];
    for (troop, paces) in ranges {
        for (scale, paces_per_bw) in SCALES {
            let shots = |y: f64| Story::moving(&format!("scale: {scale}; a1 {troop} 0,0 0; d1 Bd 0,{y} 180")).shots();
            assert_eq!(shots(paces / paces_per_bw), ["a1 > d1"], "{troop}");
            assert_eq!(shots(paces / paces_per_bw + 0.01), [""; 0], "{troop}");
        }
    }
}

#[test]
fn nobody_else_shoots_not_even_archers() {
    for troop in ["archer", "Si", "LH", "Bd", "Pk", "Wb", "Sk", "Hd", "Bg"] {
        assert_eq!(Story::moving(&format!("a1 {troop} 0,0 0; d1 Bd 0,0.5 180")).shots(), [""; 0], "{troop}");
    }
}

#[test]
fn skirmishers_and_hordes_count_as_half() {
    let story = Story::on_table("a1 Sk; a2 Hd; a3 Hd; a4 Bd; d1 Art; d2 Bg; d3 LH");
    assert_eq!((story.summary().armies.attacker.start, story.summary().armies.defender.start), (2.5, 3.0));
}

#[test]
fn of_two_daimyo_the_first_is_the_general() {
    let story = Story::moving("a1 daimyo 0,0 0; d1 Bd 0,0 180; a2 daimyo 3,0 0; d2 Bd 3,0 180");
    assert_eq!([story.factors("a1", "d1"), story.factors("a2", "d2")], [[4, 3], [3, 3]]);
}
