// Starts Pyodide, pygame and the game from bytes that have been downloaded and checked.
import { config } from "./config.js";
import { installGame, installPygame } from "./install.js";

// Not main.py: asyncio.run needs stack switching here, which few browsers have.
const RUN_GAME = `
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
  const restoreFetch = answerFromMemory({
    [`${indexURL}pyodide.asm.wasm`]: [files.interpreter, "application/wasm"],
    [`${indexURL}python_stdlib.zip`]: [files.library, "application/zip"],
  });
  try {
    await Promise.all([runScript(files.launcher), runScript(files.glue)]);
    const lockFileContents = { info: { abi_version: config.pyodide.abi }, packages: {} };
    const pyodide = await unlessInstantiationFails(() =>
      window.loadPyodide({ indexURL, lockFileContents, stdin: () => null }),
    );
    pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
    await installPygame(pyodide, await files.pygame);
    return pyodide;
  } finally {
    restoreFetch();
  }
}

export function runGame(pyodide, archive) {
  installGame(pyodide, archive);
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
