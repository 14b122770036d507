//! Random games on a mirrored table. Whatever the umpire does, the rules, the views, the coach and every bot cope.
//!
//! `GUNBAI_BATTLES` sets how many are played.

use std::any::Any;

use gunbai_bots::{Brief, NAMES, coach};
use gunbai_rules::dbx::Battle;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::table::{Hand, Point, Pose};
use gunbai_rules::view::{Intent, Piece, PieceId, Position};
use gunbai_rules::{Author, BySide, Match, Side, Terms, Turn, read, registry};
use rayon::prelude::*;

const USUAL_BATTLES: u64 = 48;
const STEPS: usize = 120;
const SCENARIOS: [&str; 4] = [
    include_str!("bots/tangled.ron"),
    include_str!("bots/crowded.ron"),
    include_str!("../../../scenarios/miyajima.ron"),
    include_str!("../../../scenarios/even-10.ron"),
];

fn battle(position: &dyn Position) -> &Battle {
    (position as &dyn Any).downcast_ref().expect("a battle of DBR")
}

/// Mostly on or against another base, where the rules are likeliest to slip.
fn somewhere(pieces: &[Piece], scenario: &Scenario, random: &mut Random) -> Pose {
    let far = scenario.table.far_corner();
    let anywhere = Pose::new(Point::new(random.between(-1.0, far.x + 1.0), random.between(-1.0, far.y + 1.0)), 0.0);
    let near = random.pick(pieces).and_then(|it| it.pose).filter(|_| random.chance(0.8)).unwrap_or(anywhere);
    match random.below(4) {
        0 => near,
        1 => near.turned(180.0).slid(random.between(-0.3, 0.3)).advanced(random.between(-0.2, 0.2)),
        2 => near.turned(90.0 * random.below(4) as f64).slid(0.5 * random.below(3) as f64).advanced(-0.25),
        _ => near.turned(random.between(0.0, 360.0)).advanced(random.between(-1.5, 1.5)),
    }
}

fn gesture(game: &dyn Match, random: &mut Random) -> Intent {
    let all = game.position().pieces();
    let (to, one) = (somewhere(&all, &game.header().scenario, random).at, PieceId(random.below(all.len()) as u16));
    let other = PieceId(random.below(all.len()) as u16);
    let pieces = if random.chance(0.8) { game.position().group(one) } else { vec![one, other] };
    match random.below(6) {
        0 => Intent::Wheel { pieces, corner: Hand::of(random.between(-1.0, 1.0)), towards: to },
        1 => Intent::Turn { pieces, degrees: random.between(-180.0, 180.0) },
        2 => Intent::Palisade { marker: Some(random.below(4)).filter(|_| random.chance(0.5)), to, turn: 0.0 },
        _ => Intent::Drag { pieces, to, onto: Some(other) },
    }
}

fn whim(game: &dyn Match, random: &mut Random) -> String {
    let (pieces, scenario) = (game.position().pieces(), &game.header().scenario);
    let [one, two] = [(); 2].map(|()| &pieces[random.below(pieces.len())].key);
    let place = somewhere(&pieces, scenario, random).tidied();
    let at = format!("{},{} facing {}", place.at.x, place.at.y, place.facing());
    let (far, side) = (random.below(40) as f64 / 4.0, Side::BOTH[random.below(2)]);
    let commands: Vec<&str> = scenario.commands().map(|(_, it)| it.name.as_str()).collect();
    let command = random.pick(&commands).unwrap_or(&"");
    match random.below(36) {
        0..=11 => format!("place {one} at {at}"),
        12 => format!("place {one} at {at} {two} at {at}"),
        13 | 14 => format!("remove {one}"),
        15..=17 => format!("restore {one}"),
        18 | 19 => format!("pips {}", random.below(10)),
        20 => format!("pips {} {command}", random.below(10)),
        21 => format!("bound {} {side}", [1, 2, 17, 999][random.below(4)]),
        22 => format!("move {one},{two} wheel left {} forward {far}", random.below(180)),
        23 => format!("move {one} {} {far}", ["forward", "back", "road", "slide left"][random.below(4)]),
        24 => format!("move {one} to {at}"),
        25 | 26 => format!("charge {one} {two} {}", ["front", "left", "right", "rear"][random.below(4)]),
        27 => format!("{} {one}", ["exit", "evacuate", "fight"][random.below(3)]),
        28 => format!("palisade at {at}"),
        29 => format!("lift {}", 1 + random.below(6)),
        30 => [format!("defect {command}"), format!("result {side}")][random.below(2)].clone(),
        31 => ["banzai", "call-off", "weather fog", "play-on", "say hold #1"][random.below(5)].into(),
        32 | 33 => "end".into(),
        _ => "next".into(),
    }
}

fn look_at(game: &dyn Match, random: &mut Random) {
    let (position, intent) = (game.position(), gesture(game, random));
    position.preview(&intent, None);
    position.choices(intent.pieces());
    position.forecasts();
    position.plot(BySide::new(|_| random.chance(0.5)));
    position.summary_for(BySide::default());
    if let Some(&id) = intent.pieces().first() {
        let _ = (position.card(id), position.zones(id), position.outlook(id));
    }
}

