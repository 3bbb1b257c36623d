import type {JSX} from "preact";

const paths = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turn: "M12 3l9 9-9 9-9-9z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  star: "M12 3.5l2.6 5.6 6 .7-4.4 4.1 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.1 6-.7z",
  heart: "M12 20s-8-4.6-8-10.4A4.4 4.4 0 0112 7a4.4 4.4 0 018 2.6C20 15.4 12 20 12 20z",
  compare: "M3 5h7.5v14H3zM13.5 5H21v14h-7.5z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  power: "M12 3v8M7 6.5a8 8 0 1010 0",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  note: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v5.5M12 7.7v.1",
  ban: "M12 20a8 8 0 100-16 8 8 0 000 16zM6.5 6.5l11 11",
  pin: "M12 21s6.5-6 6.5-11a6.5 6.5 0 00-13 0c0 5 6.5 11 6.5 11zM12 12a2 2 0 100-4 2 2 0 000 4z",
  ruler: "M4 12h16M4 8v8M20 8v8",
  island: "M4 13c0-4 3-8 7-8 3 0 3 3 6 3s4 3 3 6-4 2-6 4-4 2-6 0-4-2-4-5z",
  back: "M14.5 6l-6 6 6 6",
  down: "M6 9.5l6 6 6-6",
  stop: "M7 7h10v10H7z",
  link: "M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3A4 4 0 0011 18.7l1-1",
  folder: "M3 6h6l2 2.5h10V19H3z",
  terminal: "M5 7l5 5-5 5M12 17h7",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  compass: "M12 2l2.3 7.7L22 12l-7.7 2.3L12 22l-2.3-7.7L2 12l7.7-2.3z",
};

export type IconName = keyof typeof paths;

export function Icon({name}: {name: IconName}): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  tabIndex?: number;
}

export function IconButton({icon, label, pressed, ...rest}: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
