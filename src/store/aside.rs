//! A file that cannot be read is kept under another name, so that the next one written does not replace it.

use std::path::Path;

/// Says where it has gone, or what to do if it cannot be moved.
pub fn set_aside(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().display();
    let mut names = (1_u64..).map(|nth| path.with_extension(format!("{nth}.{extension}")));
    let aside = names.find(|it| !it.exists()).unwrap_or_default();
    match std::fs::rename(path, &aside) {
        Ok(()) => format!("it is kept as {}", aside.display()),
        Err(_) => "check the folder's permissions".to_owned(),
    }
}
