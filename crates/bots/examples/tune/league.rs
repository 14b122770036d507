//! The battles that tuning is done on. None is a bundled scenario, so those stay fair for measuring.

use gunbai_bots::sparring::Field;
use gunbai_rules::BySide;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::generate::{self, Muster};
use gunbai_rules::stored::{Clan, Line, Relief, Script, Season, Seat, Stance, WeatherPlan};

const TROOPS: [&str; 10] =
    ["archer", "archer", "swordsman", "swordsman", "ronin", "spearman", "spearman", "spearman", "gunner", "gunner"];

/// Two armies of 7 to 17, drawn at random but the same, on any ground.
pub fn field(seed: u64, index: u64) -> (Field, Random) {
    let mut random = Random::new(seed, Stream::Battles, index);
    let count = 6 + random.below(11);
    let troops = (0..count).map(|_| TROOPS[random.below(TROOPS.len())]).chain(["daimyo"]);
    let troops: Vec<(String, u16)> = troops.map(|it| (it.to_owned(), 1)).collect();
    let scenario = generate::scenario(Muster {
        clans: BySide { attacker: Clan::Oda, defender: Clan::Takeda },
        troops: BySide::new(|_| troops.clone()),
        relief: [Relief::Plain, Relief::Rolling, Relief::Hilly][random.below(3)],
        season: Season::Summer,
        weather: WeatherPlan::Fixed(Default::default()),
        landing: false,
    });
    (Field::new(&scenario, random.word()).expect("a quick battle can be set up"), random)
}

/// Itself, and others that keep it from learning to beat only its own habits.
pub fn opponent(random: &mut Random) -> Seat {
    let always = |order| {
        let plan = vec![Line { wing: None, when: None, order, say: None }];
        Seat::Bot { name: "samurai".into(), script: Some(Script { plan, ..Script::default() }) }
    };
    match random.below(10) {
        0 => Seat::bot("charge"),
        1..=3 => Seat::bot("random"),
        4..=6 => always(Stance::Hold),
        _ => Seat::bot("samurai"),
    }
}
