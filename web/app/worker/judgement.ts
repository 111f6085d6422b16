import {
  type Classification,
  type Clue,
  type Message,
  type Model,
  type Piece,
  strongestClues,
} from "../../engine/index.ts";
import { type Excerpt, excerptOf, shortened } from "./excerpt.ts";

export interface Judgement extends Classification {
  /** What was judged. For a raw e-mail, its subject and body, and its headers. */
  message: Message;
  excerpt: Excerpt;
  /** Set where one passage decided. */
  passage?: Pick<Piece, "part" | "share">;
  clues: Clue[];
  base: number;
  logOdds: number;
}

const MOST_CLUES = 6;

export function judge(model: Model, message: Message): Judgement {
  const explanation = model.explain(message);
  const { base, logOdds, passage } = explanation;
  return {
    ...model.classify(message),
    message,
    excerpt: excerptOf(message, explanation),
    passage: passage && { part: passage.part, share: passage.share },
    clues: strongestClues(explanation, MOST_CLUES).map(({ text, share }) => ({
      text: shortened(text),
      share,
    })),
    base,
    logOdds,
  };
}
