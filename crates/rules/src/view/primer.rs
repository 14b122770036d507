//! The rules that one player needs.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Primer {}
