fn main() {
    for mut cells in read_cases() {
        let count = count_solutions(&cells, u64::MAX);
        println!("{}", count);
        if count == 1 && solve(&mut cells) {
            print_grid(&cells);
        }
    }
}
