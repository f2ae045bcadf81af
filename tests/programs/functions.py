# The functions of both LeetCode 37 and Codewars.
LAST = 9


def fill(board, blank, digits):
    for r, c in ((r, c) for r in range(9) for c in range(9) if board[r][c] == blank):
        box = [board[r // 3 * 3 + k // 3][c // 3 * 3 + k % 3] for k in range(9)]
        for digit in set(digits) - {*board[r], *(row[c] for row in board), *box}:
            board[r][c] = digit
            if fill(board, blank, digits):
                return True
        board[r][c] = blank
        return False
    return True


def sudoku(puzzle):
    fill(puzzle, 0, range(1, LAST + 1))
    return puzzle


class Solution:
    def solveSudoku(self, board):
        print(defaultdict(list), List[str])
        fill(board, ".", "123456789"[:LAST])
