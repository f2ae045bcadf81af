fn main() {
    for (case, cells) in read_cases().enumerate() {
        let is_valid = !cells.contains(&0) && !has_clash(&cells);
        let answer = if is_valid { "CORRECT" } else { "INCORRECT" };
        println!("Case {}: {}", case + 1, answer);
    }
}
