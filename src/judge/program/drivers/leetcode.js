// Calls a solution as LeetCode does.
const fs = require("fs");
const source = fs.readFileSync(__dirname + "/Solution.js", "utf8");
const load = require("vm").compileFunction(source + "\nreturn solveSudoku;", ["require", "module"], {
  filename: "Solution.js",
});

const rows = fs.readFileSync(0, "utf8").replace(/0/g, ".").trim().split("\n");
const board = rows.map((row) => [...row]);
load(require, module)(board);
console.log("\nThe board:");
for (const row of board) {
  console.log(row.every((cell) => typeof cell === "string") ? row.join("") : JSON.stringify(row));
}
