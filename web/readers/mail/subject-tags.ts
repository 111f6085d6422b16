// A filter that has already judged a message may have said so in its subject. A model that
// learned the tag would only repeat that filter.

const QUALIFIER =
  "possibl[ey]|probabl[ey]|potential|suspect(?:ed)?|likely|maybe|may be|definite(?:ly)?|detected|" +
  "high|medium|med|low|e?-?mail|message|score|warning|alert|suspicious";
/** Marks and scores, as in "!! SPAM" and "SPAM(7.1)". */
const NOISE = String.raw`(?:[ !?*#:=/%._,+\d-]|\([\d./ +-]{1,12}\))`;
const VERDICT = `(?:(?:${QUALIFIER})[ _-]){0,2}(?:spam|junk|bulk|phishing)(?:[ :_-]{1,3}(?:${QUALIFIER})){0,2}`;
const SCORE = String.raw`(?: ?[([][\d./ +-]{1,12}[)\]])?`;

const TAGS = [
  new RegExp(
    String.raw`^\*{0,9}[[{(<]{1,2}${NOISE}{0,9}${VERDICT}${NOISE}{0,20}[\]})>]{1,2}(?:\*{1,9}(?= |$))?:?`,
    "i",
  ),
  new RegExp(
    String.raw`^([*+#!=])\1{0,19} ?${VERDICT}\??${SCORE}[ :\d./]{0,12}\1{1,20}${SCORE}:?`,
    "i",
  ),
  // Without brackets only capitals or a hedge make a tag: "Spam: a history" is a subject.
  new RegExp(`^(?:SPAM|JUNK)(?:[ _-](?:${QUALIFIER.toUpperCase()}))?\\??${SCORE} ?:`),
  new RegExp(`^(?:possible|probable|potential|suspected|likely) (?:spam|junk)${SCORE} ?:`, "i"),
];
/** What replies, forwards and mailing lists put in front of a tag. */
const PREFIX = /^(?:(?:re|fwd?|aw|wg|sv|vs|tr|rv|res|enc|antw)(?:\[\d+\])? ?:|\[[^\]]{1,40}\])\s*/i;

export function withoutFilterTags(subject: string): string {
  let kept = "";
  let rest = subject;
  for (;;) {
    const tag = TAGS.map((pattern) => pattern.exec(rest)?.[0]).find(Boolean);
    const found = tag ?? PREFIX.exec(rest)?.[0];
    if (!found) return kept + rest;
    if (!tag) kept += found;
    rest = rest.slice(found.length).trimStart();
  }
}
