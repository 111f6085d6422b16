/** Prints Markdown, so that results go into the docs as they are. */
export function printRow(cells, isHeader = false) {
  console.log(`${isHeader ? "\n" : ""}| ${cells.join(" | ")} |`);
  if (isHeader) console.log(`|${" --- |".repeat(cells.length)}`);
}
