//! CuAnt's keys.

use super::query::{Query, Writer, dashed};
use super::{Kind, Linked, deal};
use crate::rules::Named;
use crate::rules::cuant::{
    Ant, Bag, Colour, Counts, CuAnt, HAND_SIZES, Lettered, MAX_PEGS, Placement, Preset, Rules,
    Slot, Turn, Ways,
};

pub const MAX_PLAYERS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CuantOptions {
    /// How many people take turns, a peg each.
    pub players: u8,
    /// A challenge's score to beat.
    pub beat: Option<u8>,
}

impl Default for CuantOptions {
    fn default() -> Self {
        Self { players: 1, beat: None }
    }
}

fn read_ways(text: &str) -> Option<Ways> {
    let add = |bits: u8, letter: char| Some(bits | 1 << Turn::from_letter(letter)? as u8);
    Ways::from_bits(text.chars().try_fold(0, add)?)
}

fn read_counts(text: &str) -> Option<Counts> {
    let counts: Option<Vec<u8>> = text.split('-').map(|count| count.parse().ok()).collect();
    counts?.try_into().ok()
}

fn read_rules(query: &Query) -> Result<Rules, String> {
    let base = query.named("rules")?.unwrap_or(Preset::Classic).rules();
    let mut ways = base.all_ways();
    for (ways, colour) in ways.iter_mut().zip(Colour::ALL) {
        let given = query.parsed(colour.name(), "one or more of l, s and r", read_ways)?;
        *ways = given.unwrap_or(*ways);
    }
    let pegs = query.parsed("pegs", "four counts such as 8-8-8-13", read_counts)?;
    let hand = query.number("hand", HAND_SIZES)?;
    Rules::new(ways, pegs.unwrap_or(base.pegs()), hand.unwrap_or(base.hand_size()))
        .map_err(|_| format!("“pegs” must come to between 1 and {MAX_PEGS} in all."))
}

fn read_ant(text: &str) -> Option<Ant> {
    let (previous, latest) = text.split_at_checked(2)?;
    Ant::between(Slot::named(previous)?, Slot::named(latest.trim_start_matches([' ', ',', '-']))?)
}

/// What a link settles before its bag: the rules, the start and the options.
pub(super) fn read_table(query: &Query) -> Result<(Rules, Ant, CuantOptions), String> {
    let rules = read_rules(query)?;
    let start = query.parsed("start", "two neighbouring slots such as F8F5", read_ant)?;
    let options = CuantOptions {
        players: query.number("players", 1..=MAX_PLAYERS)?.unwrap_or(1),
        beat: query.number("beat", 0..=rules.total())?,
    };
    Ok((rules, start.unwrap_or(Ant::USUAL_START), options))
}

fn read_order(query: &Query, rules: &Rules) -> Result<(&'static str, Vec<Colour>), String> {
    let unpack = |text: String| {
        deal::unpack(&text, rules.total().into())
            .ok_or("“deal” is damaged, cut short or for other rules. Ask for the link again.")
    };
    let spell = |text: String| {
        let order: Option<Vec<Colour>> = text.chars().map(Colour::from_letter).collect();
        order.ok_or("“bag” may hold only the letters r, y, g and b.")
    };
    match (query.list("bag")?.map(spell).transpose()?, query.list("deal")?.map(unpack).transpose()?)
    {
        (Some(bag), Some(deal)) if bag != deal => {
            Err("“bag” and “deal” disagree: give one.".to_owned())
        }
        (Some(order), _) => Ok(("bag", order)),
        (None, Some(order)) => Ok(("deal", order)),
        (None, None) => Err("The order of the pegs is missing: give “bag” or “deal”.".to_owned()),
    }
}

fn write_rules(rules: &Rules, writer: &mut Writer) {
    let preset = rules.preset().unwrap_or(Preset::Classic);
    let base = preset.rules();
    writer.key("rules", &preset.name());
    for &colour in Colour::ALL {
        let ways = rules.ways(colour);
        writer.optional(colour.name(), (ways != base.ways(colour)).then_some(ways));
    }
    writer.optional("pegs", (rules.pegs() != base.pegs()).then(|| dashed(&rules.pegs())));
    writer.optional("hand", Some(rules.hand_size()).filter(|&hand| hand != base.hand_size()));
}

/// The link that starts a fresh game under these rules. It names them uniquely.
pub fn rules_text(rules: &Rules) -> String {
    let mut writer = Writer::new(Kind::CuAnt.name());
    write_rules(rules, &mut writer);
    writer.finish()
}

impl Linked for CuAnt {
    const KIND: Kind = Kind::CuAnt;
    const MOVE_WIDTH: usize = 2;
    const MOVE_FORM: &'static str = "a colour (r, y, g or b) and then a way (l, s or r)";
    type Options = CuantOptions;

    fn read_setup(query: &Query) -> Result<(Self, CuantOptions), String> {
        let (rules, start, options) = read_table(query)?;
        let (key, order) = read_order(query, &rules)?;
        let game =
            Bag::new(&order).and_then(|bag| Self::new(rules, start, bag)).ok_or_else(|| {
                let count = |colour| order.iter().filter(|&peg| peg == colour).count().to_string();
                let found: Vec<String> = Colour::ALL.iter().map(count).collect();
                let (found, wanted) = (found.join("-"), dashed(&rules.pegs()));
                format!(
                    "“{key}” holds {found} red, yellow, green and blue pegs, but needs {wanted}."
                )
            })?;
        Ok((game, options))
    }

    fn read_move(text: &[char]) -> Option<Placement> {
        let &[colour, turn] = text else { return None };
        Some(Placement { colour: Colour::from_letter(colour)?, turn: Turn::from_letter(turn)? })
    }

    fn write_start(&self, writer: &mut Writer) {
        let sight = self.sight();
        write_rules(&sight.rules, writer);
        writer.key("start", &format_args!("{}{}", sight.ant.previous(), sight.ant.slot()));
        writer.key("deal", &deal::pack(self.bag().order()));
    }

    fn write_options(options: &CuantOptions, writer: &mut Writer) {
        writer.optional("players", (options.players > 1).then_some(options.players));
        writer.optional("beat", options.beat);
    }
}
