/// Whether a digit appears twice in a row, a column or a box.
fn has_clash(cells: &[u8; CELLS]) -> bool {
    let box_of = |index: usize| (index / SIDE / BOX, index % SIDE / BOX);
    let are_peers =
        |a: usize, b: usize| a / SIDE == b / SIDE || a % SIDE == b % SIDE || box_of(a) == box_of(b);
    for a in 0..CELLS {
        for b in 0..a {
            if cells[a] != 0 && cells[a] == cells[b] && are_peers(a, b) {
                return true;
            }
        }
    }
    false
}
