//! Victory lines that can never hold, which nobody would find out until the game was over.

use super::condition_limits::Checked;
use crate::stored::{Condition, Scenario, same_name};
use crate::table::{Edge, Outline, Sweep};
use crate::{Fault, Place, Side, registry};

/// `sound` is `whole` with its faulty parts set aside.
pub(super) fn victory_lines(sound: &Scenario, whole: &Scenario) -> Vec<Fault> {
    let fault = |(index, checked): (usize, Checked)| {
        let (cause, cure) = checked.err()?;
        Some(Fault::new(Place::Victory(index), format!("this line can never hold: {cause}"), cure))
    };
    sound.victory.iter().map(|line| can_hold(&line.when, sound, whole)).enumerate().filter_map(fault).collect()
}

fn can_hold(condition: &Condition, sound: &Scenario, whole: &Scenario) -> Checked {
    let night = registry::bound_limit(sound);
    match condition {
        Condition::All(parts) => parts.iter().try_for_each(|part| can_hold(part, sound, whole)),
        Condition::Any(parts) => {
            let each = parts.iter().map(|part| can_hold(part, sound, whole));
            each.reduce(|first, next| first.or_else(|why| next.map_err(|_| why)))
                .unwrap_or_else(|| Err(("its `Any` is empty".into(), "give it a condition".into())))
        }
        Condition::Bound(bound) if *bound > night && sound.bound_limit == whole.bound_limit => Err((
            format!("night falls after bound {night}, and bound {bound} is never played"),
            format!("use Bound({night}) or earlier, or raise `bound_limit`"),
        )),
        Condition::InArea { side, area, count } => enough(whole, *side, *count).and_then(|()| on_table(sound, area)),
        Condition::Exited { side, count, .. } => enough(whole, *side, *count),
        _ => Ok(()),
    }
}

fn enough(scenario: &Scenario, side: Side, count: u16) -> Checked {
    let (army, enemy) = (&scenario.armies[side], &scenario.armies[side.enemy()]);
    let may_defect = |nth| enemy.commands.get(nth).is_some_and(|it: &crate::stored::Command| it.changes_side.is_some());
    let most = army.elements.len() + enemy.elements.iter().filter(|it| may_defect(enemy.command_of(it))).count();
    // An empty army has a fault of its own.
    if usize::from(count) <= most || army.elements.is_empty() {
        return Ok(());
    }
    Err((format!("it counts {count} elements, and the {side} has at most {most}"), "lower its `count`".into()))
}

fn on_table(scenario: &Scenario, name: &str) -> Checked {
    let table = Sweep::still(scenario.table.band(Edge::South, 0.0, scenario.table.depth, 0.0));
    let mut named = scenario.areas.iter().filter(|(its, _)| same_name(its, name));
    if named.all(|(_, outline)| Outline::new(outline).is_entered_by(&table)) {
        return Ok(());
    }
    Err((format!("the area \"{name}\" is wholly off the table"), "move its outline onto the table".into()))
}
