import { both } from "./both.js";

both().then(console.log);
