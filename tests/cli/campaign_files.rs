//! Campaigns and maps as files: what every other command makes of them, and what may replace what.

use gunbai_rules::stored::Map;

use super::desk::Desk;

#[test]
fn each_command_takes_a_campaign_or_names_the_one_that_does() {
    let desk = Desk::at_war(2);
    desk.run("check war").exits(0).prints(&["ok, a campaign", "Oda is to"]);
    desk.run("replay war").exits(0).prints(&["Oda is dealt 17 provinces"]);
    assert_eq!(desk.run("replay war --json").exits(0).events("dealt").len(), 4);
    for line in ["fight war", "referee war", "simulate war --games 1"] {
        desk.run(line).exits(1).complains(&["this is a campaign", "gunbai campaign referee"]);
    }
    desk.run("campaign status ford.ron").exits(1).complains(&["a scenario, not a campaign"]);
    desk.run("campaign referee peace").exits(1).complains(&["no such file", "gunbai campaign new"]);
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn with_no_display_a_campaign_goes_on_in_the_terminal() {
    let desk = Desk::at_war(2);
    desk.orders("continue", "steward round").exits(0).complains(&["campaign goes on in the terminal"]);
    assert_eq!(desk.run("war --json").exits(0).state()["round"], 1);
    desk.run("war --attacker charge").exits(2);
}

#[test]
fn nothing_replaces_a_campaign_and_a_campaign_replaces_nothing() {
    let (desk, _) = Desk::before_battle();
    desk.run("fight melee.ron --attacker charge --defender charge --save battle").exits(0);
    desk.write("map.ron", Map::JAPAN);
    let files = || ["war", "battle", "map.ron"].map(|name| desk.read(name));
    let before = files();
    desk.run("fight melee.ron --attacker charge --defender charge --save war").exits(1).complains(&["over a campaign"]);
    for name in ["war", "battle", "map.ron"] {
        desk.run(&format!("campaign new {name}")).exits(1).complains(&["already a file"]);
        desk.run(&format!("campaign run --rounds 1 --save {name}")).exits(1).complains(&["cannot save over"]);
        desk.run(&format!("campaign status war --scenario {name}")).exits(1).complains(&["not a scenario"]);
    }
    assert!(before == files());
}

#[test]
fn a_torn_last_line_is_left_out_and_other_damage_is_refused() {
    let desk = Desk::at_war(2);
    desk.orders("campaign referee war", "steward round").exits(0);
    let whole = desk.read("war");
    desk.write("war", &whole[..whole.len() - 9]);
    desk.run("campaign status war").exits(0).complains(&["cut short"]);
    desk.write("war", whole.replacen("\"actor\"", "\"acter\"", 1));
    desk.run("campaign status war").exits(1).complains(&["line 2", "damaged"]);
}

#[test]
fn a_campaign_is_fought_on_a_map_of_ones_own() {
    let desk = Desk::new();
    desk.write("map.ron", Map::JAPAN.replace("title: \"Japan\"", "title: \"Yamato\\u{202e}\""));
    desk.run("check map.ron").exits(0).prints(&["ok, a map", "68 provinces"]);
    let told = desk.run("campaign new war --map map.ron").exits(0).prints(&["The war for Yamato"]);
    assert!(!told.out.contains('\u{202e}'));
    desk.run("fight map.ron").exits(1).complains(&["a campaign's map", "--map"]);
}

#[test]
fn a_bad_border_is_refused_by_name() {
    let desk = Desk::new();
    let shima = r#"land: ["ise"], sea: ["mikawa"]"#;
    for (borders, complaint) in [
        (r#"land: ["ise", "kai"], sea: ["mikawa"]"#, "from `shima` to `kai` is one-way"),
        (r#"land: ["ise", "atlantis"], sea: ["mikawa"]"#, "`shima` borders an unknown province, `atlantis`"),
    ] {
        desk.write("map.ron", Map::JAPAN.replace(shima, borders));
        for line in ["check map.ron", "campaign new war --map map.ron", "campaign run --map map.ron"] {
            desk.run(line).exits(1).complains(&["map.ron", complaint]);
        }
    }
}
