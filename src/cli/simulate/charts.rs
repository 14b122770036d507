//! A histogram and heat maps, drawn in letters.

use gunbai_bots::fairness::Heat;
use gunbai_rules::table::Size;
use gunbai_rules::{BySide, Side};

const MOST_BARS: usize = 12;
const LONGEST_BAR: u64 = 40;
/// Two maps side by side fit in 80 columns.
const MOST_COLUMNS: f64 = 36.0;
const MOST_ROWS: f64 = 18.0;
const SHADES: [char; 5] = ['·', '░', '▒', '▓', '█'];

/// Rows of bounds, battles and a bar, from the number of battles that ended in each bound.
pub(super) fn histogram(lengths: &[u64]) -> Vec<[String; 3]> {
    let shortest = lengths.iter().position(|&games| games > 0).unwrap_or(0);
    let span = lengths.len() - shortest;
    // Even, or bars would hold more of one side's bounds than of the other's.
    let width = if span <= MOST_BARS { 1 } else { span.div_ceil(MOST_BARS).next_multiple_of(2) };
    let bars = || lengths[shortest..].chunks(width).map(|bar| (bar.len(), bar.iter().sum::<u64>()));
    let tallest = bars().map(|(_, games)| games).max().unwrap_or(0).max(1);
    let row = |(first, (bounds, games)): (usize, (usize, u64))| {
        let label = if bounds == 1 { first.to_string() } else { format!("{first} to {}", first + bounds - 1) };
        [label, games.to_string(), "█".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize)]
    };
    (shortest..).step_by(width).zip(bars()).map(row).collect()
}

/// The lines of each side's map, in frames and on one scale. None if no element died.
pub(super) fn heat_maps(heat: &Heat, table: Size) -> Option<Vec<[String; 2]>> {
    // A letter is about twice as tall as it is wide, and holds whole squares so that none is counted unevenly.
    let least = (table.width / MOST_COLUMNS).max(table.depth / MOST_ROWS / 2.0);
    let across = (least / Heat::CELL).ceil() * Heat::CELL;
    let (columns, rows) = ((table.width / across).ceil() as usize, (table.depth / across / 2.0).ceil() as usize);
    let mut grid = vec![vec![BySide::<u64>::default(); columns]; rows];
    for (at, deaths) in heat.cells() {
        let (column, row) = ((at.x / across) as usize, (at.y / across / 2.0) as usize);
        let letter = &mut grid[row.min(rows - 1)][column.min(columns - 1)];
        Side::BOTH.into_iter().for_each(|side| letter[side] += deaths[side]);
    }
    let most = grid.iter().flatten().map(|it| it.attacker.max(it.defender)).max().filter(|&most| most > 0)?;
    let shade = |deaths: u64| match deaths {
        0 => ' ',
        _ => SHADES[(deaths * (SHADES.len() as u64 - 1) + most / 2) as usize / most as usize],
    };
    let frame = |left, right| Side::BOTH.map(|_| format!("{left}{}{right}", "─".repeat(columns)));
    let lines = grid
        .iter()
        .rev()
        .map(|row| Side::BOTH.map(|side| format!("│{}│", row.iter().map(|it| shade(it[side])).collect::<String>())));
    Some([frame('┌', '┐')].into_iter().chain(lines).chain([frame('└', '┘')]).collect())
}
