//! A study for a person to read.

use gunbai_bots::fairness::{CAVEAT, Fate};
use gunbai_bots::interval;
use gunbai_rules::view::Idiom;
use gunbai_rules::words::{self, capital};
use gunbai_rules::{Side, registry};

use super::{Findings, charts};
use crate::cli::numbers::percent;
use crate::cli::seats;
use crate::cli::stop::Stop;
use crate::cli::terminal::{BOLD, DIM, Terminal, counted};

impl Findings {
    pub(super) fn print(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        for part in [Self::results, Self::endings, Self::lengths, Self::survival, Self::deaths, Self::samples] {
            part(self, terminal)?;
            terminal.line("")?;
        }
        self.study.doubt(&self.scenario).iter().try_for_each(|it| terminal.line(it))?;
        terminal.line(CAVEAT)
    }

    fn army(&self, side: Side) -> &str {
        &self.scenario.armies[side].name
    }

    fn idiom(&self) -> Idiom {
        registry::system(self.scenario.rules).idiom
    }

    fn share(&self, games: u64) -> String {
        percent(games as f64 / self.study.tally.games as f64)
    }

    fn results(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let tally = self.study.tally;
        let span = |(low, high)| format!("{} to {}", percent(low), percent(high));
        let row = |result: String, count: u64| {
            [result, count.to_string(), self.share(count), span(interval(count as f64, tally.games))]
        };
        let victories = Side::BOTH.map(|side| {
            let holder = seats::describe(&self.seating.sides[side]);
            row(format!("{} ({side}, {holder}) wins", self.army(side)), tally.wins[side])
        });
        let battles = counted(tally.games as usize, "battle");
        terminal.styled(BOLD, &format!("{}: {battles}, seed {}", self.scenario.title, self.seed))?;
        let rows = victories.into_iter().chain([row("draw".to_owned(), tally.draws)]);
        terminal.table(["result", "battles", "share", "95% interval"], rows)?;
        let (score, range) = (percent(tally.score()), span(tally.interval()));
        terminal.line(&format!("With a draw as half a win, the attacker scores {score} ({range})."))
    }

    fn endings(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let rows = self.study.endings().into_iter().map(|it| [it.games.to_string(), self.share(it.games), it.words]);
        terminal.table(["battles", "share", "how they ended"], rows)?;
        if !self.scenario.victory.is_empty() {
            let settled = counted(self.study.tally.objectives as usize, "battle");
            terminal.line(&format!("The scenario's own victory lines settled {settled}."))?;
        }
        Ok(())
    }

    fn lengths(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let tally = self.study.tally;
        let bounds = format!("{}s", self.idiom().bound);
        terminal.table([&bounds, "battles", ""], charts::histogram(&self.study.lengths()))?;
        let length = tally.bounds as f64 / tally.games as f64;
        let late = if self.idiom().bound == "turn" { "ran out of turns" } else { "ended at nightfall" };
        terminal.line(&format!("A battle lasts {length:.1} {bounds} on average; {} {late}.", tally.nightfalls))
    }

    fn survival(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let [attackers, defenders] =
            Side::BOTH.map(|side| self.study.elements.iter().filter(|it| it.side == side).collect::<Vec<_>>());
        let cells = |it: Option<&&Fate>| {
            it.map(|it| (it.name.clone(), format!("{:>8}", words::percent(self.study.survival(it)))))
                .unwrap_or_default()
        };
        let rows = (0..attackers.len().max(defenders.len())).map(|nth| {
            let (left, right) = (cells(attackers.get(nth)), cells(defenders.get(nth)));
            [left.0, left.1, String::new(), right.0, right.1]
        });
        terminal.table(["attacker", "survives", "", "defender", "survives"], rows)?;
        if !self.idiom().landings {
            return Ok(());
        }
        terminal.styled(DIM, "Counted when the fighting stops, before a beaten Banzai army or landing is wiped out.")
    }

    fn deaths(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let table = self.scenario.table;
        let Some(maps) = charts::heat_maps(&self.study.heat, table) else {
            return terminal.line(&format!("No {} was destroyed.", self.idiom().piece));
        };
        let titles = Side::BOTH.map(|side| format!("where {} fell", self.army(side)));
        terminal.table([&titles[0], &titles[1]], maps)?;
        let size = registry::ruler(&self.scenario).say_table(table);
        terminal.styled(
            DIM,
            &format!("The whole table, {size}, with its north edge at the top. From few to most: · ░ ▒ ▓ █"),
        )
    }

    fn samples(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        terminal.styled(BOLD, "battles to watch")?;
        let best = Side::BOTH.map(|side| (format!("The best for {}", self.army(side)), self.study.best(side)));
        for (title, sample) in [("A typical one".to_owned(), self.study.typical())].into_iter().chain(best) {
            let Some(sample) = sample else { continue };
            let (words, losses) = (self.study.words(&sample), sample.outcome.losses);
            let (bound, attacker, defender) = (sample.bounds, losses.attacker, losses.defender);
            let noun = capital(self.idiom().bound);
            terminal.line(&format!("{title}: {words}. {noun} {bound}; losses {attacker} and {defender}."))?;
            terminal.line(&format!("  {}", self.command(&sample)))?;
        }
        terminal.styled(
            DIM,
            "To see one on the table, add `--save battle.gunbai`, and then run `gunbai show battle.gunbai`.",
        )
    }
}
