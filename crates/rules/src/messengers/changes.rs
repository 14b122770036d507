//! How each event changes the state, and the checks on events that are read from a file.

use super::{Action, Activation, Battle, Event, Manner, Phase, Troop};
use crate::stored::Ending;
use crate::table::Point;
use crate::view::{PieceId, Status, Track};

impl Battle {
    pub(super) fn record(&mut self, event: Event, log: &mut Vec<Event>) {
        self.change(&event);
        log.push(event);
    }

    pub(super) fn change(&mut self, event: &Event) {
        match *event {
            Event::DeploymentBegan { side } => (self.phase, self.side) = (Phase::Deployment, side),
            Event::Placed { ref tracks } => self.follow(tracks),
            Event::BoundBegan { bound, side } => {
                (self.phase, self.bound, self.side, self.active) = (Phase::Orders, bound, side, None);
                self.pieces.iter_mut().for_each(|it| it.done = false);
            }
            Event::Rode { element, to, ref tracks } => {
                let messenger = &mut self.pieces[element.index()];
                (messenger.post, messenger.done) = (Some(to), true);
                self.follow(tracks);
            }
            Event::Chosen { element, intent } => {
                self.pieces[element.index()].done = true;
                self.active = Some(Activation { unit: element, actions: 0, may_pivot: false });
                self.phase = Phase::Activating(element, intent);
            }
            Event::Activated { element, actions, .. } | Event::Acted { element, left: actions } => {
                (self.phase, self.active) =
                    (Phase::Orders, Some(Activation { unit: element, actions, may_pivot: false }));
            }
            Event::Moved { manner, ref tracks } => {
                self.active.iter_mut().for_each(|it| it.may_pivot |= manner == Manner::Ordered);
                self.follow(tracks);
            }
            Event::Aimed(blow) => self.phase = Phase::Striking(blow),
            Event::Marked { element, hits } => self.pieces[element.index()].hits = hits,
            Event::Challenged { element, enemy, .. } => self.phase = Phase::Challenged([element, enemy]),
            Event::Answered { element, enemy, accepted: true } => self.phase = Phase::Duelling([element, enemy]),
            Event::Bested { element, enemy } => self.phase = Phase::Wounding([element, enemy]),
            Event::Answered { .. } | Event::Struck { .. } | Event::Duelled { .. } | Event::Wounded { .. } => {
                self.phase = Phase::Orders;
            }
            Event::Destroyed { element, .. } => {
                self.pieces[element.index()].status = Status::Destroyed;
                // Only the umpire can take a piece off while its dice are awaited.
                if self.at_stake().contains(&Some(element)) {
                    self.phase = Phase::Orders;
                }
            }
            Event::Ended { outcome, .. } => self.phase = Phase::Over(outcome),
            Event::Restored { element } => self.pieces[element.index()].status = Status::OnTable,
            Event::Resumed {} => {
                self.phase = if self.bound == 0 { Phase::Deployment } else { Phase::Orders };
                self.played_on = Some(self.bound);
            }
            Event::Contacted { .. } | Event::Noted { .. } | Event::Said { .. } => {}
        }
    }

    /// Those that the awaited dice or answer are for.
    fn at_stake(&self) -> [Option<PieceId>; 2] {
        match self.phase {
            Phase::Activating(id, _) => [Some(id), None],
            Phase::Striking(blow) => [Some(blow.element), Some(blow.enemy)],
            Phase::Challenged(pair) | Phase::Duelling(pair) | Phase::Wounding(pair) => pair.map(Some),
            Phase::Deployment | Phase::Orders | Phase::Over(_) => [None; 2],
        }
    }

    fn follow(&mut self, tracks: &[Track]) {
        for track in tracks {
            let piece = &mut self.pieces[track.element.index()];
            (piece.status, piece.pose) = (Status::OnTable, track.path.last().copied().unwrap_or(piece.pose));
        }
    }

    pub(super) fn vet_event(&self, event: &Event) -> Result<(), String> {
        let known = |id: &PieceId| id.index() < self.pieces.len();
        let fair = |die: &u8| (1..=6).contains(die);
        let near = |at: &Point| at.abs().max_element() <= 1e4;
        let sound = |it: &Track| known(&it.element) && !it.path.is_empty() && it.path.iter().all(|it| it.is_sane());
        let fine = match event {
            Event::Placed { tracks } | Event::Moved { tracks, .. } => !tracks.is_empty() && tracks.iter().all(sound),
            Event::Rode { element, to, tracks } => known(element) && known(to) && tracks.iter().all(sound),
            Event::Chosen { element, intent } => {
                known(element)
                    && intent.iter().all(|it| match it {
                        Action::Move(to) => to.is_sane(),
                        Action::Charge(enemy) | Action::Shoot(enemy) | Action::Challenge(enemy) => known(enemy),
                    })
            }
            Event::Activated { element, die, bonus, actions, at, .. } => {
                known(element) && fair(die) && *bonus <= 1 && *actions <= 2 && near(at)
            }
            Event::Acted { element, left } => known(element) && *left <= 2,
            Event::Contacted { element, enemy, at, .. } | Event::Challenged { element, enemy, at } => {
                known(element) && known(enemy) && near(at)
            }
            Event::Aimed(blow) => known(&blow.element) && known(&blow.enemy),
            Event::Struck { blow, die, at, .. } => known(&blow.element) && known(&blow.enemy) && fair(die) && near(at),
            Event::Marked { element, .. } | Event::Restored { element } => known(element),
            Event::Answered { element, enemy, .. } | Event::Bested { element, enemy } => known(element) && known(enemy),
            Event::Duelled { element, enemy, dice, at, .. } => {
                known(element) && known(enemy) && dice.iter().all(fair) && near(at)
            }
            Event::Wounded { element, die, at, .. } => known(element) && fair(die) && near(at),
            Event::Destroyed { element, at, .. } => known(element) && near(at),
            Event::Ended { outcome, .. } => {
                !matches!(outcome.ending, Ending::Objective(line) if usize::from(line) >= self.setup.scenario.victory.len())
            }
            Event::DeploymentBegan { .. } | Event::BoundBegan { .. } => true,
            Event::Noted { .. } | Event::Said { .. } | Event::Resumed {} => true,
        };
        if fine {
            Ok(())
        } else {
            Err("an event names a piece that is not in the game, or a number out of range".into())
        }
    }

    pub(super) fn position_breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for piece in self.pieces.iter().filter(|it| it.is_on_table()) {
            let mut breach =
                |holds: bool, what: &str| breaches.extend(holds.then(|| format!("{} {what}", self.key(piece.id))));
            if piece.troop == Troop::Messenger {
                let host = piece.post.map(|it| self.piece(it)).filter(|it| it.is_on_table() && it.side == piece.side);
                breach(host.is_none(), "is with nobody");
                breach(host.is_some_and(|it| !self.station(piece.id, it).coincides(&piece.pose)), "was left behind");
                continue;
            }
            let obstacle = self.obstruction(piece, self.solids().take_while(|it| it.id < piece.id));
            breach(obstacle.is_some(), &obstacle.map(|it| format!("cannot be there: {it:?}")).unwrap_or_default());
            breach(self.endurance(piece) == 0, "has outlived its hits");
            breach(piece.troop.is_unit() && self.attending(piece.id).count() > 1, "has two messengers");
        }
        breaches
    }
}
