//! A Test of Honour ledger as a file, and the pages that are made from it.

use serde_json::json;

use super::desk::{Desk, Run};
use super::honour::{club, refused};

#[test]
fn names_stay_text_in_the_pages() {
    let (desk, hostile) = (Desk::new(), ["<script>alert(1)</script>", "\"><img src=x onerror='a'> & 武田"]);
    let run = |words: &[&str]| {
        let mut command = desk.command("honour");
        command.args(words);
        Run::of(command, Vec::new()).exits(0)
    };
    run(&["new", "club", "--title", "</title><script>t</script>"]);
    hostile.iter().for_each(|name| _ = run(&["join", "club", name, "--dice", "XX,XX", "--choose", "spies"]));
    run(&["force", "club", hostile[0], "--name", "hero=</td><script>h</script>"]);
    run(&["result", "club", hostile[0], hostile[1], "--card", &format!("{}=tough", hostile[0])]);
    run(&["brief", "club", hostile[0], hostile[1], "-o", "brief.html"]);
    run(&["standings", "club", "-o", "page.html"]);
    run(&["standings", "club", "-o", "page.pdf"]);
    for page in ["brief.html", "page.html"].map(|it| desk.read(it)) {
        assert!(["<script", "<img src=x", "http://", "https://"].iter().all(|it| !page.contains(it)));
        let shown = ["&lt;script&gt;alert(1)", "onerror=&#39;a&#39;&gt; &amp; 武田", "&lt;/td&gt;", "&lt;/title&gt;"];
        assert!(shown.iter().all(|it| page.contains(it)));
    }
}

#[test]
fn other_commands_say_what_a_ledger_is_and_never_save_over_it() {
    let desk = club();
    for line in ["fight club", "referee club", "replay club", "report club -o a.html", "campaign status club"] {
        refused(&desk, line, &["the ledger of a Test of Honour campaign", "gunbai honour standings"]);
    }
    refused(&desk, "honour new club", &["already a file"]);
    refused(&desk, "honour scenario club Ann Bob -o club", &["cannot save over"]);
    let before = desk.read("club");
    desk.run("fight melee.ron --save club").complains(&["cannot save over a Test of Honour campaign"]);
    assert_eq!(desk.read("club"), before);
    desk.run("honour standings ford.ron").exits(1).complains(&["not a Test of Honour campaign"]);
    desk.run("honour standings nothing").exits(1).complains(&["no such file"]);
}

#[test]
fn a_torn_ledger_opens_with_a_warning_and_a_damaged_one_names_its_line() {
    let desk = club();
    let text = desk.read("club");
    desk.write("club", &text[..text.len() - 10]);
    desk.run("honour standings club")
        .exits(0)
        .complains(&["line 9: the last line was cut short"])
        .prints(&["Bob has a third"]);
    desk.write("club", text.replacen("Swamp", "Swmap", 1));
    refused(&desk, "honour result club Ann Bob", &["club, line 3"]);
    refused(&desk, "check club", &["club, line 3"]);
}

/// Never edit or regenerate it.
#[test]
fn a_frozen_ledger_opens_and_plays_on() {
    let desk = Desk::new();
    desk.write("club", include_str!("../saves/1/honour-ledger.gunbai"));
    let standings = desk.run("honour standings club --json").exits(0).json();
    assert_eq!((&standings["battles"], &standings["awaited"][2]["battle"]), (&json!(6), &json!(7)));
    desk.run("honour history club").exits(0).prints(&["Correction to battle 1: Bob beat Ann."]);
    desk.run("honour result club --battle 7 Ann --dice 22").exits(0).prints(&["Ann beat Kenshin", "Castle"]);
}

#[test]
fn a_choice_made_on_joining_waits_for_a_friend_at_courts_re_roll() {
    let desk = Desk::new();
    let has_a_friend = |seed: &u32| {
        desk.run(&format!("honour new {seed} --seed {seed}")).exits(0);
        let said = desk.run(&format!("honour join {seed} Ann --choose mine")).exits(0).out;
        said.lines().nth(1).is_some_and(|it| it.contains("A Friend at Court"))
    };
    let seed = (0..200).find(has_a_friend).expect("one first roll in 18 is a Friend at Court");
    desk.run(&format!("honour reroll {seed} Ann")).exits(0);
    desk.run(&format!("honour choose {seed} Ann mine")).exits(0);
}
