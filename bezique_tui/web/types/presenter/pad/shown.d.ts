// Written by `python -m tools.generate.page_types`.
export type PadAnswer = {
  label: import("host/house/page/sentences").Text;
  figure: import("host/house/page/sentences").Text;
  player: import("host/house/page/sentences").Text;
};
export type PadQuestion = {
  kind: "count" | "day" | "list" | "number" | "totals" | "who";
  title: import("host/house/page/sentences").Text;
  text: import("host/house/page/sentences").Text;
  answers: Array<PadAnswer>;
  one_line: import("host/house/page/sentences").Text;
  caption: import("host/house/page/sentences").Text;
  value: string;
  most: number;
  switch: import("host/house/page/sentences").Text;
  instead: import("host/house/page/sentences").Text;
  error: import("host/house/page/sentences").Text;
  trail: Array<string>;
};
export type PadRow = {
  kind: string;
  name: import("host/house/page/sentences").Text;
  label: import("host/house/page/sentences").Text;
  short_name: import("host/house/page/sentences").Text;
  points: number;
  times: [number, number];
};
export type PadShown = {
  state: string;
  deal: number;
  earlier: string;
  facts: Array<import("host/house/page/sentences").Text>;
  sides: [PadSide, PadSide];
  rows: Array<PadRow>;
  note: import("host/house/page/sentences").Text;
  sheet: import("host/reports/sheet").MatchSheet;
  over: boolean;
  status: import("host/house/page/sentences").Text;
  copying: boolean;
  reached: boolean;
  news: import("host/house/page/sentences").Text;
  refused: boolean;
  unsaved: import("host/house/page/sentences").Text;
  undo: import("host/house/page/sentences").Text;
  redo: import("host/house/page/sentences").Text;
  question: PadQuestion | null;
};
export type PadSide = {
  name: import("host/house/page/sentences").Text;
  title: import("host/house/page/sentences").Text;
  big: number;
  facts: Array<import("host/house/page/sentences").Text>;
  declared: number;
};
