// What the names of controls mean. English, but for the words that delete.

/** Words that do the same thing on a control. Two names from different groups are never the same control. */
export const MEANINGS: Record<string, string> = {
  commit: 'save, submit, update, apply, confirm, ok, yes, done, finish, store',
  create: 'add, new, create, insert, register, generate, make',
  edit: 'edit, change, modify, rename, amend',
  view: 'view, show, open, see, details, display, list',
  search: 'search, find, look up, lookup, filter, go',
  run: 'run, start, execute, generate, calculate, process',
  review: 'review, preview, check',
  next: 'next, forward, continue, proceed, older',
  retreat: 'back, backward, previous, prev, return, newer',
  cancel: 'cancel, no, close, dismiss, discard, abort, keep',
  delete:
    'delete, remove, erase, destroy, trash, bin, drop, purge, wipe, truncate, get rid, throw away, löschen, entfernen, eliminar, borrar, 削除',
  clear: 'clear, reset, empty',
  archive: 'archive',
  restore: 'restore, undo, unarchive',
  signIn: 'sign in, sign on, signin, signon, log in, log on, login, logon',
  signOut: 'sign out, sign off, signout, signoff, log out, log off, logout, logoff, exit',
  signUp: 'sign up, signup, join, register, create account, create an account',
  pay: 'pay, buy, purchase, checkout, check out',
  refund: 'refund',
  send: 'send',
  publish: 'publish',
  approve: 'approve, accept, allow, agree',
  reject: 'reject, decline, deny, refuse',
  enable: 'enable, activate, unlock, unblock, subscribe',
  disable: 'disable, deactivate, lock, block, suspend, unsubscribe, unpublish',
  copy: 'copy, duplicate, clone',
  export: 'export, download',
  import: 'import, upload',
};

/** A name that gains or loses one of these is another control, whatever else it shares. */
export const DECISIVE = new Set([
  'delete',
  'clear',
  'cancel',
  'archive',
  'restore',
  'signOut',
  'refund',
  'publish',
  'reject',
  'disable',
  'copy',
]);
export const QUALIFIERS =
  /\b(all|every|everything|selected|draft|another|as|not|never|don't|without|later|permanently|confirm(?= \w)|repeat|again|first|last|old|min|max|start(?= date)|end|from|billing|shipping)\b/g;
export const FILLER = new Set(['the', 'a', 'an', 'to', 'of', 'my', 'your', 'this', 'now', 'please', 'and']);
