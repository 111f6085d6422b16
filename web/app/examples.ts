import exampleUrl from "../../build/example.bin?url";

declare const HAS_LOCAL_SPAM_CSV: boolean;

async function fetchFile(url: string, name: string): Promise<File> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not download ${name}. Check the connection.`);
  return new File([await response.blob()], name);
}

export async function fetchExample(): Promise<File> {
  const packed = await fetchFile(exampleUrl, "the example");
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  return new File([await unpacked.blob()], "SpamAssassin example");
}

/** Set when whoever built the site put a spam.csv in public/. */
export const fetchLocalSpamCsv = HAS_LOCAL_SPAM_CSV
  ? (): Promise<File> => fetchFile("spam.csv", "spam.csv")
  : undefined;
