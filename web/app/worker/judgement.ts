import {
  type Classification,
  type Clue,
  type Message,
  type Model,
  type Piece,
  strongestClues,
} from "../../engine/index.ts";
import { textOf } from "../../engine/messages.ts";

export interface Judgement extends Classification {
  /** What was judged. For a raw e-mail, its subject and body, and its headers. */
  message: Message;
  /** As much of its text as is shown. */
  text: string;
  pieces: Piece[];
  /** Set if the text goes on after the pieces. */
  isCut: boolean;
  clues: Clue[];
  base: number;
  logOdds: number;
}

const MOST_PIECES = 400;
const MOST_CLUES = 6;

export function judge(model: Model, message: Message): Judgement {
  const explanation = model.explain(message);
  const pieces = explanation.pieces.filter(({ part }) => part === "text");
  const isCut = pieces.length > MOST_PIECES;
  const end = isCut ? pieces[MOST_PIECES]?.start : (pieces.at(-1)?.end ?? 0) + 500;
  return {
    ...model.classify(message),
    ...explanation,
    message,
    text: textOf(message).slice(0, end),
    pieces: pieces.slice(0, MOST_PIECES),
    isCut,
    clues: strongestClues(explanation, MOST_CLUES),
  };
}
