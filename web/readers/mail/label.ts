import type { Label } from "../../engine/messages.ts";
import type { Content } from "../contents.ts";
import { labelOfWord, labelsOfPath, normalized, UNJUDGED_FOLDER } from "../label-words.ts";

const NO_LABEL = "nothing says whether it is spam: put it in a folder or file named spam or ham";

function labelFromGmail(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const labels = header.split(",").map(normalized);
  if (labels.some((label) => labelOfWord(label) === "spam")) return "spam";
  const unjudged = labels.find((label) => UNJUDGED_FOLDER.test(label));
  return unjudged ? `it is in Gmail's ${unjudged}, so it may be spam or ham` : "ham";
}

/** The label, or the reason why there is none. */
export function labelOfMail(
  { source, mail, position }: Extract<Content, { kind: "mail" }>,
  spamNames?: string[],
): Label | string {
  const { file, folder, hint } = labelsOfPath(source.name, spamNames);
  const gmail = labelFromGmail(mail.gmailLabels);
  // A single e-mail is often named after its subject, and was put in its folder on purpose.
  const order = position ? [gmail, file, folder] : [folder, gmail, file];
  return source.label ?? order.find(Boolean) ?? hint ?? NO_LABEL;
}
