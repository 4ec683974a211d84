// Written by `python -m tools.generate.page_types`.
export type Rename = {
  type: "rename";
  name: string;
};
export type Settings = {
  name: string;
  name_note: import("host/house/sentences").Text;
  save: import("host/house/sentences").Text;
  move: import("host/house/screens/home").Way;
};
