//! Orders read out to whoever moves the miniatures.

use super::{FIELD, NONE, Table};

#[test]
fn a_bots_moves_are_read_out_in_the_owners_units() {
    let mut table = Table::strict(FIELD);
    table.orders("roll 6");
    // A front of 80 mm, wheeled through 30°, has a chord of 2 × 80 × sin 15°.
    assert_eq!(
        table.bot("move a6,a7 wheel left 30 forward 0.25"),
        ["These two (a6, a7): wheel left 30°, advance 10 mm. The wheel takes the right front corner 41 mm."]
    );
    assert!(table.bot("move a5 forward 2")[0].contains("(a5): advance 80 mm, to end square on the front of"));
    let odd = "left front corner 44 cm from the east edge and 100 mm from the south edge, facing north.";
    assert!(table.bot("move a1 to 13.5,2.5 facing 0")[0].ends_with(odd));
    table.orders("move a2 forward 1");
    assert_eq!(table.dictated(), NONE);

    let mut table = Table::strict(&format!(r#"{FIELD}; base: (width: "2in"); table: (width: "48in", depth: "32in")"#));
    table.orders("roll 6");
    assert_eq!(table.bot("move a2,a3,a4 forward 1.25"), ["These three (a2, a3, a4): advance 2 1/2 in."]);
}

#[test]
fn an_advance_is_read_out_only_as_far_as_the_enemy() {
    let mut table = Table::strict("a1 Bd(O) 5,5 0; a2 Bd(O) 6,5 0; d1 Bd(O) 5,6 180; d2 Bd(O) 20,9 180");
    table.orders("roll 6");
    assert!(
        table.bot("move a1,a2 forward 1.5")[0].starts_with("These two (a1, a2): advance 40 mm, to end with a1 square")
    );
}

#[test]
fn a_deployment_and_what_the_dice_do_are_read_out() {
    let mut table = Table::strict("a1 Bd(O) 12,2 0; d1 ronin; d2 ronin; d3 ronin");
    let said = table.bot("place d1 at 8,13 d2 at 9,13 d3 at 16,14");
    assert!(said.len() == 2 && said[0].find("(d2)") < said[0].find("(d1)"), "{said:?}");
    assert!(said[0].ends_with("corner 38 cm from the west edge and 120 mm from the north edge, facing south."));

    let mut table = Table::strict(&format!("{FIELD}; d8 Bd(O) 16,7.5 180"));
    table.orders("roll 1; charge a5 d4; end; roll 1 2");
    assert!(table.dictated()[0].ends_with("(a5): recoil 30 mm."), "{:?}", table.dictated());
    let mut table = Table::strict(FIELD);
    table.orders("roll 1; charge a5 d4; end; roll 4 3");
    let said = table.dictated();
    assert!(
        said[0].ends_with("take it off the table, destroyed.") && said[1].ends_with("(a5): pursue 30 mm."),
        "{said:?}"
    );
}
