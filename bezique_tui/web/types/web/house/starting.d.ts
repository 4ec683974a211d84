// Written by `python -m tools.page_types`.
export type Join = {
  type: "join";
  match: string;
};
export type Offered = {
  match: string;
  title: import("host/web/sentences").Text;
  terms: import("host/web/sentences").Text;
};
