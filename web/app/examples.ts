import exampleUrl from "../../build/example.bin?url";
import { type PickedFile, picked } from "./picked-files.ts";
import { SITE } from "./storage/database.ts";

declare const HAS_LOCAL_SPAM_CSV: boolean;

/** Rejects where storage is blocked. */
const keptFiles = async (): Promise<Cache> => caches.open(SITE);

async function download(url: string): Promise<Blob | undefined> {
  const response = await fetch(url);
  return response.ok ? response.blob() : undefined;
}

/**
 * Data sets are large, so they are kept only once they have been asked for. The page keeps them
 * itself, as the service worker misses early requests, and by name, so a release replaces the last.
 */
async function fetchFile(url: string, name: string): Promise<PickedFile[]> {
  const fresh = await download(url).catch(() => undefined);
  const kept = keptFiles()
    .then(async (cache) => {
      if (!fresh) return (await cache.match(name))?.blob();
      await cache.put(name, new Response(fresh));
      return fresh;
    })
    .catch(() => undefined);
  const contents = fresh ?? (await kept);
  if (!contents) throw new Error(`Could not download ${name}. Check the connection.`);
  return picked([new File([contents], name)]);
}

export const fetchExample = (): Promise<PickedFile[]> =>
  fetchFile(exampleUrl, "SpamAssassin example.gz");

/** Set when whoever built the site put a spam.csv in public/. */
export const fetchLocalSpamCsv = HAS_LOCAL_SPAM_CSV
  ? (): Promise<PickedFile[]> => fetchFile("spam.csv", "spam.csv")
  : undefined;
