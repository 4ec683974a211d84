// Written by `python -m tools.generate.page_types`.
export type StandingLine = {
  place: number | null;
  name: import("host/house/page/sentences").Text;
  figures: Array<import("host/house/page/sentences").Text>;
  meetings: Array<import("host/house/page/sentences").Text>;
};
export type StandingsSheet = {
  game: import("host/house/page/sentences").Text;
  columns: Array<import("host/house/page/sentences").Text>;
  lines: Array<StandingLine>;
  cross_title: import("host/house/page/sentences").Text;
  legend: import("host/house/page/sentences").Text;
};
