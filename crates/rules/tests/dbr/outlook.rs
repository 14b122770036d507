//! Looking ahead for one element.

use gunbai_rules::Author;
use gunbai_rules::table::{Outline, Point, Pose};
use gunbai_rules::view::PieceId;
use gunbai_rules::view::outlook::Outlook;

use crate::sketch::{self, Frame};

/// Of the first element in the sketch.
fn outlook(sketch: &str) -> Outlook {
    sketch::start(&sketch::scenario(sketch, Frame::TABLE), None).position().outlook(PieceId(0))
}

fn holds(outline: &[Point], x: f64, y: f64) -> bool {
    Outline::new(outline).contains(Point::new(x, y))
}

/// How far north each outline goes.
fn furthest(outlook: &Outlook) -> [f64; 3] {
    outlook.reach.each_ref().map(|it| (it.iter().map(|it| it.y).fold(0.0, f64::max) * 100.0).round() / 100.0)
}

#[test]
fn in_the_open_blades_go_150_paces_a_bound_in_any_direction() {
    let reach = outlook("a1 swordsman 12,8 37; d1 daimyo 1,15 180").reach;
    for (outline, radius) in reach.iter().zip([1.5, 3.0, 4.5]) {
        let is_true = |it: &Point| (0.96..1.01).contains(&(it.distance(Point::new(12.0, 8.0)) / radius));
        assert!(outline.len() > 20 && outline.iter().all(is_true), "{radius}: {outline:?}");
    }
}

#[test]
fn the_worst_going_touched_limits_the_whole_move() {
    let ahead = |terrain: &str| furthest(&outlook(&format!("a1 swordsman 12,2 0; d1 daimyo 1,15 180; {terrain}")));
    // To the edge of the wood, and then 50 paces a bound.
    assert_eq!(ahead("Wood 0,3 24,9"), [3.0, 3.5, 4.0]);
    assert_eq!(ahead("Paddy 0,2.5 24,9"), [3.0, 4.0, 5.0]);
    assert_eq!(ahead("River 0,3.25 24,3.25"), [3.0, 3.5, 4.0]);
    assert_eq!(ahead("Wood 0,3 24,12; Road 12,0 12,16"), [4.0, 6.0, 8.0]);
    // Its 50 paces take the whole base over.
    assert_eq!(ahead("Fence 0,3 24,3"), [3.0, 3.5, 5.0]);
}

#[test]
fn horse_go_round_a_fence() {
    let reach = outlook("a1 daimyo 12,4 0; d1 daimyo 1,15 180; Fence 0,5 13,5").reach;
    assert!(holds(&reach[0], 12.0, 4.9) && !holds(&reach[0], 12.0, 5.9));
    assert!(holds(&reach[1], 12.0, 6.0) && !holds(&reach[2], 7.0, 6.0) && holds(&reach[2], 7.0, 4.0));
}

#[test]
fn wherever_the_rules_let_it_go_is_within_its_reach_and_no_further() {
    let sketch = "a1 ronin 12,6 20; d1 daimyo 1,15 180; Wood 13,7 15,6 16,9; Paddy 8,5 10.7,8; River 9,4 16,5";
    let scenario = sketch::scenario(sketch, Frame::TABLE);
    let mut game = sketch::start(&scenario, None);
    let reach = Outline::new(&game.position().outlook(PieceId(0)).reach[0]);
    game.submit("roll 6", Author::Person).unwrap();
    let battle = crate::story::battle(game.position());
    for (bearing, tenths) in (0..360).step_by(15).flat_map(|bearing| (2..24).map(move |tenths| (bearing, tenths))) {
        let to = Pose::new(Point::new(12.0, 6.0), f64::from(bearing)).advanced(f64::from(tenths) / 10.0).at;
        let order =
            gunbai_rules::Game::parse(battle, &format!("move a1 to {:.4},{:.4} facing 20", to.x, to.y)).unwrap();
        let legal = battle.judge(&order).is_ok();
        assert!(!legal || reach.contains(to) || reach.distance_to_edge(to) < 0.2, "{to} is legal");
        assert!(tenths <= 20 || !reach.contains(to), "{to} is more than 200 paces off");
    }
}

#[test]
fn a_wood_hides_what_is_behind_it_and_shot_hit_what_is_ahead() {
    let seen = outlook("a1 gunner 12,4 0; d1 ronin 12,5.5 180; d2 ronin 20,4 270; d3 ronin 4,4 90; Wood 6,1 9,8");
    assert_eq!((seen.sees, seen.shoots), (vec![PieceId(1), PieceId(2)], vec![PieceId(1)]));
    // Into the wood's fringe of 50 paces, and no further.
    assert!(holds(&seen.sight, 23.9, 4.0) && holds(&seen.sight, 8.6, 4.0) && !holds(&seen.sight, 8.4, 4.0));
}

#[test]
fn in_mist_it_sees_200_paces() {
    let seen = outlook("a1 gunner 12,4 0; d1 ronin 12,6.5 180; weather: Mist");
    assert!(seen.sees.is_empty() && holds(&seen.sight, 12.0, 5.9) && !holds(&seen.sight, 12.0, 6.1));
}

#[test]
fn two_that_close_meet_when_their_moves_add_up() {
    let meeting = |sketch: &str| outlook(sketch).first_contact;
    // 4.5 BW at 1.5 a bound.
    assert_eq!(meeting("a1 swordsman 12,4 0; d1 swordsman 12,8.5 180"), Some(3));
    // Of 9 BW, a march covers 3.
    assert_eq!(meeting("a1 swordsman 12,4 0; d1 swordsman 12,13 180"), Some(5));
    assert_eq!(meeting("a1 swordsman 12,4 0; d1 daimyo 12,6 180; first: Defender"), Some(1));
    assert_eq!(meeting("a1 swordsman 12,4 0; d1 swordsman 12,13 180; bound_limit: 4"), None);
    assert_eq!(meeting("a1 swordsman 12,4 0; d1 swordsman"), None);
}

#[test]
fn a_piece_that_is_nowhere_has_no_outlook_and_a_muddle_has_some() {
    assert_eq!(outlook("a1 swordsman; d1 swordsman 12,13 180"), Outlook::default());
    for (x, y, on_table) in [(-5.0, 99.0, false), (12.0, 13.2, true), (0.0, 0.0, true), (12.0, 13.0, true)] {
        let mut scenario = sketch::scenario("a1 gunner 1,4 0; d1 swordsman 12,13 180", Frame::TABLE);
        scenario.armies.attacker.elements[0].place = Some(Pose::new(Point::new(x, y), 10.0));
        let game = sketch::start(&scenario, None);
        assert_eq!(game.position().outlook(PieceId(0)).first_contact.is_some(), on_table, "{x},{y}");
        assert_eq!(game.position().outlook(PieceId(9)), Outlook::default());
    }
}
