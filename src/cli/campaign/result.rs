//! `gunbai campaign result`: takes a table battle's result back into the campaign, whole or not at all.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use gunbai_rules::campaign::{BattleResult, Campaign, Handoff, Order, Verdict};
use gunbai_rules::{BySide, Side};

use super::{Books, chronicle, report, standing};
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::store::{self, Failure, Home, Loaded};

const WORDS: &str = "\
WINNER is one of:
  attacker, defender, a clan  the other side was beaten
  draw, or nightfall          night fell, or the evening ran out
  nightfall-pressing          the same, with half the attacker's survivors in close combat or in the defender's
                              deployment zone: he may finish it with dice
  called-off                  the attacker withdrew
  both-beaten                 both sides broke at once

SURVIVORS are those still on the table, a beaten side's too: ids (a1,a4,a5), units (daimyo,2gunner), `all` or `none`.";

#[derive(Args)]
#[command(after_help = WORDS, group = ArgGroup::new("way").required(true))]
#[command(override_usage = "\
gunbai campaign result <FILE> --battle <N> --winner <WINNER> --attacker <SURVIVORS> --defender <SURVIVORS> [OPTIONS]
       gunbai campaign result <FILE> [--battle <N>] --from <SAVE>
       gunbai campaign result <FILE> [--battle <N>] --fight")]
pub(in crate::cli) struct Entry {
    /// A saved campaign
    file: PathBuf,
    /// The battle's number, from `campaign status`, so that no result goes in twice
    #[arg(long, value_name = "N")]
    battle: Option<u32>,
    /// Who won, or how else it ended
    #[arg(long, group = "way", requires_all = ["battle", "attacker", "defender"])]
    winner: Option<String>,
    /// What the attacker has left on the table
    #[arg(long, value_name = "SURVIVORS", conflicts_with_all = ["from", "fight"])]
    attacker: Option<String>,
    /// What the defender has left on the table
    #[arg(long, value_name = "SURVIVORS", conflicts_with_all = ["from", "fight"])]
    defender: Option<String>,
    /// Those of a landing who got back to the boats
    #[arg(long, value_name = "SURVIVORS", conflicts_with_all = ["from", "fight"])]
    evacuated: Option<String>,
    /// A side or clan that declared Banzai. Repeat it if both did
    #[arg(long, value_name = "SIDE", conflicts_with_all = ["from", "fight"])]
    banzai: Vec<String>,
    /// Take the result from a finished game of the scenario that `campaign status --scenario` wrote
    #[arg(long, value_name = "SAVE", group = "way")]
    from: Option<PathBuf>,
    /// Have bots fight it at once; `samurai` stands in for a person
    #[arg(long, group = "way")]
    fight: bool,
}

impl Entry {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut books = Books::open(self.file.clone(), terminal)?;
        if let Some(battle) = self.battle {
            // The wrong battle is the first thing to be told, as its sides and its elements are not this one's.
            books.ledger.campaign().awaited(battle)?;
        }
        let (handoff, told) = (books.awaited()?, books.ledger.steps().len());
        let result = match (&self.winner, &self.from) {
            (Some(winner), _) => self.typed(winner, books.ledger.campaign(), &handoff)?,
            (_, Some(save)) => saved(save, &handoff, terminal)?,
            (None, None) => books.fight()?,
        };
        books.submit(&Order::Result(result), None)?;
        books.play_on()?;
        let text = books.text();
        store::write(&books.path, &text)?;
        Home::find().remember(&books.path);
        if terminal.json {
            return terminal.object(&report::state(&books.ledger, None));
        }
        let campaign = books.ledger.campaign();
        let left = |side| {
            format!("{} has {}", campaign.clan_name(handoff.clans[side]), result.survivors[side].total().in_words())
        };
        let [attacker, defender] = Side::BOTH.map(left);
        terminal.line(&format!("Battle {} is entered. Left on the table, {attacker}; {defender}.", handoff.battle))?;
        chronicle::tell(&books.ledger, told, terminal)?;
        standing::what_next(&books, terminal)
    }

    fn typed(&self, winner: &str, campaign: &Campaign, handoff: &Handoff) -> Result<BattleResult, Stop> {
        let side_named = |word: &str| {
            let is_named = |side: &Side| {
                word.eq_ignore_ascii_case(&side.to_string()) || campaign.find_clan(word) == Ok(handoff.clans[*side])
            };
            Side::BOTH.into_iter().find(is_named)
        };
        let clans = Side::BOTH.map(|side| campaign.clan_name(handoff.clans[side]));
        let mut words = [("draw", Verdict::Nightfall)].into_iter().chain(Verdict::WORDS);
        let known: Vec<&str> = clans.into_iter().chain(words.clone().map(|it| it.0)).collect();
        let worded = words.find(|it| it.0.eq_ignore_ascii_case(winner)).map(|it| it.1);
        let verdict = worded.or(side_named(winner).map(Verdict::Won));
        let verdict = verdict.ok_or_else(|| Stop::unknown("--winner", "side or ending", winner, &known))?;
        let mut banzai = BySide::default();
        for word in &self.banzai {
            let known = ["attacker", "defender", clans[0], clans[1]];
            banzai[side_named(word).ok_or_else(|| Stop::unknown("--banzai", "side", word, &known))?] = true;
        }
        let [attacker, defender, evacuated] =
            [&self.attacker, &self.defender, &self.evacuated].map(|list| list.as_deref().unwrap_or("none"));
        Ok(campaign.typed_result(handoff.battle, verdict, BySide { attacker, defender }, evacuated, banzai)?)
    }
}

fn saved(path: &Path, handoff: &Handoff, terminal: &mut Terminal) -> Result<BattleResult, Stop> {
    let Loaded::Save { game, warning } = store::load(path)? else {
        let cure = "play the battle's scenario with `--save FILE`, and name that file";
        return Err(Failure::new(path, "this is not a saved battle", cure).into());
    };
    warning.iter().for_each(|warning| terminal.warn(warning));
    handoff.result(&*game).map_err(|why| Stop::Refused(format!("{}: {why}", path.display())))
}
