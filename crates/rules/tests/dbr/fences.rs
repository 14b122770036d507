//! Fences (10.5): the rules of palisades (2.3), at any length.

use crate::sketch;
use crate::story::Story;

const FENCE: &str = "Fence -5,0 5.4,0";

#[test]
fn foot_defend_it_anywhere_along_its_length() {
    for x in [-4.5, 0.0, 0.3, 5.1] {
        let story = Story::moving(&format!("{FENCE}; a1 archer {x},-1 0; d1 gunner {x},0 180")).then("charge a1 d1");
        // 3 - 2 for horse against a palisade; 2 + 1 for defending it.
        assert_eq!(story.factors("a1", "d1"), [1, 3]);
    }
}

#[test]
fn less_than_half_a_front_at_its_end_is_not_defending_it() {
    let factors =
        |x| Story::moving(&format!("{FENCE}; a1 swordsman {x},0 0; d1 swordsman {x},0 180")).factors("a1", "d1");
    assert_eq!([factors(5.4), factors(5.45)], [[5, 6], [5, 5]]);
}

#[test]
fn mounted_cannot_cross_it_but_can_pass_its_end() {
    let story = |x| Story::moving(&format!("{FENCE}; a1 archer {x},-1 0"));
    story(0.0).refuses("move a1 forward 2", "cannot cross");
    story(5.85).refuses("move a1 forward 2", "cannot cross");
    story(5.9).allows("move a1 forward 2");
}

#[test]
fn foot_cross_it_at_their_speed_for_difficult_going() {
    Story::moving(&format!("{FENCE}; a1 swordsman 0.3,-0.2 0")).assert_limit("move a1 forward", 0.5);
}

#[test]
fn it_is_listed_in_stretches_and_takes_none_of_the_ashigarus_palisades() {
    let mut story = Story::on_table("Fence 2,12 6.5,12 6.5,14; a1 ronin 5,2 0; d1 gunner");
    assert_eq!(
        story.ask(|it| it.palisades().iter().map(|it| it.length()).collect::<Vec<_>>()),
        [1.0, 1.0, 1.0, 1.0, 0.5, 1.0, 1.0]
    );
    assert_eq!(story.summary().palisades_left, 1);
    story.refuses("palisade at 4,12", "a palisade is in the way");
    story.refuses("lift 1", "has placed");
    story.orders("palisade at 12,12; palisade 1 at 13,12; lift 1");
    assert_eq!(story.ask(|it| it.palisades().len()), 7);
}

#[test]
fn horse_cannot_start_astride_it() {
    assert!(
        sketch::problems("Fence 2,4 9,4; a1 archer 5,4.3 0; d1 ronin 5,14 180").contains("a palisade is in the way")
    );
}
