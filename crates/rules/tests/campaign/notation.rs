//! Orders as text. Every order of every story is also written and read back.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::story::{ARMY_ATTACKS, Story};

const WORDS: &str = "plan levy hire march with regroup move attack from army fight result attacker nightfall-pressing \
    evacuated banzai shelter lose usual all none a1 d2 a999 daimyo 255gunner 256archer ronin, , owari mino takeda 0 1 255 \
    -1 99999999999 roll lots sword end ō 尾張 İ";

#[test]
fn every_order_is_written_as_it_is_read() {
    let orders = "reinforce owari; muster owari; spy takeda; plan swords 1 build 2 levy 3 ronin 4 ninja 5; sword 1; \
        build owari; levy gunner owari; levy archer owari army; hire 2 owari; hire 2 owari army; march owari mino; \
        march owari mino with daimyo,2gunner; regroup owari daimyo; move owari mino 2spearman; attack mino from owari; \
        attack mino from mino army; fight owari; fight owari army; reduce mino; betray mino; assassinate takeda kai; pass; \
        rest; shelter none; dice; table; either; press; press-on; call-off; lose usual; lose spearman army gunner; \
        retreat mino; dissolve mino; disband 2spearman; promote gunner; end; roll 3 12; lots 2 0 1";
    let game = Story::new("").game;
    orders.split("; ").for_each(|text| assert_eq!(game.notate(&game.parse(text).unwrap()), text));
}

#[test]
fn case_spaces_plurals_and_kanji_make_no_difference() {
    let game = Story::new("").game;
    assert_eq!(game.parse("  MOVE 尾張 Mino 2Spearmen , gunner "), game.parse("move owari mino gunner,2spearman"));
}

#[test]
fn a_slip_is_told_with_its_cure() {
    let story = Story::new("");
    story.refuses("mrach owari mino", "did you mean `march`");
    story.refuses("march owari", "written like `march owari mino");
    story.refuses("march owary mino", "did you mean `owari`");
    story.refuses("move owari mino speerman", "did you mean `spearman`");
    story.refuses("spy hojo", "use Oda, Takeda, Uesugi");
    story.refuses("plan levy", "write `levy 1`");
    story.refuses("plan levy 1 levy 2", "named twice");
    story.refuses("build owari", "Oda is to move its armies");
    story.refuses("march kai mino", "no army in Kai");
}

#[test]
fn no_text_panics() {
    let start = Story::new("owari oda daimyo,gunner gunner; mino takeda daimyo spearman; castle mino");
    let stories = [start.then(ARMY_ATTACKS), start.then(ARMY_ATTACKS).then("shelter none; table"), start];
    let words = prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..8);
    let config = Config { cases: 600, rng_seed: RngSeed::Fixed(1575), failure_persistence: None, ..Config::default() };
    proptest!(config, |(start in "(result 1 defender )?", text in prop_oneof![words.prop_map(|it| it.join(" ")), "\\PC*"])| {
        for game in stories.iter().map(|it| &it.game) {
            if let Err(refusal) = game.parse(&format!("{start}{text}")).and_then(|it| game.after(&it)) {
                assert!(refusal.0.contains("; "), "{refusal}");
            }
        }
    });
}
