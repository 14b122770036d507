//! Choosing among the ideas: the best hunches of each kind are put to the rules, and what comes of them is appraised.

use gunbai_rules::dbx::{Battle, Face, Move, Order};

use super::Council;
use super::appraisal::Appraisal;
use super::ideas::{self, Idea, Way};
use crate::dbx::Reasoned;

/// How many ideas get a proper look.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    /// Of each kind: groups, charges, and other moves by one element.
    each: usize,
    /// None whose hunch falls this far short of the best gain so far.
    margin: f64,
}

impl Breadth {
    pub const USUAL: Breadth = Breadth { each: 3, margin: 0.08 };
    pub const WIDE: Breadth = Breadth { each: 10, margin: f64::INFINITY };
}

/// A legal move.
pub(crate) struct Candidate {
    pub order: Order,
    pub reason: &'static str,
    pub judged: Move,
    /// What it gains for each PIP, beyond the least that is worth one.
    pub rate: f64,
}

impl Council<'_> {
    /// The move that gains most for its PIPs, if any is worth making.
    pub(super) fn best_move(&self) -> Option<Reasoned> {
        self.candidates(Breadth::USUAL).into_iter().next().filter(|it| it.rate > 0.0).map(|it| (it.order, it.reason))
    }

    /// The best first.
    pub(crate) fn candidates(&self, breadth: Breadth) -> Vec<Candidate> {
        let (battle, ideas) = (self.battle, ideas::all(self));
        let (mut found, mut best) = (Vec::<Candidate>::new(), 0.0_f64);
        // A look counts double, so that those the rules refuse also use up a little of the allowance.
        let mut left = [2 * breadth.each; 3];
        // A group that cannot go straight ahead can seldom do anything else.
        let mut stuck = Vec::new();
        for idea in &ideas {
            let kind = match idea.way {
                Way::InLine(..) => 0,
                Way::Charge(..) => 1,
                _ => 2,
            };
            let partner = self.partner(idea, &ideas);
            let hope =
                if partner.is_some() { idea.hunch.max(idea.hunch.midpoint(self.weights.flank)) } else { idea.hunch };
            if left[kind] == 0 || hope < 0.7 * best - breadth.margin {
                continue;
            }
            if stuck.contains(&idea.way.movers()) {
                continue;
            }
            let cost = battle.cost(idea.way.movers()).pips;
            if cost > battle.pips() || hope / f64::from(cost) < 0.7 * best - breadth.margin {
                continue;
            }
            left[kind] -= 1;
            let Some((order, judged)) = idea.way.judge(battle) else {
                stuck.extend(matches!(idea.way, Way::InLine(_, 0.0, _)).then_some(idea.way.movers()));
                continue;
            };
            let repeats = |it: &Candidate| {
                let (a, b) = (&it.judged.movers, &judged.movers);
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.id == b.id && a.end.coincides(&b.end))
            };
            if judged.contact && judged.movers.iter().any(|it| self.shuns_contact(it.id)) || found.iter().any(repeats) {
                continue;
            }
            left[kind] = left[kind].saturating_sub(1);
            let rate = self.rate(&judged, partner) - self.weights.idle;
            let reason = match idea.way {
                Way::InLine(..) if judged.contact => "charges in line",
                Way::Towards(..) if judged.contact => "closes with the enemy",
                _ => idea.reason,
            };
            best = best.max(rate);
            found.push(Candidate { order, reason, judged, rate });
        }
        found.sort_by(|a, b| b.rate.total_cmp(&a.rate));
        found
    }

    /// A charge on the flank of the enemy whose front this one would pin.
    fn partner<'i>(&self, idea: &Idea, ideas: &'i [Idea]) -> Option<&'i Way> {
        let Way::Charge(id, enemy, Face::Front) = idea.way else { return None };
        let backs_up = |it: &&Way| matches!(**it, Way::Charge(other, its, face) if its == enemy && other != id && face != Face::Front);
        ideas.iter().filter(|_| self.battle.pips() > 1).map(|it| &it.way).find(backs_up)
    }

    /// The gain for a PIP of a move alone, or with its partner. A poor charge may pin an enemy for a good.
    fn rate(&self, judged: &Move, partner: Option<&Way>) -> f64 {
        let after = self.battle.imagine(judged);
        let (gain, appraisal) = self.gain(self.battle, &self.now, judged, &after);
        let backed_up = partner.and_then(|it| it.judge(&after)).map(|(_, second)| {
            let (more, _) = self.gain(&after, &appraisal, &second, &after.imagine(&second));
            (gain + more) / f64::from(judged.cost.pips + second.cost.pips)
        });
        backed_up.into_iter().fold(gain / f64::from(judged.cost.pips), f64::max)
    }

    fn gain(&self, battle: &Battle, before: &Appraisal, judged: &Move, after: &Battle) -> (f64, Appraisal) {
        let strayed: f64 = judged.movers.iter().map(|it| self.restlessness(battle.element(it.id), it.end)).sum();
        let appraisal = self.appraise_move(battle, before, judged, after);
        (appraisal.total - before.total - strayed, appraisal)
    }
}
