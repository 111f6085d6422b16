import { SpamlabError } from "../engine/errors.ts";
import { load, type Model } from "../engine/model.ts";
import { readWhole } from "./files.ts";

export async function loadModel(path: string, bytes?: Uint8Array): Promise<Model> {
  return load(bytes ?? (await readWhole(path))).catch((error) => {
    throw new SpamlabError(`${path}: ${error.message}`);
  });
}
