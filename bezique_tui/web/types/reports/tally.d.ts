// Written by `python -m tools.generate.page_types`.
export type FeatLine = {
  kind: "deal" | "win";
  label: import("host/house/page/sentences").Text;
  side: number;
  points: number;
  day: import("host/house/page/sentences").Text;
  match: import("host/house/page/sentences").Text;
  seat: number;
};
export type LeadChart = {
  title: import("host/house/page/sentences").Text;
  leads: Array<number>;
  dates: Array<import("host/house/page/sentences").Text>;
};
export type TallySheet = {
  title: import("host/house/page/sentences").Text;
  names: [import("host/house/page/sentences").Text, import("host/house/page/sentences").Text];
  notes: Array<import("host/house/page/sentences").Text>;
  figures: Array<import("host/reports/sheet").FigureLine>;
  feats: Array<FeatLine>;
  declarations: Array<import("host/reports/sheet").FigureLine>;
  chart: LeadChart | null;
  short_names: [Array<import("host/house/page/sentences").Text>, Array<import("host/house/page/sentences").Text>];
};
