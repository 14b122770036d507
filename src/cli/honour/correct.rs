//! `gunbai honour correct`.

use clap::{ArgGroup, Args};
use gunbai_rules::BySide;
use gunbai_rules::honour::campaign::{Correction, Entry, Report, Toll, typed};

use super::clerk::{Clerk, File};
use super::join;
use super::slip::Slip;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

const OF_PLAYER: [&str; 4] = ["name", "clan", "bot", "territories"];

#[derive(Args)]
#[command(
    group = ArgGroup::new("subject").required(true).args(["battle", "player"]),
    after_help = "Give only what should be different. Later entries stand, and the history shows the correction."
)]
pub(in crate::cli) struct Correct {
    #[command(flatten)]
    file: File,
    /// The battle that is wrong, by its number in `honour history`
    #[arg(long, value_name = "N", conflicts_with_all = OF_PLAYER)]
    battle: Option<u32>,
    #[command(flatten)]
    slip: Slip,
    /// First take back the cards, Dishonour, Shrine and spies that were entered for the battle
    #[arg(long, requires = "battle")]
    clear: bool,
    /// The player who is wrong
    #[arg(long, conflicts_with_all = Slip::FLAGS, conflicts_with_all = ["players", "clear"])]
    player: Option<String>,
    /// His true name
    #[arg(long)]
    name: Option<String>,
    /// His true clan
    #[arg(long)]
    clan: Option<String>,
    /// The opponent that plays for him, or `person`
    #[arg(long, value_name = "BOT")]
    bot: Option<String>,
    /// The two that he rolled and the one that he chose, as forest,X1,mine
    #[arg(long, value_name = "THREE")]
    territories: Option<String>,
    /// The battle was never fought, or the player never joined
    #[arg(long, conflicts_with_all = Slip::FLAGS, conflicts_with_all = OF_PLAYER)]
    #[arg(conflicts_with_all = ["players", "clear"])]
    strike: bool,
}

impl Correct {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file.clone(), terminal)?;
        let corrections = match (self.battle, &self.player) {
            (Some(battle), _) if self.strike => vec![Correction::StrikeBattle(battle)],
            (Some(battle), _) => vec![self.of_battle(battle, &clerk)?],
            (None, player) => self.of_player(player.as_deref().unwrap_or_default(), &clerk)?,
        };
        corrections.into_iter().try_for_each(|it| clerk.enter(Entry::Correct(it)))?;
        if let Some(winner) = self.battle.and_then(|it| clerk.books().battle(it).ok()?.winner()) {
            clerk.roll(winner, None)?;
        }
        clerk.finish(terminal)
    }

    fn of_battle(&self, battle: u32, clerk: &Clerk) -> Result<Correction, Stop> {
        let (old, slip) = (clerk.books().battle(battle)?, &self.slip);
        let mut players = old.players;
        if let [first, second] = &slip.players[..] {
            let (attacker, defender) = (clerk.named(first)?, clerk.named(second)?);
            // Whoever did fight stays on his own side.
            let is_turned = attacker == players.defender || defender == players.attacker;
            players = if is_turned {
                BySide { attacker: defender, defender: attacker }
            } else {
                BySide { attacker, defender }
            };
        }
        let was = old.report.clone().unwrap_or_default();
        let winner = if slip.players.is_empty() && !slip.draw { was.winner } else { slip.winner(clerk, players)? };
        let stands = |side| !self.clear && players[side] == old.players[side];
        let sides = BySide::new(|side| if stands(side) { was.sides[side].clone() } else { Toll::default() });
        let mut report = Report { winner, sides };
        slip.fill(clerk, players, &mut report)?;
        let territory = slip.dice.as_deref().map(typed::rolls).transpose()?.and_then(|mut rolls| rolls.pop());
        Ok(Correction::Result { battle, players, report, territory })
    }

    fn of_player(&self, name: &str, clerk: &Clerk) -> Result<Vec<Correction>, Stop> {
        let old = &clerk.books()[clerk.named(name)?];
        let (player, mut corrections) = (old.id, Vec::new());
        if self.name.is_some() || self.clan.is_some() || self.bot.is_some() {
            corrections.push(Correction::Player {
                player,
                name: self.name.clone().unwrap_or_else(|| old.name.clone()),
                clan: self.clan.as_deref().map_or(Ok(old.clan), typed::clan)?,
                seat: self.bot.as_deref().map_or(Ok(old.seat.clone()), join::seat)?,
            });
        }
        if let Some(typed) = &self.territories {
            let not_three =
                |_| Stop::Refused("a player begins with three territories; give them as forest,X1,mine".into());
            corrections
                .push(Correction::Start { player, territories: typed::rolls(typed)?.try_into().map_err(not_three)? });
        }
        corrections.extend(self.strike.then_some(Correction::StrikePlayer(player)));
        if corrections.is_empty() {
            return Err(Stop::Usage("say what is wrong, with --name, --clan, --bot, --territories or --strike".into()));
        }
        Ok(corrections)
    }
}
