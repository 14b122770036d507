//! Playing to a scenario's objectives: who goes for its own, and which enemies threaten the rival's.

use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::dbx::{Battle, Element, Group, Order, Subject};
use gunbai_rules::stored::{Condition, Stance};
use gunbai_rules::table::{Edge, Outline, Point, Pose, bearing};
use gunbai_rules::view::PieceId;

use crate::dbx::formation::baseline;
use crate::dbx::{Plan, Reasoned};

/// An enemy so many moves from his objective is a menace.
const MENACE: f64 = 2.5;
/// Troops go this far into an area, so that a recoil does not throw them out.
const WELL_IN: f64 = 0.6;
/// A guard this near to his post has reached it.
const AT_HAND: f64 = 2.0;
/// In moves: a general is sent only if he is this much nearer than the next, as the army needs him.
const GENERALS_HANDICAP: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Take(&'a Outline),
    Leave(Edge),
}

/// Empty in a pitched battle.
#[derive(Default)]
pub(super) struct Mission<'a> {
    /// Each task, with those who are sent on it.
    parties: Vec<(Task<'a>, Group)>,
    rivals: Vec<Task<'a>>,
}

impl<'a> Task<'a> {
    /// With how many more elements it needs, counting those that must stay.
    fn of(battle: &'a Battle, part: &Condition, by: Side) -> Option<(Task<'a>, usize)> {
        match *part {
            Condition::InArea { side, ref area, count } if side == by => {
                Some((Task::Take(battle.area(area)?), count.into()))
            }
            Condition::Exited { side, edge, count } if side == by => {
                Some((Task::Leave(edge), count.saturating_sub(battle.exited(side, edge)).into()))
            }
            _ => None,
        }
    }

    fn all(battle: &'a Battle, by: Side) -> impl Iterator<Item = Task<'a>> {
        let parts = battle.victory().iter().filter(move |it| it.winner == by).flat_map(|it| it.when.parts());
        parts.filter_map(move |it| Some(Task::of(battle, it, by)?.0))
    }

    fn moves_away(self, battle: &Battle, element: &Element) -> f64 {
        let distance = match self {
            Task::Take(area) if element.is_in(area) => return 0.0,
            Task::Take(area) => area.distance_to_edge(element.base().centre()),
            Task::Leave(edge) => battle.gap_to_edge(element, edge),
        };
        distance / battle.profile(element.id).speed.good + if battle.in_close_combat(element.id) { 2.0 } else { 0.0 }
    }

    /// Where an element should make for.
    pub fn place(self, battle: &Battle, element: &Element) -> Pose {
        let from = element.base().centre();
        match self {
            Task::Take(area) if area.inset(from) > WELL_IN / 2.0 => element.pose,
            Task::Take(area) => {
                let heart = heart(area);
                let deep_enough = |at: &Point| area.inset(*at) >= WELL_IN;
                let to =
                    (1..40).map(|step| from.lerp(heart, f64::from(step) / 40.0)).find(deep_enough).unwrap_or(heart);
                Pose::new(to, bearing(heart - from)).advanced(element.depth / 2.0)
            }
            Task::Leave(edge) => {
                let baseline = battle.ground().size.baseline(edge);
                baseline.slid(baseline.local(from).x).turned(180.0)
            }
        }
    }
}

/// A point well inside an area of any shape.
fn heart(area: &Outline) -> Point {
    let (min, max) = area.bounds();
    let grid = (1..8).flat_map(|x| (1..8).map(move |y| min + (max - min) * Point::new(x.into(), y.into()) / 8.0));
    let middle = min.midpoint(max);
    let depth = |at: &Point| area.inset(*at) - 0.01 * at.distance(middle);
    grid.max_by(|a, b| depth(a).total_cmp(&depth(b))).unwrap_or(middle)
}

type Parties<'a> = Vec<(Task<'a>, Group)>;

/// The parties that would make a condition true, and how many moves they need in all. None if it is not to be done.
fn parties<'a>(battle: &'a Battle, condition: &Condition, free: &[&Element]) -> Option<(f64, Parties<'a>)> {
    match condition {
        Condition::Any(parts) => cheapest(parts.iter().filter_map(|it| parties(battle, it, free))),
        Condition::All(parts) => parts.iter().try_fold((0.0, Vec::new()), |(moves, mut all): (f64, Parties), part| {
            let left: Vec<&Element> =
                free.iter().copied().filter(|it| !all.iter().any(|(_, party)| party.contains(&it.id))).collect();
            let (more, sent) = parties(battle, part, &left)?;
            all.extend(sent);
            Some((moves + more, all))
        }),
        _ => {
            let Some((task, count)) = Task::of(battle, condition, battle.side()) else {
                return Some((0.0, Vec::new()));
            };
            let mut nearest: Vec<(f64, PieceId)> = free
                .iter()
                .map(|it| (task.moves_away(battle, it), it.id))
                .map(|(moves, id)| {
                    (moves + GENERALS_HANDICAP * f64::from(moves > 1.0 && battle.profile(id).general), id)
                })
                .collect();
            nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
            let moves = nearest.get(..count)?.iter().map(|it| it.0 + 1.0).sum();
            // One to spare, until all are there.
            let spare = usize::from(nearest[..count].iter().any(|it| it.0 > 0.0));
            Some((moves, vec![(task, nearest.iter().take(count + spare).map(|it| it.1).collect())]))
        }
    }
}

