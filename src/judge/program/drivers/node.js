// Node loads this first, so that a solution sees a judge's Linux on any system.
const fs = require("fs");
Object.defineProperty(process, "platform", { value: "linux" });
const isStdin = (path) => /^\.?\/?dev\/stdin$/.test(path);
for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(isStdin(path) ? 0 : path, ...rest);
}
