// Run in the page before its own scripts. `startTook` is a promise of the start's milliseconds.

// The game's start ends once a move has been made, and the next frame has been rendered.
async function playFirstMove() {
  document.querySelector('[data-action="resume"]')?.click();
  const before = window.klondike.state().moves.length;
  document.querySelector('[data-pile="stock"]').click();
  if (window.klondike.state().moves.length === before) throw new Error("The move was not taken.");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function whenReady() {
  return new Promise((resolve) => {
    const watch = { subtree: true, attributeFilter: ["data-state"] };
    new MutationObserver(() => document.documentElement.dataset.state === "ready" && resolve()).observe(document, watch);
  });
}

// The baseline has no game, and ends when it has imported pygame.
window.startTook = whenReady()
  .then(() => window.klondike && playFirstMove())
  .then(() => performance.now());
