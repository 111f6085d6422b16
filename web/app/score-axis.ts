// The histogram and the threshold slider share one axis, in log odds, so that both ends have room.

export const REACH = 9;
export const BINS = 36;

export const positionOf = (probability: number): number =>
  Math.max(-REACH, Math.min(REACH, Math.log(probability / (1 - probability))));

export const probabilityAt = (position: number): number => 1 / (1 + Math.exp(-position));
