// What is on screen. It follows the chosen filter, and changes all at once.

import { computed, signal } from "@preact/signals";
import { type Filter, READY_MADE, type View } from "../filter.ts";
import type { Overview } from "../worker/run.ts";
import { allFilters, runOf, saved } from "./filters.ts";
import { showProblem } from "./jobs.ts";
import { freshWorker, type LabWorker, type RemoteLab, Stopped, warmUp } from "./lab-worker.ts";
import { fetchReadyRun, readyProblem, readyRun } from "./ready-made.ts";
import type { Reading } from "./revisions.ts";

export interface Shown {
  filterId: string;
  view: View;
  overview: Overview;
  /** Unset unless this tab has the run's files. */
  reading?: Reading;
  worker: LabWorker;
}

export type Question<T> = (lab: RemoteLab, view: View) => Promise<T>;

export const shown = signal<Shown | undefined>(undefined);
/** The files that this tab has read, by the fingerprint of their messages. */
export const readings = new Map<string, Reading>();

const chosenId = signal<string | undefined>(undefined);
/** A worker that has the chosen filter's run, and is not on screen yet. */
let offered: { run: string; worker: LabWorker } | undefined;

const chosen = computed(() => {
  const all = allFilters.value?.toSorted((a, b) => b.usedAt - a.usedAt);
  return all?.find(({ id }) => id === chosenId.value) ?? all?.[0];
});

/** The filter on screen. Its settings and thresholds may be a moment ahead of `shown.view`. */
export const filter = computed(() =>
  allFilters.value?.find(({ id }) => id === shown.value?.filterId),
);
export const model = computed(() => {
  const models = shown.value?.overview.models;
  return models?.find((info) => info.model === filter.value?.model) ?? models?.[0];
});
export const tested = computed(
  () => model.value && shown.value?.overview.tests?.[model.value.model],
);
/** Unset while the ready-made filter is on screen, or on its way there. */
export const shownOwn = computed(() =>
  shown.value?.filterId === READY_MADE.id ? undefined : shown.value,
);
/** True until the page has something to show. It does not wait for the ready-made filter. */
export const isOpening = computed(() => !shown.value && chosen.value?.id !== READY_MADE.id);

export function choose(id: string, made?: typeof offered): void {
  offered?.worker.release();
  offered = made && { ...made, worker: made.worker.hold() };
  chosenId.value = id;
  followSoon();
}

/** The worker is held, or a training that ends meanwhile would stop it, and lose a download. */
export function ask<T>(question: Question<T>): Promise<T> {
  const { worker, view } = shown.value ?? {};
  if (!worker || !view) return Promise.reject(new Stopped());
  worker.hold();
  return worker.ask((lab) => question(lab, view)).finally(() => worker.release());
}

/** A held worker with this filter's run in it. */
async function workerFor({ id, run }: Filter): Promise<{ run: string; worker: LabWorker }> {
  const [ready, now] = [offered, shown.value];
  if (ready?.run === run) {
    offered = undefined;
    return ready;
  }
  if (now?.view.run === run && now.worker.isAlive) return { run, worker: now.worker.hold() };
  const stored = await runOf(id);
  if (!stored) throw new Stopped();
  const worker = freshWorker().hold();
  // That was the spare, and a file may be dropped at any moment.
  warmUp();
  const input = readings.get(stored.training?.data ?? "")?.input;
  await worker
    .ask((lab) => lab.open(stored, input))
    .catch((error) => {
      worker.release();
      throw error;
    });
  return { run: stored.id, worker };
}

function show(next?: Shown): void {
  const before = shown.value;
  shown.value = next;
  before?.worker.release();
}

async function follow(wanted: Filter): Promise<void> {
  // Another tab's work must not change which filter this one shows.
  chosenId.value = wanted.id;
  if (wanted.id === READY_MADE.id) {
    readyProblem.value = "";
    if (!readyRun.value) {
      // Not awaited, or a dropped file's report would wait in line behind the download.
      fetchReadyRun().then(followSoon, (error) => fail(wanted, error));
      await saved();
      return show();
    }
  }
  const { run, worker } = await workerFor(wanted);
  const view = { run, thresholds: wanted.thresholds, corrections: wanted.corrections };
  const now = shown.value;
  const isSame = now?.filterId === wanted.id && now.worker === worker;
  if (isSame && JSON.stringify(now.view) === JSON.stringify(view)) return worker.release();
  try {
    // Nothing is shown that a reload would lose.
    const [overview] = await Promise.all([worker.ask((lab) => lab.overview(view)), saved()]);
    if (chosen.value?.id !== wanted.id) return;
    worker.onCrash = recover;
    const reading = readings.get(overview.training?.data ?? "");
    show({ filterId: wanted.id, view, overview, reading, worker: worker.hold() });
  } finally {
    worker.release();
  }
}

function fail({ id }: Filter, error: Error): void {
  if (error instanceof Stopped) return;
  const isStillWanted = chosen.value?.id === id;
  if (id !== READY_MADE.id) {
    showProblem(error);
    if (isStillWanted && !shown.value) choose(READY_MADE.id);
  } else if (isStillWanted) {
    readyProblem.value = error.message;
    show();
  }
}

function recover(crash: Error): void {
  showProblem(new Error(`${crash.message} Your filter was opened again.`));
  followSoon();
}

let line = Promise.resolve();
let isDue = false;

/** Changes that come while one is being followed go together. */
function followSoon(): void {
  if (isDue) return;
  isDue = true;
  line = line.then(() => {
    isDue = false;
    const wanted = chosen.value;
    return wanted && follow(wanted).catch((error) => fail(wanted, error));
  });
}

export const followFilters = (): unknown => chosen.subscribe(followSoon);

/** Resolves once the screen has followed every change so far. */
export const caughtUp = (): Promise<void> => line;
