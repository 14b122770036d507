//! The exact odds of a shot, a charge or a duel.

use super::words;
use crate::inquiry::Question;
use crate::messengers::rulebook::USUAL;
use crate::messengers::{Action, Battle, Blow, Duel, Face, Number, Phase, Rulebook, Unit, troop};
use crate::stored::Rules;
use crate::table::{Going, Point, Pose};
use crate::view::{Chances, Forecast, PieceId, Prospect, Status};
use crate::{Refusal, Side};

/// One shot or charge between fresh units, as `gunbai odds` asks it.
pub fn answer(_: Rules, question: &Question) -> Result<Forecast, Refusal> {
    let rules = Rulebook::new(&USUAL).map_err(Refusal)?;
    let unit = |nth: usize| {
        let (troop, daimyo) = troop::read(&question.troops[nth])?;
        if !troop.is_unit() {
            return Err(Refusal(format!("a {} is not a unit, and does not fight; name two units", troop.name())));
        }
        let (id, side, pose) = (PieceId(nth as u16), Side::BOTH[nth], Pose::new(Point::ZERO, 0.0));
        Ok(Unit {
            id,
            side,
            troop,
            daimyo,
            status: Status::OnTable,
            pose,
            depth: 0.5,
            hits: 0,
            done: false,
            post: None,
        })
    };
    let (first, second) = (unit(0)?, unit(1)?);
    let sheltered = question.palisade || question.going == Going::Difficult;
    let blow = match question.overlaps {
        _ if question.shooting && rules.row(first.troop).range <= 0.0 => {
            return Err(Refusal(format!("{} cannot shoot; leave --shooting out", first.troop.name())));
        }
        [0, 0] if question.shooting => rules.shot(&first, &second, sheltered),
        [0, flanked] if !question.shooting => {
            rules.charge(&first, &second, if flanked > 0 { Face::Flank } else { Face::Front }, sheltered, false)
        }
        _ => {
            return Err(Refusal(
                "Messengers has no overlaps; `--overlaps 0,1` stands for a charge in the flank".into(),
            ));
        }
    };
    let names = [first, second].map(|it| if it.daimyo { "daimyo" } else { it.troop.name() }.to_owned());
    Ok(of_blow(&blow, names, rules.count(Number::Hits), Point::ZERO))
}

fn prospect(piece: PieceId, name: String, throws: &[u8], endurance: u8) -> Prospect {
    let count = |holds: &dyn Fn(u8) -> bool| throws.iter().filter(|&&it| holds(it)).count() as u32;
    let mut hits: Vec<u8> = throws.iter().copied().filter(|&it| it > 0).collect();
    hits.sort_unstable();
    hits.dedup();
    Prospect {
        piece,
        name,
        modifiers: Vec::new(),
        grading: None,
        chances: Chances { destroyed: count(&|it| it >= endurance.max(1)), ..Chances::default() },
        hits: hits.into_iter().map(|hits| (hits, count(&|it| it == hits))).collect(),
    }
}

fn of_blow(blow: &Blow, [name, enemy]: [String; 2], endurance: u8, at: Point) -> Forecast {
    let throws = [blow.hits(), blow.hits()].concat();
    let striker = Prospect {
        modifiers: words::modifiers(blow).into_iter().map(|(why, value)| (why.to_owned(), value)).collect(),
        grading: words::multiple(blow),
        ..prospect(blow.element, name, &[], 0)
    };
    Forecast {
        tests: Vec::new(),
        title: if blow.face.is_some() { "Charge" } else { "Shooting" },
        shooting: blow.face.is_none(),
        sides: [striker, prospect(blow.enemy, enemy, &throws, endurance)],
        no_effect: throws.iter().filter(|&&it| it == 0).count() as u32,
        throws: 6,
        at,
        order: None,
    }
}

impl Battle {
    /// That of the dice that are awaited, or else all that the active unit could do.
    pub(super) fn prospects(&self) -> Vec<Forecast> {
        match (self.phase, self.active) {
            (Phase::Striking(blow), _) => vec![self.forecast_blow(&blow)],
            (Phase::Challenged(pair) | Phase::Duelling(pair), _) => vec![self.forecast_duel(pair)],
            (Phase::Orders, Some(active)) => {
                self.attacks(active.unit).into_iter().filter_map(|it| self.forecast(active.unit, it)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// None for a move, or for a charge at a tent, which needs no dice.
    pub(super) fn forecast(&self, id: PieceId, action: Action) -> Option<Forecast> {
        let blow = match action {
            Action::Charge(enemy) if self.piece(enemy).troop.is_unit() => {
                self.charge(self.piece(id), self.piece(enemy)).ok()?.blow
            }
            Action::Shoot(enemy) => self.shot(self.piece(id), self.piece(enemy)).ok()?,
            Action::Challenge(enemy) => return Some(self.forecast_duel([id, enemy])),
            _ => return None,
        };
        Some(self.forecast_blow(&blow))
    }

    pub(super) fn forecast_blow(&self, blow: &Blow) -> Forecast {
        let (unit, enemy) = (self.piece(blow.element), self.piece(blow.enemy));
        // A shot and a charge at one enemy are marked apart.
        let at = if blow.face.is_some() { enemy.base().nearest(unit.centre()) } else { enemy.base().reversed().front };
        of_blow(blow, [unit.id, enemy.id].map(|id| self.name(id)), self.endurance(enemy), at)
    }

    /// If it is accepted: out of both dice, and the D3 of hits.
    fn forecast_duel(&self, ids: [PieceId; 2]) -> Forecast {
        let (rules, pair) = (self.rules(), ids.map(|id| self.piece(id)));
        let side = |nth: usize| {
            let dice = (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
            let hits = |dice| match rules.duel(pair, dice) {
                Duel::Tie => [rules.count(Number::Tie); 3],
                Duel::Wounded(loser) if loser == nth => rules.wounds(),
                Duel::Slain(loser) if loser == nth => [rules.count(Number::Hits); 3],
                _ => [0; 3],
            };
            let throws: Vec<u8> = dice.flat_map(hits).collect();
            let bonus = if pair[nth].daimyo { rules.number(Number::DaimyoDuel) } else { 0 };
            Prospect {
                modifiers: vec![(if pair[nth].daimyo { "to a D6, as daimyo" } else { "to a D6" }.into(), bonus)],
                ..prospect(ids[nth], self.name(ids[nth]), &throws, self.endurance(pair[nth]))
            }
        };
        let (sides, at) = ([0, 1].map(side), self.between(ids));
        let no_effect = 108_u32.saturating_sub(sides[0].harmed() + sides[1].harmed());
        Forecast { tests: Vec::new(), title: "Duel", shooting: false, sides, no_effect, throws: 108, at, order: None }
    }
}
