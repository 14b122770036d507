//! The rules in brief, topic by topic.

use crate::Side;
use crate::condition;
use crate::honour::skirmish::{Battle, Factor, Length, Number};
use crate::stored::honour::{Arms, Mission, Skill};
use crate::view::primer::Topic;

fn topic<const N: usize>(title: &'static str, rules: [(&str, String); N]) -> Topic {
    Topic { title, rules: rules.into_iter().map(|(lead, words)| (lead.into(), words)).collect() }
}

impl Battle {
    /// With no scenario, every mission and card is told. With one, its own mission and the territories in force.
    pub(super) fn topics(&self, in_general: bool) -> Vec<Topic> {
        let mut topics = vec![self.on_a_turn(), self.on_attacks(), self.on_honour(), self.on_the_game(in_general)];
        let cards =
            Skill::ALL.into_iter().filter(|&skill| in_general || self.units.iter().any(|it| it.skills.has(skill)));
        topics.push(Topic {
            title: "Skill cards",
            rules: cards.map(|it| (format!("{}:", it.name()), format!("{}.", it.effect()))).collect(),
        });
        let boons = self.beside_the_table().boons;
        let held = |side: Side| {
            let names: Vec<&str> = boons[side].iter().map(|it| it.0.name()).collect();
            (!names.is_empty()).then(|| (format!("{}:", self.army(side).name), crate::words::tallied(&names) + "."))
        };
        topics.push(Topic { title: "Territories", rules: Side::BOTH.into_iter().filter_map(held).collect() });
        topics.retain(|it| !it.rules.is_empty());
        topics
    }

    fn signed(&self, factor: Factor) -> String {
        format!("{:+}", self.rules().dice(factor))
    }

    fn on_a_turn(&self) -> Topic {
        let [pass, bonus, fates] = [Number::Pass, Number::Bonus, Number::Fates].map(|it| self.rules().number(it));
        let [far, ride, short, slow, barrier, apart] =
            [Length::Move, Length::Ride, Length::Short, Length::Slow, Length::Barrier, Length::Apart]
                .map(|it| self.length(it));
        topic(
            "A turn",
            [
                (
                    "A test",
                    format!("passes on {pass} swords, with a bonus on {bonus}. More crosses than swords is a fumble."),
                ),
                (
                    "The bag",
                    format!(
                        "has a token for each action, and {fates} of fate. Draw in turn, and give a warrior of that class an action. Fate brings a skill card, but the last ends the turn."
                    ),
                ),
                (
                    "Actions:",
                    format!(
                        "move or charge {far} (riders {ride}); move {short} and shoot; move {short} cautiously; reload; get up."
                    ),
                ),
                (
                    "Ground:",
                    format!(
                        "trees and rough ground limit a move to {slow}, and a barrier costs {barrier}. Keep {apart} from enemies."
                    ),
                ),
            ],
        )
    }

    fn on_attacks(&self) -> Topic {
        use Factor::*;
        let [hindrance, cautious, group, higher, fallen, at_group, cover, spears, banner, fine, wounds] =
            [Hindrance, Cautious, Group, HigherGround, Fallen, AtGroup, Cover, Spears, Banner, FineStrike, Wounds]
                .map(|it| self.signed(it));
        topic(
            "An attack",
            [
                ("Wits", "must be passed to attack any enemy but the nearest.".into()),
                (
                    "Strike",
                    format!(
                        "with Aim: {hindrance} each hindrance, {cautious} shooting at the cautious, {group} a group, {higher} higher, {fallen} a fallen target, {at_group} shooting at a group. Bonus: {fine} damage. Fumble: take a blood drop."
                    ),
                ),
                (
                    "Avoid",
                    format!(
                        "with Agility, spending any action: {cover} cover, {spears} spears against a rider, {banner} a commoner within {} of his banner. Bonus: a melee attacker takes a blood drop. Fumble: fall.",
                        self.length(Length::Banner)
                    ),
                ),
                (
                    "Damage",
                    format!(
                        "with Strength, {wounds} each blood drop on the target. Pass: cut down. Bonus: a free move. Fail: a blood drop. After a melee, part by {}.",
                        self.length(Length::Apart)
                    ),
                ),
                ("Bow:", format!("{}.", self.weapon(Arms::Bow))),
                ("Musket:", format!("{}.", self.weapon(Arms::Musket))),
            ],
        )
    }

    fn on_honour(&self) -> Topic {
        use Factor::*;
        let [blood, cards, full, music, foul] =
            [Blood, Dishonour, FullGroup, Musician, Dishonourable].map(|it| self.signed(it));
        let [witness, retreat, musician, sergeant] =
            [Length::Witness, Length::Retreat, Length::Musician, Length::Sergeant].map(|it| self.length(it));
        topic(
            "Honour",
            [
                (
                    "Test",
                    format!(
                        "when a friend within {witness} is cut down (samurai ignore commoners): {blood} each blood drop, {cards} each Dishonour card, {full} a full group, {music} a commoner within {musician} of his musician. Fail: retreat {retreat}. Fumble: leave."
                    ),
                ),
                (
                    "A samurai",
                    format!(
                        "tests once a battle to stay up with a blood drop. He may take a Dishonour card for {foul} to strike and damage."
                    ),
                ),
                ("After a sergeant moves,", format!("a commoner within {sergeant} may charge for free.")),
            ],
        )
    }

    fn on_the_game(&self, in_general: bool) -> Topic {
        let (depth, free, turns) =
            (self.length(Length::Deployment), self.rules().number(Number::FreeEntry), self.bound_limit());
        let end = condition::early_end(self, turns).unwrap_or_else(|| format!("After turn {turns} it is a draw."));
        let deploy = format!(
            "within {depth} of your edge. A reserve enters for an action, and before turn {free} a test of Wits. {end}"
        );
        let mut game = topic("The game", [("Deploy", deploy)]);
        let missions = Mission::ALL.into_iter().filter(|it| in_general || *it == self.mission());
        game.rules.extend(missions.map(|it| (format!("{}.", it.name()), it.aim().into())));
        game
    }
}
