// Written by `python -m tools.generate.page_types`.
export type Aside = {
  type: "aside";
};
export type Ask = {
  type: "ask";
  request: "rematch" | "take_back" | "allow" | "decline" | "review" | "no_review" | "call_off";
  revision: number;
};
export type Chat = {
  type: "chat";
  keep: number;
  lines: Array<ChatLine>;
};
export type ChatLine = {
  own: boolean;
  text: string;
};
export type GoOn = {
  type: "go_on";
  summary: boolean;
  pause: boolean;
};
export type Hint = {
  type: "hint";
};
export type Leave = {
  type: "leave";
};
export type Log = {
  type: "log";
  keep: number;
  lines: Array<import("host/presenter/table/shown").Paragraph>;
  news: boolean;
};
export type Mark = {
  type: "mark";
  question: number;
  card: string;
};
export type Marking = {
  type: "marking";
  question: number;
  move: string | null;
};
export type Message = {
};
export type Move = {
  type: "move";
  match: string;
  revision: number;
  move: import("host/house/page/sentences").Text;
};
export type Open = {
  type: "open";
  panel: "rules" | "tally";
};
export type PagePreferences = {
  language: string;
  speed: "fast" | "instant" | "normal" | "slow";
  by_rank: boolean;
  quick_play: boolean;
  warning: boolean;
};
export type Prefer = {
  type: "prefer";
  preferences: PagePreferences;
};
export type Rematch = {
  type: "rematch";
  match: string;
};
export type Resign = {
  type: "resign";
  match: string;
};
export type Say = {
  type: "say";
  text: import("host/house/page/sentences").Text;
  id: string | null;
};
export type Score = {
  total: number;
  note: import("host/house/page/sentences").Text;
};
export type ShowAid = {
  type: "aid";
  name: "none" | "possible" | "unseen";
};
export type TableUpdate = {
  type: "table";
  match: string;
  shown: import("host/presenter/table/shown").Shown;
  scores: [Score, Score];
  in_play: Array<import("host/reports/sheet").FigureLine>;
  waits: boolean;
  has_chat: boolean;
  has_warning: boolean;
};
export type Undo = {
  type: "undo";
};
