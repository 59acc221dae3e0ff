// What the builder wrote into the page: files, texts and the site's defaults.
export const config = JSON.parse(document.getElementById("klondike-config").textContent);
