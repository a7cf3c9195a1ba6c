import type { VNode } from 'preact';

const PATHS = {
  bylaw: 'M6.5 7.5h11M6.5 12h6M6.5 16.5h3m3.5-.5 2 2 3.5-4.5',
  overview: 'M4 4h7v9H4zM15 4h5v5h-5zM15 13h5v7h-5zM4 17h7v3H4z',
  record: 'M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h4',
  list: 'M10 6h10M10 12h10M10 18h10M3.5 6l1.5 1.5L7.5 4.5M3.5 12l1.5 1.5 2.5-3M5 18h.5',
  shield: 'M12 3l7.5 3v6c0 4-3 7.5-7.5 9-4.5-1.5-7.5-5-7.5-9V6z',
  graph: 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4',
  alert: 'M12 4l9 16H3zM12 10.5v4M12 17.3v.2',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  bookmark: 'M6.5 3.5h11v17L12 16.5l-5.5 4z',
  check: 'M4 4h16v16H4zM8 12.5l3 3 5-6.5',
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  chevron: 'M9.5 6l6 6-6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
