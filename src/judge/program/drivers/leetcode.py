# Calls a solution as LeetCode does, on one board after another, with the names that it imports.
import array
import contextlib
import sys

MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
names = {"__name__": "solution"}
exec("".join(f"from {module} import *\n" for module in MODULES), names)
exec("import " + ", ".join(MODULES), names)
# Solutions write both array("i") and array.array("i").
names["array"] = type("array", (array.array,), {"array": array.array})
with contextlib.suppress(ImportError):
    exec("import sortedcontainers\nfrom sortedcontainers import *", names)
with open("Solution.py", "rb") as source:
    exec(compile(source.read(), source.name, "exec"), names)

rows = [list(row) for row in sys.stdin.read().split()]
answers = []
for start in range(0, len(rows), 9):
    board = rows[start : start + 9]
    names["Solution"]().solveSudoku(board)
    answers += ["".join(row) if all(isinstance(cell, str) for cell in row) else repr(row) for row in board]
print("\nThe boards:", *answers, sep="\n")
