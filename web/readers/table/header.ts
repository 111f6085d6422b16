// Tells titles, the header and the first row of data apart.

import { isLabelLike, labelOfWord, normalized, truthOf } from "../label-words.ts";
import { isColumnName, namesBody } from "./column-names.ts";
import { type Grid, mostCommon, sampleOf } from "./grid.ts";

const MOST_TITLES = 30;
/** In one column, nothing but the header tells a title from a message. */
const MOST_TITLES_OF_LIST = 4;
const MOST_COMPARED = 100;

/** Kinds of cell that columns are hardly ever named after. */
export function kindOf(cell = ""): "label" | "code" | undefined {
  const value = normalized(cell);
  if (labelOfWord(value)) return "label";
  const isCode = /^[!-~]*[\d@][!-~]*$|^\d[\d\s/:.-]+([ap]m)?$/i.test(cell.slice(0, 200).trim());
  return isCode || truthOf(value) !== undefined ? "code" : undefined;
}

const isComment = ([first = ""]: string[]): boolean => /^(#|\/\/) |^sep=/.test(first);
const isSentence = (cell: string): boolean => cell.split(" ").length > 6 && !/[?:]$/.test(cell);

/** One piece of prose, though its commas may have cut it up and a spreadsheet padded it. */
function isTitle(row: string[], sample: string[][]): boolean {
  const isSpaced = sample.filter((cells) => cells[1]?.startsWith(" ")).length > sample.length / 2;
  const isRest = (cell: string): boolean => !cell.trim() || (!isSpaced && cell.startsWith(" "));
  return isComment(row) || (!row.some(isColumnName) && row.slice(1).every(isRest));
}

/** Tells whether a cell is like the rest of its column. Free text has no likeness. */
function likenessIn(rows: string[][], column: number): (cell: string) => boolean | undefined {
  const cells = rows.map((row) => row[column] ?? "").filter((cell) => cell.trim());
  const isFlag = (cell: string): boolean => truthOf(normalized(cell)) !== undefined;
  if (cells.filter(isFlag).length > 0.7 * cells.length) return isFlag;
  const [kind, count] = mostCommon(cells.map(kindOf).filter(Boolean));
  if (kind && count >= 0.4 * cells.length) return (cell) => kindOf(cell) === kind;
  if (new Set(cells).size > (cells.length + 1) / 2) return () => undefined;
  return (cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell);
}

interface Look {
  /** Cells that are a known name, or a short word unlike their column. */
  names: number;
  isData: boolean;
}

function looksOf(rows: string[][], sample: string[][], width: number): Look[] {
  const likenesses = Array.from({ length: Math.min(width, MOST_COMPARED) }, (_, column) =>
    likenessIn(sample, column),
  );
  return rows.map((row) => {
    const isNamed = row.some(isColumnName);
    let [names, values, hasLabel] = [0, 0, false];
    for (const [column, cell] of row.entries()) {
      const isLike = cell.trim() ? likenesses[column]?.(cell) : undefined;
      if (isColumnName(cell) || (isNamed && normalized(cell) === "spam")) names++;
      else if (isLike === false && isLabelLike(normalized(cell))) names++;
      else if (isLike) {
        values++;
        hasLabel ||= kindOf(cell) === "label";
      }
    }
    // Numbered columns, such as q1 to q50, look like codes.
    const isOutnumbered = values > names && row.filter(isColumnName).length < 2;
    const isData = hasLabel ? names < 2 : isOutnumbered && !isTitle(row, sample);
    return { names: !isNamed && row.some(isSentence) ? 0 : names, isData };
  });
}

/** The row of `grid.top` that names the columns, or -1, and the first row that is data. */
export function findHeader(grid: Grid): { header: number; start: number } {
  const at = (header: number) => ({ header, start: header + 1 });
  if (grid.hasHeader) return at(0);
  const top = grid.top.slice(0, MOST_TITLES + 1);
  const sample = sampleOf(grid.sample, MOST_COMPARED);
  const [width = 1] = mostCommon(sample.map((row) => row.length));
  if (width === 1) {
    const isName = ([cell = ""]: string[], row: number): boolean =>
      row === 0 ? isColumnName(cell) : row <= MOST_TITLES_OF_LIST && namesBody(cell);
    return at(top.findIndex(isName));
  }

  const looks = looksOf(top, sample, width);
  let [header, most, isFirst] = [-1, 0, true];
  for (const [row, { names, isData }] of looks.entries()) {
    if (isData) break;
    if (isTitle(top[row] as string[], sample)) continue;
    // Odd cells never outweigh a known name, and one is too little to make titles of full rows.
    const isOutweighed = top[header]?.some(isColumnName) && !top[row]?.some(isColumnName);
    if (names > most && (isFirst || names > 1) && !isOutweighed) [header, most] = [row, names];
    isFirst = false;
  }
  if (header >= 0) return at(header);
  // With no header below it, a padded title cannot be told from a row with empty cells.
  const start = top.findIndex(
    (cells, row) => looks[row]?.isData || !(isComment(cells) || cells.length === 1),
  );
  return { header, start: Math.max(0, start) };
}
