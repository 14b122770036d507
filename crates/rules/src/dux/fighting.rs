//! Close combat (2.6): who fights whom, with how many dice, and the retreat.

use super::{Battle, Blow, Dice, Event, Exchange, Face, Kind, Length, Manner, Number, Rulebook, Stratagem, Unit};
use crate::table::{Going, Point, Stride, TOLERANCE, tidy};
use crate::view::{PieceId, Track};

/// A rise this small is no slope.
const RIPPLE: f64 = 0.05;

/// All that changes one side's dice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Footing {
    pub charged: bool,
    pub supporters: u8,
    pub strikes: Face,
    pub outflanked: bool,
    /// It has hurled weapons, and has been charged in front.
    pub hurls: bool,
    /// The enemy is uphill, or behind a bank.
    pub uphill: bool,
    pub bank: bool,
    pub difficult: bool,
}

impl Unit {
    /// Whether its front is against an enemy, at any angle. Corner to corner is not.
    #[inline]
    pub fn strikes(&self, other: &Unit) -> bool {
        self.side != other.side
            && self.pose.at.distance_squared(other.pose.at) < 3.0
            && self.base().front_meets(&other.base())
    }

    #[inline]
    pub fn fights(&self, other: &Unit) -> bool {
        self.strikes(other) || other.strikes(self)
    }

    /// Where it is struck by an enemy whose centre is there.
    pub fn face_towards(&self, from: Point) -> Face {
        let Point { x, y } = self.pose.local(from);
        match y {
            _ if y >= -TOLERANCE => Face::Front,
            _ if -y - self.depth >= (x.abs() - 0.5).max(0.0) + TOLERANCE => Face::Rear,
            _ => Face::Flank,
        }
    }
}

impl Rulebook {
    pub fn aggression(&self, unit: &Unit) -> u8 {
        self.row(unit.troop).aggression + u8::from(unit.veteran) * self.count(Number::Veterans)
    }

    pub fn blow(&self, unit: &Unit, enemy: &Unit, footing: Footing) -> Blow {
        let (when, kind) = (|holds: bool, number| if holds { self.number(number) } else { 0 }, unit.troop.kind());
        let dice = Dice {
            own: self.aggression(unit) as i8,
            charge: when(footing.charged, Number::Charge),
            support: footing.supporters.min(12) as i8 * self.number(Number::Support),
            flank: when(footing.strikes == Face::Flank, Number::Flank),
            rear: when(footing.strikes == Face::Rear, Number::Rear),
            hurled: when(footing.hurls && kind == Kind::Shieldwall, Number::HurledWeapons),
            outflanked: when(footing.outflanked, Number::Outflanked),
            uphill: when(footing.uphill && !footing.bank, Number::Uphill),
            bank: when(footing.bank, Number::Bank),
            ground: when(footing.difficult && matches!(kind, Kind::Shieldwall | Kind::Riders), Number::Ground),
            ..Dice::default()
        };
        Blow {
            element: unit.id,
            friends: Vec::new(),
            enemy: enemy.id,
            dice,
            needs: self.row(enemy.troop).protection,
            hits: 0,
        }
    }
}

impl Battle {
    /// Wherever it is supposed to be.
    pub fn in_close_combat(&self, unit: &Unit) -> bool {
        self.troops(unit.side.enemy()).any(|it| it.fights(unit))
    }

    /// Close behind one that lies between them. If both are, it is whoever built it.
    pub fn is_behind_bank(&self, unit: &Unit, enemy: &Unit) -> bool {
        self.setup.banks.iter().filter(|it| it.line().lies_across(unit.centre(), enemy.centre())).any(|bank| {
            let mans = |it: &Unit| {
                bank.line().is_within(&it.base(), self.rules().length(Length::Bank))
                    && !bank.line().overlaps(&it.base())
            };
            mans(unit) && (bank.side == unit.side || !mans(enemy))
        })
    }

    /// What the ground does to one unit's dice against another, wherever they are supposed to be.
    pub fn footing(&self, unit: &Unit, enemy: &Unit) -> Footing {
        Footing {
            uphill: self.ground().height(enemy.centre()) > self.ground().height(unit.centre()) + RIPPLE,
            bank: self.is_behind_bank(enemy, unit),
            difficult: self
                .ground()
                .areas
                .iter()
                .any(|it| self.rules().going(it.cover) == Going::Difficult && it.outline.contains(unit.centre())),
            ..Footing::default()
        }
    }

