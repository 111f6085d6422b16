// Runs both fuzzers side by side, natively, under the address and undefined-behaviour sanitizers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { main, root, run, StepError } from "./lib/process.mjs";
import { install } from "./lib/toolchain.mjs";

const seconds = Number(process.argv[2] ?? 600);
const folder = join(root, "build", "fuzz");

/** @returns {Promise<Record<string, Uint8Array[]>>} */
async function makeSeeds() {
  const { train } = await import("spamlab");
  const texts = Array.from({ length: 40 }, (_, at) =>
    at % 2 ? `WIN a cash prize now! ${at}` : `see you at lunch ${at}`,
  );
  const model = await train(
    texts,
    texts.map((_, at) => (at % 2 ? "spam" : "ham")),
  );
  model.learn("marked as spam", "spam");
  const released = ["textbook", "bernoulli", "tuned"].map((name) =>
    readFileSync(join(root, "tests", "format-1", `${name}.spamlab`)),
  );
  return {
    // The format's number, then the contents. The fuzzer adds the header and the checksum itself.
    model_file: [...released, model.save()].map((file) =>
      Buffer.concat([file.subarray(8, 9), file.subarray(24, -8)]),
    ),
    tokenizers: [
      Buffer.from("From: İ \u212A ½ 中 😀 e\u0301\nTo: Don't WIN £100 abcdefghijklmnopq"),
      Buffer.from("frее ϲαsh ᴡɪɴ а\fпpивeт"),
    ],
  };
}

await main(async () => {
  build();
  const seeds = await makeSeeds();
  const [tools, compiler] = [install("build"), install("fuzzing")];
  const env = {
    ...process.env,
    SPAMLAB_LIBRARIES: join(tools, "include"),
    CXX: join(compiler, "bin", "clang++"),
  };
  const ninja = ["-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${join(tools, "bin", "ninja")}`];
  run(
    join(tools, "bin", "cmake"),
    ["-S", "tests/fuzz", "-B", folder, ...ninja, `-DCMAKE_BUILD_RPATH=${join(compiler, "lib")}`],
    env,
  );
  run(join(tools, "bin", "cmake"), ["--build", folder], env);

  const runs = Object.entries(seeds).map(([name, inputs]) => {
    const corpus = join(folder, `${name}-corpus`);
    mkdirSync(corpus, { recursive: true });
    for (const [at, input] of inputs.entries()) writeFileSync(join(corpus, `seed-${at}`), input);
    const options = [`-max_total_time=${seconds}`, "-timeout=10", `-artifact_prefix=${name}-`];
    return once(
      spawn(join(folder, name), [corpus, ...options], { cwd: folder, stdio: "inherit" }),
      "exit",
    );
  });
  if ((await Promise.all(runs)).some(([status]) => status !== 0)) {
    throw new StepError(`A fuzzer found a fault. Its input is in ${folder}.`);
  }
});
