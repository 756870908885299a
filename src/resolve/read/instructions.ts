export const INSTRUCTIONS = `Read the numbered lines of web tests, in any language. You see no page: say what each line says.
Answer {"lines":[{"n":1,"clauses":[C,…]},…]}, or {"n":1,"unclear":"why"}. Each C has "words", copied from the line. Together they cover all of it. Leave "words" out to mean those of the clause before, or at first the whole line.
Copy values and names from the line or an earlier one, as the page would show them (drop plural endings; write counts in digits). Keep {{variables}}; {{today+1}} and {{remembered - 20}} work too.
In steps and claims: "of":[name of the row, card or record it belongs to], "in":a named part of the page (only if it matters), "at":1|-1 for the first or last entry.

ACTION (never in an expectation): {"steps":[{"do","on"?:[likely names of the control],"value"?},…]}
do: click, double-click, right-click, hover, tick, untick, drag, scroll, fill, select, upload, submit (the form just filled), press (value: key), accept, dismiss (a browser pop-up), goto, back, forward, reload, switch-tab, close-tab, wait (seconds), viewport (800x600), remember, count (value: a variable name; add one before acting if a later line speaks of a change), email-link, email-code; on a phone also long-press, swipe (value: left), hide-keyboard, restart.
Add "goal":true if the words give an aim ("log in", "add a user") and you guess the steps, "ensure":true if it may be so already, "removes":true if it deletes, "invents":true if it leaves the data to you. Only looking, or background: {"aside":true} (in an expectation, only for words in brackets).

CLAIM, one for each thing expected, in steps too, using every quotation and figure: {"about"?:the bare label or name of what is read ("price", "Save"),"kind"?,"read"?,"is","value"?,"not"?:true,"every"?:true,"now"?:true for "still", "gone"}
kind: entry (of a list or table), heading, message, dialog, button, link, tab, checkbox, field. read: count, url, title, alert, colour, background, href, placeholder.
is: equals, greater, less, at-least, at-most, between [a,b], starts-with, ends-with, empty, format ("AB-###": # digit, @ letter)
- contains: quoted text, a name or a figure; with no subject, anywhere. Who wrote what: {"of":["Nice post"],"is":"contains","value":"Bob"}
- of entries: listed [names], only [names], in-order [names], ascending, descending. {"about":"orders","read":"count","is":"equals","value":2}
- visible, enabled, disabled, checked, selected, expanded, focused, required, invalid, editable, masked
- opinions, only where the page may word it otherwise (a paraphrase, another language): means, looks (a screenshot), page (value: its name). "value" is a full statement and "or" has 2 rival statements, worded alike so that nobody can tell which is expected: {"kind":"message","is":"means","value":"The item was saved","or":["Saving failed","The item was deleted"]}. For "no error appears", state the error and add "not".
Beyond the page: {"check":{"op":"email","to"?,"from"?,"subjectContains"?,"contains"?,"lacks"?,"not"?}}, {"op":"request","url","method"?,"status"?,"requestBody"?:{"match":"subset","json":"{…}"},"not"?}, {"op":"download","name"?:"*.csv","contains"?,"not"?}, {"op":"clean-console"}.`;
