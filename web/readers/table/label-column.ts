// Finds the column of labels, and what its values surely mean.

import type { Label } from "../../engine/messages.ts";
import { isLabelLike, isMissing, labelOfWord, normalized, truthOf } from "../label-words.ts";
import type { Group, Meaning } from "../plan.ts";
import * as names from "./column-names.ts";
import type { Table } from "./table.ts";

const MOST_CLASSES = 20;
/** An unknown value on more rows than this, or on a larger share of them, is a class. */
const MOST_SLIPS = { rows: 2, share: 0.08 };

export interface LabelColumn {
  column: number;
  /** It has the word for spam, or only the word for ham: "Normal" alone may be a priority. */
  isWorded: boolean;
  isNamed: boolean;
  /** The file says that this column holds the labels. */
  isSure: boolean;
  values: string[];
}

const shareOf = (values: string[], test: (value: string) => unknown): number =>
  values.filter(test).length / values.length;

function candidate({ columns, sample, grid }: Table, column: number): LabelColumn[] {
  const name = columns[column] as string;
  // A label after text that was not quoted is pushed along, but stays last.
  const isLast = column === columns.length - 1 && column > 0 && grid.separator;
  const values = sample.map((row) =>
    normalized((isLast && row.slice(column).at(-1)) || row[column] || ""),
  );
  const filled = values.filter((value) => !isMissing(value));
  const classes = new Set(filled.filter(isLabelLike));
  const isFew = classes.size <= MOST_CLASSES && shareOf(filled, isLabelLike) > 0.7;
  const isNamed = names.namesLabel(name) && isFew;
  const words = shareOf(filled, labelOfWord);
  const hasSpam = filled.some((value) => labelOfWord(value) === "spam");
  const isWorded =
    (hasSpam && words > (isFew ? 0.05 : 0.5)) ||
    (words > 0.5 && (isNamed || filled.some((value) => /ham|spam/.test(value))));
  const isTruth = shareOf(filled, (value) => truthOf(value) !== undefined) > 0.8;
  const isOther = names.namesDetail(name) || names.namesBody(name) || names.namesSubject(name);
  const repeats = classes.size > 1 && classes.size <= Math.max(2, filled.length / 2);
  const isPossible = isFew && repeats && filled.length > values.length / 3 && !isOther;
  const isSure = isWorded || (isNamed && isTruth);
  return isSure || isNamed || isPossible ? [{ column, isWorded, isNamed, isSure, values }] : [];
}

/** Each of the rival's values goes with one of the other's, as 1 and 2 go with spam and ham. */
function agrees(best: LabelColumn, rival: LabelColumn): boolean {
  const pairs = new Set(rival.values.map((value, row) => `${value}\n${best.values[row]}`));
  return pairs.size === new Set(rival.values).size && new Set(rival.values).size > 1;
}

/** The columns that may hold the labels: more than one if nothing tells them apart. */
export function labelColumns(table: Table, text: number[] = []): LabelColumn[] {
  if (table.columns.length < 2) return [];
  const rank = ({ column, isWorded, isNamed, isSure }: LabelColumn): number =>
    4 * +isSure + 2 * +isWorded + 2 * +isNamed + +names.namesKind(table.columns[column] as string);
  const [best, ...rest] = table.columns
    .flatMap((_, column) => (text.includes(column) ? [] : candidate(table, column)))
    .sort((a, b) => rank(b) - rank(a));
  if (!best) return [];
  const isRival = (other: LabelColumn): boolean => {
    if (!best.isSure) return other.isNamed === best.isNamed;
    if (best.isWorded && best.isNamed) return rank(other) === rank(best) && !agrees(best, other);
    return (other.isSure || (other.isNamed && !best.isNamed)) && !agrees(best, other);
  };
  return [best, ...rest.filter(isRival)];
}

/** `isLabel` says that the file or the user calls this column the label. */
export function meaningsOfValues(
  groups: Group[],
  columnName: string,
  isLabel: boolean,
): (Meaning | undefined)[] {
  // Beside the word spam, 1 may well mean approved.
  const hasWords = groups.some(({ value, count }) => labelOfWord(value) && count > 0);
  const labelOf = (value: string): Label | undefined => {
    const truth = truthOf(value);
    if (truth === undefined || hasWords) return labelOfWord(value);
    return truth === names.namesHamFlag(columnName) ? "ham" : "spam";
  };
  const labels = groups.map(({ value }) => (isLabel ? labelOf(value) : undefined));
  const hasBoth = labels.includes("spam") && labels.includes("ham");
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const isSlip = ({ value, count }: Group): boolean => {
    const isRare = count <= MOST_SLIPS.rows && count <= MOST_SLIPS.share * total;
    return isLabelLike(value) ? isRare && hasBoth : isRare || count === 1;
  };
  return groups.map((group, at) => labels[at] ?? (isSlip(group) ? "skip" : undefined));
}
