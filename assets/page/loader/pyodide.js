// Starts Pyodide, pygame and the game from bytes that have been downloaded and checked.
import { config } from "./config.js";
import { installGame, installPygame } from "./install.js";
import { startInterpreter } from "./interpreter.js";
import { whenFailed, whenReady } from "./lifecycle.js";
import { runScript } from "./scripts.js";
import { dropSnapshot, makeSnapshotSoon, readSnapshot } from "./snapshot.js";

// Not main.py: asyncio.run needs stack switching here, which few browsers have.
const RUN_GAME = `
from game.app import main
await main()
`;

export async function startPyodide(files) {
  const module = files.interpreter.then((bytes) => WebAssembly.compile(bytes));
  const runtime = { module, library: files.library, abi: config.pyodide.abi };
  // Read second, so that the interpreter compiles meanwhile.
  const reading = files.interpreter.then(readSnapshot);
  const [snapshot] = await Promise.all([reading, runScript(files.launcher), runScript(files.glue)]);
  let pyodide = snapshot && (await restore(runtime, snapshot).catch(console.warn));
  if (!pyodide) {
    pyodide = await startInterpreter(runtime);
    whenReady.then(() => makeSnapshotSoon(runtime, files, importedModules(pyodide))).catch(console.warn);
  }
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  await installPygame(pyodide, await files.pygame);
  return pyodide;
}

export function runGame(pyodide, archive) {
  installGame(pyodide, archive);
  return pyodide.runPythonAsync(RUN_GAME);
}

async function restore(runtime, snapshot) {
  // Whatever goes wrong from here on, the next try is a plain start.
  whenFailed.then(dropSnapshot).catch(console.warn);
  const pyodide = await startInterpreter(runtime, { _loadSnapshot: snapshot });
  delete pyodide._api.config._loadSnapshot; // or it would stay in memory
  pyodide.runPython("import random; random.seed()");
  performance.mark("restored");
  return pyodide;
}

function importedModules(pyodide) {
  return pyodide.runPython("import sys; ' '.join(sys.modules)");
}
