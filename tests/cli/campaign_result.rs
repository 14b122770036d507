//! `gunbai campaign result`, and the scenario that `status` writes for it.

use gunbai_rules::Side;
use gunbai_rules::campaign::Actor;

use super::desk::Desk;

#[test]
fn status_gives_the_command_that_enters_the_result() {
    let (desk, handoff) = Desk::before_battle();
    let battle = desk.run("campaign status war --json").exits(0).json()["battle"].clone();
    assert_eq!(battle["number"], handoff.battle);
    assert_eq!(battle["defender"]["elements"].as_array().unwrap().len(), handoff.hosts.defender.len());
    let status = desk.run("campaign status war").exits(0).prints(&["a1 ", "d1 "]);
    let command = status.out.lines().find(|line| line.contains("--winner")).unwrap();
    let clan = battle["attacker"]["clan"].as_str().unwrap();
    desk.run(&command.replace("gunbai", "").replace("WINNER", clan)).exits(0).prints(&["succeeds on the table"]);
}

#[test]
fn a_refused_result_leaves_the_file_as_it_was() {
    let (desk, handoff) = Desk::before_battle();
    let (before, battle) = (desk.read("war"), handoff.battle);
    desk.run("fight melee.ron --attacker charge --defender charge --save other").exits(0);
    desk.run("campaign status war --scenario sheet.ron").exits(0);
    desk.run("referee sheet.ron --save unfinished").exits(0);
    let typed = |flags: &str| format!("--battle {battle} --winner {flags}");
    for (flags, code, complaint) in [
        (typed("attacker --attacker 40spearman --defender none"), 1, "more survivors than went in"),
        (typed("attacker --attacker a1,a99 --defender none"), 1, "no element `a99`"),
        (typed("attacker --attacker a1,a1 --defender none"), 1, "listed twice"),
        (typed("attacker --attacker a1 --defender a2"), 1, "no element `a2`"),
        (typed("attacker --attacker none --defender all"), 1, "nothing on the table"),
        (typed("atacker --attacker all --defender all"), 1, "did you mean `attacker`?"),
        (typed("draw --attacker a1 --defender all --evacuated a2"), 1, "only a landing"),
        (typed("called-off --attacker all --defender all --banzai attacker"), 1, "cannot call off"),
        (typed("draw --attacker all --defender all --banzai everyone"), 1, "--banzai"),
        (typed("draw --attacker all"), 2, "--defender"),
        ("--battle 999 --winner draw --attacker all --defender all".into(), 1, "no battle 999"),
        ("--battle 999 --fight".into(), 1, "no battle 999"),
        ("--from other".into(), 1, "another battle"),
        ("--from unfinished".into(), 1, "not over"),
        ("--from sheet.ron".into(), 1, "not a saved battle"),
        ("--fight --attacker all".into(), 2, "cannot be used with"),
        (String::new(), 2, "--winner"),
    ] {
        assert_eq!(desk.run(&format!("campaign result war {flags}")).exits(code).complains(&[complaint]).out, "");
        assert!(before == desk.read("war"), "{flags}");
    }
}

#[test]
fn every_ending_can_be_typed_and_none_twice() {
    let (desk, handoff) = Desk::before_battle();
    let before = desk.read("war");
    for winner in ["attacker", "Defender", "draw", "nightfall", "nightfall-pressing", "called-off", "both-beaten"] {
        desk.write("war", &before);
        let line =
            format!("campaign result war --battle {} --winner {winner} --attacker a1 --defender d1", handoff.battle);
        desk.run(&format!("{line} --banzai defender --json")).exits(0).json();
        let after = desk.read("war");
        desk.run(&line).exits(1).complains(&["entered already"]);
        assert!(after == desk.read("war"));
    }
}

#[test]
fn with_no_battle_awaited_there_is_nothing_to_fight_or_write() {
    let desk = Desk::at_war(2);
    for line in ["campaign result war --fight", "campaign status war --scenario sheet.ron"] {
        desk.run(line).exits(1).complains(&["no table battle is awaited", "Oda is to"]);
    }
}

#[test]
fn every_way_of_giving_a_result_leaves_the_same_campaign() {
    let (desk, handoff) = Desk::before_battle();
    let (before, ledger) = (desk.read("war"), desk.ledger());
    let entered = |flags: &str| {
        desk.write("war", &before);
        desk.run(&format!("campaign result war --battle {} {flags}", handoff.battle)).exits(0);
        desk.read("war")
    };
    desk.run("campaign status war --scenario sheet.ron").exits(0);
    let [attacker, defender] =
        Side::BOTH.map(|side| if ledger.seats(&handoff)[side].is_person() { "samurai" } else { "charge" });
    let seed = handoff.seed;
    desk.run(&format!("fight sheet.ron --attacker {attacker} --defender {defender} --seed {seed} --save fought"))
        .exits(0);
    let from_save = entered("--from fought");

    let step = desk.ledger().steps()[ledger.steps().len()].clone();
    assert_eq!(step.actor, Actor::Table);
    let words: Vec<&str> = step.order.split(' ').collect();
    let more = words[5..].join(" ").replace("banzai", "--banzai");
    let typed = entered(&format!("--winner {} --attacker {} --defender {} {more}", words[2], words[3], words[4]));
    assert!(from_save == typed && from_save == entered("--fight"));
}

#[test]
fn a_whole_campaign_is_played_on_typed_results() {
    let desk = Desk::at_war(4);
    let mut endings = ["attacker --attacker all --defender d1", "defender --attacker a1 --defender all"].iter().cycle();
    let mut entered = 0;
    while let Some((handoff, ending)) = desk.next_battle().zip(endings.next()) {
        desk.run(&format!("campaign result war --battle {} --winner {ending}", handoff.battle)).exits(0);
        entered += 1;
    }
    assert!(entered > 1 && desk.run("campaign status war --json").json()["winner"].is_string());
    desk.run("replay war").exits(0).prints(&["on the table"]);
}
