// Node loads this before a script. A second thread pauses the script, and prints its stack.
function printStack() {
  const session = new (require("inspector").Session)();
  const files = {};
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => (files[params.scriptId] = params.url.split(/[\\/]/).pop()));
  session.on("Debugger.paused", ({ params }) => {
    const line = ({ functionName, location }) => ` in ${functionName} /${files[location.scriptId]}:${location.lineNumber + 1}\n`;
    require("fs").writeSync(2, "\nThe stack:\n" + params.callFrames.slice(0, 3000).map(line).join(""));
    process.kill(process.pid, "SIGKILL");
  });
  session.post("Debugger.enable");
  setInterval(() => {
    session.post("Debugger.pause");
    // An idle script would never pause, so we also give it some code to run.
    session.post("Runtime.evaluate", { expression: "0" });
  }, 500);
}
new (require("worker_threads").Worker)(`(${printStack})()`, { eval: true, execArgv: [] }).unref();
