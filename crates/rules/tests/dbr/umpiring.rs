//! umpiring
