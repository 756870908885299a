export const TIMELINE_STYLES = `
.timeline { display: grid; grid-template-columns: minmax(250px, 30%) minmax(0, 1fr); scroll-margin-top: 12px; }
.timeline > nav { position: sticky; top: 0; align-self: start; max-height: 100vh; overflow: auto; border-radius: 10px 0 0 10px; }
.panes { border-left: 1px solid var(--edge); }
.is-stepping .panes { min-height: 90vh; }
.lines { margin: 0; padding: 0; list-style: none; }
.lines a { display: flex; align-items: baseline; gap: 6px; padding: 8px 12px; font-size: 14px; color: var(--text); text-decoration: none; border-bottom: 1px solid var(--edge); outline-offset: -2px; }
.lines a:hover { background: var(--page); }
.lines a[aria-current] { font-weight: 600; background: color-mix(in srgb, var(--link) 7%, var(--card)); box-shadow: inset 4px 0 var(--link); }
.lines :is(.not-run, .skipped) > a { color: var(--muted); }
.lines .words { flex: 1; min-width: 0; }
.lines small { font-size: 12px; white-space: nowrap; }
.signs { display: flex; flex-wrap: wrap; gap: 0 10px; font-size: 12px; font-weight: 600; }
.signs > span { color: var(--tone); }
.position { flex: none; min-width: 34px; font-weight: 600; white-space: nowrap; color: var(--tone); }
.position::before { content: var(--sign) " " / ""; }
.keys { padding: 4px 12px; font-size: 12px; color: var(--muted); }
kbd { padding: 0 5px; font: inherit; border: 1px solid var(--edge); border-radius: 4px; }
.pane { padding: 14px 18px; }
.timeline:not(.is-stepping) .pane + .pane { border-top: 1px solid var(--edge); }
.pane .heading { flex-wrap: nowrap; align-items: flex-start; margin-bottom: 0; }
.pane h3 { flex: 1; margin: 3px 0 0; }
.pane .actions { flex-wrap: nowrap; gap: 6px; font-size: 13px; }
.pane .actions > * { padding: 4px 10px; }
.pane h4 { margin: 14px 0 4px; font-size: 13px; color: var(--muted); }
.pane p:not(.facts) { margin: 4px 0; font-size: 14px; }
.pane > details { margin-top: 12px; }
.window { margin: 10px 0; overflow: hidden; border: 1px solid var(--edge); border-radius: 8px; }
.window figcaption { display: flex; justify-content: space-between; gap: 16px; padding: 4px 10px; font-size: 12px; white-space: nowrap; color: var(--muted); background: var(--page); border-bottom: 1px solid var(--edge); }
.window figcaption > :first-child { overflow: hidden; text-overflow: ellipsis; }
.window .picture { display: block; outline-offset: -2px; }
.window img { max-height: 62vh; border: 0; border-radius: 0; }
.message { padding: 6px 10px; white-space: pre-wrap; border-left: 3px solid var(--link); border-radius: 4px; background: var(--page); }
.request { padding: 2px 0; }
.request.failed { margin: 6px 0; padding: 6px 10px; border-left: 3px solid var(--tone); border-radius: 4px; background: color-mix(in srgb, var(--tone) 6%, var(--card)); }
.request.failed pre { max-height: 200px; background: var(--card); }

@media (max-width: 760px) {
  .timeline { display: block; }
  .timeline > nav { position: relative; max-height: 32vh; border-radius: 10px 10px 0 0; }
  .panes { border-left: 0; border-top: 2px solid var(--edge); }
  .is-stepping .panes { min-height: 68vh; }
  .pane { padding: 12px; }
  .pane .heading { flex-direction: column-reverse; }
  .pane .actions > * { padding: 8px 14px; }
  .keys { display: none; }
}
`;
