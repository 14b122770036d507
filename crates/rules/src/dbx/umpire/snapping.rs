//! No hand is exact, so a base that is put down within a few millimetres of contact or of its line is there (11.1).

use crate::dbx::{Battle, Element, Face};
use crate::table::{Point, Pose};
use crate::view::{PieceId, Status};

/// A hand's error, in millimetres, and the most that it may be of a small base's width.
const SLACK: (f64, f64) = (6.0, 0.2);

/// A tidy place for one of those that are put down together.
struct Berth {
    from: Pose,
    to: Pose,
    /// Contact comes before a friend's side, and that before a palisade.
    rank: u8,
    reach: f64,
}

impl Battle {
    /// In base widths.
    pub(in crate::dbx) fn slack(&self) -> f64 {
        (SLACK.0 / self.setup.scenario.base.width).min(SLACK.1)
    }

    /// A base cannot stand in the air, so the middle of its front stops at the table's edge.
    pub(super) fn held_on_table(&self, pose: Pose) -> Pose {
        Pose::new(pose.at.clamp(Point::ZERO, self.ground().size.far_corner()), pose.facing())
    }

    /// Those that are put down as a group stay one. `reach` is how far one may jump to line up with an enemy.
    pub(in crate::dbx) fn snapped(&self, asked: &[(PieceId, Pose)], reach: f64) -> Vec<(PieceId, Pose)> {
        let in_hand = |&(id, pose): &(PieceId, Pose)| Element {
            pose: self.held_on_table(pose),
            side: self.allegiance(self.element(id).command),
            status: Status::OnTable,
            ..*self.element(id)
        };
        let mut loose: Vec<Element> = asked.iter().map(in_hand).collect();
        let mut standing: Vec<Element> =
            self.on_table().filter(|it| asked.iter().all(|(id, _)| *id != it.id)).copied().collect();
        while !loose.is_empty() {
            let (mut body, mut next) = (vec![loose.remove(0)], 0);
            while let Some(&member) = body.get(next) {
                body.extend(loose.extract_if(.., |it| member.is_joined_to(it)));
                next += 1;
            }
            let settled = self.settle(&body, &standing, reach).unwrap_or(body);
            standing.extend(settled);
        }
        asked.iter().filter_map(|(id, _)| standing.iter().find(|it| it.id == *id)).map(|it| (it.id, it.pose)).collect()
    }

    fn settle(&self, body: &[Element], standing: &[Element], reach: f64) -> Option<Vec<Element>> {
        let mut berths: Vec<Berth> = body.iter().flat_map(|it| self.berths_near(it, standing, reach)).collect();
        let shift = |it: &Berth| it.from.corner_distance(&it.to);
        berths.sort_by(|a, b| a.rank.cmp(&b.rank).then(shift(a).total_cmp(&shift(b))));
        let overlaps = |body: &[Element]| {
            body.iter().flat_map(|it| standing.iter().filter(|other| other.base().overlaps(&it.base()))).count()
        };
        berths.into_iter().chain(self.touch(body, standing)).find_map(|Berth { from, to, reach, .. }| {
            let carried: Vec<Element> =
                body.iter().map(|it| Element { pose: it.pose.carried(from, to), ..*it }).collect();
            // Squaring up one end of a long line must not swing the other end far.
            let gentle = body.iter().zip(&carried).all(|(a, b)| a.pose.corner_distance(&b.pose) <= 2.0 * reach);
            (gentle && overlaps(&carried) <= overlaps(body)).then_some(carried)
        })
    }

    fn berths_near(&self, element: &Element, standing: &[Element], reach: f64) -> Vec<Berth> {
        let (from, slack, mut berths) = (element.pose, self.slack(), Vec::new());
        let mut offer = |to: Pose, rank, reach| {
            berths.extend((from.corner_distance(&to) <= reach).then_some(Berth { from, to, rank, reach }));
        };
        for other in standing.iter().filter(|it| it.base().may_be_within(&element.base(), reach)) {
            if other.side == element.side {
                let ranks = [other.pose.advanced(-other.depth), other.pose.advanced(element.depth)];
                [-1.0, 1.0].map(|by| other.pose.slid(by)).into_iter().chain(ranks).for_each(|it| offer(it, 1, slack));
                continue;
            }
            for face in Face::ALL {
                offer(other.lined_up_on(face), 0, reach);
                offer(from.carried(element.lined_up_on(face), other.pose), 0, slack);
            }
            [-1.0, 1.0].into_iter().for_each(|by| offer(other.lined_up_on(Face::Front).slid(by), 1, slack));
        }
        for palisade in self.palisades.iter().filter(|_| !self.profile(element.id).mounted) {
            [palisade.pose, palisade.pose.turned(180.0)].into_iter().for_each(|it| offer(it, 2, slack));
        }
        berths
    }

    /// Straight ahead or back, until it just touches an enemy that it is not lined up with.
    fn touch(&self, body: &[Element], standing: &[Element]) -> Option<Berth> {
        let (from, slack) = (body.first()?.pose, self.slack());
        let gaps = body.iter().flat_map(|it| {
            let drawn_back = it.base().shifted(from.ahead() * -slack);
            standing.iter().filter(|other| other.side != it.side).filter_map(move |it| drawn_back.gap_ahead(&it.base()))
        });
        let gap = gaps.reduce(f64::min).filter(|gap| *gap <= 2.0 * slack)?;
        Some(Berth { from, to: from.advanced(gap - slack), rank: 3, reach: slack })
    }
}
