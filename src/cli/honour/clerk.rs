//! Makes a command's entries, saves them all or none, and says what to type next.

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::honour::campaign::{Awaited, Books, Date, Entry, Ledger, PlayerId, typed};
use serde_json::{Value, json};

use super::json;
use crate::cli::shell::quoted;
use crate::cli::stop::Stop;
use crate::cli::terminal::{DIM, Terminal};
use crate::store;

#[derive(Args, Clone)]
pub(super) struct File {
    /// The campaign's ledger
    pub file: PathBuf,
    /// The day on which this happened, as 2027-03-31 [default: today]
    #[arg(long, value_name = "DATE", display_order = 90)]
    pub date: Option<Date>,
}

pub(super) struct Clerk {
    pub ledger: Ledger,
    pub path: PathBuf,
    pub today: Date,
    /// How many entries the file had.
    before: usize,
}

impl Clerk {
    pub fn new(file: File, ledger: Ledger) -> Clerk {
        Clerk { before: ledger.lines().len(), ledger, path: file.file, today: file.date.unwrap_or_else(store::today) }
    }

    pub fn open(file: File, terminal: &mut Terminal) -> Result<Clerk, Stop> {
        let (ledger, warning) = store::load_honour(&file.file)?;
        warning.iter().for_each(|warning| terminal.warn(warning));
        Ok(Clerk::new(file, ledger))
    }

    pub fn books(&self) -> &Books {
        self.ledger.books()
    }

    pub fn named(&self, typed: &str) -> Result<PlayerId, Stop> {
        Ok(self.books().named(typed)?)
    }

    /// A refusal that an open question caused comes with the command that answers it.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Stop> {
        self.ledger.enter(entry, self.today).map_err(|why| {
            let cause = self.books().awaited().into_iter().find(|it| why.0.starts_with(&self.books().question(it)));
            let cure = match cause {
                Some(awaited) => Some(self.answers(&awaited).join("` or `")),
                None if why.0.contains("a later end") => Some(self.command("end", "--battles N")),
                None => why.0.contains("reopen it").then(|| self.command("end", "--reopen")),
            };
            Stop::Refused(cure.map_or(why.0.clone(), |cure| format!("{why}: `{cure}`")))
        })
    }

    /// Rolls all that a player is owed. Typed rolls beyond those are his re-rolls.
    pub fn roll(&mut self, player: PlayerId, typed: Option<&str>) -> Result<(), Stop> {
        let mut rolls = typed.map(typed::rolls).transpose()?.unwrap_or_default().into_iter().map(|it| it.dice());
        while matches!(self.books().awaited_of(player).first(), Some(Awaited::Roll { .. })) {
            let dice = rolls.next();
            if typed.is_some() && dice.is_none() {
                return Err(Stop::Refused("two territories are rolled at the start; type both, as `X1,20`".into()));
            }
            self.enter(Entry::Roll { player, dice })?;
        }
        rolls.try_for_each(|dice| self.enter(Entry::Reroll { player, dice: Some(dice) }))
    }

    /// Lets the bots answer first.
    pub fn save(&mut self) -> Result<(), Stop> {
        self.ledger.play_bots(self.today)?;
        if self.ledger.lines().len() > self.before {
            store::write(&self.path, &self.ledger.save())?;
            store::Home::find().remember(&self.path);
        }
        Ok(())
    }

    pub fn finish(mut self, terminal: &mut Terminal) -> Result<(), Stop> {
        self.save()?;
        self.tell(json!({}), terminal)
    }

    /// What was entered, and what comes next. In JSON these are added to `result`.
    pub fn tell(&self, result: Value, terminal: &mut Terminal) -> Result<(), Stop> {
        if terminal.json {
            return self.object(result, terminal);
        }
        self.entered().iter().try_for_each(|line| terminal.line(line))?;
        let standings = self.books().standings(self.today);
        if standings.ending.is_some() {
            terminal.line(&standings.summary)?;
        }
        self.what_next(terminal)
    }

    pub fn object(&self, mut result: Value, terminal: &mut Terminal) -> Result<(), Stop> {
        let awaited = |it: &Awaited| json::awaited(self.books(), it, self.answers(it));
        result["entered"] = self.entered().into();
        result["awaited"] = self.books().awaited().iter().map(awaited).collect();
        terminal.object(&result)
    }

    pub fn entered(&self) -> Vec<String> {
        self.ledger.history().into_iter().filter(|it| it.entry >= self.before).map(|it| it.text).collect()
    }

    pub fn what_next(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let (books, awaited) = (self.books(), self.books().awaited());
        let mut steps: Vec<_> = awaited.iter().map(|it| (books.question(it), self.answers(it))).collect();
        if awaited.iter().all(|it| matches!(it, Awaited::KeepOrReroll { .. })) {
            let (what, commands) = match books.players().count() {
                _ if books.ending(self.today).is_some() => ("Share it", vec![("standings", "-o campaign.html")]),
                0 | 1 => ("Add a player", vec![("join", "NAME")]),
                _ => (
                    "Brief a battle, or just enter its result",
                    vec![("brief", "PLAYER PLAYER"), ("result", "WINNER LOSER")],
                ),
            };
            steps.push((what.into(), commands.into_iter().map(|(verb, rest)| self.command(verb, rest)).collect()));
        }
        terminal.line("")?;
        for (what, commands) in steps {
            terminal.line(&format!("{what}:"))?;
            commands.iter().try_for_each(|command| terminal.styled(DIM, &format!("  {command}")))?;
        }
        Ok(())
    }

    pub fn command(&self, verb: &str, rest: &str) -> String {
        format!("gunbai honour {verb} {} {rest}", quoted(&self.path))
    }

    /// His name as it must be typed in a shell.
    pub fn typed(&self, player: PlayerId) -> String {
        quoted(&self.books()[player].name)
    }

    fn answers(&self, awaited: &Awaited) -> Vec<String> {
        let name = awaited.player().map(|it| self.typed(it)).unwrap_or_default();
        match awaited {
            Awaited::Roll { .. } => vec![self.command("roll", &name)],
            Awaited::KeepOrReroll { .. } => vec![self.command("keep", &name), self.command("reroll", &name)],
            Awaited::Choice { .. } => vec![self.command("choose", &format!("{name} TERRITORY"))],
            Awaited::Card { post, .. } => vec![self.command("keep", &format!("{name} {}=CARD", post.word()))],
            Awaited::Result { battle } => vec![self.command("result", &format!("--battle {battle} WINNER"))],
        }
    }
}
