//! CuAnt's keys.

use super::deal;
use crate::link::{
    BadLink, Expected, Linked, Query, ReadError, Writer, dashed, excerpt, is_separator, leading,
    play_read, read_counts,
};
use crate::rules::Line;
use crate::rules::cuant::{
    Ant, Bag, Colour, CuAnt, HAND_SIZES, Lettered, PLAYERS, Placement, Preset, Rules, Slot, Turn,
    Ways,
};
use strum::VariantArray;

/// A link with none of these leaves the shuffle to the page.
pub const DEALT_KEYS: &[&str] = &["bag", "deal", "moves"];
/// A link with none of these either is the bare `#/cuant`.
pub const TABLE_KEYS: &[&str] =
    &["rules", "red", "yellow", "green", "blue", "pegs", "hand", "start", "players"];

/// Someone else's score with this bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub beat: u8,
    /// Whether that score was reached with help.
    pub helped: bool,
    /// In a reply: the score of the challenge that it answers.
    pub answers: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("{key}={found} is not a set of ways")]
    Ways { key: &'static str, found: String },
    #[error("start={0} is not two neighbours")]
    Start(String),
    #[error("pegs out of range")]
    Pegs,
    #[error("deal damaged")]
    Deal,
    #[error("bag has other letters")]
    BagLetters,
    #[error("bag and deal disagree")]
    BagAndDeal,
    #[error("no bag or deal")]
    NoOrder,
    #[error("{key} holds {found:?}, not {wanted:?}")]
    Contents { key: &'static str, found: [usize; 4], wanted: [u8; 4] },
}

type Read<T> = Result<T, BadLink<CuAnt>>;

/// What is settled before the bag is shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rules: Rules,
    pub start: Ant,
    pub players: u8,
}

impl Layout {
    pub fn solo(rules: Rules) -> Self {
        Self { rules, start: Ant::USUAL_START, players: 1 }
    }

    /// The layout of a game before its first move.
    pub fn of(game: &CuAnt) -> Self {
        Self { rules: game.sight().rules, start: game.sight().ant, players: game.players() }
    }

    pub fn read(query: &Query) -> Read<Self> {
        let rules = read_rules(query)?;
        let start = match query.phrase("start", &|words| {
            leading(words, |word| word.get(..2).and_then(Slot::named).is_some())
        })? {
            Some(text) => {
                read_ant(&text).ok_or(ReadError::Setup(BadSetup::Start(excerpt(&text))))?
            }
            None => Ant::USUAL_START,
        };
        Ok(Self { rules, start, players: query.number("players", PLAYERS)?.unwrap_or(1) })
    }

    /// The link that starts a fresh game this way. It names the layout uniquely.
    pub fn link(&self) -> String {
        let mut writer = Writer::new(CuAnt::NAME);
        write_rules(&self.rules, &mut writer);
        writer.optional("start", (self.start != Ant::USUAL_START).then(|| spell_ant(self.start)));
        writer.optional("players", (self.players > 1).then_some(self.players));
        writer.finish()
    }

    /// The link that its scores are kept under. The start makes no difference to them, nor do the
    /// ways of a colour that has no pegs.
    pub fn in_record(&self) -> String {
        let own = self.rules;
        let mut ways = Preset::Classic.rules().all_ways();
        own.colours().for_each(|colour| ways[colour as usize] = own.ways(colour));
        let rules = Rules::new(ways, own.pegs(), own.hand_size()).unwrap_or(own);
        Self { players: self.players, ..Self::solo(rules) }.link()
    }

    /// The inverse of [`Self::link`].
    pub fn from_link(link: &str) -> Option<Self> {
        Self::read(&Query::read(link).ok()?).ok()
    }
}

fn read_ways(text: &str) -> Option<Ways> {
    let add = |bits: u8, letter: char| Some(bits | 1 << Turn::from_letter(letter)? as u8);
    Ways::from_bits(text.chars().try_fold(0, add)?)
}

fn read_rules(query: &Query) -> Read<Rules> {
    let base = query.named("rules")?.unwrap_or(Preset::Classic).rules();
    let mut ways = base.all_ways();
    for (ways, colour) in ways.iter_mut().zip(Colour::VARIANTS) {
        let key = colour.into_str();
        if let Some(text) =
            query.phrase(key, &|words| leading(words, |word| read_ways(word).is_some()))?
        {
            let found = excerpt(&text);
            *ways = read_ways(&text).ok_or(ReadError::Setup(BadSetup::Ways { key, found }))?;
        }
    }
    let pegs = query.parsed("pegs", Expected::Counts("8-8-8-13"), read_counts)?;
    let hand = query.number("hand", HAND_SIZES)?;
    Rules::new(ways, pegs.unwrap_or(base.pegs()), hand.unwrap_or(base.hand_size()))
        .map_err(|_| ReadError::Setup(BadSetup::Pegs))
}

fn write_rules(rules: &Rules, writer: &mut Writer) {
    let preset = rules.preset().unwrap_or(Preset::Classic);
    let base = preset.rules();
    writer.key("rules", &preset.into_str());
    for &colour in Colour::VARIANTS {
        let ways = rules.ways(colour);
        writer.optional(colour.into_str(), (ways != base.ways(colour)).then_some(ways));
    }
    writer.optional("pegs", (rules.pegs() != base.pegs()).then(|| dashed(&rules.pegs())));
    writer.optional("hand", Some(rules.hand_size()).filter(|&hand| hand != base.hand_size()));
}

