import { expose } from "comlink";
import { core } from "../../engine/core.ts";
import { Lab } from "./lab.ts";

// Any call starts the core, which a spare worker should do before its job comes.
core.heapInUse();
expose(new Lab());

// Calls that arrive while the module is still loading would be lost, so the page waits for a sign.
// It is the name of a lock that this worker holds for life: a worker that dies says nothing.
const lock = `spamlab-${Math.random()}`;
Promise.resolve()
  .then(() => navigator.locks.request(lock, () => new Promise(() => postMessage({ lock }))))
  .catch(() => postMessage({}));
