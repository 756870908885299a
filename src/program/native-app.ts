export type Platform = 'android' | 'ios';

/** What stands in place of a URL: `android:builds/shop.apk`, `android:com.example.shop/.Main`, `ios:com.example.shop`. */
export interface NativeApp {
  platform: Platform;
  /** A build to install. */
  file?: string;
  /** The package or bundle id of an app that the device has. */
  id?: string;
  activity?: string;
}

const BUILD = { android: /\.(apks?|aab)$/i, ios: /\.(ipa|zip)$|^.*[/\\].*\.app$|^[^.]+\.app$/i };
const INSTALLED = { android: /^([a-z]\w*(?:\.\w+)+)(?:\/([\w.$]+))?$/i, ios: /^([\w-]+(?:\.[\w-]+)+)$/ };

export function nativeAppAt(address: string): NativeApp | undefined {
  const [, scheme, name] = /^(android|ios):(?!\/\/)(.+)$/.exec(address) ?? [];
  if (!name) return undefined;
  const platform = scheme === 'ios' ? 'ios' : 'android';
  if (BUILD[platform].test(name)) return { platform, file: name };
  const [, id, activity] = INSTALLED[platform].exec(name) ?? [];
  return id ? { platform, id, activity } : undefined;
}

/** An app's address as people write it, in its one spelling. The name of an .apk or .ipa file says its platform. */
export function appAddress(written: string): string | undefined {
  const [, scheme, name = written] = /^(android|ios): *(.+)$/i.exec(written) ?? [];
  const isFile = !/^[a-z][a-z\d+.-]+:/i.test(written);
  const byEnding = BUILD.android.test(name) ? 'android' : /\.ipa$/i.test(name) ? 'ios' : undefined;
  const address = `${scheme?.toLowerCase() ?? (isFile ? byEnding : undefined)}:${name}`;
  return nativeAppAt(address) && !address.includes('{{') ? address : undefined;
}

/** What a server allows or refuses as one: a site's origin, or an app. */
export const originOf = (address: string): string => (nativeAppAt(address) ? address : new URL(address).origin);
