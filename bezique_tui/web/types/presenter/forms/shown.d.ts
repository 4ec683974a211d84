// Written by `python -m tools.generate.page_types`.
export type FormOption = {
  value: import("host/house/page/sentences").Text;
  text: import("host/house/page/sentences").Text;
};
export type FormRow = {
  key: import("host/house/page/sentences").Text;
  label: import("host/house/page/sentences").Text;
  explanation: import("host/house/page/sentences").Text;
  value: import("host/house/page/sentences").Text;
  text: import("host/house/page/sentences").Text;
  options: Array<FormOption>;
  typing: FormTyping | null;
  folds: boolean;
  nested: boolean;
};
export type FormShown = {
  title: import("host/house/page/sentences").Text;
  rows: Array<FormRow>;
  start: import("host/house/page/sentences").Text;
  advice: import("host/house/page/sentences").Text;
  missing: import("host/house/page/sentences").Text | null;
};
export type FormTyping = {
  kind: "day" | "name";
  question: import("host/house/page/sentences").Text;
  offer: import("host/house/page/sentences").Text;
};
