// Calls a solution as Codewars does, on one board after another.
include!("Solution.rs");

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let digits: Vec<u8> = input.bytes().filter(u8::is_ascii_digit).map(|b| b - b'0').collect();
    let mut answers = String::new();
    for cells in digits.chunks(81) {
        let mut board = std::array::from_fn(|row| std::array::from_fn(|k| cells[9 * row + k]));
        sudoku(&mut board);
        answers
            .extend(board.map(|row: [u8; 9]| row.map(|digit| digit.to_string()).concat() + "\n"));
    }
    print!("\nThe boards:\n{answers}");
}
