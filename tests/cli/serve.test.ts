import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { command, spamlab } from "../support/programs.mjs";

test("serve prints its loopback address first, and serves the site alone", async () => {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const url = new URL(String(await once(server.stdout, "data")).trim());
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>spamlab");
  expect((await fetch(`${url}..%2Fcli/main.js`)).status).toBe(404);
  expect(spamlab("serve", "--port", url.port).stderr).toMatch(/in use/);
});
