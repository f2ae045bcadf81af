// The functions of both LeetCode 37 and Codewars.
const LAST = 9;

function fill(board, blank, type) {
  const i = board.flat().indexOf(blank);
  if (i < 0) return true;
  const [r, c] = [Math.floor(i / 9), i % 9];
  const box = board.slice(r - (r % 3), r - (r % 3) + 3).flatMap((row) => row.slice(c - (c % 3), c - (c % 3) + 3));
  const taken = [...board[r], ...board.map((row) => row[c]), ...box];
  for (let digit = 1; digit <= LAST; digit++) {
    board[r][c] = type(digit);
    if (!taken.includes(type(digit)) && fill(board, blank, type)) return true;
  }
  board[r][c] = blank;
  return false;
}

const sudoku = (puzzle) => fill(puzzle, 0, Number) && puzzle;

var solveSudoku = function (board) {
  fill(board, ".", String);
};
