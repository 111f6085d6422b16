import { render } from "preact";
import { App } from "./components/App.tsx";
import { keepForOffline } from "./offline.ts";
import { restoreModels } from "./state/actions.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/plan.css";
import "./styles/evidence.css";
import "./styles/charts.css";

render(<App />, document.getElementById("app") as HTMLElement);
restoreModels();
keepForOffline();
