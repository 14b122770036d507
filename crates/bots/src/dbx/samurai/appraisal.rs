//! What a position is worth to the side whose bound it is, if its moves ended there.

use gunbai_rules::dbx::{Battle, Class, Distance, Element, Move, Phase, Volley};
use gunbai_rules::stored::Stance;
use gunbai_rules::table::{Going, Point};
use gunbai_rules::view::PieceId;

use super::Council;
use super::footing::Footing;
use super::threats::{self, Threat};

/// A move changes nothing for an element whose front is further than this from a mover's.
const RIPPLE: f64 = 2.1;
/// An enemy this near may make an element recoil before it can move again.
const WITHIN_REACH: f64 = 3.0;

/// The parts of a position's worth that are slow to work out, kept so that a move need redo only those near it.
#[derive(Clone)]
pub(super) struct Appraisal {
    pub total: f64,
    /// For every element.
    footings: Vec<Footing>,
    /// For every element of the side: its ground and its way to its goal, and its danger from a recoil.
    posts: Vec<[f64; 2]>,
    /// For every element.
    threats: Vec<Threat>,
    fights: Vec<([PieceId; 2], f64)>,
    shots: f64,
}

/// A glance takes it that the shooting stays as it was, since finding every shooter's target is slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Glance,
    Close,
}

pub(super) fn footings(battle: &Battle) -> Vec<Footing> {
    let footing = |it: &Element| if it.is_on_table() { Footing::of(battle, it) } else { Footing::default() };
    battle.elements().iter().map(footing).collect()
}

fn is_near_enemy(battle: &Battle, element: &Element) -> bool {
    let near = |it: &Element| it.pose.at.distance_squared(element.pose.at) < WITHIN_REACH * WITHIN_REACH;
    battle.troops(element.side.enemy()).any(near)
}

