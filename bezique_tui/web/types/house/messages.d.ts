// Written by `python -m tools.generate.page_types`.
export type AtTable = {
  type: "at_table";
  place: string;
};
export type AtTheDoor = {
  type: "door";
  title: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
  button: import("host/house/sentences").Text;
  refusal: import("host/house/sentences").Text;
  asks_code: boolean;
  wait: number;
};
export type Choose = {
  type: "choose";
  place: string;
  choice: unknown;
};
export type Enter = {
  type: "enter";
  token: string;
  name: string;
  code: string;
  key: string;
  place: string;
  preferences: import("host/house/table/messages").PagePreferences;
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
  preferences: import("host/house/table/messages").PagePreferences;
};
export type Showing = {
  type: "showing";
  place: string;
  script: string;
  title: import("host/house/sentences").Text;
  shown: import("host/msgspec").Struct;
};
export type Told = {
  type: "told";
  text: import("host/house/sentences").Text;
};
