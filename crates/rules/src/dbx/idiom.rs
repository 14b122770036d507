//! The words that views use for this family of rules.

use crate::Die;
use crate::view::{Idiom, Period};

pub(super) const IDIOM: Idiom = Idiom {
    period: Period::Sengoku,
    die: Die::Pips,
    bound: "bound",
    piece: "element",
    both_move: false,
    landings: true,
    currency: "PIPs",
    most: 6,
    about: "Your orders for this bound, thrown on one die. A move by an element or a whole group costs one.",
    mark: "p",
    lengths: "paces",
    plain_troop: "spearman",
    by_hand: BY_HAND,
    orders: ORDERS,
    calls: CALLS,
};

const ORDERS: &str = "\
Orders, one a line; `#` starts a comment:
  place a3 at 6,12 facing 180   while deploying
  palisade at 12,5 facing 0     `palisade 2 at ...` moves one; `lift 2` takes it up
  move a1,a2 forward 1.5        a group or one element; BW, or 150p, 60mm, 2in
  move a1,a2 wheel left 30      degrees; legs chain: wheel left 30 forward 0.5
  move a3 to 6.4,7.2 facing 90  a single element
  move a3 back 1.5
  charge a3 d2 front            or left, right, rear
  evacuate a4
  exit a1,a2                    off the table, by an edge that the scenario opens
  banzai
  call-off
  end                           finishes a deployment, or the moves of a bound or command
  fight a3                      chooses the next combat or shot
  roll                          throws the rest in scenario order
  roll 4, or roll 5 2           with --manual-dice";

const CALLS: &str = "\
With --umpire, at any moment; a breach is noted, and not refused:
  place a3 at 6,12 facing 90    anything anywhere; more may follow: a4 at 7,12
  remove d2, restore d2         as destroyed; and back where it last stood
  pips 4                        or `pips 4 Tokugawa`, for a command
  next, or bound 7 defender     passes over whatever was not thrown for
  say \"Yamagata falls\"
  weather rain
  defect Kobayakawa             a command changes side
  result attacker               or defender, or draw; `play-on` withdraws any result
  roll 4, or a bare roll        dice are optional: typed in, or thrown by the seed";

const BY_HAND: &[(&str, &str)] = &[
    ("To win", "Break the enemy's army before night falls. The bars at the top show how near each is."),
    (
        "A bound",
        "A die gives you PIPs. Each move costs one, so keep your troops in groups. Then everyone in range shoots, and everyone in contact fights.",
    ),
    ("Select", "Click for a whole group, and again for one element. Shift, or a box drawn on the ground, adds more."),
    (
        "Move",
        "Drag. A move that is too long or against the rules stops short and says why. Let go over a panel to cancel.",
    ),
    ("Wheel", "Drag a round handle at a front corner. Straight after a move, that is part of the same move."),
    ("Charge", "Drag onto an enemy. The card shows the odds before you let go."),
    (
        "Fight",
        "Each side adds a die to its factors. The loser recoils, and is destroyed at half the winner's score. Overlap a flank to weaken it; strike the flank too and a recoil kills.",
    ),
    (
        "Last resorts",
        "Banzai lets your army lose a half before it breaks, but if it does, all die. Call off gives up an attack, and saves the rest.",
    ),
];
