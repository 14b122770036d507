//! Fences (10.5), cut into palisades.

use super::Palisade;
use crate::stored::Scenario;
use crate::view::Marker;

pub(super) fn stretches(scenario: &Scenario) -> Vec<Palisade> {
    let palisade = |it: Marker| Palisade { side: it.side, pose: it.pose, fixed: true, fence: Some(it.length as f32) };
    Marker::fences(scenario).into_iter().map(palisade).collect()
}
