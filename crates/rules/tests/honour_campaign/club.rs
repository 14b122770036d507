//! A ledger that is kept in a few words, with the dice written out.

use gunbai_rules::honour::campaign::{
    Awaited, Books, Charter, Date, Entry, Keepsake, Ledger, Orders, PlayerId, Post, Report, Term, Toll, Trial, typed,
};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::{Face, Mission, Skill, Territory};
use gunbai_rules::{BySide, Refusal, Side};

pub const ANN: PlayerId = PlayerId(0);
pub const BOB: PlayerId = PlayerId(1);
pub const CHO: PlayerId = PlayerId(2);
pub const DAI: PlayerId = PlayerId(3);
pub const SWAMPS: &str = "swamp, swamp, swamp";

pub struct Club {
    pub ledger: Ledger,
    pub today: Date,
}

pub fn pair(attacker: PlayerId, defender: PlayerId) -> BySide<PlayerId> {
    BySide { attacker, defender }
}

/// The attacker wins, and this befalls him.
pub fn won(attacker: Toll) -> Report {
    Report { winner: Some(Side::Attacker), sides: BySide { attacker, defender: Toll::default() } }
}

pub fn keeping(cards: &[(Post, Skill)]) -> Toll {
    Toll { cards: cards.iter().map(|&(post, skill)| Keepsake { post, skill }).collect(), ..Toll::default() }
}

pub fn dice(typed: &str) -> Option<[Face; 2]> {
    Some(typed::rolls(typed).unwrap()[0].dice())
}

impl Club {
    pub fn seeded(seed: u64) -> Club {
        let charter = Charter { title: "Winter".into(), varied: true, term: Term::default() };
        Club { ledger: Ledger::new(charter, seed).unwrap(), today: "2027-01-08".parse().unwrap() }
    }

    /// Ann, Bob, Cho and Dai, each with two territories rolled and a third chosen.
    pub fn of(realms: &[&str]) -> Club {
        let mut club = Club::seeded(1);
        for (name, realm) in ["Ann", "Bob", "Cho", "Dai"].into_iter().zip(realms) {
            let (player, held) = (club.join(name), typed::rolls(realm).unwrap());
            held[..2].iter().for_each(|it| club.enter(Entry::Roll { player, dice: Some(it.dice()) }));
            club.enter(Entry::Choose { player, territory: held[2] });
        }
        club
    }

    pub fn books(&self) -> &Books {
        self.ledger.books()
    }

    #[track_caller]
    pub fn enter(&mut self, entry: Entry) {
        self.ledger.enter(entry, self.today).unwrap();
    }

    #[track_caller]
    pub fn refuses(&mut self, entry: Entry, why: &str) {
        let before = self.ledger.clone();
        let Refusal(said) = self.ledger.enter(entry, self.today).unwrap_err();
        assert!(said.contains(why), "no `{why}` in: {said}");
        assert_eq!(self.ledger, before);
    }

    pub fn join(&mut self, name: &str) -> PlayerId {
        self.enter(Entry::Join { name: name.into(), clan: None, seat: Seat::Person });
        self.books().named(name).unwrap()
    }

    #[track_caller]
    pub fn beats(&mut self, winner: PlayerId, loser: PlayerId, roll: &str) {
        self.beats_with(winner, loser, roll, Toll::default());
    }

    #[track_caller]
    pub fn beats_with(&mut self, winner: PlayerId, loser: PlayerId, roll: &str, toll: Toll) {
        self.enter(Entry::Played { players: pair(winner, loser), report: won(toll), rematch: true });
        self.enter(Entry::Roll { player: winner, dice: dice(roll) });
    }

    pub fn begin(&mut self, attacker: PlayerId, defender: PlayerId) -> u32 {
        self.enter(Entry::Pair { players: pair(attacker, defender), mission: Some(Mission::Clash) });
        self.books().battles().len() as u32
    }

    /// Ann's part of the briefing for a battle against Bob.
    pub fn brief(&mut self) -> Orders {
        let battle = self
            .books()
            .pending()
            .next()
            .map(|it| it.number)
            .unwrap_or_else(|| self.books().battles().len() as u32 + 1);
        if self.books().battle(battle).is_err() {
            self.begin(ANN, BOB);
        }
        self.books().briefing(battle).unwrap().sides.attacker
    }

    /// One of Ann's first rolls, in the last battle to begin.
    pub fn trial(&self, trial: Trial, dice: &str) -> Entry {
        let (battle, dice) = (self.books().battles().len() as u32, Some(typed::dice(dice).unwrap()));
        Entry::Try { battle, side: Side::Attacker, trial, dice }
    }

    pub fn recruit(&self, player: PlayerId, warriors: &str) -> Entry {
        let force = typed::force(warriors, &self.books()[player].force, self.books().budget(player)).unwrap();
        Entry::Recruit { player, force }
    }

    pub fn held(&self, player: PlayerId) -> Vec<Territory> {
        self.books().estate(player).realm.territories
    }

    pub fn dishonour(&self, player: PlayerId) -> u8 {
        self.books().estate(player).realm.dishonour
    }

    pub fn rerolls(&self, player: PlayerId) -> u8 {
        match self.books().awaited_of(player).first() {
            Some(Awaited::KeepOrReroll { rerolls, .. }) => *rerolls,
            _ => 0,
        }
    }
}
