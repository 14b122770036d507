//! The odds of a volley or a close combat, before any Leader Point cancels a hit.

use super::words;
use crate::dux::rulebook::USUAL;
use crate::dux::{Battle, Exchange, Footing, Phase, Stage, Unit, hit_chances, troop};
use crate::inquiry::Question;
use crate::stored::Rules;
use crate::table::{Going, Point, Pose};
use crate::view::{Chances, Forecast, PieceId, Prospect};
use crate::{Refusal, Side};

/// The throws of more dice than this cannot be counted in 32 bits, so their counts are scaled to these, and rounded.
const COUNTABLE: u8 = 12;

/// One charge or one shot between fresh units, as `gunbai odds` asks it.
pub fn answer(_: Rules, question: &Question) -> Result<Forecast, Refusal> {
    let unit = |nth: usize| {
        let (troop, veteran) =
            troop::read(&question.troops[nth]).map_err(|(cause, cure)| Refusal(format!("{cause}; {cure}")))?;
        Ok(Unit { veteran, ..Unit::new(PieceId(nth as u16), Side::BOTH[nth], troop, Pose::new(Point::ZERO, 0.0), 0.5) })
    };
    let (units, difficult) = ([unit(0)?, unit(1)?], question.going == Going::Difficult);
    let blow = |own: usize| {
        let (charged, supporters) = (own == 0, question.overlaps[1 - own]);
        let footing =
            Footing { charged, supporters, bank: charged && question.palisade, difficult, ..Footing::default() };
        USUAL.blow(&units[own], &units[1 - own], footing)
    };
    let exchange = match question.shooting {
        false => Exchange::Fight([0, 1].map(blow)),
        true if USUAL.row(units[0].troop).missiles == 0 => {
            return Err(Refusal(format!("{} cannot shoot; leave --shooting out", units[0].troop.name())));
        }
        true => {
            let others = vec![&units[0]; question.overlaps[1].into()];
            Exchange::Volley(USUAL.volley(&units[0], &others, &units[1], difficult || question.palisade))
        }
    };
    Ok(odds(&exchange, units.map(|it| (it.troop.name().to_owned(), USUAL.row(it.troop).cohesion)), Point::ZERO))
}

/// Each side comes with its name and the Cohesion that it has left.
fn odds(exchange: &Exchange, sides: [(String, u8); 2], at: Point) -> Forecast {
    let (blows, shooting) = (exchange.blows(), matches!(exchange, Exchange::Volley(_)));
    let throws = 6_u32.pow((exchange.count(0) + exchange.count(1)).min(COUNTABLE).into());
    let dealt = [0, 1].map(|nth| hit_chances(exchange.count(nth), blows.get(nth).map_or(6, |it| it.needs)));
    // `holds` is given the hits that each side takes.
    let count = |holds: &dyn Fn([u8; 2]) -> bool| {
        let pairs = (0..)
            .zip(&dealt[1])
            .flat_map(|(first, a)| (0..).zip(&dealt[0]).map(move |(second, b)| ([first, second], a * b)));
        (pairs.filter(|it| holds(it.0)).map(|it| it.1).sum::<f64>() * f64::from(throws)).round() as u32
    };
    let falls = |taken: [u8; 2], nth: usize| taken[nth] >= sides[nth].1.max(1);
    let prospect = |nth: usize| Prospect {
        piece: [blows[0].element, blows[0].enemy][nth],
        name: sides[nth].0.clone(),
        modifiers: blows.get(nth).map(|it| words::modifiers(it, shooting)).unwrap_or_default(),
        grading: None,
        chances: Chances {
            destroyed: count(&|it| falls(it, nth)),
            flees: 0,
            recoils: count(&|it| !shooting && !falls(it, nth) && it[nth] > it[1 - nth]),
        },
        hits: (1..=exchange.count(1 - nth))
            .map(|hits| (hits, count(&|it| it[nth] == hits)))
            .filter(|it| it.1 > 0)
            .collect(),
    };
    Forecast {
        tests: Vec::new(),
        title: if shooting { "Shooting" } else { "Close combat" },
        shooting,
        sides: [0, 1].map(prospect),
        no_effect: count(&|it| it[0] == it[1] && !falls(it, 0) && !falls(it, 1)),
        throws,
        at,
        order: None,
    }
}

impl Battle {
    /// Any that have `moved` are where they are supposed to be.
    pub(super) fn forecast(&self, exchange: &Exchange, moved: &[Unit]) -> Forecast {
        let blow = &exchange.blows()[0];
        let [unit, enemy] =
            [blow.element, blow.enemy].map(|id| moved.iter().find(|it| it.id == id).unwrap_or(self.unit(id)));
        odds(
            exchange,
            [unit, enemy].map(|it| (self.name(it.id), self.cohesion(it))),
            enemy.base().nearest(unit.centre()),
        )
    }

    /// Those still to be thrown for, or else all that would follow if nobody moved again.
    pub(super) fn prospects(&self) -> Vec<Forecast> {
        let moved = self.intention().and_then(|it| self.as_intended(it)).map(|it| it.ends).unwrap_or_default();
        let coming = match (self.phase, self.stage) {
            (Phase::Over(_), _) | (_, Stage::Deployment(_) | Stage::Swift(_) | Stage::Morale) => Vec::new(),
            (Phase::Giving(_) | Phase::Aiming(_), _) => [self.volleys(), self.fights(&[])].concat(),
            (_, Stage::Moving(..)) => self.fights(&moved),
            _ => self.exchanges.clone(),
        };
        coming.iter().map(|it| self.forecast(it, &moved)).collect()
    }
}
