import { SpamlabError, tokenize } from "spamlab";
import { readLabelled, readMail } from "spamlab/readers";

const MAIL = `From: a@example.com
Subject: Prize
Content-Type: text/html
Content-Transfer-Encoding: base64

${btoa("<p>Win <b>cash</b></p>")}`;

export default async () => {
  const table = (text) => new File([text], "messages.csv");
  const { labels } = await readLabelled(table("label,text\nspam,Win cash\nham,Lunch at noon"));
  const refusal = await readLabelled(table("")).catch((error) => error);
  const words = [...tokenize((await readMail(MAIL)).text)];
  return { labels, words, refused: refusal instanceof SpamlabError };
};
