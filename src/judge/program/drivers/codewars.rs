// Calls a solution as Codewars does.
include!("Solution.rs");

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board = [[0; 9]; 9];
    for (index, digit) in input.chars().filter_map(|symbol| symbol.to_digit(10)).enumerate() {
        board[index / 9][index % 9] = digit as u8;
    }
    sudoku(&mut board);
    println!("\nThe board:");
    for row in board {
        println!("{}", row.map(|digit| digit.to_string()).concat());
    }
}
