//! The rule systems that this engine plays, each as its tables.

use std::sync::LazyLock;

use super::{Class, Rulebook, Tables};
use crate::stored::{Rules, Scale};

const DATA: [(Rules, &str); 3] = [
    (Rules::Dbr, include_str!("../../data/dbr.ron")),
    (Rules::Dba, include_str!("../../data/dba.ron")),
    (Rules::Dbm, include_str!("../../data/dbm.ron")),
];

/// With no house rules, in the usual scale.
pub(super) static BOOKS: LazyLock<[Rulebook; 3]> = LazyLock::new(|| {
    DATA.map(|(rules, text)| {
        let tables: Tables = ron_options().from_str(text).expect("the bundled tables are well formed");
        Rulebook::new(rules, &tables, Scale::default()).expect("the bundled tables are sound")
    })
});

pub(super) fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub(crate) fn plays(rules: Rules) -> bool {
    DATA.iter().any(|it| it.0 == rules)
}

/// The registry sends this engine only the systems that it [`plays`].
pub(super) fn usual(rules: Rules) -> &'static Rulebook {
    BOOKS.iter().find(|it| it.rules == rules).unwrap_or(&BOOKS[0])
}

/// As whichever system has it calls it.
pub(super) fn class_name(class: Class) -> &'static str {
    BOOKS.iter().find_map(|it| it.tables.classes.get(&class)).map_or("", |row| &row.name)
}

/// What a scenario needs for its armies to break at a share of their strength, as a campaign's do (8.1).
pub(crate) fn breaking_by_share(rules: Rules) -> Option<String> {
    let tables = &usual(rules).tables;
    tables.break_count.map(|_| format!("(break_point: {:?})", tables.break_point))
}

pub(crate) fn is_blades(rules: Rules, figure: &str, landing: bool) -> bool {
    usual(rules).profile(figure, landing).is_ok_and(|it| it.troop.class == Class::Bd)
}
