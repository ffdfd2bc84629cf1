//! Writes whole numbers. `write!` takes longer over a result than the puzzles take to find it.

#[inline]
pub fn append_number(number: u128, line: &mut Vec<u8>) {
    if number < 10 { line.push(b'0' + number as u8) } else { append_digits(number, line) }
}

#[inline(never)]
fn append_digits(mut number: u128, line: &mut Vec<u8>) {
    let start = line.len();
    while number > 0 {
        line.push(b'0' + (number % 10) as u8);
        number /= 10;
    }
    line[start..].reverse();
}
