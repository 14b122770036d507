//! What a scenario can hold that its rules have no way to play.

use crate::stored::{Clan, Condition, Rules, Scenario, WeatherPlan};
use crate::{Fault, Place, Side, registry};

/// The parts that only DBR and its kin have. Some other rules take `reserves` that are neither secret nor thrown for.
pub(crate) fn parts(scenario: &Scenario, reserves: bool) -> Vec<Fault> {
    let (mut faults, title) = (Vec::new(), registry::system(scenario.rules).title);
    let mut refuse = |wrong: bool, place, what: &str, cure: &str| {
        faults.extend(wrong.then(|| Fault::new(place, format!("{title} has no {what}"), cure)));
    };
    let has_chance = |when: &Condition| when.parts().iter().any(|it| matches!(it, Condition::Chance(_)));
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        let cure = "list its units under `elements`, with places far from the fighting";
        refuse(!reserves && !army.reserves.is_empty(), Place::Reserve(side, 0), "reserves", cure);
        for (index, reserve) in army.reserves.iter().enumerate().filter(|_| reserves) {
            let place = Place::Reserve(side, index);
            refuse(reserve.secret, place, "secret reserves", "leave `secret` out");
            refuse(has_chance(&reserve.when), place, "throw for reserves", "leave the `Chance` out");
        }
        refuse(!army.commands.is_empty(), Place::Command(side, 0), "commands", "leave `commands` out");
        refuse(army.landing, Place::Army(side), "landings", "leave `landing` out");
    }
    let cure = "name the weather, or leave it out";
    refuse(scenario.weather == WeatherPlan::Rolled, Place::Field("weather"), "throw for the weather", cure);
    for (index, line) in scenario.victory.iter().enumerate() {
        let exits = line.when.parts().iter().any(|it| matches!(it, Condition::Exited { .. }));
        refuse(exits, Place::Victory(index), "way to leave the table", "use `InArea`, with an area along that edge");
        refuse(has_chance(&line.when), Place::Victory(index), "throw for victory", "leave the `Chance` out");
    }
    faults
}

/// An army of another age, or one that is not bought as its rules would have it.
pub(crate) fn army(scenario: &Scenario, side: Side) -> Vec<Fault> {
    let (army, system) = (&scenario.armies[side], registry::system(scenario.rules));
    let fault = |(cause, cure): (String, String)| Fault::new(Place::Army(side), cause, cure);
    let clans = Clan::of(system.idiom.period);
    if !clans.contains(&army.clan) {
        let names: Vec<String> = clans.iter().map(|it| format!("{it:?}")).collect();
        let cause = format!("`{:?}` is of another age than {}", army.clan, system.title);
        return vec![fault((cause, format!("make the {side}'s `clan` one of {}", names.join(", "))))];
    }
    match registry::levy(scenario.rules) {
        Some(levy) => {
            let whose = |(cause, cure)| fault((format!("the {side}'s army {cause}"), cure));
            levy.army_faults(army).into_iter().map(whose).collect()
        }
        // A skirmish has points, which it counts for itself.
        None if scenario.rules == Rules::TestOfHonour && army.list.is_none() && army.stratagems.is_empty() => {
            Vec::new()
        }
        None if army.list.is_some() || army.points.is_some() || !army.stratagems.is_empty() => {
            let cure = "leave `list`, `points` and `stratagems` out";
            vec![fault((format!("{} has no army lists", system.title), cure.into()))]
        }
        None => Vec::new(),
    }
}
