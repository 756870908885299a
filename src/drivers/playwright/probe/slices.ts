import { beforeCall } from './before-call.ts';

// React and others draw in slices, and ask for each next turn by a message to themselves.

/** What goes on for longer is a loop, and no drawing. */
const LONGEST_MS = 4000;

const { postMessage: nativePost } = MessagePort.prototype;
const now = performance.now.bind(performance);

let channel: MessageChannel | undefined;
let turnsToWait = 0;
let beganAt = 0;

export const isSlicing = (): boolean => turnsToWait > 0 && now() - beganAt < LONGEST_MS;

function takeTurn(): void {
  channel ??= new MessageChannel();
  channel.port1.onmessage = () => --turnsToWait && takeTurn();
  nativePost.call(channel.port2, '');
}

export function watchSlices(): void {
  beforeCall(MessagePort.prototype, 'postMessage', () => {
    if (!turnsToWait) {
      beganAt = now();
      takeTurn();
    }
    // Our turn may come just before the page's.
    turnsToWait = 2;
  });
}
