//! Whether there is a screen to open a window on.

/// Why no window can be opened.
pub(super) fn obstacle() -> Option<&'static str> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        Some("There is no display (DISPLAY is not set)")
    } else if cfg!(feature = "window") {
        #[cfg(all(feature = "window", unix, not(target_os = "macos")))]
        if x11rb::connect(None).is_err() {
            return Some("There is no display (nothing answers at DISPLAY)");
        }
        None
    } else {
        Some("This Gunbai was built without its `window` feature and cannot use a display")
    }
}
