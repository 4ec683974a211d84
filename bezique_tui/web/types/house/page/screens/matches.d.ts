// Written by `python -m tools.generate.page_types`.
export type ChooseDeal = {
  type: "deal";
  index: number;
};
export type ChoosePeriod = {
  type: "period";
  key: string;
};
export type MyMatches = {
  type: "matches";
  period: string;
  periods: Array<import("host/presenter/history/shown").PeriodChoice>;
  ways: Array<import("host/house/page/screens/home").Way>;
  nothing: import("host/house/page/sentences").Text;
  tallies_heading: import("host/house/page/sentences").Text;
  tallies: Array<import("host/presenter/history/shown").TallyLine>;
  all_tallies: import("host/house/page/screens/home").Way | null;
  matches: import("host/presenter/history/shown").MatchLines | null;
};
export type MySheet = {
  type: "sheet";
  sheet: import("host/reports/sheet").MatchSheet;
  chosen: import("host/presenter/table/shown").Summary | null;
  legend: import("host/house/page/sentences").Text;
  ways: Array<import("host/house/page/screens/home").Way>;
  review: import("host/house/page/screens/home").Way | null;
};
export type MyTally = {
  type: "tally";
  periods: Array<import("host/presenter/history/shown").PeriodChoice>;
  tally: import("host/reports/tally").TallySheet;
  matches: import("host/presenter/history/shown").MatchLines;
};
export type Turn = {
  type: "turn";
  part: number;
};
