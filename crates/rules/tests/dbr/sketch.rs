//! A scenario in a line, with its parts between semicolons.
//!
//! | part | meaning |
//! |---|---|
//! | `a1 Bd(O) 0,1 90` | an element with its place and facing; `a` is the attacker's and `d` the defender's |
//! | `a1 ronin` | one still to be deployed |
//! | `a1 Bd(O) 0,1 90 general` | the general |
//! | `a1 Bd(O) 0,1 90 in Oda` | one of a command |
//! | `a.reserves: [...]` | a field of the attacker's army, or with `d.` of the defender's |
//! | `palisade d 0,1 180` | the defender's palisade |
//! | `Wood 1,1 3,4` | an area between two corners, or inside more |
//! | `Road 0,0 0,5`, `Fence 0,0 0,5`, `River 0,0 5,0` | a course; the river is 0.5 wide |
//! | `Waterway(edge: East)` | terrain as a scenario has it |
//! | `landing` | the attacker comes by sea |
//! | `scale: Normal` | a field of the scenario |

use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::table::{Point, Pose};
use gunbai_rules::{BySide, Match, Terms, read, registry};

/// Where a sketch's origin lies on the table, and how far it is turned clockwise.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub angle: f64,
}

impl Frame {
    pub const TABLE: Frame = Frame { origin: Point::ZERO, angle: 0.0 };

    /// Typed as `x,y`.
    pub fn point(self, typed: &str) -> String {
        let at = self.origin + Point::from_angle(-self.angle.to_radians()).rotate(point(typed));
        format!("{},{}", at.x, at.y)
    }

    pub fn facing(self, typed: &str) -> String {
        (typed.parse::<f64>().expect("a facing") + self.angle).to_string()
    }

    /// A pose on the table, as the sketch would give it.
    pub fn sketched(self, pose: Pose) -> Pose {
        Pose::new(Point::from_angle(self.angle.to_radians()).rotate(pose.at - self.origin), pose.facing() - self.angle)
    }

    fn place(self, at: &str, facing: &str) -> String {
        format!("at: ({}), facing: {}", self.point(at), self.facing(facing))
    }

    fn points(self, typed: &[&str]) -> String {
        typed.iter().map(|it| format!("({}),", self.point(it))).collect()
    }

    fn outline(self, typed: &[&str]) -> String {
        let &[from, to] = typed else { return self.points(typed) };
        let (near, far) = (point(from), point(to));
        self.points(&[from, &format!("{},{}", far.x, near.y), to, &format!("{},{}", near.x, far.y)])
    }
}

fn point(typed: &str) -> Point {
    let (x, y) = typed.split_once(',').expect("a point such as 1,2");
    Point::new(x.parse().expect("a number"), y.parse().expect("a number"))
}

/// The attacker has the south edge, so that his troops advance up the y axis.
pub fn ron(sketch: &str, frame: Frame) -> String {
    let (mut fields, mut terrain, mut landing) = (String::new(), String::new(), false);
    let (mut elements, mut palisades) = ([String::new(), String::new()], [String::new(), String::new()]);
    let mut extras = [String::new(), String::new()];
    let side = |id: &str| usize::from(id.starts_with('d'));
    for part in sketch.split(';').map(str::trim).filter(|part| !part.is_empty()) {
        match part.split_whitespace().collect::<Vec<_>>()[..] {
            [name, ..] if name.starts_with("Waterway") => terrain += &format!("{part},"),
            [name, ..] if name.starts_with("a.") || name.starts_with("d.") => {
                extras[side(name)] += &format!("{},", &part[2..])
            }
            [name, ..] if name.ends_with(':') => fields += &format!("{part},\n"),
            ["landing"] => landing = true,
            ["palisade", id, at, facing] => palisades[side(id)] += &format!("({}),", frame.place(at, facing)),
            [name @ ("Road" | "River" | "Fence"), ref course @ ..] => {
                terrain += &format!("{name}(course: [{}]),", frame.points(course));
            }
            ["SteepHill", ref corners @ ..] => {
                terrain += &format!("Hill(steep: true, outline: [{}]),", frame.outline(corners));
            }
            [name, ref corners @ ..] if name.starts_with(char::is_uppercase) => {
                terrain += &format!("{name}(outline: [{}]),", frame.outline(corners));
            }
            [id, troop] => elements[side(id)] += &format!("(id: {id:?}, troop: {troop:?}),\n"),
            [id, troop, at, facing, ref rank @ ..] => {
                let (place, general) = (frame.place(at, facing), rank == ["general"]);
                let command = if let ["in", name] = rank { format!(", command: {name}") } else { String::new() };
                elements[side(id)] +=
                    &format!("(id: {id:?}, troop: {troop:?}, general: {general}, {place}{command}),\n");
            }
            _ => panic!("`{part}` is no part of a sketch"),
        }
    }
    let army =
        |side: usize| format!("{} elements: [{}], palisades: [{}]", extras[side], elements[side], palisades[side]);
    let (attacker, defender) = (army(0), army(1));
    format!(
        "Scenario(format: 1, {fields} terrain: [{terrain}],
            attacker: (edge: South, landing: {landing}, {attacker}), defender: ({defender}))"
    )
}

pub fn scenario(sketch: &str, frame: Frame) -> Scenario {
    read::scenario(ron(sketch, frame).as_bytes()).unwrap_or_else(|problems| panic!("{sketch}\n{problems}"))
}

/// Why a sketch on the usual table is no scenario.
pub fn problems(sketch: &str) -> String {
    read::scenario(ron(sketch, Frame::TABLE).as_bytes()).expect_err("this should be refused").to_string()
}

/// Between two people. With no seed, they throw their own dice.
pub fn start(scenario: &Scenario, seed: Option<u64>) -> Box<dyn Match> {
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: seed.unwrap_or(0), manual_dice: seed.is_none() };
    registry::start(scenario, terms).expect("a checked scenario starts")
}
