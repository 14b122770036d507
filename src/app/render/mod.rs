//! Pictures and films, drawn with no window.
