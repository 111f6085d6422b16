import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { generate } from "../support/messages.mjs";
import { command, spamlab } from "../support/programs.mjs";

const csv = toCsv(generate(300));
const file = scratchFile("in/data.csv", csv);
const model = scratchPath("out/filter.spamlab");
spamlab("train", file, "-o", model, "--model", "bernoulli");

const inShell = (script, ...args) =>
  spawnSync("sh", ["-c", script, "sh", process.execPath, command, ...args], { encoding: "utf8" });

test("a cut-off write says so, and leaves the earlier file whole", () => {
  const earlier = readFileSync(model);
  const { status, stderr } = inShell('ulimit -f 4; exec "$@"', "train", file, "-o", model);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/Cannot write/) });
  expect(readFileSync(model)).toEqual(earlier);
  expect(readdirSync(scratchPath("out"))).toEqual(["filter.spamlab"]);
});

test("results that are cut off are an error too", () => {
  const script = `ulimit -f 4; exec "$@" > ${scratchPath("cut.csv")}`;
  const { status, stderr } = inShell(script, "classify", "--load", model, "--file", file);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/Cannot write/) });
});

test("a closed standard error does not lose the model", () => {
  const path = scratchPath("quiet.spamlab");
  inShell('"$@" 2>&1 | true', "train", file, "-o", path);
  expect(spamlab("classify", "--load", path, "hi").status).toBe(0);
});

test("only a file of the same kind is replaced, and never one that is read", () => {
  const other = scratchFile("other.csv", csv);
  const predictions = scratchPath("in/predictions.csv");
  for (const _ of ["new", "again"])
    expect(spamlab("evaluate", file, "--predictions", predictions).status).toBe(0);
  for (const call of [
    ["train", file, "-o", file],
    ["train", "-o", other, file],
    ["train", scratchPath("in"), "-o", file],
    ["evaluate", "--predictions", other, file],
    ["evaluate", scratchPath("in"), "--predictions", predictions],
  ])
    expect(spamlab(...call)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Will not replace"),
    });
  expect([file, other].map((path) => readFileSync(path, "utf8"))).toEqual([csv, csv]);
});
