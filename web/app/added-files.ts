import type { PickedFile } from "./picked-files.ts";

const COMPARED_BYTES = 1 << 22;

/** Dates prove nothing: a copy has a new one, and files unpacked together share one. */
async function isSame(a: File, b: File): Promise<boolean> {
  if (a.size !== b.size) return false;
  for (let at = 0; at < a.size; at += COMPARED_BYTES) {
    const piece = async (file: File): Promise<Uint8Array> =>
      new Uint8Array(await file.slice(at, at + COMPARED_BYTES).arrayBuffer());
    const [left, right] = await Promise.all([piece(a), piece(b)]);
    if (left.some((byte, index) => byte !== right[index])) return false;
  }
  return true;
}

const numbered = (path: string, number: number): string =>
  number === 1 ? path : path.replace(/(\.[^./]+(\.gz)?)?$/, ` (${number})$&`);

/** Adds a batch. A file that is there already counts once, and another of its name is renamed. */
export async function withFiles(files: PickedFile[], more: PickedFile[]): Promise<PickedFile[]> {
  const batches = new Set(files.map(({ batch }) => batch));
  let batch = "Files";
  for (let number = 2; batches.has(batch); number++) batch = `Files ${number}`;

  const byPath = new Map(files.map((picked) => [picked.path, picked]));
  for (const { file, path: wanted } of more) {
    for (let number = 1; ; number++) {
      const path = numbered(wanted, number);
      const rival = byPath.get(path);
      if (!rival) byPath.set(path, { file, path, batch: path.includes("/") ? undefined : batch });
      if (!rival || (await isSame(rival.file, file))) break;
    }
  }
  return byPath.size === files.length ? files : [...byPath.values()];
}
