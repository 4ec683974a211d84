// Written by `python -m tools.page_types`.
export type Analysing = {
  label: import("host/web/sentences").Text;
  percent: number;
};
export type Bar = {
  day: import("host/web/sentences").Text;
  cost: number;
  assisted: boolean;
};
export type DealChart = {
  title: import("host/web/sentences").Text;
  names: [import("host/web/sentences").Text, import("host/web/sentences").Text];
  points: Array<LeadPoint>;
  cursor: number;
  figures: Array<Figure>;
  analysing: Analysing | null;
  shares: Array<Share>;
};
export type ErrorList = {
  title: import("host/web/sentences").Text;
  errors: Array<ListedError>;
};
export type Exercise = {
  key: string;
  title: import("host/web/sentences").Text;
  explanation: import("host/web/sentences").Text;
};
export type Figure = {
  label: import("host/web/sentences").Text;
  own: number;
  other: number;
};
export type LeadPoint = {
  index: number;
  lead: number;
  loss: number;
  sign: string;
};
export type Level = {
  name: import("host/web/sentences").Text;
  cost: number;
};
export type ListedError = {
  deal: number;
  index: number;
  heading: import("host/web/sentences").Text;
  reason: import("host/web/sentences").Text;
};
export type Overview = {
  title: import("host/web/sentences").Text;
  subject: import("host/web/sentences").Text;
  analysing: Analysing | null;
  standard: import("host/web/sentences").Text;
  habit: import("host/web/sentences").Text;
  advice: import("host/web/sentences").Text;
  lists: Array<ErrorList>;
};
export type PracticeChoice = {
  title: import("host/web/sentences").Text;
  exercises: Array<Exercise>;
  looking: import("host/web/sentences").Text;
  progress: ShownProgress;
};
export type ProgressChart = {
  bars: Array<Bar>;
  levels: Array<Level>;
  assisted: import("host/web/sentences").Text;
};
export type SetLine = {
  title: import("host/web/sentences").Text;
  right: boolean;
  text: import("host/web/sentences").Text;
};
export type SetSummary = {
  title: import("host/web/sentences").Text;
  lines: Array<SetLine>;
  again: import("host/web/sentences").Text;
};
export type Share = {
  label: import("host/web/sentences").Text;
  lead: number;
};
export type ShownProgress = {
  title: import("host/web/sentences").Text;
  standard: import("host/web/sentences").Text;
  chart: ProgressChart | null;
  next_game: import("host/web/sentences").Text;
};
export type Step = {
  deal: number;
  index: number;
  title: import("host/web/sentences").Text;
  facts: Array<import("host/web/sentences").Text>;
  layout: import("host/presenter/table/shown").Layout;
  lit: Array<string>;
  played: import("host/web/sentences").Text;
  judgement: import("host/presenter/table/shown").Paragraph;
  reason: import("host/web/sentences").Text;
  best_line: import("host/web/sentences").Text;
  hint: import("host/presenter/table/shown").Paragraph | null;
  chart: DealChart;
  ways: Ways;
};
export type Ways = {
  back: boolean;
  forward: boolean;
  previous_error: boolean;
  next_error: boolean;
  try_again: boolean;
  next_deal: boolean;
};
