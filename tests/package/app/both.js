/** Chunks that import the package at once. */
export async function both() {
  const chunks = await Promise.all([
    import("./judge.js"),
    import("./read.js"),
    import("./ready.js"),
  ]);
  return JSON.stringify(await Promise.all(chunks.map((chunk) => chunk.default())));
}
