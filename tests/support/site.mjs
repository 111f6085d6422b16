import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "./files.mjs";

const SUB_PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain static server with the site under a sub-path. It notes every request, workers' too. */
export async function serveSite(folder = join(root, "dist", "site")) {
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = join(folder, pathname.slice(SUB_PATH.length) || "index.html");
    const body = pathname.startsWith(SUB_PATH) && existsSync(path) ? readFileSync(path) : undefined;
    requests.push({ method: request.method, url: request.url, body });
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      // As on GitHub Pages.
      "Cache-Control": "max-age=600",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, requests, close };
}

export const chromiumOptions = {
  executablePath: process.env.SPAMLAB_CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