    /// The close combats that there would be with these units moved. Each unit is in one, and the squarest pairs throw.
    pub fn fights(&self, moved: &[Unit]) -> Vec<Exchange> {
        let now = |side| self.troops(side).map(|it| moved.iter().find(|other| other.id == it.id).unwrap_or(it));
        let (aggressors, repellers): (Vec<&Unit>, Vec<&Unit>) =
            (now(self.aggressor()).collect(), now(self.aggressor().enemy()).collect());
        let all = aggressors.iter().flat_map(|&a| repellers.iter().filter(|b| a.fights(b)).map(move |&b| [a, b]));
        let mut contacts: Vec<[&Unit; 2]> = all.collect();
        contacts.sort_by_cached_key(|&[a, b]| {
            let flanks =
                [(a, b), (b, a)].iter().filter(|(one, other)| one.face_towards(other.centre()) != Face::Front).count();
            let strength = self.rules().aggression(a) + self.rules().aggression(b);
            (flanks, (tidy(a.pose.at.distance(b.pose.at)) * 100.0).round() as u32, std::cmp::Reverse(strength))
        });
        let mut fights: Vec<[Vec<&Unit>; 2]> = Vec::new();
        let is_placed =
            |fights: &[[Vec<&Unit>; 2]], id: PieceId| fights.iter().flatten().flatten().any(|it| it.id == id);
        for pair in &contacts {
            if !pair.iter().any(|it| is_placed(&fights, it.id)) {
                fights.push(pair.map(|it| vec![it]));
            }
        }
        for (pair, own) in contacts.iter().flat_map(|it| [(it, 0), (it, 1)]) {
            if !is_placed(&fights, pair[own].id) {
                let fight = fights.iter_mut().find(|it| it[1 - own][0].id == pair[1 - own].id);
                fight.into_iter().for_each(|it| it[own].push(pair[own]));
            }
        }
        fights.sort_by_key(|it| it[0][0].id);
        let blow = |own: &[&Unit], enemy: &Unit, enemies: &[&Unit]| {
            let (unit, assailants) = (own[0], enemies.iter().filter(|it| it.strikes(own[0])));
            let is_frontal = |it: &&&Unit| unit.face_towards(it.centre()) == Face::Front;
            let footing = Footing {
                charged: unit.charged,
                supporters: (own.len() - 1).min(99) as u8,
                strikes: own
                    .iter()
                    .filter(|it| it.strikes(enemy))
                    .map(|it| enemy.face_towards(it.centre()))
                    .max()
                    .unwrap_or_default(),
                outflanked: assailants.clone().any(|it| !is_frontal(&it)),
                hurls: self.bought(unit.side, Stratagem::HurledWeapons) > 0
                    && assailants.filter(is_frontal).any(|it| it.charged),
                ..self.footing(unit, enemy)
            };
            Blow { friends: own[1..].iter().map(|it| it.id).collect(), ..self.rules().blow(unit, enemy, footing) }
        };
        fights.iter().map(|[a, b]| Exchange::Fight([blow(a, b[0], &repellers), blow(b, a[0], &aggressors)])).collect()
    }

    /// Straight back from an enemy in front, or else away from his front. Supporters go too, if they have room.
    pub(super) fn retreat(&mut self, beaten: &Blow, log: &mut Vec<Event>) {
        let (enemy, far) = (*self.unit(beaten.enemy), self.rules().length(Length::Retreat));
        for id in beaten.strikers() {
            let unit = *self.unit(id);
            if !unit.is_on_table() || far <= 0.0 {
                continue;
            }
            let is_facing = unit.face_towards(enemy.centre()) == Face::Front || !enemy.strikes(&unit);
            let stride =
                Stride::shift(unit.pose, if is_facing { -unit.pose.ahead() } else { enemy.pose.ahead() } * far);
            let end = unit.at(stride.to.tidied());
            let is_fenced = unit.troop.is_mounted() && self.banks().any(|it| stride.hits(unit.depth, &it));
            if !is_fenced
                && self
                    .obstruction(&end, self.on_table())
                    .or(self.in_the_path(&unit, &[stride], self.on_table()))
                    .is_none()
            {
                let tracks = vec![Track { element: id, path: vec![unit.pose, end.pose] }];
                self.record(Event::Moved { manner: Manner::Retreated, tracks }, log);
            } else if id == beaten.element {
                self.record(Event::Trapped { element: id, at: unit.centre() }, log);
                self.hurt(id, self.rules().count(Number::Trapped), log);
            }
        }
    }
}
