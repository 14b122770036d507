//! Between battles: putting games and backdrops on the table, and going from screen to screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use gunbai_rules::registry::Switched;
use gunbai_rules::stored::{Rules, Scenario, Seat};
use gunbai_rules::{BySide, Match, Side, Terms, registry};

use super::{Dialog, Notice, Screen};
use crate::app::battle::{self, Battle, Journal, Playback};
use crate::app::campaign::{self, Campaign};
use crate::app::honour::{self, Club};
use crate::app::show::{self, Playlist, Programme};
use crate::app::table::{Framing, View};
use crate::app::{Folders, Opening, studio};
use crate::store::{self, Loaded};

/// The battle that stands behind the menu, and that a new player is sent on to.
const FAMOUS: &str = "Nagashino";

#[derive(Resource)]
pub(super) struct Lobby {
    pub scenarios: Vec<Scenario>,
    /// The game that Continue returns to, while a backdrop has the table.
    pub shelved: Option<Battle>,
    /// The game that the briefing is for, and where it is to be saved if that has been said.
    pub coming: Option<(Box<dyn Match>, Option<PathBuf>)>,
    /// Its scenario under its own rules, as a switch to others and back would lose something.
    pub written: Option<Scenario>,
}

impl Lobby {
    pub fn famous(&self) -> Option<&Scenario> {
        self.scenarios.iter().find(|it| it.title == FAMOUS)
    }
}

pub(super) fn year(scenario: &Scenario) -> Option<u16> {
    scenario.date.as_ref()?.rsplit(' ').next()?.parse().ok()
}

pub(in crate::app) fn open(world: &mut World, opening: Opening) -> Result<(), String> {
    let mut scenarios: Vec<Scenario> =
        store::bundled().map(|(_, it)| it.map_err(|failure| failure.to_string())).collect::<Result<_, _>>()?;
    // History, which is known to the day, in its order; then what is invented, smallest first.
    let is_history = |it: &Scenario| it.date.as_ref().is_some_and(|it| it.starts_with(char::is_numeric));
    scenarios.sort_by_key(|it| (!is_history(it), year(it), it.recruits().count()));
    let lobby = Lobby { scenarios, shelved: None, coming: None, written: None };
    let first = lobby.famous().cloned().ok_or("no scenario is bundled")?;
    world.insert_resource(lobby);
    match opening {
        Opening::Game { game, path, fresh, warning } => {
            world.resource_mut::<Notice>().warning = warning.or(world.resource::<Notice>().warning.clone());
            if fresh { brief(world, game, Some(path)) } else { play(world, Battle::new(game, Some(path))) }
        }
        Opening::Campaign { ledger, battle, path, warning } => {
            world.resource_mut::<Notice>().warning = warning.or(world.resource::<Notice>().warning.clone());
            backdrop(world, start(&first)?.as_ref());
            play_campaign(world, Campaign::new(ledger, battle, path));
        }
        Opening::Honour { ledger, path, warning } => {
            world.resource_mut::<Notice>().warning = warning.or(world.resource::<Notice>().warning.clone());
            backdrop(world, start(&first)?.as_ref());
            play_honour(world, Club::new(ledger, path));
        }
        Opening::Show(programme) => drop(show::open(world, programme)),
        Opening::Studio(origin) => {
            open_the_studio(world);
            recall(world);
            origin.into_iter().for_each(|it| super::studio::filing::ask_to_start_on(world, Some(it)));
        }
        Opening::Tableau(game, steps) => {
            show::stage(world, game, steps);
            world.insert_resource(Screen::Tableau);
        }
        Opening::Map(ledger) => {
            backdrop(world, start(&first)?.as_ref());
            campaign::set_up(world, Some(Campaign::new(ledger, None, PathBuf::new())));
            campaign::resume(world);
            // With its books gone, nothing is played on or saved.
            world.remove_resource::<Campaign>();
            world.insert_resource(Screen::Tableau);
        }
        Opening::Menu => {
            backdrop(world, start(&first)?.as_ref());
            recall(world);
        }
    }
    Ok(())
}

/// Finds the last game, for Continue.
fn recall(world: &mut World) {
    let Some(path) = world.resource::<Folders>().last_game() else { return };
    let recalled = store::load(&path).map(|loaded| match loaded {
        Loaded::Save { game, .. } => world.resource_mut::<Lobby>().shelved = Some(Battle::new(game, Some(path))),
        Loaded::Campaign { ledger, battle, .. } => campaign::set_up(world, Some(Campaign::new(ledger, battle, path))),
        Loaded::Honour { ledger, .. } => honour::set_up(world, Some(Club::new(ledger, path))),
        Loaded::Scenario(_) => {}
    });
    if let Err(failure) = recalled {
        world.resource_mut::<Notice>().warn(format!("The last game cannot be continued.\n{failure}"));
    }
}

