//! Every command, example and link in the README and in `docs/`.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

mod commands;
mod examples;
mod extending;
mod links;
mod page;
mod premises;

use page::Page;

#[track_caller]
fn assert_sound(faults_of: fn(&Page) -> Vec<String>) {
    let faults: Vec<String> = Page::all().iter().flat_map(faults_of).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_command_runs() {
    assert_sound(commands::faults);
}

#[test]
fn every_example_loads() {
    assert_sound(examples::faults);
}

#[test]
fn every_link_and_path_leads_somewhere() {
    assert_sound(links::faults);
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = Page::open("README.md");
    for page in Page::all().iter().filter(|it| it.name != readme.name) {
        assert!(readme.text.contains(&format!("]({})", page.name)), "{}", page.name);
    }
}

#[test]
fn a_wrong_example_of_each_kind_is_caught() {
    for (wrong, why) in [
        ("```sh\ngunbai list --everything\n```", "--everything"),
        ("```sh\ngunbai check absent.ron\n```", "absent.ron"),
        ("```sh\ngunbai show absent.ron\n```", "absent.ron"),
        ("```sh\ngunbai render nagashino -o table.png --view sideways\n```", "sideways"),
        ("```sh\nscripts/absent\n```", "scripts/absent"),
        ("```console\n$ gunbai odds archer ronin\nabout even\n```", "prints"),
        ("Type `gunbai fight --quickly`.", "--quickly"),
        ("```\ngunbai list\n```", "`sh`"),
        ("```toml\nx = 1\n```", "toml"),
        ("## Orders as text\n```\nadvance a1\n```", "advance"),
        ("```ron\nhouse_rules: (modifiers: {Palisad: 2}),\n```", "Palisad"),
        ("```csv\ntroop,count\ndragoons,2\n```", "dragoons"),
        ("```json\n{\"seed\": 7,}\n```", "comma"),
        ("[A page](absent.md)", "absent.md"),
        ("[A heading](playing.md#absent)", "#absent"),
        ("It is in `src/absent.rs`.", "src/absent.rs"),
        ("| [`game.rs`](../crates/rules/src/game.rs) | `Game::cheat` |", "cheat"),
    ] {
        let page = Page { name: "docs/wrong.md".into(), text: wrong.into() };
        let faults = [commands::faults, examples::faults, links::faults].map(|of| of(&page)).concat();
        assert!(faults.len() == 1 && faults[0].contains(why), "{wrong}\n{faults:?}");
    }
}
