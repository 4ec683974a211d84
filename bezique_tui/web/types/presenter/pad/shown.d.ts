// Written by `python -m tools.page_types`.
export type PadAnswer = {
  label: import("host/web/sentences").Text;
  figure: import("host/web/sentences").Text;
  player: import("host/web/sentences").Text;
};
export type PadQuestion = {
  kind: "count" | "day" | "list" | "totals" | "who";
  title: import("host/web/sentences").Text;
  text: import("host/web/sentences").Text;
  answers: Array<PadAnswer>;
  one_line: import("host/web/sentences").Text;
  caption: import("host/web/sentences").Text;
  value: string;
  most: number;
  switch: import("host/web/sentences").Text;
  error: import("host/web/sentences").Text;
  trail: Array<string>;
};
export type PadRow = {
  kind: string;
  name: import("host/web/sentences").Text;
  label: import("host/web/sentences").Text;
  short_name: import("host/web/sentences").Text;
  points: number;
  times: [number, number];
};
export type PadShown = {
  state: string;
  deal: number;
  facts: Array<import("host/web/sentences").Text>;
  sides: [PadSide, PadSide];
  rows: Array<PadRow>;
  note: import("host/web/sentences").Text;
  sheet: import("host/presenter/history/shown").MatchSheet;
  over: boolean;
  status: import("host/web/sentences").Text;
  copying: boolean;
  news: import("host/web/sentences").Text;
  refused: boolean;
  unsaved: import("host/web/sentences").Text;
  can_undo: boolean;
  question: PadQuestion | null;
};
export type PadSide = {
  name: import("host/web/sentences").Text;
  title: import("host/web/sentences").Text;
  big: number;
  facts: Array<import("host/web/sentences").Text>;
  declared: number;
};
