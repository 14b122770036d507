//! A skirmish as a [`Game`].

use super::rulebook::{self, INCHES, USUAL};
use super::{Battle, Event, Illegal, Number, Order, Tables, troop};
use crate::inquiry::TroopKind;
use crate::stored::honour::Warrior;
use crate::stored::{Rules, Scale, Scenario};
use crate::table::Size;
use crate::view::primer::Primer;
use crate::view::{Cue, Idiom, Period};
use crate::{Die, Fault, Game, Refusal, Side};

const ORDERS: &str = "\
Orders, one a line; `#` starts a comment. A place is the centre of a base, in BW of 2\" or as 12in,3in:
  place a3 at 6,1.5             while deploying; `reserve a3` holds him back, where half must be
  move a1 to 6,4                he finds his own way. Up to 3\" is cautious, or leaves him a shot
  move a1 to 6,4 cautiously     no more than 3\", and no shot; with no place, he stays
  charge a1 d2                  a samurai may add `dishonourably`, to this or to a shot
  shoot a3 d2                   or `shoot a3 d2 from 6,4`, after a move of up to 3\"
  reload a3, rise a3            a musket; a warrior who has fallen
  enter a4 at 6,2               from the reserve; with no place, towards the middle
  search a1                     for the spy, at a building
  wait a1                       he spends the action on nothing
  cry a3                        a Battle Cry: this commoner acts for free
  choose a2, take drillmaster   answers, as is `reroll`
  end, or pass                  finishes deploying, or lets a chance go by
  roll X 0 1 2                  with --manual-dice; `roll samurai` for a token, `roll keen-eye` for a card";

const CALLS: &str = "\
With --umpire, at any moment; a breach is noted, and not refused:
  place a3 at 6,12              anyone anywhere; more may follow: a4 at 7,12
  hits d2 2                     all the blood drops that he now has
  mark d2 fallen                or unloaded, men 2, actions 1; `rise` and `reload` clear the first two
  remove d2, restore d2         as lost; and back where he last stood
  next                          the next turn, with a full bag
  end                           passes over the test or the token that is awaited
  say \"Kansuke falls\"
  result attacker               or defender, or draw; `play-on` withdraws any result
  roll X 1 2, or a bare roll    dice are optional: typed in, or thrown by the seed";

const BY_HAND: &[(&str, &str)] = &[
    (
        "To win",
        "Fulfil the mission within five turns: cut down the enemy hero, hold the village, or bring the spy home.",
    ),
    (
        "The bag",
        "Tokens are drawn in turn. Each gives one action to an outlined samurai or commoner. Fate brings a skill card, and its third token ends the turn.",
    ),
    (
        "Move",
        "Drag an outlined warrior, and he finds his own way. A move of up to 3\" is cautious, and leaves a bow or a musket its shot.",
    ),
    (
        "Attack",
        "Drag onto an enemy to shoot, or else to charge, and see the odds first. Select a warrior for his other actions, and to fight dishonourably.",
    ),
    (
        "The dice",
        "Three swords pass, and five bring a bonus. More crosses than swords is a fumble. An attack is a strike, the target's try to avoid it, and damage.",
    ),
    (
        "Honour",
        "When a friend is cut down nearby, a warrior tests his Honour or retreats. Blood drops and Dishonour cards cost him dice.",
    ),
];

impl Game for Battle {
    type Order = Order;
    type Event = Event;
    type Illegal = Illegal;
    type Tables = Tables;

    const IDIOM: Idiom = Idiom {
        period: Period::Sengoku,
        die: Die::Swords,
        bound: "turn",
        piece: "warrior",
        both_move: true,
        landings: false,
        currency: "Actions",
        most: 12,
        about: "The actions that this side's warriors have left in this turn. Each has its token in the bag, and one is spent on avoiding a blow.",
        mark: "\"",
        lengths: "inches",
        plain_troop: "spearman",
        by_hand: BY_HAND,
        orders: ORDERS,
        calls: CALLS,
    };

    fn paces_per_bw(_: Rules, _: Scale) -> f64 {
        INCHES
    }

    fn usual_table(_: Scale) -> Size {
        Size { width: 18.0, depth: 18.0 }
    }

    fn usual_bound_limit(_: Rules) -> u16 {
        USUAL.numbers[&Number::Turns].into()
    }

    fn reference(_: Rules) -> Primer {
        super::showing::reference()
    }

    fn troop_kinds(_: &Scenario, _: Side) -> Vec<TroopKind> {
        // The usual ones first, as a menu has room for only the first few.
        let mut warriors = Warrior::WORDS;
        warriors.sort_by_key(|(word, it)| !it.is_group() && !["hero", "samurai", "sergeant"].contains(word));
        warriors.map(|it| troop::described(it.1)).into()
    }

    fn troop_kind(_: &Scenario, _: Side, typed: &str) -> Option<TroopKind> {
        troop::read(typed).ok().map(troop::described)
    }

    fn tables(scenario: &Scenario) -> Result<Tables, Vec<Fault>> {
        rulebook::tables(scenario.house_rules.as_deref()).map_err(|fault| vec![fault])
    }

    fn set_up(scenario: &Scenario, tables: &Tables) -> Result<Battle, Vec<Fault>> {
        Battle::new(scenario, tables)
    }

    fn faults(&self) -> Vec<Fault> {
        self.opening_faults()
    }

    fn begin(&mut self, log: &mut Vec<Event>) {
        self.open(log);
    }

    fn parse(&self, text: &str) -> Result<Order, Refusal> {
        self.read_order(text)
    }

    fn notate(&self, order: &Order) -> String {
        self.write_order(order)
    }

    fn thrown(faces: &[u8]) -> Order {
        Order::Roll(None, faces.into())
    }

    fn is_throw(order: &Order) -> bool {
        matches!(order, Order::Roll(..))
    }

    fn play(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Illegal> {
        self.obey(order, log)
    }

    fn explain(&self, illegal: &Illegal) -> Refusal {
        Refusal(self.objection(illegal))
    }

    fn apply(&mut self, event: &Event) {
        self.change(event);
    }

    fn vet(&self, event: &Event) -> Result<(), String> {
        self.vet_event(event)
    }

    fn cues(&self, event: &Event, into: &mut Vec<Cue>) {
        self.narrate(event, into);
    }

    fn report(&self, event: &Event) -> serde_json::Value {
        let pieces = ["element", "elements", "enemy", "free-action", "free-move", "aiming", "urging", "parting", "due"];
        crate::view::flattened(event, &pieces, &|id| self.key(id).into())
    }
}
