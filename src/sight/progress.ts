export const MESSAGE_HINT = /toast|snack|flash|alert|notif|message|msg|error|success|warning|notice|feedback/i;
/** Text that says the page is still working. */
export const PROGRESS_TEXT =
  /^\W*((load|sav|search|process|submitt|updat|upload|send|delet|remov|import|export|creat|fetch|generat|verify)ing|(sign|logg)ing in|please wait)\b.{0,40}(\.\.\.|…)$|^\W*(loading|please wait)\W*$/im;
