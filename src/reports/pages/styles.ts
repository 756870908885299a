import { TIMELINE_STYLES } from './timeline-styles.ts';

/** A status class sets `--tone`, and each part that shows a status paints with it. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1b2029; --muted: #5b6472; --edge: #dfe3e9; --link: #2457d6;
  --green: #15753a; --red: #c0232c; --amber: #8d5b00; --purple: #7a3cc0; --tone: var(--muted);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181c24; --text: #e6e9ef; --muted: #9aa4b3; --edge: #2c333f; --link: #86adff;
    --green: #56cf83; --red: #ff8585; --amber: #e8b64c; --purple: #c7a0ff;
  }
}
.passed { --tone: var(--green); --sign: "✓"; }
.failed { --tone: var(--red); --sign: "✕"; }
.error { --tone: var(--purple); --sign: "!"; }
.inconclusive { --tone: var(--amber); --sign: "?"; }
.weak { --tone: var(--amber); --sign: "!"; }
.flaky, .healed { --tone: var(--amber); --sign: "↻"; }
.skipped, .cancelled, .not-run { --tone: var(--muted); --sign: "–"; }
.running { --tone: var(--link); --sign: "●"; }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 15px/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
}
main { max-width: 1180px; margin: 0 auto; padding: 20px 20px 64px; }
h1 { font-size: 24px; line-height: 1.3; margin: 0 0 6px; }
h2 { font-size: 17px; margin: 28px 0 10px; }
h3 { font-size: 16px; margin: 0 0 8px; }
p { margin: 6px 0; }
a { color: var(--link); text-decoration: none; }
a:hover, p > a:not(.button), a.inline, h2 > a { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
small { font-size: 13px; font-weight: 400; }
small, .muted, .facts, .crumbs, summary { color: var(--muted); }
code, pre { font: 13px/1.45 var(--mono); }
code { color: var(--text); }
pre { margin: 6px 0; padding: 8px 10px; max-height: 320px; overflow: auto; white-space: pre-wrap; background: var(--page); border-radius: 6px; }
summary { cursor: pointer; font-size: 13px; }
video { display: block; max-width: min(100%, 720px); margin-top: 6px; border-radius: 6px; }
input, select, textarea, button { font: inherit; color: inherit; max-width: 100%; padding: 6px 10px; background: var(--card); border: 1px solid var(--edge); border-radius: 6px; }
input[type="search"] { width: 260px; }

.skip { position: absolute; left: -999px; }
.skip:focus { left: 8px; top: 8px; padding: 6px; background: var(--card); }
.top { display: flex; flex-wrap: wrap; align-items: center; gap: 0 24px; min-height: 46px; padding: 0 max(20px, 50% - 570px); background: var(--card); border-bottom: 1px solid var(--edge); }
.brand { font-weight: 700; }
.heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px 16px; margin-bottom: 14px; }
.heading:has(> h2) { margin: 28px 0 10px; }
.heading > h2 { margin: 0; }
.heading > div:first-child { flex: 1 1 420px; }
.crumbs { margin: 0 0 4px; }
.facts { margin: 0; font-size: 13px; }
.facts > span { display: inline-block; }
.facts > span:not(:last-child)::after { content: "·"; margin: 0 7px; }
.card { background: var(--card); border: 1px solid var(--edge); border-radius: 10px; }
.notice { margin: 12px 0; padding: 10px 14px; white-space: pre-wrap; border-radius: 8px; border: 1px solid var(--tone); background: color-mix(in srgb, var(--tone) 8%, var(--card)); }

.badge { display: inline-block; padding: 1px 9px; font-size: 12px; font-weight: 600; white-space: nowrap; vertical-align: 1px; border-radius: 99px; color: var(--tone); background: color-mix(in srgb, var(--tone) 10%, var(--card)); }
.badge::before { content: var(--sign) " " / ""; }
.badge[class="badge"] { --tone: var(--muted); --sign: ""; }
h1 .badge { font-size: 14px; padding: 3px 12px; vertical-align: 4px; margin-right: 4px; color: var(--card); background: var(--tone); }
.bar { display: flex; gap: 2px; height: 8px; min-width: 80px; overflow: hidden; border-radius: 4px; }
.bar span { min-width: 4px; background: var(--edge); }
.bar span[class] { background: var(--tone); }
.tallies { display: flex; flex-wrap: wrap; gap: 0 16px; font-size: 13px; font-weight: 600; }
.tallies span { color: var(--tone); }

.verdict { display: flex; align-items: flex-start; gap: 20px; margin-bottom: 12px; padding: 16px 18px; border-left: 4px solid var(--tone); }
.verdict > div { flex: 1; min-width: 0; }
.verdict > .picture { width: 30%; }
.verdict h2 { margin: 0 0 10px; color: var(--tone); }
.verdict h2 a { font-size: 14px; font-weight: 400; white-space: nowrap; }
blockquote { margin: 8px 0; font-size: 17px; font-weight: 600; }
.picture img { display: block; width: 100%; max-height: 520px; object-fit: contain; object-position: top; border: 1px solid var(--edge); border-radius: 6px; }
.versus { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 8px; margin: 10px 0; }
.versus > div { padding: 8px 12px; border-radius: 8px; background: color-mix(in srgb, var(--tone) 9%, var(--card)); }
.versus dt { font-size: 12px; font-weight: 700; color: var(--tone); }
.versus dd { margin: 0; max-height: 180px; overflow: auto; font: 14px/1.45 var(--mono); white-space: pre-wrap; }
.members { margin: 8px 0 0; padding: 0; list-style: none; }
.members li { padding: 2px 0; }
.own-line { display: block; }
.problems { margin-top: 10px; }

table { width: 100%; border-spacing: 0; overflow: hidden; }
th, td { padding: 8px 14px; text-align: left; }
thead th { font-size: 12px; color: var(--muted); white-space: nowrap; }
tbody th, td { border-top: 1px solid var(--edge); }
tbody th[colspan] { font-size: 13px; background: var(--page); }
.tests td:first-child { width: 1%; }
.browsers td:first-child { width: auto; }
.browsers td + td { width: 1%; white-space: nowrap; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }

.actions { display: flex; max-width: 100%; flex-wrap: wrap; align-items: center; gap: 8px; }
button, .button { display: inline-block; padding: 6px 14px; color: var(--text); white-space: nowrap; cursor: pointer; background: var(--card); border: 1px solid var(--edge); border-radius: 6px; }
button:hover, .button:hover { text-decoration: none; border-color: var(--link); }
.tabs { display: flex; flex-wrap: wrap; gap: 0 20px; margin: 0 0 14px; border-bottom: 1px solid var(--edge); }
.tabs a { padding: 6px 0; color: var(--muted); border-bottom: 2px solid transparent; }
.tabs a[aria-current] { font-weight: 600; color: var(--text); border-color: var(--link); }

@media (max-width: 760px) {
  main { padding: 14px 12px 48px; }
  h1 { font-size: 20px; }
  th, td { padding: 8px; }
  .top { padding: 0 12px; gap: 0 14px; }
  .wide { display: none; }
  .verdict { flex-direction: column; align-items: stretch; gap: 10px; padding: 12px; }
  .verdict > .picture { width: 100%; }
}
${TIMELINE_STYLES}`;