fn read_ant(text: &str) -> Option<Ant> {
    let (previous, latest) = text.split_at_checked(2)?;
    Ant::between(Slot::named(previous)?, Slot::named(latest.trim_start_matches([' ', ',', '-']))?)
}

fn spell_ant(ant: Ant) -> String {
    format!("{}{}", ant.previous(), ant.slot())
}

fn letters(words: &[&str]) -> Vec<char> {
    words.concat().chars().filter(|&letter| !is_separator(letter)).collect()
}

fn read_move(text: &[char]) -> Option<Placement> {
    let &[colour, turn] = text else { return None };
    Some(Placement { colour: Colour::from_letter(colour)?, turn: Turn::from_letter(turn)? })
}

fn extent_of_moves(words: &[&str]) -> usize {
    let is_known =
        |letter| Colour::from_letter(letter).is_some() || Turn::from_letter(letter).is_some();
    let count = words.iter().take_while(|&word| letters(&[word]).into_iter().all(is_known)).count();
    if count == words.len() {
        return count;
    }
    // In "ysrl by Ann" the sentence has begun before the first word with another letter.
    let is_whole =
        |&count: &usize| letters(&words[..count]).chunks(2).all(|it| read_move(it).is_some());
    [count, count.saturating_sub(1)].into_iter().find(is_whole).unwrap_or(count)
}

/// The bag's order, and the key that gave it.
fn read_order(query: &Query, rules: &Rules) -> Read<(&'static str, Vec<Colour>)> {
    // Any word could be part of either, so each ends once it is long enough.
    let list = |key, length: usize| {
        let extent = |words: &[&str]| {
            let is_enough = |&count: &usize| letters(&words[..count]).len() >= length;
            (1..words.len()).find(is_enough).unwrap_or(words.len())
        };
        query.items(key, &extent).map(|items| items.map(|items| items.concat()))
    };
    let pegs = usize::from(rules.total());
    let spelt = list("bag", pegs)?.map(|text| text.chars().map(Colour::from_letter).collect());
    let packed = list("deal", deal::length(pegs))?.map(|text| deal::unpack(&text, pegs));
    match (spelt, packed) {
        (Some(None), _) => Err(BadSetup::BagLetters),
        (_, Some(None)) => Err(BadSetup::Deal),
        (Some(bag), Some(deal)) if bag != deal => Err(BadSetup::BagAndDeal),
        (Some(Some(order)), _) => Ok(("bag", order)),
        (None, Some(Some(order))) => Ok(("deal", order)),
        (None, None) => Err(BadSetup::NoOrder),
    }
    .map_err(ReadError::Setup)
}

pub fn read_challenge(query: &Query, rules: &Rules) -> Read<Option<Challenge>> {
    let Some(beat) = query.number("beat", 0..=rules.total())? else { return Ok(None) };
    let answers = query.number("answers", 0..=rules.total())?;
    Ok(Some(Challenge { beat, helped: query.flag("helped")?, answers }))
}

impl CuAnt {
    pub const NAME: &str = "cuant";
}

impl Linked for CuAnt {
    const HAS_OPPONENT: bool = false;
    type Extras = Option<Challenge>;
    type BadSetup = BadSetup;

    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn read_setup(query: &Query) -> Read<(Self, Option<Challenge>)> {
        if query.path != Self::NAME {
            return Err(query.unknown_game().into());
        }
        let Layout { rules, start, players } = Layout::read(query)?;
        let challenge = read_challenge(query, &rules)?;
        let (key, order) = read_order(query, &rules)?;
        let Some(game) = Bag::new(&order).and_then(|bag| Self::new(rules, start, bag)) else {
            let count = |colour| order.iter().filter(|&&peg| peg as usize == colour).count();
            let (found, wanted) = (std::array::from_fn(count), rules.pegs());
            return Err(ReadError::Setup(BadSetup::Contents { key, found, wanted }));
        };
        Ok((game.for_players(players), challenge))
    }

    fn read_moves(query: &Query, line: &mut Line<Self>) -> Read<()> {
        let items = query.items("moves", &extent_of_moves)?.unwrap_or_default();
        let letters: Vec<char> = items.concat().chars().collect();
        (letters.chunks(2)).try_for_each(|text| {
            play_read(line, read_move(text).ok_or_else(|| text.iter().collect()))
        })
    }

    fn write_start(&self, writer: &mut Writer) {
        write_rules(&self.sight().rules, writer);
        writer.key("start", &spell_ant(self.sight().ant));
        writer.key("deal", &deal::pack(self.bag().order()));
    }

    fn write_extras(&self, challenge: &Option<Challenge>, writer: &mut Writer) {
        writer.optional("players", (self.players() > 1).then_some(self.players()));
        if let Some(Challenge { beat, helped, answers }) = *challenge {
            writer.key("beat", &beat);
            writer.flag("helped", helped);
            writer.optional("answers", answers);
        }
    }
}
