//! CuAnt: a solver that knows the order of the bag, and a coach that does not.
