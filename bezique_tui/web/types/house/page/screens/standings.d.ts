// Written by `python -m tools.generate.page_types`.
export type CountBots = {
  type: "bots";
  counted: boolean;
};
export type Standings = {
  standings: import("host/presenter/history/shown").StandingsShown;
};