pub(super) fn leave_the_show(world: &mut World) {
    show::close(world);
    world
        .query_filtered::<&mut Window, With<PrimaryWindow>>()
        .iter_mut(world)
        .for_each(|mut it| it.mode = WindowMode::Windowed);
    if world.resource::<Lobby>().shelved.is_none()
        && !world.contains_resource::<Campaign>()
        && !world.contains_resource::<Club>()
    {
        recall(world);
    }
}

fn start(scenario: &Scenario) -> Result<Box<dyn Match>, String> {
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: store::fresh_seed(), manual_dice: false };
    registry::start(scenario, terms)
        .map_err(|faults| faults.into_iter().map(|it| it.cause).collect::<Vec<_>>().join("; "))
}

/// The same ground with both armies drawn up by the computer, to look at behind a menu.
fn backdrop(world: &mut World, like: &dyn Match) {
    let Ok(mut game) = registry::open(&like.save()).map(|it| it.game) else { return };
    game.set_manual_dice(false);
    game.set_umpired(false);
    Side::BOTH.into_iter().for_each(|side| game.set_seat(side, Seat::bot("samurai")));
    while game.position().summary().bound == 0 && gunbai_bots::advance(game.as_mut()) == Ok(true) {}
    let pieces = game.position().pieces();
    let defenders: Vec<_> = pieces.iter().filter(|it| it.side == Side::Defender).filter_map(|it| it.pose).collect();
    let middle = defenders.iter().map(|it| it.at).sum::<gunbai_rules::table::Point>() / defenders.len().max(1) as f64;
    let facing = game.header().scenario.armies.defender.edge.inward();
    let last = battle::set_up(world, Battle::new(game, None));
    shelve(world, last);
    world.resource_mut::<Framing>().cut_to(View::Showcase(gunbai_rules::table::Pose::new(middle, facing)));
}

/// Changes the backdrop if it is of another age than these rules, or is played with other dice.
pub(super) fn set_the_scene(world: &mut World, rules: Rules) {
    let (now, wanted) = (world.resource::<Battle>().idiom(), registry::system(rules).idiom);
    if (now.period, now.die) != (wanted.period, wanted.die) {
        let own = world.resource::<Lobby>().scenarios.iter().find(|it| it.rules == rules);
        own.and_then(|it| start(it).ok()).into_iter().for_each(|game| backdrop(world, game.as_ref()));
    }
}

/// Keeps a battle that has been cleared from the table, if Continue is to return to it.
fn shelve(world: &mut World, last: Option<Battle>) {
    match (last, world.get_resource_mut::<Campaign>()) {
        (Some(last), Some(mut campaign)) if last.handoff().is_some() => campaign.shelved = Some(last.game),
        (Some(last), _) if last.path.is_some() => world.resource_mut::<Lobby>().shelved = Some(last),
        _ => {}
    }
}

pub(super) fn open_the_studio(world: &mut World) {
    // With no weather and nothing to play back, this battle leaves the table to the studio.
    if let Ok(game) = start(&studio::blank()) {
        let last = battle::set_up(world, Battle::new(game, None));
        shelve(world, last);
        world.insert_resource(Dialog::None);
        studio::enter(world);
    }
}

pub(super) fn leave_the_studio(world: &mut World) {
    if let Some(Ok(game)) = world.resource::<Lobby>().famous().map(start) {
        backdrop(world, game.as_ref());
    }
    world.insert_resource(Screen::Menu);
}

/// Plays a finished battle back from its first bound. It is not saved.
pub(super) fn watch(world: &mut World, game: Box<dyn Match>) {
    let step = show::step_at(game.as_ref(), 1);
    show::stage(world, game, step);
    world.resource_mut::<Playback>().paused = false;
    world.insert_resource(Screen::Battle);
}

pub(super) fn run_the_show(world: &mut World) {
    let mut playlist = Playlist::new(Vec::new(), store::fresh_seed());
    if let Some(first) = playlist.next_file() {
        let last =
            show::open(world, Programme { first, bound: None, playlist: Some(playlist), speed: 1.0, kiosk: false });
        shelve(world, last);
    }
}

pub(super) fn choose(world: &mut World, scenario: &Scenario) {
    match start(scenario) {
        Ok(game) => brief(world, game, None),
        Err(cause) => world.resource_mut::<Notice>().warn(cause),
    }
}

fn brief(world: &mut World, mut game: Box<dyn Match>, path: Option<PathBuf>) {
    // The side with the more unusual job is the one worth learning.
    let player = if game.header().scenario.armies.attacker.landing { Side::Attacker } else { Side::Defender };
    game.set_seat(player, Seat::Person);
    game.set_seat(player.enemy(), Seat::bot("samurai"));
    world.resource_mut::<Lobby>().written = Some(game.header().scenario.clone());
    announce(world, game, path);
}

