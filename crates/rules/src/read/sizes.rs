//! Reads the real sizes of a scenario: its bases, its table and the owner's units.

use super::Problem;
use super::fields::{Fields, Reader};
use super::limits::{TABLE_LIMITS, check_bases};
use super::node::Node;
use crate::stored::Bases;
use crate::table::{Size, Units, ruler};

const UNITS: [(&str, Units); 2] = [("Metric", Units::Metric), ("Inches", Units::Inches)];

/// Bases that are wrong give way to the usual ones, so that no other length goes wrong because of them.
pub(super) fn bases(reader: &mut Reader, scenario: &Fields, usual: Bases) -> Bases {
    let Some(node) = scenario.get("base") else { return usual };
    let Some(fields) = reader.fields(node, "a base", &["width", "foot", "mounted"]) else { return usual };
    let usual = reader.optional(&fields, "width", millimetres).map_or(usual, Bases::wide);
    let bases = Bases {
        foot: reader.optional(&fields, "foot", millimetres).unwrap_or(usual.foot),
        mounted: reader.optional(&fields, "mounted", millimetres).unwrap_or(usual.mounted),
        ..usual
    };
    if node.draft {
        return bases;
    }
    reader
        .keep(check_bases(bases).map(|()| bases).map_err(|(cause, cure)| node.problem(cause, cure)))
        .unwrap_or_default()
}

fn millimetres(node: Node) -> Result<f64, Problem> {
    let real = node.string().ok().and_then(|typed| ruler::millimetres(&typed));
    real.ok_or_else(|| node.expected("a real length", "\"60mm\" or \"1.5in\", with its quotes"))
}

/// The table, and the units that the scenario names or else that its table is given in.
pub(super) fn table(reader: &mut Reader, scenario: &Fields, usual: Size) -> (Size, Units) {
    let named = reader.optional(scenario, "units", |it| it.word("kind of units", &UNITS));
    let Some(node) = scenario.get("table").or(scenario.meant("table")) else {
        return (usual, named.unwrap_or_default());
    };
    let fields = reader.fields(node, "a table", &["width", "depth"]);
    let typed = || ruler::units_of(&fields.as_ref()?.get("width")?.string().ok()?);
    let units = named.or_else(typed).unwrap_or_default();
    // On the largest table, nothing is off it merely because its size could not be read.
    let mut side = |name| fields.as_ref().and_then(|it| reader.required(it, name, Node::length));
    let largest = *TABLE_LIMITS.end();
    (Size { width: side("width").unwrap_or(largest), depth: side("depth").unwrap_or(largest) }, units)
}
