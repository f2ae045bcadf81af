// Calls a solution as LeetCode does.
include!("Solution.rs");

pub struct Solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap().replace('0', ".");
    let mut board: Vec<Vec<char>> = input.lines().map(|row| row.chars().collect()).collect();
    Solution::solve_sudoku(&mut board);
    println!("\nThe board:");
    for row in board {
        println!("{}", row.iter().collect::<String>());
    }
}
