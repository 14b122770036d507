//! The battle, bound by bound. A bound that mattered stands alone, and the quiet ones between are run together.

use gunbai_rules::Side;
use gunbai_rules::view::{Idiom, Piece, Tone};
use gunbai_rules::words::{capital, listed};

use super::Report;
use super::passage::Passage;
use crate::book::Block;
use crate::words::counted;

/// The most bounds that stand alone.
const MOST: usize = 20;
/// The most charges that are told of in one.
const CHARGES: usize = 3;
/// A map's share of a page's width.
pub(super) const SHARE: f64 = 0.62;

impl Report<'_> {
    pub(super) fn episodes(&self) -> Vec<Block> {
        let first_clash = self.passages.iter().position(|it| !it.clashes.is_empty());
        let turns = self.fortune.turns();
        let weight = |nth: usize| {
            let passage = &self.passages[nth];
            let is_landmark = nth + 1 == self.passages.len() || first_clash == Some(nth) || turns.contains(&nth);
            1000 * usize::from(is_landmark) + passage.fallen().count() + 2 * usize::from(passage.is_eventful)
        };
        let mut mattered: Vec<usize> = (0..self.passages.len()).filter(|&nth| weight(nth) > 0).collect();
        mattered.sort_by_key(|&nth| std::cmp::Reverse(weight(nth)));
        mattered.truncate(MOST);

        // The deployment has been shown already, unless an umpire let the battle start in it.
        let is_told =
            |&nth: &usize| nth > 0 || self.passages[0].is_eventful || self.passages[0].fallen().next().is_some();
        let told: Vec<usize> = (0..self.passages.len()).filter(is_told).collect();
        let episode = |run: &[usize]| {
            let mut passage = self.passages[run[0]].clone();
            run[1..].iter().for_each(|&nth| passage.join(&self.passages[nth]));
            self.episode(&passage, [run[0], run[run.len() - 1]], mattered.contains(&run[0]))
        };
        let runs = told.chunk_by(|a, b| *a > 0 && !mattered.contains(a) && !mattered.contains(b));
        let blocks: Vec<Block> = runs.flat_map(episode).collect();
        if blocks.is_empty() {
            blocks
        } else {
            [vec![Block::Heading("The battle".into()), self.action_key()], blocks].concat()
        }
    }

    fn episode(&self, passage: &Passage, [first, last]: [usize; 2], mattered: bool) -> Vec<Block> {
        let (Idiom { both_move, bound, .. }, title) = (self.idiom(), capital(self.idiom().bound));
        let title = match passage.bounds {
            [0, _] => format!("Before the first {bound}"),
            [from, to] if from == to && both_move => format!("{title} {from}"),
            [from, to] if from == to => format!("{title} {from}: {}", self.army(passage.side)),
            [from, to] => format!("{title}s {from} to {to}"),
        };
        let summary = self.summary(passage);
        let mut story = vec![Block::text(&summary)];
        let mut charges = 0;
        for alike in passage.lines.chunk_by(|a, b| doom(&a.1).is_some() && doom(&a.1) == doom(&b.1)) {
            let (tone, line) = &alike[0];
            if let Some(doom) = doom(line).filter(|_| alike.len() > 2) {
                story.push(Block::Item(format!("{} more were destroyed, {doom}", alike.len())));
                continue;
            }
            let line = &alike.iter().map(|it| it.1.as_str()).collect::<Vec<_>>().join(" ");
            charges += usize::from(*tone == Tone::Detail);
            match (tone, story.last_mut()) {
                (Tone::Detail, _) if charges > CHARGES => {}
                // A loss is told with the fight that brought it.
                (Tone::Grave, Some(Block::Item(before))) if line.starts_with("Destroyed") => {
                    *before += &format!(" {line}")
                }
                _ => story.push(Block::Item(line.clone())),
            }
        }
        story.extend(self.fortune.change(first, last).map(|it| Block::Note(format!("{}.", self.swing(it)))));
        let has_moved = passage.after.iter().filter_map(|it| passage.first_base(it).zip(passage.last_base(it)));
        let travel: f64 = has_moved.map(|(from, to)| from.centre().distance(to.centre())).sum();
        let heading = Block::Subheading(title.clone());
        if !mattered
            && travel < 0.4 * passage.after.iter().filter(|it| it.pose.is_some()).count() as f64
            && passage.fallen().next().is_none()
        {
            return [vec![heading], story].concat();
        }
        let map = Block::Figure(self.action_map(passage), format!("{title}. {summary}"));
        vec![heading, Block::Beside(SHARE, [vec![map], story])]
    }

    /// "6 elements moved, and there were 2 shots and 1 close combat. Oda lost 1."
    fn summary(&self, passage: &Passage) -> String {
        let has_moved = |it: &&Piece| it.figure.counts() && passage.first_base(it) != passage.last_base(it);
        let moved = match passage.after.iter().filter(has_moved).count() {
            0 => "Nothing moved".to_owned(),
            count => format!("{} moved", counted(count, self.element())),
        };
        let counts = [(passage.shots.len(), "shot"), (passage.clashes.len(), "close combat")];
        let blows: Vec<String> =
            counts.into_iter().filter(|it| it.0 > 0).map(|(count, noun)| counted(count, noun)).collect();
        let blows = if blows.is_empty() { String::new() } else { format!(", with {}", listed(&blows)) };
        let lost =
            Side::BOTH.map(|side| (side, passage.fallen().filter(|it| it.side == side && it.figure.counts()).count()));
        let lost: Vec<String> = lost
            .iter()
            .filter(|it| it.1 > 0)
            .map(|&(side, count)| format!("{} lost {count}", self.army(side)))
            .collect();
        if lost.is_empty() { format!("{moved}{blows}.") } else { format!("{moved}{blows}. {}.", listed(&lost)) }
    }
}

/// The cause, in a sentence that tells of a loss.
fn doom(line: &str) -> Option<&str> {
    Some(line.strip_prefix("Destroyed")?.rsplit_once(", ")?.1)
}
