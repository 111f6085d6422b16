import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { root, scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { generate, ofClass } from "../support/messages.mjs";
import { command, spamlab } from "../support/programs.mjs";

const data = generate(300);
const csv = toCsv(data);
const file = scratchFile("data.csv", csv);
const model = scratchPath("filter.spamlab");
spamlab("train", file, "-o", model);
const classify = ["classify", "--load", model];

const piped = (input, ...args) =>
  spawnSync(process.execPath, [command, ...args], { input, encoding: "utf8" });
const inShell = (script, ...args) =>
  spawnSync("bash", ["-c", script, "bash", process.execPath, command, ...args], {
    encoding: "utf8",
  });
const refusal = (status, says) => ({ status, stdout: "", stderr: expect.stringMatching(says) });

test.each([data.texts[0], "<html><body>Café, thé</body></html>", "Two\nlines"])(
  "a piped message is judged as the same argument is: %j",
  (text) => {
    const { stdout } = spamlab(...classify, "--json", text);
    expect(piped(`${text}\n`, ...classify, "--json", "-")).toMatchObject({ status: 0, stdout });
  },
);

test("a piped e-mail is read in its own charset, with or without a From line", () => {
  const written = (body) => mail("Hello", body, "Content-Type: text/plain; charset=koi8-r");
  const { stdout } = spamlab(...classify, "--json", written("привет"));
  expect(stdout).toContain("привет");
  const raw = written("\xd0\xd2\xc9\xd7\xc5\xd4");
  for (const bytes of [raw, `From ann@example.com Sat Jan  3 01:05:34 2026\n${raw}`])
    expect(piped(Buffer.from(bytes, "latin1"), ...classify, "--json", "-").stdout).toBe(stdout);
});

test("--file reads a dash, a pipe and a process substitution as it reads a file", () => {
  const { stdout } = spamlab(...classify, "--file", file);
  expect(stdout).toContain("label,text,prediction,probability");
  expect(piped(csv, ...classify, "--file", "/dev/stdin").stdout).toBe(stdout);
  for (const script of [`cat ${file} | "$@" -`, `"$@" - < ${file}`, `"$@" <(cat ${file})`])
    expect(inShell(script, ...classify, "--file").stdout).toBe(stdout);
});

test("evaluate and train read standard input, compressed or not", () => {
  expect(piped(csv, "evaluate", "-").stdout).toBe(spamlab("evaluate", file).stdout);
  const output = scratchFile("piped.spamlab", "SPAMLAB\n");
  expect(piped(gzipSync(csv), "train", "-", "-o", output).status).toBe(0);
  expect(readFileSync(output).equals(readFileSync(model))).toBe(true);
});

test("input that is not one message is refused", () => {
  for (const [input, says] of [
    ["", /standard input is empty/],
    [" \n", /standard input is empty/],
    [gzipSync(csv), /binary file/],
    [mailbox(mail("a", "b"), mail("c", "d")), /several e-mails. Use --file -/],
  ])
    expect(piped(input, ...classify, "-")).toMatchObject(refusal(1, says));
  expect(inShell('yes | "$@"', ...classify, "-")).toMatchObject(refusal(1, /limit of 100 MB/));
  expect(piped("", ...classify, "--file", "-")).toMatchObject(refusal(1, /is empty/));
  expect(piped(csv, "evaluate", "-", "--test", "-")).toMatchObject(refusal(2, /only once/));
});

test("a terminal is refused, not waited for", () => {
  const script =
    "import os, pty, sys; keys, screen = pty.openpty(); os.set_inheritable(keys, True); os.dup2(screen, 0); os.execv(sys.argv[1], sys.argv[1:])";
  const call = ["-c", script, process.execPath, command, ...classify, "-"];
  expect(spawnSync(process.env.SPAMLAB_PYTHON, call, { encoding: "utf8" })).toMatchObject(
    refusal(2, /is a terminal/),
  );
});

test("--exit-status carries the verdict, even if nobody reads the output", () => {
  const call = [...classify, "--exit-status", ofClass(data, "spam")[0]];
  for (const [verdict, status, ...decision] of [
    ["spam", 20, "--threshold", 0],
    ["ham", 0, "--threshold", 1],
    ["unsure", 21, "--unsure", "0,1"],
  ])
    expect(spamlab(...call, ...decision)).toMatchObject({
      status,
      stdout: expect.stringContaining(verdict),
    });
  expect(inShell('set -o pipefail; "$@" | true', ...call, "--threshold", "0").status).toBe(20);
  expect(spamlab(...classify, "--exit-status", "--file", file).status).toBe(2);
});

test("a file's name given as the message gets a note", () => {
  expect(spamlab(...classify, file).stderr).toContain("use --file");
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(spamlab("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});
