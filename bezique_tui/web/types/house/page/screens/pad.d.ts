// Written by `python -m tools.generate.page_types`.
export type Again = {
  type: "again";
  nonce: string;
};
export type Answer = {
  type: "answer";
  trail: Array<string>;
  value: string;
};
export type Ask = {
  type: "ask";
  topic: "correct" | "count" | "end" | "totals";
};
export type Declare = {
  type: "declare";
  seat: number;
  kind: string;
  deal: number;
  before: number;
  earlier: string;
};
export type PadPage = {
  pad: import("host/presenter/pad/shown").PadShown;
  writing: boolean;
  summary: import("host/presenter/table/shown").Summary | null;
  code: import("host/house/page/screens/links").QrLink;
  words: PadWords;
  choices: number;
};
export type PadWords = {
  how: import("host/house/page/sentences").Text;
  undo: import("host/house/page/sentences").Text;
  undoes: import("host/house/page/sentences").Text;
  redo: import("host/house/page/sentences").Text;
  redoes: import("host/house/page/sentences").Text;
  correct: import("host/house/page/sentences").Text;
  end_deal: import("host/house/page/sentences").Text;
  count: import("host/house/page/sentences").Text;
  totals: import("host/house/page/sentences").Text;
  end_match: import("host/house/page/sentences").Text;
  again: import("host/house/page/sentences").Text;
  more: import("host/house/page/sentences").Text;
  follow: import("host/house/page/sentences").Text;
  follow_text: import("host/house/page/sentences").Text;
  write: import("host/house/page/sentences").Text;
  switch: import("host/house/page/sentences").Text;
  instead: import("host/house/page/sentences").Text;
  ending: import("host/house/page/sentences").Text;
  close: import("host/house/page/sentences").Text;
  not_saved: import("host/house/page/sentences").Text;
};
export type Redo = {
  type: "redo";
  state: string;
};
export type Resume = {
  type: "resume";
  trail: Array<string>;
};
export type ShowDeal = {
  type: "show_deal";
  index: number;
};
export type Turn = {
  type: "turn";
  to: "back" | "pad" | "switch";
  typed: string;
};
export type Undo = {
  type: "undo";
  state: string;
};
