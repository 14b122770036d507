//! A battle from its declaration to its upshot: who takes the field, and which way it is fought (4 C, 5).

use super::casualties::Post;
use super::umpire::{Ruling, Umpire};
use super::{
    Attack, Body, Border, Campaign, Castles, ClanId, Clash, Event, Exertion, Force, Holding, Host, Kind, Prompt, Stage,
    Unit, Upshot, Volley, Way, Work,
};
use crate::stored::Rules;
use crate::{BySide, Refusal, Side, dbx};

/// The battle that an attack would bring about, if every defender took the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub kind: Kind,
    pub clans: BySide<ClanId>,
    pub hosts: BySide<Host>,
    /// If it is fought with dice.
    pub first_shot: Option<Side>,
    /// If it is fought on the table.
    pub rules: Rules,
}

impl Prospect {
    /// Unless both players agree on the other (5).
    pub fn usual_way(&self) -> Way {
        let has_daimyo = |side| self.hosts[side].army.has(Unit::Daimyo);
        if self.kind.is_in_the_open() && Side::BOTH.into_iter().all(has_daimyo) { Way::Table } else { Way::Dice }
    }

    /// On the table, such a battle can take very long (5).
    pub fn is_all_blades(&self) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let landing = side == Side::Attacker && self.kind == Kind::Landing;
            self.hosts[side].units().all(|(_, unit)| dbx::is_blades(self.rules, &unit.to_string(), landing))
        })
    }
}

impl Kind {
    pub fn is_in_the_open(self) -> bool {
        matches!(self, Kind::Field | Kind::Landing)
    }
}

impl Clash {
    pub(super) fn post(&self, side: Side) -> Post {
        match (side, self.kind) {
            (Side::Attacker, Kind::Sortie) | (Side::Defender, Kind::Assault) => Post::Keep(self.attack.target),
            (Side::Attacker, _) => Post::Field(self.attack.from),
            (Side::Defender, _) => Post::Field(self.attack.target),
        }
    }

    pub fn side_of(&self, clan: ClanId) -> Side {
        if self.clans.attacker == clan { Side::Attacker } else { Side::Defender }
    }
}

impl Campaign {
    /// None if there is nobody to fight.
    pub fn prospect(&self, clan: ClanId, attack: Attack) -> Option<Prospect> {
        self.new_clash(clan, attack).map(|clash| self.prospect_of(&clash))
    }

    /// The battle in hand, with those who are left in it.
    pub fn battle(&self) -> Option<Prospect> {
        self.clash.map(|clash| self.prospect_of(&clash))
    }

    pub(super) fn prospect_of(&self, clash: &Clash) -> Prospect {
        let present = |side| self[clash.post(side)].map_or(Host::NONE, |it| it.host);
        let attacker = Host::of(clash.attack.body, present(Side::Attacker)[clash.attack.body]) - clash.afloat;
        let hosts = BySide { attacker, defender: Host { bonus: clash.bonus, ..present(Side::Defender) } };
        Prospect {
            kind: clash.kind,
            clans: clash.clans,
            hosts,
            first_shot: clash.first_shot,
            rules: self.charter().rules,
        }
    }

    fn new_clash(&self, clan: ClanId, attack: Attack) -> Option<Clash> {
        let Holding { field, keep, .. } = self[attack.target];
        let (kind, defender, first_shot) = match self.border(attack.from, attack.target) {
            Some(Border { by_sea: true, .. }) => (Kind::Landing, field?, Some(Side::Defender)),
            Some(_) => (Kind::Field, field?, None),
            None if field?.clan == clan => (Kind::Assault, keep?, Some(self.first_shot_at_the_walls(attack.target))),
            None => (Kind::Sortie, field?, None),
        };
        Some(Clash {
            kind,
            attack,
            clans: BySide { attacker: clan, defender: defender.clan },
            bonus: self.garrison(attack.target),
            afloat: Host::NONE,
            way: None,
            first_shot,
            volley: Volley::default(),
            hits: BySide::default(),
            usual: BySide::default(),
            to_the_end: false,
            lost: BySide::default(),
        })
    }

    pub(super) fn clash_in_hand(&self) -> Result<Clash, Refusal> {
        self.clash.ok_or_else(|| Refusal("no battle is being fought; the save may have been altered".into()))
    }
}

