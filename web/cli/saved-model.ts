import { statSync } from "node:fs";
import { SpamlabError } from "../engine/errors.ts";
import { load, type Model } from "../engine/model.ts";
import { readWhole } from "./files.ts";
import { READY, READY_IS } from "./ready-name.ts";
import { note } from "./terminal.ts";

export async function loadModel(path: string, bytes?: Uint8Array): Promise<Model> {
  return load(bytes ?? (await readWhole(path))).catch((error) => {
    throw new SpamlabError(`${path}: ${error.message}`);
  });
}

/** A file of that name comes first. */
export const namesReady = (name: string): boolean =>
  name === READY && !statSync(name, { throwIfNoEntry: false })?.isFile();

/** A model file, or the ready-made filter, which is also what no name means. */
export async function modelCalled(name?: string): Promise<Model> {
  if (name !== undefined && !namesReady(name)) return loadModel(name);
  note(`Using the ready-made filter. ${READY_IS}`);
  return (await import("../ready/index.ts")).ready();
}

export const baseCalled = async (name?: string): Promise<Model | undefined> =>
  name === undefined ? undefined : modelCalled(name);
