// Written by `python -m tools.generate.page_types`.
export type AllWaiting = {
  tables: Array<Offered>;
  none: import("host/house/sentences").Text;
};
export type CloseTable = {
  type: "close";
};
export type Join = {
  type: "join";
  match: string;
};
export type Offered = {
  match: string;
  title: import("host/house/sentences").Text;
  terms: import("host/house/sentences").Text;
  away: import("host/house/sentences").Text;
};
export type Waiting = {
  status: import("host/house/sentences").Text;
  terms: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
  code: import("host/house/screens/links").QrLink;
  others_heading: import("host/house/sentences").Text;
  others: Array<Offered>;
  close: import("host/house/sentences").Text;
};
