import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  leave: 'M10 5H5v14h5M10 12h10M16 8l4 4-4 4',
  join: 'M4 4h16M12 20V9M7.5 13.5L12 9l4.5 4.5',
  cut: 'M6 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8.5 8.7L21 18M8.5 15.3L21 6',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 13l4 4L19 7',
  more: 'M5 12h.1M12 12h.1M19 12h.1',
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  erase: 'M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.3 8.3h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.3 15.3h.4v.4h-.4z',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-3.5 3.8-5 7.5-5s6.5 1.5 7.5 5',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  scroll:
    'M8 4h10a2.5 2.5 0 0 1 2.5 2.5V8H16V6.5A2.5 2.5 0 0 1 18 4M8 4a2.5 2.5 0 0 0-2.5 2.5V16M16 8v9.5a2.5 2.5 0 0 1-5 0V16H3v1.5A2.5 2.5 0 0 0 5.5 20h8M9 8.5h3.5M9 12h3.5',
  hand: 'M8 13V5.5a1.5 1.5 0 0 1 3 0V11 4a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V12 8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-6.5 6.5c-3 0-4.5-1-6-3.3l-3.3-5a1.5 1.5 0 0 1 2.4-1.7z',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  cards: 'M10 4l10 2-3 15-10-2zM8.5 6L3 7.5 6.5 20l2-.5',
  book: 'M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  alert: 'M12 5v9M12 19v.1',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z',
  options: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.1',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4',
  people:
    'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 19c.8-3 3.2-4 6.5-4s5.7 1 6.5 4M16 5.5a3.3 3.3 0 0 1 0 6.2M18 15.3c1.8.6 3 1.7 3.5 3.7',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
