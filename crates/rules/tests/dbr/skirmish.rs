//! Small, crowded battles at odd angles, and random play in them.

use gunbai_rules::dbx::{Battle, Face, Phase};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::table::{Footprint, Point, Pose, tidy};
use gunbai_rules::view::PieceId;
use gunbai_rules::{Author, Match, read};
use proptest::test_runner::{Config, RngSeed};

use crate::sketch::{self, Frame};
use crate::story::battle;

const TROOPS: [&str; 14] =
    ["archer", "Ln", "Si", "LH", "Bd", "spearman", "ronin", "Pk", "gunner", "Bw", "Wb", "Sk", "Hd", "Art"];

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn cases(count: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|it| it.parse().ok()).unwrap_or(count);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1575),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

pub struct Skirmish {
    pub game: Box<dyn Match>,
    pub random: Random,
}

impl Skirmish {
    /// With a seed for its dice, or with none to have them typed.
    pub fn new(seed: u64, dice: Option<u64>) -> Skirmish {
        let mut random = Random::new(seed, Stream::Decoration, 0);
        let scenario = loop {
            if let Ok(scenario) = read::scenario(sketch::ron(&draw(&mut random), Frame::TABLE).as_bytes()) {
                break scenario;
            }
        };
        Skirmish { game: sketch::start(&scenario, dice), random }
    }

    /// Before the defender has placed anything.
    pub fn deploying(seed: u64) -> Skirmish {
        let scenario = sketch::scenario("a1 ronin; d1 daimyo; d2 gunner; d3 gunner; d4 spearman; d5 Art", Frame::TABLE);
        Skirmish { game: sketch::start(&scenario, None), random: Random::new(seed, Stream::Decoration, 0) }
    }

    pub fn battle(&self) -> &Battle {
        battle(self.game.position())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.battle().phase(), Phase::Over(_))
    }

    /// An element of the side whose bound it is, alone or with its group.
    pub fn movers(&mut self) -> Vec<PieceId> {
        let own: Vec<PieceId> = self.battle().troops(self.battle().side()).map(|it| it.id).collect();
        let first = *self.random.pick(&own).expect("a side that moves has troops");
        if self.random.chance(0.5) { self.battle().group_of(first).to_vec() } else { vec![first] }
    }

    /// An order that suits the moment, but may well be against the rules.
    pub fn any_order(&mut self) -> String {
        let dice = [self.random.below(6) + 1, self.random.below(6) + 1];
        match self.battle().phase() {
            Phase::Pips => format!("roll {}", dice[0]),
            Phase::Moves if self.battle().pips() == 0 || self.random.chance(0.04) => "end".into(),
            Phase::Moves => self.any_move(),
            _ => format!("roll {} {}", dice[0], dice[1]),
        }
    }

    fn any_move(&mut self) -> String {
        let movers = self.movers();
        let (battle, random) = (battle(self.game.position()), &mut self.random);
        let keys = movers.iter().map(|&id| battle.key(id)).collect::<Vec<_>>().join(",");
        let (distance, degrees) = (tidy(random.between(0.1, 2.0)), random.below(60));
        let hand = if random.chance(0.5) { "left" } else { "right" };
        let from = battle.element(movers[0]).pose;
        let Point { x, y } = from.turned(random.between(0.0, 360.0)).advanced(distance / 2.0).tidied().at;
        let enemies: Vec<&str> = battle.troops(battle.side().enemy()).map(|it| battle.key(it.id)).collect();
        match random.below(9) {
            0 | 1 => format!("move {keys} forward {distance}"),
            2 => format!("move {keys} wheel {hand} {degrees} forward {}", distance / 2.0),
            3 => format!("move {keys} road {distance}"),
            4 => format!("move {keys} back {}", tidy(battle.break_off_distance(movers[0]))),
            5 => format!("move {keys} to {x},{y} facing {}", random.below(360)),
            _ => {
                let (enemy, face) = (enemies[random.below(enemies.len())], Face::ALL[random.below(4)].name());
                format!("charge {} {enemy} {face}", battle.key(movers[0]))
            }
        }
    }

    /// Plays one step, and says what it was.
    pub fn step(&mut self) -> String {
        if !self.game.header().manual_dice && self.game.roll().is_ok() {
            return "roll".into();
        }
        loop {
            let order = self.any_order();
            if self.game.submit(&order, Author::Person).is_ok() {
                return order;
            }
        }
    }
}

fn draw(random: &mut Random) -> String {
    let mut sketch = String::from("table: (width: 12, depth: 10); bound_limit: 8; house_rules: (break_point: (1, 1));");
    for kind in ["Wood", "Rough", "Hill"] {
        let (x, y) = (random.below(11), random.below(9));
        sketch += &format!("{kind} {x},{y} {},{} {},{};", x + 2, y + 1, x + 1, y + 2);
    }
    sketch += ["Road 4,0 4,4 7,6 7,10;", "River 0,5 12,6;", "Waterway(edge: East, depth: 1);"][random.below(3)];
    let mut bases: Vec<Footprint> = Vec::new();
    for (side, y, facing) in [('a', 3.5, 0.0), ('d', 6.5, 180.0)] {
        sketch +=
            &format!("{side}0 daimyo 1,{} {facing}; {side}00 gunner 2,{0} {facing};", if y < 5.0 { 1 } else { 9 });
        for _ in 0..4 {
            let turn = if random.chance(0.5) { 0.0 } else { random.between(-60.0, 60.0) };
            let head = Pose::new(Point::new(random.between(2.0, 9.0), y + random.between(-1.5, 1.5)), facing + turn);
            let (troop, in_file) = (TROOPS[random.below(TROOPS.len())], random.chance(0.3));
            let depth = match troop {
                "archer" | "Ln" | "Si" | "LH" => 0.75,
                "Art" => 1.0,
                _ => 0.5,
            };
            for nth in (0..=random.below(3)).map(|it| it as f64) {
                let pose = if in_file { head.advanced(-depth * nth) } else { head.slid(nth) };
                let (base, place) =
                    (Footprint::base(pose, depth), format!("{},{} {}", pose.at.x, pose.at.y, pose.facing()));
                if bases.iter().all(|it| !it.overlaps(&base)) {
                    bases.push(base);
                    sketch += &format!("{side}{} {troop} {place};", bases.len());
                    sketch += &if random.chance(0.1) { format!("palisade {side} {place};") } else { String::new() };
                }
            }
        }
    }
    sketch
}
