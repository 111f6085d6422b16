import exampleUrl from "../../build/example.bin?url";
import { type PickedFile, picked } from "./picked-files.ts";

declare const HAS_LOCAL_SPAM_CSV: boolean;

async function fetchFile(url: string, name: string): Promise<PickedFile[]> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not download ${name}. Check the connection.`);
  return picked([new File([await response.blob()], name)]);
}

export const fetchExample = (): Promise<PickedFile[]> =>
  fetchFile(exampleUrl, "SpamAssassin example.gz");

/** Set when whoever built the site put a spam.csv in public/. */
export const fetchLocalSpamCsv = HAS_LOCAL_SPAM_CSV
  ? (): Promise<PickedFile[]> => fetchFile("spam.csv", "spam.csv")
  : undefined;
