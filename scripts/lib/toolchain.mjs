import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, output, root, run, StepError } from "./process.mjs";

/** @type {Record<string, string[]>} */
const pins = JSON.parse(readFileSync(join(root, "scripts", "toolchain.json"), "utf8"));
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "spamlab");

function findConda() {
  // A shell set up by `micromamba shell init` or `conda init` may not have them on PATH.
  const conda =
    findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda) {
    throw new StepError(
      "spamlab needs micromamba, mamba or conda to install its C++ toolchain. Install micromamba " +
        "(https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), " +
        "then run this command again.",
    );
  }
  return conda;
}

/**
 * Installs a group of toolchain.json unless it is there. Clones with the same pins share it.
 * @param {string} group
 * @returns {string} its prefix
 */
export function install(group) {
  const packages = pins[group] ?? [];
  const digest = createHash("sha256").update(packages.join(" ")).digest("hex").slice(0, 8);
  const prefix = join(cache, `${group}-${digest}`);
  const finished = join(prefix, ".installed");
  if (!existsSync(finished)) {
    const conda = findConda();
    console.error(`Installing ${packages.join(", ")} in ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const source = ["--override-channels", "--channel", "conda-forge"];
    run(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...source, ...packages]);
    writeFileSync(finished, "");
  }
  return prefix;
}

/** Only the pinned version will do: whether the module can start synchronously depends on it. */
function hasActiveEmscripten() {
  return pins.emscripten?.includes(`emscripten=${output("emcc", ["-dumpversion"]).trim()}`);
}

/** @returns {NodeJS.ProcessEnv} an environment in which Emscripten, CMake and Ninja run */
export function compilerEnvironment() {
  const build = install("build");
  const folders = [join(build, "bin")];
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, SPAMLAB_LIBRARIES: join(build, "include") };
  if (!hasActiveEmscripten()) {
    folders.push(join(install("emscripten"), "bin"));
    // conda-forge pairs this Emscripten with a Binaryen that is too old to link at -O3.
    env.EM_BINARYEN_ROOT = install("binaryen");
    // These would point our Emscripten at the parts of another, active one.
    for (const name of ["EM_CONFIG", "EM_CACHE", "EMSDK_PYTHON"]) delete env[name];
  }
  return { ...env, PATH: [...folders, process.env.PATH].join(delimiter) };
}
