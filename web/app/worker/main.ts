import { expose } from "comlink";
import { Lab } from "./lab.ts";

expose(new Lab());
// Calls that arrive while the module is still loading would be lost, so the page waits for this.
postMessage("ready");
