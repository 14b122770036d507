//! Where a campaign stands, in words and tables.

use gunbai_rules::campaign::{Campaign, ClanId, Force, Ledger, ProvinceId, Stage, Troops};
use gunbai_rules::registry;

use super::{Books, muster};
use crate::cli::seats;
use crate::cli::shell::quoted;
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, Terminal};

/// How it ended or what it waits for, in a sentence.
pub(in crate::cli) fn in_brief(campaign: &Campaign) -> String {
    match campaign.stage() {
        Stage::Over(victory) => format!("{}.", campaign.verdict(victory)),
        _ => format!("{}: {}.", date(campaign), campaign.question().waiting_for),
    }
}

fn date(campaign: &Campaign) -> String {
    match campaign.round().number {
        0 => "Setting up".to_owned(),
        round => format!("{:?} of round {round}", campaign.season()),
    }
}

/// The clans, their plans and their armies, with no secret but the viewer's.
pub(super) fn show(ledger: &Ledger, viewer: Option<ClanId>, terminal: &mut Terminal) -> Result<(), Stop> {
    let seen = &ledger.campaign().seen_by(viewer);
    terminal.styled(BOLD, &format!("The war for {}. {}", seen.charter().map.title, date(seen)))?;
    let (goal, rounds) = (seen.goal(), seen.charter().rounds);
    terminal.line(&format!("It is won with {goal} provinces, or with the most after round {rounds}."))?;
    terminal.line(&format!("Its table battles follow {}.", registry::system(seen.charter().rules).title))?;
    terminal.line("")?;
    clans(ledger, terminal)?;
    for (clan, plan) in seen.clans().filter_map(|clan| Some((clan, seen[clan].plan?))) {
        terminal.line(&format!("{} spends {}.", seen.clan_name(clan), plan.in_words()))?;
    }
    let armies = seen.clans().flat_map(|clan| seen.armies(clan).map(move |army| (clan, army)));
    if armies.clone().next().is_none() {
        return Ok(());
    }
    terminal.line("")?;
    let rows = armies.map(|(clan, army)| {
        let name = seen[army.at].troops_of(clan).and_then(|it| seen.army_name(it)).unwrap_or_default();
        let place = format!("{}{}", seen.province(army.at).id, if army.besieged { " (besieged)" } else { "" });
        [seen.clan_name(clan).to_owned(), name, place, army.units.to_string()]
    });
    terminal.table(["clan", "army", "province", "units"], rows)
}

pub(super) fn clans(ledger: &Ledger, terminal: &mut Terminal) -> Result<(), Stop> {
    let campaign = ledger.campaign();
    let row = |clan: ClanId| {
        let name = format!("{}{}", campaign.clan_name(clan), if campaign[clan].out { " (out)" } else { "" });
        let (player, fortune) = (seats::describe(ledger.seat(clan)), campaign.fortune(clan));
        [name, player, fortune.provinces.to_string(), fortune.units.to_string(), fortune.koku.to_string()]
    };
    terminal.table(["clan", "player", "provinces", "units", "koku a round"], campaign.clans().map(row))
}

/// These provinces clan by clan, each under the id that orders use. A sea line is marked with `~`.
pub(super) fn provinces(
    seen: &Campaign,
    provinces: impl Iterator<Item = ProvinceId>,
    terminal: &mut Terminal,
) -> Result<(), Stop> {
    let mut provinces: Vec<ProvinceId> = provinces.collect();
    provinces.sort_by_key(|&at| (seen[at].owner().is_none(), seen[at].owner(), &seen.province(at).id));
    let row = |at: ProvinceId| {
        let holding = seen[at];
        let owner = holding.owner().map_or("empty", |clan| seen.clan_name(clan));
        let fort = holding.fort.map(|fort| match holding.keep {
            Some(troops) => format!("in the {}: {}", fort.name(), bodies(troops)),
            None => format!("a {}", fort.name()),
        });
        let besieger = holding.besieger().map(|it| format!("besieged by {}: ", seen.clan_name(it))).unwrap_or_default();
        let troops: Vec<String> = holding.field.map(|it| besieger + &bodies(it)).into_iter().chain(fort).collect();
        let borders = seen.borders(at).iter();
        let borders = borders.map(|it| format!("{}{}", if it.by_sea { "~" } else { "" }, seen.province(it.to).id));
        [seen.province(at).id.clone(), owner.to_owned(), troops.join("; "), borders.collect::<Vec<_>>().join(" ")]
    };
    terminal.line("")?;
    terminal.table(["province", "clan", "troops", "borders (~ by sea)"], provinces.into_iter().map(row))
}

fn bodies(troops: Troops) -> String {
    let part = |label: &str, force: Force| (!force.is_empty()).then(|| format!("{label}{force}"));
    let army = part("", troops.host.provincial).into_iter().chain(part("an army of ", troops.host.army));
    army.collect::<Vec<_>>().join(" and ")
}

/// What is awaited, and the commands that give it.
pub(super) fn what_next(books: &Books, terminal: &mut Terminal) -> Result<(), Stop> {
    let (campaign, file) = (books.ledger.campaign(), quoted(&books.path));
    terminal.line("")?;
    terminal.styled(BOLD, &in_brief(campaign))?;
    match (books.ledger.handoff(), campaign.stage()) {
        (Some(handoff), _) => {
            muster::show(books, &handoff, terminal)?;
            muster::commands(&handoff, &file, terminal)
        }
        (None, Stage::Over(_)) => terminal.line(&format!("Hear it again with `gunbai replay {file}`.")),
        (None, _) => {
            terminal.line(&format!("Go on with `gunbai {file}`, or by typing with `gunbai campaign referee {file}`."))
        }
    }
}
