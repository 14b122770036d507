//! Looking ahead for one element.

use crate::dbx::Battle;
use crate::view::PieceId;
use crate::view::outlook::Outlook;

impl Battle {
    pub(super) fn look_ahead(&self, _: PieceId) -> Outlook {
        Outlook::default()
    }
}
