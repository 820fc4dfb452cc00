const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

/** Strokes on a 24-unit grid. */
const PATHS = {
  alert: "M12 4l9 15.5H3zM12 10v4.5M12 17v.1",
  arrow: "M5 12h14M13 6l6 6-6 6",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l.8 13h9.4l.8-13M10.3 11v5M13.7 11v5",
  board: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM12 4v16M4 12h16",
  book: "M12 7c-2-1.8-5-2-8.5-2v13c3.5 0 6.5.2 8.5 2 2-1.8 5-2 8.5-2V5c-3.5 0-6.5.2-8.5 2v13",
  branch: `${circle(7, 5.5, 2)}${circle(7, 18.5, 2)}${circle(17, 8, 2)}M7 7.5v9M17 10c0 4-10 2-10 6.5`,
  bulb: "M9.5 20.5h5M9 17v-1.8a6.2 6.2 0 1 1 6 0V17z",
  chat: "M6 5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-4 3.5V17H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chip: "M7 6h10l1 1v10l-1 1H7l-1-1V7zM10 10h4v4h-4zM9.5 3v3M14.5 3v3M9.5 18v3M14.5 18v3M3 9.5h3M3 14.5h3M18 9.5h3M18 14.5h3",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M10 9h9l1 1v9l-1 1h-9l-1-1v-9zM5 15l-1-1V5l1-1h9l1 1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  eye: `M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5s-7-2-9.5-6.5z${circle(12, 12, 2.8)}`,
  first: "M6.5 6v12M17.5 6l-6 6 6 6",
  first_flip: `${circle(12, 12, 8)}M12 4c5 4 5 12 0 16`,
  flag: "M6 21V4c4-2 8 3 13 0v10c-5 3-9-2-13 0",
  four_corners: `${circle(6.5, 6.5, 2.6)}${circle(17.5, 6.5, 2.6)}${circle(6.5, 17.5, 2.6)}${circle(17.5, 17.5, 2.6)}`,
  globe: `${circle(12, 12, 8.5)}M3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17`,
  graph: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  last: "M17.5 6v12M6.5 6l6 6-6 6",
  leave: "M10 4H6L5 5v14l1 1h4M10 12h10M16 8l4 4-4 4",
  lock: "M6 11h12l1 1v7l-1 1H6l-1-1v-7zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M9 6l6 6-6 6",
  overwhelming_win: "M5 18L3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  pause: "M9 6v12M15 6v12",
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15a6 6 0 0 1 3 5`,
  person: `${circle(12, 8, 3.8)}M4.5 20.5a7.5 6 0 0 1 15 0`,
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  podium: "M9 20V5h6v15M9 11H3.5v9h17v-6H15",
  previous: "M15 6l-6 6 6 6",
  repeat: "M4 11a8 8 0 0 1 14.5-3.5M19 3v5h-5M20 13a8 8 0 0 1-14.5 3.5M5 21v-5h5",
  screen: `M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z${circle(8.5, 12, 2)}${circle(15.5, 12, 2)}`,
  search: `${circle(10.5, 10.5, 6)}M15 15l5 5`,
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  star: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.7z",
  sun: `${circle(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  swords: "M4 4l16 16M20 4L4 20M14 19l5-5M10 19l-5-5",
  target: `${circle(12, 12, 8.5)}${circle(12, 12, 4.5)}${circle(12, 12, 0.6)}`,
  trophy:
    "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.8 5.3M16.5 6H20c0 3-1 5-3.8 5.3M12 14.5V20M8 20h8",
  turn: "M20 12a8 8 0 1 1-2.5-5.8M18 2.5v4.5h-4.5",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  up: "M6 12l6-6 6 6M6 18l6-6 6 6",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
