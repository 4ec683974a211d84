// Written by `python -m tools.generate.page_types`.
export type AtTable = {
  type: "at_table";
  place: string;
};
export type Choose = {
  type: "choose";
  place: string;
  choice: unknown;
};
export type Enter = {
  type: "enter";
  token: string;
  code: string;
  name: string;
  answer: "" | "other" | "same" | "spelling";
  match: string;
  address: string;
  place: string;
  preferences: import("host/house/page/table/messages").PagePreferences;
};
export type Entered = {
  type: "entered";
  name: string;
  code: string;
  release: string;
};
export type Go = {
  type: "go";
  place: string;
};
export type Moved = {
  type: "moved";
  origin: string;
  place: string;
  how: "back" | "push" | "rename" | "replace";
};
export type SetPreferences = {
  type: "set_preferences";
  preferences: import("host/house/page/table/messages").PagePreferences;
};
export type Showing = {
  type: "showing";
  place: string;
  script: string;
  title: import("host/house/page/sentences").Text;
  shown: import("host/msgspec").Struct;
};
export type ShutOut = {
  type: "shut_out";
  text: import("host/house/page/sentences").Text;
};
export type Told = {
  type: "told";
  text: import("host/house/page/sentences").Text;
};
export type Welcome = {
  type: "welcome";
  title: import("host/house/page/sentences").Text;
  text: import("host/house/page/sentences").Text;
  button: import("host/house/page/sentences").Text;
  refusal: import("host/house/page/sentences").Text;
  asks_name: boolean;
  asks_code: boolean;
  wait: number;
  name: string;
  match: string;
  question: import("host/presenter/forms/name_question").NameQuestion | null;
};
