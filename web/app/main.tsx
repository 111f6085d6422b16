import { render } from "preact";
import { App } from "./components/App.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/sections.css";

render(<App />, document.getElementById("app") as HTMLElement);
