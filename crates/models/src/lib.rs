//! Miniatures and scenery.
