//! What `samurai` cares about on the map.

use std::sync::LazyLock;

use serde::Deserialize;

/// Each is explained in `data/lord.ron`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub(super) province: f64,
    pub(super) block: f64,
    pub(super) fort: f64,
    pub(super) leader: f64,
    pub(super) daimyo: f64,
    pub(super) level: f64,
    pub(super) heritage: f64,

    pub(super) kill: f64,
    pub(super) mark: f64,
    pub(super) denial: f64,
    pub(super) siege: f64,
    pub(super) victor_toll: f64,
    pub(super) loser_toll: f64,
    pub(super) loser_daimyo: f64,

    pub(super) surf: f64,
    pub(super) holding: f64,
    pub(super) caution: f64,
    pub(super) walls: f64,
    pub(super) shelter: f64,

    pub(super) lure: f64,
    pub(super) fading: f64,
    pub(super) recruit: f64,
    pub(super) front: f64,
    pub(super) muster: f64,
    pub(super) raid: f64,

    pub(super) build: f64,
    pub(super) sword: f64,
    pub(super) ninja: f64,
    pub(super) ronin: f64,
    pub(super) spy: f64,
}

static USUAL: LazyLock<Weights> =
    LazyLock::new(|| ron::from_str(include_str!("../../../data/lord.ron")).expect("data/lord.ron is well formed"));

impl Default for Weights {
    fn default() -> Weights {
        *USUAL
    }
}
