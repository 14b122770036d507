//! Mirroring a real table, and reading orders out.

use gunbai_rules::stored::Remarks;
use gunbai_rules::{Author, Side, registry};

use crate::story::Story;

fn table() -> Story {
    Story::with("a1 daimyo 7,5; t tent 12,1; m1 messenger", "d1 teppo 7,6.5", "base: (width: \"4in\"), units: Inches")
}

fn mirror() -> Story {
    let mut story = table();
    story.game.set_umpired(true);
    story
}

#[test]
fn anything_goes_anywhere_and_a_breach_is_only_noted() {
    let mut story = mirror();
    assert_eq!(story.orders("place d1 at 3,3 facing 90").place("d1"), [3.0, 3.0, 90.0]);
    assert!(story.orders("place d1 at 7,5").told().contains("Note: Mori teppo (d1) cannot go there"));
    assert!(story.orders("move a1 forward 4").told().ends_with("Note: Oda daimyo (a1) can move 9\", not 16\"."));
    assert_eq!(story.orders("shoot d1 a1; roll 1").hits("a1"), 2);
    assert_eq!(story.orders("send m1 a1; recall m1").post("m1"), "t");
    story.refuses("send a1 t", "not a messenger").refuses("hits t 2", "not a unit").refuses("result", "cannot be read");
}

#[test]
fn what_is_removed_can_be_restored_with_its_messenger() {
    let mut story = mirror();
    story.orders("place ax at 3,3; send m1 ax; hits ax 8");
    assert!(story.is_lost("ax") && story.is_lost("m1"));
    story.orders("restore ax,m1");
    assert_eq!((story.place("ax"), story.hits("ax"), story.post("m1")), ([3.0, 3.0, 0.0], 7, "ax"));
    assert!(story.orders("remove d1").refuses("remove d1", "not on the table").is_lost("d1"));
    assert_eq!(story.game.position().breaches(), Vec::<String>::new());
}

#[test]
fn the_umpire_moves_the_clock_speaks_and_declares_the_result_and_all_of_it_saves() {
    let mut story = mirror();
    assert_eq!(story.orders("activate a1; next").game.position().summary().side, Side::Defender);
    assert_eq!(story.orders("say \"Kansuke falls\"").told(), "“Kansuke falls”");
    assert_eq!(story.orders("remove a1").outcome().unwrap().winner, Some(Side::Defender));
    assert_eq!(story.orders("play-on; next").outcome(), None);
    assert_eq!(story.orders("result draw").outcome().unwrap().winner, None);
    let opened = registry::open(&story.game.save()).unwrap().game;
    assert_eq!((opened.position().pieces(), opened.save()), (story.game.position().pieces(), story.game.save()));
}

#[test]
fn a_bots_orders_and_the_dice_are_read_out_in_real_units() {
    let mut story = table();
    let mut read = |order: &str| {
        story.game.submit(order, Author::Bot(Remarks::default())).unwrap();
        story.game.dictate(story.game.steps() - 1).into_iter().map(|it| it.words).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(read("send m1 a1"), "Oda messenger (m1): put him with Oda daimyo (a1).");
    assert_eq!([read("activate a1"), read("roll 6")], ["", ""]);
    assert_eq!(read("charge a1 d1"), "Oda daimyo (a1): charge 6 in, into contact with Mori teppo (d1).");
    assert_eq!(read("roll 1"), "Mori teppo (d1): mark it with 3 hits. Oda daimyo (a1): fall back 2 in.");
    let place = "middle of its front 28 in from the west edge and 20 in from the south edge, facing north";
    assert_eq!(read("move a1 back 1"), format!("Oda daimyo (a1): move 4 in, to end with the {place}."));
}

#[test]
fn after_play_on_night_falls_fifteen_turns_each_later() {
    let mut story = mirror();
    assert_eq!(story.orders("remove a1; play-on").orders(&["end"; 30].join(";")).outcome(), None);
    assert_eq!(story.orders("end").outcome().map(|it| it.winner), Some(None));
}
