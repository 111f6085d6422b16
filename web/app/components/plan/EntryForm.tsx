import type { JSX } from "preact";
import type { Purpose } from "../../../readers/inspect.ts";
import { Choice, UNITS } from "./Choice.tsx";
import { EncodingField, HeaderField, LabelField, TextFields } from "./fields.tsx";
import { type EntryProps, Groups } from "./Groups.tsx";
import { Preview } from "./Preview.tsx";

/** An entry's choices. A guess that is being asked about is not in force, so it is not shown. */
export function EntryForm({
  entry,
  purpose,
  onChange,
}: EntryProps & { purpose: Purpose }): JSX.Element {
  const about = entry.question?.about;
  const isTraining = purpose === "training";
  const table = entry.table && {
    ...entry.table,
    text: about === "text" ? [] : entry.table.text,
    label: isTraining ? entry.table.label : undefined,
  };
  const hasGroups = entry.groups.length > 0 && about !== "label";

  const labels = isTraining && (table || hasGroups) && (
    <fieldset class="part" key="labels">
      <legend>Labels: which messages are spam?</legend>
      {table && (
        <div class="row">
          <LabelField table={table} isAsked={about === "label"} onChange={onChange} />
        </div>
      )}
      {hasGroups && <Groups entry={entry} onChange={onChange} />}
    </fieldset>
  );
  const text = (table || entry.unit) && (
    <fieldset class="part" key="text">
      <legend>Text: {table ? "where is the message?" : "what is one message?"}</legend>
      <div class="row">
        {table ? (
          <TextFields table={table} onChange={onChange} />
        ) : (
          <Choice
            label="One message is"
            options={UNITS}
            chosen={about === "unit" ? undefined : entry.unit}
            onChoose={(unit) => onChange({ unit })}
          />
        )}
      </div>
    </fieldset>
  );
  return (
    <>
      <div class="parts">
        {text}
        {labels}
      </div>
      {table && table.top.length > 0 && <Preview name={entry.name} table={table} />}
      {(table || entry.encoding) && (
        <div class="row">
          {table && <HeaderField table={table} onChange={onChange} />}
          {entry.encoding && <EncodingField encoding={entry.encoding} onChange={onChange} />}
        </div>
      )}
    </>
  );
}
