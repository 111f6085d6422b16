import { train } from "spamlab";
import { ready } from "spamlab/ready";

export default async () => {
  const base = await ready();
  const model = await train(["Win cash now", "Lunch at noon?"], ["spam", "ham"], { base });
  const texts = [
    "Congratulations! You have won a $1000 gift card. Click the link to claim your prize now",
    "I think I left my jacket at yours, can I pick it up tomorrow?",
  ];
  return { predicted: base.predict(texts), hasBase: model.info().hasBase };
};
