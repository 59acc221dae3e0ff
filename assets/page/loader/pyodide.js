// Starts Pyodide, pygame and the game from bytes that have been downloaded and checked.
import { config } from "./config.js";

const GAME_FOLDER = "/klondike";

// Not main.py: asyncio.run needs stack switching here, which few browsers have.
const RUN_GAME = `
import os, sys
os.chdir("${GAME_FOLDER}/assets")
sys.path.insert(0, os.getcwd())
from game.app import main
await main()
`;

export async function runScript(bytes) {
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob([await bytes], { type: "text/javascript" }));
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("The browser refused to run a script from a blob: URL."));
    document.head.append(script);
  });
  URL.revokeObjectURL(script.src);
}

export async function startPyodide(files) {
  // Never requested: answerFromMemory stands in for it.
  const indexURL = new URL("in-memory/", document.baseURI).href;
  const wheelURL = indexURL + config.pyodide.wheel;
  const restoreFetch = answerFromMemory({
    [`${indexURL}pyodide.asm.wasm`]: [files.interpreter, "application/wasm"],
    [`${indexURL}python_stdlib.zip`]: [files.library, "application/zip"],
    [wheelURL]: [files.pygame, "application/zip"],
  });
  try {
    await Promise.all([runScript(files.launcher), runScript(files.glue)]);
    const lockFileContents = { info: { abi_version: config.pyodide.abi }, packages: {} };
    const pyodide = await unlessInstantiationFails(() =>
      window.loadPyodide({ indexURL, lockFileContents, stdin: () => null }),
    );
    pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
    await loadWheel(pyodide, wheelURL);
    return pyodide;
  } finally {
    restoreFetch();
  }
}

export function runGame(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: GAME_FOLDER });
  return pyodide.runPythonAsync(RUN_GAME);
}

function answerFromMemory(answers) {
  const realFetch = window.fetch;
  window.fetch = async (resource, options) => {
    const [bytes, type] = answers[String(resource)] ?? [];
    if (!bytes) return realFetch(resource, options);
    return new Response(await bytes, { headers: { "Content-Type": type } });
  };
  return () => {
    window.fetch = realFetch;
  };
}

// Pyodide only logs a failure to instantiate its module, and then waits for ever.
function unlessInstantiationFails(load) {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...parameters) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...parameters);
      instance.catch(reject);
      return instance;
    };
    load().then(resolve, reject);
  });
}

// loadPackage reports its errors to a callback, and resolves all the same.
async function loadWheel(pyodide, url) {
  const errors = [];
  const loaded = await pyodide.loadPackage(url, {
    messageCallback: console.debug,
    errorCallback: (message) => errors.push(message),
  });
  if (loaded.length === 0) throw new Error(errors.join("\n"));
}
