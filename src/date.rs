//! A calendar date with no time zone.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A day of the Gregorian calendar, in the years 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    pub const FIRST: Self = Self { year: 1970, month: 1, day: 1 };

    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let real = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        real.then_some(Self { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> (u32, u32, u32) {
        (self.year.into(), self.month.into(), self.day.into())
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> u32 {
        let (year, month, day) = self.parts();
        let leap_days_before = |year: u32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let this_year: u32 = (1..month).map(|month| month_length(year, month)).sum();
        (year - 1970) * 365 + leap_days_before(year) - leap_days_before(1970) + this_year + day - 1
    }

    /// 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        (self.number() as usize + 3) % 7
    }

    pub fn previous(self) -> Option<Self> {
        match self.parts() {
            (year, 1, 1) => Self::new(year - 1, 12, 31),
            (year, month, 1) => Self::new(year, month - 1, month_length(year, month - 1)),
            (year, month, day) => Self::new(year, month, day - 1),
        }
    }

    pub fn next(self) -> Option<Self> {
        let (year, month, day) = self.parts();
        Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(
            year + 1,
            1,
            1,
        ))
    }
}

fn month_length(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date")]
pub struct BadDate;

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        let parts: Option<Vec<u32>> = text.trim().split('-').map(|n| n.parse().ok()).collect();
        match parts.as_deref() {
            Some(&[year, month, day]) => Self::new(year, month, day),
            _ => None,
        }
        .ok_or(BadDate)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = BadDate;

    fn try_from(text: String) -> Result<Self, BadDate> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_follow_one_another_across_leap_years_and_centuries() {
        let mut date = Date::new(1970, 1, 1).unwrap();
        for number in 0..60_000 {
            assert_eq!(date.number(), number);
            assert_eq!(date.to_string().parse(), Ok(date));
            let next = date.next().unwrap();
            assert_eq!(next.previous(), Some(date));
            date = next;
        }
        assert_eq!(date.to_string(), "2134-04-11");
    }

    #[test]
    fn weekdays_start_on_monday() {
        assert_eq!(Date::new(2027, 2, 1).unwrap().weekday(), 0);
        assert_eq!(Date::new(2027, 1, 31).unwrap().weekday(), 6);
    }

    #[test]
    fn days_that_do_not_exist_are_refused() {
        for text in ["2027-02-29", "2100-02-29", "2027-13-01", "31-01-2027", "2027-01", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
