/** A file, wherever it is kept. */
export interface Source {
  name: string;
  bytes(): Promise<Uint8Array>;
}
