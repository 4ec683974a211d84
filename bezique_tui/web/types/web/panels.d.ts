// Written by `python -m tools.page_types`.
export type DealRow = {
  points: [number, number];
  totals: [number, number];
  winner: number | null;
};
export type RulesPanel = {
  type: "rules";
  scores: Array<import("host/i18n/rulebook").ScoreRow>;
  sections: Array<Section>;
};
export type Section = {
  title: import("host/web/sentences").Text;
  paragraphs: Array<import("host/web/sentences").Text>;
};
export type SheetPanel = {
  type: "sheet";
  terms: import("host/web/sentences").Text;
  deals: Array<DealRow>;
  chosen: import("host/presenter/table/shown").Summary | null;
  result: import("host/web/sentences").Text;
};
export type TallyPanel = {
  type: "tally";
  standing: import("host/web/sentences").Text;
  note: import("host/web/sentences").Text;
  figures: Array<import("host/presenter/table/shown").SheetLine>;
  leads: Array<number>;
};
