//! The battle as one side may know it: without the rival's secret reserves (10.2).

use super::{Battle, Element};
use crate::Side;
use crate::stored::{Army, CommandId, PART_LIMIT};
use crate::view::PieceId;

impl Battle {
    /// Whether an element is still hidden from the other side.
    pub fn is_secret(&self, id: PieceId) -> bool {
        let due =
            || self.recruit(id).reserve.is_some_and(|nth| self.is_due(self.element(id).command.listed_side(), nth));
        self.reserve_of(id).is_some_and(|it| it.secret) && !due()
    }

    /// Whether all of a command's elements are.
    pub(super) fn is_secret_command(&self, command: CommandId) -> bool {
        self.members(command).all(|it| self.is_secret(it.id))
    }

    /// As if the rival's secrets had never been listed, but that they still count toward his break point.
    /// The elements that are left keep their keys, and may have other ids.
    pub fn without_secrets_from(&self, side: Side) -> Battle {
        let (rival, army) = (side.enemy(), self.army(side.enemy()));
        let hidden = |it: &Element| it.command.listed_side() == rival && self.is_secret(it.id);
        if army.reserves.is_empty() || !self.roster(rival).iter().any(hidden) {
            return self.clone();
        }
        let known: Vec<PieceId> = self.elements().iter().filter(|it| !hidden(it)).map(|it| it.id).collect();
        let reserves: Vec<usize> = (0..army.reserves.len())
            .filter(|&nth| !army.reserves[nth].secret || self.is_due(rival, nth as u8))
            .collect();
        let commands: Vec<usize> =
            (0..army.commands.len()).filter(|&nth| !self.is_secret_command(CommandId::new(rival, nth))).collect();

        let mut scenario = self.setup.scenario.clone();
        scenario.armies[rival] = self.army_with(rival, &known, &reserves, &commands);
        let mut fortunes = self.fortunes;
        fortunes.due[rival] = squeeze(fortunes.due[rival], &reserves);
        for set in [&mut fortunes.shaken, &mut fortunes.idle, &mut fortunes.defected] {
            let (first, all) = (CommandId::new(rival, 0).0, (1 << PART_LIMIT) - 1);
            *set = *set & !(all << first) | squeeze(*set >> first, &commands) << first;
        }
        if fortunes.acting.listed_side() == rival {
            fortunes.acting =
                CommandId::new(rival, commands.iter().position(|&it| it == fortunes.acting.nth()).unwrap_or(0));
        }
        let mut unseen = self.setup.unseen;
        self.elements()
            .iter()
            .filter(|it| hidden(it))
            .for_each(|it| unseen[it.side] += u32::from(self.profile(it.id).halves));
        self.recast(scenario, &known, fortunes, unseen)
    }

    fn army_with(&self, side: Side, known: &[PieceId], reserves: &[usize], commands: &[usize]) -> Army {
        let whole = self.army(side);
        let mut army = Army {
            elements: known
                .iter()
                .filter(|&&id| self.element(id).command.listed_side() == side)
                .map(|&id| self.recruit(id).clone())
                .collect(),
            reserves: reserves.iter().map(|&nth| whole.reserves[nth].clone()).collect(),
            commands: commands.iter().map(|&nth| whole.commands[nth].clone()).collect(),
            // Its wings may name them.
            script: None,
            ..whole.clone()
        };
        for recruit in &mut army.elements {
            recruit.reserve = recruit
                .reserve
                .and_then(|old| reserves.iter().position(|&it| it == usize::from(old)))
                .map(|it| it as u8);
        }
        let is_known = |key: &String| self.find(key).is_some_and(|id| known.contains(&id));
        army.commands.iter_mut().for_each(|it| it.general = it.general.take().filter(is_known));
        army
    }
}

/// The bits of a set that are kept, closed up.
fn squeeze(set: u32, kept: &[usize]) -> u32 {
    kept.iter().enumerate().map(|(new, old)| (set >> old & 1) << new).sum()
}
