//! Counts, edges and lengths, as a page gives them.

use gunbai_rules::table::{Edge, Ruler, Units};

/// "1 bound", "2 bounds".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn edge(edge: Edge) -> &'static str {
    match edge {
        Edge::North => "north",
        Edge::East => "east",
        Edge::South => "south",
        Edge::West => "west",
    }
}

/// A length for a column of figures, which keeps to one unit: "12.4 cm" or "2 3/8 in".
pub fn taped(ruler: Ruler, bw: f64) -> String {
    match ruler.units {
        Units::Metric => format!("{:.1} cm", (bw * ruler.base).round() / 10.0 + 0.0),
        Units::Inches => ruler.say(bw),
    }
}

/// Two lengths in one unit: "12.0 to 20.4 cm".
pub fn taped_pair(ruler: Ruler, first: f64, between: &str, second: f64) -> String {
    let first = taped(ruler, first);
    format!("{} {between} {}", first.rsplit_once(' ').map_or("", |(number, _)| number), taped(ruler, second))
}
