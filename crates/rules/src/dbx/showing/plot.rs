//! Victory lines, commands and reserves in plain words.

use super::words;
use crate::dbx::{Battle, Matter, Phase, Trial};
use crate::stored::{Command, CommandId, Condition, Reserve};
use crate::view::{Contingent, PieceId, Plot, Reinforcement, Status};
use crate::{BySide, Side, condition};

impl Battle {
    /// `known` has the sides whose secrets may be told.
    pub(super) fn plot_for(&self, known: BySide<bool>) -> Plot {
        let commands =
            self.setup.scenario.commands().filter(|(id, _)| known[id.listed_side()] || !self.is_secret_command(*id));
        let reserves = Side::BOTH.into_iter().flat_map(|side| {
            let all =
                (0..).zip(&self.army(side).reserves).filter_map(move |(nth, it)| self.reinforcement(side, nth, it));
            all.filter(move |it| known[side] || !it.secret)
        });
        // A count of losses alone does not tell this.
        let rout = |side: Side| {
            let (own, enemy, count) =
                (&self.army(side).name, &self.army(side.enemy()).name, self.rules().tables.break_count?);
            Some((
                side,
                format!(
                    "{own} wins when {enemy} has lost its general or {count} of its elements, and more than {own} has."
                ),
            ))
        };
        let lines = condition::aims(self).into_iter();
        Plot {
            aims: lines.chain(Side::BOTH.into_iter().filter_map(rout)).collect(),
            areas: self.areas().iter().map(|(name, it)| (name.clone(), it.points().to_vec())).collect(),
            exits: Side::BOTH.into_iter().flat_map(|side| self.exits(side).iter().map(move |&it| (side, it))).collect(),
            commands: commands.map(|(id, it)| self.contingent(id, it)).collect(),
            reserves: reserves.collect(),
            chance: if let Phase::Chance(trial) = self.phase { Some(self.stake_of(trial)) } else { None },
        }
    }

    fn contingent(&self, id: CommandId, command: &Command) -> Contingent {
        let mut pieces: Vec<PieceId> = self.members(id).filter(|it| it.is_on_table()).map(|it| it.id).collect();
        pieces.sort_by_key(|&it| !self.profile(it).general);
        let (lost, third) = self.command_losses(id);
        let whole = self.members(id).all(|it| self.profile(it.id).halves == 2);
        let wavering = command.changes_side.as_ref().filter(|_| !self.has_defected(id));
        Contingent {
            name: command.name.clone(),
            side: self.allegiance(id),
            player: command.player.clone(),
            pieces,
            acting: self.command_in_hand().is_some() && self.acting_command() == id,
            shaken: self.is_shaken(id),
            idle: self.is_idle(id),
            defected: self.has_defected(id),
            lost: f64::from(lost) / 2.0,
            shaken_at: f64::from(if whole { third.next_multiple_of(2) } else { third }) / 2.0,
            wavering: wavering.map(|it| format!("changes side when {}.", self.clause(it, id.listed_side(), false))),
        }
    }

    fn reinforcement(&self, side: Side, nth: u8, reserve: &Reserve) -> Option<Reinforcement> {
        let pieces: Vec<PieceId> =
            self.reservists(side, nth).filter(|it| it.status == Status::InReserve).map(|it| it.id).collect();
        let secret = self.is_secret(*pieces.first()?);
        let kinds: Vec<&str> = pieces.iter().map(|&id| self.profile(id).figure.troops()).collect();
        let when =
            if self.is_due(side, nth) { "there is room".into() } else { self.clause(&reserve.when, side, false) };
        let coming =
            format!("{}, by the {} edge, when {when}.", crate::words::tallied(&kinds), words::edge(reserve.edge));
        Some(Reinforcement {
            name: reserve.name.clone(),
            side,
            secret,
            pieces,
            coming,
            edge: reserve.edge,
            gateway: self.ground().gateway(reserve),
        })
    }

    pub(super) fn clause(&self, when: &Condition, side: Side, tally: bool) -> String {
        condition::clause(self, when, side, tally)
    }

    /// What a chance is thrown for. None if that is a secret.
    pub(super) fn issue(&self, matter: Matter) -> Option<String> {
        match matter {
            Matter::Defection(command) => Some(format!("{} to change side", self.command_name(command))),
            Matter::Reserve(side, nth) => {
                let reserve = self.army(side).reserves.get(usize::from(nth)).filter(|it| !it.secret)?;
                Some(format!("{} to arrive", reserve.name))
            }
            Matter::Victory(_) => Some(format!("{} to win", self.army(self.at_issue(matter)?.1).name)),
        }
    }

    /// "Sakai to arrive, on 4 or more".
    pub(super) fn stake_of(&self, trial: Trial) -> String {
        let Some(issue) = self.issue(trial.matter) else { return "the umpire".into() };
        let (least, again) =
            (7 - 6 * trial.chance / Trial::CERTAIN, !(6 * trial.chance).is_multiple_of(Trial::CERTAIN));
        let needs = match (least, again) {
            (7, _) => "6 and then another throw".to_owned(),
            (6, false) => "6".to_owned(),
            (_, false) => format!("{least} or more"),
            (_, true) => format!("more than {0} (a {0} is thrown again)", least - 1),
        };
        format!("{issue}, on {needs}")
    }
}
