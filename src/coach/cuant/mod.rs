//! What the coach says about a CuAnt game.