impl Umpire {
    pub(super) fn begin_battle(&mut self, attack: Attack) {
        self.war.attacks.retain(|it| *it != attack);
        self.clash = self.new_clash(self.war.clan, attack);
        if attack.body == Body::Army {
            let cleared = self.clash.is_none().then_some(attack.target);
            self.exert(attack.from, |it| {
                *it = Exertion { battles: it.battles.saturating_add(1), cleared, pressing: false, ..*it }
            });
        }
        match self.round.ninja.filter(|&hirer| self.may_strike_before_battle(hirer)) {
            Some(hirer) => self.ask(hirer, Prompt::Ninja),
            None => self.carry_on(),
        }
    }

    /// After any attempt by the ninja, which may have left nobody to attack or to be attacked.
    pub(super) fn take_the_field(&mut self) {
        let Some(clash) = self.clash else { return };
        let at = clash.attack.target;
        if self.judge_attack(clash.attack).is_err() || self[clash.post(Side::Defender)].is_none() {
            self.clash = None;
            if clash.attack.body == Body::Army && clash.kind.is_in_the_open() && self[at].field.is_none() {
                self.exert(clash.attack.from, |it| it.cleared = Some(at));
            }
            self.carry_on();
        } else if !clash.kind.is_in_the_open() {
            self.war.works.extend((clash.kind == Kind::Assault).then_some((at, Work::Assaulted)));
            self.join(clash, Way::Dice);
        } else if self.charter().castles == Castles::Sieges && self[at].fort.is_some() && self[at].keep.is_none() {
            self.ask(clash.clans.defender, Prompt::Shelter);
        } else {
            self.ask(clash.clans.attacker, Prompt::Way);
        }
    }

    pub(super) fn wish(&mut self, clan: ClanId, wish: Option<Way>) -> Ruling {
        let clash = self.clash_in_hand()?;
        let usual = self.prospect_of(&clash).usual_way();
        if wish == Some(usual) || clan == clash.clans.defender {
            self.join(clash, wish.or(clash.way).unwrap_or(usual));
        } else {
            self.clash = Some(Clash { way: wish, ..clash });
            self.ask(clash.clans.defender, Prompt::Way);
        }
        Ok(())
    }

    fn join(&mut self, mut clash: Clash, way: Way) {
        self[clash.post(Side::Attacker)].iter_mut().for_each(|it| it.hidden[clash.attack.body] = Force::NONE);
        self[clash.post(Side::Defender)].iter_mut().for_each(|it| it.hidden = Host::NONE);
        let (hosts, Clash { clans, kind, .. }) = (self.prospect_of(&clash).hosts, clash);
        let forces = BySide::new(|side| hosts[side].total());
        self.tell(Event::Joined { clans, at: clash.attack.target, kind, way, forces });
        clash.way = Some(way);
        match way {
            Way::Dice => self.ask(clans.attacker, Prompt::Press),
            Way::Table => {
                self.round.table_battles = self.round.table_battles.saturating_add(1);
                (clash.first_shot, self.stage) = (None, Stage::Table);
            }
        }
        self.clash = Some(clash);
    }

    pub(super) fn conclude(&mut self, upshot: Upshot) {
        let Some(clash) = self.clash.take() else { return };
        let Clash { clans, kind, lost, attack: Attack { from, body, target: at }, .. } = clash;
        self.tell(Event::Decided { clans, at, kind, way: clash.way.unwrap_or(Way::Dice), upshot, lost });
        if self.garrison(at) != clash.bonus {
            self.war.garrisons.retain(|it| it.0 != at);
            self.war.garrisons.push((at, clash.bonus));
        }
        if upshot == Upshot::Won {
            self[clans.defender].beaten_by = Some(clans.attacker);
            if body == Body::Army {
                self.exert(from, |it| (it.marked, it.cleared) = (true, kind.is_in_the_open().then_some(at)));
            }
            self.drive_out(&clash);
        } else if kind.is_in_the_open() && self[at].owner() == Some(clans.defender) {
            self.come_out(at);
        }
        if kind != Kind::Sortie {
            self.lift_if_deserted(from);
        }
        let besieger = if kind == Kind::Assault { clans.attacker } else { clans.defender };
        if !kind.is_in_the_open() && self[at].owner() == Some(besieger) {
            self.tell(Event::Took { clan: besieger, at });
        }
        self.carry_on();
    }
}
