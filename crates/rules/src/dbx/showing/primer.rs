//! The rules that one player needs.

use crate::dbx::Battle;
use crate::view::PieceId;
use crate::view::primer::Primer;

impl Battle {
    pub(super) fn write_primer(&self, _: &[PieceId], _: &[PieceId]) -> Primer {
        Primer::default()
    }
}
