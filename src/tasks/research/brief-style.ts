export const BRIEF_STYLE = `
:root { --ink: #1b2430; --soft: #566170; --line: #dfe3e8; --accent: #0f5c5a; --tint: #edf6f4; }
* { box-sizing: border-box; }
body { margin: 0; background: #f2f3f5; color: var(--ink); overflow-wrap: break-word;
  font: 16px/1.6 system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif; }
:lang(zh) body { line-height: 1.8; }
main { max-width: 60rem; margin: 2.5rem auto; padding: 3.5rem 4rem; background: #fff;
  border-top: 6px solid var(--accent); box-shadow: 0 1px 4px #1b24301f; }
h1 { margin: .5rem 0 1rem; font-size: 2.1rem; line-height: 1.25; letter-spacing: -.015em; text-wrap: balance; }
h2 { margin: 2.75rem 0 1rem; padding-bottom: .4rem; border-bottom: 1px solid var(--line);
  color: var(--accent); font-size: 1.2rem; break-after: avoid; }
h3 { margin: 1.25rem 0 .2rem; font-size: 1.02rem; line-height: 1.45; break-after: avoid; }
p { margin: 0; }
p, li { text-wrap: pretty; }
ul { margin: 0; padding-left: 1.2rem; }
a { color: var(--accent); }
sup { margin-left: .15em; color: var(--soft); font-size: .68em; font-weight: 400; line-height: 0; white-space: nowrap; }
sup a { text-decoration: none; }
.kind { color: var(--accent); font-size: .85rem; font-weight: 600; letter-spacing: .04em; }
.question { color: var(--soft); }
.notice { margin: 1rem 0; padding: .5rem .9rem; border-radius: 6px; background: #fdf3dc; color: #664500; font-size: .9rem; }
.answer { margin-top: 1.5rem; padding: 1.25rem 1.5rem; border-radius: 8px; background: var(--tint); font-size: 1.14rem; }
.note { margin-top: .75rem; color: var(--soft); font-size: .85rem; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; line-height: 1.45; font-variant-numeric: tabular-nums; }
th, td { min-width: 7rem; padding: .6rem .75rem; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; }
thead th { border-bottom: 2px solid var(--ink); vertical-align: bottom; }
thead td { border-bottom: 2px solid var(--ink); }
tbody th { padding-left: 0; color: var(--soft); font-weight: 500; }
.ours { background: var(--tint); }
th small { display: block; color: var(--accent); font-size: .75rem; }
.advice { margin: 0; padding: 0; list-style: none; counter-reset: advice; }
.advice li { position: relative; padding-left: 2.75rem; counter-increment: advice; break-inside: avoid; }
.advice li::before { content: counter(advice); position: absolute; left: 0; width: 1.75rem; border-radius: 50%;
  background: var(--accent); color: #fff; font-size: .9rem; font-weight: 600; line-height: 1.75rem; text-align: center; }
footer { color: var(--soft); font-size: .84rem; }
footer h2 { margin-top: 2.25rem; color: var(--ink); font-size: 1rem; }
footer ol { margin: 0; padding-left: 1.5rem; }
footer ol > li { margin: .5rem 0; }
footer ul li { margin: .3rem 0; }
footer ul { margin: .3rem 0; padding-left: .8rem; border-left: 2px solid var(--line); list-style: none; }
summary { cursor: pointer; }
:target { background: #fdf3dc; }
@media (min-width: 60rem) { table { table-layout: fixed; } }
@media (max-width: 44rem) { main { margin: 0; padding: 1.75rem 1.15rem; } h1 { font-size: 1.55rem; } .answer { padding: 1rem; font-size: 1.05rem; } }
@media print { body { background: none; font-size: 10.5pt; print-color-adjust: exact; }
  main { margin: 0; padding: 1rem 0; box-shadow: none; } th, td { min-width: 0; } tr { break-inside: avoid; } details { display: none; } }`;
