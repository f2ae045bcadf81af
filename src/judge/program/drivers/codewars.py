# Calls a solution as Codewars does.
import sys
from Solution import sudoku

board = sudoku([[int(digit) for digit in row] for row in sys.stdin.read().split()])
print("\nThe board:")
if isinstance(board, list):
    for row in board:
        print("".join(repr(cell) if isinstance(cell, str) else str(cell) for cell in row))
else:
    print("sudoku() returned", type(board).__name__)
