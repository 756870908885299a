import { Message } from '../ui/display.tsx';
import { type Screen, show } from '../ui/frame.tsx';
import type { Visit } from '../visit.ts';

export const ADMIN_ONLY = 'Admin access required';
export const NO_CHANGE = 'No change detected with respect to values fetched';

export function notFound(c: Visit, what: string) {
  c.status(404);
  return show(
    c,
    { codes: ['CM00', 'COMEN01C'], title: 'Not Found' },
    <Message kind="error" text={`${what} NOT found`} />,
  );
}

export function adminOnly(c: Visit, screen: Screen) {
  c.status(403);
  return show(c, screen, <Message kind="error" text={ADMIN_ONLY} />);
}