fn cheapest<'a>(ways: impl Iterator<Item = (f64, Parties<'a>)>) -> Option<(f64, Parties<'a>)> {
    ways.filter(|it| !it.1.is_empty()).min_by(|a, b| a.0.total_cmp(&b.0))
}

impl<'a> Mission<'a> {
    /// Only troops that are to attack are sent. A script's other orders are obeyed.
    pub fn new(battle: &'a Battle, plan: &Plan) -> Mission<'a> {
        if battle.victory().is_empty() {
            return Mission::default();
        }
        let is_free = |it: &&Element| {
            matches!(plan.stance(it.id), Stance::Attack | Stance::Banzai)
                && battle.profile(it.id).speed.good > 0.0
                && !battle.is_idle(it.command)
        };
        let free: Vec<&Element> = battle.troops(battle.side()).filter(is_free).collect();
        let own = battle.victory().iter().filter(|it| it.winner == battle.side());
        Mission {
            parties: cheapest(own.filter_map(|it| parties(battle, &it.when, &free))).unwrap_or_default().1,
            rivals: Task::all(battle, battle.side().enemy()).collect(),
        }
    }

    pub fn task(&self, id: PieceId) -> Option<Task<'a>> {
        self.parties.iter().find(|(_, party)| party.contains(&id)).map(|it| it.0)
    }

    pub fn is_menace(&self, battle: &Battle, enemy: &Element) -> bool {
        self.rivals.iter().any(|task| task.moves_away(battle, enemy) < MENACE)
    }

    /// As many as can march off the table together.
    pub fn exit(&self, battle: &Battle) -> Option<Reasoned> {
        let leaving = self.parties.iter().filter(|(task, _)| matches!(task, Task::Leave(_)));
        let exits = leaving.flat_map(|(_, party)| {
            let whole = |&id: &PieceId| battle.joined(id, party.iter().map(|&it| battle.element(it)));
            party.iter().map(whole).chain(party.iter().map(|&id| Group::from_slice(&[id])))
        });
        exits
            .map(Order::Exit)
            .find(|it| battle.judge(it).is_ok())
            .map(|it| (it, "marches off the table, as it came to do"))
    }
}

/// Whether one of the side's ways to win holds as things stand, with no luck.
pub(super) fn is_won(battle: &Battle) -> bool {
    let subject = Subject { side: battle.side(), wing: &[], script: None };
    battle.victory().iter().any(|it| it.winner == subject.side && battle.holds(&it.when, subject, &mut |_| false))
}

/// Whether the battle turns on this element's being destroyed.
pub(super) fn is_marked(battle: &Battle, id: PieceId) -> bool {
    battle.victory().iter().any(|line| {
        line.when.parts().into_iter().any(|part| match part {
            Condition::Destroyed(key) => battle.find(key) == Some(id),
            Condition::GeneralLost => battle.general(line.winner).is_some_and(|it| it.id == id),
            _ => false,
        })
    })
}

/// The middle of the area that the side wants, or else of one that its enemy does.
pub(in crate::dbx) fn prize(battle: &Battle) -> Option<Point> {
    let mut tasks = Task::all(battle, battle.side()).chain(Task::all(battle, battle.side().enemy()));
    tasks.find_map(|task| if let Task::Take(area) = task { Some(heart(area)) } else { None })
}

/// Whether the enemy wants an area, and the side wants none.
pub(in crate::dbx) fn is_guarding(battle: &Battle) -> bool {
    let wants_one = |side| Task::all(battle, side).any(|it| matches!(it, Task::Take(_)));
    wants_one(battle.side().enemy()) && !wants_one(battle.side())
}

/// What the objectives ask of each element that no script speaks to, if they ask anything.
pub(in crate::dbx) fn standing_orders(battle: &Battle) -> Option<Vec<Stance>> {
    battle.victory().first()?;
    let side = battle.side();
    let wins_by_waiting = |side| battle.scenario().holds_out(side);
    let is_held = |task| matches!(task, Task::Take(area) if battle.troops(side.enemy()).any(|it| it.is_in(area)));
    let attacks = wins_by_waiting(side.enemy())
        || side == Side::Attacker && !wins_by_waiting(side)
        || Task::all(battle, side).next().is_some()
        || Task::all(battle, side.enemy()).any(is_held);
    let prize = prize(battle);
    if !attacks && prize.is_none() && !wins_by_waiting(side) {
        return None;
    }
    // Each stands on the enemy's side of what he wants, unless it is there already or he is upon it.
    let enemies = || battle.troops(side.enemy()).map(|it| it.pose.at);
    let way = baseline(battle).ahead();
    let is_wanted =
        |at: &Point| Task::all(battle, side.enemy()).any(|it| matches!(it, Task::Take(area) if area.contains(*at)));
    let post = prize.and_then(|it| (0..40).map(|step| it + way * 0.25 * f64::from(step)).find(|at| !is_wanted(at)));
    let stance = |it: &Element| {
        let is_away = |post: &Point| {
            it.is_on_table() && (post.distance(it.pose.at) > AT_HAND || (post - it.pose.at).dot(way) > 1.0)
        };
        let march = post.filter(is_away).filter(|_| enemies().all(|enemy| enemy.distance(it.pose.at) > 1.5));
        if attacks { Stance::Attack } else { march.map_or(Stance::Hold, Stance::Advance) }
    };
    Some(battle.elements().iter().map(stance).collect())
}
