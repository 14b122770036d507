//! What must hold of any skirmish, tried on seeded random ones.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::honour::skirmish::{Battle, Order, Task};
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Intent, PieceId, Position};
use gunbai_rules::{Author, BySide, Game, Terms, Turn, registry};

use crate::story::{Story, scenario};

const FORCES: [&str; 2] = [
    "a1 mounted-hero-with-bow skills: [BattleCry]; a2 samurai; a3 sergeant; a4 musketmen; a5 spearmen; a6 musician",
    "d1 hero; d2 samurai-with-bow; d3 samurai; d4 bowmen; d5 spearmen; d6 banner-bearer; d7 mounted-retainer",
];
const REALM: &str = "territories: [Temple, Forest, Shrine, TrainingGround, Magazine, MainRoad, Scouts, Spies, Fort, Castle], dishonour: 1";

fn village(seed: u64) -> Story {
    let mission = ["Clash", "HoldTheVillage", "TheSpy"][seed as usize % 3];
    let scenario = scenario(FORCES[0], FORCES[1], [REALM, REALM, &format!("mission: {mission}, generate: Rolling")]);
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: true };
    Story { game: registry::start(&scenario, terms).expect("a sound scenario") }
}

/// What somebody with a mouse might do, mostly towards the middle of the table.
fn whim(battle: &Battle, random: &mut Random) -> Option<String> {
    if let Some(query) = battle.query() {
        return random.pick(&query.answers).map(|it| it.order.clone());
    } else if let Some(&Task::Deploying(side)) = battle.task() {
        let order = if battle.must_deploy(side) { battle.deployment_near(side, &[])? } else { Order::End };
        return Some(battle.write_order(&order));
    }
    let ready: Vec<PieceId> = battle.pieces().iter().filter(|it| it.ready).map(|it| it.id).collect();
    let id = *random.pick(&ready).expect("someone can act");
    let mut choices = battle.choices(&[id]);
    choices.retain(|it| !it.order.ends_with("cautiously") && !it.order.starts_with("wait") || random.chance(0.1));
    let to = Point::new(random.between(3.0, 15.0), random.between(6.0, 12.0));
    let dragged = battle.preview(&Intent::Drag { pieces: vec![id], to, onto: None }, None).order;
    random
        .pick(&choices)
        .filter(|_| random.chance(0.7))
        .map(|it| it.order.clone())
        .or(dragged)
        .or(Some(format!("wait {}", battle.key(id))))
}

/// Every order that a view offers is legal and reads back as it was written, and no position has a breach.
pub fn play_out(story: &mut Story, seed: u64) {
    let mut random = Random::new(seed, Stream::Batch, 0);
    while story.outcome().is_none() {
        if matches!(story.position().turn(), Turn::Chance(_)) {
            story.game.roll().expect("dice are awaited");
        } else {
            let order = whim(story.battle(), &mut random).expect("an order");
            assert_eq!(story.battle().notate(&story.battle().parse(&order).expect("it reads")), order);
            story.orders(&order);
        }
        assert_eq!(story.position().breaches(), [""; 0], "seed {seed}, after {:?}", story.told());
        assert!(story.game.steps() < 3000, "seed {seed} does not end");
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("GUNBAI_BATTLES").map_or(6, |it| it.parse().expect("a count of battles"))
}

#[test]
fn random_skirmishes_end_reopen_and_can_be_typed_in_again() {
    for seed in seeds() {
        let (mut story, mut again) = (village(seed), village(seed));
        play_out(&mut story, seed);
        let reopened = Story { game: registry::open(&story.game.save()).expect("a sound save").game };
        (1..story.game.steps()).for_each(|step| _ = again.orders(&story.game.tell(step).expect("a step").order));
        assert!(reopened.battle() == story.battle() && again.battle() == story.battle(), "seed {seed}");
    }
}

#[test]
fn a_route_keeps_clear_of_everything_all_the_way() {
    for seed in seeds() {
        let (mut story, mut random) = (village(3 * seed), Random::new(seed, Stream::Batch, 1));
        let mut anywhere = || Point::new(random.between(3.0, 15.0), random.between(5.0, 13.0));
        for unit in story.battle().units().to_vec() {
            let free =
                std::iter::repeat_with(&mut anywhere).find(|&at| story.battle().obstacle_at(&unit, at).is_none());
            let order = story.battle().write_order(&Order::Place(free.map(|at| (unit.id, at)).into_iter().collect()));
            story.umpire(&order);
        }
        let battle = story.battle();
        for unit in battle.on_table().flat_map(|it| [it; 4]) {
            let Some(route) = battle.towards(unit, anywhere(), battle.speed(unit)) else { continue };
            let length: f64 = route.path.windows(2).map(|it| it[0].distance(it[1])).sum();
            assert!(length <= route.cost + 1e-9 && route.cost <= battle.speed(unit) + 0.006, "seed {seed}: {route:?}");
            for at in
                route.path.windows(2).flat_map(|leg| (0..=20).map(|nth| leg[0].lerp(leg[1], f64::from(nth) / 20.0)))
            {
                assert_eq!(battle.obstacle_at(unit, at), None, "seed {seed}: {route:?}");
            }
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_can_be_looked_at_and_played_on() {
    let mut story = village(2);
    play_out(&mut story, 2);
    let (save, mut random, mut refused) = (story.game.save(), Random::new(7, Stream::Batch, 0), 0);
    let lines: Vec<&str> = save.lines().collect();
    for _ in 0..10 * seeds().end {
        let last = 1 + random.below(lines.len() - 1);
        let digits: Vec<usize> = lines[last].match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        let (Some(&at), mut line) = (random.pick(&digits), lines[last].to_owned()) else { continue };
        line.replace_range(at..=at, random.pick(&["0", "13", "255", "65535", "1e300"]).expect("a number"));
        let Ok(opened) = registry::open(&format!("{}\n{line}\n", lines[..last].join("\n"))) else {
            refused += 1;
            continue;
        };
        let mut game = opened.game;
        (0..game.steps()).for_each(|step| _ = game.tell(step));
        for piece in game.position().pieces() {
            _ = (game.position().card(piece.id), game.position().choices(&[piece.id]), game.position().awaited());
        }
        _ = (
            game.position().skirmishing(),
            game.position().forecasts(),
            game.roll(),
            game.submit("end", Author::Person),
        );
    }
    assert!(refused > 0);
}

#[test]
fn nonsense_is_refused_with_a_cure() {
    let mut story = Story::new("a1 hero 18,6", "d1 hero 18,30");
    story.token("a1").refuses("mvoe a1 to 9,4", "did you mean `move`").refuses("move a1 forward 2", "`move a1 to 6,4`");
    story.refuses("move a1 to NaN,4", "is not a length").refuses("move a1 to 1e9,4", "is not a length");
    story
        .refuses("charge a1 d9", "there is no `d9`")
        .refuses("charge a1 d1 from 1,2", "cannot be read")
        .refuses("", "no order");
    story
        .refuses("take 刀", "is not a skill card")
        .orders("MOVE A1 TO 18\",7\" Cautiously # softly")
        .stands("a1", 18.0, 7.0);
}
