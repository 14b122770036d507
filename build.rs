//! Embeds every scenario in `scenarios/`, so that the binary runs from any folder.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=scenarios");
    let files = fs::read_dir("scenarios")?.collect::<Result<Vec<_>, _>>()?;
    let mut names: Vec<String> = files
        .iter()
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".ron")?.to_owned()))
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort();
    let entry = |name: &String| {
        let file = format!("/scenarios/{name}.ron");
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),\n")
    };
    let list = format!("&[\n{}]\n", names.iter().map(entry).collect::<String>());
    Ok(fs::write(PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?).join("bundled.rs"), list)?)
}
