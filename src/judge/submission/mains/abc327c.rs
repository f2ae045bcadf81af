fn main() {
    let cells = read_board().unwrap_or_else(|| fail("the input is empty"));
    let is_valid = !cells.contains(&0) && !has_clash(&cells);
    println!("{}", if is_valid { "Yes" } else { "No" });
}
