//! All that a player, the dice or a table can say to a campaign.

use super::{Attack, Body, ClanId, Force, Host, Plan, ProvinceId, Unit, Way};
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Roll(Vec<u8>),
    /// Each of the things drawn for, counted from 0, in its new order.
    Lots(Vec<u16>),
    Reinforce(ProvinceId),
    Muster(ProvinceId),
    Spy(ClanId),
    Plan(Plan),
    /// A place in the turn order, counted from 1.
    Sword(u8),
    Build(ProvinceId),
    Levy {
        at: ProvinceId,
        body: Body,
        unit: Unit,
    },
    Hire {
        at: ProvinceId,
        body: Body,
        ronin: u8,
    },
    /// An army, made up of these units if they are given.
    March {
        from: ProvinceId,
        to: ProvinceId,
        with: Option<Force>,
    },
    /// The army becomes these units, and the rest the provincial force.
    Regroup {
        at: ProvinceId,
        army: Force,
    },
    /// Provincial units.
    Move {
        from: ProvinceId,
        to: ProvinceId,
        units: Force,
    },
    Attack(Attack),
    Fight {
        from: ProvinceId,
        body: Body,
    },
    Reduce(ProvinceId),
    Betray(ProvinceId),
    Assassinate {
        victim: ClanId,
        at: ProvinceId,
    },
    /// Declines this chance to use the ninja.
    Pass,
    /// As `Pass`, and for the rest of the round but for the hirer's own battles.
    Rest,
    Shelter(Force),
    /// None agrees to whatever the other side asks.
    Way(Option<Way>),
    /// One more sequence of dice.
    Press,
    /// To the end, with the usual losses.
    PressOn,
    CallOff,
    /// None takes the usual losses, now and for the rest of the battle.
    Lose(Option<Host>),
    Retreat {
        to: ProvinceId,
        dissolving: bool,
    },
    Disband(Force),
    Promote(Unit),
    Result(BattleResult),
    End,
}

/// How a table battle ended, however it was fought (7.7). Whoever is not listed was destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleResult {
    pub battle: u32,
    pub verdict: Verdict,
    /// Still on the table.
    pub survivors: BySide<Host>,
    /// Of a landing.
    pub evacuated: Host,
    pub banzai: BySide<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The other side was beaten.
    Won(Side),
    CalledOff,
    BothBeaten,
    Nightfall,
    /// Night fell with half the attacker's survivors in close combat or in the defender's zone (7.6).
    Pressing,
}

impl Verdict {
    /// As they are typed.
    pub const WORDS: [(&str, Verdict); 6] = [
        ("attacker", Verdict::Won(Side::Attacker)),
        ("defender", Verdict::Won(Side::Defender)),
        ("called-off", Verdict::CalledOff),
        ("both-beaten", Verdict::BothBeaten),
        ("nightfall", Verdict::Nightfall),
        ("nightfall-pressing", Verdict::Pressing),
    ];

    pub fn beats(self, side: Side) -> bool {
        self == Verdict::BothBeaten || self == Verdict::Won(side.enemy())
    }
}
