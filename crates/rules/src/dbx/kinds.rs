//! The troops that an army can be made of (1.2, 1.3).

use std::sync::LazyLock;

use super::rulebook::DBR;
use super::{Class, Grade, Rulebook, Troop};
use crate::Side;
use crate::registry::TroopKind;
use crate::stored::{Bases, Scale, Scenario};
use crate::table::tidy;

/// No house rule or scale changes what a troop looks like.
static USUAL: LazyLock<Option<Rulebook>> = LazyLock::new(|| Rulebook::new(&DBR, Scale::default()).ok());

pub(super) fn words() -> impl Iterator<Item = String> {
    let mut figures: Vec<_> = DBR.figures.iter().collect();
    figures.sort_by_key(|(_, row)| (!row.general, row.troop.class, row.troop.grade as u8));
    let classes = Class::ALL.into_iter().flat_map(|class| Grade::ALL.map(|grade| Troop { class, grade }.to_string()));
    figures.into_iter().map(|(word, _)| word.clone()).chain(classes)
}

pub(super) fn kind(scenario: &Scenario, side: Side, typed: &str) -> Option<TroopKind> {
    let (rules, figure) = (USUAL.as_ref()?, typed.trim().to_lowercase());
    let (word, label) = if rules.tables.figures.contains_key(&figure) {
        let (initial, rest) = figure.split_at_checked(1)?;
        (figure.clone(), initial.to_uppercase() + rest)
    } else {
        let troop = Troop::parse(typed)?;
        let grade = match troop.grade {
            Grade::S => "Superior",
            Grade::O => "Ordinary",
            Grade::I => "Inferior",
            Grade::F => "Fast",
        };
        (troop.to_string(), format!("{grade} {}", rules.class(troop.class).name))
    };
    let profile = rules.profile(&word, scenario.armies[side].landing).ok()?;
    let Bases { width, foot, mounted } = scenario.base;
    let depth = tidy(if profile.mounted { mounted } else { foot } / width);
    let fits = profile.depth < 1.0 && (0.33..=1.0).contains(&depth);
    Some(TroopKind { word, label, figure: profile.figure, depth: if fits { depth } else { profile.depth } })
}
