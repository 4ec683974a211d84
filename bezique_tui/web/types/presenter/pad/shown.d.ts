// Written by `python -m tools.generate.page_types`.
export type PadAnswer = {
  label: import("host/house/sentences").Text;
  figure: import("host/house/sentences").Text;
  player: import("host/house/sentences").Text;
};
export type PadQuestion = {
  kind: "count" | "day" | "list" | "number" | "totals" | "who";
  title: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
  answers: Array<PadAnswer>;
  one_line: import("host/house/sentences").Text;
  caption: import("host/house/sentences").Text;
  value: string;
  most: number;
  switch: import("host/house/sentences").Text;
  instead: import("host/house/sentences").Text;
  error: import("host/house/sentences").Text;
  trail: Array<string>;
};
export type PadRow = {
  kind: string;
  name: import("host/house/sentences").Text;
  label: import("host/house/sentences").Text;
  short_name: import("host/house/sentences").Text;
  points: number;
  times: [number, number];
};
export type PadShown = {
  state: string;
  deal: number;
  earlier: string;
  facts: Array<import("host/house/sentences").Text>;
  sides: [PadSide, PadSide];
  rows: Array<PadRow>;
  note: import("host/house/sentences").Text;
  sheet: import("host/reports/sheet").MatchSheet;
  over: boolean;
  status: import("host/house/sentences").Text;
  copying: boolean;
  reached: boolean;
  news: import("host/house/sentences").Text;
  refused: boolean;
  unsaved: import("host/house/sentences").Text;
  undo: import("host/house/sentences").Text;
  redo: import("host/house/sentences").Text;
  question: PadQuestion | null;
};
export type PadSide = {
  name: import("host/house/sentences").Text;
  title: import("host/house/sentences").Text;
  big: number;
  facts: Array<import("host/house/sentences").Text>;
  declared: number;
};
