//! A moment on which a battle turned, and what the coach says of it.

use gunbai_rules::stored::Remarks;
use gunbai_rules::words::capital;
use gunbai_rules::{Author, Match, Refusal, registry};

use crate::Decision;

/// A bound in which the player's moves, and not his dice, gained or lost much.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub bound: u16,
    /// What its rules call one.
    pub(super) noun: &'static str,
    /// In an army of several.
    pub command: Option<String>,
    /// How many steps there had been when his moves began, and when they ended.
    pub steps: [usize; 2],
    /// The chance of winning after his moves, and after `samurai`'s with the same PIPs.
    pub played: f64,
    pub usual: f64,
    /// The best other moves that the coach can find, and the chance after those.
    pub other: Vec<Decision>,
    pub other_chance: f64,
}

fn points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

impl Moment {
    /// What his moves gained on an ordinary general's. A loss is negative.
    pub fn swing(&self) -> f64 {
        self.played - self.usual
    }

    /// Whether the coach's moves are any better than his.
    pub fn can_be_bettered(&self) -> bool {
        points(self.other_chance) > points(self.played)
    }

    pub fn headline(&self) -> String {
        let counted = |points: i32| format!("{points} point{}", if points == 1 { "" } else { "s" });
        let what = match points(self.played) - points(self.usual) {
            0 if self.can_be_bettered() => {
                format!("missed {}", counted(points(self.other_chance) - points(self.played)))
            }
            0 => "well played".into(),
            lost @ ..0 => format!("lost {}", counted(-lost)),
            gained => format!("gained {}", counted(gained)),
        };
        let command = self.command.as_ref().map_or(String::new(), |it| format!(", {it}"));
        format!("{} {}{command}: {what}", capital(self.noun), self.bound)
    }

    pub fn verdict(&self) -> String {
        let [played, usual, other] = [self.played, self.usual, self.other_chance].map(points);
        let reason = self.other.iter().find(|it| it.order != "banzai").map_or("", |it| &it.remarks.reason);
        let coach = if self.can_be_bettered() {
            format!("The coach {reason}, for {other}%.")
        } else {
            "The coach finds nothing better.".into()
        };
        format!("Your moves left {played}%, and an ordinary general's {usual}%. {coach}")
    }

    /// A copy of the game that goes back to this moment, and makes the coach's moves instead.
    pub fn variation(&self, game: &dyn Match) -> Result<Box<dyn Match>, Refusal> {
        let mut copy = registry::open(&game.save()).map_err(|damage| Refusal(damage.to_string()))?.game;
        copy.take_back(self.steps[0])?;
        for Decision { order, remarks } in &self.other {
            copy.submit(order, Author::Bot(Remarks { reason: remarks.reason.clone(), ..Remarks::default() }))?;
        }
        Ok(copy)
    }
}
