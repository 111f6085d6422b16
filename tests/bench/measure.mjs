import { Bench } from "tinybench";

/** Prints Markdown, so that results go into the docs as they are. */
export function printRow(cells, isHeader = false) {
  console.log(`${isHeader ? "\n" : ""}| ${cells.join(" | ")} |`);
  if (isHeader) console.log(`|${" --- |".repeat(cells.length)}`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function duration(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  return ms >= 0.1 ? `${Number(ms.toPrecision(3))} ms` : `${Number((1000 * ms).toPrecision(2))} µs`;
}

const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;

/** A time, and how many times faster it is than the peer's, if there is one. */
export function beside(ms, peer) {
  if (ms === undefined) return "–";
  return duration(ms) + (peer ? ` (${times(peer / ms)})` : "");
}

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

/** The median milliseconds of each task. */
export async function medians(tasks, iterations = 5) {
  const bench = new Bench({
    throws: true,
    time: 200,
    iterations,
    warmupTime: 250,
    warmupIterations: 1,
  });
  for (const [name, task] of Object.entries(tasks))
    bench.add(name, task, { async: task.constructor.name === "AsyncFunction" });
  await bench.run();
  return Object.fromEntries(bench.tasks.map(({ name, result }) => [name, result.latency.p50]));
}
