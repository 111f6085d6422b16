import { train } from "spamlab";
import { expect, test } from "vitest";
import { commonestFirst, commonestWords, strongestAmong } from "../../dist/engine/words.js";

const texts = ["win win2 cash both", "win win2 both", "lunch both", "lunch home both"];
const model = await train(texts, ["spam", "spam", "ham", "ham"], { model: "textbook" });

test.each([
  [0, [], []],
  [1, ["win"], ["lunch"]],
  [2, ["win", "win2"], ["lunch", "home"]],
  [4, ["win", "win2", "cash"], ["lunch", "home"]],
  [99, ["win", "win2", "cash"], ["lunch", "home"]],
])("the %i strongest words lean to their class, and ties go by letter", (count, spam, ham) => {
  const named = (words) => words.map((word) => ({ word }));
  expect(model.strongestWords(count)).toMatchObject({ spam: named(spam), ham: named(ham) });
  expect(strongestAmong(model.words(), count)).toEqual(model.strongestWords(count));
});

test.each([0, 1, 2, 3, 4, 6, 99])("the %i commonest words are the top of all of them", (count) => {
  const plain = model.words().sort(commonestFirst).slice(0, count);
  expect(commonestWords(model.handle, count)).toEqual(plain);
});

test("no words have no strongest", () => {
  expect(strongestAmong([], 3)).toEqual({ spam: [], ham: [] });
});
