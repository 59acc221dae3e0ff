// Puts pygame and the game where Python imports them, in the page, in a worker and under Node.

// A snapshot holds memory and no files. With these in it, a restored start only writes them out.
const INFLATE_PYGAME = `
import os, zipfile
with zipfile.ZipFile("/pygame.zip") as wheel:
    pygame_files = {entry.filename: wheel.read(entry) for entry in wheel.infolist() if not entry.is_dir()}
os.remove("/pygame.zip")
`;

const WRITE_PYGAME = `
import os, pathlib, site, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
folder = site.getsitepackages()[0]
paths = [pathlib.Path(folder, name) for name in pygame_files]
for path, content in zip(paths, pygame_files.values()):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
del pygame_files, content
sys.path_importer_cache.pop(folder, None)
"\\n".join(str(path) for path in paths if path.suffix == ".so")
`;

// Its modules are imported from the zip. Only fonts and the like must be files of their own.
const OPEN_GAME = `
import os, sys, zipfile
with zipfile.ZipFile("/game.zip") as archive:
    archive.extractall("/", [name for name in archive.namelist() if name.startswith("assets/assets/")])
os.environ["KLONDIKE_ASSETS"] = "/assets/assets"
sys.path.insert(0, "/game.zip/assets")
`;

export function inflatePygame(pyodide, wheel) {
  pyodide.FS.writeFile("/pygame.zip", wheel);
  pyodide.runPython(INFLATE_PYGAME);
}

// Not Pyodide's loadPackage, which imports tarfile and importlib.metadata to do the same.
export async function installPygame(pyodide, wheel) {
  if (!pyodide.globals.has("pygame_files")) inflatePygame(pyodide, wheel);
  // Ahead of the import, which can't wait for a compilation.
  for (const module of pyodide.runPython(WRITE_PYGAME).split("\n")) await pyodide._api.loadDynlib(module);
}

export function installGame(pyodide, archive) {
  pyodide.FS.writeFile("/game.zip", archive);
  pyodide.runPython(OPEN_GAME);
}
