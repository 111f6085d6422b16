// The lists that say how an entry is read.

import type { JSX } from "preact";
import type { Answer, TableLayout } from "../../../readers/plan.ts";

const ENCODINGS =
  "utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 iso-8859-2 koi8-r macintosh shift_jis euc-jp euc-kr gb18030 big5".split(
    " ",
  );
const NONE = -1;
const LONGEST_OPTION = 60;

interface Props {
  table: TableLayout;
  onChange: (change: Answer) => void;
}

/** Options go by position, since two columns can share a name. */
function Select(props: {
  label: string;
  options: string[];
  /** What NONE is called, where it can be chosen. */
  none?: string;
  chosen?: number;
  onChoose: (at: number) => void;
}): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select
        value={props.chosen ?? ""}
        onChange={(event) => props.onChoose(Number(event.currentTarget.value))}
      >
        {props.chosen === undefined && (
          <option value="" disabled>
            Choose…
          </option>
        )}
        {props.none && <option value={NONE}>{props.none}</option>}
        {props.options.map((option, at) => (
          <option key={at} value={at}>
            {option.slice(0, LONGEST_OPTION)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A list for each column in use, and one to add another. */
export function TextFields({ table: { columns, text }, onChange }: Props): JSX.Element {
  const canAdd = text.length === 0 || text.length < columns.length;
  const put = (place: number, column: number): void => {
    const chosen = text.toSpliced(place, 1, column).filter((at) => at !== NONE);
    onChange({ text: [...new Set(chosen)].sort((a, b) => a - b) });
  };
  return (
    <>
      {(canAdd ? [...text, NONE] : text).map((column, place) => (
        <Select
          key={place}
          label={place === 0 ? "Text column" : "Joined with"}
          options={columns}
          none={place === 0 ? undefined : "nothing more"}
          chosen={text.length === 0 ? undefined : column}
          onChoose={(at) => put(place, at)}
        />
      ))}
    </>
  );
}

export function LabelField({
  table,
  isAsked,
  onChange,
}: Props & { isAsked: boolean }): JSX.Element {
  return (
    <Select
      label="Label column"
      options={table.columns}
      none="none: one label for all rows"
      chosen={isAsked ? undefined : (table.label ?? NONE)}
      onChoose={(at) => onChange({ label: at === NONE ? null : at })}
    />
  );
}

export function HeaderField({ table, onChange }: Props): JSX.Element {
  return (
    <Select
      label="Header row"
      options={table.top.map((row) => row.filter(Boolean).join(", "))}
      none="none: the columns have no names"
      chosen={table.header}
      onChoose={(header) => onChange({ header })}
    />
  );
}

export function EncodingField(props: {
  encoding: string;
  onChange: Props["onChange"];
}): JSX.Element {
  const options = [...new Set([...ENCODINGS, props.encoding])];
  return (
    <Select
      label="Encoding"
      options={options}
      chosen={options.indexOf(props.encoding)}
      onChoose={(at) => props.onChange({ encoding: options[at] })}
    />
  );
}
