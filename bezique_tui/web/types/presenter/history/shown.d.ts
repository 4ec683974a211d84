// Written by `python -m tools.generate.page_types`.
export type MatchLine = {
  match: string;
  opponent: import("host/house/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/house/sentences").Text;
  facts: import("host/house/sentences").Text;
};
export type MatchLines = {
  heading: import("host/house/sentences").Text;
  lines: Array<MatchLine>;
  part: number;
  newer: import("host/house/sentences").Text;
  older: import("host/house/sentences").Text;
};
export type Menu = {
  title: import("host/house/sentences").Text;
  question: import("host/house/sentences").Text;
  answers: Array<import("host/house/sentences").Text>;
};
export type PeriodChoice = {
  key: string;
  name: import("host/house/sentences").Text;
  chosen: boolean;
};
export type StandingsShown = {
  periods: Array<PeriodChoice>;
  sheets: Array<import("host/reports/standings").StandingsSheet>;
  nothing: import("host/house/sentences").Text;
  bots: boolean;
  bots_label: import("host/house/sentences").Text;
};
export type TallyLine = {
  match: string;
  opponent: import("host/house/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/house/sentences").Text;
  facts: import("host/house/sentences").Text;
};
export type TextQuestion = {
  title: import("host/house/sentences").Text;
  question: import("host/house/sentences").Text;
  value: import("host/house/sentences").Text;
  limit: number;
};
