fn print_grid(cells: &[u8; CELLS]) {
    let digits: String = cells.iter().map(|digit| digit.to_string()).collect();
    println!("{}", digits);
}