/// An order that needs no dice and no turn.
fn umpire(game: &mut dyn Match, random: &mut Random) {
    let (steps, before) = (game.steps(), battle(game.position()).clone());
    let offered = match random.below(8) {
        0 | 1 => game.position().nudge(&gesture(game, random)).order,
        2 => random.pick(&game.position().rulings(&[PieceId(0)])).filter(|it| !it.grave).map(|it| it.order.clone()),
        _ => None,
    };
    let order = offered.clone().unwrap_or_else(|| whim(game, random));
    match game.submit(&order, Author::Person) {
        Ok(()) if game.can_undo() && random.chance(0.1) => {
            let after = battle(game.position()).clone();
            assert!(game.undo().is_ok() && *battle(game.position()) == before, "`{order}` was not undone");
            assert!(game.redo().is_ok() && *battle(game.position()) == after, "`{order}` was not redone");
        }
        Ok(()) => {}
        Err(why) => {
            assert!(offered.is_none(), "`{order}` was offered and refused: {why}");
            assert!(game.steps() == steps && *battle(game.position()) == before, "`{order}` left a mark");
        }
    }
}

/// A bot's order, or the seed's dice.
fn play(game: &mut dyn Match, bot: &str) {
    let (side, turn) = (game.position().summary().side, game.position().turn());
    game.set_seat(side, Seat::bot(bot));
    match (Brief::new(game, side).decide(), turn) {
        (Some(decision), _) => {
            let order = decision.order;
            game.submit(&order, Author::Bot(decision.remarks)).unwrap_or_else(|why| panic!("{bot}: `{order}`: {why}"));
            let broke_a_rule = game.report(game.steps() - 1).iter().any(|it| it["kind"] == "noted");
            assert!(!broke_a_rule || order == "end", "{bot} broke a rule with `{order}`");
        }
        (None, Turn::Chance(_)) => game.roll().expect("dice are awaited"),
        (None, Turn::Over(_)) => game.submit("play-on", Author::Person).expect("a way to go on"),
        (None, Turn::Player(..)) => panic!("{bot} has no order to give"),
    }
}

fn mirrored(scenario: &Scenario, seed: u64, steps: usize) -> Box<dyn Match> {
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: false };
    let (mut game, mut random) =
        (registry::start(scenario, terms).expect("a scenario"), Random::new(seed, Stream::Batch, 0));
    game.set_umpired(true);
    // Some umpires wait for the armies to deploy.
    while !seed.is_multiple_of(3) && game.position().summary().bound == 0 {
        play(game.as_mut(), "charge");
    }
    for _ in 0..steps {
        let (bot, last) = (NAMES[random.below(4)].0, game.steps());
        if random.chance(0.5) {
            umpire(game.as_mut(), &mut random)
        } else {
            play(game.as_mut(), bot)
        }
        for step in last..game.steps() {
            assert!(game.tell(step).is_some() && game.dictate(step).iter().all(|it| it.words.ends_with('.')));
        }
        if random.chance(0.2) {
            look_at(game.as_ref(), &mut random);
        }
    }
    let opened = registry::open(&game.save()).unwrap_or_else(|damage| panic!("{damage}")).game;
    assert!(battle(opened.position()) == battle(game.position()) && opened.save() == game.save());
    game
}

/// Names the seed of a game that fails.
fn for_seeds(count: u64, check: impl Fn(&Scenario, u64) + Sync) {
    let scenarios = SCENARIOS.map(|text| read::scenario(text.as_bytes()).expect("a scenario"));
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&scenarios[seed as usize % 4], seed))).is_err()
    };
    assert_eq!((0..count).into_par_iter().filter(fails).collect::<Vec<_>>(), [0_u64; 0], "these seeds fail");
}

fn battles() -> u64 {
    std::env::var("GUNBAI_BATTLES").map_or(USUAL_BATTLES, |it| it.parse().expect("a count of battles"))
}

#[test]
fn any_mix_of_umpire_bots_and_dice_replays_and_can_be_played_to_its_end() {
    for_seeds(battles(), |scenario, seed| {
        let mut game = mirrored(scenario, seed, STEPS);
        let last = game.position().summary().bound_limit;
        game.submit(&format!("bound {}", last - 1), Author::Person).expect("any bound can be begun");
        let most = game.steps() + 500;
        while !matches!(game.position().turn(), Turn::Over(_)) {
            play(game.as_mut(), "samurai");
            assert!(game.steps() < most, "it does not end");
        }
    });
}

#[test]
fn daimyo_and_the_coach_cope_with_a_mirrored_table() {
    for_seeds(battles().div_ceil(12), |scenario, seed| {
        let mut game = mirrored(scenario, seed, STEPS / 3);
        game.submit("pips 1", Author::Person).expect("PIPs can always be given");
        let chance = coach::chance(game.position(), Side::Attacker).expect("the battle has begun");
        assert!((0.0..=1.0).contains(&chance));
        assert!(coach::advise(game.position()).is_some());
        play(game.as_mut(), "daimyo");
        assert!(coach::Review::new(game.as_ref(), Side::Defender).moments().len() <= 3);
    });
}
