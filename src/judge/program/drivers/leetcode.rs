// Calls a solution as LeetCode does, on one board after another.
include!("Solution.rs");

pub struct Solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<Vec<char>> = input.lines().map(|row| row.chars().collect()).collect();
    let mut answers = String::new();
    for mut board in rows.chunks(9).map(<[_]>::to_vec) {
        Solution::solve_sudoku(&mut board);
        answers.extend(board.iter().map(|row| String::from_iter(row) + "\n"));
    }
    print!("\nThe boards:\n{answers}");
}
