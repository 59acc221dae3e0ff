// Puts pygame and the game where Python imports them, in the page and under Node alike.

// Not Pyodide's loadPackage, which imports tarfile and importlib.metadata to do the same.
const UNPACK_WHEEL = `
import os, site, zipfile
with zipfile.ZipFile("/pygame.whl") as wheel:
    folder = site.getsitepackages()[0]
    wheel.extractall(folder)
os.remove("/pygame.whl")
"\\n".join(f"{folder}/{name}" for name in wheel.namelist() if name.endswith(".so"))
`;

// Not Pyodide's unpackArchive, which first copies the zip to a temporary file.
const UNPACK_GAME = `
import os, sys, zipfile
with zipfile.ZipFile("/klondike.zip") as game:
    game.extractall("/klondike")
os.remove("/klondike.zip")
sys.path.insert(0, "/klondike/assets")
`;

export async function installPygame(pyodide, wheel) {
  pyodide.FS.writeFile("/pygame.whl", wheel);
  // Ahead of the import, which can't wait for a compilation.
  for (const module of pyodide.runPython(UNPACK_WHEEL).split("\n")) await pyodide._api.loadDynlib(module);
}

export function installGame(pyodide, archive) {
  pyodide.FS.writeFile("/klondike.zip", archive);
  pyodide.runPython(UNPACK_GAME);
}
