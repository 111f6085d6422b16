import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "./files.mjs";
import { jittered } from "./jitter.mjs";

const SUB_PATH = "/some/where/";
const ABOVE = "/some/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * A plain static server with the site under a sub-path, and a second copy in the folder above.
 * It notes every request, workers' too, and never answers those that match `stalled`.
 */
export async function serveSite(folder = join(root, "dist", "site"), stalled = /^$/) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const copy = [SUB_PATH, ABOVE].find((prefix) => pathname.startsWith(prefix));
    const path = join(folder, pathname.replace(/\/$/, "/index.html").slice(copy?.length));
    const isFile = copy && statSync(path, { throwIfNoEntry: false })?.isFile();
    const body = isFile ? readFileSync(path) : undefined;
    requests.push({ method: request.method, url: request.url, body });
    if (stalled.test(pathname)) return;
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      // As on GitHub Pages.
      "Cache-Control": "max-age=600",
    });
    response.end(await jittered(pathname, body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, requests, close };
}

export const chromiumOptions = {
  executablePath: process.env.SPAMLAB_CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
