import { base64 } from "#core/ready";
import { load, type Model } from "../engine/model.ts";

/**
 * A new copy of the ready-made filter. It is for English, and its training messages are
 * model-written and model-labelled.
 */
export function ready(): Promise<Model> {
  const letters = atob(base64);
  const file = new Uint8Array(letters.length);
  for (let at = 0; at < file.length; at++) file[at] = letters.charCodeAt(at);
  return load(file);
}
