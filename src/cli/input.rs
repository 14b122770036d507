//! Reads orders a line at a time, passing over comments and blank lines. A `say` keeps its `#`.

use std::io::{self, BufRead, Cursor, IsTerminal, Read, stdin};

use gunbai_rules::{Refusal, read};
use serde_json::json;

use super::stop::Stop;
use super::terminal::Terminal;

/// In bytes. An order that names every element of the largest army fits many times over.
const LINE_LIMIT: u64 = 64 << 10;

/// The number of a line, and its order or why it holds none.
type Heard = (usize, Result<String, Refusal>);

/// Prompts for orders and has an umpire obey them until the input ends. Says whether every one was obeyed.
/// While the umpire `is_waiting`, Enter alone is an answer.
pub(super) fn hear<Umpire>(
    umpire: &mut Umpire,
    terminal: &mut Terminal,
    is_over: impl Fn(&Umpire) -> bool,
    is_waiting: impl Fn(&Umpire) -> bool,
    mut prompt: impl FnMut(&Umpire, &mut Terminal) -> Result<(), Stop>,
    obey: impl Fn(&mut Umpire, &str, &mut Terminal) -> Result<Result<(), Refusal>, Stop>,
) -> Result<bool, Stop> {
    let (mut input, mut all_obeyed) = (Input::new(stdin().lock()), true);
    // A script may still ask for the state of a finished game; a person has been told it.
    while !(stdin().is_terminal() && is_over(umpire)) {
        prompt(umpire, terminal)?;
        let Some((line, order)) = input.next_order(is_waiting(umpire))? else { break };
        let verdict = match order {
            Ok(order) => obey(umpire, &order, terminal)?,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = verdict {
            refuse(line, &refusal, terminal)?;
            all_obeyed = false;
        }
    }
    Ok(all_obeyed)
}

/// Says why a line was not obeyed.
fn refuse(line: usize, refusal: &Refusal, terminal: &mut Terminal) -> Result<(), Stop> {
    let why = format!("line {line}: {refusal}");
    if terminal.json {
        return terminal.object(&json!({ "refused": why }));
    }
    terminal.error(&why);
    Ok(())
}

struct Input {
    source: Box<dyn BufRead>,
    line: usize,
}

impl Input {
    fn new(source: impl BufRead + 'static) -> Input {
        Input { source: Box::new(source), line: 0 }
    }

    /// None at the end of input, or on `quit`. A blank line is passed over unless it is `awaited`.
    fn next_order(&mut self, awaited: bool) -> Result<Option<Heard>, Stop> {
        let failed = |error| Stop::Refused(format!("cannot read standard input: {error}; give it orders as text"));
        self.read(awaited).map_err(failed)
    }

    fn read(&mut self, awaited: bool) -> io::Result<Option<Heard>> {
        if self.line == 0 {
            match self.source.fill_buf()? {
                [] => return Ok(None),
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => self.transcode()?,
                [start @ .., last] if start.contains(&b'\r') && !start.contains(&b'\n') && *last != b'\n' => {
                    self.transcode()?
                }
                _ => {}
            }
        }
        loop {
            let mut bytes = Vec::new();
            let length = self.source.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut bytes)?;
            if length == 0 {
                return Ok(None);
            }
            self.line += 1;
            if length as u64 == LINE_LIMIT && !bytes.ends_with(b"\n") {
                self.source.skip_until(b'\n')?;
            }
            let order = bytes.split(|byte| *byte == b'#').next().filter(|it| !is_saying(it)).unwrap_or(&bytes);
            let order = match std::str::from_utf8(order) {
                _ if order.len() as u64 == LINE_LIMIT => {
                    Err("this line is too long for an order; put one on each line")
                }
                Ok(order) => Ok(order.trim_start_matches('\u{feff}').trim()),
                Err(_) => Err("this line is not valid UTF-8; save the orders with that encoding"),
            };
            if order.is_ok_and(|it| ["quit", "exit"].contains(&it.to_lowercase().as_str())) {
                return Ok(None);
            } else if awaited || order != Ok("") {
                return Ok(Some((self.line, order.map(str::to_owned).map_err(|why| Refusal(why.into())))));
            }
        }
    }

    /// UTF-16 and an old Mac's line ends come from a file and never from a keyboard, so all of it can be read at once.
    fn transcode(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(read::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        let text = read::decode(&bytes).ok().filter(|_| bytes.len() <= read::SIZE_LIMIT);
        let text = text.ok_or_else(|| io::Error::other("its text is damaged or too long"))?;
        self.source = Box::new(Cursor::new(text.replace("\r\n", "\n").replace('\r', "\n")));
        Ok(())
    }
}

fn is_saying(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_start();
    line.get(..3).is_some_and(|verb| verb.eq_ignore_ascii_case(b"say"))
}
