// Calls a solution as Codewars does.
const fs = require("fs");
const source = fs.readFileSync(__dirname + "/Solution.js", "utf8");
const load = require("vm").compileFunction(source + "\nreturn sudoku;", ["require", "module"], {
  filename: "Solution.js",
});

const rows = fs.readFileSync(0, "utf8").trim().split("\n");
const board = load(require, module)(rows.map((row) => [...row].map(Number)));
console.log("\nThe board:");
if (Array.isArray(board)) {
  for (const row of board) console.log(row.map((cell) => JSON.stringify(cell)).join(""));
} else {
  console.log("sudoku() returned", board);
}
