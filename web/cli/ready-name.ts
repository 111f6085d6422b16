/** Stands for the ready-made filter where a model is named. */
export const READY = "ready";

export const READY_IS = "It is for English, and its messages are model-written and model-labelled.";
