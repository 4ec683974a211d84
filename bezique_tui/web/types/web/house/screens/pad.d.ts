// Written by `python -m tools.page_types`.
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
};
export type PadPage = {
  pad: import("host/presenter/pad/shown").PadShown;
  writing: boolean;
  summary: import("host/presenter/table/shown").Summary | null;
  code: import("host/web/house/screens/links").QrLink;
  words: PadWords;
  choices: number;
};
export type PadWords = {
  how: import("host/web/sentences").Text;
  undo: import("host/web/sentences").Text;
  correct: import("host/web/sentences").Text;
  end_deal: import("host/web/sentences").Text;
  count: import("host/web/sentences").Text;
  totals: import("host/web/sentences").Text;
  end_match: import("host/web/sentences").Text;
  again: import("host/web/sentences").Text;
  more: import("host/web/sentences").Text;
  follow: import("host/web/sentences").Text;
  follow_text: import("host/web/sentences").Text;
  write: import("host/web/sentences").Text;
  switch: import("host/web/sentences").Text;
  close: import("host/web/sentences").Text;
  not_saved: import("host/web/sentences").Text;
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
};
export type Undo = {
  type: "undo";
  state: string;
};
