//! The scripted lord. It looks at the map afresh for each order, so it can take over from a person at any point.

mod attacking;
mod defending;
mod marching;
mod ninja;
mod planning;
mod pricing;
mod raising;
mod shifting;
mod survey;
mod weights;

use gunbai_rules::campaign::{Campaign, ClanId, Order, Phase, Prompt};
use gunbai_rules::dice::Random;
pub use weights::Weights;

use super::Advice;

struct Lord<'a> {
    map: &'a Campaign,
    clan: ClanId,
    weights: &'a Weights,
    /// The rival who is nearest to victory, if he is a koku's worth of provinces ahead of this clan.
    leader: Option<ClanId>,
    /// By province: the worth of having it.
    prizes: Vec<f64>,
    /// By province: the might that rivals could bring against it in their next turns.
    menaces: Vec<f64>,
}

/// An order, what it is expected to gain, and why.
type Choice = (f64, Order, &'static str);

/// None leaves the prompt to the plainest answer.
pub(super) fn decide(
    map: &Campaign,
    clan: ClanId,
    prompt: Prompt,
    weights: &Weights,
    random: &mut Random,
) -> Option<Advice> {
    let lord = || Lord::survey(map, clan, weights);
    match prompt {
        Prompt::Reinforce(_) => lord().settle(Order::Reinforce, "strengthens its heartland"),
        Prompt::Muster => lord().settle(Order::Muster, "musters in its heartland"),
        Prompt::Spy => lord().spy(),
        Prompt::Plan => lord().plan(random),
        Prompt::Sword => Advice::first(map, map.options(), "moves as early as it can"),
        Prompt::Build => lord().build(),
        Prompt::Levy => lord().levy(),
        Prompt::Ronin => lord().hire(),
        Prompt::War => lord().wage(),
        Prompt::Ninja => lord().strike(),
        Prompt::Revenge(hirer) => lord().avenge(hirer),
        Prompt::Shelter => lord().shelter(),
        Prompt::Press | Prompt::Nightfall => lord().press(),
        Prompt::Retreat => lord().retreat(),
        Prompt::Way | Prompt::Losses | Prompt::Disband(_) | Prompt::Promote(_) => None,
    }
}

impl Lord<'_> {
    /// Every order but a regrouping uses up a step, a declaration or a battle, so a turn always ends.
    fn wage(&self) -> Option<Advice> {
        match self.map.war().phase {
            Phase::March => self.march().or_else(|| self.regroup()),
            Phase::Declare => self.betray().or_else(|| self.declare()),
            Phase::Fight => self.step_in().or_else(|| self.declare()).or_else(|| self.fight()),
            Phase::Final => self.march().or_else(|| self.regroup()).or_else(|| self.shift()).or_else(|| self.strike()),
        }
    }

    /// The legal order that gains most. Of equals, the first.
    fn best(&self, choices: impl IntoIterator<Item = Choice>) -> Option<Advice> {
        let mut choices: Vec<_> = choices.into_iter().collect();
        choices.sort_by(|one, other| other.0.total_cmp(&one.0));
        choices.into_iter().find_map(|(_, order, reason)| Advice::first(self.map, [order], reason))
    }

    fn best_gain(&self, choices: impl IntoIterator<Item = Choice>) -> Option<Advice> {
        self.best(choices.into_iter().filter(|it| it.0 > 0.01))
    }

    fn is_rival(&self, clan: ClanId) -> bool {
        !self.map.are_friends(clan, self.clan)
    }

    fn rivals(&self) -> impl Iterator<Item = ClanId> {
        self.map.clans_in_play().filter(|&it| self.is_rival(it))
    }
}
