//! `gunbai honour choose`, `roll`, `reroll` and `keep`: the answers to what is awaited.

use clap::{Args, ValueEnum};
use gunbai_rules::honour::campaign::{Awaited, Entry, Keepsake, Post, Trial, typed};
use gunbai_rules::stored::honour::Territory;
use serde_json::json;

use super::clerk::{Clerk, File};
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

#[derive(Args)]
pub(in crate::cli) struct Choose {
    #[command(flatten)]
    file: File,
    player: String,
    /// Any but a Fort or a Castle. Leave it out to see them all
    territory: Vec<String>,
}

#[derive(Args)]
pub(in crate::cli) struct Roll {
    #[command(flatten)]
    file: File,
    player: String,
    /// Which roll before his battle [default: a territory that he is owed]
    #[arg(value_enum, ignore_case = true)]
    roll: Option<First>,
    /// As they fell: X, 0, 1 or 2 for each [default: rolled for him]
    #[arg(long)]
    dice: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    Shrine,
    Spy,
    Training,
}

#[derive(Args)]
pub(in crate::cli) struct Reroll {
    #[command(flatten)]
    file: File,
    player: String,
    /// As they fell, as X1 or as forest [default: rolled for him]
    #[arg(long, value_name = "ROLL")]
    dice: Option<String>,
}

#[derive(Args)]
pub(in crate::cli) struct Keep {
    #[command(flatten)]
    file: File,
    player: String,
    /// A card, as tough or hero=tough [default: the territory that he rolled]
    card: Option<String>,
}

impl Choose {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let player = clerk.named(&self.player)?;
        if self.territory.is_empty() {
            let open = Territory::ALL.into_iter().filter(|it| it.choosable());
            if terminal.json {
                let listed: Vec<_> = open.map(|it| json!({ "name": it.name(), "effect": it.effect() })).collect();
                return clerk.object(json!({ "territories": listed }), terminal);
            }
            terminal.table(["Territory", "Effect"], open.map(|it| [it.name(), it.effect()].map(String::from)))?;
            return clerk.what_next(terminal);
        }
        clerk.enter(Entry::Choose { player, territory: typed::territory(&self.territory.join(" "))? })?;
        clerk.finish(terminal)
    }
}

impl Roll {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let (player, dice) = (clerk.named(&self.player)?, self.dice.as_deref());
        let at_table = clerk.books().pending().find_map(|it| Some((it.number, it.side_of(player)?)));
        let is_owed = matches!(clerk.books().awaited_of(player).first(), Some(Awaited::Roll { .. }));
        match (self.roll, at_table) {
            (None, _) if is_owed => clerk.roll(player, dice)?,
            (None, None) => clerk.enter(Entry::Roll { player, dice: None })?,
            (None, Some(_)) => return Err(Stop::Usage("say which roll it is: shrine, spy or training".into())),
            (Some(roll), Some((battle, side))) => {
                let (trial, dice) = (Trial::ALL[roll as usize], dice.map(typed::dice).transpose()?);
                clerk.enter(Entry::Try { battle, side, trial, dice })?;
            }
            (Some(_), None) => {
                let (name, cure) = (&clerk.books()[player].name, clerk.command("brief", "PLAYER PLAYER"));
                return Err(Stop::Refused(format!("{name} is not in a battle; begin one with `{cure}`")));
            }
        }
        clerk.finish(terminal)
    }
}

impl Reroll {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let player = clerk.named(&self.player)?;
        let at_table = clerk.books().pending().find_map(|it| Some((it.number, it.side_of(player)?)));
        if let Some((battle, side)) = at_table {
            clerk.enter(Entry::Retry { battle, side, dice: self.dice.as_deref().map(typed::dice).transpose()? })?;
            return clerk.finish(terminal);
        }
        match self.dice.as_deref().map(typed::rolls).transpose()? {
            Some(rolls) => rolls.iter().try_for_each(|it| clerk.enter(Entry::Reroll { player, dice: Some(it.dice()) })),
            None => clerk.enter(Entry::Reroll { player, dice: None }),
        }?;
        clerk.finish(terminal)
    }
}

impl Keep {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let player = clerk.named(&self.player)?;
        let entry = match self.card.as_deref().map(|it| it.rsplit_once('=').ok_or(it)) {
            None => Entry::Keep { player },
            Some(Ok((samurai, card))) => {
                let post = typed::post(samurai, &clerk.books()[player].force)?;
                Entry::KeepCard { player, card: Keepsake { post, skill: typed::skill(card)? } }
            }
            Some(Err(card)) => {
                let skill = typed::skill(card)?;
                let drew = clerk.books().awaited_of(player).into_iter().find_map(|it| match it {
                    Awaited::Card { post, cards, .. } if cards.contains(&skill) => Some(post),
                    _ => None,
                });
                Entry::KeepCard { player, card: Keepsake { post: drew.unwrap_or(Post::Hero), skill } }
            }
        };
        clerk.enter(entry)?;
        clerk.finish(terminal)
    }
}
