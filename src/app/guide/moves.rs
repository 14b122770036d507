//! Drags worth teaching. Each is tried on the rules first, so an arrow never asks for what cannot be done.

use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::{Chances, Intent, Piece, PieceId, Preview};

use super::Sign;
use super::course::PUPIL;
use crate::app::battle::Shown;

/// In base widths: further than any troops can go, and less than is worth a PIP.
const FAR: f64 = 3.0;
const TRIFLE: f64 = 0.3;
/// From the pupil's side, his own figures hide the base that they fight. This much further off is clear of them.
const OVER_HEADS: Point = Point::new(0.0, 0.35);

struct Attempt {
    pieces: Vec<PieceId>,
    from: Point,
    to: Point,
    preview: Preview,
}

impl Attempt {
    /// It is held by the middle of its middle base, and let go at `to`.
    fn new(shown: &Shown, mut pieces: Vec<PieceId>, to: Point, onto: Option<PieceId>) -> Option<Attempt> {
        let (held, base) = grip(shown, &pieces)?;
        pieces.sort_by_key(|&it| (it != held, it));
        let intent = Intent::Drag { pieces: pieces.clone(), to: base.front + to - base.centre(), onto };
        let preview = shown.position.preview(&intent, None);
        preview.order.is_some().then_some(Attempt { pieces, from: base.centre(), to, preview })
    }

    /// What its fights are worth to the pupil, in throws. None if it starts none.
    fn worth(&self) -> Option<i64> {
        let harm = |it: Chances| 3 * i64::from(it.destroyed) + i64::from(it.any());
        let fights = self.preview.forecasts.iter().filter(|it| !it.shooting);
        fights.map(|it| harm(it.sides[1].chances) - harm(it.sides[0].chances)).reduce(|all, it| all + it)
    }

    fn signs(self) -> Vec<Sign> {
        vec![Sign::Troops(self.pieces), Sign::Drag(self.from, self.to)]
    }
}

fn grip(shown: &Shown, pieces: &[PieceId]) -> Option<(PieceId, Footprint)> {
    let mut bases: Vec<_> = pieces.iter().filter_map(|&id| Some((id, shown.piece(id).footprint()?))).collect();
    bases.sort_by(|a, b| a.1.front.x.total_cmp(&b.1.front.x));
    bases.get(bases.len().saturating_sub(1) / 2).copied()
}

fn enemies(shown: &Shown) -> impl Iterator<Item = (&Piece, Footprint)> {
    shown.pieces.iter().filter(|it| it.side != PUPIL).filter_map(|it| Some((it, it.footprint()?)))
}

pub(super) fn advance(shown: &Shown, group: Vec<PieceId>) -> Option<Vec<Sign>> {
    let (_, base) = grip(shown, &group)?;
    let has_enemy_ahead = enemies(shown).any(|(_, it)| base.local(it.centre()).y > 0.0);
    towards(shown, group, base.centre() + base.ahead * FAR).filter(|_| has_enemy_ahead)
}

/// As far as they can go, if that is short of a fight.
pub(super) fn towards(shown: &Shown, pieces: Vec<PieceId>, to: Point) -> Option<Vec<Sign>> {
    let attempt = Attempt::new(shown, pieces, to, None).filter(|it| it.worth().is_none())?;
    let &(id, end) = attempt.preview.ghosts.iter().find(|it| it.0 == attempt.pieces[0])?;
    let to = Footprint::base(end, shown.piece(id).depth).centre();
    (to.distance(attempt.from) > TRIFLE).then(|| Attempt { to, ..attempt }.signs())
}

/// The best charge by the largest group that has a good one.
pub(super) fn charge(shown: &Shown, mut groups: Vec<Vec<PieceId>>) -> Option<Vec<Sign>> {
    groups.iter_mut().for_each(|it| it.sort());
    groups.dedup();
    let attempts = groups.iter().flat_map(|group| {
        enemies(shown).filter_map(|(enemy, base)| Attempt::new(shown, group.clone(), base.centre(), Some(enemy.id)))
    });
    let good = attempts.filter(|it| it.worth() > Some(0));
    good.max_by_key(|it| (it.pieces.len(), it.worth(), (it.from.distance(it.to) * -100.0) as i32)).map(Attempt::signs)
}

/// The best attack on the side of an enemy who is already fighting.
pub(super) fn flank(shown: &Shown, free: impl Iterator<Item = PieceId>) -> Option<Vec<Sign>> {
    let held = || enemies(shown).filter(|(enemy, _)| shown.forecasts_of(enemy.id).any(|it| !it.shooting));
    let sides = || {
        held().flat_map(|(enemy, base)| {
            [-0.35, 0.35].map(|by| (enemy.id, base.centre() + base.right() * by + OVER_HEADS))
        })
    };
    let attempts = free.flat_map(|id| sides().filter_map(move |(on, to)| Attempt::new(shown, vec![id], to, Some(on))));
    let is_on_a_flank = |it: &Attempt| {
        let order = it.preview.order.as_deref().unwrap_or_default();
        order.starts_with("charge") && (order.ends_with("left") || order.ends_with("right"))
    };
    let is_general = |it: &Attempt| shown.piece(it.pieces[0]).general;
    attempts.filter(is_on_a_flank).max_by_key(|it| (!is_general(it), it.worth())).map(Attempt::signs)
}
