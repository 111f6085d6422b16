// The one owner of the work in queues, across tabs.

import { computed, signal } from "@preact/signals";
import type { Answer } from "../../engine/index.ts";
import type { Labelling } from "../labelling.ts";
import { SITE } from "../storage/database.ts";
import * as database from "../storage/labellings.ts";
import { forgettings, saved } from "./filters.ts";

export const labellings = signal<Labelling[]>([]);
/** The ids of those that the browser would not store, which last only as long as this tab. */
export const unstoredLabellings = signal<ReadonlySet<string>>(new Set());

const OPEN_KEY = `${SITE} queue`;
const openId = signal("");
/** The one whose queue is on screen. */
export const openLabelling = computed(() => labellings.value.find(({ id }) => id === openId.value));

const materials = new Map<string, Blob>();
const tabs = new BroadcastChannel(`${SITE} labellings`);
let lastWrite = Promise.resolve();

/** Resolves once every answer so far would survive a reload. */
export const answersSaved = (): Promise<void> => lastWrite;

/** Without an id, it closes the queue. A reload comes back to the same place. */
export function showQueue(id = ""): void {
  openId.value = id;
  try {
    if (id) sessionStorage.setItem(OPEN_KEY, id);
    else sessionStorage.removeItem(OPEN_KEY);
  } catch {}
}

async function refresh(): Promise<void> {
  const [before, forgotten] = [lastWrite, forgettings.value];
  await Promise.all([before, saved()]);
  const stored = await database.readLabellings().catch(() => undefined);
  if (before !== lastWrite) return refresh();
  if (!stored || forgotten !== forgettings.value) return;
  const isUnstored = ({ id }: Labelling): boolean => unstoredLabellings.value.has(id);
  // One that has not changed stays the same value, and so keeps its message on screen.
  const known = new Map(labellings.value.map((each) => [each.id, each]));
  const kept = (each: Labelling): Labelling => {
    const own = known.get(each.id);
    return own && JSON.stringify(own.answers) === JSON.stringify(each.answers) ? own : each;
  };
  labellings.value = [
    ...stored.filter((each) => !isUnstored(each)).map(kept),
    ...labellings.value.filter(isUnstored),
  ];
}

/** The store takes transactions in the order that they start, so none waits here for a reload to lose. */
function write(id: string, writing: Promise<void>): Promise<void> {
  const written = writing.then(
    () => tabs.postMessage(id),
    () => {
      unstoredLabellings.value = new Set(unstoredLabellings.value).add(id);
    },
  );
  lastWrite = lastWrite.then(() => written);
  return lastWrite;
}

const others = (id: string): Labelling[] => labellings.value.filter((each) => each.id !== id);

/** Messages that are here already keep their answers. */
export async function addLabelling(fresh: Labelling, material: Blob): Promise<void> {
  const { id, name } = fresh;
  const labelling = { ...(labellings.value.find((each) => each.id === id) ?? fresh), name };
  materials.set(id, material);
  labellings.value = [...others(id), labelling];
  navigator.storage?.persist?.().catch(() => {});
  await write(id, database.putLabelling(labelling, material));
}

export function addAnswer(labelling: Labelling, answer: Answer): void {
  const { id, answers } = labelling;
  write(id, database.putAnswer(id, answer));
  labellings.value = [...others(id), { ...labelling, answers: [...answers, answer] }];
}

export function dropAnswer(labelling: Labelling, answer: Answer): void {
  const { id, answers } = labelling;
  write(id, database.deleteAnswer(id, answer.row));
  const rest = answers.filter((other) => other !== answer);
  labellings.value = [...others(id), { ...labelling, answers: rest }];
}

export function discardLabelling(id: string): void {
  if (openId.value === id) showQueue();
  materials.delete(id);
  unstoredLabellings.value = new Set([...unstoredLabellings.value].filter((each) => each !== id));
  write(id, database.deleteLabelling(id));
  labellings.value = others(id);
}

export async function materialOf({ id, name }: Labelling): Promise<Blob> {
  const material = materials.get(id) ?? (await database.readMaterial(id));
  if (!material) throw new Error(`The messages of ${name} are missing. Add its file again.`);
  return material;
}

export function loadLabellings(): Promise<void> {
  try {
    openId.value = sessionStorage.getItem(OPEN_KEY) ?? "";
  } catch {}
  tabs.onmessage = refresh;
  return refresh();
}

forgettings.subscribe((count) => {
  if (count === 0) return;
  showQueue();
  materials.clear();
  unstoredLabellings.value = new Set();
  labellings.value = [];
});
