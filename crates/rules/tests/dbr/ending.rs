//! Declarations (3.2) and the end of a battle (8).

use gunbai_rules::Side::{self, Attacker, Defender};
use gunbai_rules::stored::Ending;
use gunbai_rules::view::Status;

use crate::story::Story;

const KILL: &str = "roll 6 1";
const DIE: &str = "roll 1 6";
const TIE: &str = "roll 3 3";

/// Armies of pikes of this size, with the first few of each face to face. A 6 against a 1 doubles.
fn armies(size: usize, fighting: usize, sketch: &str) -> Story {
    let pair = |n: usize| match n {
        _ if n < fighting => format!("a{n} Pk {0},8 0; d{n} Pk {0},8 180;", 1 + 2 * n),
        _ => format!("a{n} Pk {0},1 0; d{n} Pk {0},15 180;", 1 + n),
    };
    Story::on_table(&format!("{} {sketch}", (0..size).map(pair).collect::<String>())).then("roll 6")
}

fn rolls(story: Story, rolls: &[(&str, usize)]) -> Story {
    rolls.iter().flat_map(|&(roll, times)| [roll].repeat(times)).fold(story.then("end"), Story::then)
}

fn result(story: &Story) -> Option<(Option<Side>, Ending)> {
    story.outcome().map(|it| (it.winner, it.ending))
}

#[test]
fn losing_a_third_makes_an_army_beaten() {
    for (size, third) in [(10, 4), (12, 4), (20, 7), (3, 1)] {
        assert_eq!(result(&rolls(armies(size, third, ""), &[(KILL, third - 1), (TIE, 1)])), None);
        let beaten = rolls(armies(size, third, ""), &[(KILL, third)]);
        assert_eq!(result(&beaten), Some((Some(Attacker), Ending::Beaten)), "{third} of {size}");
    }
    assert_eq!(result(&rolls(armies(6, 2, ""), &[(DIE, 2)])), Some((Some(Defender), Ending::Beaten)));
}

#[test]
fn it_is_tested_at_the_end_of_the_bound_and_both_together_is_a_draw() {
    let story = rolls(armies(3, 2, ""), &[(KILL, 1)]);
    assert_eq!(result(&story), None);
    let mut story = story.then(DIE);
    assert_eq!(result(&story), Some((None, Ending::Beaten)));
    story.refuses("roll 3", "the battle is over");
}

#[test]
fn half_elements_count_as_half_among_the_losses() {
    let sketch = "a1 Bd 2,8 0; d1 Hd 2,8 180; a2 Bd 5,8 0; d2 Hd 5,8 180; d3 Bd 9,15 180; d4 Bd 11,15 180";
    let fought = |second| result(&Story::on_table(sketch).then(&format!("roll 1; end; {KILL}; {second}")));
    assert_eq!(fought("roll 1 4"), None);
    assert_eq!(fought(KILL), Some((Some(Attacker), Ending::Beaten)));
}

#[test]
fn losing_the_general_does_not_end_the_battle() {
    let story = Story::moving("a1 Pk 0,0 0; d1 daimyo 0,0 180").then("end; roll 6 1");
    assert_eq!((story.status("d1"), result(&story)), (Status::Destroyed, None));
}

#[test]
fn banzai_raises_the_declaring_armys_break_point_to_a_half_and_leaves_the_enemys() {
    let story = armies(10, 5, "").then("banzai");
    assert_eq!((story.summary().armies.attacker.break_point, story.summary().armies.defender.break_point), (5.0, 4.0));
    assert_eq!(result(&rolls(story, &[(DIE, 4), (TIE, 1)])), None);
    let won = rolls(armies(10, 4, "").then("banzai"), &[(KILL, 4)]);
    assert_eq!((result(&won), won.status("d9")), (Some((Some(Attacker), Ending::Beaten)), Status::OnTable));
}

#[test]
fn a_beaten_banzai_army_is_wholly_destroyed_and_its_losses_are_counted_first() {
    let story = rolls(armies(10, 5, "").then("banzai"), &[(DIE, 5)]);
    assert_eq!((result(&story), story.status("a9")), (Some((Some(Defender), Ending::Beaten)), Status::Destroyed));
    assert_eq!(story.outcome().unwrap().losses.attacker, 5);
}

#[test]
fn either_side_declares_banzai_once_and_can_never_call_off() {
    let mut story = armies(6, 0, "").then("banzai");
    story.refuses("banzai", "no going back");
    story.orders("end; roll 2; banzai; end; roll 2");
    story.refuses("call-off", "no going back");
    assert_eq!(story.summary().armies.defender.break_point, 3.0);
}

#[test]
fn banzai_can_be_declared_until_losses_reach_a_third() {
    rolls(armies(10, 3, ""), &[(KILL, 3)]).then("roll 1").allows("banzai");
    assert!(rolls(armies(10, 4, ""), &[(KILL, 4)]).outcome().is_some(), "and then the battle is over");
}

#[test]
fn a_declaration_comes_after_the_die_and_before_any_move() {
    for declaration in ["banzai", "call-off"] {
        let mut story = Story::new("a1 Bd 0,0 0");
        story.refuses(declaration, "PIPs first");
        story.orders("roll 4; move a1 forward 1");
        story.refuses(declaration, "before any move");
        story.orders(&format!("end; roll 1; end; roll 1; {declaration}"));
    }
}

#[test]
fn if_the_attacker_calls_off_the_defender_wins() {
    let story = armies(6, 2, "").then("call-off");
    assert_eq!((result(&story), story.status("a0")), (Some((Some(Defender), Ending::CalledOff)), Status::OnTable));
    armies(6, 0, "").then("end; roll 3").refuses("call-off", "only the attacker");
}

#[test]
fn night_falls_after_forty_eight_bounds_or_the_scenarios_limit() {
    for (limit, bounds) in [("", 48), ("bound_limit: 3", 3)] {
        let mut story = armies(3, 0, limit);
        (1..bounds).for_each(|_| story.orders("end; roll 2"));
        assert_eq!((story.summary().bound, result(&story)), (bounds, None));
        assert_eq!(result(&story.then("end")), Some((None, Ending::Nightfall)));
    }
}

#[test]
fn an_army_beaten_in_the_last_bound_has_lost() {
    assert_eq!(result(&rolls(armies(3, 1, "bound_limit: 1"), &[(KILL, 1)])), Some((Some(Attacker), Ending::Beaten)));
}

#[test]
fn a_defender_that_declares_banzai_holds_out_to_five_of_nine_and_is_then_wholly_destroyed() {
    let story = armies(9, 5, "first: Defender").then("banzai");
    let story = rolls(story, &[(DIE, 4), (TIE, 1)]).then("roll 1");
    assert_eq!(result(&story), None);
    let story = rolls(story, &[(KILL, 1)]);
    assert_eq!((result(&story), story.status("d8")), (Some((Some(Attacker), Ending::Beaten)), Status::Destroyed));
}
