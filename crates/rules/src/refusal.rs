//! Saying no to an order.

/// Why an order was not carried out, as a sentence with its cure. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Refuses the order, with its cause and cure, unless this holds.
macro_rules! insist {
    ($holds:expr, $($why:tt)+) => {
        if !$holds {
            return Err($crate::Refusal(format!($($why)+)));
        }
    };
}
