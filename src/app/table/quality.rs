//! How much the picture may cost.

use serde::{Deserialize, Serialize};

/// Stored in the settings by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Quality {
    #[default]
    Low,
    Medium,
    High,
}

impl Quality {
    pub const ALL: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

    pub fn name(self) -> &'static str {
        match self {
            Quality::Low => "Low",
            Quality::Medium => "Medium",
            Quality::High => "High",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Quality::Low => "For a machine with no graphics card: simple light, and no cast shadows.",
            Quality::Medium => "For a laptop: cast shadows, moving water and smooth edges.",
            Quality::High => "For a gaming card: finer, softer shadows, and all the weather.",
        }
    }
}
