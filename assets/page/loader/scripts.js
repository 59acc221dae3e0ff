// Scripts that have been downloaded and checked run from their bytes.
export function scriptURL(bytes) {
  return URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
}

export async function runScript(bytes) {
  const script = document.createElement("script");
  script.src = scriptURL(await bytes);
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("The browser refused to run a script from a blob: URL."));
    document.head.append(script);
  });
  URL.revokeObjectURL(script.src);
}
