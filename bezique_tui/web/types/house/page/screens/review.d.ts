// Written by `python -m tools.generate.page_types`.
export type DealLink = {
  deal: number;
  title: import("host/house/page/sentences").Text;
  scores: import("host/house/page/sentences").Text;
};
export type NextDeal = {
  type: "deal";
};
export type NextSight = {
  type: "sight";
};
export type OtherPlayer = {
  type: "other_player";
};
export type OverviewPage = {
  type: "overview";
  place: string;
  overview: import("host/presenter/review/shown").Overview;
  deals_title: import("host/house/page/sentences").Text;
  deals: Array<DealLink>;
  other_player: import("host/house/page/sentences").Text;
};
export type PlayOut = {
  type: "line";
  line: string;
};
export type StepLabels = {
  back: import("host/house/page/sentences").Text;
  forward: import("host/house/page/sentences").Text;
  previous_error: import("host/house/page/sentences").Text;
  next_error: import("host/house/page/sentences").Text;
  best_line: import("host/house/page/sentences").Text;
  played_line: import("host/house/page/sentences").Text;
  hands: import("host/house/page/sentences").Text;
  try_again: import("host/house/page/sentences").Text;
  next_deal: import("host/house/page/sentences").Text;
};
export type StepPage = {
  type: "step";
  step: import("host/presenter/review/shown").Step;
  labels: StepLabels;
};
export type ToError = {
  type: "error";
  forward: boolean;
};
export type ToMove = {
  type: "move";
  index: number;
};
export type TryAgain = {
  type: "try";
};
export type Walk = {
  type: "step";
  forward: boolean;
};
