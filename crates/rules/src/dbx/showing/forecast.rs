//! The odds of the combats in prospect, with every modifier named.

use super::words;
use crate::dbx::{Battle, Combat, Fate, Modifier, Order, Phase};
use crate::table::Point;
use crate::view::{Chances, Forecast, PieceId, Prospect};

impl Combat {
    pub(in crate::dbx) fn forecast(
        &self,
        pair: [PieceId; 2],
        names: [String; 2],
        foe_mounted: [bool; 2],
        shooting: bool,
    ) -> Forecast {
        let odds = self.odds();
        let prospect = |side: usize| {
            let stake = &self.stakes[side];
            let factor = (if foe_mounted[side] { "against mounted" } else { "against foot" }, stake.factor);
            let modifiers = stake.modifiers.iter().map(|&(modifier, value)| (words::modifier(modifier), value));
            let grading = stake.grading.map(|(modifier, _, [.., if_more])| match modifier {
                Modifier::Superior if if_more => "superior: +1 unless the scores are equal",
                Modifier::Superior => "superior: +1 if it scores less",
                Modifier::Inferior => "inferior: -1 unless it scores more",
                _ => "fast: -1 if it scores less",
            });
            Prospect {
                piece: pair[side],
                name: names[side].clone(),
                modifiers: [factor]
                    .into_iter()
                    .chain(modifiers)
                    .map(|(words, value)| (words.to_owned(), value))
                    .collect(),
                grading,
                chances: odds.chances[side],
                hits: Vec::new(),
            }
        };
        Forecast {
            tests: Vec::new(),
            title: if shooting { "Shooting" } else { "Close combat" },
            shooting,
            sides: [0, 1].map(prospect),
            no_effect: odds.no_effect,
            throws: 36,
            at: Point::ZERO,
            order: None,
        }
    }
}

impl Battle {
    pub(super) fn prospects(&self) -> Vec<Forecast> {
        if !self.is_moving() && !matches!(self.phase, Phase::Shooting | Phase::Fighting) {
            return Vec::new();
        }
        let battle = self.imagine_moves_ended();
        let volleys = if battle.phase == Phase::Shooting { battle.volleys() } else { Vec::new() };
        let shots = volleys.iter().map(|volley| {
            let shooter = volley.pair[usize::from(volley.shooters[0].is_empty())];
            battle.forecast(
                &battle.exchange(volley),
                volley.pair,
                true,
                (self.phase == Phase::Shooting).then_some(shooter),
            )
        });
        let fights = battle.fights().into_iter().map(|pair| {
            battle.forecast(&battle.close_combat(pair), pair, false, (self.phase == Phase::Fighting).then_some(pair[0]))
        });
        shots.chain(fights).collect()
    }

    fn forecast(&self, combat: &Combat, pair: [PieceId; 2], shooting: bool, choose_by: Option<PieceId>) -> Forecast {
        let foe_mounted = [pair[1], pair[0]].map(|id| self.profile(id).mounted);
        let mut forecast = combat.forecast(pair, pair.map(|id| self.name(id)), foe_mounted, shooting);
        for (side, prospect) in forecast.sides.iter_mut().enumerate() {
            // A recoil with no room, or a flight off the table, is death, and the odds must say so.
            let is_fatal = |fate| {
                let mut battle = self.clone();
                battle.give_ground(pair[side], fate, shooting.then_some(pair[1 - side]), &mut Vec::new());
                !battle.element(pair[side]).is_on_table()
            };
            let Chances { destroyed, flees, recoils } = &mut prospect.chances;
            for (fate, throws) in [(Fate::Flees, flees), (Fate::Recoils, recoils)] {
                if *throws > 0 && is_fatal(fate) {
                    *destroyed += std::mem::take(throws);
                }
            }
        }
        Forecast {
            tests: Vec::new(),
            at: self.meeting_point(pair),
            order: choose_by.map(|id| self.write_order(&Order::Fight(id))),
            ..forecast
        }
    }
}
