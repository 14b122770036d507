//! Strikes one side's secrets out of a scenario.

use gunbai_rules::Side;
use gunbai_rules::stored::{Condition, Scenario, same_name};

use super::Setting;

/// Stands for a condition that cannot be told.
const UNTOLD: Condition = Condition::Any(Vec::new());

/// Without the rival's script and secret reserves, the commands that are made only of those, the conditions that name
/// or count them, and the areas that only such things name.
pub(super) fn kept_from(side: Side, whole: &Scenario) -> Scenario {
    let (rival, mut known) = (side.enemy(), whole.clone());
    let (all, army) = (&whole.armies[rival], &mut known.armies[rival]);
    army.script = None;
    army.elements.retain(|it| all.reserve_of(it).is_none_or(|it| !it.secret));
    army.reserves.retain(|it| !it.secret);
    for recruit in &mut army.elements {
        let open_before = |nth: u8| all.reserves[..usize::from(nth)].iter().filter(|it| !it.secret).count() as u8;
        recruit.reserve = recruit.reserve.map(open_before);
    }
    let is_manned = |nth: &usize| army.elements.iter().any(|it| all.command_of(it) == *nth);
    army.commands = (0..all.commands.len()).filter(is_manned).map(|nth| all.commands[nth].clone()).collect();
    for command in &mut army.commands {
        command.general = command.general.take().filter(|id| army.elements.iter().any(|it| same_name(&it.id, id)));
    }

    let censor = Censor { whole, known: known.clone(), rival };
    known.victory.retain_mut(|line| censor.pass(&line.when).map(|when| line.when = when).is_some());
    for side in Side::BOTH {
        let army = &mut known.armies[side];
        let defections = army.commands.iter_mut().flat_map(|it| &mut it.changes_side);
        for when in army.reserves.iter_mut().map(|it| &mut it.when).chain(defections) {
            *when = censor.pass(when).unwrap_or(UNTOLD);
        }
    }
    let is_open = |name: &str| names_area(&known, name) || !names_area(whole, name);
    known.areas = whole.areas.clone().into_iter().filter(|(name, _)| is_open(name)).collect();
    known
}

fn names_area(scenario: &Scenario, name: &str) -> bool {
    let mut parts = scenario.conditions().flat_map(Condition::parts);
    parts.any(|it| matches!(it, Condition::InArea { area, .. } if same_name(area, name)))
}

struct Censor<'a> {
    whole: &'a Scenario,
    known: Scenario,
    rival: Side,
}

impl Censor<'_> {
    /// As much of a condition as is still true to tell.
    fn pass(&self, condition: &Condition) -> Option<Condition> {
        let has_command = |scenario: &Scenario, name| scenario.commands().any(|(_, it)| same_name(&it.name, name));
        let is_open = match condition {
            Condition::All(parts) => {
                return parts.iter().map(|it| self.pass(it)).collect::<Option<_>>().map(Condition::All);
            }
            Condition::Any(parts) => {
                let parts: Vec<Condition> = parts.iter().filter_map(|it| self.pass(it)).collect();
                return (!parts.is_empty()).then_some(Condition::Any(parts));
            }
            Condition::Destroyed(id) => self.known.recruits().any(|(_, it)| same_name(&it.id, id)),
            Condition::Engaged(name) => {
                has_command(&self.known, name) || !has_command(self.whole, name) && !self.is_wing(name)
            }
            // A count of more elements than can be seen tells that there are more.
            Condition::InArea { side, count, .. } | Condition::Exited { side, count, .. } => {
                *side != self.rival || usize::from(*count) <= self.known.armies[*side].elements.len()
            }
            _ => true,
        };
        is_open.then(|| condition.clone())
    }

    fn is_wing(&self, name: &str) -> bool {
        self.whole.armies[self.rival].script.iter().flat_map(|it| it.wings.keys()).any(|it| same_name(it, name))
    }
}

/// What cannot be told is left to the umpire.
pub(super) fn reword(Setting { scenario, plot, .. }: &mut Setting) {
    let reserves = Side::BOTH.into_iter().flat_map(|side| &scenario.armies[side].reserves);
    let arrivals = reserves.map(|it| Some(&it.when)).zip(plot.reserves.iter_mut().map(|it| Some(&mut it.coming)));
    let commands = scenario.commands().map(|(_, it)| it.changes_side.as_ref());
    let defections = commands.zip(plot.commands.iter_mut().map(|it| it.wavering.as_mut()));
    for (when, sentence) in arrivals.chain(defections) {
        if let Some(sentence) = sentence.filter(|_| when == Some(&UNTOLD))
            && let Some((start, _)) = sentence.rsplit_once(" when ")
        {
            *sentence = format!("{start} when the umpire says so.");
        }
    }
}
