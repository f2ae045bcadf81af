// Calls a solution as LeetCode does, on one board after another, with lodash as `_`.
const fs = require("fs");
const source = fs.readFileSync(__dirname + "/Solution.js", "utf8");
const load = require("vm").compileFunction(source + "\nreturn solveSudoku;", ["require", "module"], {
  filename: "Solution.js",
});
let ownUnderscore;
Object.defineProperty(globalThis, "_", {
  get: () => ownUnderscore ?? require("lodash"),
  set: (value) => (ownUnderscore = value),
});

const solveSudoku = load(require, module);
const rows = fs.readFileSync(0, "utf8").trim().split("\n");
const answers = [];
while (rows.length > 0) {
  const board = rows.splice(0, 9).map((row) => [...row]);
  solveSudoku(board);
  for (const row of board) {
    answers.push(row.every((cell) => typeof cell === "string") ? row.join("") : JSON.stringify(row));
  }
}
console.log("\nThe boards:\n" + answers.join("\n"));
