import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { example, root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { command } from "../support/programs.mjs";

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return { status, stdout, stderr };
}

test("V8 accepts the bytecode that the build made", () => {
  const spy = scratchFile(
    "spy.cjs",
    `const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(...args) {
        super(...args);
        console.log("refused:", this.cachedDataRejected);
      }
    };`,
  );
  const { stdout } = node("--require", spy, command, "classify", "hello");
  expect(new Set(stdout.match(/refused: \w+/g))).toEqual(new Set(["refused: false"]));
});

test.each([
  ["missing", (path) => rmSync(path)],
  ["refused", (path) => writeFileSync(path, "not bytecode ".repeat(20))],
])("the command needs no node_modules, and does the same if bytecode is %s", (name, spoil) => {
  for (const part of ["package.json", "dist/cli", "dist/core"])
    cpSync(join(root, part), scratchPath(`${name}/${part}`), { recursive: true });
  const folder = scratchPath(`${name}/dist/cli`);
  const files = readdirSync(folder).filter((file) => file.endsWith(".bin"));
  expect(files).not.toEqual([]);
  for (const file of files) spoil(join(folder, file));

  const args = ["evaluate", scratchFile("data.csv", toCsv(example())), "--model", "bernoulli"];
  expect(node(join(folder, "main.js"), ...args)).toEqual({ ...node(command, ...args), status: 0 });
});
