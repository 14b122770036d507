//! A pending battle as a scenario for Gunbai's table, and that table's aftermath as its result.

use super::entry::Draft;
use super::{Battle, Books, Entry, Keepsake, Ledger, Offer, Post, Report};
use crate::dice::{Random, Stream};
use crate::generate::{self, Muster};
use crate::honour::force::{Budget, POINTS};
use crate::honour::skirmish::{self, Aftermath};
use crate::stored::honour::{Prowess, Warrior};
use crate::stored::{Bases, Clan, Recruit, Relief, Rules, Scenario, Season, Seat, Weather, WeatherPlan};
use crate::table::{Size, Units};
use crate::{BySide, Match, Refusal, Side, Terms, registry};

#[derive(Clone, Debug, PartialEq)]
pub struct Handoff {
    pub battle: u32,
    /// Its village grows from the seed.
    pub scenario: Scenario,
    pub seed: u64,
    pub seats: BySide<Seat>,
}

impl Handoff {
    pub fn start(&self) -> Result<Box<dyn Match>, Refusal> {
        registry::start(&self.scenario, Terms { seats: self.seats.clone(), seed: self.seed, manual_dice: false })
            .map_err(|faults| Refusal(faults.into_iter().map(|it| it.cause).collect::<Vec<_>>().join("; ")))
    }
}

/// The samurai are always 1 to 3, whoever stays at home, so that their cards find their way back.
fn id(side: Side, nth: usize) -> String {
    format!("{}{}", if side == Side::Attacker { 'a' } else { 'd' }, nth + 1)
}

impl Ledger {
    pub fn handoff(&self, number: u32) -> Result<Handoff, Refusal> {
        let (books, battle) = (self.books(), self.books().unfought(number)?);
        let cure = "enter its result, or strike it out and pair its players again";
        insist!(battle.omens.is_empty(), "battle {number} has had its first rolls for a real table; {cure}");
        let mut random = Random::new(self.header().seed, Stream::Battles, number.into());
        let seed = random.word() % 1_000_000_000;
        let mut scenario = generate::scenario(Muster {
            clans: books.colours(battle),
            troops: BySide::default(),
            relief: [Relief::Plain, Relief::Rolling][random.below(2)],
            season: [Season::Spring, Season::Summer, Season::Autumn][random.below(3)],
            weather: WeatherPlan::Fixed(Weather::Clear),
            landing: false,
        });
        for side in Side::BOTH {
            let (army, player) = (&mut scenario.armies[side], battle.players[side]);
            (army.name, army.realm) = (books[player].name.clone(), books.estate(player).realm);
            army.elements = books.recruits(battle, side);
        }
        scenario.title = format!("{} against {}", scenario.armies.attacker.name, scenario.armies.defender.name);
        scenario.date = Some(self.dateline(number));
        scenario.mission = battle.mission.unwrap_or_default();
        (scenario.rules, scenario.units) = (Rules::TestOfHonour, Units::Inches);
        // 36" square, with a base width for every 2".
        (scenario.table, scenario.base) = (Size { width: 18.0, depth: 18.0 }, Bases::usual(scenario.rules));
        Ok(Handoff {
            battle: number,
            scenario,
            seed,
            seats: BySide::new(|side| books[battle.players[side]].seat.clone()),
        })
    }

    /// The entry for a finished skirmish, which must have come from a hand-off of this ledger.
    pub fn outcome(&self, game: &dyn Match) -> Result<Entry, Refusal> {
        let dateline = game.header().scenario.date.as_ref();
        let Some(battle) = self.books().battles().iter().find(|it| dateline == Some(&self.dateline(it.number))) else {
            return Err(Refusal("that is not a battle of this campaign; fight the scenario that it hands out".into()));
        };
        self.books().unfought(battle.number)?;
        let aftermath = skirmish::aftermath(game.position());
        let aftermath = aftermath.ok_or_else(|| Refusal("that skirmish is not over; finish it first".into()))?;
        Ok(Entry::Aftermath { battle: battle.number, aftermath })
    }

    /// By which a skirmish is known again. The mark tells apart two campaigns of one title.
    fn dateline(&self, battle: u32) -> String {
        let mark = Random::new(self.header().seed, Stream::Battles, 0).word() % 10_000;
        format!("Battle {battle} of {} (ledger {mark:04})", self.header().charter.title)
    }
}

impl Books {
    /// Two players of one clan must be told apart on the table, so the defender borrows other colours.
    fn colours(&self, battle: &Battle) -> BySide<Clan> {
        let mut clans = BySide::new(|side| self[battle.players[side]].clan);
        if clans.attacker == clans.defender {
            clans.defender = Clan::ALL[usize::from(clans.attacker == Clan::Oda)];
        }
        clans
    }

    fn recruits(&self, battle: &Battle, side: Side) -> Vec<Recruit> {
        let (force, estate) = (&self[battle.players[side]].force, self.estate(battle.players[side]));
        let recruit = |nth: usize, warrior: Warrior, name: Option<&str>, prowess| Recruit {
            id: id(side, nth),
            troop: warrior.word().into(),
            name: name.map(String::from),
            general: false,
            place: None,
            command: None,
            reserve: None,
            prowess,
        };
        let samurai = force.serving().map(|post| {
            let prowess = Prowess { skills: estate.cards(post).to_vec(), varied: force[post].varied };
            recruit(post as usize, force.warrior(post), Some(&force[post].name), prowess)
        });
        let budget = Budget::new(POINTS, &estate.realm, &self.estate(battle.players[side.enemy()]).realm);
        let ronin = budget.free_sergeant.then_some((Warrior::Sergeant, Some("Wandering ronin")));
        let commoners = force.commoners.iter().map(|it| (*it, None)).chain(ronin).zip(Post::ALL.len()..);
        samurai.chain(commoners.map(|((it, name), nth)| recruit(nth, it, name, Prowess::default()))).collect()
    }
}

impl Draft {
    pub(super) fn aftermath(&mut self, battle: u32, aftermath: &Aftermath) -> Result<(), Refusal> {
        let players = self.books.unfought(battle)?.players;
        let (mut report, mut offers) = (Report { winner: aftermath.winner, ..Report::default() }, Vec::new());
        for side in Side::BOTH {
            let (estate, legacy) = (self.books.estate(players[side]), &aftermath.sides[side]);
            let toll = &mut report.sides[side];
            let brought = estate.realm.dishonour.saturating_add(legacy.spies_caught);
            toll.spies_caught = legacy.spies_caught;
            toll.cleansed = estate.realm.dishonour > 0 && legacy.dishonour < brought;
            toll.dishonoured = legacy.dishonour > brought;
            for post in Post::ALL {
                let drawn = legacy.new_cards.iter().filter(|(it, _)| it.eq_ignore_ascii_case(&id(side, post as usize)));
                let mut cards: Vec<_> = drawn.flat_map(|(_, cards)| cards.iter().copied()).collect();
                cards.retain(|&skill| estate.can_keep(Keepsake { post, skill }));
                cards.sort();
                cards.dedup();
                match cards[..] {
                    [] => {}
                    [skill] => toll.cards.push(Keepsake { post, skill }),
                    _ => offers.push(Offer { side, post, cards }),
                }
            }
        }
        self.close(battle, report, offers)
    }
}
