//! Runs each page's commands in order, on a desk of its own.
//!
//! They are run as written, but for the flags of [`quickened`]. `studio`, `show` and `render` are given no display or
//! adapter, and must get as far as asking for one. `tests/app/studio`, `tests/app/window.rs` and `tests/cli/render.rs`
//! run those three in earnest. With no display, a command that opens the table plays in the terminal.

use super::page::{Block, Page, code_in, in_checkout};
use super::premises;
use crate::cli::desk::{Desk, Run};

pub fn faults(page: &Page) -> Vec<String> {
    let (desk, mut faults) = (Desk::new(), Vec::new());
    for block in page.blocks() {
        match block.language {
            "sh" => faults.extend(block.typed().filter_map(|(at, line)| page.fault(at, obey(&desk, page, line)))),
            "console" => faults.extend(page.fault(block.line, compare(&desk, &block))),
            _ => {}
        }
    }
    for (at, line) in page.prose() {
        let mentions = code_in(line).filter_map(|it| it.strip_prefix("gunbai "));
        faults.extend(mentions.filter_map(|it| page.fault(at, look_up(&desk, it))));
    }
    faults
}

fn obey(desk: &Desk, page: &Page, line: &str) -> Result<(), String> {
    let Some(line) = line.strip_prefix("gunbai ") else { return has_its_files(line) };
    // Nothing is written outside the desk.
    let line = line.split(" > ").next().unwrap();
    premises::provide(desk, page, line);
    let words = quickened(words(line));
    let mut command = desk.command("");
    // No such backend exists on Linux.
    command.args(&words).env("WGPU_BACKEND", "metal");
    let run = Run::of(command, Vec::new());
    let want = match words[0] {
        "studio" | "show" => "needs a window",
        "render" if cfg!(feature = "window") => "mesa-vulkan-drivers",
        "render" => "cannot draw",
        _ => return succeeded(run).map(drop),
    };
    if !run.err.contains(want) {
        return succeeded(run).map(drop);
    }
    let mut files = words[1..].iter().take_while(|it| !it.starts_with('-'));
    files.try_for_each(|file| succeeded(desk.run(&format!("check {file}"))).map(drop))
}

/// Its output, if it went well.
pub fn succeeded(run: Run) -> Result<String, String> {
    if run.code == Some(0) { Ok(run.out) } else { Err(format!("exit status {:?}\n{}", run.code, run.err)) }
}

/// As a shell would split them, knowing only double quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').zip([false, true].into_iter().cycle());
    parts.flat_map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() }).collect()
}

/// Ten battles stand for a batch, a report leaves its turning points out, and a new game has a seed.
fn quickened(mut words: Vec<&str>) -> Vec<&str> {
    if matches!(words[0], "simulate" | "balance") {
        match words.iter().position(|it| *it == "--games") {
            Some(at) => words[at + 1] = "10",
            None => words.extend(["--games", "10"]),
        }
    }
    if words[0] == "report" && !words.contains(&"--quick") {
        words.push("--quick");
    }
    if matches!(words[..], ["fight" | "simulate" | "balance", ..] | [_, "new", ..]) && !words.contains(&"--seed") {
        words.extend(["--seed", "1"]);
    }
    words
}

/// Cargo, the scripts and the system's own programs are not run, but what they are given must be there.
fn has_its_files(line: &str) -> Result<(), String> {
    let words = words(line);
    let paths = words.iter().filter(|it| it.starts_with("scripts/") || it.starts_with("assets/"));
    let examples = words.windows(2).filter(|it| it[0] == "--example");
    let mut files =
        paths.map(|it| it.to_string()).chain(examples.map(|it| format!("crates/bots/examples/{}.rs", it[1])));
    files.find(|it| !in_checkout(it).exists()).map_or(Ok(()), |it| Err(format!("there is no {it}")))
}

/// A command after `$`, and all that it prints.
fn compare(desk: &Desk, block: &Block) -> Result<(), String> {
    let line = block.lines[0].strip_prefix("$ gunbai ").ok_or("begin it with `$ gunbai`")?;
    let out = succeeded(desk.run(line))?;
    let is_the_same = out.trim().lines().map(str::trim_end).eq(block.lines[1..].iter().copied());
    if is_the_same { Ok(()) } else { Err(format!("it prints\n{out}")) }
}

/// A command in a sentence or a table may be a mere outline, but its flags must exist.
fn look_up(desk: &Desk, outline: &str) -> Result<(), String> {
    let mut flags = outline.split([' ', '[', ']']).filter(|it| it.starts_with("--")).peekable();
    if flags.peek().is_none() {
        return Ok(());
    }
    let names = outline.split(' ').take_while(|it| it.chars().all(|letter| letter.is_ascii_lowercase()));
    let help = succeeded(desk.run(&format!("{} --help", names.collect::<Vec<_>>().join(" "))))?;
    let is_unknown = |flag: &&str| !help.split([' ', ',', '\n']).any(|word| word == *flag);
    flags.find(is_unknown).map_or(Ok(()), |flag| Err(format!("`gunbai {outline}` has no {flag}")))
}
