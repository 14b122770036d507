//! Who stands where in the line.

use std::collections::VecDeque;

use gunbai_rules::dbx::{Battle, Class, Grade, Order};
use gunbai_rules::stored::{Stance, Wing};
use gunbai_rules::table::{Hand, Pose};
use gunbai_rules::view::PieceId;

use crate::dbx::Plan;
use crate::dbx::samurai::Matchups;

/// An army larger than this can spare its general from the line.
const SMALL_ARMY: usize = 12;
/// The share of the zone's width that a line may fill, so that it has room to wheel.
const WIDEST: f64 = 0.8;

/// From left to right, each from front to rear.
pub(super) type Files = Vec<Vec<PieceId>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Horse {
    OnBothWings,
    On(Hand),
}

pub(super) struct Muster<'a> {
    pub battle: &'a Battle,
    pub plan: &'a Plan,
    /// With these, it sets its foot opposite the enemies that they can beat.
    pub matchups: Option<&'a Matchups>,
    pub horse: Horse,
    /// How far to the right of the enemy's middle it wants its own, if he is there to be seen. Either will do.
    pub aside: [f64; 2],
}

impl Muster<'_> {
    /// The best of a few frontages, at the best place in the zone where it may stand.
    pub fn line(&self) -> Option<Order> {
        let zone = self.battle.deployment_zone(self.battle.side());
        let widest = self.files((zone.width * WIDEST).max(1.0) as usize).len();
        let mut formations = [10, 9, 8, 7].map(|tenths| self.files((widest * tenths).div_ceil(10).max(1))).to_vec();
        formations.dedup();
        let mut orders = self.sites(&formations).into_iter().map(|(files, site)| self.places(files.clone(), site));
        orders.find(|order| self.battle.judge(order).is_ok())
    }

    fn files(&self, most: usize) -> Files {
        let (battle, plan, roster) = (self.battle, self.plan, self.battle.roster(self.battle.side()));
        let deployable = roster.iter().map(|it| it.id).filter(|&id| battle.is_deployable(id));
        let (mut rear, mut line): (Vec<PieceId>, Vec<PieceId>) = deployable.partition(|&id| {
            let profile = battle.profile(id);
            profile.troop.class == Class::Bg
                || plan.stance(id) == Stance::Reserve
                || profile.general && roster.len() > SMALL_ARMY
        });
        // The worst foot make the second rank.
        while line.len() > most {
            let spare = |id: PieceId| (!battle.profile(id).mounted, battle.profile(id).troop.grade == Grade::I, id);
            let Some(index) = (0..line.len()).max_by_key(|&index| spare(line[index])) else { break };
            rear.push(line.remove(index));
        }
        line.sort_by_key(|&id| (self.way_out(id), id));

        let mut files = VecDeque::new();
        for id in line {
            let hand = match (plan.stance(id), self.horse) {
                (Stance::Flank(Wing::Left), _) => Hand::Left,
                (Stance::Flank(Wing::Right), _) => Hand::Right,
                (_, Horse::On(hand)) if battle.profile(id).mounted && !battle.profile(id).general => hand,
                _ => Hand::BOTH[files.len() % 2],
            };
            if hand == Hand::Left { files.push_front(vec![id]) } else { files.push_back(vec![id]) }
        }
        // Groups do not mix commands, so each stands together, with its own rear rank.
        let command = |file: &Vec<PieceId>| file.first().map(|&id| battle.element(id).command);
        files.make_contiguous().sort_by_key(command);
        files.resize(files.len().max(rear.len().min(most)), Vec::new());
        for id in rear {
            let is_foreign = |file| command(file).is_some_and(|it| it != battle.element(id).command);
            let rank =
                |&index: &usize| (files[index].len(), is_foreign(&files[index]), (2 * index + 1).abs_diff(files.len()));
            (0..files.len()).min_by_key(rank).into_iter().for_each(|index| files[index].push(id));
        }
        files.into()
    }

    fn way_out(&self, id: PieceId) -> u8 {
        let (profile, stance) = (self.battle.profile(id), self.plan.stance(id));
        match profile.troop.grade {
            _ if matches!(stance, Stance::Flank(_)) => 7,
            _ if profile.general => 0,
            _ if profile.mounted => 6,
            _ if profile.range > 0.0 && stance == Stance::Hold => 1,
            _ if profile.range > 0.0 => 5,
            Grade::I => 2,
            Grade::O | Grade::S => 3,
            Grade::F => 4,
        }
    }

    fn places(&self, mut files: Files, site: Pose) -> Order {
        let heads: Vec<Pose> =
            (0..files.len()).map(|index| site.slid(index as f64 + 0.5 - files.len() as f64 / 2.0)).collect();
        self.matchups.inspect(|matchups| self.match_up(&mut files, &heads, matchups));
        let places = files.iter().zip(heads).flat_map(|(file, head)| {
            file.iter().scan(head, |next, &id| {
                let pose = *next;
                *next = pose.advanced(-self.battle.element(id).depth);
                Some((id, pose.tidied()))
            })
        });
        Order::Place(places.collect())
    }

    /// Files of foot under the same orders change places while that improves the fights straight ahead of them.
    fn match_up(&self, files: &mut Files, heads: &[Pose], matchups: &Matchups) {
        let (battle, open) = (self.battle, Default::default());
        let lanes = heads.iter().map(|head| {
            let nearness = battle.troops(battle.side().enemy()).map(|it| (it.id, 2.0 - head.local(it.pose.at).x.abs()));
            nearness.filter(|it| it.1 > 0.0).collect::<Vec<_>>()
        });
        let lanes: Vec<_> = lanes.collect();
        let edge = |id, lane: usize| {
            let edge = |enemy| matchups.charge(id, enemy, open).gain() - matchups.charge(enemy, id, open).gain();
            lanes[lane].iter().map(|&(enemy, nearness)| nearness * edge(enemy)).sum::<f64>()
        };
        let is_foot = |id: &PieceId| !battle.profile(*id).mounted && !battle.profile(*id).general;
        for (left, right) in
            (0..2).flat_map(|_| (0..heads.len()).flat_map(|right| (0..right).map(move |left| (left, right))))
        {
            if let [Some(a), Some(b)] = [left, right].map(|file| files[file].first().copied().filter(is_foot))
                && battle.element(a).command == battle.element(b).command
                && self.plan.stance(a) == self.plan.stance(b)
                && battle.profile(a).troop != battle.profile(b).troop
                && edge(a, right) + edge(b, left) > edge(a, left) + edge(b, right) + 0.05
            {
                (files[left][0], files[right][0]) = (b, a);
            }
        }
    }
}
