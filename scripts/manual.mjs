// Turns the Markdown documents into pages of the site, which has no other address to link to.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { root } from "./lib/process.mjs";

const STYLE = `
  html { background: Canvas; color: CanvasText }
  body { max-width: 50rem; margin: auto; padding: 1rem 1rem 4rem; font: 1rem/1.6 system-ui, sans-serif; overflow-wrap: break-word }
  nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem }
  h1, h2, h3 { margin-top: 1.5em; line-height: 1.25 }
  img { max-width: 100% }
  code { font: 0.875em ui-monospace, Menlo, Consolas, monospace }
  pre { padding: 0.75rem; border-radius: 6px; background: #8882 }
  pre, table { display: block; overflow-x: auto }
  table { border-collapse: collapse }
  th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid #8886; vertical-align: top }
  th:not([align]) { text-align: start }
`;

/** All pages share one folder. @param {string} path */
const pageOf = (path) =>
  basename(path)
    .replace("README.md", "index.md")
    .replace("CHANGELOG.md", "changelog.md")
    .replace(/\.md(?=#|$)/, ".html");

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    const isLink = token.type === "link" || token.type === "image";
    if (isLink && !/^\w+:/.test(token.href)) token.href = pageOf(token.href);
  },
});

/** @param {string} path */
function render(path) {
  const body = markdown
    .parse(readFileSync(join(root, path), "utf8"), { async: false })
    // These scroll sideways on a phone, so the keyboard must reach them.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const title = body.match(/<h1[^>]*>(.*)<\/h1>/)?.[1]?.replace(/<[^>]*>/g, "");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title} · manual</title>
<link rel="icon" href="../icon.svg">
<style>${STYLE}</style>
<nav>
  <a href="../">Open spamlab</a>
  <a href="index.html">Manual</a>
  <a href="page.html">The page</a>
  <a href="api.html#install">Install</a>
  <a href="changelog.html">Changes</a>
</nav>
<main>${body}</main>
</html>
`;
}

const folder = join(process.argv[2] ?? join(root, "dist", "site"), "manual");
mkdirSync(folder, { recursive: true });
const docs = readdirSync(join(root, "docs")).map((name) => join("docs", name));
for (const path of ["README.md", "CHANGELOG.md", ...docs]) {
  if (path.endsWith(".md")) writeFileSync(join(folder, pageOf(path)), render(path));
  else if (path.endsWith(".png")) copyFileSync(join(root, path), join(folder, pageOf(path)));
}
