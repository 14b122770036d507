//! Messengers as a [`Game`].

use super::rulebook::{self, INCHES, USUAL};
use super::{Battle, Event, Illegal, Number, Order, Tables, troop};
use crate::inquiry::TroopKind;
use crate::stored::{Rules, Scale, Scenario};
use crate::table::Size;
use crate::view::primer::Primer;
use crate::view::{Cue, Idiom, Period};
use crate::{Die, Fault, Game, Refusal, Side};

const ORDERS: &str = "\
Orders, one a line; `#` starts a comment:
  place a3 at 6,1.5 facing 0    while deploying; messengers come with the tent
  send a8 a3                    a messenger, from the tent to a unit, before any activation
  recall a8                     from his unit to the tent
  activate a3                   throws for its actions, and finishes with the last unit
  move a3 to 6,3 facing 45      each of these activates the unit first, if need be
  move a3 forward 1.5           or back; BW, or 6\" of the rules, or 60mm or 2in of the tape
  face a3 90                    free, straight after a move
  charge a3 d2                  a unit or the tent
  shoot a3 d2
  challenge a1 d2               takes two actions; it is answered by `accept` or `refuse`
  end                           finishes a deployment or a turn
  roll 4, or roll 5 2           with --manual-dice; always a D6, which is halved for a D3";

const CALLS: &str = "\
With --umpire, at any moment; a breach is noted, and not refused:
  place a3 at 6,12 facing 90    anything anywhere; more may follow: a4 at 7,12
  hits d2 5                     all that it now has
  remove d2, restore d2         as eliminated; and back where it last stood
  next                          the next turn; passes over whatever was not thrown for
  say \"Kansuke falls\"
  result attacker               or defender, or draw; `play-on` withdraws any result
  roll 4, or a bare roll        dice are optional: typed in, or thrown by the seed";

const BY_HAND: &[(&str, &str)] = &[
    ("To win", "Cut down the enemy's daimyo, or more than half of his units. A unit falls at 8 hits."),
    (
        "Messengers",
        "Before any unit acts, drag one from the tent onto a unit, or back. He adds 1 to its throw for actions.",
    ),
    ("A turn", "Take your units one at a time. Each throws a die, and has no action, one or two. Then press End turn."),
    ("Move", "Drag a unit, and it throws and goes. To see its throw first, select it and press Activate."),
    (
        "Attack",
        "Drag onto an enemy to shoot or charge, whichever hits harder. A charge in the flank or rear does double harm.",
    ),
    ("Challenge", "Select samurai near the enemy's, and press Challenge. It takes two actions."),
];

impl Game for Battle {
    type Order = Order;
    type Event = Event;
    type Illegal = Illegal;
    type Tables = Tables;

    const IDIOM: Idiom = Idiom {
        period: Period::Sengoku,
        die: Die::Pips,
        bound: "bound",
        piece: "element",
        both_move: false,
        landings: false,
        currency: "Actions",
        most: 2,
        about: "What the active unit has left. A move, a charge or a shot takes one, and a challenge two.",
        mark: "\"",
        lengths: "inches",
        plain_troop: "ashigaru",
        by_hand: BY_HAND,
        orders: ORDERS,
        calls: CALLS,
    };

    fn paces_per_bw(_: Rules, _: Scale) -> f64 {
        INCHES
    }

    fn usual_table(_: Scale) -> Size {
        Size { width: 15.0, depth: 12.0 }
    }

    fn usual_bound_limit(_: Rules) -> u16 {
        USUAL.numbers.get(&Number::Turns).map_or(0, |it| 2 * u16::from(it.unsigned_abs()))
    }

    fn reference(_: Rules) -> Primer {
        super::showing::reference()
    }

    fn troop_kinds(scenario: &Scenario, _: Side) -> Vec<TroopKind> {
        troop::WORDS.iter().filter_map(|it| troop::kind(it.0, scenario.base)).collect()
    }

    fn troop_kind(scenario: &Scenario, _: Side, typed: &str) -> Option<TroopKind> {
        troop::kind(typed, scenario.base)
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
        self.next_deployment(log);
    }

    fn parse(&self, text: &str) -> Result<Order, Refusal> {
        self.read_order(text)
    }

    fn notate(&self, order: &Order) -> String {
        self.write_order(order)
    }

    fn thrown(faces: &[u8]) -> Order {
        Order::Roll(faces.into())
    }

    fn is_throw(order: &Order) -> bool {
        matches!(order, Order::Roll(_))
    }

    fn play(&mut self, order: &Order, log: &mut Vec<Event>) -> Result<(), Illegal> {
        self.judge(order).map(|()| self.carry_out(order, log))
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
        let pieces = ["element", "enemy", "to", "charge", "shoot", "challenge"];
        crate::view::flattened(event, &pieces, &|id| self.key(id).into())
    }
}
