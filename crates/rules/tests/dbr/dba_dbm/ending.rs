//! When an army is beaten.

use gunbai_rules::Side::{self, Attacker, Defender};

use super::{DBA, DBM};
use crate::story::Story;

/// Armies of pikes, with a pair face to face for each letter of `fights`, in which the (a)ttacker or the (d)efender
/// loses an element. A capital letter is the loss of a general, who has bows so that he can be doubled.
fn fought(rules: &str, size: usize, opening: &str, fights: &str) -> Story {
    let pair = |n: usize| match fights.chars().nth(n) {
        Some(loser) => {
            let [a, d] = ['A', 'D'].map(|it| if it == loser { ["Bw", "general"] } else { ["Pk", ""] });
            format!("a{n} {1} {0},8 0 {2}; d{n} {3} {0},8 180 {4};", 1 + 2 * n, a[0], a[1], d[0], d[1])
        }
        None => format!("a{n} Pk {0},1 0; d{n} Pk {0},15 180;", 1 + n),
    };
    let story = Story::on_table(&format!("{rules}; {}", (0..size).map(pair).collect::<String>())).then(opening);
    let throws = fights.chars().map(|loser| if loser.eq_ignore_ascii_case(&'d') { "roll 6 1" } else { "roll 1 6" });
    throws.fold(story.then("end"), Story::then)
}

/// It is never a draw.
fn winner(rules: &str, size: usize, fights: &str) -> Option<Side> {
    fought(rules, size, "roll 6", fights).outcome().map(|it| it.winner.expect("a winner"))
}

#[test]
fn in_dba_four_losses_beat_an_army_of_any_size() {
    for size in [6, 12, 20] {
        assert_eq!([winner(DBA, size, "ddd"), winner(DBA, size, "dddd")], [None, Some(Attacker)], "{size}");
    }
}

#[test]
fn in_dba_it_must_have_lost_more_than_the_enemy() {
    assert_eq!(winner(DBA, 12, "ddddaaa"), Some(Attacker));
    assert_eq!(winner(DBA, 12, "ddddaaaa"), None);
    assert_eq!(winner(DBA, 12, "ddddaaaaa"), Some(Defender));
    assert_eq!(fought(DBA, 12, "roll 6", "ddddaaaa").summary().armies.defender.break_point, 5.0);
}

#[test]
fn in_dba_the_generals_loss_beats_an_army_that_is_behind() {
    assert_eq!(winner(DBA, 12, "D"), Some(Attacker));
    assert_eq!(winner(DBA, 12, "Da"), None);
    assert_eq!(winner(DBA, 12, "Daa"), None);
    assert_eq!(winner(DBA, 12, "Dad"), Some(Attacker));
    assert_eq!(winner(DBA, 12, "DA"), None);
}

#[test]
fn in_dba_banzai_raises_the_four_to_half_and_does_not_save_a_general() {
    let beaten = |size, fights| fought(DBA, size, "roll 6; banzai", fights).outcome().is_some();
    assert_eq!([beaten(12, "aaaaa"), beaten(12, "aaaaaa"), beaten(12, "A")], [false, true, true]);
    assert_eq!([beaten(6, "aaa"), beaten(6, "aaaa")], [false, true]);
    fought(DBA, 12, "roll 6", "ddddaaaa").then("roll 6").refuses("banzai", "too many");
    fought(DBA, 6, "roll 6", "ddd").then("roll 6").allows("banzai");
}

#[test]
fn in_dbm_a_third_beats_an_army_and_the_general_is_one_more_element() {
    assert_eq!(fought(DBM, 20, "roll 6", "dddddD").summary().armies.defender.lost, 6.0);
    assert_eq!([winner(DBM, 20, "dddddD"), winner(DBM, 20, "ddddddd")], [None, Some(Attacker)]);
    assert_eq!(fought(DBM, 12, "roll 6", "ddddaaaa").outcome().map(|it| it.winner), Some(None));
}

#[test]
fn psiloi_and_hordes_count_as_half_only_in_dbm() {
    let start =
        |rules| Story::on_table(&format!("{rules}; a1 Ps; a2 Hd; a3 Bd; d1 Bd")).summary().armies.attacker.start;
    assert_eq!([DBA, DBM].map(start), [3.0, 2.0]);
}

#[test]
fn a_house_rule_replaces_either_way_of_breaking() {
    let (third, two) = ("rules: Dba; house_rules: (break_point: (1, 3))", "rules: Dbm; house_rules: (break_count: 2)");
    assert_eq!([winner(third, 20, "dddddD"), winner(third, 20, "ddddddd")], [None, Some(Attacker)]);
    assert_eq!([winner(two, 20, "d"), winner(two, 20, "dd")], [None, Some(Attacker)]);
}
