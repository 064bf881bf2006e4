//! One search for all four Mancala rule sets, and the levels built on it.
