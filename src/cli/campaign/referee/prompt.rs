//! Says what the referee is waiting for, and what can be typed.

use gunbai_rules::Side;
use gunbai_rules::campaign::{self, Campaign, ClanId, Phase, Prompt, Stage};
use serde_json::json;

use crate::cli::campaign::{Books, muster, report};
use crate::cli::numbers::percent;
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, DIM, Terminal, counted};

pub(super) const ORDERS: &str = "\
Orders go one to a line, and `#` starts a comment. Each question says which orders answer it.
A PROVINCE is its id, as in `owari`, and UNITS are written like `daimyo,2gunner`. At any time:
  options        the plain orders that are open now
  status         the clans, their armies, and the provinces of the clan that is asked
  provinces      every province, with its troops and borders
  undo           back to the last roll, battle or rival's order
  steward        `samurai` answers this question
  steward round  and all this player's others until the round ends, but for table battles
  fight-now      bots fight the awaited table battle
  help, quit";

#[derive(Default)]
pub(super) struct Prompter {
    /// The questions whose rule has been given.
    explained: Vec<&'static str>,
    /// The last table battle whose elements were listed.
    mustered: u32,
}

impl Prompter {
    pub fn show(&mut self, books: &Books, terminal: &mut Terminal) -> Result<(), Stop> {
        let campaign = books.ledger.campaign();
        let question = campaign.question();
        if matches!(campaign.stage(), Stage::Over(_)) {
            return Ok(());
        } else if terminal.json {
            return terminal.object(&json!({ "awaiting": question.key, "clan": report::asked(campaign) }));
        }
        if let Some(handoff) = books.ledger.handoff() {
            if std::mem::replace(&mut self.mustered, handoff.battle) != handoff.battle {
                terminal.line("")?;
                muster::show(books, &handoff, terminal)?;
            }
            let [attacker, defender] = Side::BOTH.map(|side| muster::ids(&handoff, side));
            let (battle, place) = (handoff.battle, campaign.province_name(handoff.at));
            let result = format!("result {battle} attacker|defender|nightfall|called-off {attacker} {defender}");
            let request = format!(
                "> Battle {battle}, in {place}, is for the table: use `fight-now`, or `{result}` less the dead"
            );
            return terminal.styled(BOLD, &request);
        }
        if self.explained.is_empty() {
            terminal.styled(
                DIM,
                "Type `options` for the orders that are open, `steward` to have it done for you, or `help`.",
            )?;
        }
        if !self.explained.contains(&question.key) {
            self.explained.push(question.key);
            terminal.styled(DIM, question.help)?;
        }
        if let Stage::Ask(clan, prompt) = campaign.stage() {
            let seen = campaign.seen_by(Some(clan));
            battle(&seen, prompt)
                .into_iter()
                .chain(means(&seen, clan, prompt))
                .try_for_each(|it| terminal.line(&it))?;
        }
        terminal.styled(BOLD, &format!("> {}: {}", question.waiting_for, question.orders))
    }
}

/// Who is in the battle in hand, and the attacker's chances.
fn battle(seen: &Campaign, prompt: Prompt) -> Option<String> {
    let (clash, battle) = seen.clash().zip(seen.battle())?;
    let [ours, theirs] = Side::BOTH.map(|side| battle.hosts[side].total().in_words());
    let chance = percent(campaign::odds(battle.hosts, battle.first_shot, seen.tables()).wins.attacker);
    let odds = match prompt {
        Prompt::Way | Prompt::Press | Prompt::Nightfall => {
            format!(" With dice, the attack wins {chance} of the time.")
        }
        _ => String::new(),
    };
    let slow = if prompt == Prompt::Way && battle.is_all_blades() {
        " All are Blades, so the table can take very long."
    } else {
        ""
    };
    Some(format!("{}: {ours} against {theirs}.{odds}{slow}", seen.describe(clash)))
}

/// What the clan has to spend, place or lose.
fn means(seen: &Campaign, clan: ClanId, prompt: Prompt) -> Option<String> {
    let name = seen.clan_name(clan);
    Some(match prompt {
        Prompt::Plan => {
            let spied = seen.round().spying.and_then(|(_, rival)| Some((seen.clan_name(rival), seen[rival].plan?)));
            let spied = spied.filter(|_| seen.round().spying.is_some_and(|(spy, _)| seen.are_friends(spy, clan)));
            let news =
                spied.map(|(rival, plan)| format!(" The ninja reports that {rival} spends {}.", plan.in_words()));
            format!("{name} has {} koku.{}", seen[clan].koku, news.unwrap_or_default())
        }
        Prompt::Levy => {
            let (spent, koku) = (seen.tables().levy_cost(seen.levied()), seen.plan_of(clan).levy);
            format!("{name} has levied {}, for {spent} of its {koku} koku.", seen.levied().in_words())
        }
        Prompt::Ronin => format!("{name} has {} ronin to place.", seen.ronin_to_place(clan)),
        Prompt::Losses => {
            let clash = seen.clash()?;
            format!("{name} loses {}.", counted(clash.hits[clash.side_of(clan)].into(), "unit"))
        }
        Prompt::Disband(at) => {
            let troops = seen[at].troops_of(clan)?;
            let (force, place) = (troops.host.provincial.in_words(), seen.province_name(at));
            format!("{name} has {force} in {place}: {} too many.", troops.surplus(seen.tables()))
        }
        Prompt::Promote(at) => {
            format!("The army in {} has {}.", seen.province_name(at), seen.army(clan, at)?.units.in_words())
        }
        Prompt::Sword | Prompt::Retreat => format!("Open: {}.", options(seen).join(", ")),
        Prompt::War if seen.war().phase == Phase::Fight && !seen.war().attacks.is_empty() => {
            let attacks = seen.war().attacks.iter().map(|it| {
                let order = seen.notate(&campaign::Order::Fight { from: it.from, body: it.body });
                format!("`{order}` for {}", seen.province_name(it.target))
            });
            format!("Declared: {}.", attacks.collect::<Vec<_>>().join(", "))
        }
        _ => return None,
    })
}

pub(super) fn options(campaign: &Campaign) -> Vec<String> {
    match campaign.stage() {
        Stage::Table => vec!["fight-now".to_owned()],
        _ => campaign.options().iter().map(|order| campaign.notate(order)).collect(),
    }
}
