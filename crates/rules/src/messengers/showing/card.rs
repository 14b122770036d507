//! What a player is told of a piece or a patch of ground, so that he need never look a rule up.

use super::words::dice;
use crate::messengers::moving::{VERGE, line};
use crate::messengers::rulebook::inches;
use crate::messengers::{Battle, Length, Number, Troop, Unit};
use crate::table::{Going, Point};
use crate::view::{Card, Status};
use crate::words::capital;

impl Battle {
    pub(super) fn piece_card(&self, piece: &Unit) -> Card {
        let (rules, row) = (self.rules(), self.rules().row(piece.troop));
        let (mut facts, mut notes) = (Vec::new(), Vec::new());
        let attending: Vec<&str> = self.attending(piece.id).map(|it| self.key(it.id)).collect();
        match piece.troop {
            Troop::Tent => {
                facts.push(("Messengers", if attending.is_empty() { "none".into() } else { attending.join(", ") }));
                notes.push("Lost, with any messengers in it, as soon as an enemy unit makes contact.".into());
                notes.push("Without it, messengers stay with the units that they are with.".into());
            }
            Troop::Messenger => {
                let post = piece.post.filter(|_| piece.status != Status::Destroyed);
                facts.extend(post.map(|it| ("With", self.name(it))));
                notes.push("He adds 1 to his unit's activation roll, and is lost with it.".into());
                notes.push(
                    "Before any activation he may ride from the tent to a unit, or from a unit to the tent.".into(),
                );
            }
            _ => {
                let spears = dice(row.charges + rules.number(Number::Spears));
                let spears = piece.troop.is_mounted().then(|| format!("; {spears} against an ashigaru front"));
                facts.push(("Hits", format!("{} of {}", piece.hits, rules.count(Number::Hits))));
                facts.push(("Activates", self.prospects_of_acting(piece.id)));
                facts.push(("Move", inches(row.speed)));
                facts.extend(
                    (row.range > 0.0)
                        .then(|| ("Shoots", format!("{}, {}", inches(self.range(piece)), dice(row.shoots)))),
                );
                facts.push(("Charges", dice(row.charges) + &spears.unwrap_or_default()));
                notes.extend(attending.first().map(|it| format!("The messenger {it} is with it.")));
                notes.extend((piece.done && piece.is_on_table()).then(|| "Has been activated in this turn.".into()));
                let (charge, duel) = (rules.number(Number::DaimyoCharge), rules.number(Number::DaimyoDuel));
                let daimyo = format!(
                    "The daimyo: {charge:+} to charge and {duel:+} in a duel. His army is beaten if he is lost."
                );
                notes.extend(piece.daimyo.then_some(daimyo));
                let challenge =
                    format!("With two actions, it may challenge samurai within {}.", self.challenge_range());
                notes.extend(piece.troop.is_samurai().then_some(challenge));
                let is_hidden = piece.is_on_table() && self.is_sheltered(piece, piece.centre());
                notes.extend(is_hidden.then(|| format!("In cover: {} to hits on it.", rules.number(Number::Cover))));
            }
        }
        let subtitle = format!("{} · {}", self.key(piece.id), capital(piece.troop.name()));
        Card { title: self.title(piece.id), subtitle, facts, notes }
    }

    pub(super) fn ground_at(&self, at: Point) -> String {
        let (ground, rules, spot) = (self.ground(), self.rules(), line(at, at));
        let mut told = Vec::new();
        told.extend(
            ground.waterways.iter().any(|it| it.1.distance_to(at) <= 0.0).then(|| "Waterway: impassable".into()),
        );
        for cover in ground.areas.iter().filter(|it| it.outline.contains(at)).map(|it| it.cover) {
            let going = match rules.going(cover) {
                Going::Good => "full speed",
                Going::Rough => "half speed",
                Going::Difficult => "half speed for foot, and closed to riders",
            };
            let effect = match cover {
                _ if cover.hides() => format!("; blocks sight, and is cover ({})", rules.number(Number::Cover)),
                _ if cover.is_hill() => format!("; {} for a charge uphill", rules.number(Number::Uphill)),
                _ => String::new(),
            };
            told.push(format!("{}: {going}{effect}", capital(cover.name())));
        }
        if ground.in_river(&spot) {
            told.push(format!("River: half speed; {} for a charge out of it", rules.number(Number::Uphill)));
        }
        if ground.roads.iter().any(|road| road.distance_to(at) <= VERGE) {
            told.push(format!(
                "Road: a move along it ignores the ground, and adds {}",
                inches(rules.length(Length::Road))
            ));
        }
        if self.palisades().iter().any(|it| it.distance_to(at) <= 0.2) {
            told.push("Palisade: cover for those behind it; foot take an action to cross, and riders cannot".into());
        }
        told.extend(self.setup.areas.iter().filter(|(_, it)| it.contains(at)).map(|(name, _)| format!("In “{name}”")));
        told.join(". ")
    }
}
