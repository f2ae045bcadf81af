# Calls a solution as LeetCode does, with the names that it imports.
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
from builtins import pow
from collections import Counter, OrderedDict

with open(__file__[: -len("Driver.py")] + "Solution.py", encoding="utf-8") as source:
    names = dict(globals(), __name__="solution")
    exec(compile(source.read(), source.name, "exec"), names)

board = [list(row.replace("0", ".")) for row in sys.stdin.read().split()]
names["Solution"]().solveSudoku(board)
print("\nThe board:")
for row in board:
    print("".join(row) if all(isinstance(cell, str) for cell in row) else row)
