import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { output, root, run, runPackage, StepError } from "./process.mjs";
import { compilerEnvironment, install } from "./toolchain.mjs";

/** @param {string} name */
const linter = (name) => join(install("linters"), "bin", name);

function cppFiles() {
  return ["cpp", "tests"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => join(folder, name)),
  );
}

export function format() {
  run(linter("clang-format"), ["-i", ...cppFiles()]);
  runPackage("biome", ["check", "--write"]);
}

export function lint() {
  run(linter("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
  runPackage("biome", ["ci", "--error-on-warnings"]);
  // The build has already checked the engine, the readers and the command.
  for (const project of ["web/app", "scripts"]) runPackage("tsc", ["--project", project]);
  run(linter("actionlint"), [".github/workflows/pages.yml"]);
}

export async function tidy() {
  const env = compilerEnvironment();
  const emscripten = output("em++", ["--cflags", "-fwasm-exceptions"], env).trim().split(/\s+/);
  const project = ["-std=c++23", "-msimd128", "-Icpp", "-idirafter", `${env.SPAMLAB_LIBRARIES}`];
  // The SIMD intrinsics' header belongs to the compiler, not to the linter.
  project.push(`-resource-dir=${output("em++", ["-print-resource-dir"], env).trim()}`);
  const waiting = cppFiles().filter((name) => name.endsWith(".cpp"));
  let isClean = true;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const args = ["--quiet", file, "--", ...emscripten, ...project];
      await promisify(execFile)(linter("clang-tidy"), args, { cwd: root }).catch((error) => {
        console.error(error.stdout || error.message);
        isClean = false;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (!isClean) throw new StepError("clang-tidy failed: see above");
}
