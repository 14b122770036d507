//! Orders as text.

use gunbai_rules::{Author, Game};
use proptest::prelude::*;

use crate::sketch;
use crate::skirmish::{Skirmish, cases};
use crate::story::Story;

fn story() -> Story {
    Story::on_table("a1 Bd 5,5 0; a2 Bd 6,5 0; d1 Bd 5,12 180").then("roll 6")
}

fn rewritten(story: &Story, order: &str) -> String {
    story.ask(|battle| battle.notate(&battle.parse(order).unwrap_or_else(|refusal| panic!("{order}: {refusal}"))))
}

#[test]
fn every_order_is_written_as_it_is_read() {
    let orders = "place a1 at 6,12 facing 180; place a1 at 6,2 facing 0 a2 at 7,2 facing 0; palisade at 12,5 facing 0
        ; palisade 2 at 12,5 facing 0; lift 1; move a1,a2 forward 1.5; move a1,a2 wheel left 30 forward 0.5
        ; move a1 to 6.4,7.2 facing 90; move a1 to 5,6 facing 0 to 6,7 facing 90; move a1 back 1.5
        ; move a1,a2 slide right 0.25; move a1 road 2; charge a1 d1 front; charge a1 d1 left; charge a1 d1 right
        ; charge a1 d1 rear; evacuate a1; banzai; call-off; end; fight a1; roll 4; roll 5 2";
    for order in orders.split(';').map(str::trim) {
        assert_eq!(rewritten(&story(), order), order);
    }
}

#[test]
fn a_distance_may_have_a_unit() {
    for (typed, meant) in [("150p", 1.5), ("60mm", 1.5), ("2in", 1.27), ("6CM", 1.5), ("1.5bw", 1.5)] {
        let written = rewritten(&story(), &format!("move a1 forward {typed}"));
        assert!((written.rsplit(' ').next().unwrap().parse::<f64>().unwrap() - meant).abs() < 1e-9, "{written}");
    }
    let normal = Story::on_table("a1 Bd; d1 Bd; scale: Normal");
    assert_eq!(rewritten(&normal, "move a1 forward 150p"), "move a1 forward 3");
}

#[test]
fn letter_case_spacing_comments_and_a_missing_facing_make_no_difference() {
    assert_eq!(rewritten(&story(), "  MOVE A1, a2\tForward 1.50 # on!"), "move a1,a2 forward 1.5");
    assert_eq!(rewritten(&story(), "move a1 to 5, 6"), "move a1 to 5,6 facing 0");
    assert_eq!(rewritten(&story(), "move a1 to 5,6 facing -90"), "move a1 to 5,6 facing 270");
}

#[test]
fn a_mistyped_order_is_refused_with_its_cure() {
    let mut story = story();
    for (order, words) in [
        ("mvoe a1 forward 1", "did you mean `move`"),
        ("move a1 forwrad 1", "did you mean `forward`"),
        ("move zzz forward 1", "`state` lists them"),
        ("move a1 forward", "stops short"),
        ("move a1 forward -1", "a distance such as"),
        ("move a1 forward NaN", "a distance such as"),
        ("move a1 forward 1e999", "a distance such as"),
        ("move a1 forward 0", "goes nowhere"),
        ("move a1 wheel left 181", "0 to 180"),
        ("move a1 to 5,6 facing inf", "a bearing"),
        ("roll 7", "1 to 6"),
        ("end now", "left over"),
        ("", "stops short"),
    ] {
        story.refuses(order, words);
    }
    story.refuses(&format!("move a1{}", " forward 0.01".repeat(17)), "at most 16 legs");
}

#[test]
fn an_id_cannot_be_a_word_of_the_move_order() {
    let text = sketch::ron("a1 Bd; d1 Bd", sketch::Frame::TABLE).replace("\"a1\"", "\"Back\"");
    assert!(gunbai_rules::read::scenario(text.as_bytes()).unwrap_err().to_string().contains("choose another id"));
}

fn junk() -> impl Strategy<Value = String> {
    let verbs = "place palisade lift move move move charge evacuate fight roll";
    let words = "a0 a1 a2 a3 d0 d9 , at to facing forward back wheel slide road left right rear # 0 1 6 0.005 180 \
        -3 999 1e5 1e-320 65535 nan 150p 2\" 30° 関ヶ原 \u{0}";
    let one_of = |all: &'static str| prop::sample::select(all.split(' ').collect::<Vec<_>>());
    (one_of(verbs), prop::collection::vec(one_of(words), 0..7))
        .prop_map(|(verb, rest)| format!("{verb} {}", rest.join(" ")))
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn whatever_parses_reads_back_the_same(seed: u64) {
        let mut skirmish = Skirmish::new(seed, None);
        while !skirmish.is_over() {
            let typed = skirmish.any_order();
            let order = skirmish.battle().parse(&typed)?;
            prop_assert_eq!(skirmish.battle().parse(&skirmish.battle().notate(&order)), Ok(order));
            skirmish.step();
        }
    }

    #[test]
    fn junk_is_refused_or_played_and_never_panics(seed: u64, lines in prop::collection::vec(junk(), 300)) {
        for mut skirmish in [Skirmish::new(seed, None), Skirmish::deploying(seed)] {
            for line in ["roll 6"].into_iter().chain(lines.iter().map(String::as_str)) {
                let steps = skirmish.game.steps();
                let accepted = skirmish.game.submit(line, Author::Person).is_ok();
                prop_assert_eq!(skirmish.game.steps(), steps + usize::from(accepted));
                prop_assert_eq!(skirmish.game.position().breaches(), [""; 0], "{}", line);
            }
        }
    }
}
