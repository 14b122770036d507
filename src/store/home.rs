//! The folder that holds a player's saves and settings.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::ProjectDirs;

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
        // Always numbered, which also keeps clear of the names that Windows reserves.
        let mut names = (1_u64..).map(|number| folder.join(format!("{stem}-{number}.{ending}")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }

    /// Newest first.
    pub fn saves(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.join("saves")).into_iter().flatten().flatten().map(|file| file.path());
        let is_save = |path: &PathBuf| path.is_file() && path.extension().is_some_and(|it| it == SAVE_EXTENSION);
        let mut saves: Vec<PathBuf> = files.filter(is_save).collect();
        saves.sort_by_cached_key(|path| Reverse((fs::metadata(path).and_then(|it| it.modified()).ok(), path.clone())));
        saves
    }

    /// Makes this the game that `continue` opens. A failure is passed over: the save itself is safe.
    pub fn remember(&self, save: &Path) {
        let save = std::path::absolute(save).ok().filter(|it| self.remembered().as_ref() != Some(it));
        if let Some(save) = save.as_deref().and_then(Path::to_str) {
            let _ = super::write(&prepared(self.0.clone()).join("last-game"), save);
        }
    }

    /// The game last remembered or, if that has gone, the newest save.
    pub fn last_game(&self) -> Option<PathBuf> {
        self.remembered().filter(|path| path.is_file()).or_else(|| self.saves().into_iter().next())
    }

    fn remembered(&self) -> Option<PathBuf> {
        fs::read_to_string(self.0.join("last-game")).ok().map(PathBuf::from)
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
    if words.is_empty() { "battle".to_owned() } else { words.join("-") }
}

/// If the folder cannot be made, the write that follows says so.
fn prepared(folder: PathBuf) -> PathBuf {
    let _ = fs::create_dir_all(&folder);
    folder
}
