/** What the live view needs beyond the styles of a report. */
export const VIEW_STYLES = `
.top nav { display: flex; flex: 1; align-items: center; gap: 0 18px; }
.top nav a { padding: 11px 0 10px; color: var(--muted); white-space: nowrap; border-bottom: 2px solid transparent; }
.top nav a[aria-current] { color: var(--text); font-weight: 600; border-color: var(--link); }
.top nav form { margin-left: auto; }
.top nav button { padding: 2px 8px; font-size: 13px; }
button.primary, .button.primary { color: var(--card); font-weight: 600; background: var(--link); border-color: var(--link); }
button.danger { color: var(--red); font-weight: 600; }
.spaced { margin: 14px 0; }
.empty { padding: 40px 20px; text-align: center; color: var(--muted); }
.form { padding: 18px; }
.form.narrow { max-width: 420px; margin: 48px auto; }
.form > .button { margin: 12px 0; }
.form label { display: block; margin: 0 0 14px; font-weight: 600; }
.form label :is(input, textarea, select) { display: block; width: 100%; margin-top: 4px; font-weight: 400; background: var(--page); }
.form .tick { font-weight: 400; }
.form .tick input { display: inline; width: auto; }
.notes { margin: 0; padding: 12px 18px 12px 36px; }
.trouble { max-width: 640px; margin: 48px auto; padding: 24px; }
.now { font-weight: 600; }
progress { width: 100%; accent-color: var(--link); }
.done { margin: 8px 0 0; padding: 0; font-size: 13px; list-style: none; color: var(--muted); }
[data-gone] { position: sticky; top: 8px; z-index: 1; }
.lines-kept { white-space: pre-wrap; }
.form textarea { font: 13px/1.5 var(--mono); tab-size: 2; }
.runs td:first-child, .pick td:first-child { width: 1%; vertical-align: top; }
.headless tr:first-child > * { border-top: 0; }
.runs .bar { width: 140px; }
.pick ol { margin: 4px 0; padding-left: 22px; font-size: 14px; }
.pick summary { font-size: 15px; color: var(--text); }
.settings td:first-child { white-space: nowrap; }
.settings td:nth-child(2) { width: 35%; }

.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); gap: 12px; margin: 14px 0; }
.tile { margin: 0; overflow: hidden; }
.tile .frame { position: relative; display: grid; place-items: center; aspect-ratio: 16 / 9; font-size: 13px; background: var(--edge); }
.tile img:not([hidden]) + span { display: none; }
.tile img { position: absolute; width: 100%; height: 100%; object-fit: contain; }
.tile figcaption { padding: 8px 12px; }
.tile figcaption > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 12px; }
.plot { margin: 0; padding: 14px 16px; }
.plot strong { display: block; font-size: 22px; }
.plot figcaption { margin-bottom: 8px; }
.plot > small { display: flex; justify-content: space-between; font-size: 12px; }
.columns { display: flex; justify-content: flex-end; gap: 2px; height: 110px; margin: 2px 0 4px; border-top: 1px dashed var(--edge); border-bottom: 1px solid var(--edge); }
.columns a { display: flex; flex: 1; max-width: 28px; align-items: flex-end; }
.columns a:hover { background: var(--page); }
.columns a.shortfall { background: color-mix(in srgb, var(--red) 45%, var(--card)); }
.columns span { flex: 1; min-height: 2px; background: var(--tone); border-radius: 2px 2px 0 0; }
.strip { white-space: nowrap; }
.strip a { padding: 0 2px; font-weight: 700; color: var(--tone); }
.strip a::before { content: var(--sign); }

@media (max-width: 760px) {
  .brand { flex: 1 0 100%; padding-top: 8px; }
  .top nav { gap: 0 14px; flex-wrap: wrap; }
  .actions input[type="search"], .actions select { flex: 1 1 100px; width: auto; min-width: 0; }
  .actions select:is([name="base"], [name="run"]) { flex-basis: 85%; }
  .settings td:nth-child(2) { width: 100%; }
  .changes td { display: block; text-align: left; }
  .changes td + td { padding-top: 0; border-top: 0; }
}
`;
