// Links that several tests start from.

export const CUANT = "#/cuant?bag=yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb";
/** Moves that place all of that bag. */
export const CUANT_WIN = "grbrysrlysgrbrrlrlgrblysrlgrysbsysbsrlgrgrrlblysrlysgrblgrbrrlysbrblbsbsbl";
/** Lost at peg 22, by a choice that could be seen to be bad. */
export const CUANT_LOST =
  "#/cuant?deal=4a51jmfqfmez2xjac2gz&moves=brrlbrysgrysbrysblbrysysgrrlrlbsgrgrrlrlysblys";
/** Two forced pegs, and then the ant is stuck. */
export const CUANT_SHORT = "#/cuant?pegs=3-0-0-0&bag=rrr";
/** South was winning until move 22, where pit 4 was right. */
export const MANCALA_LOST = "#/mancala?moves=112314151611211231411223143546&with=easy";
/** The same game, one move from its end. */
export const MANCALA_NEARLY = "#/mancala?moves=11231415161121123141122314354&with=easy";
/** A main line and two side lines. */
export const STUDY = "#/mancala?rules=printed&stones=4&first=south&moves=3625&view=analysis&lines=2.31-1.4";
/** Oware: South ends the game with pit 6, and wins 28 to 20. */
export const OWARE_NEARLY = "#/oware?board=1-0-2-0-0-3-23-2-4-1-0-1-0-11";
/** Oware: two stones chase each other until the board comes round again. */
export const OWARE_REPEATED = "#/oware?board=0-0-0-0-0-1-24-0-0-0-0-0-1-22&moves=661122334455";

/** A file of three games of Oware. The second has a move that cannot be played. */
export const RECORDS = `[Event "Club night"]
[South "Ann"]
[North "<b>Bo"]

1. F f { the usual reply } 2. B ( 2. C a ) e 3. B *

1. F f 2. B f *
f1c2 a2d1
`;
