// Written by `python -m tools.page_types`.
export type FormOption = {
  value: import("host/web/sentences").Text;
  text: import("host/web/sentences").Text;
};
export type FormRow = {
  key: import("host/web/sentences").Text;
  label: import("host/web/sentences").Text;
  explanation: import("host/web/sentences").Text;
  value: import("host/web/sentences").Text;
  text: import("host/web/sentences").Text;
  options: Array<FormOption>;
  typing: FormTyping | null;
  folds: boolean;
  nested: boolean;
};
export type FormShown = {
  title: import("host/web/sentences").Text;
  rows: Array<FormRow>;
  start: import("host/web/sentences").Text;
  advice: import("host/web/sentences").Text;
  missing: import("host/web/sentences").Text | null;
};
export type FormTyping = {
  kind: "day" | "name";
  question: import("host/web/sentences").Text;
  offer: import("host/web/sentences").Text;
};
