// Written by `python -m tools.generate.page_types`.
export type AllWaiting = {
  tables: Array<Offered>;
  none: import("host/house/page/sentences").Text;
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
  title: import("host/house/page/sentences").Text;
  terms: import("host/house/page/sentences").Text;
  away: import("host/house/page/sentences").Text;
};
export type Waiting = {
  status: import("host/house/page/sentences").Text;
  terms: import("host/house/page/sentences").Text;
  text: import("host/house/page/sentences").Text;
  code: import("host/house/page/screens/links").QrLink;
  others_heading: import("host/house/page/sentences").Text;
  others: Array<Offered>;
  close: import("host/house/page/sentences").Text;
};
