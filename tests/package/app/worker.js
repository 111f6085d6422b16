import { both } from "./both.js";

export default { test: () => both().then(console.log) };
