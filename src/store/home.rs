//! The folder that holds a player's saves and settings.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::ProjectDirs;

use super::Draft;

const SAVE_EXTENSION: &str = "gunbai";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home(PathBuf);

impl Home {
    /// `GUNBAI_HOME`, or else where this system keeps programs' data.
    pub fn find() -> Home {
        let chosen = env::var_os("GUNBAI_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "gunbai").map(|folders| folders.data_dir().to_owned());
        Home(chosen.or_else(usual).unwrap_or_else(|| ".gunbai".into()))
    }

    pub fn at(path: impl Into<PathBuf>) -> Home {
        Home(path.into())
    }

    /// A name that no save has yet, in a folder that is ready for it.
    pub fn new_save(&self, title: &str) -> PathBuf {
        let path = self.unused("saves", &file_stem(title), SAVE_EXTENSION);
        // Another copy may be given the same name before either has saved.
        super::rivals::remember(&path, b"");
        path
    }

    pub(super) fn new_crash_note(&self) -> PathBuf {
        self.unused("crashes", "crash", "txt")
    }

    fn unused(&self, folder: &str, stem: &str, ending: &str) -> PathBuf {
        let folder = prepared(self.0.join(folder));
        let mut names = (1_u64..).map(|number| folder.join(format!("{stem}-{number}.{ending}")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }

    /// Newest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.join("saves")).into_iter().flatten().flatten().map(|file| file.path());
        let is_save = |path: &PathBuf| {
            // On a memory stick, macOS keeps its notes on `NAME` in `._NAME`.
            let is_note = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"._"));
            path.is_file() && !is_note && path.extension().is_some_and(|it| it.eq_ignore_ascii_case(SAVE_EXTENSION))
        };
        let mut saves: Vec<PathBuf> = files.filter(is_save).collect();
        saves.sort_by_cached_key(|path| Reverse((fs::metadata(path).and_then(|it| it.modified()).ok(), path.clone())));
        saves
    }

    /// Makes this the game that `continue` opens. A failure is passed over: the save itself is safe.
    pub fn remember(&self, save: &Path) {
        let save = std::path::absolute(save).ok().filter(|it| self.remembered().as_ref() != Some(it));
        if let Some(save) = save {
            let draft = Draft::begin(&prepared(self.0.clone()).join("last-game"));
            let _ = draft.and_then(|it| it.fill(save.as_os_str().as_encoded_bytes()));
        }
    }

    /// The game last remembered or, if that has gone, the newest save.
    pub fn last_game(&self) -> Option<PathBuf> {
        self.remembered().filter(|path| path.is_file()).or_else(|| self.saves().into_iter().next())
    }

    fn remembered(&self) -> Option<PathBuf> {
        path_from(fs::read(self.0.join("last-game")).ok()?)
    }

    #[cfg(feature = "window")]
    pub(super) fn workbench_path(&self) -> PathBuf {
        prepared(self.0.clone()).join("studio.json")
    }

    /// In a folder that is ready for it.
    pub fn settings_path(&self) -> PathBuf {
        prepared(self.0.clone()).join("settings.ron")
    }
}

/// "A new battle" makes `a-new-battle`.
pub fn file_stem(title: &str) -> String {
    let short: String = title.chars().take(40).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> = short.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    match words[..] {
        [] => "battle".to_owned(),
        [word] if is_device(word) => format!("{word}-battle"),
        _ => words.join("-"),
    }
}

/// Windows keeps these names for itself, whatever their ending.
fn is_device(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt")).and_then(|it| it.parse::<char>().ok());
    ["con", "prn", "aux", "nul"].contains(&stem) || port.is_some_and(char::is_numeric)
}

/// Here a path is any bytes, and need not be text.
#[cfg(unix)]
fn path_from(bytes: Vec<u8>) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStringExt;

    Some(std::ffi::OsString::from_vec(bytes).into())
}

#[cfg(not(unix))]
fn path_from(bytes: Vec<u8>) -> Option<PathBuf> {
    String::from_utf8(bytes).ok().map(PathBuf::from)
}

/// If the folder cannot be made, the write that follows says so.
fn prepared(folder: PathBuf) -> PathBuf {
    let _ = fs::create_dir_all(&folder);
    folder
}
