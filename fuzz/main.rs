//! Fuzzes the reader that `GUNBAI_READER` names.

#![no_main]

#[path = "../tests/fuzzed/readers.rs"]
mod readers;

static READER: std::sync::LazyLock<readers::Reader> = std::sync::LazyLock::new(|| {
    let name = std::env::var("GUNBAI_READER").unwrap_or_default();
    readers::ALL.into_iter().find(|it| it.0 == name).expect("GUNBAI_READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
