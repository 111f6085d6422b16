// Prints the milliseconds from importing the ready-made filter to its first verdict.

const start = performance.now();
const { ready } = await import("spamlab/ready");
(await ready()).classify("Win a prize");
console.log(performance.now() - start);
