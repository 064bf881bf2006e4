#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pegs_and_pits::internals::fuzz_record(bytes));
