//! A campaign's books: its steps, its dice, undo, and its save.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Actor, Campaign, Chance, Charter, ClanId, Event, Handoff, Header, Order, Stage, Step, Tables};
use crate::dice::{Random, Stream};
use crate::save::{self, Damage, Saved};
use crate::stored::{FORMAT, Seat};
use crate::{BySide, Match, Refusal, registry};

/// The line after which a save holds its unfinished table battle, just as a battle's own save would.
const TABLE: &str = "{\"table\":true}";

#[derive(Clone)]
pub struct Ledger {
    header: Header,
    start: Campaign,
    now: Campaign,
    steps: Vec<Step>,
    /// The steps' lines of the save, each written once.
    lines: Vec<String>,
}

/// A campaign opened from a save.
pub struct Opened {
    pub ledger: Ledger,
    /// The table battle that was being fought.
    pub battle: Option<Box<dyn Match>>,
    /// The last line, if it was cut short and left out.
    pub torn_line: Option<usize>,
}

/// Whether a save is of a campaign rather than of a battle.
pub fn looks_like_campaign(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Start {
        campaign: Option<IgnoredAny>,
    }
    save::looks_like_save(text) && Saved::new(text).header::<Start>().is_ok_and(|it| it.campaign.is_some())
}

impl Ledger {
    /// `players` has a seat for each player, who in a game for two holds two clans.
    pub fn start(charter: Charter, players: &[Seat], seed: u64) -> Result<Ledger, Refusal> {
        let start = Campaign::new(charter.clone())?;
        let seats: Option<_> = start.clans().map(|clan| players.get(charter.player(clan)).cloned()).collect();
        let seats = seats.ok_or_else(|| Refusal("a clan has no player; seat one".into()))?;
        Ok(Ledger::new(Header { format: FORMAT, campaign: charter, seats, seed }, start))
    }

    fn new(header: Header, start: Campaign) -> Ledger {
        Ledger { header, now: start.clone(), start, steps: Vec::new(), lines: Vec::new() }
    }

    pub fn open(text: &str) -> Result<Opened, Damage> {
        let (books, table) = text.split_once(&format!("\n{TABLE}")).unwrap_or((text, ""));
        let mut saved = Saved::new(books);
        let header: Header = saved.header()?;
        let damaged = |cause: &str| Damage::at(1, format!("the header is damaged: {cause}"));
        let start =
            Campaign::new(header.campaign.clone()).map_err(|why| damaged(why.0.split(';').next().unwrap_or("")))?;
        if header.seats.len() != start.houses.len() {
            return Err(damaged("it has not a seat for each clan"));
        }
        let mut ledger = Ledger::new(header, start);
        while let Some((line, step)) = saved.next_step::<Step>()? {
            ledger.now.vet(&step).map_err(|cause| Damage::at(line, cause))?;
            ledger.now.apply(&step.changes);
            ledger.steps.push(step);
        }
        let before = books.split('\n').count();
        // A battle cut off before its first step has not begun.
        let whole_lines = table.lines().filter(|line| serde_json::from_str::<IgnoredAny>(line).is_ok());
        let has_begun = ledger.now.stage == Stage::Table && whole_lines.take(2).count() == 2;
        let battle = has_begun.then(|| registry::open(table)).transpose();
        let battle = battle.map_err(|it| Damage::at(it.line + before, it.cause))?;
        let torn_line = saved.torn.or(battle.as_ref().and_then(|it| Some(it.torn_line? + before)));
        Ok(Opened { ledger, battle: battle.map(|it| it.game), torn_line })
    }

