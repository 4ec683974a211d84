// Written by `python -m tools.generate.page_types`.
export type Answer = {
  number: number;
  heard: number;
  after: number;
  messages: Array<unknown>;
  hold: number;
  held: number;
  closed: boolean;
  heard_before: number;
};
export type Poll = {
  channel: string;
  answer: number;
  heard: number;
  after: number;
  messages: Array<unknown>;
  previous: string | null;
  hurry: boolean;
};
