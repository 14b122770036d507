//! A little campaign, played from a sketch with its dice written out.

use gunbai_rules::campaign::{
    Actor, Campaign, Charter, ClanId, Event, Force, Ledger, ProvinceId, Stage, Step, Troops, Victory,
};
use gunbai_rules::stored::Seat;

use crate::sketch;

/// From the start of Oda's turn to the first question of a battle.
pub const ARMY_ATTACKS: &str = "end; attack mino from owari army; end; fight owari army";
pub const FORCE_ATTACKS: &str = "end; attack mino from owari; end; fight owari";
pub const ARMY_LANDS: &str = "end; attack mikawa from shima army; end; fight shima army";
/// A whole turn in which a clan does nothing.
pub const IDLE: &str = "end; end; end";

#[derive(Clone)]
pub struct Story {
    pub game: Campaign,
    steps: Vec<Step>,
}

impl Story {
    #[track_caller]
    pub fn new(sketch: &str) -> Story {
        let mut story = Story::undealt(sketch::charter(sketch));
        let changes = sketch::changes(&story.game, sketch);
        story.game.apply(&changes);
        assert_eq!(story.game.breaches(), [""; 0], "in the sketch");
        story.steps.push(Step { actor: Actor::Dice, order: "".into(), reason: "".into(), events: vec![], changes });
        story
    }

    pub fn undealt(charter: Charter) -> Story {
        Story { game: Campaign::new(charter).expect("a sound charter"), steps: Vec::new() }
    }

    /// Orders between semicolons, all of which must be accepted. In a roll, `12*3` is three twelves.
    #[track_caller]
    pub fn orders(&mut self, orders: &str) {
        for text in orders.split(';').map(spelt_out) {
            let order = match self.game.parse(&text) {
                Ok(order) => order,
                Err(refusal) => panic!("`{text}` was not read: {refusal}"),
            };
            assert_eq!(self.game.parse(&self.game.notate(&order)).as_ref(), Ok(&order));
            let actor = if let Stage::Ask(clan, _) = self.game.stage() { Actor::Person(clan) } else { Actor::Dice };
            match self.game.play(&order) {
                Ok((events, changes)) => {
                    self.steps.push(Step { actor, order: text.clone(), reason: "".into(), events, changes })
                }
                Err(refusal) => panic!("`{text}` was refused: {refusal}"),
            }
            assert_eq!(self.game.breaches(), [""; 0], "after `{text}`");
        }
    }

    /// The story as it would go on. This one stays as it is.
    #[track_caller]
    pub fn then(&self, orders: &str) -> Story {
        let mut story = self.clone();
        story.orders(orders);
        story
    }

    #[track_caller]
    pub fn allows(&self, orders: &str) {
        self.then(orders);
    }

    /// The order is refused with these words and a cure, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, text: &str, words: &str) {
        let mut game = self.game.clone();
        match game.parse(&spelt_out(text)).and_then(|order| game.play(&order)) {
            Ok(_) => panic!("`{text}` was accepted"),
            Err(refusal) => assert!(refusal.0.contains(words) && refusal.0.contains("; "), "`{text}`: {refusal}"),
        }
        assert!(game == self.game, "`{text}` changed the campaign");
    }

    pub fn province(&self, id: &str) -> ProvinceId {
        self.game.find_province(id).expect("a province")
    }

    pub fn clan(&self, name: &str) -> ClanId {
        self.game.find_clan(name).expect("a clan")
    }

    /// As a sketch has it, with those inside the walls in brackets: "oda - spearman [takeda daimyo -]".
    pub fn at(&self, id: &str) -> String {
        let holding = self.game[self.province(id)];
        let force = |it: Force| if it.is_empty() { "-".into() } else { it.to_string() };
        let words =
            |it: Troops| format!("{} {} {}", self.name(it.clan), force(it.host.army), force(it.host.provincial));
        let both = holding.field.map(words).into_iter().chain(holding.keep.map(|it| format!("[{}]", words(it))));
        both.collect::<Vec<_>>().join(" ")
    }

    fn name(&self, clan: ClanId) -> String {
        self.game.clan_name(clan).to_lowercase()
    }

    /// Who is asked what: "takeda retreat", or else "dice", "table" or "over".
    pub fn waits(&self) -> String {
        let key = self.game.question().key;
        if let Stage::Ask(clan, _) = self.game.stage() { format!("{} {key}", self.name(clan)) } else { key.into() }
    }

    pub fn victory(&self) -> Option<Victory> {
        if let Stage::Over(victory) = self.game.stage() { Some(victory) } else { None }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    /// Whether the chronicle has these words.
    pub fn tells(&self, words: &str) -> bool {
        self.events().filter_map(|it| self.game.tell(it)).any(|line| line.text.contains(words))
    }

    /// The books of a campaign that has got this far, with a person in every seat.
    pub fn ledger(&self, seed: u64) -> Ledger {
        let mut empty = Ledger::start(self.game.charter().clone(), &vec![Seat::Person; 5], seed).expect("a start");
        let lines = self.steps.iter().map(|step| serde_json::to_string(step).expect("JSON") + "\n");
        Ledger::open(&(empty.save(None) + &lines.collect::<String>())).expect("a sound save").ledger
    }
}

fn spelt_out(order: &str) -> String {
    let word = |word: &str| match word.split_once('*') {
        Some((die, times)) => vec![die; times.parse().expect("a number")].join(" "),
        None => word.to_owned(),
    };
    order.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}
