fn main() {
    for (case, cells) in boards_in(&read_cases()).into_iter().enumerate() {
        let is_valid = !cells.contains(&0) && !has_clash(&cells);
        let answer = if is_valid { "CORRECT" } else { "INCORRECT" };
        println!("Case {}: {}", case + 1, answer);
    }
}
