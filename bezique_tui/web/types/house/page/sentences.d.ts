// Written by `python -m tools.generate.page_types`.
export type CardPart = {
  rank: string;
  suit: string;
  marks: string;
};
export type Text = string | (string | CardPart)[];
