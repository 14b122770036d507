//! The players' names for things.

use crate::Side;
use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::{Attack, Battle, Factor, Length, Obstacle, Pool, Retake, Trial};
use crate::stored::honour::{Face, Skill, Territory};
use crate::view::{PieceId, Token};
use crate::words::{listed, possessive};

impl Battle {
    /// "Oda's spearmen (a2)", or "Kansuke (a1)".
    pub fn name(&self, id: PieceId) -> String {
        if self.unit(id).is_spy() { "the spy".into() } else { format!("{} ({})", self.title(id), self.key(id)) }
    }

    pub(super) fn title(&self, id: PieceId) -> String {
        let (unit, Some(recruit)) = (self.unit(id), self.recruit(id)) else { return "The spy".into() };
        let usual = || format!("{} {}", possessive(&self.army(unit.side).name), unit.warrior.troops());
        recruit.name.clone().unwrap_or_else(usual)
    }

    /// For a button. The table shows no ids, so one is added only where these words would fit another of those offered.
    pub(super) fn told_apart(
        &self,
        id: PieceId,
        offered: impl IntoIterator<Item = PieceId>,
        words: impl Fn(PieceId) -> String,
    ) -> String {
        let own = words(id);
        let has_twin = offered.into_iter().any(|it| it != id && words(it) == own);
        if has_twin { format!("{own} ({})", self.key(id)) } else { own }
    }

    pub(super) fn kind(&self, id: PieceId) -> String {
        self.unit(id).warrior.troops().into()
    }

    /// The attacker and his target, on a button among those for these attacks.
    pub(super) fn parties(&self, attack: Attack, offered: &[Attack]) -> [String; 2] {
        let reads = |it: &Attack| (it.shooting, self.kind(it.element), self.kind(it.enemy));
        let twins = || offered.iter().filter(|it| reads(it) == reads(&attack));
        [
            self.told_apart(attack.element, twins().map(|it| it.element), |it| self.kind(it)),
            self.told_apart(attack.enemy, twins().map(|it| it.enemy), |it| self.kind(it)),
        ]
    }

    /// "Takeda's 7 bases". An umpire may place those of both sides at once.
    pub(super) fn bases(&self, ids: &[PieceId]) -> String {
        let of = |side: Side| match ids.iter().filter(|&&id| self.unit(id).side == side).collect::<Vec<_>>()[..] {
            [] => None,
            [&only] => Some(self.name(only)),
            ref all => Some(format!("{} {} bases", possessive(&self.army(side).name), all.len())),
        };
        let sides: Vec<String> = Side::BOTH.into_iter().filter_map(of).collect();
        listed(&sides.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub(super) fn length(&self, length: Length) -> String {
        inches(self.rules().length(length))
    }

    pub(in crate::honour::skirmish) fn in_the_way(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Base(id) => format!("{} is in the way", self.name(id)),
            Obstacle::Enemy(id) => format!("it is within {} of {}", self.length(Length::Apart), self.name(id)),
            Obstacle::Building => "a building is in the way".into(),
            Obstacle::TableEdge => "the base would be over the table's edge".into(),
            Obstacle::Waterway => "the waterway is impassable".into(),
        }
    }

    /// What a warrior is trying to do: "to strike at Kansuke (a1)".
    pub(super) fn aim(&self, trial: Trial) -> String {
        match trial {
            Trial::Target(it) => format!("to pass over a nearer enemy for {}", self.name(it.enemy)),
            Trial::Strike(it) => format!("to {} {}", if it.shooting { "hit" } else { "strike" }, self.name(it.enemy)),
            Trial::Avoid(it, _) => format!("to avoid the {}", if it.shooting { "shot" } else { "blow" }),
            Trial::Damage(it, _) => format!("to cut down {}", self.name(it.enemy)),
            Trial::LastStand(_) => "to stay up".into(),
            Trial::Nerve(_) => "to stand firm".into(),
            Trial::Shrine => "to be rid of a Dishonour card at the Shrine".into(),
            Trial::Entry(_) => "to come on".into(),
            Trial::Search => "to find the spy".into(),
        }
    }
}

pub(super) fn token(token: Token) -> &'static str {
    crate::Die::Token.faces()[token as usize]
}

