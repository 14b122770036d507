//! Saves made by earlier versions. Never edit or regenerate one: add a folder for each new format.

use std::fs;
use std::path::Path;

use gunbai_rules::stored::FORMAT;

use super::desk::Desk;

#[test]
fn every_frozen_save_opens_and_the_unfinished_play_on() {
    let desk = Desk::new();
    for format in 1..=FORMAT {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saves/{format}"));
        let mut finished = Vec::new();
        let is_battle = |file: &fs::DirEntry| !file.file_name().to_string_lossy().contains("ledger");
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap).filter(is_battle) {
            desk.write("game", fs::read(file.path()).unwrap());
            let replay = desk.run("replay game --json").exits(0);
            assert_eq!(replay.err, "");
            finished.push(replay.state()["winner"].is_string());
            assert_eq!(finished.last(), Some(&file.file_name().to_string_lossy().contains("finished")));
            // Naming its own seed has that throw the dice of a game that was played with real ones.
            let header: serde_json::Value = serde_json::from_str(desk.read("game").lines().next().unwrap()).unwrap();
            let seats = "--attacker charge --defender charge";
            let end = desk.run(&format!("referee game {seats} --seed {} --json", header["seed"])).exits(0).state();
            assert!(end["winner"].is_string(), "{:?}", file.path());
        }
        assert!(finished.contains(&true) && finished.contains(&false), "format {format} needs one of each");
    }
}

#[test]
fn a_frozen_campaign_opens_and_plays_on_from_the_middle_of_a_landing() {
    let desk = Desk::new();
    desk.write("over", include_str!("../saves/campaign-1/finished.gunbai"));
    assert!(desk.run("campaign status over --json").exits(0).json()["winner"].is_string());
    assert_eq!(desk.run("replay over").exits(0).err, "");

    desk.write("war", include_str!("../saves/campaign-1/mid-landing.gunbai"));
    let battle = || desk.run("campaign status war --json").exits(0).json()["battle"]["number"].clone();
    let awaited = battle();
    assert!(awaited.is_number());
    desk.run("campaign result war --fight").exits(0).prints(&["on the table"]);
    assert_ne!(battle(), awaited);
}

#[test]
fn a_newer_save_of_each_kind_is_refused_with_both_formats() {
    let desk = Desk::new();
    for (save, command) in [
        (include_str!("../saves/1/even-10-finished.gunbai"), "replay"),
        (include_str!("../saves/campaign-1/finished.gunbai"), "campaign status"),
        (include_str!("../saves/1/honour-ledger.gunbai"), "honour standings"),
    ] {
        desk.write("newer", save.replacen("\"format\":1", "\"format\":99", 1));
        desk.run(&format!("{command} newer")).exits(1).complains(&["format 99", &format!("format {FORMAT}")]);
    }
}
