//! What `samurai` cares about, and how a commander's temper and the time of day bend it.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::stored::Temper;
use serde::Deserialize;

/// Each is explained in `data/samurai.ron`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weights {
    pub general: f64,
    pub push: f64,
    pub shooting: f64,
    pub lasting: f64,
    pub engaging: f64,
    pub general_busy: f64,
    pub threat: f64,
    pub promise: f64,
    pub flank: f64,
    pub dwindling: f64,
    pub trapped: f64,
    pub progress: f64,
    pub facing: f64,
    pub choosy: f64,
    pub haste: f64,
    pub onus: f64,
    pub shoulder: f64,
    pub file: f64,
    pub command: f64,
    pub bad_going: f64,
    pub palisade: f64,
    pub hill: f64,
    pub restless: f64,
    pub idle: f64,
}

static USUAL: LazyLock<Weights> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../data/samurai.ron")).expect("data/samurai.ron is well formed")
});

impl Weights {
    /// A temper of one half in everything leaves the defender's as they are at the start.
    pub fn of(temper: Temper, side: Side, bound: u16) -> Weights {
        let usual = *USUAL;
        // Caution wears off as the day goes on, or two careful armies would stare at each other until nightfall.
        let onus = if side == Side::Attacker { usual.onus } else { 0.0 };
        let urgency = 1.0 + onus + usual.haste * f64::from(bound) * (1.5 - temper.patience);
        Weights {
            threat: usual.threat * (1.5 - temper.boldness) / urgency.sqrt(),
            engaging: usual.engaging * (0.5 + temper.boldness) * urgency,
            progress: usual.progress * urgency,
            promise: usual.promise * (0.5 + temper.flanking),
            shoulder: usual.shoulder * (1.25 - temper.flanking / 2.0),
            ..usual
        }
    }
}
