//! Cheap tricks, each a script. They fight as well as `samurai` does once they are attacked, and none may beat it.
//!
//! `GUNBAI_BATTLES=400 cargo test -p gunbai-bots tricks -- --nocapture` gives the manual's figures.

use gunbai_bots::{interval, simulate};
use gunbai_rules::stored::{Cover, Scenario, Script, Seat, Stance, Terrain};
use gunbai_rules::table::Point;
use gunbai_rules::{BySide, Side, read};

use crate::staging::bundled;

/// A trick's places are those for the defender, in the south.
fn turned_about(scenario: &Scenario, side: Side, place: Point) -> Point {
    if side == Side::Defender { place } else { scenario.table.far_corner() - place }
}

fn check(name: &str, script: &str, wood: &[(f64, f64)]) {
    let battles = std::env::var("GUNBAI_BATTLES").map_or(200, |it| it.parse().expect("a count of battles"));
    let score = |side: Side| {
        let (mut scenario, mut script) = (bundled("even-10"), read::script(script.as_bytes()).expect("a script"));
        let outline: Vec<Point> = wood.iter().map(|&at| turned_about(&scenario, side, at.into())).collect();
        scenario.terrain.extend((!wood.is_empty()).then_some(Terrain::Area { cover: Cover::Wood, outline }));
        for line in &mut script.plan {
            if let Stance::Advance(to) = &mut line.order {
                *to = turned_about(&scenario, side, *to);
            }
        }
        let seat = |script: Option<Script>| Seat::Bot { name: "samurai".into(), script };
        let seats = BySide::new(|it| seat((it == side).then(|| script.clone())));
        let tally = simulate(&scenario, &seats, battles / 2, 1600, None, &|| ()).expect("a batch");
        println!("{name}, as the {side}: {} wins and {} draws of {}", tally.wins[side], tally.draws, tally.games);
        tally.wins[side] as f64 + tally.draws as f64 / 2.0
    };
    let score = score(Side::Attacker) + score(Side::Defender);
    println!("{name} scores {score} of {battles}: {:.3?}", interval(score, battles));
    assert!(score <= battles as f64 / 2.0, "{name} scores {score} of {battles}");
}

#[test]
fn sitting_in_a_corner_does_not_pay() {
    check("the corner", include_str!("tricks/corner.ron"), &[]);
}

#[test]
fn hiding_in_a_wood_does_not_pay() {
    check("the wood", include_str!("tricks/wood.ron"), &[(1.5, 0.1), (22.5, 0.1), (22.5, 5.3), (1.5, 5.3)]);
}

#[test]
fn one_flanking_horseman_does_not_pay() {
    check("the horseman", include_str!("tricks/horseman.ron"), &[]);
}

#[test]
fn baiting_with_the_general_does_not_pay() {
    check("the bait", include_str!("tricks/bait.ron"), &[]);
}
