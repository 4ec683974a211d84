// Written by `python -m tools.generate.page_types`.
export type Account = {
  name: import("host/house/page/sentences").Text;
  melds: Array<SummaryLine>;
  tricks: Array<SummaryLine>;
  deal: SummaryLine;
  total: SummaryLine;
  settlement: SummaryLine | null;
};
export type Aid = {
  name: string;
  title: import("host/house/page/sentences").Text;
  heading: Array<import("host/house/page/sentences").Text>;
  rows: Array<Array<import("host/house/page/sentences").Text>>;
};
export type Allowed = {
  go_on: boolean;
  read_on: boolean;
  hint: boolean;
  aids: boolean;
  undo: boolean;
  take_back: boolean;
  sheet: boolean;
  chat: boolean;
  redirect: boolean;
  invite: boolean;
  resign: boolean;
  call_off: boolean;
  rematch: boolean;
  review: boolean;
  ask_review: boolean;
};
export type Asking = {
  about: "review" | "take_back";
  own: boolean;
  text: import("host/house/page/sentences").Text;
  detail: import("host/house/page/sentences").Text;
};
export type Choice = {
  move: string;
  text: import("host/house/page/sentences").Text;
  cards: Array<string>;
  points: number | null;
  remark: import("host/house/page/sentences").Text;
  forfeit: import("host/house/page/sentences").Text;
  short_text: import("host/house/page/sentences").Text;
  other_ways: number;
};
export type Doubt = {
  move: string;
  text: import("host/house/page/sentences").Text;
};
export type Face = {
  id: string;
  rank: string;
  suit: string;
  name: import("host/house/page/sentences").Text;
  marks: string;
  fresh: boolean;
  move: string | null;
  refusal: import("host/house/page/sentences").Text;
};
export type Grade = {
  move: string;
  text: import("host/house/page/sentences").Text;
  good: boolean;
  reason: import("host/house/page/sentences").Text;
};
export type Group = {
  cards: Array<Face | null>;
  labels: Array<import("host/house/page/sentences").Text>;
  again: boolean;
};
export type Hand = {
  name: import("host/house/page/sentences").Text;
  full_name: import("host/house/page/sentences").Text;
  dealer: boolean;
  to_move: boolean;
  size: number;
  groups: Array<Group>;
};
export type Hint = {
  move: string;
  against: string | null;
  why: import("host/house/page/sentences").Text;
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
  text: import("host/house/page/sentences").Text;
  ink: "" | "accent" | "bad" | "faint" | "good" | "strong";
};
export type Plaque = {
  text: import("host/house/page/sentences").Text;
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
  verdict: import("host/house/page/sentences").Text;
  line: import("host/house/page/sentences").Text;
  standing: Array<import("host/house/page/sentences").Text>;
  records: Array<import("host/house/page/sentences").Text>;
  status: Array<import("host/house/page/sentences").Text>;
};
export type Sheet = {
  deals: Array<import("host/reports/sheet").FigureLine>;
  lines: Array<import("host/reports/sheet").FigureLine>;
  totals: [number, number];
  scores: [number, number];
};
export type Shown = {
  revision: number;
  title: import("host/house/page/sentences").Text;
  facts: Array<import("host/house/page/sentences").Text>;
  warning: import("host/house/page/sentences").Text;
  layout: Layout;
  headline: Paragraph;
  notes: Array<Paragraph>;
  heard: import("host/house/page/sentences").Text;
  go_on: import("host/house/page/sentences").Text;
  aside: import("host/house/page/sentences").Text;
  question: Question | null;
  hint: Hint | null;
  aid: Aid | null;
  doubt: Doubt | null;
  sheet: Sheet;
  log: Array<Paragraph>;
  summary: Summary | null;
  result: Result | null;
  allowed: Allowed;
  away: import("host/house/page/sentences").Text;
  recalled: import("host/house/page/sentences").Text;
  asking: Asking | null;
  called_off: import("host/house/page/sentences").Text;
};
export type Stock = {
  count: number;
  turn_up: Face | null;
  trump: string | null;
};
export type Summary = {
  number: number;
  title: import("host/house/page/sentences").Text;
  own: Account;
  other: Account;
  settlement: Array<import("host/house/page/sentences").Text>;
  closing: import("host/house/page/sentences").Text;
};
export type SummaryLine = {
  label: import("host/house/page/sentences").Text;
  points: number | null;
};
export type Trick = {
  led: Face | null;
  reply: Face | null;
  led_by_me: boolean;
  taker: import("host/house/page/sentences").Text;
  taken_by_me: boolean;
  points: number;
};
