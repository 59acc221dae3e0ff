// The page's query and fragment, which pygbag's loader must not see.
export const launch = { query: location.search, fragment: location.hash };

let hidden = false;

export function hideAddress() {
  hidden = Boolean(launch.query || launch.fragment);
  if (hidden) history.replaceState(null, "", location.pathname);
}

// Put back once that loader is done with it, so that a reload opens the same link.
export function restoreAddress() {
  if (hidden) history.replaceState(null, "", location.pathname + launch.query + launch.fragment);
  hidden = false;
}