    /// As JSON Lines, with the table battle that it is waiting on.
    pub fn save(&mut self, battle: Option<&dyn Match>) -> String {
        self.lines.extend(self.steps[self.lines.len()..].iter().map(save::line));
        let mut text = save::line(&self.header);
        text.extend(self.lines.iter().map(String::as_str));
        text.extend(battle.map(|battle| format!("{TABLE}\n{}", battle.save())));
        text
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// With every secret. Bots and panels get [`Campaign::seen_by`].
    pub fn campaign(&self) -> &Campaign {
        &self.now
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What a clan may know of the steps from this one on.
    pub fn events(&self, from: usize, viewer: Option<ClanId>) -> impl Iterator<Item = &Event> {
        self.steps.iter().skip(from).flat_map(|step| &step.events).filter(move |event| self.now.may_see(viewer, event))
    }

    pub fn seat(&self, clan: ClanId) -> &Seat {
        &self.header.seats[clan.index()]
    }

    /// Who holds each side of a table battle.
    pub fn seats(&self, handoff: &Handoff) -> BySide<Seat> {
        BySide::new(|side| self.seat(handoff.clans[side]).clone())
    }

    pub fn set_seat(&mut self, clan: ClanId, seat: Seat) {
        self.header.seats[clan.index()] = seat;
    }

    pub fn people(&self) -> impl Iterator<Item = ClanId> + Clone {
        self.now.clans().filter(|&clan| self.seat(clan).is_person())
    }

    /// Whose secrets may be shown unasked: nobody's, if rivals share the screen.
    pub fn sole_player(&self) -> Option<ClanId> {
        self.people().next().filter(|&first| self.people().all(|clan| self.now.are_friends(first, clan)))
    }

    /// The table battle that is awaited.
    pub fn handoff(&self) -> Option<Handoff> {
        let battle = self.now.round.table_battles.into();
        self.now.handoff(Random::new(self.header.seed, Stream::Battles, battle).word() % 1_000_000_000)
    }

    /// Plays a person's order or, with a `reason`, a bot's.
    pub fn submit(&mut self, order: &Order, reason: Option<String>) -> Result<(), Refusal> {
        let actor = match (order, self.now.stage) {
            (Order::Roll(_) | Order::Lots(_), _) => {
                return Err(Refusal("the seed throws a campaign's dice; give an order instead".into()));
            }
            (_, Stage::Ask(clan, _)) if reason.is_some() => Actor::Bot(clan),
            (_, Stage::Ask(clan, _)) => Actor::Person(clan),
            _ => Actor::Table,
        };
        self.play(order, actor, reason.unwrap_or_default())
    }

    /// Throws the seed's next dice, or draws its lots.
    pub fn roll(&mut self) -> Result<(), Refusal> {
        let thrown = self.steps.iter().filter(|step| step.actor == Actor::Dice).count();
        let mut random = Random::new(self.header.seed, Stream::Dice, thrown as u64);
        let order =
            match self.now.chance().ok_or_else(|| Refusal("no dice are awaited; give an order instead".into()))? {
                Chance::Dice(count) => {
                    Order::Roll((0..count).map(|_| random.throw(&[1; Tables::DIE as usize])).collect())
                }
                Chance::Lots(count) => {
                    let mut lots: Vec<u16> = (0..count as u16).collect();
                    random.shuffle(&mut lots);
                    Order::Lots(lots)
                }
            };
        self.play(&order, Actor::Dice, String::new())
    }

    fn play(&mut self, order: &Order, actor: Actor, reason: String) -> Result<(), Refusal> {
        let notated = self.now.notate(order);
        let (events, changes) = self.now.play(order)?;
        self.steps.push(Step { actor, order: notated, reason, events, changes });
        Ok(())
    }

    /// Whether the last step is a person's own, and has thrown, revealed and ended nothing.
    pub fn can_undo(&self) -> bool {
        let [.., before, last] = &self.steps[..] else { return false };
        let reveals =
            |event: &Event| matches!(event, Event::Joined { .. } | Event::Reckoned { .. } | Event::PlanShown { .. });
        matches!((last.actor, self.now.stage), (Actor::Person(one), Stage::Ask(other, _)) if one == other)
            && before.changes.clash.is_none()
            && !last.events.iter().any(reveals)
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        insist!(self.can_undo(), "there is nothing to undo since the last roll, battle or rival's order; play on");
        self.steps.pop();
        self.lines.truncate(self.steps.len());
        self.now = self.start.clone();
        self.steps.iter().for_each(|step| self.now.apply(&step.changes));
        Ok(())
    }
}
