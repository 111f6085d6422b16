import url from "../../../build/ready.spamlab?url";
import { SpamlabError } from "../../engine/errors.ts";

/** The model file of the ready-made filter. */
export async function readyFile(): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new SpamlabError("The ready-made filter could not be fetched.");
  return new Uint8Array(await response.arrayBuffer());
}
