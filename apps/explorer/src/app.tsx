import { lazy, Suspense } from "preact/compat";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { formatLink, parseLink } from "./state/link.ts";
import type { Bound, Settings } from "./state/settings.ts";
import { CopyButton } from "./ui/layout.tsx";
import { Problem } from "./ui/problem.tsx";
import { HistoryView } from "./views/history/view.tsx";

/** The first view is loaded with the page, and the others when they are opened. */
const VIEWS = {
  history: { label: "History", View: HistoryView },
  bubbles: { label: "Bubbles", View: lazy(() => import("./views/bubbles.tsx")) },
  survey: { label: "Survey", View: lazy(() => import("./views/survey.tsx")) },
  forecast: { label: "Forecast", View: lazy(() => import("./views/forecast.tsx")) },
  sky: { label: "Sky", View: lazy(() => import("./views/sky.tsx")) },
};

const PAPERS = [
  { topic: "Reionization", views: ["history"] },
  { topic: "Patchy screening", views: ["bubbles", "survey", "forecast", "sky"] },
] as const;

/** Browsers refuse to have the address changed many times a second. */
const LINK_DELAY_MS = 250;
const SHOWN_PROBLEMS = 5;

function Panel({ view, ...bound }: Bound & { view: Settings["view"] }) {
  const [error, retry] = useErrorBoundary() as [Error | undefined, () => void];
  useEffect(retry, [bound.settings]);
  const { View } = VIEWS[view];
  return (
    <div hidden={view !== bound.settings.view}>
      <Suspense fallback={null}>{error ? <Problem error={error} /> : <View {...bound} />}</Suspense>
    </div>
  );
}

/** A forecast goes on, out of sight, while another view is open. */
function Panels(bound: Bound) {
  const { view } = bound.settings;
  const hasForecast = useRef(false);
  hasForecast.current ||= view === "forecast";
  return (
    <main>
      {view !== "forecast" && <Panel key={view} view={view} {...bound} />}
      {hasForecast.current && <Panel view="forecast" {...bound} />}
    </main>
  );
}

export function App() {
  const [{ settings, problems }, setState] = useState(() => parseLink(location.hash));
  const change = (changes: Partial<Settings>) =>
    setState((state) => ({ settings: { ...state.settings, ...changes }, problems: [] }));
  useEffect(() => addEventListener("hashchange", () => setState(parseLink(location.hash))), []);
  useEffect(() => {
    // A mangled link stays in the address bar, to be mended.
    if (problems.length > 0) return undefined;
    const write = () => history.replaceState(null, "", formatLink(settings));
    const timer = setTimeout(write, LINK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [settings]);
  function tab(view: Settings["view"]) {
    const href = formatLink({ ...settings, view });
    // Following the link itself would lose a file that is too long for it.
    const go = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", href);
      change({ view });
    };
    return (
      <a href={href} aria-current={view === settings.view && "page"} onClick={go}>
        {VIEWS[view].label}
      </a>
    );
  }
  return (
    <>
      <header>
        <h1>
          cmb <span>explorer</span>
        </h1>
        <nav aria-label="Views">
          {PAPERS.map(({ topic, views }) => (
            <div role="group" aria-label={topic}>
              <small aria-hidden="true">{topic}</small>
              {views.map(tab)}
            </div>
          ))}
        </nav>
        <CopyButton
          label="Copy link"
          text={() => new URL(formatLink(settings), location.href).href}
        />
      </header>
      {problems.length > 0 && (
        <div class="problem" role="alert">
          Part of this link could not be read, so the usual values stand in.
          {problems.slice(0, SHOWN_PROBLEMS).map((problem) => (
            <div>{problem}</div>
          ))}
        </div>
      )}
      <Panels settings={settings} change={change} />
      <footer>
        Everything is computed in this tab, and no file leaves it. After{" "}
        <a href="https://arxiv.org/abs/2104.13998">Heinrich &amp; Hu (2021)</a> and{" "}
        <a href="https://arxiv.org/abs/2210.10893">Bianchini &amp; Millea (2023)</a>, with data from
        Planck.
      </footer>
    </>
  );
}
