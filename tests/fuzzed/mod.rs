//! Every input in the folder of a reader's name: where `scripts/fuzz` starts from, and all that it has ever found.

mod readers;

#[test]
fn nothing_that_the_fuzzer_has_found_panics_a_reader() {
    for (name, reader) in readers::ALL {
        let folder = std::fs::read_dir(format!("tests/fuzzed/{name}")).expect("each reader has inputs");
        for path in folder.map(|it| it.unwrap().path()) {
            println!("{}", path.display());
            reader(&std::fs::read(path).unwrap());
        }
    }
}
