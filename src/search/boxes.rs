//! Where the boxes lie in the flat array.

pub struct Place {
	pub corner: usize,
	pub rest_of_band: (usize, usize),
	pub rest_of_stack: (usize, usize),
}

const fn place(b: usize) -> Place {
	Place {
		corner: b / 3 * 27 + b % 3 * 3,
		rest_of_band: (b / 3 * 3 + (b + 1) % 3, b / 3 * 3 + (b + 2) % 3),
		rest_of_stack: ((b + 3) % 9, (b + 6) % 9),
	}
}

/// A table, because this arithmetic would slow the sweep.
pub const BOXES: [Place; 9] = {
	const FIRST: Place = place(0);
	let (mut boxes, mut b) = ([FIRST; 9], 1);
	while b < 9 {
		boxes[b] = place(b);
		b += 1;
	}
	boxes
};

/// Where the cells of a box lie, counted from its first.
pub const IN_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

#[inline(always)]
pub fn load_box<L: Copy>(window: &[L]) -> [L; 9] {
	let mut masks = [window[0]; 9];
	for k in 0..9 {
		masks[k] = window[IN_BOX[k]];
	}
	masks
}
