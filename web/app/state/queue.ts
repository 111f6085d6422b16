// The queue on screen: its worker, the message that it asks about, and what comes of the answers.

import { signal } from "@preact/signals";
import type { Answer, Label, Question } from "../../engine/index.ts";
import { download } from "../download.ts";
import { newFilter } from "../filter.ts";
import type { Labelling } from "../labelling.ts";
import type { Gauge, Turn } from "../worker/queue/desk.ts";
import { type Job, runJob, showProblem } from "./jobs.ts";
import { freshWorker, type RemoteLab, Stopped } from "./lab-worker.ts";
import {
  addAnswer,
  answersSaved,
  dropAnswer,
  materialOf,
  openLabelling,
  showQueue,
} from "./labellings.ts";
import { adopt, freeName } from "./training.ts";

/** `answers` are those that it follows. Once they have changed, it is only waiting to be replaced. */
export const turn = signal<(Turn & { answers: Answer[] }) | undefined>(undefined);

export const gauge = signal<Gauge | undefined>(undefined);

/** The question whose answer was just undone. */
let again: Question | undefined;
/** When the turn was first drawn. */
let seen: { turn: typeof turn.value; at: number } | undefined;

const deskFor = async (lab: RemoteLab, labelling: Labelling) =>
  lab.desk(await materialOf(labelling));

/** Keeps `turn` up with the answers, until the function that it returns is called. */
export function followAnswers(labelling: Labelling): () => void {
  const worker = freshWorker();
  const desk = worker.ask((lab) => deskFor(lab, labelling));
  const fail = (error: unknown): void => {
    if (error instanceof Stopped) return;
    showProblem(error);
    showQueue();
  };
  desk.catch(fail);
  const unsubscribe = openLabelling.subscribe((now) => {
    if (now?.id !== labelling.id) return;
    const [{ answers }, question] = [now, again];
    again = undefined;
    const isCurrent = (): boolean => openLabelling.value?.answers === answers;
    const follow = async (): Promise<void> => {
      const next = await worker.ask(async () => (await desk).turn(answers, question));
      // The next message tells the user that the last answer is safe.
      await answersSaved();
      if (!isCurrent()) return;
      turn.value = { ...next, answers };
      // This takes longer than choosing, so it is done while the message is being read.
      const measured = await worker.ask(async () => (await desk).gauge(answers));
      if (isCurrent()) gauge.value = measured;
    };
    follow().catch(fail);
  });
  return () => {
    unsubscribe();
    worker.stop();
    turn.value = undefined;
    gauge.value = undefined;
  };
}

export function markSeen(drawn: typeof turn.value): void {
  seen = { turn: drawn, at: performance.now() };
}

/** Without a label, it skips. A press from before the message was drawn was not about it. */
export function answer(label: Label | undefined, pressedAt: number): void {
  const [labelling, now] = [openLabelling.value, turn.value];
  if (!labelling || !now?.asked || now.answers !== labelling.answers) return;
  if (seen?.turn !== now || pressedAt < seen.at) return;
  const { row, guess, isRandom } = now.asked.question;
  addAnswer(labelling, { row, guess, isRandom, ...(label && { label }) });
}

export function undo(): void {
  const labelling = openLabelling.value;
  const last = labelling?.answers.at(-1);
  if (!labelling || !last) return;
  again = last;
  dropAnswer(labelling, last);
}

/** These take a worker of their own, so that Cancel leaves the queue at work. */
function finish(step: string, work: (job: Job, labelling: Labelling) => Promise<void>): void {
  const labelling = openLabelling.value;
  if (labelling) runJob(step, (job) => work(job, labelling));
}

const nameFor = ({ name, kind }: Labelling): string =>
  `${name.replace(/\.[^. ]+$/, "")} ${kind === "review" ? "mended" : "labelled"}`;

export function downloadTable(): void {
  finish("Writing the table", async (job, labelling) => {
    const csv = await job.ask(async (lab) =>
      (await deskFor(lab, labelling)).table(labelling.answers),
    );
    download(`${nameFor(labelling)}.csv`, csv);
  });
}

/** Made again after more answers, it is the same filter, with its name and corrections. */
export function makeFilter(): void {
  finish("Making the filter", async (job, labelling) => {
    const run = await job.ask(async (lab) => {
      const made = await (await deskFor(lab, labelling)).run(labelling);
      await lab.open(made);
      return made;
    });
    const id = `${labelling.id} ${labelling.startedAt}`;
    await adopt(job, run, id, newFilter(id, freeName(nameFor(labelling))));
    showQueue();
  });
}
