//! The questions that are answered without weighing any move: territories, cards and re-rolls.

use gunbai_rules::condition::Standing;
use gunbai_rules::honour::skirmish::{Battle, Omen, Order, Retake, Task, Test, Trial, Unit};
use gunbai_rules::stored::honour::{Face, Mission, Skill};

use super::Reasoned;

/// None if the question is about an action.
pub(super) fn answer(battle: &Battle) -> Option<Reasoned> {
    let choose = |merit: &dyn Fn(&Unit) -> (bool, u8)| {
        let merit = |order: &Order| if let Order::Choose(id) = *order { Some(merit(battle.unit(id))) } else { None };
        battle.answers().into_iter().rev().max_by_key(merit).unwrap_or(Order::End)
    };
    let reroll = |wanted, why| if wanted { (Order::Reroll, why) } else { (Order::End, "lets the throw stand") };
    Some(match *battle.task()? {
        Task::Fortifying(_) => {
            let answers = battle.answers();
            let card = answers.iter().find(|it| **it == Order::Take(Skill::Drillmaster)).or(answers.first());
            (card?.clone(), "takes the card that serves all battle")
        }
        Task::Naming(_) => {
            (choose(&|it| (it.warrior.missile().is_none(), 0)), "drills those who will fight hand to hand")
        }
        Task::Informing(..) => (choose(&|it| (true, it.profile.points)), "sets its spy on the best of them"),
        Task::Giving(_, skill) => {
            let has_a_use = |it: &Unit| skill != Skill::KeenEye || it.warrior.missile().is_some();
            // One that serves others, or nobody, leaves the hero's room for better. Nor can he inspire himself.
            let is_his_own = |it: &Unit| has_a_use(it) && skill != Skill::Inspiring && !skill.is_commander();
            let rank = |it: &Unit| if is_his_own(it) { it.profile.actions } else { u8::MAX - it.profile.actions };
            (choose(&|it| (has_a_use(it), rank(it))), "gives the card to the samurai who can use it best")
        }
        Task::Recasting(omen, face) => {
            reroll(matches!(omen, Omen::Spy(_)) && face == Face::Cross, "will not lose its spies")
        }
        Task::Retaking(ref test, _, Retake::Temple) => {
            reroll(battle.chance(battle.unit(test.element), test.trial) > 0.3, "calls on the temple to steady its men")
        }
        Task::Retaking(ref test, ..) => reroll(is_grave(battle, test), "spends its castle's re-roll where it matters"),
        _ => return None,
    })
}

fn is_grave(battle: &Battle, test: &Test) -> bool {
    let is_vital = |id| match battle.mission() {
        Mission::Clash => battle.unit(id).warrior.is_hero(),
        Mission::HoldTheVillage => battle.unit(id).warrior.is_samurai(),
        Mission::TheSpy => battle.escort() == Some(id),
    };
    match test.trial {
        Trial::Damage(attack, _) if is_vital(attack.enemy) => true,
        Trial::Avoid(..) if is_vital(test.element) && battle.unit(test.element).stood => true,
        Trial::LastStand(_) | Trial::Nerve(_) if is_vital(test.element) => true,
        Trial::Search => battle.unit(test.element).warrior.is_samurai(),
        Trial::Damage(..) | Trial::Nerve(_) | Trial::LastStand(_) => battle.bound() >= battle.bound_limit(),
        _ => false,
    }
}
