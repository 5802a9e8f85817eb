// Runs the engine off the page's thread, a request at a time. Emscripten's loader stands before this.
/* global loadEngine */

/** @type {Promise<{ run(request: object, listener: object): object }>} */
let engine;

/** @param {import("./page/engine.js").Request} request */
async function answer(request) {
  /** @type {{ chunks: BlobPart[], notices: object[], warnings: object[], badRows: object[] }} */
  const { chunks, notices, warnings, badRows } = { chunks: [], notices: [], warnings: [], badRows: [] };
  let bytesWanted = request.bytesWanted ?? Infinity;
  let lastReport = 0;
  const outcome = (await engine).run(request, {
    /** @param {Uint8Array} lines a view of the engine's memory */
    output(lines) {
      if (bytesWanted > 0) chunks.push(lines.slice());
      bytesWanted -= lines.length;
    },
    /** @param {number} rows */
    progress(rows) {
      if (performance.now() - lastReport < 100) return;
      lastReport = performance.now();
      postMessage({ rows });
    },
    notice: notices.push.bind(notices),
    warning: warnings.push.bind(warnings),
    badRow: badRows.push.bind(badRows),
  });
  postMessage({ ...outcome, output: new Blob(chunks), notices, warnings, badRows });
}

// The first message is the compiled engine.
onmessage = ({ data }) => {
  if (!(data instanceof WebAssembly.Module)) return answer(data).catch(reportError);
  // @ts-expect-error: the loader defines it
  engine = loadEngine({
    locateFile: () => "",
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receive
     */
    instantiateWasm: (imports, receive) => WebAssembly.instantiate(data, imports).then(receive, reportError),
  });
};
