import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { SpamlabError } from "../engine/errors.ts";
import { wholeNumber } from "../engine/settings.ts";
import { note } from "./terminal.ts";

const HOST = "127.0.0.1";
// The browser keeps stored models per port, so the usual one is worth trying first.
const USUAL_PORT = 4173;

export async function serve(port: number | undefined): Promise<void> {
  const site = join(__dirname, "../site");
  const server = createServer(sirv(site, { dev: true, etag: true }));
  const listen = (on: number): Promise<unknown> => once(server.listen(on, HOST), "listening");
  await listen(wholeNumber("The port", port ?? USUAL_PORT, 65535)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port === undefined) return listen(0);
    throw new SpamlabError(`Port ${port} is in use. Use --port 0 to pick a free one.`);
  });
  console.log(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
  note("Open that address in a browser. Ctrl+C stops the server.");
}
