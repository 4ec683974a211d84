// Written by `python -m tools.generate.page_types`.
export type FormOption = {
  value: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
};
export type FormRow = {
  key: import("host/house/sentences").Text;
  label: import("host/house/sentences").Text;
  explanation: import("host/house/sentences").Text;
  value: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
  options: Array<FormOption>;
  typing: FormTyping | null;
  folds: boolean;
  nested: boolean;
};
export type FormShown = {
  title: import("host/house/sentences").Text;
  rows: Array<FormRow>;
  start: import("host/house/sentences").Text;
  advice: import("host/house/sentences").Text;
  missing: import("host/house/sentences").Text | null;
};
export type FormTyping = {
  kind: "day" | "name";
  question: import("host/house/sentences").Text;
  offer: import("host/house/sentences").Text;
};
