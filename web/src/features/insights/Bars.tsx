import "./insights.css";

export interface Bar {
  label: string;
  detail: string;
  value: number;
  figure: string;
}

/** Longer is worse, and the worst stands out. */
export function Bars({ bars }: { bars: Bar[] }) {
  const most = Math.max(...bars.map(({ value }) => value));
  return (
    <ul class="bars">
      {bars.map(({ label, detail, value, figure }) => (
        <li key={label} data-worst={(value === most && bars.length > 1) || undefined}>
          <span>
            {label} <small>{detail}</small>
          </span>{" "}
          <b>{figure}</b>
          <span class="share" style={{ "--share": `${most ? (100 * value) / most : 0}%` }} />
        </li>
      ))}
    </ul>
  );
}
