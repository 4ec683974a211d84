// Written by `python -m tools.generate.page_types`.
export type DealPanel = {
  type: "deal";
  summary: import("host/presenter/table/shown").Summary;
};
export type RulesPanel = {
  type: "rules";
  scores: Array<import("host/i18n/rulebook").ScoreRow>;
  sections: Array<Section>;
};
export type Section = {
  title: import("host/house/page/sentences").Text;
  paragraphs: Array<import("host/house/page/sentences").Text>;
};
export type SheetPanel = {
  type: "sheet";
  sheet: import("host/reports/sheet").MatchSheet;
};
export type TallyPanel = {
  type: "tally";
  tally: import("host/reports/tally").TallySheet;
};
