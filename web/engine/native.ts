import { core } from "./core.ts";
import { SpamlabError } from "./errors.ts";
import { requireIdle } from "./progress.ts";

interface Handle {
  delete(): void;
}

const abandoned = new FinalizationRegistry<Handle>((handle) => handle.delete());

/** Owns a C++ object, and frees it when it is disposed of or garbage-collected. */
export class Native<T extends Handle> {
  #handle: T | undefined;

  constructor(handle: T) {
    this.#handle = handle;
    abandoned.register(this, handle, this);
  }

  /** @internal */
  get handle(): T {
    requireIdle();
    if (!this.#handle) throw new SpamlabError("This object was disposed of.");
    return this.#handle;
  }

  /** Frees the memory now. Optional: the garbage collector does it otherwise. */
  dispose(): void {
    requireIdle();
    abandoned.unregister(this);
    this.#handle?.delete();
    this.#handle = undefined;
  }
}

/** Runs `use`, then frees `owner` whatever happened. */
export function disposing<Owner extends { dispose(): void }, Result>(
  owner: Owner,
  use: (owner: Owner) => Result,
): Result {
  try {
    return use(owner);
  } finally {
    owner.dispose();
  }
}

const LEAST_GROWTH = 1 << 24;
/** More than V8 lets buffers grow by between collections. */
const NUDGE_BYTES = 1 << 27;
let settledHeap = 0;

/**
 * Lets abandoned models be freed. The collector cannot see C++ memory, so when that has grown, a
 * buffer that is never touched, and so takes no memory, tells it. Without it, 200 loads of a small
 * model end at 1,053 MB and not 169 MB. Finalizers then run between tasks, which a loop of awaited
 * calls would otherwise never reach.
 */
export function collectAbandoned(): Promise<void> {
  const heap = core.heapInUse();
  const hasGrown = heap > 1.25 * settledHeap + LEAST_GROWTH;
  if (hasGrown) new ArrayBuffer(NUDGE_BYTES);
  settledHeap = hasGrown ? heap : Math.min(heap, settledHeap);
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}
