fn print_grid(cells: &[u8; CELLS]) {
    for row in cells.chunks(SIDE) {
        let digits: String = row.iter().map(|digit| digit.to_string()).collect();
        println!("{}", digits);
    }
}
