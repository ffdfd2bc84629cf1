//! A row of dominoes, simulated cell by cell in every step.

use proptest::prelude::*;

pub fn rows() -> impl Strategy<Value = String> {
    r" {0,2}([/\\]|[/\\]| |__|\|{1,5}){0,14}[/\\|_]"
}

fn step(row: &[u8]) -> Vec<u8> {
    let cell = |at: usize, offset: isize| {
        row.get(at.wrapping_add_signed(offset)).map_or(b'W', |&cell| cell)
    };
    let next = |at| match [-2, -1, 0, 1].map(|offset| cell(at, offset)) {
        [_, b'/', b'|', b'\\'] => b'|',
        [_, b'/', b'|', _] => b'/',
        [_, _, b'|', b'\\'] => b'\\',
        [_, _, b'/', b' '] | [_, b'/', b' ', _] | [_, _, b' ', b'\\'] => b'_',
        [rival, b' ', b'\\', _] if rival != b'/' => b'_',
        [_, _, same, _] => same,
    };
    (0..row.len()).map(next).collect()
}

pub fn frames(row: &str, width: usize) -> Vec<String> {
    let start = format!("{row:width$}").into_bytes();
    let frames =
        std::iter::successors(Some(start), |row| Some(step(row)).filter(|next| next != row));
    frames.map(|frame| String::from_utf8(frame).unwrap().trim_end().into()).collect()
}