fn announce(world: &mut World, game: Box<dyn Match>, path: Option<PathBuf>) {
    let side = if game.header().has_person(Side::Defender) { Side::Defender } else { Side::Attacker };
    backdrop(world, game.as_ref());
    world.resource_mut::<Framing>().cut_to(View::Behind { side, shelf: false });
    world.resource_mut::<Lobby>().coming = Some((game, path));
    world.insert_resource(Screen::Briefing);
}

/// The coming game under other rules, with the same players.
pub(super) fn switch(world: &mut World, rules: Rules) {
    let Lobby { coming: Some((old, path)), written: Some(written), .. } = world.resource::<Lobby>() else { return };
    let Ok(Switched { scenario, notes }) = registry::switch(written, rules) else { return };
    let (old, path) = (old.header(), path.clone());
    let terms = Terms { seats: old.seats.clone(), seed: old.seed, manual_dice: old.manual_dice };
    let Ok(mut game) = registry::start(&scenario, terms) else { return };
    old.command_seats.iter().for_each(|(command, seat)| game.set_command_seat(command, Some(seat.clone())));
    game.set_umpired(old.umpired);
    announce(world, game, path);
    world.resource_mut::<Notice>().passing = (!notes.is_empty()).then(|| notes.join(" "));
}

pub(super) fn begin(world: &mut World) {
    if let Some((game, path)) = world.resource_mut::<Lobby>().coming.take() {
        let path = path.unwrap_or_else(|| world.resource::<Folders>().new_save(&game.header().scenario.title));
        play(world, Battle::new(game, Some(path)));
    }
}

pub(super) fn resume(world: &mut World) {
    match world.resource_mut::<Lobby>().shelved.take() {
        Some(battle) => play(world, battle),
        None if world.contains_resource::<Campaign>() => campaign::resume(world),
        None if world.contains_resource::<Club>() => honour::resume(world),
        None => world.insert_resource(Screen::Battle),
    }
}

/// Whatever is on the table was saved with its last order, and is only a backdrop now.
fn put_games_away(world: &mut World) {
    let mut battle = world.resource_mut::<Battle>();
    (battle.path, battle.errand) = (None, None);
    world.resource_mut::<Lobby>().shelved = None;
    campaign::set_up(world, None);
    honour::set_up(world, None);
}

pub(super) fn play_campaign(world: &mut World, campaign: Campaign) {
    put_games_away(world);
    campaign::set_up(world, Some(campaign));
    campaign::resume(world);
}

pub(super) fn play_honour(world: &mut World, club: Club) {
    put_games_away(world);
    world.insert_resource(super::honour::Pages::default());
    honour::set_up(world, Some(club));
    honour::resume(world);
}

pub(in crate::app) fn play(world: &mut World, battle: Battle) {
    if battle.errand.is_none() {
        campaign::set_up(world, None);
        honour::set_up(world, None);
    }
    battle::set_up(world, battle);
    world.resource_mut::<Lobby>().shelved = None;
    world.insert_resource(Dialog::None);
    world.insert_resource(Screen::Battle);
}

pub fn load(world: &mut World, path: &Path) {
    match store::load(path) {
        Ok(Loaded::Scenario(scenario)) => choose(world, &scenario),
        Ok(Loaded::Save { game, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play(world, Battle::new(game, Some(path.to_owned())));
        }
        Ok(Loaded::Campaign { ledger, battle, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play_campaign(world, Campaign::new(ledger, battle, path.to_owned()));
        }
        Ok(Loaded::Honour { ledger, warning }) => {
            world.resource_mut::<Notice>().warning = warning;
            play_honour(world, Club::new(ledger, path.to_owned()));
        }
        Err(failure) => world.resource_mut::<Notice>().warn(failure.to_string()),
    }
}

/// Where a game stands, for the Continue card.
pub(super) fn recap(battle: &Battle) -> String {
    let summary = battle.game.position().summary();
    if let gunbai_rules::Turn::Over(_) = battle.game.position().turn() {
        let mut journal = Journal::default();
        journal.catch_up(battle.game.as_ref());
        return format!("{}.", journal.verdict(battle.game.steps()));
    } else if summary.bound == 0 {
        return format!("{} is deploying.", battle.army(summary.side));
    }
    let losses = Side::BOTH.map(|side| {
        let strength = summary.armies[side];
        format!("{} has lost {} of the {} that break it", battle.army(side), strength.lost, strength.break_point)
    });
    let now = format!("{}, {} to play.", battle.numbered(summary.bound), battle.army(summary.side));
    // A skirmish has no break point.
    if battle.game.position().skirmishing().is_some() { now } else { format!("{now} {}.", losses.join("; ")) }
}
