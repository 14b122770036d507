//! primer
