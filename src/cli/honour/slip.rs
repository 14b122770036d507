//! What is noted down at a real table after a battle.

use clap::Args;
use gunbai_rules::honour::campaign::{Keepsake, PlayerId, Post, Report, Toll, typed};
use gunbai_rules::{BySide, Side};

use super::clerk::Clerk;
use crate::cli::stop::Stop;

#[derive(Args)]
pub(super) struct Slip {
    /// The winner and then the loser, or the two who drew
    #[arg(value_name = "PLAYER", num_args = 0..=2)]
    pub players: Vec<String>,
    /// Nobody won, so nobody rolls a territory
    #[arg(long, conflicts_with = "dice")]
    pub draw: bool,
    /// The winner's own roll, as X1 or as forest, and any re-rolls after it [default: rolled for him]
    #[arg(long, value_name = "ROLLS", visible_alias = "territory")]
    pub dice: Option<String>,
    /// A new card that is kept: Ann=tough for her hero, Ann:second=nimble for another samurai
    #[arg(long, value_name = "PLAYER=CARD")]
    card: Vec<String>,
    /// This player took a Dishonour card
    #[arg(long, value_name = "PLAYER", alias = "dishonor")]
    dishonour: Vec<String>,
    /// This player's Shrine rid him of the card that he had retained
    #[arg(long, value_name = "PLAYER")]
    shrine: Vec<String>,
    /// This player's spy was caught. Repeat it for each
    #[arg(long, value_name = "PLAYER")]
    caught: Vec<String>,
}

impl Slip {
    pub const FLAGS: [&str; 6] = ["draw", "dice", "card", "dishonour", "shrine", "caught"];

    /// The side that won a battle between these players, if the slip says.
    pub fn winner(&self, clerk: &Clerk, players: BySide<PlayerId>) -> Result<Option<Side>, Stop> {
        let sides: Vec<Side> = self.players.iter().map(|it| side_of(it, clerk, players)).collect::<Result<_, _>>()?;
        if matches!(sides[..], [first, second] if first == second) && players.attacker != players.defender {
            return Err(Stop::Refused(format!("{} is named twice; name the winner and the loser", self.players[0])));
        }
        Ok(sides.first().copied().filter(|_| !self.draw))
    }

    /// Adds to the tolls that are already known.
    pub fn fill(&self, clerk: &Clerk, players: BySide<PlayerId>, report: &mut Report) -> Result<(), Stop> {
        let mut noted = BySide::<Toll>::default();
        for name in &self.dishonour {
            report.sides[side_of(name, clerk, players)?].dishonoured = true;
        }
        for name in &self.shrine {
            report.sides[side_of(name, clerk, players)?].cleansed = true;
        }
        for name in &self.caught {
            let caught = &mut noted[side_of(name, clerk, players)?].spies_caught;
            *caught = caught.saturating_add(1);
        }
        for typed in &self.card {
            let misread = || Stop::Usage(format!("`{typed}` names no player; write it like `--card Ann=tough`"));
            let (who, card) = typed.rsplit_once('=').ok_or_else(misread)?;
            // A player's own name may have a colon in it.
            let (name, samurai) = who.rsplit_once(':').filter(|_| clerk.named(who).is_err()).unzip();
            let side = side_of(name.unwrap_or(who), clerk, players)?;
            let post = samurai.map_or(Ok(Post::Hero), |it| typed::post(it, &clerk.books()[players[side]].force))?;
            noted[side].cards.push(Keepsake { post, skill: typed::skill(card)? });
        }
        for side in Side::BOTH {
            let (toll, noted) = (&mut report.sides[side], &mut noted[side]);
            toll.spies_caught = if noted.spies_caught > 0 { noted.spies_caught } else { toll.spies_caught };
            toll.cards.retain(|it| noted.card_of(it.post).is_none());
            toll.cards.append(&mut noted.cards);
        }
        Ok(())
    }
}

fn side_of(name: &str, clerk: &Clerk, players: BySide<PlayerId>) -> Result<Side, Stop> {
    let (player, books) = (clerk.named(name)?, clerk.books());
    Side::BOTH.into_iter().find(|side| players[*side] == player).ok_or_else(|| {
        let [name, first, second] = [player, players.attacker, players.defender].map(|it| &books[it].name);
        Stop::Refused(format!("{name} is not in this battle; name {first} or {second}"))
    })
}
