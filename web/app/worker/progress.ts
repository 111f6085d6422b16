export interface Progress {
  step: string;
  /** The share of this step that is done. */
  done: number;
}

export type OnProgress = (progress: Progress) => void;

const LEAST_GAP_MS = 80;

/** Each report is a message to the page, so only some go out. */
export function reporter(step: string, onProgress: OnProgress): (done: number) => void {
  let last = -Infinity;
  return (done) => {
    if (performance.now() - last < LEAST_GAP_MS) return;
    last = performance.now();
    onProgress({ step, done });
  };
}
