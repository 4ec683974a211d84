// Written by `python -m tools.generate.page_types`.
export type MatchLine = {
  match: string;
  opponent: import("host/house/page/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/house/page/sentences").Text;
  facts: import("host/house/page/sentences").Text;
};
export type MatchLines = {
  heading: import("host/house/page/sentences").Text;
  lines: Array<MatchLine>;
  part: number;
  newer: import("host/house/page/sentences").Text;
  older: import("host/house/page/sentences").Text;
};
export type Menu = {
  title: import("host/house/page/sentences").Text;
  question: import("host/house/page/sentences").Text;
  answers: Array<import("host/house/page/sentences").Text>;
};
export type PeriodChoice = {
  key: string;
  name: import("host/house/page/sentences").Text;
  chosen: boolean;
};
export type StandingsShown = {
  periods: Array<PeriodChoice>;
  sheets: Array<import("host/reports/standings").StandingsSheet>;
  nothing: import("host/house/page/sentences").Text;
  bots: boolean;
  bots_label: import("host/house/page/sentences").Text;
};
export type TallyLine = {
  match: string;
  opponent: import("host/house/page/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/house/page/sentences").Text;
  facts: import("host/house/page/sentences").Text;
};
export type TextQuestion = {
  title: import("host/house/page/sentences").Text;
  question: import("host/house/page/sentences").Text;
  value: import("host/house/page/sentences").Text;
  limit: number;
};
