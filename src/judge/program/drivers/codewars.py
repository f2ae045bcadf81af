# Calls a solution as Codewars does, on one board after another.
import sys
from Solution import sudoku

rows = [[int(digit) for digit in row] for row in sys.stdin.read().split()]
answers = []
for start in range(0, len(rows), 9):
    board = sudoku(rows[start : start + 9])
    if isinstance(board, list) and all(isinstance(row, list) for row in board):
        shown = [[repr(cell) if isinstance(cell, str) else str(cell) for cell in row] for row in board]
        answers += ["".join(row) for row in shown]
    else:
        answers.append("sudoku() returned " + ("nothing" if board is None else type(board).__name__))
print("\nThe boards:", *answers, sep="\n")
