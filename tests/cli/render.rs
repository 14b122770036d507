//! `gunbai render`, drawing in software. ImageMagick and ffprobe read what it writes.

use std::process::Command;

use super::desk::Desk;

const SMALL: &str = "--size 160x90 --quality low --seed 1";

fn files(desk: &Desk) -> Vec<String> {
    let entries = std::fs::read_dir(desk.path("")).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.map(|it| it.file_name().to_string_lossy().into_owned()).filter(|it| it != "home").collect();
    names.sort();
    names
}

fn output(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().expect("it is installed; scripts/test does that");
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

/// Each frame's width, height and number of colours.
fn frames(desk: &Desk, file: &str) -> Vec<Vec<usize>> {
    let (_, said) = output(desk.program("identify").args(["-format", "%w %h %k\n", file]));
    said.lines().map(|line| line.split(' ').filter_map(|it| it.parse().ok()).collect()).collect()
}

#[test]
fn a_picture_at_each_quality_has_the_table_in_it_and_the_shadows_differ() {
    let desk = Desk::new();
    for quality in ["low", "medium"] {
        let run = desk.run(&format!(
            "render melee.ron -o {quality}.PNG --size 160x90 --quality {quality} --seed 1 --view melee --weather rain"
        ));
        assert_eq!((run.code, run.err.contains("ERROR")), (Some(0), false), "{}", run.err);
        assert!(matches!(frames(&desk, &format!("{quality}.PNG"))[0][..], [160, 90, (2000..)]));
    }
    assert_ne!(std::fs::read(desk.path("low.PNG")).unwrap(), std::fs::read(desk.path("medium.PNG")).unwrap());
}

#[test]
fn a_film_of_a_save_has_as_many_frames_as_its_seconds_and_rate_give() {
    let desk = Desk::new();
    desk.run("fight melee.ron --seed 1 --save game.gunbai");
    let saved = desk.read("game.gunbai");
    for name in ["film.gif", "film.mp4"] {
        let run = desk.run(&format!("render game.gunbai -o {name} {SMALL} --seconds 1.2 --fps 5 --bound 1 --json"));
        assert!(run.out.contains("\"frames\":6"), "{}{}", run.out, run.err);
    }
    let gif = frames(&desk, "film.gif");
    assert!(gif.len() == 6 && gif.iter().all(|it| matches!(it[..], [160, 90, (100..)])), "{gif:?}");
    let probe = "-v error -show_entries stream=width,height,nb_frames -of csv=p=0 film.mp4";
    assert_eq!(output(desk.program("ffprobe").args(probe.split(' '))).1.trim(), "160,90,6");
    assert_eq!(desk.read("game.gunbai"), saved);
}

#[test]
fn a_campaign_is_drawn_as_its_map_and_is_not_played_on() {
    let desk = Desk::new();
    desk.run("campaign new war.gunbai --seed 1");
    let saved = desk.read("war.gunbai");
    let run = desk.run("render war.gunbai -o map.png --size 160x90 --quality low --labels");
    assert!(run.code == Some(0) && matches!(frames(&desk, "map.png")[0][..], [160, 90, (1000..)]), "{}", run.err);
    assert_eq!(desk.read("war.gunbai"), saved);
}

#[test]
fn without_an_adapter_or_ffmpeg_it_says_what_to_install_and_leaves_the_folder_as_it_was() {
    let desk = Desk::new();
    desk.write("old.gif", "last year's film");
    let before = files(&desk);
    // No such backend exists on Linux, and no program is on an empty path.
    for (name, variable, value, cure) in [
        ("new.png", "WGPU_BACKEND", "metal", "mesa-vulkan-drivers"),
        ("old.gif", "WGPU_BACKEND", "metal", "mesa-vulkan-drivers"),
        ("new.mp4", "PATH", "", "apt install ffmpeg"),
    ] {
        let (code, said) = output(desk.command(&format!("render melee.ron -o {name} {SMALL}")).env(variable, value));
        assert!(code == Some(1) && said.contains(cure), "{said}");
        assert_eq!((files(&desk), desk.read("old.gif").as_str()), (before.clone(), "last year's film"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cure() {
    let desk = Desk::new();
    let before = files(&desk);
    for (flags, code, words) in [
        ("-o a.jpg", 2, ".png, .gif or .mp4"),
        ("-o a.png --size 0x9", 2, "like 1920x1080"),
        ("-o a.png --tilt nan", 2, "from 5 to 90"),
        ("-o a.png --seconds 3", 2, "for a film"),
        ("-o a.gif --view melee", 2, "name a .png"),
        ("-o a.png --at 60,60", 1, "off the table"),
        ("-o a.png --bound 999", 1, "gets only to bound"),
        ("-o nowhere/a.png", 1, "folder does not exist"),
    ] {
        let run = desk.run(&format!("render melee.ron {flags}"));
        assert!(run.code == Some(code) && run.err.contains(words), "{flags}: {}", run.err);
    }
    assert_eq!(files(&desk), before);
}
