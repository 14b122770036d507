//! Following a script, whatever the rules: which of its lines have come true, and so what each piece is to do.
//!
//! The script is read once in each of the side's bounds. What is remembered is the number of that bound, and then
//! the lines that have come true.

use gunbai_rules::Side;
use gunbai_rules::condition::{self, Standing, Subject};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Remarks, Script, Stance};
use gunbai_rules::view::PieceId;

/// An army, as its script sees it.
pub(crate) struct Following<'a> {
    pub side: Side,
    pub script: &'a Script,
    pub memory: &'a [u16],
    /// Whether it is the time in a bound for giving orders.
    pub is_moving: bool,
    pub army: &'a dyn Fn() -> Vec<PieceId>,
    pub is_on_table: &'a dyn Fn(PieceId) -> bool,
}

impl Following<'_> {
    /// Changes the stance of each piece that a line speaks to, and gives what is to be said and remembered.
    pub fn read(&self, game: &impl Standing, stances: &mut [Stance], random: &mut Random) -> Remarks {
        let (&read_in, known) = self.memory.split_first().unwrap_or((&0, &[]));
        let reading = self.is_moving && read_in != game.bound();
        let mut remarks = Remarks { memory: vec![if reading { game.bound() } else { read_in }], ..Remarks::default() };
        for (number, line) in (0..).zip(&self.script.plan) {
            let army = Subject { side: self.side, wing: &[], script: Some(self.script) };
            let wing = line.wing.as_ref().map_or_else(self.army, |name| game.wing(army, name));
            let subject = Subject { wing: &wing, ..army };
            let holds = |when| condition::holds(game, when, subject, &mut |chance| random.chance(chance));
            let comes_true = reading && !known.contains(&number) && line.when.as_ref().is_none_or(holds);
            if comes_true {
                remarks.say.extend(line.say.clone().filter(|_| wing.iter().any(|&id| (self.is_on_table)(id))));
            }
            let is_true = comes_true || known.contains(&number);
            remarks.memory.extend(is_true.then_some(number));
            // The opening orders shape the deployment, though they are spoken only in the first bound.
            if is_true || line.when.is_none() {
                wing.iter().for_each(|id| stances[id.index()] = line.order);
            }
        }
        remarks
    }
}
