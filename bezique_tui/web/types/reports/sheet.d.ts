// Written by `python -m tools.generate.page_types`.
export type DealLine = {
  number: number;
  label: import("host/house/page/sentences").Text;
  trump: "clubs" | "diamonds" | "hearts" | "spades" | null;
  scores: [number, number] | null;
  points: [number, number];
  totals: [number, number];
  winner: number | null;
};
export type FigureLine = {
  label: import("host/house/page/sentences").Text;
  own: number | null;
  other: number | null;
  ink: "" | "faint" | "strong";
  ruled: boolean;
};
export type MatchSheet = {
  names: [import("host/house/page/sentences").Text, import("host/house/page/sentences").Text];
  terms: import("host/house/page/sentences").Text;
  deal_title: import("host/house/page/sentences").Text;
  columns: Array<import("host/house/page/sentences").Text>;
  deals: Array<DealLine>;
  foot: Array<FigureLine>;
  chart_title: import("host/house/page/sentences").Text;
  winner: number | null;
  over: boolean;
  goal: import("host/house/page/sentences").Text;
  result: import("host/house/page/sentences").Text;
};
