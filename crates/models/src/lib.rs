//! Every miniature, piece of scenery and the sculpted ground, built in code as plain triangles and pixels.
//!
//! One unit is a base width. World x is table x, y is up, and z is minus table y. A piece has its origin in the middle
//! of its front edge and faces -Z. Shading that a painter would add is already in the colours, so one sun and an
//! ambient light are enough to draw it all.
//!
//! ```
//! use gunbai_rules::stored::{Clan, Season};
//! use gunbai_rules::view::Figure;
//!
//! let gunners = gunbai_models::element(Figure::Gunner, Clan::Oda, false, 0.5, 0, Season::Summer);
//! assert_eq!(gunners.positions.len(), gunners.colours.len());
//! ```

mod atlas;
mod colour;
mod domain;
mod hall;
mod heraldry;
mod landscape;
mod miniatures;
mod model;
mod noise;
mod palette;
mod pieces;
mod portrait;
mod scenery;
mod sculpt;

pub use atlas::Atlas;
pub use domain::{domain, domain_plots, domain_radius};
pub use hall::hall;
pub use heraldry::{House, Kit, Livery, MARGIN, clashes, crest, least_contrast, livery};
pub use landscape::Landscape;
pub use miniatures::{VARIANTS, camp, element, fallen, token};
pub use model::{Model, Picture, SUN};
pub use pieces::{Counter, bag, boat, castle, counter, die, palisade, siege_camp, sword_die, tray};
pub use portrait::portrait;
pub use scenery::{Prop, PropKind, prop};
