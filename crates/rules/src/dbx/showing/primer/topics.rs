//! The rules in short, in the order of a bound.

use super::Pupil;
use crate::Side;
use crate::condition;
use crate::dbx::showing::words::share;
use crate::dbx::{Class, Distance, Surcharge};
use crate::stored::{Terrain, Weather, WeatherPlan};
use crate::table::Going;
use crate::view::primer::Topic;
use crate::words::capital;

type Rule = Option<(String, String)>;

fn rule(lead: &str, words: impl Into<String>) -> Rule {
    Some((lead.to_owned(), words.into()))
}

fn rule_if(holds: bool, lead: &str, words: impl Into<String>) -> Rule {
    rule(lead, words).filter(|_| holds)
}

impl Pupil<'_> {
    pub(super) fn topics(&self) -> Vec<Topic> {
        let sum = rule("", "Each side throws a die, and adds its factor against the other and:");
        let sums = [sum].into_iter().chain(self.sums().into_iter().map(Some)).collect();
        let topics = [
            ("A bound", self.bound()),
            ("Moving", self.moving()),
            ("The ground", self.ground()),
            ("Shooting and close combat", self.fighting()),
            ("The score", sums),
            ("The loser", self.losing()),
            ("The end", self.ending()),
        ];
        let topic = |(title, rules): (_, Vec<Rule>)| Topic { title, rules: rules.into_iter().flatten().collect() };
        topics.into_iter().map(topic).filter(|it| !it.rules.is_empty()).collect()
    }

    fn bound(&self) -> Vec<Rule> {
        let (rules, army) = (self.battle.rules(), self.battle.army(self.side));
        let (near, unseen) = (self.distance(Distance::Command), self.distance(Distance::CommandUnseen));
        let far = format!("beyond {near} of the general, or {unseen} and out of his sight");
        let surcharges = [
            (Surcharge::OutOfCommand, true, far.as_str()),
            (Surcharge::GeneralFighting, true, "if he is in close combat"),
            (Surcharge::NoGeneral, true, "if there is no general"),
            (Surcharge::GeneralEvacuated, army.landing || !self.battle.exits(self.side).is_empty(), "if he has left"),
            (Surcharge::Artillery, self.own.iter().any(|it| it.profile.troop.class == Class::Art), "for artillery"),
        ];
        let surcharges = surcharges.into_iter().filter(|(it, holds, _)| *holds && rules.surcharge(*it) > 0);
        let extra: String = surcharges.map(|(it, _, words)| format!("; +{} {words}", rules.surcharge(it))).collect();
        let commands = "Each has its own general and PIP die. One that has lost a third is shaken, and may not move \
                        nearer the enemy.";
        vec![
            rule(
                "",
                "Throw for PIPs and move. Elements contacted only in flank or rear turn to face. Both sides shoot, then fight.",
            ),
            rule("PIPs.", format!("Throw one die. Moving an element or a group costs 1{extra}.")),
            rule_if(!army.commands.is_empty(), "Commands.", commands),
            rule_if(
                !army.reserves.is_empty(),
                "Reserves",
                "are tested before your PIP die, come on touching their edge, and may move at once.",
            ),
        ]
    }

    fn moving(&self) -> Vec<Rule> {
        let own = |class: &Class| self.own.iter().any(|it| it.profile.troop.class == *class);
        let passing = |class: Class| {
            let row = self.battle.rules().class(class);
            let friends: Vec<Class> = row.passes.iter().copied().filter(own).collect();
            let is_all = self.any_battle && friends.len() == self.own.len();
            let names = if is_all { "anyone".into() } else { self.class_names(friends, "or") };
            (!names.is_empty()).then(|| format!("{} through {names}", row.name))
        };
        let passes: Vec<String> = self.classes().filter(own).filter_map(passing).collect();
        let (march, control) = (self.distance(Distance::March), self.distance(Distance::Control));
        vec![
            rule(
                "",
                "One element moves any way; measure the front corner that goes furthest. A group goes ahead or wheels.",
            ),
            rule_if(!self.battle.rules().marches(), "", "Each moves once in a bound."),
            rule_if(
                self.battle.rules().marches(),
                "Marching.",
                format!("Move again and again, paying each time, while more than {march} from all enemy."),
            ),
            rule(
                "Zone of control.",
                format!(
                    "Within {control} of an enemy's front, only close with it, line up with it or go straight back."
                ),
            ),
            rule(
                "Contact.",
                "Line up corner to corner, for free. To reach a side or rear, start beyond the line of it.",
            ),
            rule_if(!passes.is_empty(), "Passing friends:", format!("{}.", passes.join("; "))),
            rule_if(
                !self.battle.exits(self.side).is_empty(),
                "Leaving",
                "by an edge that the scenario opens is a move, and is not a loss.",
            ),
            rule_if(
                self.battle.army(self.side).landing,
                "The boats.",
                "An element that began the bound at the water may be evacuated for 1 PIP, and is not a loss.",
            ),
        ]
    }

    fn ground(&self) -> Vec<Rule> {
        let (rules, scenario) = (self.battle.rules(), &self.battle.setup.scenario);
        let going = |going: Going| {
            let covers: Vec<&str> =
                self.covers.iter().filter(|&&it| rules.going(it) == going).map(|it| it.name()).collect();
            rule_if(!covers.is_empty(), &format!("{}:", capital(&going.to_string())), format!("{}.", covers.join(", ")))
        };
        let may_be = |weather| [WeatherPlan::Rolled, WeatherPlan::Fixed(weather)].contains(&scenario.weather);
        let murk = |weather, distance| {
            let words = format!("limits sight to {}.", self.distance(distance));
            rule_if(may_be(weather), &capital(weather.name()), words)
        };
        let thrown = |season| (0..6).map(move |gap| (gap, rules.weather(season, [1, 1 + gap])));
        let listed = |throws: Vec<(u8, Weather)>| {
            throws.iter().map(|(gap, weather)| format!("{gap} {}", weather.name())).collect::<Vec<_>>().join(", ")
        };
        let foul =
            |&season| format!("{season:?} {}", listed(thrown(season).filter(|it| it.1 != Weather::Clear).collect()));
        let thrown = match self.any_battle {
            true => rules.tables.weather.keys().map(foul).collect::<Vec<_>>().join("; ") + "; else clear",
            false => listed(thrown(scenario.season).collect()),
        };
        let is_hard = self.covers.iter().any(|&it| rules.going(it) > Going::Good);
        let fringe = format!("block sight, but for their outer {}.", self.distance(Distance::Fringe));
        let palisades = format!(
            "Foot defend one with their front along it, and cross as in difficult going. Mounted cannot cross; when they \
             reach it, foot within {} move up.",
            self.distance(Distance::MoveUp)
        );
        vec![
            going(Going::Rough),
            going(Going::Difficult),
            rule_if(rules.has_bad_going() && is_hard, "Bad going", "is rough or difficult going."),
            rule_if(
                is_hard,
                "",
                "The worst going touched limits the whole move. Only a column stays a group in difficult going.",
            ),
            rule_if(self.covers.iter().any(|it| it.hides()), "Woods and villages", fringe),
            rule_if(self.covers.iter().any(|it| it.is_hill()), "Crests", "block sight."),
            rule_if(
                self.has_terrain(|it| matches!(it, Terrain::River { .. })),
                "A river",
                format!("limits a move that touches it to {}.", self.distance(Distance::River)),
            ),
            rule_if(
                self.has_terrain(|it| matches!(it, Terrain::Road { .. })),
                "A road",
                "lets an element or column that keeps to it ignore the going.",
            ),
            rule_if(self.has_terrain(|it| matches!(it, Terrain::Waterway { .. })), "The waterway", "is impassable."),
            rule_if(self.has_palisades(), "Palisades.", palisades),
            rule_if(
                scenario.weather == WeatherPlan::Rolled,
                "Weather",
                format!("goes by the difference of two dice: {thrown}."),
            ),
            murk(Weather::Mist, Distance::Mist),
            murk(Weather::Fog, Distance::Fog),
            rule_if(
                scenario.weather != WeatherPlan::Fixed(Weather::Clear),
                "",
                "The weather clears on a PIP die of 1.",
            ),
        ]
    }

    fn fighting(&self) -> Vec<Rule> {
        let marching = if self.battle.rules().marches() { "after marching, nor " } else { "" };
        let shooting = format!(
            "once in every bound at an enemy in sight and range, ahead or within {} to a side; not {marching}\
             into or out of close combat. A shooter that is not shot back at ignores a loss.",
            self.distance(Distance::Arc)
        );
        vec![
            rule_if(self.all().any(|it| it.range > 0.0), "Shoot", shooting),
            rule_if(self.meets(Class::Art), "Artillery", "shoots only in its own bound, if it did not move."),
            rule("An overlap", "is an enemy touching side to side, or corner to corner with its own front free."),
        ]
    }

    fn losing(&self) -> Vec<Rule> {
        let beaten = "The lower score is beaten, or doubled if it is half the other or less. “In the open” is in good \
                      going, and not defending a palisade.";
        let recoil = "by its own depth, pushing friends that face the same way. It is destroyed if it has no room, or \
                      an enemy front on its side or rear.";
        let fates: Vec<(String, String)> = self.classes().map(|class| self.fates(class)).collect();
        let flees = fates.iter().any(|(_, words)| words.contains("flee"));
        let after = [rule("A loser recoils", recoil), rule_if(flees, "To flee,", "recoil, turn and make a full move.")];
        [rule("", beaten)].into_iter().chain(fates.into_iter().map(Some)).chain(after).collect()
    }

    fn ending(&self) -> Vec<Rule> {
        let rules = self.battle.rules();
        let (usual, banzai) = (share(rules.tables.break_point), share(rules.tables.banzai_break_point));
        let halves = self.class_names(self.classes().filter(|&it| rules.class(it).half), "and");
        let halves = if halves.is_empty() { halves } else { format!(" {halves} count as half.") };
        let (beaten, raised) = match rules.tables.break_count {
            Some(count) => (
                format!("An army is beaten at the end of a bound on losing {}.", rules.breaking()),
                format!("raises the {count} to {banzai} of its elements"),
            ),
            None => (
                format!("An army that has lost {usual} of its elements at the end of a bound is beaten."),
                format!("makes that {banzai}"),
            ),
        };
        let stranded = if self.battle.army(self.side).landing { ", with all who are still ashore" } else { "" };
        let last = self.battle.bound_limit();
        vec![
            rule("", beaten + &halves),
            rule("Banzai,", format!("declared after the PIP die, {raised}; but if beaten, all die.")),
            rule_if(
                self.side == Side::Attacker,
                "Calling off,",
                format!("after the PIP die, loses the battle{stranded}."),
            ),
            match condition::early_end(self.battle, last) {
                Some(end) => rule("", end + " Both sides' bounds count."),
                None => rule(
                    "Night",
                    format!("falls after {last} bounds, counting both sides'. With no winner, it is a draw."),
                ),
            },
        ]
    }
}
