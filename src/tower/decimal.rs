//! Exact decimal numbers, large and fine enough for any wind and any moment.

use std::ops::Neg;

use crate::number::append_number;

/// A wind has at most this many digits before the point,
const WIND_DIGITS: i64 = 18;
/// and this many after it.
const WIND_PLACES: i64 = 22;

/// `floor + fraction / unit`, where `unit` is a power of ten and `0 <= fraction < unit`.
///
/// One `i128` would not hold the 40 digits of a wind. Held apart, each part has room to be
/// multiplied by 2^49, and a tower within the size limit asks for less than 2^47.
#[derive(Clone, Copy)]
pub struct Decimal {
    floor: i128,
    fraction: i128,
    unit: i128,
}

impl Decimal {
    pub const ZERO: Self = Self { floor: 0, fraction: 0, unit: 1 };

    /// `whole + parts / unit`, for any number of `parts`.
    fn new(whole: i128, parts: i128, unit: i128) -> Self {
        let carry = parts.div_euclid(unit);
        Self { floor: whole + carry, fraction: parts - carry * unit, unit }
    }

    /// Reads a wind, or gives the rule that `text` breaks. Nothing is ever rounded.
    pub fn parse(text: &[u8]) -> Result<Self, &'static str> {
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
        let exponent = exponent.ok_or("a wind is a number such as 1.7, -3 or 1e-3")?;
        if let ([b'1'..=b'9', rest @ ..], Some(b','), 3) = (whole, point, decimals.len())
            && rest.len() < 3
        {
            return Err("this comma may mark decimals or thousands: 1.234 and 1234 leave no doubt");
        }

        let (mut floor, mut fraction) = (0, 0);
        let mut power = exponent + whole.len() as i64;
        for digit in whole.iter().chain(decimals).map(|digit| i128::from(digit - b'0')) {
            power -= 1;
            match power {
                0..WIND_DIGITS => floor = 10 * floor + digit,
                _ if (-WIND_PLACES..0).contains(&power) => fraction = 10 * fraction + digit,
                _ if digit == 0 => {}
                ..0 => return Err("a wind has at most 22 decimals, and is never rounded"),
                _ => return Err("a wind must be less than 10^18 in size"),
            }
        }
        // `power` is now that of the last digit.
        let floor = floor * power_of_ten(power.min(WIND_DIGITS));
        let size = Self { floor, fraction, unit: power_of_ten((-power).min(WIND_PLACES)) };
        Ok(if negative { -size } else { size })
    }

    /// The greatest number of `places` decimals that is not above `numerator / denominator`.
    pub fn ratio_rounded_down(numerator: i64, denominator: i64, places: i64) -> Self {
        let unit = power_of_ten(places);
        Self::new(0, (i128::from(numerator) * unit).div_euclid(denominator.into()), unit)
    }

    /// `self * factor`, plus each of the `addends`. Halving takes one more decimal.
    pub fn times_plus(self, Halves(factor): Halves, addends: [Halves; 2]) -> [Self; 2] {
        let Self { floor, fraction, unit } = self;
        let doubled = Self::new(floor * i128::from(factor), fraction * i128::from(factor), unit);
        addends.map(|Halves(addend)| {
            let halves = doubled.floor + i128::from(addend);
            let fraction = 5 * (doubled.fraction + (halves & 1) * unit);
            Self { floor: halves >> 1, fraction, unit: 10 * unit }
        })
    }

    pub fn is_negative(self) -> bool {
        self.floor < 0
    }

    pub fn is_positive(self) -> bool {
        (-self).is_negative()
    }

    pub fn write(mut self, line: &mut Vec<u8>) {
        if self.is_negative() {
            line.push(b'-');
            self = -self;
        }
        append_number(self.floor as u128, line);
        if self.fraction > 0 {
            // The unit's 1 keeps the fraction's leading zeros, and then makes way for the point.
            let point = line.len();
            append_number((self.unit + self.fraction) as u128, line);
            line[point] = b'.';
            while line.pop_if(|digit| *digit == b'0').is_some() {}
        }
    }
}

/// A number counted in halves. Forces act at the centres of blocks, so every lever is one.
#[derive(Clone, Copy)]
pub struct Halves(pub i64);

impl Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        match self.fraction {
            0 => Self { floor: -self.floor, ..self },
            _ => Self { floor: -self.floor - 1, fraction: self.unit - self.fraction, ..self },
        }
    }
}

/// 1 for an `exponent` below zero.
fn power_of_ten(exponent: i64) -> i128 {
    (0..exponent).map(|_| 10).product()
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
