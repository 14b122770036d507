//! The studio never loses work, and refuses a bad file at once.

use std::fs;

use gunbai::app::studio::blank;
use gunbai::app::{Notice, Opening};
use gunbai::store;
use gunbai_rules::stored::Scenario;

use super::{FORD, Rig, at, bare, ford};
use crate::app::rig::WINDOW;

fn warning(rig: &Rig) -> String {
    rig.get::<Notice>().warning.clone().unwrap_or_default()
}

fn reopened(rig: Rig) -> Rig {
    Rig::new(rig.folder, WINDOW, |_| Opening::Studio(None))
}

fn move_the_daimyo(rig: &mut Rig, to: gunbai_rules::table::Point) -> Scenario {
    rig.button("Armies");
    rig.drag(at(12.0, 12.3), to);
    rig.draft()
}

#[test]
fn work_that_was_never_saved_is_there_after_quitting_and_is_asked_about() {
    let mut rig = ford();
    let work = move_the_daimyo(&mut rig, at(18.0, 12.3));
    let mut rig = reopened(rig);
    assert_eq!(
        (rig.draft(), fs::read_to_string(rig.folder.path().join("ford.ron")).unwrap()),
        (work.clone(), FORD.into())
    );

    let ask = |rig: &mut Rig, answer| ["File", "New", answer].into_iter().for_each(|it| rig.button(it));
    ask(&mut rig, "Cancel");
    assert_eq!(rig.draft(), work);
    ask(&mut rig, "Save it");
    assert_eq!((rig.draft(), store::load_draft(&rig.folder.path().join("ford.ron"))), (blank(), Ok(work)));
}

#[test]
fn a_typed_file_keeps_its_comments_and_can_be_saved_with_its_problems() {
    let mut rig = ford();
    let work = move_the_daimyo(&mut rig, at(10.5, 10.4));
    assert!(!rig.studio().draft.faults().is_empty());
    rig.button("Save");
    let path = rig.folder.path().join("ford.ron");
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("// Where the monks hid.") && text.contains("// in person"), "{text}");
    assert_eq!(store::load_draft(&path), Ok(work));
}

#[test]
fn a_file_changed_in_an_editor_comes_in_and_undo_brings_back_what_it_replaced() {
    let mut rig = ford();
    let work = move_the_daimyo(&mut rig, at(18.0, 12.3));
    let path = rig.folder.path().join("ford.ron");
    fs::write(&path, FORD.replace("title:", "titel:")).unwrap();
    rig.settle();
    assert!(warning(&rig).contains("did you mean `title`") && rig.draft() == work);

    fs::write(&path, FORD.replace("The ford", "The other ford")).unwrap();
    rig.settle();
    assert_eq!((rig.draft().title.as_str(), warning(&rig).as_str()), ("The other ford", ""));
    rig.button("Undo");
    assert_eq!(rig.draft(), work);
}

#[test]
fn a_damaged_draft_is_set_aside_and_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("studio.json"), "{\"draft\": {\"title\": \"Half a").unwrap();
    let rig = Rig::new(folder, WINDOW, |_| Opening::Studio(None));
    assert!(warning(&rig).contains("studio.1.json"), "{}", warning(&rig));
    assert!(fs::read_to_string(rig.folder.path().join("studio.1.json")).unwrap().ends_with("Half a"));
}

#[test]
fn a_dropped_roster_becomes_the_army_and_a_bad_one_names_its_row() {
    let mut rig = bare();
    let path = rig.folder.path().join("army.csv");
    fs::write(&path, "Troop;Count\ndaimyo;1\nguner;3\n").unwrap();
    rig.drop_file(&path);
    assert!(warning(&rig).contains("row 3") && rig.draft() == blank(), "{}", warning(&rig));
    fs::write(&path, "Troop;Count\ndaimyo;1\ngunner;3\n").unwrap();
    rig.drop_file(&path);
    let troops: Vec<String> = rig.draft().armies.attacker.elements.into_iter().map(|it| it.troop).collect();
    assert_eq!(troops, ["daimyo", "gunner", "gunner", "gunner"]);
}

/// All grey. Its pixels are left out if it is too large to hold.
fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().expect("it is in memory");
    match width < 5000 {
        true => writer.write_image_data(&vec![128; (width * height) as usize]).expect("it is in memory"),
        false => writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).expect("it is in memory"),
    }
    drop(writer);
    bytes
}

#[test]
fn a_picture_that_is_huge_or_unreadable_is_refused_with_its_cure() {
    let mut rig = bare();
    let whole = picture(40, 30);
    for (bytes, words) in [
        (picture(9000, 8000), "9000 by 8000 pixels"),
        (whole[..whole.len() - 30].to_vec(), "damaged"),
        (b"GIF89a".to_vec(), "not a PNG or JPEG"),
        (Vec::new(), "not a PNG or JPEG"),
    ] {
        let path = rig.folder.path().join("map.png");
        fs::write(&path, bytes).unwrap();
        rig.drop_file(&path);
        assert!(warning(&rig).contains(words) && warning(&rig).contains("map.png"), "{}", warning(&rig));
        assert!(rig.studio().tracing.is_none());
    }
}

#[test]
fn a_tracing_is_shrunk_pinned_and_remembered_but_is_no_part_of_the_scenario() {
    let mut rig = ford();
    let (before, path) = (rig.draft(), rig.folder.path().join("関ヶ原 Ōtani.PNG"));
    fs::write(&path, picture(4096, 100)).unwrap();
    rig.drop_file(&path);
    rig.button("Turn a quarter");
    rig.button("Done");
    let rig = reopened(rig);
    let tracing = rig.studio().tracing.as_ref().expect("it is remembered");
    assert_eq!((tracing.picture.width, tracing.picture.height, tracing.pinning.pins[0]), (2048, 50, [0.0, 1.0]));
    assert!(rig.draft() == before && !rig.studio().is_unsaved());
}

#[test]
fn typing_that_cannot_be_read_is_not_saved_over() {
    let mut rig = ford();
    let work = move_the_daimyo(&mut rig, at(18.0, 12.3));
    let (path, mistyped) = (rig.folder.path().join("ford.ron"), FORD.replace("title:", "titel:"));
    fs::write(&path, &mistyped).unwrap();
    rig.button("Save");
    assert!(warning(&rig).contains("ford.1.ron"), "{}", warning(&rig));
    assert_eq!(
        (fs::read_to_string(&path).unwrap(), store::load_draft(&path.with_extension("1.ron"))),
        (mistyped, Ok(work))
    );
}

#[test]
fn a_file_changed_while_the_studio_was_shut_is_one_undo_behind_the_draft() {
    let mut rig = ford();
    let work = move_the_daimyo(&mut rig, at(18.0, 12.3));
    fs::write(rig.folder.path().join("ford.ron"), FORD.replace("The ford", "The other ford")).unwrap();
    let mut rig = reopened(rig);
    assert!(rig.draft() == work && warning(&rig).contains("has changed"), "{}", warning(&rig));
    rig.button("Undo");
    assert_eq!(rig.draft().title, "The other ford");
}

#[test]
fn a_draft_cannot_grow_past_what_a_file_can_hold() {
    let mut rig = ford();
    rig.button("Armies");
    // Four elements, doubled seven times, would be 512.
    (0..7).for_each(|_| ["Select all", "Copy"].into_iter().for_each(|it| rig.button(it)));
    rig.button("Save");
    let saved = store::load_draft(&rig.folder.path().join("ford.ron")).expect("it opens");
    assert_eq!(saved.armies.attacker.elements.len(), 256);
}
