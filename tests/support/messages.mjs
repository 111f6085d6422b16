// Seeded messages for tests and benchmarks.

export function seeded(seed) {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const shuffled = (values, random) =>
  values
    .map((value) => [random(), value])
    .sort(([a], [b]) => a - b)
    .map(([, value]) => value);

export const ofClass = ({ texts, labels }, label) =>
  texts.filter((_, row) => labels[row] === label);

const SCRIPTS = {
  latin: { letters: "etaoinshrdlucmfwypvbgkqjxz", space: " " },
  cyrillic: { letters: "оеаинтсрвлкмдпуяыьгзбчйхжшю", space: " " },
  chinese: {
    letters: String.fromCodePoint(...Array.from({ length: 3000 }, (_, at) => 0x4e00 + 5 * at)),
    space: "",
  },
};

function spell(rank, letters) {
  let word = "";
  for (let rest = rank * 37; rest > 0; rest = Math.floor(rest / letters.length)) {
    word += letters[rest % letters.length];
  }
  return word;
}

/** Word ranks have a heavy tail, so the vocabulary keeps growing, as it does in real text. */
export function generate(count, { seed = 0, words = 16, script = "latin", spamShare = 0.25 } = {}) {
  const random = seeded(seed * 7919);
  const { letters, space } = SCRIPTS[script];
  const texts = [];
  const labels = [];
  for (let row = 0; row < count; row++) {
    const isSpam = random() < spamShare;
    const parts = Array.from({ length: 1 + Math.floor(random() * 2 * words) }, () => {
      const rank = Math.floor(Math.min(4 / random() ** 2.6, 1e9)) - 3;
      const isTelling = random() < 0.25 && isSpam === random() > 0.1;
      const word = spell(isTelling ? 3 * rank : rank + Math.floor((rank - 1) / 2), letters);
      const accent = random();
      if (accent < 0.05) return word.toUpperCase();
      return accent < 0.15 ? word + ",.!?"[Math.floor(random() * 4)] : word;
    });
    if (random() < (isSpam ? 0.4 : 0.03)) parts.push(String(Math.floor(random() * 1e7)));
    texts.push(parts.join(space));
    labels.push(isSpam ? "spam" : "ham");
  }
  return { texts, labels };
}
