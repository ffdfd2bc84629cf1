//! Exact decimal numbers, large and fine enough for any wind and any moment.

use std::fmt;
use std::ops::{Add, Neg};

/// A wind has at most this many digits before the point,
const WIND_DIGITS: i64 = 18;
/// and this many after it.
const WIND_PLACES: i64 = 22;
/// One place more holds a wind times a half.
const PLACES: usize = WIND_PLACES as usize + 1;
const ONE: i128 = POWERS_OF_TEN[PLACES];

const POWERS_OF_TEN: [i128; PLACES + 1] = {
    let mut powers = [1; PLACES + 1];
    let mut exponent = 1;
    while exponent <= PLACES {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

/// `floor + fraction / ONE`, where `0 <= fraction < ONE`, so the derived order is the numeric one.
///
/// One `i128` would not hold the 40 digits of a wind. Held apart, each part has room to be
/// multiplied by 2^49, and a tower within the size limit asks for less than 2^47.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal {
    floor: i128,
    fraction: i128,
}

impl Decimal {
    pub const ZERO: Self = Self { floor: 0, fraction: 0 };

    /// Reads a wind, or gives the rule that `text` breaks. Nothing is ever rounded.
    pub fn parse(text: &[u8]) -> Result<Self, &'static str> {
        const NOT_A_NUMBER: &str = "a wind is a number such as 1.7, -3 or 1e-3";
        let (negative, rest) = split_sign(text);
        let (whole, rest) = split_digits(rest);
        let (point, (decimals, rest)) = match rest {
            [point @ (b'.' | b','), rest @ ..] => (Some(*point), split_digits(rest)),
            _ => (None, (&[][..], rest)),
        };
        let exponent = match rest {
            _ if whole.is_empty() && decimals.is_empty() => None,
            [] => Some(0),
            [b'e' | b'E', exponent @ ..] => parse_exponent(exponent),
            _ => None,
        };
        let exponent = exponent.ok_or(NOT_A_NUMBER)?;
        if point == Some(b',')
            && decimals.len() == 3
            && matches!(whole.len(), 1..=3)
            && whole[0] != b'0'
        {
            return Err(
                "this comma could mark decimals or thousands: write a point, or leave it out",
            );
        }

        let mut size = Self::ZERO;
        let mut power = exponent + whole.len() as i64;
        for digit in whole.iter().chain(decimals).map(|digit| i128::from(digit - b'0')) {
            power -= 1;
            match power {
                0..WIND_DIGITS => size.floor += digit * POWERS_OF_TEN[power as usize],
                _ if (-WIND_PLACES..0).contains(&power) => {
                    size.fraction += digit * POWERS_OF_TEN[(PLACES as i64 + power) as usize]
                }
                _ if digit == 0 => {}
                ..0 => return Err("a wind has at most 22 decimals: round it"),
                _ => return Err("a wind must be less than 10^18 in size"),
            }
        }
        Ok(if negative { -size } else { size })
    }

    /// The greatest number of `places` decimals that is not above `numerator / denominator`.
    pub fn ratio_rounded_down(numerator: i64, denominator: i64, places: usize) -> Self {
        let scaled = (i128::from(numerator) * POWERS_OF_TEN[places]).div_euclid(denominator.into());
        let (floor, rest) =
            (scaled.div_euclid(POWERS_OF_TEN[places]), scaled.rem_euclid(POWERS_OF_TEN[places]));
        Self { floor, fraction: rest * POWERS_OF_TEN[PLACES - places] }
    }

    /// `self * factor`, exact when `self` is a wind.
    pub fn times(self, Halves(factor): Halves) -> Self {
        let whole = self.floor * i128::from(factor);
        let fraction = self.fraction / 2 * i128::from(factor) + (whole & 1) * (ONE / 2);
        let carry = fraction.div_euclid(ONE);
        Self { floor: (whole >> 1) + carry, fraction: fraction - carry * ONE }
    }
}

/// A number counted in halves. Forces act at the centres of blocks, so every lever is one.
#[derive(Clone, Copy)]
pub struct Halves(pub i64);

impl Add<Halves> for Decimal {
    type Output = Self;

    fn add(self, Halves(halves): Halves) -> Self {
        let fraction = self.fraction + i128::from(halves & 1) * (ONE / 2);
        let carry = i128::from(fraction >= ONE);
        Self {
            floor: self.floor + i128::from(halves >> 1) + carry,
            fraction: fraction - carry * ONE,
        }
    }
}

impl Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        match self.fraction {
            0 => Self { floor: -self.floor, fraction: 0 },
            fraction => Self { floor: -self.floor - 1, fraction: ONE - fraction },
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (sign, size) = if *self < Self::ZERO { ("-", -*self) } else { ("", *self) };
        write!(out, "{sign}{}", size.floor)?;
        if size.fraction == 0 {
            return Ok(());
        }
        let zeros = POWERS_OF_TEN.partition_point(|power| size.fraction % power == 0) - 1;
        write!(out, ".{:01$}", size.fraction / POWERS_OF_TEN[zeros], PLACES - zeros)
    }
}

/// Whether `text` starts with a minus, and what follows any sign.
fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// The size is capped at one that no run of zeros within a record could make up for.
fn parse_exponent(text: &[u8]) -> Option<i64> {
    let (negative, rest) = split_sign(text);
    let (digits @ [_, ..], []) = split_digits(rest) else { return None };
    let size =
        digits.iter().fold(0, |size, digit| (10 * size + i64::from(digit - b'0')).min(1 << 40));
    Some(if negative { -size } else { size })
}
