//! Dux Bellorum as a [`Game`].

use super::rulebook::{self, USUAL};
use super::{Battle, Event, Illegal, Number, Order, Tables, Troop, troop};
use crate::inquiry::TroopKind;
use crate::stored::{Rules, Scale, Scenario};
use crate::table::Size;
use crate::view::primer::Primer;
use crate::view::{Cue, Idiom, Period};
use crate::{Die, Fault, Game, Refusal, Side};

const ORDERS: &str = "\
Orders, one a line; `#` starts a comment:
  place a3 at 6,1.5 facing 0    while deploying
  give a1,a2 3                  Leader Points, for a unit or a group to share
  hold a8, shoot                foot with bows: this one will move instead; the rest shoot
  move a1,a2 forward 1.5        a group or a unit, after its Bravery test; it stops at the enemy
  move a1,a2 wheel left 30      legs chain: wheel left 30 forward 0.5
  move a3 to 6,3 facing 45      one unit only, as is `back 1`; BW, or 60mm or 2in of the tape
  charge a3 d2                  a unit or a group; add front, left, right or rear to choose
  interrupt a3                  spends 1, to move before the enemy does; then `move` or `charge`
  wait                          no interruption, and no more asking in this turn but for a charge
  spend 2                       on the test, the dice or the hits that you are asked about
  end, or pass                  finishes what you are doing, or lets a chance go by
  roll 4 3                      with --manual-dice; in close combat, the aggressor's dice first";

const CALLS: &str = "\
With --umpire, at any moment; a breach is noted, and not refused:
  place a3 at 6,12 facing 90    anything anywhere, with no test; more may follow: a4 at 7,12
  hits d2 3                     all the Cohesion that it has now lost
  remove d2, restore d2         as lost; and back where it last stood
  next                          the next turn; passes over whatever was not thrown for
  end                           when dice are awaited, passes over the rest of that phase
  say \"Cerdic falls\"
  result attacker               or defender, or draw; `play-on` withdraws any result
  roll 4 3, or a bare roll      dice are optional: typed in, or thrown by the seed";

const BY_HAND: &[(&str, &str)] = &[
    (
        "To win",
        "Rout the enemy: three quarters of his units, not counting skirmishers. From half, or with his Companions lost, the rest start to slip away.",
    ),
    (
        "Leader Points",
        "Each turn opens with the gold rings. Drag up to three onto a unit or a group, turn about with the enemy. You are asked whenever one could be spent.",
    ),
    (
        "A turn",
        "Shots come first. Then skirmishers move, then riders, then foot, the aggressor's before the repeller's. Then all fight.",
    ),
    (
        "Move",
        "Drag an outlined unit or group, and it goes if it passes its Bravery test. A group only advances and wheels: click again to take one unit from it.",
    ),
    (
        "Charge",
        "Drag onto an enemy, at the side of him that you want to strike. Warriors in reach of an enemy may charge of their own accord.",
    ),
    ("Interrupt", "A point lets its unit or group move before an enemy does, to charge first or to get away."),
];

impl Game for Battle {
    type Order = Order;
    type Event = Event;
    type Illegal = Illegal;
    type Tables = Tables;

    const IDIOM: Idiom = Idiom {
        period: Period::DarkAge,
        die: Die::Pips,
        bound: "bound",
        piece: "element",
        both_move: true,
        landings: false,
        currency: "LP",
        most: 6,
        about: "Leader Points. Each can interrupt a move, mend a Bravery test by 1, add a die in close combat or cancel a hit, for the unit or group that it is given to.",
        mark: " BW",
        lengths: "base widths",
        plain_troop: "shieldwall",
        by_hand: BY_HAND,
        orders: ORDERS,
        calls: CALLS,
    };

    fn paces_per_bw(_: Rules, _: Scale) -> f64 {
        1.0
    }

    fn usual_table(_: Scale) -> Size {
        Size { width: 24.0, depth: 16.0 }
    }

    fn usual_bound_limit(_: Rules) -> u16 {
        USUAL.count(Number::Turns).into()
    }

    fn reference(_: Rules) -> Primer {
        super::showing::reference()
    }

    fn troop_kinds(scenario: &Scenario, _: Side) -> Vec<TroopKind> {
        // The rank and file first, as a menu has room for only the first few.
        let is_common = |it: &Troop| {
            matches!(
                it,
                Troop::Shieldwall
                    | Troop::Warriors
                    | Troop::Riders
                    | Troop::Bows
                    | Troop::Skirmishers
                    | Troop::MountedSkirmishers
            )
        };
        let (common, rest): (Vec<Troop>, Vec<Troop>) = Troop::all().partition(is_common);
        common.into_iter().chain(rest).map(|it| it.described(scenario.base)).collect()
    }

    fn troop_kind(scenario: &Scenario, _: Side, typed: &str) -> Option<TroopKind> {
        troop::read(typed).ok().map(|it| it.0.described(scenario.base))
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
        if !(self.must_deploy(self.side()) && self.open_stage(self.stage, log)) {
            self.move_on(log);
        }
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
        let pieces = ["element", "elements", "enemy", "friends", "interrupting"];
        crate::view::flattened(event, &pieces, &|id| self.key(id).into())
    }
}
