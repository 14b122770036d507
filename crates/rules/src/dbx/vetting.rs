//! Checks on events read from a file, and on positions in tests.

use super::umpire::MOST_PIPS;
use super::{Battle, Event, Matter, Score, Trial};
use crate::stored::{CommandId, Ending, PART_LIMIT};
use crate::table::{Point, Sweep};
use crate::view::{PieceId, Track};

impl Battle {
    pub(super) fn vet_event(&self, event: &Event) -> Result<(), String> {
        let known = |id: &PieceId| id.index() < self.elements.len();
        let die = |die: &u8| (1..=6).contains(die);
        let near = |at: &Point| at.abs().max_element() <= 1e4;
        let sound = |tracks: &[Track]| {
            let sound = |track: &Track| {
                known(&track.element) && !track.path.is_empty() && track.path.iter().all(|it| it.is_sane())
            };
            !tracks.is_empty() && tracks.iter().all(sound)
        };
        let scored = |scores: &[Score; 2]| scores.iter().all(|score| known(&score.element) && die(&score.die));
        let listed = |command: &CommandId| command.index() < 2 * PART_LIMIT && self.command(*command).is_some();
        let open = |trial: &Trial| {
            let exists = if let Matter::Defection(command) = &trial.matter { listed(command) } else { true };
            exists
                && self.at_issue(trial.matter).is_some()
                && (1..Trial::CERTAIN).contains(&trial.chance)
                && trial.settled < 32
        };
        let fine = match event {
            Event::WeatherThrown { dice, .. } => dice.iter().all(die),
            Event::Placed { tracks } | Event::Moved { tracks, .. } => sound(tracks),
            Event::PalisadePlaced { index, pose, .. } => {
                usize::from(*index) <= self.placed_palisades().len().min(self.most_palisades()) && pose.is_sane()
            }
            Event::PalisadeLifted { index, .. } => usize::from(*index) < self.palisades.len(),
            Event::PipsThrown { pips, command, .. } => die(pips) && command.iter().all(listed),
            Event::PipsSpent { elements, left, near, .. } => {
                elements.iter().chain(near).all(known) && *left <= MOST_PIPS
            }
            Event::Contacted { element, enemy, at, .. } => known(element) && known(enemy) && near(at),
            Event::Evacuated { element, at }
            | Event::Exited { element, at, .. }
            | Event::Destroyed { element, at, .. } => known(element) && near(at),
            Event::Chosen { element } => known(element),
            Event::ShootingBegan { aims } => aims.iter().all(|(shooter, target)| known(shooter) && known(target)),
            Event::Shot { scores, shooters, at } => scored(scores) && shooters.iter().flatten().all(known) && near(at),
            Event::Fought { scores, at } => scored(scores) && near(at),
            Event::CommandBegan { command } | Event::Shaken { command } | Event::ChangedSide { command } => {
                listed(command)
            }
            Event::Arrived { side, reserve, tracks } => {
                usize::from(*reserve) < self.army(*side).reserves.len() && (tracks.is_empty() || sound(tracks))
            }
            Event::ChanceAwaited { trial } => open(trial),
            Event::ChanceThrown { trial, die: thrown, .. } => open(trial) && die(thrown),
            Event::Ended { outcome, .. } => {
                !matches!(outcome.ending, Ending::Objective(line) if usize::from(line) >= self.victory().len())
            }
            Event::Noted { elements, .. } => elements.iter().all(known),
            Event::Stirred { elements, near } => elements.iter().chain(near).all(known),
            Event::Restored { element, pose, .. } => known(element) && pose.is_none_or(|it| it.is_sane()),
            Event::Rallied { command } => listed(command),
            Event::PipsGiven { command, side, pips } => {
                (listed(command) || *command == CommandId::new(*side, 0)) && *pips <= MOST_PIPS
            }
            Event::Said { .. }
            | Event::WeatherGiven { .. }
            | Event::Resumed {}
            | Event::WeatherCleared {}
            | Event::DeploymentBegan { .. }
            | Event::BoundBegan { .. }
            | Event::Banzai { .. }
            | Event::CalledOff {}
            | Event::FightingBegan {} => true,
        };
        if fine {
            Ok(())
        } else {
            Err("an event names an element that is not in the game, or a number out of range".into())
        }
    }

    pub(super) fn position_breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for element in self.on_table() {
            let key = self.key(element.id);
            if let Some(obstacle) = self.barrier(element.id, &Sweep::still(element.base())) {
                breaches.push(format!("{key} is where it cannot be: {}", self.in_the_way(obstacle)));
            }
            for other in self.on_table().take_while(|it| it.id < element.id) {
                let at_a_bend = element.side == other.side && element.in_file && other.in_file;
                if element.base().overlaps(&other.base()) && !at_a_bend {
                    breaches.push(format!("{key} overlaps {}", self.key(other.id)));
                }
            }
        }
        breaches
    }
}
