//! What `samurai` cares about, and how a commander's temper and the time of day bend it.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::stored::Temper;
use serde::Deserialize;

macro_rules! weights {
    ($($name:ident)*) => {
        /// Each is explained in `data/samurai.ron`.
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Weights {
            $(pub(crate) $name: f64,)*
        }

        impl Weights {
            /// Every weight with its name, for the tuner.
            pub fn each(&mut self) -> Vec<(&'static str, &mut f64)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    general horse dread disdain push shooting under_fire lasting helped outnumbered engaging general_busy
    threat promise mass cover flank dwindling trapped
    progress lagging facing choosy wide haste onus mission
    shoulder file command bad_going palisade hill restless idle
    frontage clear_run outflanking
}

static USUAL: LazyLock<Weights> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../data/samurai.ron")).expect("data/samurai.ron is well formed")
});

impl Default for Weights {
    fn default() -> Weights {
        *USUAL
    }
}

impl Weights {
    /// A temper of one half in everything leaves the defender's as they are at the start.
    pub(super) fn bent(self, temper: Temper, side: Side, bound: u16) -> Weights {
        // Caution wears off as the day goes on, or two careful armies would stare at each other until nightfall.
        let onus = if side == Side::Attacker { self.onus } else { 0.0 };
        let urgency = 1.0 + onus + self.haste * f64::from(bound) * (1.5 - temper.patience);
        Weights {
            threat: self.threat * (1.5 - temper.boldness) / urgency.sqrt(),
            engaging: self.engaging * (2.0 * temper.boldness).powi(2).max(0.5) * urgency,
            dread: self.dread * (1.25 - temper.boldness / 2.0),
            under_fire: self.under_fire * (1.5 - temper.boldness),
            progress: self.progress * urgency,
            promise: self.promise * (0.5 + temper.flanking),
            wide: self.wide * 2.0 * temper.flanking,
            shoulder: self.shoulder * (1.25 - temper.flanking / 2.0),
            ..self
        }
    }
}
