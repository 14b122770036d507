use std::any::Any;

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::honour::skirmish::{Attack, Battle, Order, Task};
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::view::{PieceId, Position};
use gunbai_rules::{Author, BySide, Game, Side, Terms, Turn, read, registry};

use super::lie::Lie;
use super::sketch::Sketch;
use super::{Drill, Rival, TRAINED, practise, suits};

const HEROES: [&str; 2] = ["(troop: hero, at: (9, 6))", "(troop: hero, at: (9, 8))"];

/// The attacker is in the south, and has drawn a samurai's token.
fn clash(fields: &str, [attacker, defender]: [&str; 2]) -> Battle {
    let armies = format!("attacker: (edge: South, elements: [{attacker}]), defender: (elements: [{defender}])");
    let text = format!("(format: 1, rules: TestOfHonour, {fields} {armies})");
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: true };
    let mut game = registry::start(&read::draft(text.as_bytes()).expect("a draft").0, terms).expect("it starts");
    game.submit("roll samurai", Author::Person).expect("a token");
    (game.position() as &dyn Any).downcast_ref::<Battle>().expect("a skirmish").clone()
}

#[test]
fn it_is_trusted_only_with_what_it_has_practised() {
    assert!(suits(&clash("", HEROES)));
    assert!(!suits(&clash("bound_limit: 6,", HEROES)));
    assert!(!suits(&clash("table: (width: 24, depth: 18),", HEROES)));
    assert!(!suits(&clash("", [HEROES[0], "(troop: samurai, at: (9, 8))"])));
    assert!(!suits(&clash("", [HEROES[0], &format!("{}, (troop: hero, at: (2, 16))", HEROES[1])])));
    assert!(!suits(&clash("house_rules: (numbers: {Fates: 20}),", HEROES)));
    let host: String = (1..=12).map(|it| format!(", (troop: spearman, at: ({it}, 12))")).collect();
    assert!(!suits(&clash("", [HEROES[0], &format!("{}{host}", HEROES[1])])));
}

#[test]
fn a_house_hides_and_is_walked_round_and_a_wall_costs_an_inch() {
    let terrain =
        "terrain: [Building(outline: [(3, 4), (5, 4), (5, 6), (3, 6)]), Barrier(course: [(12, 5), (16, 5)])],";
    let battle = clash(terrain, HEROES);
    let north = |x| Lie::new(&battle).between(Point::new(x, 1.0), Point::new(x, 9.0));
    let by_the_corners = 2.0 * 10.0_f32.sqrt() + 2.0 - 8.0;
    assert!(north(4.0).hidden && (north(4.0).detour - by_the_corners).abs() < 0.3, "{}", north(4.0).detour);
    assert!(north(14.0).walled && north(14.0).toil == 0.5 && !north(14.0).hidden);
    assert!(!north(7.0).hidden && north(7.0).detour + north(7.0).toil == 0.0);
}

/// Were it not so, taking luck out of a lesson would bend it.
#[test]
fn each_upshot_is_seen_as_often_as_its_chance_says() {
    const TRIES: u32 = 4000;
    for target in ["hero", "samurai", "spearmen"] {
        let enemy = if target == "hero" {
            HEROES[1].into()
        } else {
            format!("(troop: {target}, at: (9, 8)), (troop: hero, at: (2, 16))")
        };
        let (battle, attack) = (clash("", [HEROES[0], &enemy]), Attack::charge(PieceId(0), PieceId(1)));
        let stakes = Sketch::new(&battle, &Lie::new(&battle), Side::Attacker).stakes(attack, &TRAINED).expect("odds");
        let (mut counts, mut dice) = ([0; 6], Random::new(1, Stream::Dice, 0));
        for _ in 0..TRIES {
            let mut after = battle.clone();
            after.play(&Order::Attack(attack), &mut Vec::new()).expect("a charge");
            while let (Some(Task::Testing(_)), Turn::Chance(throw)) = (after.task(), after.turn()) {
                let faces: Vec<u8> = (0..throw.dice).map(|_| dice.throw(&throw.faces)).collect();
                after.play(&Battle::thrown(&faces), &mut Vec::new()).expect("a throw");
            }
            let [before, after] = [&battle, &after].map(|it| [it.unit(attack.element), it.unit(attack.enemy)]);
            counts
                .iter_mut()
                .zip(stakes.upshots)
                .for_each(|(count, it)| *count += u32::from(it.0.is_seen(before, after)));
        }
        for (count, (upshot, chance, _)) in counts.into_iter().zip(stakes.upshots) {
            let (seen, spread) =
                (f64::from(count) / f64::from(TRIES), (chance * (1.0 - chance) / f64::from(TRIES)).sqrt());
            assert!((seen - chance).abs() <= 4.0 * spread + 1e-9, "{target}, {upshot:?}: {seen} for {chance}");
        }
    }
}

#[test]
fn it_thinks_better_of_a_position_when_the_enemy_hero_is_hurt_and_worse_when_its_own_is() {
    let force =
        |y| format!("(troop: hero, at: (9, {y})), (troop: samurai, at: (8, {y})), (troop: spearmen, at: (10.5, {y}))");
    let battle = clash("", [&force(6), &force(10)]);
    let lie = Lie::new(&battle);
    let hurt = |force: Option<usize>| {
        let mut sketch = Sketch::new(&battle, &lie, Side::Attacker);
        if let Some(hero) = force.map(|it| sketch.unit_mut((it, 0))) {
            (hero.blood, hero.stood) = (2, true);
        }
        sketch.scores(&TRAINED)
    };
    let (own, neither, enemy) = (hurt(Some(0)), hurt(None), hurt(Some(1)));
    assert!((0..Rival::ALL.len()).all(|it| own[it] < neither[it] && neither[it] < enemy[it]));
    assert!((0.35..0.65).contains(&neither[Rival::Itself as usize]), "like against like: {neither:?}");
}

#[test]
fn a_practice_game_against_itself_teaches_both_sides() {
    let (battle, luck) = (clash("", ["(troop: hero, at: (9, 2))", HEROES[1]]), || Random::new(1, Stream::Dice, 0));
    let (_, lessons) = practise(
        &battle,
        Side::Attacker,
        Drill { net: &TRAINED, rival: Rival::Itself, whims: 0.0, hindsight: 0.5 },
        &mut luck(),
    );
    let (ours, theirs) = lessons.split_at(lessons.len() / 2);
    assert!(!ours.is_empty() && ours.len() == theirs.len());
    // Each side's last lesson comes first, and one side's gain is the other's loss.
    assert!((ours[0].score + theirs[0].score - 1.0).abs() < 0.25, "{} and {}", ours[0].score, theirs[0].score);
}
