import { wrap } from "comlink";
import type { Lab } from "../worker/lab.ts";
import workerUrl from "../worker/main.ts?worker&url";

/** Comlink's own type splits a result that is a union into a union of promises. */
export type RemoteLab = {
  [Name in keyof Lab]: (...args: Parameters<Lab[Name]>) => Promise<Awaited<ReturnType<Lab[Name]>>>;
};

/** The work was cancelled or overtaken, which needs no message. */
export class Stopped extends Error {}

const CRASHED = "The classifier stopped unexpectedly. It may have run out of memory.";

// A page's Content-Security-Policy binds only a worker that starts from a blob.
// In Firefox, a static import from a blob would bypass the offline copy.
// Leaving the page fails an import too, so a failure is posted rather than left uncaught.
const START = `import(${JSON.stringify(new URL(workerUrl, location.href))}).catch((error) => {
  console.error(error);
  postMessage({ hasFailed: true });
});`;
const starter = URL.createObjectURL(new Blob([START], { type: "text/javascript" }));

/** A worker with a Lab in it. Stopping it ends its work at once, and frees all of its memory. */
export class LabWorker {
  onCrash: ((error: Error) => void) | undefined;
  readonly #worker = new Worker(starter, { type: "module" });
  readonly #lab = wrap<RemoteLab>(this.#worker) as RemoteLab;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #ready: Promise<void>;
  #ending: Error | undefined;
  #holders = 0;

  constructor() {
    let failure = "The classifier could not be loaded. Check the connection, and reload the page.";
    this.#worker.addEventListener("error", () => this.#crash(failure));
    this.#ready = new Promise((resolve) => {
      const onReady = ({ data }: MessageEvent<{ lock?: string; hasFailed?: boolean }>): void => {
        const { lock, hasFailed } = data;
        if (hasFailed) {
          this.#crash(failure);
          return;
        }
        failure = CRASHED;
        if (lock) navigator.locks.request(lock, () => this.#crash(CRASHED)).catch(() => {});
        resolve();
      };
      this.#worker.addEventListener("message", onReady, { once: true });
    });
  }

  get isAlive(): boolean {
    return !this.#ending;
  }

  ask<T>(question: (lab: RemoteLab) => Promise<T>): Promise<T> {
    if (this.#ending) return Promise.reject(this.#ending);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#ready
        .then(() => question(this.#lab))
        .then(resolve, (error: Error) => {
          // After a trap or a failed allocation, nothing in that worker can be trusted.
          if (error.name === "RuntimeError" || error.name === "RangeError") this.#crash(CRASHED);
          else reject(error);
        })
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** It lives until each holder has released it. */
  hold(): this {
    this.#holders++;
    return this;
  }

  release(): void {
    if (--this.#holders === 0) this.stop();
  }

  stop(reason: Error = new Stopped()): void {
    this.#ending ??= reason;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(reason);
  }

  #crash(message: string): void {
    if (this.#ending) return;
    const error = new Error(message);
    this.stop(error);
    this.onCrash?.(error);
  }
}

let spare: LabWorker | undefined;

/** Starts a worker ahead of need, so that the next job does not wait for it. */
export function warmUp(): LabWorker {
  if (!spare?.isAlive) spare = new LabWorker();
  return spare;
}

export function freshWorker(): LabWorker {
  const worker = warmUp();
  spare = undefined;
  return worker;
}
