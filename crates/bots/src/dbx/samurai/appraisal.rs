//! What a position is worth to the side whose bound it is, if its moves ended there.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Class, Distance, Element, Face, Move};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Going, Point};
use gunbai_rules::view::PieceId;
use smallvec::SmallVec;

use super::Council;
use super::footing::{AT_HAND, Footing};
use super::mission;
use super::threats::{self, Threat};

/// A move changes nothing for an element whose front is further than this from a mover's.
const RIPPLE: f64 = AT_HAND;
/// An enemy this near may make an element recoil before it can move again.
const WITHIN_REACH: f64 = 3.0;
/// What it is worth, in elements, to stand so that the battle is won at the end of the bound.
const WON: f64 = 3.0;

/// The parts of a position's worth that are slow to work out, kept so that a move need redo only those near it.
#[derive(Clone)]
pub(super) struct Appraisal {
    pub total: f64,
    /// For every element.
    pub standings: Vec<Standing>,
    fights: SmallVec<[([PieceId; 2], f64); 8]>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub footing: Footing,
    pub threat: Threat,
    pub shot: f64,
    /// For the side's own: its ground and its way to its goal.
    post: f64,
    /// For the side's own: its danger from a recoil.
    pub trap: f64,
}

impl Appraisal {
    /// With nothing else worked out yet.
    pub fn of_footings(battle: &Battle) -> Appraisal {
        let footing = |it: &Element| if it.is_on_table() { Footing::of(battle, it) } else { Footing::default() };
        let standings = battle.elements().iter().map(|it| Standing { footing: footing(it), ..Standing::default() });
        Appraisal { total: 0.0, standings: standings.collect(), fights: SmallVec::new() }
    }

    pub fn footing(&self, id: PieceId) -> &Footing {
        &self.standings[id.index()].footing
    }

    /// From 0 to 1: how much more of a side stands alone than of its enemy.
    pub fn disorder(&self, battle: &Battle, side: Side) -> f64 {
        let alone = |side| {
            let alone = battle.troops(side).filter(|it| self.footing(it.id).shoulders == [false; 2]);
            alone.count() as f64 / battle.troops(side).count().max(1) as f64
        };
        (alone(side) - alone(side.enemy())).max(0.0)
    }

    pub fn fights(&self) -> f64 {
        self.fights.iter().map(|it| it.1).sum()
    }

    /// What the fight that an element is in is worth.
    pub fn fight_of(&self, id: PieceId) -> f64 {
        self.fights.iter().find(|it| it.0.contains(&id)).map_or(0.0, |it| it.1)
    }
}

fn is_near_enemy(battle: &Battle, element: &Element) -> bool {
    let near = |it: &Element| it.pose.at.distance_squared(element.pose.at) < WITHIN_REACH * WITHIN_REACH;
    battle.troops(element.side.enemy()).any(near)
}

/// The same, with any that are contacted only in flank or rear turned to face.
fn faced(battle: &Battle) -> Option<Battle> {
    let must_turn = |it: &Element| {
        let contacts = battle.contacts(it.id);
        !contacts.is_empty() && contacts.iter().all(|contact| contact.on == it.id && contact.face != Face::Front)
    };
    let mut engaged = battle.troops(battle.side().enemy()).filter(|it| battle.in_close_combat(it.id));
    engaged.any(must_turn).then(|| battle.imagine_moves_ended())
}

