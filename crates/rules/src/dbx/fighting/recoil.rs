//! Recoiling (7.5).

use smallvec::{SmallVec, smallvec};

use crate::dbx::{Battle, Doom, Element, Event, Manner};
use crate::table::{Footprint, Point, Sweep, TOLERANCE};
use crate::view::{PieceId, Track};

/// Elements with how far each goes. The first pushes the rest.
pub(super) type Chain = SmallVec<[(PieceId, f64); 4]>;

impl Battle {
    /// Why a recoil would destroy an element, if it would.
    pub fn recoil_doom(&self, id: PieceId) -> Option<Doom> {
        self.recoil_chain(id).err()
    }

    fn recoil_chain(&self, id: PieceId) -> Result<Chain, Doom> {
        let element = self.element(id);
        if self.flankers(id).next().is_some() {
            return Err(Doom::Surrounded);
        }
        // Most have nothing behind them at all.
        let behind = Element { pose: element.pose.advanced(-element.depth), ..*element };
        let way = Footprint { depth: 2.0 * element.depth, ..element.base() };
        let is_behind = |it: &Element| it.id != id && it.may_touch(&behind) && it.base().overlaps(&behind.base());
        if !self.on_table().any(is_behind) && self.barrier(id, &Sweep::still(way)).is_none() && !element.in_file {
            return Ok(smallvec![(id, element.depth)]);
        }
        let pushing = || self.push(element, -element.pose.ahead(), element.depth, None);
        self.pass_back(element).map(|distance| smallvec![(id, distance)]).or_else(pushing).ok_or(Doom::NoRoomToRecoil)
    }

    /// How far it recoils if it can pass through whatever is behind it, ending just beyond.
    fn pass_back(&self, element: &Element) -> Option<f64> {
        let (rear, back) = (element.base().reversed(), -element.pose.ahead());
        let mut distance = element.depth;
        loop {
            let sweep = Sweep { from: element.base(), travel: back * distance };
            let met = || {
                self.on_table().filter(|it| {
                    it.id != element.id && it.base().may_be_within(&rear, distance) && sweep.hits(&it.base())
                })
            };
            if self.barrier(element.id, &sweep).is_some() || !met().all(|it| self.passes_through(element, it)) {
                return None;
            }
            let beyond =
                met().map(|it| it.base().corners().map(|corner| rear.local(corner).y).into_iter().fold(0.0, f64::max));
            match beyond.map(|far| far + element.depth).reduce(f64::max) {
                Some(clear) if clear > distance + TOLERANCE => distance = clear,
                _ => return Some(distance),
            }
        }
    }

    /// The chain of friends facing the same way that an element pushes as it goes, unless something stops them short.
    pub(super) fn push(&self, first: &Element, way: Point, distance: f64, ignoring: Option<PieceId>) -> Option<Chain> {
        let mut chain: Chain = smallvec![(first.id, distance)];
        let mut waiting: SmallVec<[usize; 4]> = smallvec![0];
        while let Some(link) = waiting.pop() {
            let (id, distance) = chain[link];
            let base = self.element(id).base();
            let sweep = Sweep { from: base, travel: way * distance };
            if self.barrier(id, &sweep).is_some() {
                return None;
            }
            let leading = if base.ahead.dot(way) > 0.0 { base } else { base.reversed() };
            let others = self
                .on_table()
                .filter(|it| it.id != id && Some(it.id) != ignoring && it.base().may_be_within(&base, distance));
            for other in others.filter(|it| sweep.hits(&it.base())) {
                // At a bend in a road it may start overlapping the element ahead, which it only draws away from.
                if leading.local(other.base().centre()).y < -base.depth / 2.0 && base.overlaps(&other.base()) {
                    continue;
                } else if other.side != first.side || !other.pose.faces_same_way(&first.pose) || other.id == first.id {
                    return None;
                }
                let pushed = distance - leading.gap_ahead(&other.base()).unwrap_or(0.0);
                match chain.iter().position(|(it, _)| *it == other.id) {
                    Some(known) if chain[known].1 >= pushed - 1e-9 => {}
                    Some(known) => {
                        chain[known].1 = pushed;
                        waiting.push(known);
                    }
                    None => {
                        waiting.push(chain.len());
                        chain.push((other.id, pushed));
                    }
                }
            }
        }
        Some(chain)
    }

    pub(super) fn shove(&mut self, chain: &Chain, way: Point, manner: Manner, log: &mut Vec<Event>) {
        let track = |&(element, distance): &(PieceId, f64)| {
            let from = self.element(element).pose;
            Track { element, path: vec![from.tidied(), from.shifted(way * distance)] }
        };
        self.record(Event::Moved { manner, tracks: chain.iter().map(track).collect() }, log);
    }

    pub(super) fn recoil(&mut self, id: PieceId, log: &mut Vec<Event>) {
        match self.recoil_chain(id) {
            Ok(chain) => self.shove(&chain, -self.element(id).pose.ahead(), Manner::Recoiled, log),
            Err(doom) => self.destroy(id, doom, log),
        }
    }
}
