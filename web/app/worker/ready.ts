import url from "../../../build/ready.spamlab?url";
import { SpamlabError } from "../../engine/errors.ts";

/** The model file of the ready-made filter. */
export async function readyFile(): Promise<Uint8Array> {
  const bytes = await fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes)
    throw new SpamlabError("The ready-made filter could not be fetched. Check the connection.");
  return new Uint8Array(bytes);
}
