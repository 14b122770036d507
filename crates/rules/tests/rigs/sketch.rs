//! Pieces of a scenario's text, in base widths.

/// "a1 bows 7,5; a2 noble-riders 8,5 90; a3 riders" as a scenario lists them.
pub fn elements(sketch: &str) -> String {
    let element = |it: &str| match it.split_whitespace().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [id, troop] => format!("(id: \"{id}\", troop: \"{troop}\"),"),
        [id, troop, at] => format!("(id: \"{id}\", troop: \"{troop}\", at: ({at})),"),
        [id, troop, at, facing] => format!("(id: \"{id}\", troop: \"{troop}\", at: ({at}), facing: {facing}),"),
        _ => panic!("`{it}` is not an element"),
    };
    sketch.split(';').map(element).collect()
}

/// A rectangle of terrain, from its south-west corner to its north-east.
pub fn patch(kind: &str, [west, south, east, north]: [f64; 4]) -> String {
    format!("terrain: [{kind}(outline: [({west}, {south}), ({east}, {south}), ({east}, {north}), ({west}, {north})])]")
}
