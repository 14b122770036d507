//! Looking ahead for one piece.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {}
