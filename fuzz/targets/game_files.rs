//! Gomoku's and Tetris's files. Each reader is offered the text, whether or not it knows it for its own.

#![no_main]

use parlor_base::Format;
use parlor_mnk::{FORMATS, SGF};
use parlor_tetris::FUMEN;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for format in FORMATS.iter().chain([&FUMEN]) {
        (format.recognises)(text);
        check(text, format, if format.write.is_some() { format } else { &SGF });
    }
});

fn check(text: &str, format: &Format, output: &Format) {
    for reading in (format.read)(Box::new(text.as_bytes())).flatten() {
        let Ok(record) = reading.record else { continue };
        let written =
            output.write.expect("it is written")(&record).expect("what was read can be written");
        let again: Vec<_> = (output.read)(Box::new(written.as_bytes()))
            .flatten()
            .map(|again| again.record)
            .collect();
        let [Ok(again)] = &again[..] else { panic!("{written}{again:?}") };
        assert!(again.tree.moves().eq(record.tree.moves()), "{written}");
        assert_eq!(
            (&again.setup.rules, again.result),
            (&record.setup.rules, record.result),
            "{written}"
        );
    }
}
