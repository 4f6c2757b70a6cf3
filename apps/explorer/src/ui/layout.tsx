import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface ViewProps {
  readonly title: string;
  readonly introduction: ComponentChildren;
  readonly controls: ComponentChildren;
  /** Puts the controls above the results. */
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

export const ViewLayout = ({ title, introduction, controls, isWide, children }: ViewProps) => (
  <div class={isWide ? "view wide" : "view"}>
    <div class="introduction">
      <h2>{title}</h2>
      <p>{introduction}</p>
    </div>
    <section class="controls card" aria-label="Settings">
      {controls}
    </section>
    <section class="results" aria-label="Results">
      {children}
    </section>
  </div>
);

interface ReadoutProps {
  readonly label: ComponentChildren;
  readonly value: string;
  readonly note?: ComponentChildren;
  /** Marks the value with an asterisk. */
  readonly isDoubtful?: boolean;
}

/** One headline number, for a `<dl class="readouts">`. */
export const Readout = ({ label, value, note, isDoubtful }: ReadoutProps) => (
  <div class={isDoubtful ? "card doubtful" : "card"}>
    <dt>{label}</dt>
    <dd>
      <output aria-live="off">{value.replace(/^-/, "−")}</output>
      {note && <small>{note}</small>}
    </dd>
  </div>
);

/** By name. The contents are made when asked for. */
export type Files = Readonly<Record<string, () => string | Uint8Array>>;

function save(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [message, setMessage] = useState<string>();
  const copy = async () => navigator.clipboard.writeText(text());
  const onClick = () =>
    copy().then(
      () => setMessage("Copied"),
      () => setMessage("Not allowed to copy"),
    );
  return (
    <button onClick={() => void onClick()} onBlur={() => setMessage(undefined)} aria-live="polite">
      {message ?? label}
    </button>
  );
}

/** A view's data, and the command that makes the same. It reads any `inputs`. */
export function Takeaway(props: { command: string; data: Files; inputs?: Files }) {
  const { command, data, inputs = {} } = props;
  const needed = Object.keys(inputs);
  return (
    <div class="card takeaway">
      <h3>
        Reproduce it {needed.length > 0 && <small>after downloading {needed.join(" and ")}</small>}
      </h3>
      <pre>
        <code>{command}</code>
      </pre>
      <div class="buttons">
        <CopyButton label="Copy command" text={() => command} />
        {Object.entries({ ...inputs, ...data }).map(([name, make]) => (
          <button aria-label={`Download ${name}`} onClick={() => save(name, make())}>
            ↓ {name}
          </button>
        ))}
      </div>
    </div>
  );
}
