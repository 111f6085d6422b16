// Users' files, as labelled messages.

import { SpamlabError } from "../engine/errors.ts";
import { Collector } from "./collector.ts";
import { type Content, contentsOf } from "./contents.ts";
import { labelsOfPath, normalized } from "./label-words.ts";
import { LimitError } from "./limits.ts";
import { labelOfMail } from "./mail/label.ts";
import { type PlainFile, readPlainFiles } from "./plain-files.ts";
import { type LabelledMessages, type ReadOptions, TableQuestion } from "./reading.ts";
import type { Source } from "./source.ts";
import { holdsLabels, listed, plainlyHoldsLabels } from "./table/columns.ts";
import { isSurelyTable, openTable, type Tabular } from "./table/open.ts";
import { chooseColumns, readRows, viewOf } from "./table/read.ts";

const NO_LABELS =
  "no column holds labels such as spam and ham. Without one, spam and ham must be separate files or folders, named so.";

class Reader {
  readonly into = new Collector();
  readonly plainFiles: PlainFile[] = [];
  /** Why the data may turn out unusable, if nothing else has messages. */
  doubt: SpamlabError | undefined;
  readonly #options: ReadOptions;

  /** The files' names, or the user, have already sorted them into spam and ham. */
  readonly #isSorted: boolean;

  constructor(sources: Source[], options: ReadOptions) {
    this.#options = options;
    const labels = sources.map(({ name, label }) => {
      const { file, folder } = labelsOfPath(name);
      return label ?? file ?? folder;
    });
    this.#isSorted = labels.includes("spam") && labels.includes("ham");
  }

  read(content: Content): void {
    const { name } = content.source;
    const where =
      "position" in content && content.position ? `${name}, message ${content.position}` : name;
    if (content.kind === "ignored") this.into.ignored.push(name);
    else if (content.kind === "unreadable") this.#skipFile(where, content.error);
    else if (content.kind === "mail") {
      const label = labelOfMail(content, this.#options.spam);
      if (label !== "spam" && label !== "ham") this.into.skip(where, label);
      else {
        this.into.add(content.mail.message, label);
        this.into.mails++;
      }
    } else {
      try {
        this.#readText(content);
      } catch (error) {
        const isAboutFile = error instanceof SpamlabError && !(error instanceof LimitError);
        const needsAnswer =
          error instanceof TableQuestion && error.option === "spam" && isSurelyTable(content);
        if (!content.source.isIncidental || !isAboutFile || needsAnswer) throw error;
        this.#skipFile(where, error);
      }
    }
  }

  #skipFile(where: string, error: SpamlabError): void {
    if (!this.doubt || error instanceof TableQuestion) this.doubt = error;
    this.into.skip(
      where,
      error.message.replace(`${where}: `, "").replace(where, "it").replace(/\.$/, ""),
    );
  }

  #readText(content: Tabular): void {
    const { source } = content;
    const options = this.#options;
    const byPath = labelsOfPath(source.name, options.spam);
    const given =
      source.label ?? (options.spam ? byPath.file : (byPath.file ?? byPath.folder ?? byPath.hint));
    const table = openTable(content, options);
    const view = viewOf(source.name, table, content.kind === "text" ? content.encoding : undefined);
    const mayBeProse = given && content.kind === "text" && !isSurelyTable(content, table);

    let question = new TableQuestion(NO_LABELS, "label", view);
    try {
      chooseColumns(table, view, options);
    } catch (error) {
      question =
        error instanceof TableQuestion
          ? error
          : new TableQuestion((error as Error).message, "text", view);
      const needsNoLabels = given && this.#isSorted && question.option === "label";
      if (!(mayBeProse || needsNoLabels) || table.top.length === 0) throw question;
      view.label = undefined;
    }
    // A file that is labelled as a whole keeps its own labels only if they are plainly labels.
    if (
      view.label !== undefined &&
      (!given ||
        options.label ||
        (holdsLabels(table, view.label, !mayBeProse) &&
          (!this.#isSorted || plainlyHoldsLabels(table, view.label))))
    ) {
      readRows(table, view, options, this.into);
      return;
    }
    view.label = undefined;
    if (!given) throw question;
    this.doubt ??= question;
    if (mayBeProse) {
      const isInFolder = !source.label && !byPath.file && Boolean(byPath.folder);
      this.plainFiles.push({ name: source.name, text: content.text, label: given, isInFolder });
    } else readRows(table, view, options, this.into, given);
  }
}

export async function readLabelled(
  sources: Source[],
  chosen: ReadOptions = {},
): Promise<LabelledMessages> {
  const options = { ...chosen, spam: chosen.spam?.map(normalized) };
  const reader = new Reader(sources, options);
  for await (const content of contentsOf(sources, options)) reader.read(content);
  readPlainFiles(reader.plainFiles, reader.into);

  const { into, doubt } = reader;
  const values = into.tables.flatMap((table) => table.values.map(({ value }) => value));
  // A lone spam.csv with no label column is a mistake, not a list of spam.
  const isOneClass = into.counts.spam === 0 || into.counts.ham === 0;
  const isGuess =
    values.length === 0 && into.mails === 0 && !sources.some((source) => source.label);
  if (doubt && (into.messages.length === 0 || (isOneClass && isGuess && !chosen.allowsOneClass)))
    throw doubt;
  if (into.messages.length === 0) {
    const [first] = into.skips;
    throw new SpamlabError(
      `There are no labelled messages${first ? `. ${first.where}: ${first.reason}` : " in these files"}.`,
    );
  }
  const absent = options.spam?.filter((value) => !values.includes(value)) ?? [];
  if (absent.length > 0 && values.length > 0 && !chosen.allowsOneClass) {
    throw new SpamlabError(
      `No row has the label ${listed(absent)}. The labels are ${listed([...new Set(values)])}.`,
    );
  }
  return into;
}
