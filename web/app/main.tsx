import { render } from "preact";
import { App } from "./components/App.tsx";
import { keepForOffline } from "./offline.ts";
import { loadFilters } from "./state/filters.ts";
import { warmUp } from "./state/lab-worker.ts";
import { followFilters } from "./state/shown.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/plan.css";
import "./styles/evidence.css";
import "./styles/charts.css";

render(<App />, document.getElementById("app") as HTMLElement);
warmUp();
followFilters();
loadFilters();
keepForOffline();
