// Written by `python -m tools.generate.page_types`.
export type Analysing = {
  label: import("host/house/sentences").Text;
  percent: number;
};
export type Bar = {
  day: import("host/house/sentences").Text;
  cost: number;
  assisted: boolean;
};
export type DealChart = {
  title: import("host/house/sentences").Text;
  names: [import("host/house/sentences").Text, import("host/house/sentences").Text];
  points: Array<LeadPoint>;
  cursor: number;
  figures: Array<Figure>;
  analysing: Analysing | null;
  shares: Array<Share>;
};
export type ErrorList = {
  title: import("host/house/sentences").Text;
  errors: Array<ListedError>;
};
export type Exercise = {
  key: string;
  title: import("host/house/sentences").Text;
  explanation: import("host/house/sentences").Text;
  done: import("host/house/sentences").Text;
};
export type Figure = {
  label: import("host/house/sentences").Text;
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
  name: import("host/house/sentences").Text;
  cost: number;
};
export type ListedError = {
  deal: number;
  index: number;
  heading: import("host/house/sentences").Text;
  reason: import("host/house/sentences").Text;
};
export type Overview = {
  title: import("host/house/sentences").Text;
  subject: import("host/house/sentences").Text;
  analysing: Analysing | null;
  standard: import("host/house/sentences").Text;
  habit: import("host/house/sentences").Text;
  advice: import("host/house/sentences").Text;
  lists: Array<ErrorList>;
};
export type PracticeChoice = {
  title: import("host/house/sentences").Text;
  exercises: Array<Exercise>;
  looking: import("host/house/sentences").Text;
  progress: ShownProgress;
};
export type ProgressChart = {
  bars: Array<Bar>;
  levels: Array<Level>;
  assisted: import("host/house/sentences").Text;
};
export type SetLine = {
  title: import("host/house/sentences").Text;
  right: boolean;
  text: import("host/house/sentences").Text;
};
export type SetSummary = {
  title: import("host/house/sentences").Text;
  lines: Array<SetLine>;
  again: import("host/house/sentences").Text;
};
export type Share = {
  label: import("host/house/sentences").Text;
  lead: number;
};
export type ShownProgress = {
  title: import("host/house/sentences").Text;
  standard: import("host/house/sentences").Text;
  chart: ProgressChart | null;
  next_game: import("host/house/sentences").Text;
};
export type Step = {
  deal: number;
  index: number;
  title: import("host/house/sentences").Text;
  facts: Array<import("host/house/sentences").Text>;
  layout: import("host/presenter/table/shown").Layout;
  lit: Array<string>;
  played: import("host/house/sentences").Text;
  judgement: import("host/presenter/table/shown").Paragraph;
  reason: import("host/house/sentences").Text;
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
