import { beforeCall } from './before-call.ts';
import { LASTING_MARK } from './protocol.ts';

/** What these start may outlive the page, or be remembered outside its storage, as an answer about a permission is. */
const LASTING = {
  Clipboard: ['read', 'readText'],
  CredentialsContainer: ['create', 'store', 'preventSilentAccess'],
  Geolocation: ['getCurrentPosition', 'watchPosition'],
  MediaDevices: ['getUserMedia'],
  Navigator: ['registerProtocolHandler', 'requestMIDIAccess'],
  NavigatorLogin: ['setStatus'],
  ServiceWorkerContainer: ['register'],
  StorageManager: ['persist'],
};

const send = console.debug.bind(console);

/** Tells the engine when this tab is no longer fit for another test. */
export function watchLasting(): void {
  const watch = (owner: object | undefined, name: string): void =>
    beforeCall(owner, name, () => send(LASTING_MARK + name));
  for (const [kind, methods] of Object.entries(LASTING))
    for (const method of methods) watch(Reflect.get(window, kind)?.prototype, method);
  watch(window.Notification, 'requestPermission');
  watch(window, 'SharedWorker');
}
