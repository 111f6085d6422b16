/** `input`: the data cannot be used. `setting`: an option is out of range. `memory`: it ran out. */
export type ErrorKind = "input" | "setting" | "memory";

/** A refusal, with a message that is written for the user. What was already loaded still works. */
export class SpamlabError extends Error {
  override readonly name = "SpamlabError";
  readonly kind: ErrorKind;

  constructor(message: string, kind: ErrorKind = "input") {
    super(message);
    this.kind = kind;
  }
}
