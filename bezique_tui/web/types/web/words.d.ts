// Written by `python -m tools.generate.page_types`.
export type Words = {
  name: string;
  texts: { [key: string]: string };
  cards: { [key: string]: string };
  ranks: { [key: string]: string };
};
