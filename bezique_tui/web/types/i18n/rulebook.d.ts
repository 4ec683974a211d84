// Written by `python -m tools.page_types`.
export type ScoreRow = {
  name: import("host/web/sentences").Text;
  points: number;
  cards: import("host/web/sentences").Text;
};
