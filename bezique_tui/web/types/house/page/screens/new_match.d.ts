// Written by `python -m tools.generate.page_types`.
export type NewMatch = {
  form: import("host/presenter/forms/shown").FormShown;
};
export type SetRow = {
  type: "set";
  key: string;
  value: string;
};
export type Start = {
  type: "start";
};
