mod mancala;
mod oware;
