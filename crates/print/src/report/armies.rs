//! The two armies, what became of each element, and the result.

use gunbai_rules::stored::Seat;
use gunbai_rules::view::{Piece, Status};
use gunbai_rules::words::capital;
use gunbai_rules::{Side, Turn};

use super::Report;
use crate::book::{Block, Table};
use crate::words::counted;

impl Report<'_> {
    /// As things now stand, without what is still a secret.
    fn known(&self) -> Vec<Piece> {
        self.game.position().pieces().into_iter().filter(|it| it.secret.is_none_or(|side| self.open[side])).collect()
    }

    pub(super) fn armies(&self) -> Vec<Block> {
        vec![Block::Heading("The armies".into()), Block::Beside(0.5, Side::BOTH.map(|side| self.muster(side)))]
    }

    fn muster(&self, side: Side) -> Vec<Block> {
        let (army, header) = (&self.scenario.armies[side], self.game.header());
        let recruits: Vec<_> = self.scenario.recruits().collect();
        let mut pieces = self.known();
        pieces.retain(|it| recruits[it.id.index()].0 == side);
        let command_of = |piece: &Piece| army.command_of(recruits[piece.id.index()].1);
        pieces.sort_by_key(command_of);
        let mut table = Table::new(["Id", &capital(self.element()), "Class", "Fate"]);
        for members in pieces.chunk_by(|a, b| command_of(a) == command_of(b)) {
            if let Some(command) = army.commands.get(command_of(&members[0])) {
                let treachery = members.iter().any(|it| it.side != side).then_some("changed side");
                table.band(
                    &command.name,
                    command.player.as_deref().into_iter().chain(treachery).collect::<Vec<_>>().join(", "),
                );
            }
            for piece in members {
                let name = recruits[piece.id.index()].1.name.clone().unwrap_or_else(|| capital(piece.figure.troops()));
                // A gap in the ids of those still to come would show where a secret is.
                let id = if self.open[side] || piece.status != Status::InReserve {
                    piece.key.clone()
                } else {
                    String::new()
                };
                table.row([id, name + if piece.general { " ★" } else { "" }, piece.label.clone(), self.fate(piece)]);
            }
        }
        let holder = match &header.seats[side] {
            Seat::Bot { name, .. } => format!(", played by the computer ({name})"),
            Seat::Person => String::new(),
        };
        vec![
            Block::Subheading(army.name.clone()),
            Block::text(format!("The {side}{holder}.")),
            Block::Table(table.trimmed()),
        ]
    }

    fn fate(&self, piece: &Piece) -> String {
        let fell = self.passages.iter().rev().find(|it| it.fallen().any(|it| it.id == piece.id));
        match piece.status {
            Status::Destroyed => {
                fell.map_or("lost".into(), |it| format!("lost, {}\u{a0}{}", self.idiom().bound, it.bounds[0]))
            }
            Status::Evacuated => "took ship".into(),
            Status::Exited => "marched off".into(),
            Status::InReserve => "in reserve".into(),
            Status::OnTable | Status::OffTable => {
                piece.hits.filter(|it| it.taken > 0).map(|it| counted(it.taken.into(), "hit")).unwrap_or_default()
            }
        }
    }

    pub(super) fn result(&self) -> Vec<Block> {
        let (position, pieces) = (self.game.position(), self.known());
        let is_over = matches!(position.turn(), Turn::Over(_));
        let mut blocks = vec![Block::Heading(if is_over { "The result" } else { "How it stands" }.into())];
        blocks.push(Block::Story(self.standing()));
        let mut table =
            Table::new(["Army", "^On the table", "^Destroyed", "^Left the table", "^Yet to come", "^Beaten at"]);
        for side in Side::BOTH {
            let own = pieces.iter().filter(|it| it.side == side && it.figure.counts());
            let count = |all: &[Status]| own.clone().filter(|it| all.contains(&it.status)).count();
            let if_any = |count: usize| if count == 0 { String::new() } else { count.to_string() };
            table.row([
                self.army(side).to_owned(),
                count(&[Status::OnTable]).to_string(),
                count(&[Status::Destroyed]).to_string(),
                if_any(count(&[Status::Exited, Status::Evacuated])),
                if_any(count(&[Status::InReserve, Status::OffTable])),
                // It counts the secret reserves.
                match self.open[side] {
                    _ if self.is_skirmish() => String::new(),
                    true => position.summary().armies[side].break_point.to_string(),
                    false => "?".into(),
                },
            ]);
        }
        blocks.push(Block::Table(table.trimmed()));
        let destroyed = pieces.iter().filter(|it| it.status == Status::Destroyed).count();
        if matches!(position.turn(), Turn::Over(it) if usize::from(it.losses.attacker + it.losses.defender) < destroyed)
        {
            blocks
                .push(Block::Note("The destroyed include those who were wiped out once their army was beaten.".into()));
        }
        if let [_, .., last] = &self.passages[..] {
            blocks.push(Block::Figure(self.overview(last, &self.passages), "The table at the last".into()));
            blocks
                .push(Block::Note(format!("The table at the last, with a cross where each {} fell.", self.element())));
        }
        blocks
    }
}
