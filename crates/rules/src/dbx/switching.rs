//! Making a scenario over from one of this engine's systems to another.

use super::{Class, Grade, Rulebook, Troop, books, house_rules};
use crate::inquiry::Switched;
use crate::stored::{Rules, Scenario};
use crate::{Refusal, Side};

/// Classes that stand in for each other, where a system has only one of the two. Each keeps its grade.
const ALIKE: [(Class, Class); 4] =
    [(Class::Ln, Class::Kn), (Class::Si, Class::Cv), (Class::Sk, Class::Ps), (Class::Sh, Class::Bw)];
/// Ashigaru spearmen are one or the other (1.2).
const INFERIOR_BLADES: Troop = Troop { class: Class::Bd, grade: Grade::I };
const SPEARS: Troop = Troop { class: Class::Sp, grade: Grade::O };

impl Rulebook {
    /// The nearest that it has to a troop.
    pub(super) fn counterpart(&self, troop: Troop) -> Option<Troop> {
        let grade = if self.tables.ungraded { Grade::O } else { troop.grade };
        let alike = ALIKE.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|it| it.0 == troop.class);
        let choices = [
            Some(troop),
            (troop == INFERIOR_BLADES).then_some(SPEARS),
            Some(Troop { grade, ..troop }),
            alike.map(|(_, class)| Troop { class, grade }),
            (troop.class == Class::Sp).then_some(INFERIOR_BLADES),
        ];
        choices.into_iter().flatten().find(|&it| self.has(it))
    }
}

pub(super) fn switch(old: &Scenario, rules: Rules) -> Result<Switched, Refusal> {
    let (from, to) = (books::usual(old.rules), books::usual(rules));
    let (mut scenario, mut changes, mut notes) = (Scenario { rules, ..old.clone() }, Vec::new(), Vec::new());
    for side in Side::BOTH {
        for recruit in &mut scenario.armies[side].elements {
            // A figure is the same word in every system.
            let Some(troop) = Troop::parse(&recruit.troop).filter(|&it| !to.has(it)) else { continue };
            let own = to.counterpart(troop).ok_or_else(|| {
                let (name, class, id) = (to.name(), books::class_name(troop.class), &recruit.id);
                Refusal(format!("{name} has nothing like {class}; first make {id} a figure, or a class that both have"))
            })?;
            // As the figure, Shot keep their guns.
            let is_gunner = troop.class == Class::Sh && to.profile("gunner", false).is_ok_and(|it| it.troop == own);
            let word = if is_gunner { "gunner".into() } else { to.label(own) };
            let change = format!("{} becomes {}", recruit.troop.trim(), to.label(own));
            changes.extend((!changes.contains(&change)).then_some(change));
            recruit.troop = word;
        }
    }
    notes.extend((!changes.is_empty()).then(|| format!("In {}, {}.", to.name(), changes.join(", "))));

    if let Some((kept, dropped)) = old.house_rules.as_deref().and_then(|it| house_rules::carried_over(it, to)) {
        scenario.house_rules = kept;
        notes.push(format!("The house rules for {} do not carry over from {}.", dropped.join(", "), from.name()));
    }
    let book = |it: &Scenario| Rulebook::new(it.rules, &house_rules::tables(it).ok()?, it.scale).ok();
    if let Some((before, after)) = book(old).zip(book(&scenario)) {
        let (was, now) = (before.paces_per_bw, after.paces_per_bw);
        notes.extend(
            (was != now).then(|| format!("A base width is {now} paces, not {was}. Nothing moves on the table.")),
        );
        let breaking = after.breaking();
        let story = if old.briefing.is_some() { ", whatever the briefing says" } else { "" };
        notes
            .extend((before.breaking() != breaking).then(|| format!("An army is beaten on losing {breaking}{story}.")));
    }
    Ok(Switched { scenario, notes })
}
