//! A little skirmish with the dice written out. The attacker has the south edge, and every length is in inches.

#[path = "../rigs/story.rs"]
mod rig;

use gunbai_rules::honour::skirmish::{Battle, Unit};
use gunbai_rules::stored::Scenario;
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::view::Position;
use gunbai_rules::{Side, Turn, read, registry};

pub use rig::Story;

/// A man in each side's far corner, so that one loss does not end the game.
const REST: [&str; 2] = ["ax spearman 1,1", "dx spearman 35,35"];

/// "a1 mounted-hero 18,6 skills: [Tough]" is an id, a warrior, his centre if he has a place, and more of his fields.
/// `extras` are more fields: the attacker's, the defender's and the scenario's.
pub fn scenario(attackers: &str, defenders: &str, extras: [&str; 3]) -> Scenario {
    let mut centres = Vec::new();
    let mut element = |sketch: &str| {
        let words: Vec<&str> = sketch.split_whitespace().collect();
        let at = words
            .get(2)
            .and_then(|it| it.split_once(','))
            .and_then(|(x, y)| Some(point(x.parse().ok()?, y.parse().ok()?)));
        centres.push((words[0].to_owned(), at));
        format!(
            "(id: \"{}\", troop: \"{}\", {}),",
            words[0],
            words[1],
            words[2 + usize::from(at.is_some())..].join(" ")
        )
    };
    let [attackers, defenders] = [attackers, defenders].map(|it| it.split(';').map(&mut element).collect::<String>());
    let [first, second, fields] = extras;
    let text = format!(
        "Scenario(format: 1, rules: TestOfHonour, attacker: (name: \"Oda\", edge: South, elements: [{attackers}], {first}),\n\
         defender: (name: \"Takeda\", elements: [{defenders}], {second}),\n{fields})"
    );
    let (mut scenario, _) = read::draft(text.as_bytes()).unwrap_or_else(|problems| panic!("{:#?}", problems.list));
    for side in Side::BOTH {
        for nth in 0..scenario.armies[side].elements.len() {
            let depth =
                registry::troop(&scenario, side, &scenario.armies[side].elements[nth].troop).map_or(0.0, |it| it.depth);
            let army = &mut scenario.armies[side];
            let centre = centres.iter().find(|it| it.0 == army.elements[nth].id).and_then(|it| it.1);
            army.elements[nth].place = centre.map(|it| Pose::new(it, army.edge.inward()).advanced(depth / 2.0));
        }
    }
    scenario
}

pub fn point(x: f64, y: f64) -> Point {
    Point::new(x, y) / 2.0
}

/// A rectangle of terrain, from its south-west corner to its north-east.
pub fn patch(kind: &str, corners: [f64; 4]) -> String {
    let [west, south, east, north] = corners.map(|it| it / 2.0);
    format!("{kind}(outline: [({west}, {south}), ({east}, {south}), ({east}, {north}), ({west}, {north})]),")
}

pub fn ground(kind: &str, corners: [f64; 4]) -> String {
    format!("terrain: [{}]", patch(kind, corners))
}

/// Right across the table.
pub fn barrier(y: f64) -> String {
    format!("terrain: [Barrier(course: [(0, {0}), (18, {0})])]", y / 2.0)
}

/// A mission, with three houses 4" square whose middles are 6", 18" and 30" along the middle of the table.
pub fn village(mission: &str) -> String {
    let houses = [4.0, 16.0, 28.0].map(|west| patch("Building", [west, 16.0, west + 4.0, 20.0])).concat();
    format!("mission: {mission}, terrain: [{houses}]")
}

/// What the reader finds wrong.
pub fn faults(scenario: &Scenario) -> String {
    read::faults(scenario).iter().map(|it| format!("{}; {}. ", it.cause, it.cure)).collect()
}

impl Story {
    pub fn new(attackers: &str, defenders: &str) -> Story {
        Story::with(attackers, defenders, ["", "", ""])
    }

    pub fn on(attackers: &str, defenders: &str, fields: &str) -> Story {
        Story::with(attackers, defenders, ["", "", fields])
    }

    pub fn with(attackers: &str, defenders: &str, extras: [&str; 3]) -> Story {
        Story::start(&scenario(&format!("{attackers}; {}", REST[0]), &format!("{defenders}; {}", REST[1]), extras))
    }

    /// Draws this warrior's kind of token for his side. If the enemy gets it first, the umpire puts it back.
    #[track_caller]
    pub fn token(&mut self, key: &str) -> &mut Story {
        let draw = if self.unit(key).warrior.is_samurai() { "roll samurai" } else { "roll commoner" };
        if self.orders(draw).battle().side() != self.unit(key).side {
            self.umpire("end").orders(draw);
        }
        self
    }

    /// Draws a token for the warrior that the first order names.
    #[track_caller]
    pub fn acts(&mut self, orders: &str) -> &mut Story {
        self.token(orders.split([' ', ';']).nth(1).expect("a warrior")).orders(orders)
    }

    /// He has no action left, and so cannot avoid.
    pub fn spent(&mut self, key: &str) -> &mut Story {
        self.umpire(&format!("mark {key} actions 0"))
    }

    /// The throw that is awaited is for this, with so many dice.
    #[track_caller]
    pub fn awaits(&mut self, purpose: &str, dice: u8) -> &mut Story {
        let Turn::Chance(throw) = self.position().turn() else { panic!("{:?} is awaited", self.battle().task()) };
        assert_eq!((throw.purpose, throw.dice), (purpose, dice), "{:?}", self.battle().task());
        self
    }

    /// Nothing is left to do but draw.
    #[track_caller]
    pub fn is_done(&mut self) -> &mut Story {
        self.awaits("token", 1)
    }

    #[track_caller]
    pub fn stands(&mut self, key: &str, x: f64, y: f64) -> &mut Story {
        let at = self.unit(key).at * 2.0;
        assert!(self.unit(key).is_on_table() && at.distance(Point::new(x, y)) < 0.02, "{key} is at {at}");
        self
    }

    pub fn answers(&self) -> Vec<String> {
        self.position().query().into_iter().flat_map(|it| it.answers).map(|it| it.order).collect()
    }

    pub fn position(&self) -> &dyn Position {
        self.game.position()
    }

    pub fn unit(&self, key: &str) -> &Unit {
        self.battle().unit(self.id(key))
    }

    /// The samurai, commoner and fate tokens.
    pub fn bag(&self) -> [u8; 3] {
        self.position().skirmishing().expect("a bag").bag.map(|it| it.1)
    }

    pub fn winner(&self) -> Option<Side> {
        self.outcome().expect("the end").winner
    }
}
