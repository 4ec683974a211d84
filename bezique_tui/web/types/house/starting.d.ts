// Written by `python -m tools.generate.page_types`.
export type Join = {
  type: "join";
  match: string;
};
export type Offered = {
  match: string;
  title: import("host/house/sentences").Text;
  terms: import("host/house/sentences").Text;
};
