/** Exit statuses. Node keeps 3 to 14 for its own failures, so no verdict is among those. */
export const STATUS = { ham: 0, badInput: 1, badCall: 2, spam: 20, unsure: 21 } as const;
