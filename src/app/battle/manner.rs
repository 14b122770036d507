//! How the table presents a battle of lines, and how a skirmish.

pub struct Manner {
    /// Whether an army is beaten by losing a share of its strength, unless the scenario has other terms.
    pub has_break_point: bool,
    /// Whether a side goes on giving orders until it ends its moves, and not one action at a time.
    pub ends_moves: bool,
    /// Whether those who give way are marked and named. In a skirmish's long turns the marks would cover the table.
    pub marks_blows: bool,
    /// Whether reserves are dragged on from the shelf, which must then be in view.
    pub shelves_reserves: bool,
    /// The heading for whatever comes before the first bound, but for deployment.
    pub prelude: Option<&'static str>,
    pub destroyed: &'static str,
    /// Who is said to act when one piece does, and how a suggestion names that piece.
    pub lone_mover: &'static str,
    pub suggested_mover: &'static str,
    /// The width and the strength of the ring round a piece that may move.
    pub ready_ring: (f64, f32),
    /// In base widths: how far inside its edge an exit is named.
    pub exit_inset: f64,
    /// A skirmish is fought all over the table, and a corner hides least of it.
    pub suggests_in_a_corner: bool,
}

impl Manner {
    pub(super) const LINES: Manner = Manner {
        has_break_point: true,
        ends_moves: true,
        marks_blows: true,
        shelves_reserves: false,
        prelude: None,
        destroyed: "Destroyed",
        lone_mover: "This element",
        suggested_mover: "It moves",
        ready_ring: (0.045, 0.55),
        exit_inset: -0.3,
        suggests_in_a_corner: false,
    };

    pub(super) const SKIRMISH: Manner = Manner {
        has_break_point: false,
        ends_moves: false,
        marks_blows: false,
        shelves_reserves: true,
        prelude: Some("Before the battle"),
        destroyed: "Cut down",
        lone_mover: "Your side",
        suggested_mover: "The action is for",
        // Few may act on a token, and they are small.
        ready_ring: (0.06, 0.95),
        // Its view is too close to show what lies beyond the far edge.
        exit_inset: 1.0,
        suggests_in_a_corner: true,
    };
}
