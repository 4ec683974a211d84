// Written by `python -m tools.generate.page_types`.
export type Analysing = {
  label: import("host/house/page/sentences").Text;
  percent: number;
};
export type Bar = {
  day: import("host/house/page/sentences").Text;
  cost: number;
  assisted: boolean;
};
export type DealChart = {
  title: import("host/house/page/sentences").Text;
  names: [import("host/house/page/sentences").Text, import("host/house/page/sentences").Text];
  points: Array<LeadPoint>;
  cursor: number;
  figures: Array<Figure>;
  analysing: Analysing | null;
  shares: Array<Share>;
};
export type ErrorList = {
  title: import("host/house/page/sentences").Text;
  errors: Array<ListedError>;
};
export type Exercise = {
  key: string;
  title: import("host/house/page/sentences").Text;
  explanation: import("host/house/page/sentences").Text;
  done: import("host/house/page/sentences").Text;
};
export type Figure = {
  label: import("host/house/page/sentences").Text;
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
  name: import("host/house/page/sentences").Text;
  cost: number;
};
export type ListedError = {
  deal: number;
  index: number;
  heading: import("host/house/page/sentences").Text;
  reason: import("host/house/page/sentences").Text;
};
export type Overview = {
  title: import("host/house/page/sentences").Text;
  subject: import("host/house/page/sentences").Text;
  analysing: Analysing | null;
  standard: import("host/house/page/sentences").Text;
  habit: import("host/house/page/sentences").Text;
  advice: import("host/house/page/sentences").Text;
  lists: Array<ErrorList>;
};
export type PracticeChoice = {
  title: import("host/house/page/sentences").Text;
  exercises: Array<Exercise>;
  looking: import("host/house/page/sentences").Text;
  progress: ShownProgress;
};
export type ProgressChart = {
  bars: Array<Bar>;
  levels: Array<Level>;
  assisted: import("host/house/page/sentences").Text;
};
export type SetLine = {
  title: import("host/house/page/sentences").Text;
  right: boolean;
  text: import("host/house/page/sentences").Text;
};
export type SetSummary = {
  title: import("host/house/page/sentences").Text;
  lines: Array<SetLine>;
  again: import("host/house/page/sentences").Text;
};
export type Share = {
  label: import("host/house/page/sentences").Text;
  lead: number;
};
export type ShownProgress = {
  title: import("host/house/page/sentences").Text;
  standard: import("host/house/page/sentences").Text;
  chart: ProgressChart | null;
  next_game: import("host/house/page/sentences").Text;
};
export type Step = {
  deal: number;
  index: number;
  title: import("host/house/page/sentences").Text;
  facts: Array<import("host/house/page/sentences").Text>;
  layout: import("host/presenter/table/shown").Layout;
  lit: Array<string>;
  played: import("host/house/page/sentences").Text;
  judgement: import("host/presenter/table/shown").Paragraph;
  reason: import("host/house/page/sentences").Text;
  hint: import("host/presenter/table/shown").Paragraph | null;
  line: string;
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
  lines: boolean;
};
