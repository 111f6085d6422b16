import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { DEFAULTS, type ModelName } from "../../engine/settings.ts";
import type { Lab, Results, Settings } from "../worker/lab.ts";

const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
const ready = new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
const lab = wrap<Lab>(worker);

export const settings = signal<Settings>(DEFAULTS);
export const selectedModel = signal<ModelName>(DEFAULTS.model);
export const results = signal<Results | undefined>(undefined);
export const problem = signal("");

export async function ask<T>(question: (lab: Remote<Lab>) => Promise<T>): Promise<T> {
  await ready;
  return question(lab);
}

async function show(job: (lab: Remote<Lab>) => Promise<Results>): Promise<void> {
  try {
    results.value = await ask(job);
    problem.value = "";
  } catch (error) {
    problem.value = (error as Error).message;
  }
}

export function open(file: File | Promise<File>): Promise<void> {
  return show(async (remote) => remote.open(await file, settings.value));
}

let wanted = settings.value;

export function changeSettings(change: Partial<Settings>): Promise<void> {
  wanted = { ...wanted, ...change };
  const next = wanted;
  return show(async (remote) => {
    const retrained = await remote.retrain(next);
    settings.value = next;
    return retrained;
  });
}
