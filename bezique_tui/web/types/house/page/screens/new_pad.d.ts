// Written by `python -m tools.generate.page_types`.
export type SetPadRow = {
  type: "set";
  typed: Typed;
  key: string;
  value: string;
};
export type StartPad = {
  type: "start";
  typed: Typed;
  nonce: string;
};
export type Typed = {
  first: string;
  second: string;
  date: string;
};