pub(super) fn test(trial: Trial) -> &'static str {
    match trial {
        Trial::Strike(_) => "Strike",
        Trial::Avoid(..) => "Avoid",
        Trial::Damage(..) => "Damage",
        Trial::LastStand(_) | Trial::Nerve(_) | Trial::Shrine => "Honour",
        Trial::Target(_) | Trial::Entry(_) | Trial::Search => "Wits",
    }
}

pub(super) fn face(face: Face) -> &'static str {
    ["a cross", "a blank", "one sword", "two swords"][face as usize]
}

/// What a face of a Training Ground's die gives.
pub(super) fn training(face: Face) -> &'static str {
    ["nothing", "+1 to melee strikes", "+1 to avoid", "+1 Strength"][face as usize]
}

/// What a face of the spy's die does.
pub(super) fn tidings(face: Face) -> &'static str {
    match face {
        Face::Cross => "the spy is caught, for a Dishonour card and the loss of the territory",
        Face::Blank => "an enemy samurai other than the hero loses an action in the first turn",
        Face::One => "the enemy hero loses an action in the first turn",
        Face::Two => "an enemy samurai other than the hero starts with a blood drop",
    }
}

pub(super) fn retake(retake: Retake) -> &'static str {
    match retake {
        Retake::Temple => Territory::Temple.name(),
        Retake::Scouts => Territory::Scouts.name(),
        Retake::Castle => Territory::Castle.name(),
        Retake::SwordMaster => Skill::SwordMaster.name(),
        Retake::Inspiring => Skill::Inspiring.name(),
    }
}

pub(super) fn factor(factor: Factor) -> &'static str {
    match factor {
        Factor::Aim => "Aim",
        Factor::Agility => "Agility",
        Factor::Strength => "Strength",
        Factor::Wits => "Wits",
        Factor::Honour => "Honour",
        Factor::Bow => "bow",
        Factor::FarBow => "bow at long range",
        Factor::Musket => "musket",
        Factor::Hindrance => "hindrance",
        Factor::Cautious => "cautious target",
        Factor::Group => "group",
        Factor::HigherGround => "higher ground",
        Factor::Fallen => "fallen target",
        Factor::AtGroup => "shooting at a group",
        Factor::Cover => "cover",
        Factor::Spears => "spears against a rider",
        Factor::Banner => "banner",
        Factor::FineStrike => "fine strike",
        Factor::Wounds => "target's blood drops",
        Factor::Blood => "blood drops",
        Factor::Dishonour => "Dishonour",
        Factor::FullGroup => "full group",
        Factor::Musician => "musician",
        Factor::Dishonourable => "dishonourable",
        Factor::Training => Territory::TrainingGround.name(),
        Factor::KeenEye => Skill::KeenEye.name(),
        Factor::Nimble => Skill::Nimble.name(),
        Factor::MightyCharge => Skill::MightyCharge.name(),
        Factor::Resolute => Skill::Resolute.name(),
        Factor::Drillmaster => Skill::Drillmaster.name(),
    }
}

pub(super) fn modifiers(pool: &Pool) -> Vec<(String, i8)> {
    pool.iter().map(|&(why, dice)| (factor(why).to_owned(), dice)).collect()
}

/// "Aim 3, +1 group".
pub(super) fn sum(pool: &Pool) -> String {
    let own = pool.iter().take(1).map(|&(why, dice)| format!("{} {dice}", factor(why)));
    own.chain(pool.iter().skip(1).map(|&(why, dice)| format!("{dice:+} {}", factor(why))))
        .collect::<Vec<_>>()
        .join(", ")
}
