// Written by `python -m tools.generate.page_types`.
export type NameQuestion = {
  text: import("host/house/page/sentences").Text;
  answers: Array<Reply>;
};
export type Reply = {
  answer: "" | "other" | "same" | "spelling";
  label: import("host/house/page/sentences").Text;
};
