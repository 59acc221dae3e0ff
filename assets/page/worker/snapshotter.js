// A worker that starts an interpreter of its own, and hands its memory to the page.
import { crc32 } from "../loader/crc32.js";
import { inflatePygame, installGame } from "../loader/install.js";
import { startInterpreter } from "../loader/interpreter.js";
import { dropBlanks } from "../loader/sparse.js";

// pygame is left out, with every module that imports it: a snapshot can't hold a linked library.
const IMPORT_MODULES = `
import contextlib, importlib
for name in modules.split():
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
`;

async function makeSnapshot({ runtime, pygame, game, modules }) {
  const pyodide = await startInterpreter(runtime, { _makeSnapshot: true });
  inflatePygame(pyodide, pygame);
  installGame(pyodide, game);
  pyodide.globals.set("modules", modules);
  pyodide.runPython(IMPORT_MODULES);
  return dropBlanks(pyodide.makeMemorySnapshot());
}

function answer(question) {
  makeSnapshot(question).then(
    ({ bytes: snapshot, layout }) => postMessage({ snapshot, layout, crc: crc32(snapshot, 0) }, [snapshot.buffer]),
    (error) => postMessage({ failure: String(error) }),
  );
}

addEventListener("message", ({ data }) => answer(data));
addEventListener("messageerror", () => postMessage({ failure: "The worker could not be given the interpreter." }));
