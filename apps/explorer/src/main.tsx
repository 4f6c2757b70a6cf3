import { render } from "preact";
import { App } from "./app.tsx";
import "./page.css";
import "./controls.css";

render(<App />, document.body);
