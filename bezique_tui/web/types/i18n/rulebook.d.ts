// Written by `python -m tools.generate.page_types`.
export type ScoreRow = {
  name: import("host/house/page/sentences").Text;
  points: number;
  cards: import("host/house/page/sentences").Text;
};
