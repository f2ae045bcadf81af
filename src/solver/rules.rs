//! The rules that remove candidates from a box. Each works on all lanes at once, with no `if`.

use crate::solver::lanes::{Lanes, ALL_DIGITS};

/// Applies every rule to one box. `rows` and `columns` are the digits that may stay in each row and
/// column of the box. Returns the settled digits, and a value that is not 0 if the box cannot hold
/// each digit once.
#[inline(always)]
pub fn narrow_box<L: Lanes>(
    masks: &mut [L; 9],
    rows: [L; 3],
    columns: [L; 3],
    crowds_out: bool,
) -> (L, L) {
    for k in 0..9 {
        masks[k] = masks[k] & rows[k / 3] & columns[k % 3];
    }
    let (rows, columns) = triads(masks);
    let twice = shared(rows) | shared(columns);
    if crowds_out {
        let (rows, columns) = (crowded_out(rows), crowded_out(columns));
        for k in 0..9 {
            masks[k] = (rows[k / 3] | columns[k % 3]).remove_from(masks[k]);
        }
    }
    settle_lone_digits(masks, twice);
    let (settled, repeats) = remove_settled_digits(masks);
    // A digit in neither set has no cell left, or needs the same cell as another digit.
    let unplaced = (twice | settled) ^ L::splat(ALL_DIGITS);
    (settled, repeats | unplaced)
}

/// The candidates of a box's three rows, and of its three columns. These are its *triads*.
#[inline(always)]
pub fn triads<L: Lanes>(masks: &[L; 9]) -> ([L; 3], [L; 3]) {
    let (mut rows, mut columns) = ([masks[0]; 3], [masks[0]; 3]);
    for k in 0..3 {
        rows[k] = masks[3 * k] | masks[3 * k + 1] | masks[3 * k + 2];
        columns[k] = masks[k] | masks[k + 3] | masks[k + 6];
    }
    (rows, columns)
}

/// Finds the digits that may stay in each row (or column) of a box. A digit may stay only if the
/// two neighbouring boxes can put it in the other two rows, one each. `a` and `b` are their triads.
#[inline(always)]
pub fn leftover<L: Lanes>(a: &[L; 3], b: &[L; 3]) -> [L; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// The digits that are in at least two of the three masks.
#[inline(always)]
fn shared<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | (c & (a | b))
}

/// Finds the digits that have no room in each of the three rows (or columns) of a box. If three
/// digits fit only in one row, they need all three of its cells. All other digits are *crowded
/// out*.
///
/// ```text
/// {1,2,4} {2,3,5} {1,3,6}    Only the top row has 1, 2 and 3. So 4, 5 and 6 are crowded
/// {4,5,7} {5,6,8} {4,6,9}    out of it, and its cells become {1,2} {2,3} {1,3}.
/// {4,7,8} {5,8,9} {6,7,9}
/// ```
#[inline(always)]
pub fn crowded_out<L: Lanes>(lines: [L; 3]) -> [L; 3] {
    let (shared, mut lost) = (shared(lines), lines);
    for k in 0..3 {
        let own = shared.remove_from(lines[k]);
        lost[k] = shared.only_where(without_least(without_least(own)));
    }
    lost
}

/// Removes the smallest digit. Subtracting 1 clears the lowest bit and sets only the bits below it:
/// 0b1100 & 0b1011 = 0b1000.
#[inline(always)]
pub fn without_least<L: Lanes>(mask: L) -> L {
    mask & (mask - L::splat(1))
}

/// If a digit fits in only one cell of the box, it goes there. `twice` has all other digits.
#[inline(always)]
fn settle_lone_digits<L: Lanes>(masks: &mut [L; 9], twice: L) {
    for mask in masks {
        *mask = twice.try_remove_from(*mask);
    }
}

/// If a cell has one candidate, removes that digit from the rest of the box. Returns those digits,
/// and a value that is not 0 if a digit is settled twice.
#[inline(always)]
pub fn remove_settled_digits<L: Lanes>(masks: &mut [L; 9]) -> (L, L) {
    let (mut union, mut sum) = (L::splat(0), L::splat(0));
    let mut singles = *masks;
    for single in &mut singles {
        // Keep a mask of one bit, and turn any other into 0. Subtracting 1 changes the
        // lowest bit and those under it, so the xor has just these. It is the larger of
        // the two only if the mask has no higher bit:
        //   mask 0b100: below 0b011, xor 0b111, and 0b111 - 0b011 = 0b100
        //   mask 0b110: below 0b101, xor 0b011, and 0b011 - 0b101 stops at 0
        let below = *single - L::splat(1);
        *single = (*single ^ below).saturating_sub(below);
        union = union | *single;
        sum = sum + *single;
    }
    for k in 0..9 {
        masks[k] = union.remove_from(masks[k]) | singles[k];
    }
    // The sum of different bits equals their union. With a repeat it does not: 1 + 1 is not 1 | 1.
    (union, sum ^ union)
}
