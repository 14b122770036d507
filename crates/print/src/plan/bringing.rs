//! The terrain and the figures to bring.

use std::collections::BTreeMap;

use gunbai_rules::stored::Terrain;
use gunbai_rules::words::capital;
use gunbai_rules::{BySide, Side};

use super::Pack;
use super::roster::troops;
use super::siting::features;
use crate::book::{Block, Table};
use crate::sheets::Shortfall;
use crate::words::{taped, taped_pair};

impl Pack<'_> {
    pub(super) fn bringing(&self, shortfall: Option<&[Shortfall]>) -> Vec<Block> {
        let mut blocks = vec![Block::Heading("What to bring".into()), Block::Table(self.figures())];
        match shortfall {
            None => {}
            Some([]) => blocks.push(Block::lead("Your box", "has all of these.")),
            Some(lacking) => {
                let lacking: Vec<String> = lacking.iter().map(Shortfall::to_string).collect();
                blocks.push(Block::lead("Your box is short of", format!("{}.", lacking.join(", "))));
            }
        }
        let scenery = self.scenery();
        blocks.extend((!scenery.rows.is_empty()).then_some(Block::Table(scenery)));
        blocks
    }

    fn figures(&self) -> Table {
        let (setting, width) = (self.setting, self.setting.ruler.base);
        let mut kinds: BTreeMap<String, (String, BySide<usize>)> = BTreeMap::new();
        for piece in &setting.pieces {
            let base = match piece.figure.is_round() {
                true => format!("{:.0} mm round", piece.figure.width() * width),
                false => format!("{width:.0} × {:.0} mm", piece.depth * width),
            };
            kinds.entry(troops(piece)).or_insert((base, BySide::default())).1[piece.side] += 1;
        }
        let [attacker, defender] = Side::BOTH.map(|side| format!("^{}", setting.army(side)));
        let mut table = Table::new(["Figures", "Base", &attacker, &defender, "^In all"]);
        let counts = |it: BySide<usize>| {
            [it.attacker, it.defender, it.attacker + it.defender]
                .map(|it| if it == 0 { "–".into() } else { it.to_string() })
        };
        for (troops, (base, count)) in kinds {
            table.row([troops, base].into_iter().chain(counts(count)));
        }
        let all = BySide::new(|side| setting.elements(side).count());
        table.row(["All bases".to_owned(), String::new()].into_iter().chain(counts(all)));
        table
    }

    fn scenery(&self) -> Table {
        let (setting, scenario, ruler) = (self.setting, &self.setting.scenario, self.setting.ruler);
        let mut kinds: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for feature in features(scenario) {
            let size = feature.extent(scenario).size();
            let size = match (feature.terrain, feature.length(scenario)) {
                (Terrain::River { width, .. }, Some(length)) => taped_pair(ruler, length, "×", *width),
                (_, Some(length)) => format!("{} long", taped(ruler, length)),
                (_, None) => taped_pair(ruler, size.x, "×", size.y),
            };
            kinds
                .entry(feature.kind())
                .or_default()
                .push(format!("{size} ({})", feature.letter).replace(' ', "\u{a0}"));
        }
        let mut table = Table::new(["Terrain", "^Pieces", "Sizes"]);
        kinds
            .into_iter()
            .for_each(|(kind, sizes)| table.row([capital(kind), sizes.len().to_string(), sizes.join(",  ")]));
        let palisades = |side: Side| {
            scenario.armies[side].palisades.len() + setting.primers[side].deployment.map_or(0, |it| it.palisades)
        };
        let palisades = palisades(Side::Attacker) + palisades(Side::Defender);
        if palisades > 0 {
            table.row(["Palisade".into(), palisades.to_string(), format!("each {} long", ruler.say(1.0))]);
        }
        table
    }
}
