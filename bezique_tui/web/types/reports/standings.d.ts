// Written by `python -m tools.generate.page_types`.
export type StandingLine = {
  place: number | null;
  name: import("host/house/sentences").Text;
  figures: Array<import("host/house/sentences").Text>;
  meetings: Array<import("host/house/sentences").Text>;
};
export type StandingsSheet = {
  game: import("host/house/sentences").Text;
  columns: Array<import("host/house/sentences").Text>;
  lines: Array<StandingLine>;
  cross_title: import("host/house/sentences").Text;
  legend: import("host/house/sentences").Text;
};
