/** Starts Python in a worker. */

const FOLDER = new URL("../python/", import.meta.url).href;

/** @param {string} name */
async function archive(name) {
  const response = await fetch(`${FOLDER}${name}.zip`);
  if (!response.ok) throw new Error(`${name}.zip: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {string[]} archives the packages that it can import
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(archives) {
  const fetching = Promise.all(archives.map(archive));
  const [{ loadPyodide }, runtime] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(FOLDER + name)),
  );
  const options = { indexURL: FOLDER, stdLibURL: `${FOLDER}standard.zip`, createPyodideModule: runtime.default };
  const [python, fetched] = await Promise.all([loadPyodide(options), fetching]);
  python.runPython("import gc; gc.set_threshold(50_000)");
  for (const data of fetched) python.unpackArchive(data, "zip");
  Reflect.set(globalThis, "python", python); // for the benchmark, which reads the size of its heap
  return python;
}
