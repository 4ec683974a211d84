// Written by `python -m tools.page_types`.
export type Rename = {
  type: "rename";
  name: string;
};
export type Settings = {
  name: string;
  name_note: import("host/web/sentences").Text;
  save: import("host/web/sentences").Text;
  move: import("host/web/house/screens/home").Way;
};
