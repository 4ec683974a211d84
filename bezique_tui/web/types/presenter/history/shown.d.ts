// Written by `python -m tools.generate.page_types`.
export type DealLine = {
  number: number;
  label: import("host/house/sentences").Text;
  trump: string | null;
  scores: [number, number] | null;
  points: [number, number];
  totals: [number, number];
  winner: number | null;
};
export type FigureLine = {
  label: import("host/house/sentences").Text;
  own: number | null;
  other: number | null;
  ink: "" | "accent" | "bad" | "faint" | "good" | "strong";
  ruled: boolean;
};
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
export type MatchSheet = {
  names: [import("host/house/sentences").Text, import("host/house/sentences").Text];
  terms: import("host/house/sentences").Text;
  columns: Array<import("host/house/sentences").Text>;
  deals: Array<DealLine>;
  foot: Array<FigureLine>;
  winner: number | null;
  over: boolean;
  goal: import("host/house/sentences").Text;
  result: import("host/house/sentences").Text;
};
export type TallyLine = {
  match: string;
  opponent: import("host/house/sentences").Text;
  figures: [number, number];
  winner: number | null;
  outcome: import("host/house/sentences").Text;
  facts: import("host/house/sentences").Text;
};
export type TallySheet = {
  title: import("host/house/sentences").Text;
  names: [import("host/house/sentences").Text, import("host/house/sentences").Text];
  notes: Array<import("host/house/sentences").Text>;
  figures: Array<FigureLine>;
  leads_title: import("host/house/sentences").Text;
  leads: Array<number>;
};
