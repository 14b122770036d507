//! Battles fought with dice (6).

use super::umpire::{Ruling, Umpire};
use super::{Body, Campaign, Cast, ClanId, Clash, Event, Force, Host, Prompt, Stage, Tables, Unit, Upshot, Volley};
use crate::{BySide, Side};

impl Host {
    /// Those who roll in a volley. Bonus units take no part in a first shot (6.3).
    pub(super) fn rollers(self, volley: Volley, tables: &Tables) -> Force {
        match volley {
            Volley::FirstShot => self.without_bonus().total(),
            _ => self.total().units().filter(|&it| tables.units[it].ranged == (volley == Volley::Ranged)).collect(),
        }
    }
}

impl Campaign {
    /// The attacker's dice come first, and each side's in the order of its units.
    pub(super) fn rollers(&self) -> BySide<Force> {
        let Some(clash) = &self.clash else { return BySide::default() };
        let hosts = self.prospect_of(clash).hosts;
        BySide::new(|side| match clash.volley {
            Volley::FirstShot if clash.first_shot != Some(side) => Force::NONE,
            volley => hosts[side].rollers(volley, self.tables()),
        })
    }
}

impl Umpire {
    pub(super) fn press(&mut self, to_the_end: bool) -> Ruling {
        let mut clash = self.clash_in_hand()?;
        clash.to_the_end |= to_the_end;
        clash.usual.attacker |= to_the_end;
        self.begin_sequence(clash);
        Ok(())
    }

    pub(super) fn call_off(&mut self) {
        self.conclude(Upshot::CalledOff);
    }

    fn begin_sequence(&mut self, clash: Clash) {
        self.await_volley(clash, if clash.first_shot.is_some() { Volley::FirstShot } else { Volley::Ranged });
    }

    fn await_volley(&mut self, clash: Clash, volley: Volley) {
        self.clash = Some(Clash { volley, ..clash });
        match self.rollers() == BySide::default() {
            true => self.end_volley(Clash { volley, ..clash }),
            false => self.stage = Stage::Dice(Cast::Volley),
        }
    }

    pub(super) fn roll_volley(&mut self, dice: &[u8]) -> Ruling {
        let (mut clash, rollers) = (self.clash_in_hand()?, self.rollers());
        let (attacker, defender) = dice.split_at(rollers.attacker.len());
        let dice = BySide { attacker: attacker.to_vec(), defender: defender.to_vec() };
        let hits = BySide::new(|side| {
            let rolls = rollers[side].units().zip(&dice[side]);
            rolls.filter(|&(unit, &die)| die <= self.tables().units[unit].hits).count() as u8
        });
        self.tell(Event::Rolled { clans: clash.clans, dice, hits });
        clash.hits = BySide::new(|side| hits[side.enemy()]);
        self.take_losses(clash);
        Ok(())
    }

    /// Stops to ask an owner only if he has a choice.
    fn take_losses(&mut self, mut clash: Clash) {
        for side in Side::BOTH {
            let (host, hits) = (self.prospect_of(&clash).hosts[side], usize::from(clash.hits[side]));
            let own = host.without_bonus();
            let kinds: usize = Body::OWN.map(|body| own[body].without(Unit::Daimyo).counts().count()).iter().sum();
            let troops = host.total().without(Unit::Daimyo).len();
            if kinds > 1 && (host.bonus.len() + 1..troops).contains(&hits) && !clash.usual[side] {
                self.clash = Some(clash);
                return self.ask(clash.clans[side], Prompt::Losses);
            }
            let losses = host.default_losses(hits, self.tables());
            self.suffer(&mut clash, side, losses);
        }
        self.end_volley(clash);
    }

    pub(super) fn choose_losses(&mut self, clan: ClanId, chosen: Option<Host>) -> Ruling {
        let mut clash = self.clash_in_hand()?;
        let side = clash.side_of(clan);
        let host = self.prospect_of(&clash).hosts[side];
        let usual = host.default_losses(clash.hits[side].into(), self.tables());
        let losses = chosen.map_or(usual, |it| Host { bonus: usual.bonus, ..it });
        let (due, own) = (usual.without_bonus().len(), host.without_bonus().total().in_words());
        insist!(
            host.contains(losses) && losses.len() == usual.len(),
            "those are not the losses due; choose exactly {due} to lose, from {own}"
        );
        insist!(!losses.army.has(Unit::Daimyo), "the daimyo is lost last; choose another unit");
        let excess =
            |lost: Host| Body::OWN.map(|body| usize::from((host - lost)[body].excess_ronin())).iter().sum::<usize>();
        insist!(excess(losses) <= excess(usual), "that would leave too many ronin; lose more of them");
        clash.usual[side] |= chosen.is_none();
        self.suffer(&mut clash, side, losses);
        self.take_losses(clash);
        Ok(())
    }

    fn end_volley(&mut self, mut clash: Clash) {
        let hosts = self.prospect_of(&clash).hosts;
        clash.first_shot = None;
        self.clash = Some(clash);
        match (hosts.attacker.is_empty(), hosts.defender.is_empty()) {
            (true, true) => self.conclude(Upshot::Drawn),
            (true, false) => self.conclude(Upshot::Repulsed),
            (false, true) => self.conclude(Upshot::Won),
            _ if clash.volley == Volley::Ranged => self.await_volley(clash, Volley::Melee),
            _ if clash.to_the_end => self.begin_sequence(clash),
            _ => self.ask(clash.clans.attacker, Prompt::Press),
        }
    }
}
