//! Maintainers' subcommands, built with the `tools` feature.

mod data;
mod play;
mod speed;

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Counts the wins and draws that Mancala's master lets slip, in 2 GB
    Slips,
    /// Remakes Mancala's opening book, in 4.5 GB
    Book(data::BookArgs),
    /// Trains the network that orders Mancala's moves
    Order(data::OrderArgs),
}

impl Tool {
    pub fn run(self) -> std::io::Result<()> {
        match self {
            Self::Slips => play::slips(),
            Self::Book(args) => data::book(args)?,
            Self::Order(args) => data::order(args)?,
        }
        Ok(())
    }
}

pub fn bench() {
    speed::openings();
    speed::endings();
    play::ladder();
    println!();
}
