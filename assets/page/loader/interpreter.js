// Starts Pyodide from what is already in memory, in the page or in a worker.

// Never requested: the stand-ins below answer for it.
const INDEX = "memory:/";
// Out here, since Pyodide keeps `stdin`, and a closure would keep a snapshot in memory with it.
const OPTIONS = { indexURL: INDEX, stdin: () => null };

// `module` is the compiled interpreter. Both it and `library` may be promises.
export async function startInterpreter({ module, library, abi }, options = {}) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (resource, request) => {
        if (!String(resource).startsWith(INDEX)) return fetch(resource, request);
        return new Response(String(resource).endsWith(".zip") ? await library : null);
      };
      // Pyodide only logs a failure here, and then waits for ever.
      WebAssembly.instantiateStreaming = (_, imports) => instantiate(module, imports).catch(reject);
      const lockFileContents = { info: { abi_version: abi }, packages: {} };
      globalThis.loadPyodide({ ...OPTIONS, lockFileContents, ...options }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function instantiate(compiling, imports) {
  const module = await compiling;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}
