// Races show on a busy machine, and seldom on demand. SPAMLAB_JITTER, in milliseconds, holds up
// each request, each worker and each use of storage for a random time of up to that long.

import { setTimeout } from "node:timers/promises";

const LONGEST = Number(process.env.SPAMLAB_JITTER ?? 0);

/** Runs in the page and in its workers. */
function holdUp(longest) {
  const pause = () => longest * Math.random() ** 2;
  if (!globalThis.document) {
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    const sleep = () => Atomics.wait(new Int32Array(buffer), 0, 0, pause());
    sleep();
    addEventListener("message", sleep);
    return;
  }
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (name, ...rest) {
    const store = transaction.call(this, name, "readwrite").objectStore(name);
    const end = performance.now() + pause() / 4;
    const keepBusy = () => {
      if (performance.now() < end) store.count().onsuccess = keepBusy;
    };
    keepBusy();
    return transaction.call(this, name, ...rest);
  };
}

export async function jittered(path, body) {
  if (!LONGEST) return body;
  await setTimeout((LONGEST * Math.random() ** 2) / 4);
  return body && /assets\/(index|main)-.*\.js$/.test(path)
    ? `(${holdUp})(${LONGEST});${body}`
    : body;
}
