//! Reads a bot's orders, and what the dice do, out to whoever moves the miniatures.

use clap::builder::styling::AnsiColor;
use gunbai_rules::Match;
use serde_json::json;

use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

/// Says whether the step left anything to be done on the table.
pub(super) fn tell(game: &dyn Match, step: usize, terminal: &mut Terminal) -> Result<bool, Stop> {
    let dictations = if game.header().is_dictated() { game.dictate(step) } else { Vec::new() };
    for dictation in &dictations {
        if terminal.json {
            let pieces = game.position().pieces();
            let elements: Vec<&str> = dictation.pieces.iter().map(|id| pieces[id.index()].key.as_str()).collect();
            terminal.object(&json!({ "dictation": { "elements": elements, "text": dictation.words } }))?;
        } else {
            terminal.styled(AnsiColor::Cyan.on_default().bold(), &format!("  → {}", dictation.words))?;
        }
    }
    Ok(!dictations.is_empty())
}
