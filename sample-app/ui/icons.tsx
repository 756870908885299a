const PATHS: Record<string, string> = {
  Menu: 'M4 6h16M4 12h16M4 18h16',
  Accounts: 'M3 10l9-6 9 6zM6 10v9M12 10v9M18 10v9M3 20h18',
  Cards: 'M3 6h18v12H3zM3 10h18',
  Transactions: 'M4 8h15l-4-4M20 16H5l4 4',
  'Bill-Pay': 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6',
  Reports: 'M5 20v-8M12 20V4M19 20V9',
  Users: 'M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21a8 6 0 0116 0',
  Batch: 'M7 4l12 8-12 8z',
  Search: 'M4 10a6 6 0 1012 0 6 6 0 10-12 0M15 15l6 6',
  Edit: 'M4 20l1-5L16 4l4 4L9 19z',
  Delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  'F3=Signoff': 'M10 4H4v16h6M10 12h11l-4-4M21 12l-4 4',
  'F7=Backward': 'M15 5l-7 7 7 7',
  'F8=Forward': 'M9 5l7 7-7 7',
};

/** The icon for a control's original label, if it has one. */
export function Icon({ label }: { label: string }) {
  const path = PATHS[label];
  return path ? (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  ) : null;
}
