/** Hidden files hold credentials and other programs' settings, and the config file holds shell commands. */
export function isPrivateFile(relativePath: string): boolean {
  return /(^|[/\\])(\.|plainproof\.yaml($|[/\\]))/i.test(relativePath);
}
