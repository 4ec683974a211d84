// Written by `python -m tools.generate.page_types`.
export type Rename = {
  type: "rename";
  name: string;
  answer: "" | "other" | "same" | "spelling";
};
export type Settings = {
  name: string;
  name_note: import("host/house/page/sentences").Text;
  save: import("host/house/page/sentences").Text;
  question: import("host/presenter/forms/name_question").NameQuestion | null;
  asked_about: string;
  move: import("host/house/page/screens/home").Way | null;
};
