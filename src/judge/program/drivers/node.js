// Node loads this first, so that a solution sees a judge's Linux on any system.
const fs = require("fs");
Object.defineProperty(process, "platform", { value: "linux" });
// Windows has no /dev/stdin. The program's stdin is a file in this folder, so we open that.
const real = (path) => (/^(\.|\w:)?[\\/]?dev[\\/]stdin$/.test(path) ? __dirname + "/.stdin" : path);
for (const owner of [fs, fs.promises]) {
  for (const name of Object.keys(owner).filter((name) => /^(open|readFile|access|stat)(Sync)?$|^existsSync$/.test(name))) {
    const original = owner[name];
    owner[name] = (path, ...rest) => original(real(path), ...rest);
  }
}
