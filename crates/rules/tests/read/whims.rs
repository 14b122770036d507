//! Changes that someone might make to a scenario, sensible or not, drawn from a seed.

use gunbai_rules::stored::*;
use gunbai_rules::table::{Edge, Point, Pose, Size, Units};
use gunbai_rules::{Side, edit};

pub struct Whim(pub u64);

impl Whim {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit.max(1)
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    fn name(&mut self) -> String {
        let odd = ["say \"no\", \\ then", "関ヶ原", "a // b /* c", "“curly”, (", "two\nlines\u{7}", "None", "2in"];
        if self.below(2) == 0 { self.pick(&odd) } else { self.pick(&["Oda", "Mōri host", "Tame", "horse"]) }.to_owned()
    }

    fn point(&mut self) -> Point {
        Point::new(self.below(260) as f64 / 10.0 - 1.0, self.below(48) as f64 / 3.0)
    }

    fn points(&mut self) -> Vec<Point> {
        (0..2 + self.below(12)).map(|nth| self.point() + Point::X * nth as f64 / 1024.0).collect()
    }

    fn edge(&mut self) -> Edge {
        self.pick(&[Edge::North, Edge::East, Edge::South, Edge::West])
    }

    fn condition(&mut self) -> Condition {
        let (side, count) = (self.pick(&Side::BOTH), self.below(4) as u16);
        match self.below(12) {
            0 => Condition::Bound(self.below(60) as u16),
            1 => Condition::EnemyWithin(self.point().x),
            2 => Condition::Engaged(self.name()),
            3 => Condition::LossesReach(0.25),
            4 => Condition::EnemyLossesReach(1.5),
            5 => Condition::GeneralLost,
            6 => Condition::Chance(1.0 / 3.0),
            7 => Condition::All((0..count).map(|_| self.condition()).collect()),
            8 => Condition::Any((0..count).map(|_| self.condition()).collect()),
            9 => Condition::InArea { side, area: self.name(), count },
            10 => Condition::Destroyed(self.pick(&["a1", "D2", "nobody"]).into()),
            _ => Condition::Exited { side, edge: self.edge(), count },
        }
    }

    fn feature(&mut self) -> Terrain {
        match self.below(6) {
            0 => Terrain::Road { course: self.points() },
            1 => Terrain::River { course: self.points(), width: self.pick(&[0.5, 1.25, 0.0]) },
            2 => Terrain::Waterway { edge: self.edge(), depth: self.pick(&[2.0, 3.5]) },
            3 => Terrain::Fence { course: self.points(), side: self.pick(&Side::BOTH) },
            _ => Terrain::Area {
                cover: self.pick(&[Cover::Hill, Cover::SteepHill, Cover::Paddy]),
                outline: self.points(),
            },
        }
    }

    pub fn change(&mut self, scenario: &mut Scenario) {
        let side = self.pick(&Side::BOTH);
        let (army, feature) = (&mut scenario.armies[side], self.below(scenario.terrain.len()));
        let index = self.below(army.elements.len());
        match self.below(32) {
            0..4 => {
                let reserve = self.below(army.reserves.len() + 1).checked_sub(1).map(|it| it as u8);
                let troop = self.pick(&["ronin", "ronin", "Art(S)", "dragon"]);
                edit::add(scenario, side, Recruit { reserve, ..edit::recruit(troop) });
            }
            4..7 => drop(edit::remove(scenario, side, index)),
            7 => drop(edit::rename(scenario, self.pick(&["a1", "a3", "d2"]), self.pick(&["lord", "d9", "A1", "a b"]))),
            8..13 if index < army.elements.len() => match (&mut army.elements[index], self.below(6)) {
                (it, 0) => it.place = None,
                (it, 1) => it.name = it.name.is_none().then(|| self.name()),
                (it, 2) => it.general ^= true,
                (it, 3) => it.command = it.command.is_none().then(|| self.name()),
                (it, _) => it.place = Some(Pose::new(self.point(), self.pick(&[0.0, 180.0, 33.3]))),
            },
            13 => (army.name, army.clan) = (self.name(), self.pick(&Clan::ALL)),
            14 => army.edge = self.edge(),
            15 => army.palisades.push(Pose::new(self.point(), 90.0)),
            16 => {
                let (player, changes_side) = (Some(self.name()), Some(self.condition()));
                army.commands.push(Command {
                    name: self.name(),
                    general: Some("a1".into()),
                    player,
                    changes_side,
                    idle: true,
                });
            }
            17 => {
                let (between, secret) = self.pick(&[(None, true), (Some((2.0, 7.5)), false)]);
                army.reserves.push(Reserve {
                    name: self.name(),
                    when: self.condition(),
                    edge: self.edge(),
                    between,
                    secret,
                });
            }
            18 => {
                let script = army.script.get_or_insert_default();
                let order = Stance::Advance(self.point());
                let order = self.pick(&[order, Stance::Flank(Wing::Left), Stance::CallOff]);
                let line =
                    Line { wing: Some(self.name()), when: Some(self.condition()), order, say: Some(self.name()) };
                script.plan.insert(self.below(script.plan.len() + 1), line);
                script.wings.insert(self.name(), vec!["a2".into(); self.below(3)]);
                script.temper.patience = self.pick(&[0.5, 0.1, 7.0]);
            }
            19 => (army.script, army.can_retreat) = (army.script.is_none().then(Script::default), !army.can_retreat),
            20 | 21 => scenario.terrain.insert(feature, self.feature()),
            22 if feature < scenario.terrain.len() => drop(scenario.terrain.remove(feature)),
            23 => match scenario.terrain.get_mut(feature) {
                Some(Terrain::Area { outline, .. }) if outline.len() > 2 => {
                    _ = outline.remove(self.below(outline.len()))
                }
                Some(Terrain::Road { course }) => course.insert(self.below(course.len()), self.point() + 1e-5),
                _ => {}
            },
            24 => drop(scenario.areas.insert(self.name(), self.points())),
            25 => drop(scenario.areas.pop_first()),
            26 => scenario.victory.push(Victory { winner: side, when: self.condition() }),
            27 => {
                scenario.base =
                    self.pick(&[Bases::wide(60.0), Bases { foot: 15.0, ..Bases::wide(38.1) }, Bases::wide(0.0)])
            }
            28 => {
                let (width, depth) = self.pick(&[(30.48, 20.32), (24.0, 16.0), (100.0 / 3.0, 20.0), (-1.0, 900.0)]);
                (scenario.table, scenario.units) = (Size { width, depth }, self.pick(&[Units::Metric, Units::Inches]));
            }
            29 => {
                (scenario.title, scenario.briefing, scenario.sources) =
                    (self.name(), Some(self.name()), vec![self.name()])
            }
            30 => {
                let rules = [None, Some("(modifiers: {Palisade: 2})"), Some("(going: {Paddy"), Some("1), (2")];
                (scenario.house_rules, scenario.north) = (self.pick(&rules).map(Into::into), self.pick(&[0.0, 12.5]));
                (scenario.bound_limit, scenario.first) = (self.pick(&[None, Some(0), Some(12)]), side);
            }
            _ => {
                scenario.weather = self.pick(&[WeatherPlan::Rolled, WeatherPlan::Fixed(Weather::Fog)]);
                scenario.scale = self.pick(&[Scale::Normal, Scale::Condensed]);
                (scenario.season, scenario.generate) =
                    self.pick(&[(Season::Summer, None), (Season::Winter, Some(Relief::Hilly))]);
            }
        }
    }
}
