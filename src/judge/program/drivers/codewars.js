// Calls a solution as Codewars does, on one board after another.
const fs = require("fs");
const source = fs.readFileSync(__dirname + "/Solution.js", "utf8");
const load = require("vm").compileFunction(source + "\nreturn sudoku;", ["require", "module"], {
  filename: "Solution.js",
});

const sudoku = load(require, module);
const rows = fs.readFileSync(0, "utf8").trim().split("\n");
const answers = [];
while (rows.length > 0) {
  const board = sudoku(rows.splice(0, 9).map((row) => [...row].map(Number)));
  if (Array.isArray(board) && board.every(Array.isArray)) {
    answers.push(...board.map((row) => row.map((cell) => JSON.stringify(cell)).join("")));
  } else {
    answers.push("sudoku() returned " + (board ?? "nothing"));
  }
}
console.log("\nThe boards:\n" + answers.join("\n"));
