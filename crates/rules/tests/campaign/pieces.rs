//! Pieces and their limits (1).

use gunbai_rules::campaign::{Fort, Tables, Unit};

use crate::sketch::force;
use crate::story::Story;

#[test]
fn rule_1_the_pieces_their_dice_and_their_prices() {
    let tables = Tables::standard();
    let rows = Unit::ALL.map(|it| (tables.units[it].stock, tables.units[it].hits, tables.units[it].ranged));
    assert_eq!(rows, [(3, 6, false), (9, 6, true), (9, 5, false), (9, 4, true), (36, 4, false), (30, 5, false)]);
    for (units, koku) in [("archer", 1), ("2archer", 2), ("2swordsman", 1), ("swordsman,gunner", 1), ("3gunner", 2)] {
        assert_eq!(tables.levy_cost(force(units)), koku, "{units}");
    }
    assert_eq!(["3spearman", "4spearman", "gunner,spearman"].map(|it| tables.levy_cost(force(it))), [1, 2, 2]);
}

#[test]
fn rule_1_1_there_are_68_provinces_10_castles_and_5_fortress_bases() {
    let game = Story::new("").game;
    assert_eq!((game.provinces().count(), game.forts_left(Fort::Castle), game.forts_left(Fort::Fortress)), (68, 10, 5));
}

#[test]
fn rule_1_1_castles_and_bases_are_a_hard_limit() {
    let built =
        "fortress ise; fortress iga; fortress kai; fortress izu; fortress kii; castle omi; castle aki; castle suo";
    let sketch = format!("{built}; castle owari; owari oda - spearman; mino oda - spearman; koku 2");
    let story = Story::new(&sketch).then("plan build 2; lots 0 1 2");
    story.refuses("build owari", "nothing can be built");
    story.allows("build mino");
    let story = Story::new(&format!("{sketch}; castle oki")).then("plan build 2; lots 0 1 2");
    assert_eq!(story.waits(), "oda march");
}

#[test]
fn rule_1_1_units_are_a_hard_limit_and_the_dead_return_to_stock() {
    let sketch = "owari oda - 5archer; ise oda - 4archer; iga oda - spearman; mino takeda - spearman";
    let levying = Story::new(&format!("{sketch}; koku 1")).then("plan levy 1; lots 0 1 2");
    levying.refuses("levy archer iga", "all your archers are on the map");
    let story =
        Story::new(sketch).then("end; attack mino from owari; end; fight owari; dice; press; roll 12*5; roll 1");
    assert_eq!(story.game.stock(story.clan("oda"))[Unit::Archer], 1);
}

#[test]
fn rule_1_2_an_army_is_a_daimyo_with_at_most_4_samurai_and_10_ashigaru() {
    let story = Story::new("owari oda daimyo,3archer,9spearman 2swordsman,2gunner");
    story.allows("regroup owari daimyo,3archer,swordsman,gunner,9spearman");
    story.refuses("regroup owari daimyo,3archer,2swordsman,9spearman", "4 samurai and 10 ashigaru");
    story.refuses("regroup owari daimyo,3archer,2gunner,9spearman", "4 samurai and 10 ashigaru");
    story.refuses("regroup owari 3archer,9spearman", "needs its daimyo");
}

#[test]
fn rule_1_2_a_provincial_force_is_at_most_5_units() {
    let story = Story::new("owari oda daimyo,6spearman -; mino oda - 4spearman; ise oda - 3gunner");
    story.allows("regroup owari daimyo,spearman");
    story.refuses("regroup owari daimyo", "holds 5 at most");
    story.then("end; end; move ise mino gunner").refuses("move ise mino gunner", "holds 5 at most");
}

#[test]
fn rule_1_2_a_side_brings_one_general_at_most() {
    let story = Story::new("owari oda daimyo,gunner spearman; mino oda daimyo spearman");
    story.refuses("march owari mino", "has an army already");
}

#[test]
fn rule_1_2_a_side_brings_20_elements_at_most_or_38_with_ronin() {
    let story = Story::new("owari oda daimyo,4archer,10spearman 5spearman; koku 10").then("plan ronin 10; lots 0 1 2");
    let story = story.then("hire 14 owari army; hire 4 owari");
    story.refuses("hire 1 owari army", "can have 14 ronin");
    story.refuses("hire 1 owari", "can have 4 ronin");
    assert_eq!(story.game[story.province("owari")].field.unwrap().host.len(), 38);
}

#[test]
fn rule_1_2_ronin_that_a_move_leaves_too_many_go_home() {
    let story = Story::new("owari oda - 3spearman,2ronin").then("end; end");
    story.refuses("move owari mino ronin", "ronin do not move alone");
    assert_eq!(story.then("move owari mino spearman").at("owari"), "oda - 2spearman,ronin");
}

#[test]
fn rule_1_3_no_move_may_leave_a_province_empty() {
    let story = Story::new("owari oda daimyo,gunner,spearman -; mino oda - 2spearman; ise oda - spearman");
    story.refuses("march owari mino with daimyo,gunner,spearman", "would leave Owari empty");
    assert_eq!(story.then("march owari mino").at("owari"), "oda - spearman");
    story.then("end; end").refuses("move mino ise 2spearman", "would leave Mino empty");
}

#[test]
fn rule_1_3_a_sea_line_makes_neighbours_and_an_empty_province_is_friendly_to_nobody() {
    let story = Story::new("shima oda daimyo spearman marks 3; mikawa oda - spearman; iga oda - spearman");
    story.allows("march shima mikawa");
    story.refuses("march shima iga", "too far");
    assert_eq!(story.game[story.province("ise")].owner(), None);
}
