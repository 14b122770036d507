//! Scale, figures and classes, and what is refused.

use gunbai_rules::view::{Figure, Position};
use gunbai_rules::{Side, registry};

use super::{BOTH, DBA, DBM};
use crate::sketch::{self, Frame, problems};
use crate::story::Story;

const FIGURES: &str = "a1 daimyo; a2 archer; a3 swordsman; a4 ronin; a5 spearman; a6 gunner; d1 Bd";

fn labels(sketch: &str) -> Vec<String> {
    Story::on_table(sketch).ask(|it| it.pieces().into_iter().take(6).map(|it| it.label).collect())
}

#[test]
fn a_base_width_is_160_paces_in_dba_and_80_in_dbm_at_either_scale() {
    for ((rules, paces), scale) in BOTH.into_iter().flat_map(|it| [(it, "Condensed"), (it, "Normal")]) {
        assert_eq!(Story::on_table(&format!("{rules}; scale: {scale}; a1 Bd; d1 Bd")).summary().paces_per_bw, paces);
    }
}

#[test]
fn each_figure_has_its_class_and_keeps_its_look() {
    assert_eq!(labels(&format!("{DBA}; {FIGURES}")), ["Cv", "Cv", "Bd", "Bd", "Sp", "Bw"]);
    assert_eq!(labels(&format!("{DBM}; {FIGURES}")), ["Kn(F)", "Kn(F)", "Bd(O)", "Bd(F)", "Bd(I)", "Bw(O)"]);
    for (rules, _) in BOTH {
        use Figure::*;
        let pieces = Story::on_table(&format!("{rules}; {FIGURES}")).ask(|it| it.pieces());
        let looks: Vec<Figure> = pieces.iter().take(6).map(|it| it.figure).collect();
        assert_eq!(looks, [Daimyo, HorseArcher, Swordsman, Ronin, Spearman, Gunner]);
        assert!(pieces[0].general && !pieces[1].general);
    }
}

#[test]
fn daimyo_and_archers_land_as_blades() {
    assert_eq!(labels(&format!("{DBA}; landing; {FIGURES}"))[..2], ["Bd", "Bd"]);
    assert_eq!(labels(&format!("{DBM}; landing; {FIGURES}"))[..2], ["Bd(O)", "Bd(O)"]);
}

#[test]
fn spearmen_and_gunners_bring_palisades() {
    for (rules, _) in BOTH {
        let story = Story::on_table(&format!("{rules}; a1 Bd; d1 spearman; d2 gunner; d3 swordsman; d4 archer"));
        assert_eq!(story.summary().palisades_left, 2);
    }
}

#[test]
fn a_troop_of_another_system_is_refused_with_what_to_change() {
    for (sketch, cause, cure) in [
        ("rules: Dba; a1 Sh", "DBA has no Shot", "use `Bw`"),
        ("rules: Dbm; a1 Ln(F)", "DBM has no Lancers", "use `Kn(F)`"),
        ("rules: Dba; a1 Bd(S)", "DBA has no grades", "use `Bd`"),
        ("rules: Dba; a1 Bd(I)", "DBA has no grades", "use `Sp`"),
        ("a1 Ps(S)", "DBR has no Psiloi", "use `Sk(S)`"),
        ("a1 Ax", "DBR has no Auxilia", "use one of Ln, Si, LH, Bd"),
    ] {
        let told = problems(&format!("{sketch}; d1 Bd"));
        assert!(told.contains(cause) && told.contains(cure), "{told}");
    }
}

#[test]
fn a_menu_offers_only_the_systems_own_troops() {
    let words = |rules| {
        let scenario = sketch::scenario(&format!("{rules}; a1 Bd; d1 Bd"), Frame::TABLE);
        registry::troops(&scenario, Side::Attacker).into_iter().skip(6).map(|it| it.word).collect::<Vec<_>>()
    };
    assert_eq!(words(DBA).join(" "), "Kn Cv LH Bd Sp Pk Bw Ax Wb Ps Hd Art Bg");
    assert_eq!((words(DBM).len(), words("rules: Dbr").len()), (13 * 4, 12 * 4));
}

#[test]
fn house_rules_change_the_systems_own_numbers() {
    let house = "house_rules: (classes: {Sp: (v_foot: 6)}, modifiers: {BadGoing: -1})";
    let story = Story::moving(&format!("{DBA}; {house}; a1 Sp 0,0 0; d1 Bd 0,0 180; Wood -3,-3 3,3"));
    assert_eq!(story.factors("a1", "d1"), [6 - 1, 5 - 1]);
    let marching = format!("{DBA}; house_rules: (distances: {{March: Paces(400)}}); a1 Bd 0,0 0; d1 Bd 0,20 180");
    Story::moving(&marching).then("move a1 forward 1; move a1 forward 1").assert_at("a1", 0.0, 2.0, 0.0);
}

#[test]
fn house_rules_for_another_system_are_refused() {
    for (rules, house, cause) in [
        (DBA, "classes: {Sh: (range: 300)}", "DBA has no class `Sh`"),
        (DBM, "classes: {Bd: (beaten: [([By([Ln])], Destroyed)])}", "DBM has no class `Ln`"),
        ("rules: Dbr", "classes: {Bd: (passes: [Ps])}", "DBR has no class `Ps`"),
        (DBA, "modifiers: {Superior: 2}", "DBA has no modifier `Superior`"),
        (DBA, "break_count: 0", "from 1 to 255"),
        (DBA, "break_count: 5, break_point: (1, 2)", "only one of them"),
    ] {
        let told = problems(&format!("{rules}; house_rules: ({house}); a1 Bd; d1 Bd"));
        assert!(told.contains(cause), "{told}");
    }
}
