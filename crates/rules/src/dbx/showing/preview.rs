//! A move, a charge or an exit as it is shown before it is made.

use super::dragging::Drag;
use super::words;
use crate::dbx::{Battle, Illegal, Move, Order};
use crate::view::{Intent, PieceId, Preview};

impl Battle {
    pub(super) fn preview_move(&self, intent: &Intent, extending: Option<&str>) -> Preview {
        let Some(drag) = Drag::new(self, intent, extending) else { return Preview::default() };
        let (plan, objection) = match *intent {
            Intent::Drag { to, onto, .. } => drag.towards(to, onto),
            Intent::Wheel { corner, towards, .. } => drag.wheel(corner, towards),
            Intent::Turn { degrees, .. } => drag.turn(degrees),
            Intent::Palisade { .. } | Intent::Order(_) => (None, None),
        };
        let objection = objection.filter(|it| *it != Illegal::GoesNowhere).map(|it| self.objection(&it));
        let reach = if matches!(intent, Intent::Drag { .. }) { drag.reach() } else { Vec::new() };
        Preview { objection, reach, ..plan.map(|(order, judged)| self.describe(&order, &judged)).unwrap_or_default() }
    }

    /// A drag over an edge that the side may leave by. It is a move of its own, and goes on from no other.
    pub(super) fn preview_exit(&self, intent: &Intent, extending: Option<&str>) -> Option<Preview> {
        let Intent::Drag { pieces, to, .. } = intent else { return None };
        let is_over = |edge| self.ground().size.baseline(edge).local(*to).y < 0.0;
        self.exits(self.side).iter().find(|&&edge| is_over(edge))?;
        let departure = self.judge_exit(pieces).ok().filter(|it| is_over(it.edge))?;
        let leaves = format!("Leaves the table by the {} edge", words::edge(departure.edge));
        Some(match extending {
            Some(_) => Preview::default(),
            None => Preview {
                order: Some(self.write_order(&Order::Exit(pieces[..].into()))),
                facts: vec![leaves, words::cost(departure.cost)],
                ghosts: departure.ends,
                ..Preview::default()
            },
        })
    }

    pub(super) fn preview_order(&self, text: &str) -> Preview {
        let Ok(order) = self.read_order(text) else { return Preview::default() };
        let described = match &order {
            Order::Move(ids, legs) => self.judge_move(ids, legs).map(|it| self.describe(&order, &it)),
            Order::Charge(id, enemy, face) => {
                self.judge_charge(*id, *enemy, *face).map(|it| self.describe(&order, &it))
            }
            _ => self.judge(&order).map(|()| Preview { order: Some(text.to_owned()), ..Preview::default() }),
        };
        described.unwrap_or_else(|illegal| Preview { objection: Some(self.objection(&illegal)), ..Preview::default() })
    }

    fn describe(&self, order: &Order, judged: &Move) -> Preview {
        let ids: Vec<PieceId> = judged.movers.iter().map(|it| it.id).collect();
        let tightest =
            judged.movers.iter().min_by(|a, b| (a.allowance - a.distance).total_cmp(&(b.allowance - b.distance)));
        let paces = |bw| self.rules().paces(bw);
        let distance =
            tightest.map(|it| format!("{} of {} {}", paces(it.distance), paces(it.allowance), words::limit(it.limit)));
        let marches = (!judged.near).then(|| "Far from the enemy: it may march again".to_owned());
        let mut forecasts = self.imagine(judged).prospects();
        forecasts.retain(|it| it.sides.iter().any(|side| ids.contains(&side.piece)));
        Preview {
            order: Some(self.write_order(order)),
            ghosts: judged
                .movers
                .iter()
                .map(|it| (it.id, it.end))
                .chain(judged.others.iter().map(|it| (it.0, it.1)))
                .collect(),
            trail: self.path(judged, &judged.movers[0]).iter().map(|it| it.at).collect(),
            facts: distance.into_iter().chain([words::cost(judged.cost)]).chain(marches).collect(),
            forecasts,
            ..Preview::default()
        }
    }
}
