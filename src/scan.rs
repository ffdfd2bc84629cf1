//! Finds bytes that lie close together, many at a time.
//!
//! memchr is quickest for a long way to one byte. Where matches come every few bytes, its cost for
//! each call dominates, and a plain loop loses as much to branches that cannot be predicted.

const WINDOW: usize = u64::BITS as usize;

/// The offsets at which `wanted(byte before, byte)` holds. The byte before the first is 0.
///
/// `wanted` should join its tests with `&` and `|`, not `&&` and `||`: with no branches in it, the
/// compiler applies it to many bytes at once.
pub fn positions(bytes: &[u8], wanted: impl Fn(u8, u8) -> bool) -> impl Iterator<Item = usize> {
    // `found` has the matches in the last window scanned that are yet to be given.
    let (mut scanned, mut found) = (0, 0u64);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while found == 0 {
                if scanned >= bytes.len() {
                    return None;
                }
                (found, scanned) = (scan_window(bytes, scanned, &wanted), scanned + WINDOW);
            }
            let at = scanned - WINDOW + found.trailing_zeros() as usize;
            found &= found - 1;
            Some(at)
        },
    )
}

/// The offset of the first `wanted` byte. Quicker than `positions` where there is seldom one.
pub fn first(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let any = |chunk: &[u8; 16]| chunk.iter().fold(false, |any, &byte| any | wanted(byte));
    if bytes.last_chunk().is_some_and(|last| !any(last)) && !bytes.as_chunks().0.iter().any(any) {
        return None;
    }
    bytes.iter().position(|&byte| wanted(byte))
}

/// Gives each of `bytes` its value, and all others `rest`. Unlike a `match`, it has no branches.
pub const fn table<T: Copy>(bytes: &[u8], values: &[T], rest: T) -> [T; 256] {
    let (mut table, mut at) = ([rest; 256], 0);
    while at < bytes.len() {
        table[bytes[at] as usize] = values[at];
        at += 1;
    }
    table
}

/// One bit for each byte from `start` on, the lowest for the first.
fn scan_window(bytes: &[u8], start: usize, wanted: impl Fn(u8, u8) -> bool) -> u64 {
    let count = WINDOW.min(bytes.len() - start);
    // The byte before, then the window. At either end of `bytes`, a padded copy stands in.
    let mut padded;
    let window = match bytes.get(start.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
        Some(in_place) => in_place,
        None => {
            padded = [0; 1 + WINDOW];
            padded[0] = bytes[..start].last().copied().unwrap_or(0);
            padded[1..=count].copy_from_slice(&bytes[start..start + count]);
            &padded
        }
    };
    let mut flags = [0; WINDOW];
    for at in 0..WINDOW {
        flags[at] = u8::from(wanted(window[at], window[at + 1]));
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let pack = |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let found = u64::from_le_bytes(std::array::from_fn(|at| pack(flags.as_chunks().0[at])));
    found & u64::MAX >> (WINDOW - count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_pair_at_every_offset_and_nothing_past_the_end() {
        for length in 0..3 * WINDOW {
            let mut bytes = vec![b'.'; length];
            assert!(positions(&bytes, |_, _| true).eq(0..length));
            for at in 1..length {
                bytes.fill(b'.');
                bytes[at - 1..=at].copy_from_slice(b"ab");
                assert!(positions(&bytes, |before, byte| [before, byte] == *b"ab").eq([at]));
                assert_eq!(first(&bytes, |byte| byte == b'b'), Some(at));
            }
        }
    }
}