impl Council<'_> {
    pub(super) fn appraise(&self, battle: &Battle) -> Appraisal {
        let count = battle.elements().len();
        let blank = Appraisal {
            total: 0.0,
            footings: vec![Footing::default(); count],
            posts: vec![[0.0; 2]; count],
            threats: vec![None; count],
            fights: Vec::new(),
            shots: 0.0,
        };
        self.revise(blank, &battle.imagine_moves_ended(), None, |_| true)
    }

    /// `before` is the appraisal of `battle`.
    pub(super) fn appraise_move(&self, battle: &Battle, before: &Appraisal, judged: &Move, look: Look) -> Appraisal {
        let ends = judged.movers.iter().flat_map(|it| [battle.element(it.id).pose.at, it.end.at]);
        let stirred: Vec<Point> = ends.collect();
        let is_near = |it: &Element| stirred.iter().any(|at| at.distance_squared(it.pose.at) < RIPPLE * RIPPLE);

        let after = battle.imagine(judged);
        let after = if look == Look::Close { after.imagine_moves_ended() } else { after };
        self.revise(before.clone(), &after, Some(battle), is_near)
    }

    /// `earlier` is the position that the appraisal was of, if it is not blank.
    fn revise(
        &self,
        mut appraisal: Appraisal,
        battle: &Battle,
        earlier: Option<&Battle>,
        is_near: impl Fn(&Element) -> bool,
    ) -> Appraisal {
        let Appraisal { footings, posts, threats, fights, shots, .. } = &mut appraisal;
        let has_moved = |it: &Element| earlier.is_none_or(|earlier| it.pose != earlier.element(it.id).pose);
        // Where something has changed that a charger would care about.
        let mut changes: Vec<Point> = Vec::new();
        for element in battle.on_table().filter(|it| has_moved(it)) {
            changes.extend(earlier.map(|it| it.element(element.id).pose.at).into_iter().chain([element.pose.at]));
        }
        let (side, weights) = (battle.side(), &self.weights);
        for element in battle.on_table().filter(|it| is_near(it)) {
            let (index, moved) = (element.id.index(), has_moved(element));
            let footing =
                if moved { Footing::of(battle, element) } else { footings[index].among_others(battle, element) };
            changes.extend((!moved && footing != footings[index]).then_some(element.pose.at));
            footings[index] = footing;
            if element.side == side {
                let post = if moved { self.post(element, &footings[index]) } else { posts[index][0] };
                posts[index] = [post, self.trap(battle, element, &footings[index])];
            }
        }
        if battle.on_table().any(|it| is_near(it) && footings[it.id.index()].fighting) {
            let known = |pair: [PieceId; 2]| {
                fights.iter().find(|it| it.0 == pair && !pair.iter().any(|&id| is_near(battle.element(id)))).copied()
            };
            let worth = |pair| known(pair).unwrap_or_else(|| (pair, self.fight(battle, footings, pair)));
            *fights = battle.fights().into_iter().map(worth).collect();
        }
        fights.retain(|(pair, _)| pair.iter().all(|id| footings[id.index()].fighting));

        let general = battle.general(side).filter(|it| it.is_on_table());
        let command = battle.rules().distance(Distance::Command);
        let standing = |it: &Element| {
            let (footing, [post, trap]) = (&footings[it.id.index()], posts[it.id.index()]);
            let astray = general.map_or(0.0, |general| (general.pose.at.distance(it.pose.at) - command).max(0.0));
            post + trap - weights.command * astray.min(3.0)
                + weights.shoulder * f64::from(footing.shoulders[0])
                + weights.file * f64::from(footing.in_file)
        };
        if battle.phase() == Phase::Shooting {
            let doomed = |id| battle.recoil_doom(id).is_some();
            let gain = |volley: &Volley| self.matchups.gain(volley.pair, &battle.exchange(volley).odds(), doomed);
            *shots = battle.volleys().iter().map(gain).sum();
        }
        for charger in battle.on_table() {
            let horizon = threats::horizon(battle, charger);
            if changes.iter().any(|at| at.distance_squared(charger.pose.at) < horizon * horizon) {
                threats[charger.id.index()] = threats::best_charge(self, battle, footings, charger);
            }
        }
        let [threat, promise] = [side.enemy(), side].map(|side| threats::charges(self, battle, threats, side));
        appraisal.total = battle.troops(side).map(standing).sum::<f64>()
            + fights.iter().map(|it| it.1).sum::<f64>()
            + weights.shooting * *shots
            - weights.general_busy * f64::from(general.is_some_and(|it| footings[it.id.index()].fighting))
            - weights.threat * threat
            + weights.promise * promise;
        appraisal
    }

    fn fight(&self, battle: &Battle, footings: &[Footing], pair @ [own, foe]: [PieceId; 2]) -> f64 {
        let odds = battle.close_combat(pair).odds();
        let unsettled = 1.0 - f64::from(odds.chances[0].destroyed + odds.chances[1].destroyed) / 36.0;
        let answer = self.matchups.charge(foe, own, footings[own.index()].charged_by(&footings[foe.index()]));
        self.matchups.gain(pair, &odds, |id| battle.recoil_doom(id).is_some())
            - self.weights.lasting * unsettled * answer.max(0.0)
            + if self.attacks(own) { self.weights.engaging } else { 0.0 }
    }

    fn post(&self, element: &Element, footing: &Footing) -> f64 {
        let (profile, weights) = (self.battle.profile(element.id), &self.weights);
        let hampered = match footing.going {
            // Far from the enemy it is only slow, and shunning it would strand troops behind a stream.
            _ if !is_near_enemy(self.battle, element) => 0.0,
            _ if footing.in_river => 0.5,
            Going::Difficult if profile.mounted => 2.0,
            Going::Difficult => 1.0,
            Going::Rough => f64::from(profile.mounted || profile.troop.class == Class::Pk),
            Going::Good => 0.0,
        };
        let strong = weights.palisade * f64::from(footing.fenced) + weights.hill * footing.height.min(1.0);
        let holds = self.stance(element.id) == Stance::Hold;
        f64::from(holds) * strong - weights.bad_going * hampered - weights.progress * self.goal(element).distance
    }

    fn trap(&self, battle: &Battle, element: &Element, footing: &Footing) -> f64 {
        let trapped = !footing.fighting && is_near_enemy(battle, element) && battle.recoil_doom(element.id).is_some();
        if trapped { -self.weights.trapped * self.matchups.worth(element.id) } else { 0.0 }
    }
}
