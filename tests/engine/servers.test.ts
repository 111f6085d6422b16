// The manual's examples for a server, run as they are written.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Dataset } from "spamlab";
import { expect, onTestFinished, test } from "vitest";
import { example, root, scratchFile } from "../support/files.mjs";
import { mail } from "../support/mail.mjs";

const manual = readFileSync(join(root, "docs/api.md"), "utf8");
const entry = JSON.stringify(pathToFileURL(join(root, "dist/engine/index.js")));

function exampleUnder(heading, name) {
  const [, code] = /^```js\n(.*?)^```/ms.exec(manual.split(`### ${heading}\n`)[1]);
  return scratchFile(name, code.replace('"spamlab"', entry));
}

// A model of mail, since only that kind refuses a string.
const { texts, labels } = example();
const mails = texts.map((text) => ({ text, headers: "to: bob@example.com" }));
const model = new Dataset(mails, labels).train();
const SPAM = "Make money fast! Click here for your FREE mortgage quote";
const HAM = "Re: the patch fixes the build, but I have not tried it yet";
const ODD = [mail("Hello", "A pasted e-mail"), "\0\u202e<script>%zz&a=b", "我们".repeat(9000), " "];

async function expectToHoldSpam(post, kept) {
  expect(model.info().readsMail).toBe(true);
  for (const message of [SPAM, HAM, ...ODD])
    expect((await post(new URLSearchParams({ message }))).status).toBe(200);
  for (const body of [undefined, "%", new URLSearchParams({ other: "field" })])
    expect((await post(body)).status).toBe(400);
  expect((await post(new URLSearchParams({ message: "a".repeat(2e6) }))).status).toBe(413);
  expect(kept("review")).toContain(SPAM);
  expect(kept("inbox")).toContain(HAM);
  expect([...kept("review"), ...kept("inbox")].sort()).toEqual([SPAM, HAM, ...ODD].sort());
}

test("the Node server holds spam for review, and loses nothing", async () => {
  const cwd = dirname(scratchFile("filter.spamlab", model.save()));
  const file = exampleUnder("On a Node server", "server.mjs");
  const server = spawn(process.execPath, [file], { cwd, env: { PORT: "0" } });
  onTestFinished(() => void server.kill());
  const port = Number(await once(server.stdout, "data"));
  await expectToHoldSpam(
    (body) => fetch(`http://127.0.0.1:${port}/`, { method: "POST", body }),
    (box) =>
      readFileSync(join(cwd, `${box}.jsonl`), "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
  );
});

test("the edge function holds spam for review, and loses nothing", async () => {
  const worker = (await import(exampleUnder("In an edge function", "dist/edge.mjs"))).default;
  const stored = new Map();
  const env = {
    ASSETS: { fetch: async () => new Response(model.save()) },
    MESSAGES: { put: async (key, text) => void stored.set(key, text) },
  };
  await expectToHoldSpam(
    (body) => worker.fetch(new Request("http://localhost/", { method: "POST", body }), env),
    (box) => [...stored].filter(([key]) => key.startsWith(`${box}/`)).map(([, text]) => text),
  );
});
