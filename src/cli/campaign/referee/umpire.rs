//! Carries out one line of input, and lets the bots, the stewards and the dice have their turns.

use gunbai_bots::campaign::{Advice, Council};
use gunbai_rules::Refusal;
use gunbai_rules::campaign::{ClanId, Order, Stage};
use serde_json::json;

use super::prompt;
use crate::cli::campaign::{Books, chronicle, report, standing};
use crate::cli::scribe::Scribe;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

/// A refused order, unlike a [`Stop`], lets the reading go on.
type Verdict = Result<(), Refusal>;

pub(super) struct Umpire {
    books: Books,
    /// How many steps have been saved and told.
    told: usize,
    scribe: Scribe,
    /// The clans that have been left to their stewards, each for one round.
    delegated: Vec<(ClanId, u16)>,
}

impl Umpire {
    pub fn new(books: Books) -> Umpire {
        let (told, scribe) = (books.ledger.steps().len(), Scribe::new(Some(books.path.clone())));
        Umpire { books, told, scribe, delegated: Vec::new() }
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    pub fn is_saved(&self) -> bool {
        !self.scribe.failed
    }

    pub fn obey(&mut self, order: &str, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        crate::store::crash::attempting(order);
        let verdict = match order.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["help" | "?"] => return help(terminal).map(Ok),
            ["status" | "state"] => return self.status(false, terminal).map(Ok),
            ["provinces"] => return self.status(true, terminal).map(Ok),
            ["options"] => return self.options(terminal).map(Ok),
            ["undo"] => return self.undo(terminal),
            ["steward"] => return self.steward(terminal),
            ["steward", "round"] => {
                self.asked().map(|clan| self.delegated.push((clan, self.books.ledger.campaign().round().number)))
            }
            ["steward", ..] => Err(Refusal("write `steward` for this question, or `steward round`".into())),
            ["fight-now"] => self.books.fight().and_then(|result| self.books.submit(&Order::Result(result), None)),
            _ => self.books.ledger.campaign().parse(order).and_then(|order| self.books.submit(&order, None)),
        };
        if verdict.is_ok() {
            self.play_on(terminal)?;
        }
        Ok(verdict)
    }

    /// Takes each step that needs no person, and then saves and tells all that is new.
    pub fn play_on(&mut self, terminal: &mut Terminal) -> Result<(), Stop> {
        let played = self.delegate();
        self.record(terminal)?;
        Ok(played?)
    }

    fn delegate(&mut self) -> Verdict {
        self.books.play_on()?;
        while self.asked().is_ok_and(|clan| self.is_delegated(clan)) {
            self.take_advice()?;
            self.books.play_on()?;
        }
        Ok(())
    }

    fn is_delegated(&self, clan: ClanId) -> bool {
        let campaign = self.books.ledger.campaign();
        self.delegated.iter().any(|&(left, round)| round == campaign.round().number && campaign.are_friends(left, clan))
    }

    /// A question may take many orders to answer, as a levy does.
    fn steward(&mut self, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        let question = |umpire: &Umpire| (umpire.asked(), umpire.books.ledger.campaign().question().key);
        let first = question(self);
        if let Err(refusal) = first.0 {
            return Ok(Err(refusal));
        }
        while question(self) == first {
            let order = self.take_advice()?;
            announce("steward", &order, &format!("The steward orders `{order}`."), terminal)?;
            self.record(terminal)?;
        }
        self.play_on(terminal).map(Ok)
    }

    /// Gives the order that `samurai` would, and says what it was.
    fn take_advice(&mut self) -> Result<String, Refusal> {
        let council = Council::new(&self.books.ledger).ok_or_else(|| self.nobody_asked())?;
        let Advice { order, reason } = council.decide();
        let notated = self.books.ledger.campaign().notate(&order);
        let refused = |why| Refusal(format!("the steward gave the order `{notated}`, which was refused: {why}"));
        self.books.submit(&order, Some(reason)).map_err(refused)?;
        Ok(notated)
    }

    fn asked(&self) -> Result<ClanId, Refusal> {
        if let Stage::Ask(clan, _) = self.books.ledger.campaign().stage() { Ok(clan) } else { Err(self.nobody_asked()) }
    }

    fn nobody_asked(&self) -> Refusal {
        let campaign = self.books.ledger.campaign();
        let question = campaign.question();
        let cure =
            if campaign.stage() == Stage::Table { "use `fight-now`, or enter its `result`" } else { question.orders };
        Refusal(format!("the steward has nothing to answer: {}; {cure}", question.waiting_for))
    }

    fn undo(&mut self, terminal: &mut Terminal) -> Result<Verdict, Stop> {
        let order = self.books.ledger.steps().last().map(|step| step.order.clone()).unwrap_or_default();
        let verdict = self.books.ledger.undo();
        if verdict.is_ok() {
            self.record(terminal)?;
            announce("undo", &order, &format!("`{order}` is undone."), terminal)?;
        }
        Ok(verdict)
    }

    fn record(&mut self, terminal: &mut Terminal) -> Result<(), Stop> {
        let steps = self.books.ledger.steps().len();
        if steps != self.told {
            self.scribe.keep(|| self.books.text(), terminal);
        }
        chronicle::tell(&self.books.ledger, std::mem::replace(&mut self.told, steps), terminal)
    }

    /// As the clan that is asked sees it.
    fn status(&self, everywhere: bool, terminal: &mut Terminal) -> Result<(), Stop> {
        let (ledger, viewer) = (&self.books.ledger, self.asked().ok());
        let seen = ledger.campaign().seen_by(viewer);
        if terminal.json {
            let mut state = report::state(ledger, viewer);
            if everywhere {
                state["provinces"] = report::provinces(&seen);
            }
            return terminal.object(&json!({ "state": state }));
        } else if everywhere {
            return standing::provinces(&seen, seen.provinces(), terminal);
        }
        standing::show(ledger, viewer, terminal)?;
        let Some(clan) = viewer else { return Ok(()) };
        standing::provinces(&seen, seen.provinces().filter(|&at| seen[at].troops_of(clan).is_some()), terminal)
    }

    fn options(&self, terminal: &mut Terminal) -> Result<(), Stop> {
        let options = prompt::options(self.books.ledger.campaign());
        if terminal.json {
            return terminal.object(&json!({ "options": options }));
        }
        let width = options.iter().map(|it| it.chars().count()).max().unwrap_or(0);
        let row = |orders: &[String]| orders.iter().map(|it| format!("  {it:width$} ")).collect::<String>();
        options.chunks(3).try_for_each(|orders| terminal.line(row(orders).trim_end()))
    }
}

fn help(terminal: &mut Terminal) -> Result<(), Stop> {
    prompt::ORDERS.lines().try_for_each(|line| {
        if terminal.json {
            terminal.note(line);
            return Ok(());
        }
        terminal.line(line)
    })
}

fn announce(kind: &str, order: &str, text: &str, terminal: &mut Terminal) -> Result<(), Stop> {
    if terminal.json {
        terminal.object(&json!({ "event": { "kind": kind, "order": order, "text": text } }))
    } else {
        terminal.line(&format!("  {text}"))
    }
}
