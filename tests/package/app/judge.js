import * as spamlab from "spamlab";
import { job } from "./job.js";

export default () => job(spamlab);
