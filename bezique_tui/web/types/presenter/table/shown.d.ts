// Written by `python -m tools.page_types`.
export type Account = {
  name: import("host/web/sentences").Text;
  melds: Array<SummaryLine>;
  tricks: Array<SummaryLine>;
  deal: SummaryLine;
  total: SummaryLine;
  settlement: SummaryLine | null;
};
export type Aid = {
  name: string;
  title: import("host/web/sentences").Text;
  heading: Array<import("host/web/sentences").Text>;
  rows: Array<Array<import("host/web/sentences").Text>>;
};
export type Allowed = {
  go_on: boolean;
  hint: boolean;
  aids: boolean;
  undo: boolean;
  sheet: boolean;
  chat: boolean;
  redirect: boolean;
  invite: boolean;
  resign: boolean;
  rematch: boolean;
  review: boolean;
};
export type Choice = {
  move: string;
  text: import("host/web/sentences").Text;
  cards: Array<string>;
  points: number | null;
  remark: import("host/web/sentences").Text;
  forfeit: import("host/web/sentences").Text;
  short_text: import("host/web/sentences").Text;
  other_ways: number;
};
export type Doubt = {
  move: string;
  text: import("host/web/sentences").Text;
};
export type Face = {
  id: string;
  rank: string;
  suit: string;
  name: import("host/web/sentences").Text;
  marks: string;
  fresh: boolean;
  move: string | null;
  refusal: import("host/web/sentences").Text;
};
export type Grade = {
  move: string;
  text: import("host/web/sentences").Text;
  good: boolean;
  reason: import("host/web/sentences").Text;
};
export type Group = {
  cards: Array<Face | null>;
  labels: Array<import("host/web/sentences").Text>;
  again: boolean;
};
export type Hand = {
  name: import("host/web/sentences").Text;
  full_name: import("host/web/sentences").Text;
  dealer: boolean;
  to_move: boolean;
  size: number;
  groups: Array<Group>;
};
export type Hint = {
  move: string;
  against: string | null;
  why: import("host/web/sentences").Text;
  grades: Array<Grade>;
};
export type Layout = {
  own: Hand;
  other: Hand;
  stock: Stock;
  trick: Trick;
  last_trick: Trick | null;
  plaque: Plaque | null;
};
export type Marking = {
  cards: Array<string>;
  marked: Array<string>;
};
export type Paragraph = {
  text: import("host/web/sentences").Text;
  ink: "" | "accent" | "bad" | "faint" | "good" | "strong";
};
export type Plaque = {
  text: import("host/web/sentences").Text;
  celebration: number;
};
export type Question = {
  number: number;
  declaring: boolean;
  choices: Array<Choice>;
  at_once: boolean;
  marking: Marking | null;
};
export type Result = {
  won: boolean;
  verdict: import("host/web/sentences").Text;
  line: import("host/web/sentences").Text;
  standing: import("host/web/sentences").Text;
  status: import("host/web/sentences").Text;
};
export type Sheet = {
  deals: Array<SheetLine>;
  lines: Array<SheetLine>;
  totals: [number, number];
  scores: [number, number];
};
export type SheetLine = {
  label: import("host/web/sentences").Text;
  own: number;
  other: number;
  ink: "" | "accent" | "bad" | "faint" | "good" | "strong";
  ruled: boolean;
  blank_zero: boolean;
};
export type Shown = {
  revision: number;
  title: import("host/web/sentences").Text;
  facts: Array<import("host/web/sentences").Text>;
  warning: import("host/web/sentences").Text;
  layout: Layout;
  headline: Paragraph;
  notes: Array<Paragraph>;
  heard: import("host/web/sentences").Text;
  go_on: import("host/web/sentences").Text;
  question: Question | null;
  hint: Hint | null;
  aid: Aid | null;
  doubt: Doubt | null;
  sheet: Sheet;
  log: Array<Paragraph>;
  summary: Summary | null;
  result: Result | null;
  allowed: Allowed;
};
export type Stock = {
  count: number;
  turn_up: Face | null;
  trump: string | null;
};
export type Summary = {
  number: number;
  title: import("host/web/sentences").Text;
  own: Account;
  other: Account;
  settlement: Array<import("host/web/sentences").Text>;
  closing: import("host/web/sentences").Text;
};
export type SummaryLine = {
  label: import("host/web/sentences").Text;
  points: number | null;
};
export type Trick = {
  led: Face | null;
  reply: Face | null;
  led_by_me: boolean;
  taker: import("host/web/sentences").Text;
  taken_by_me: boolean;
  points: number;
};
