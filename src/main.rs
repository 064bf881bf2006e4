fn main() -> std::process::ExitCode {
    pegs_and_pits::run()
}
