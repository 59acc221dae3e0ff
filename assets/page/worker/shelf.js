// The cache that the page fills and the worker empties. Its name holds the site's folder,
// since several sites may share an origin.
export const folder = new URL(".", location.href);

export function openShelf() {
  return caches.open(`klondike:${folder.pathname}`);
}

export async function dropAllBut(names) {
  const shelf = await openShelf();
  const wanted = names.map((name) => new URL(name, folder).href);
  const outdated = (await shelf.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(outdated.map((request) => shelf.delete(request)));
}
