// Stands for web/ready in the command, which need not decode base64.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load, type Model } from "../engine/model.ts";

export const ready = (): Promise<Model> =>
  load(readFileSync(join(__dirname, "../core/ready.spamlab")));
