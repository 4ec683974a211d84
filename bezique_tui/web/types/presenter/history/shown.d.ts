// Written by `python -m tools.page_types`.
export type DealLine = {
  number: number;
  label: import("host/web/sentences").Text;
  trump: string | null;
  scores: [number, number] | null;
  points: [number, number];
  totals: [number, number];
  winner: number | null;
};
export type FigureLine = {
  label: import("host/web/sentences").Text;
  own: number | null;
  other: number | null;
  ink: "" | "accent" | "bad" | "faint" | "good" | "strong";
  ruled: boolean;
};
export type MatchLine = {
  match: string;
  opponent: import("host/web/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/web/sentences").Text;
  facts: import("host/web/sentences").Text;
};
export type MatchLines = {
  heading: import("host/web/sentences").Text;
  lines: Array<MatchLine>;
  part: number;
  newer: import("host/web/sentences").Text;
  older: import("host/web/sentences").Text;
};
export type MatchSheet = {
  names: [import("host/web/sentences").Text, import("host/web/sentences").Text];
  terms: import("host/web/sentences").Text;
  columns: Array<import("host/web/sentences").Text>;
  deals: Array<DealLine>;
  foot: Array<FigureLine>;
  winner: number | null;
  over: boolean;
  goal: import("host/web/sentences").Text;
  result: import("host/web/sentences").Text;
};
export type TallyLine = {
  match: string;
  opponent: import("host/web/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/web/sentences").Text;
  facts: import("host/web/sentences").Text;
};
export type TallySheet = {
  title: import("host/web/sentences").Text;
  names: [import("host/web/sentences").Text, import("host/web/sentences").Text];
  notes: Array<import("host/web/sentences").Text>;
  figures: Array<FigureLine>;
  leads_title: import("host/web/sentences").Text;
  leads: Array<number>;
};
