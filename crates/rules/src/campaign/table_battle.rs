//! Taking a table battle's result back (7).

use super::umpire::{Ruling, Umpire};
use super::{BattleResult, Campaign, Clash, Host, Kind, Prompt, Stage, Upshot, Verdict};
use crate::{BySide, Refusal, Side};

impl Campaign {
    /// The battle that has this number, if it is the one awaited (7.7).
    pub fn awaited(&self, battle: u32) -> Result<Clash, Refusal> {
        let (last, is_waiting) = (self.round.table_battles, self.stage == Stage::Table);
        let now = if is_waiting { format!("battle {last} is the one awaited") } else { "none is awaited".into() };
        insist!((1..=last).contains(&battle), "there has been no battle {battle}; {now}");
        insist!(is_waiting && battle == last, "the result of battle {battle} has been entered already; {now}");
        self.clash_in_hand()
    }

    fn judge_result(&self, clash: &Clash, result: &BattleResult, left: BySide<Host>) -> Ruling {
        let hosts = self.prospect_of(clash).hosts;
        for side in Side::BOTH {
            let (name, went_in) = (self.clan_name(clash.clans[side]), hosts[side].total().in_words());
            insist!(
                hosts[side].contains(left[side]),
                "{name} has more survivors than went in, which were {went_in}; list only those"
            );
            let has_left =
                side == Side::Attacker && result.verdict == Verdict::CalledOff && clash.kind == Kind::Landing;
            let stands = result.verdict.beats(side) || has_left || !result.survivors[side].is_empty();
            insist!(
                stands,
                "{name} has nothing on the table, so it was beaten; list its survivors, or change the winner"
            );
        }
        let is_landing = clash.kind == Kind::Landing;
        insist!(is_landing || result.evacuated.is_empty(), "only a landing can evacuate; list them as survivors");
        let backed_out = result.banzai.attacker && result.verdict == Verdict::CalledOff;
        insist!(!backed_out, "an army that declared Banzai cannot call off; correct one or the other");
        Ok(())
    }
}

impl Umpire {
    pub(super) fn enter_result(&mut self, result: &BattleResult) -> Ruling {
        let mut clash = self.awaited(result.battle)?;
        let BattleResult { verdict, survivors, evacuated, banzai, .. } = *result;
        self.judge_result(&clash, result, BySide { attacker: survivors.attacker + evacuated, ..survivors })?;

        let hosts = self.prospect_of(&clash).hosts;
        for side in Side::BOTH {
            let is_doomed = banzai[side] && verdict.beats(side);
            let standing = if is_doomed { Host::NONE } else { survivors[side] };
            let afloat = if side == Side::Attacker { evacuated } else { Host::NONE };
            self.suffer(&mut clash, side, hosts[side] - standing - afloat);
        }
        clash.afloat = evacuated;
        clash.to_the_end = banzai.attacker || clash.kind == Kind::Landing;
        self.clash = Some(clash);
        match verdict {
            Verdict::Won(Side::Attacker) => self.conclude(Upshot::Won),
            Verdict::Won(Side::Defender) => self.fail(clash, Upshot::Repulsed),
            Verdict::CalledOff => self.fail(clash, Upshot::CalledOff),
            Verdict::BothBeaten | Verdict::Nightfall => self.fail(clash, Upshot::Drawn),
            Verdict::Pressing => self.ask(clash.clans.attacker, Prompt::Nightfall),
        }
        Ok(())
    }

    pub(super) fn accept_nightfall(&mut self) -> Ruling {
        self.fail(self.clash_in_hand()?, Upshot::Drawn);
        Ok(())
    }

    /// From a landing that is not won, only the evacuated return (7.3).
    fn fail(&mut self, mut clash: Clash, upshot: Upshot) {
        if clash.kind == Kind::Landing {
            let ashore = self.prospect_of(&clash).hosts.attacker;
            self.suffer(&mut clash, Side::Attacker, ashore);
        }
        self.clash = Some(clash);
        self.conclude(upshot);
    }
}
