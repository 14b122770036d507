//! What lets a player trust the table: sides that anyone can tell apart, and dice that can be checked.

use gunbai::app::table::kits;
use gunbai::store;
use gunbai_models::{crest, least_contrast, livery};
use gunbai_rules::Side;
use gunbai_rules::stored::Clan;
use gunbai_rules::view::Cue;

use super::battles::fought;
use super::rig::{Rig, lucky_game, puzzle};

/// Which of a crest's pixels are nearer to the mon's colour than to the field's.
fn shape(clan: Clan) -> Vec<bool> {
    let away = |pixel: &[u8], colour: [u8; 3]| (0..3).map(|it| u32::from(pixel[it].abs_diff(colour[it]))).sum::<u32>();
    let (picture, livery) = (crest(clan, 48), livery(clan));
    picture.rgba.chunks(4).map(|it| it[3] > 127 && away(it, livery.mon) < away(it, livery.field)).collect()
}

#[test]
fn the_sides_of_every_bundled_scenario_differ_by_crest_and_lightness() {
    for (name, scenario) in store::bundled() {
        let kits = kits(&scenario.unwrap());
        assert!(least_contrast(kits.attacker, kits.defender) >= 15.0, "{name}");
        let (attacker, defender) = (kits.attacker.clan, kits.defender.clan);
        let unlike = shape(attacker).into_iter().zip(shape(defender)).filter(|(a, b)| a != b).count();
        assert!(unlike > 48 * 48 / 10, "{name}: only {unlike} pixels differ");
    }
}

#[test]
fn the_dice_panel_sets_a_sides_throws_against_fair_dice() {
    let game = lucky_game(&puzzle("(troop: \"daimyo\", at: (12, 15))", "(troop: \"daimyo\", at: (12, 3))", ""));
    let pips = game.position().summary().pips.unwrap();
    let mut rig = Rig::playing(game);
    rig.press("Dice");
    assert!(rig.shows(&format!("1 thrown, averaging {pips}.00.")) && rig.shows("Fair dice average 1.00 to 6.00"));
    assert!(rig.shows("No dice yet."));
}

#[test]
fn after_a_whole_battle_the_dice_panel_has_every_die_of_each_side() {
    let mut rig = Rig::playing(fought("tests/fixtures/palisades.ron"));
    rig.press("Dice");
    let cues = (0..rig.game().steps()).filter_map(|step| rig.game().tell(step)).flat_map(|it| it.cues);
    let dice: Vec<_> = cues.flat_map(|it| if let Cue::Roll { dice, .. } = it { dice } else { Vec::new() }).collect();
    for side in Side::BOTH {
        let own: Vec<f64> = dice.iter().filter(|it| it.0 == side).map(|it| it.1.into()).collect();
        let (count, margin) = (own.len(), 1.96 * (35.0 / 12.0 / own.len() as f64).sqrt());
        assert!(count > 2, "{side}");
        assert!(rig.shows(&format!("{count} thrown, averaging {:.2}.", own.iter().sum::<f64>() / count as f64)));
        assert!(rig.shows(&format!("Fair dice average {:.2} to {:.2}", 3.5 - margin, 3.5 + margin)));
    }
}

#[test]
fn a_name_with_markup_in_it_is_shown_as_it_was_typed() {
    let general = r#"(troop: "daimyo", name: "O'Neill <b>&amp; \"=1+1\"", at: (12, 3))"#;
    let mut rig = Rig::playing(lucky_game(&puzzle("(troop: \"daimyo\", at: (12, 15))", general, "")));
    let base = rig.base("d1");
    rig.drag(base.centre(), base.centre() + base.ahead);
    assert!(rig.shows(r#"O'Neill <b>&amp; "=1+1""#));
}