impl Council<'_> {
    pub(super) fn appraise(&self) -> Appraisal {
        let mut appraisal = self.now.clone();
        let turned = faced(self.battle);
        let battle = turned.as_ref().unwrap_or(self.battle);
        let everything = battle.on_table().map(|it| it.id);
        self.revise(
            &mut appraisal,
            battle,
            |it| it.pose != self.battle.element(it.id).pose,
            everything.collect(),
            None,
        );
        appraisal
    }

    /// `before` is the appraisal of `battle`, and `after` is what the move makes of it.
    pub(super) fn appraise_move(
        &self,
        battle: &Battle,
        before: &Appraisal,
        judged: &Move,
        after: &Battle,
    ) -> Appraisal {
        let ends = judged.movers.iter().flat_map(|it| [battle.element(it.id).pose.at, it.end.at]);
        let stirred = Stir::of(ends);
        let turned = faced(after);
        let after = turned.as_ref().unwrap_or(after);
        let near = after.on_table().filter(|it| stirred.is_within(it.pose.at, RIPPLE)).map(|it| it.id);
        let mut appraisal = before.clone();
        self.revise(&mut appraisal, after, |it| it.pose != battle.element(it.id).pose, near.collect(), Some(&stirred));
        appraisal
    }

    /// With no `stirred`, the appraisal has only its footings so far.
    fn revise(
        &self,
        appraisal: &mut Appraisal,
        battle: &Battle,
        has_moved: impl Fn(&Element) -> bool,
        near: SmallVec<[PieceId; 32]>,
        stirred: Option<&Stir>,
    ) {
        let (Appraisal { standings, fights, .. }, side, fresh) = (&mut *appraisal, battle.side(), stirred.is_none());
        let mut fighting = false;
        for element in near.iter().map(|&id| battle.element(id)) {
            let (standing, moved) = (&mut standings[element.id.index()], has_moved(element));
            fighting |= standing.footing.fighting || battle.in_close_combat(element.id);
            if moved {
                standing.footing = Footing::of(battle, element);
            } else if !fresh {
                standing.footing = standing.footing.among_others(battle, element);
            }
            if element.side == side {
                let is_near = is_near_enemy(battle, element);
                if moved || fresh {
                    standing.post = self.post(element, &standing.footing, is_near);
                }
                let trapped = is_near && !standing.footing.fighting && battle.recoil_doom(element.id).is_some();
                standing.trap = -f64::from(trapped) * self.weights.trapped * self.matchups.worth(element.id);
            }
        }
        if fighting {
            let is_far = |pair: &[PieceId; 2]| pair.iter().all(|id| near.binary_search(id).is_err());
            let known = |pair| fights.iter().find(|it| it.0 == pair && is_far(&pair)).copied();
            let worth = |pair| known(pair).unwrap_or_else(|| (pair, self.fight(battle, standings, pair)));
            *fights = battle.fights().into_iter().map(worth).collect();
        }
        for element in battle.on_table() {
            if stirred.is_none_or(|it| it.is_within(element.pose.at, threats::horizon(battle, element))) {
                standings[element.id.index()].threat = self.best_charge(battle, standings, element);
                standings[element.id.index()].shot = self.best_shot(battle, standings, element);
            }
        }
        appraisal.total = self.total(appraisal, battle);
    }

    fn total(&self, Appraisal { standings, fights, .. }: &Appraisal, battle: &Battle) -> f64 {
        let (side, weights) = (battle.side(), &self.weights);
        let general = self.general().map(|it| battle.element(it.id));
        let of = |it: &Element| &standings[it.id.index()];
        let own = |it: &Element| {
            let Standing { footing, shot, post, trap, .. } = of(it);
            post + trap
                + weights.shooting * shot
                + weights.shoulder * f64::from(footing.shoulders[0])
                + weights.file * f64::from(footing.in_file)
                - general
                    .filter(|general| general.command == it.command)
                    .map_or(0.0, |general| self.astray(general.pose.at, it.pose.at))
        };
        let [threat, promise] =
            [side.enemy(), side].map(|side| self.charges(battle.troops(side).map(|it| of(it).threat)));
        battle.troops(side).map(own).sum::<f64>() + fights.iter().map(|it| it.1).sum::<f64>()
            - weights.under_fire * battle.troops(side.enemy()).map(|it| of(it).shot).sum::<f64>()
            - weights.general_busy * f64::from(general.is_some_and(|it| of(it).footing.fighting))
            - weights.threat * threat
            + weights.promise * promise
            + weights.mass * battle.troops(side).filter_map(|it| of(it).threat).map(|it| it.0).sum::<f64>()
            + f64::from(mission::is_won(battle)) * WON
    }

    pub(super) fn general(&self) -> Option<&Element> {
        self.battle.commander(self.battle.acting_command()).filter(|it| it.is_on_table())
    }

    pub(super) fn astray(&self, general: Point, element: Point) -> f64 {
        let command = self.battle.rules().distance(Distance::Command);
        self.weights.command * (general.distance(element) - command).clamp(0.0, 3.0)
    }

    fn fight(&self, battle: &Battle, standings: &[Standing], pair @ [own, foe]: [PieceId; 2]) -> f64 {
        let odds = battle.close_combat(pair).odds();
        let unsettled = 1.0 - f64::from(odds.chances[0].destroyed + odds.chances[1].destroyed) / 36.0;
        let [ours, theirs] = pair.map(|id| &standings[id.index()].footing);
        let answer = self.weigh(battle.side().enemy(), self.matchups.charge(foe, own, ours.charged_by(theirs)));
        self.weigh(battle.side(), self.matchups.stakes(pair, &odds, |id| battle.recoil_doom(id).is_some()))
            + self.weights.helped * f64::from(ours.helpers)
            - self.weights.outnumbered * f64::from(theirs.helpers)
            - self.weights.lasting * unsettled * answer.max(0.0)
            + self.zeal(own)
    }

    pub(super) fn post(&self, element: &Element, footing: &Footing, near_enemy: bool) -> f64 {
        let (profile, weights, rules) = (self.battle.profile(element.id), &self.weights, self.battle.rules());
        let hampered = match footing.going {
            // Far from the enemy it is only slow, and shunning it would strand troops behind a stream.
            _ if !near_enemy || self.goals[element.id.index()].wades => 0.0,
            _ if footing.in_river => 0.5,
            Going::Good => 0.0,
            _ if rules.has_bad_going() => {
                2.0 * f64::from(profile.mounted) + f64::from(rules.class(profile.troop.class).hampered)
            }
            Going::Difficult if profile.mounted => 2.0,
            Going::Difficult => 1.0,
            Going::Rough => f64::from(profile.mounted || profile.troop.class == Class::Pk),
        };
        let strong = weights.palisade * f64::from(footing.fenced) + weights.hill * footing.height.min(1.0);
        let (holds, goal) = (self.stance(element.id) == Stance::Hold, &self.goals[element.id.index()]);
        f64::from(holds) * strong
            - weights.bad_going * hampered
            - weights.progress * goal.urgency * goal.distance(&element.pose, weights)
    }
}

/// The places where something has changed.
struct Stir {
    places: SmallVec<[Point; 24]>,
    min: Point,
    max: Point,
}

impl Stir {
    fn of(places: impl Iterator<Item = Point>) -> Stir {
        let places: SmallVec<_> = places.collect();
        let min = places.iter().copied().fold(Point::INFINITY, Point::min);
        let max = places.iter().copied().fold(Point::NEG_INFINITY, Point::max);
        Stir { places, min, max }
    }

    fn is_within(&self, at: Point, distance: f64) -> bool {
        (at - self.max).max(self.min - at).max_element() < distance
            && self.places.iter().any(|it| it.distance_squared(at) < distance * distance)
    }
}
